import pytest
from typer.testing import CliRunner

from cuttle._cli.app import app


@pytest.fixture
def cuttle_command(tmp_path, monkeypatch):
    """Run a command in 80 columns, in a folder and with a data folder of its own, typing the given lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def run(command, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(app, command.split(), input=typed, catch_exceptions=False)

    return run
