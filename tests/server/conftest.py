"""Every test that takes `server` or `database` runs on SQLite and on PostgreSQL."""

import importlib.util
from contextlib import ExitStack

import pytest

from tests.server.support import Client
from tests.support.postgres import programs, running_postgres
from tests.support.server import serving


@pytest.fixture(scope="session")
def postgres():
    if programs() is None or importlib.util.find_spec("psycopg") is None:
        pytest.skip("PostgreSQL or psycopg is not installed")
    with running_postgres() as running:
        yield running


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('db') / 'games.db'}"


@pytest.fixture
def database(new_database):
    """The URL of an empty database."""
    return new_database()


@pytest.fixture(scope="package")
def server(new_database, tmp_path_factory):
    with serving(tmp_path_factory.getbasetemp(), db=new_database()) as running:
        yield running


@pytest.fixture
def start(tmp_path):
    """Start a server of the test's own."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(serving(tmp_path, **settings))


@pytest.fixture(autouse=True)
def close_clients():
    with Client.cleanup:
        yield
