import pytest
from typer.testing import CliRunner

from cuttle._cli.app import app


@pytest.fixture
def cuttle(tmp_path, monkeypatch):
    """Run the command in this process, in an empty folder. An error that it does not explain fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(app, line, prog_name="cuttle", catch_exceptions=False)
