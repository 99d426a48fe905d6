"""`cuttle` and `cuttle serve`, up to the point where the server runs."""

import queue
import socket
import webbrowser
from types import SimpleNamespace

import ifaddr
import pytest
from typer.testing import CliRunner

from cuttle._cli import serving
from cuttle._cli.app import app
from cuttle._server import launch, settings


@pytest.fixture
def cuttle(monkeypatch, tmp_path):
    """Runs a command. Whatever host it asks for, it gets loopback."""
    asked = SimpleNamespace(opened=queue.Queue())
    create_server = socket.create_server

    def on_loopback(address, **options):
        asked.host = address[0]
        real = create_server(("127.0.0.1", address[1]), **options)
        with real:
            port = real.getsockname()[1]
        return SimpleNamespace(getsockname=lambda: (address[0], port), setsockopt=lambda *_: None)

    def run(chosen, listener, workers=1):
        asked.settings, asked.port = chosen, listener.getsockname()[1]

    def invoke(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(socket, "create_server", on_loopback)
            result = CliRunner().invoke(app, arguments)
        asked.status, asked.output = result.exit_code, result.output
        return asked

    monkeypatch.setattr(launch, "run", run)
    monkeypatch.setattr(webbrowser, "open", asked.opened.put)
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: tmp_path / "data folder")
    return invoke


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_cuttle_alone_takes_a_free_port_and_opens_the_browser(cuttle, taken_port, monkeypatch, tmp_path):
    monkeypatch.setattr(serving, "USUAL_PORT", taken_port)
    ran = cuttle()
    assert (ran.host, ran.port != taken_port) == ("127.0.0.1", True)
    assert ran.opened.get(timeout=30) == f"http://127.0.0.1:{ran.port}"
    assert f"http://127.0.0.1:{ran.port}" in ran.output
    assert (tmp_path / "data folder" / "games.db").exists()


def test_lan_prints_the_home_networks_address_and_its_qr_code(cuttle, monkeypatch):
    addresses = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "192.168.1.5"]
    adapters = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    ran = cuttle("--lan", "--port", "0")
    assert ran.opened.get(timeout=30)
    assert (ran.host, ran.settings.lan_url) == ("0.0.0.0", f"http://192.168.1.5:{ran.port}")
    assert ran.settings.lan_url in ran.output
    assert "▀" in ran.output


def test_serve_passes_on_its_flags_and_opens_no_browser(cuttle):
    ran = cuttle("serve", "--port", "0", "--no-analysis", "--no-rate-limit", "--public-url", "HTTPS://A.example:443/")
    chosen = ran.settings
    assert (chosen.analysis_board, chosen.rate_limit, chosen.public_url) == (False, False, "https://a.example")
    assert ran.opened.empty()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--db", "games.db"], "sqlite:///file.db"),
        (["--db", "sqlite://"], "sqlite:///file.db"),
        (["--db", "sqlite:///{folder}"], "Cannot use the database"),
        (["--db", "sqlite:///{folder}/notes.txt"], "not a database"),
        (["--db", "postgresql://ann:hunter2@127.0.0.1:{port}/games?connect_timeout=1"], "Cannot use the database"),
        (["--workers", "2"], "PostgreSQL"),
        (["--port", "{port}"], "in use"),
        (["--public-url", "cuttle.example"], "scheme"),
    ],
)
def test_what_cannot_be_served_is_refused_with_its_cause(cuttle, taken_port, tmp_path, flags, cause):
    (tmp_path / "notes.txt").write_text("Not a database at all, but long enough to have a header.")
    ran = cuttle("serve", *(flag.format(folder=tmp_path, port=taken_port) for flag in flags))
    assert ran.status != 0
    assert cause in ran.output
    assert "hunter2" not in ran.output
