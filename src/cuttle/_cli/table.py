"""`cuttle` with no command."""

import threading
import webbrowser
from typing import Annotated

import typer

from cuttle._cli import serving

Port = Annotated[
    int | None,
    typer.Option(
        envvar="CUTTLE_PORT", min=0, max=65535, metavar="N", help=f"{serving.USUAL_PORT} if it is free, else any other."
    ),
]


def command(lan: bool, public_url: str | None, port: int | None, db: str | None) -> None:
    """Serve, and open a table in the browser."""
    from cuttle._server import launch

    host = "0.0.0.0" if lan else "127.0.0.1"
    wanted = serving.USUAL_PORT if port is None else port
    settings, listener, url = serving.prepare(host, wanted, db, any_port=port is None, public_url=public_url)
    if lan:
        serving.show_lan(settings)
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    launch.run(settings, listener)
