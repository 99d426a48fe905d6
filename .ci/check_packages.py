"""Check that a wheel, an sdist and a git URL each give a working game outside the checkout, compiler or no compiler.

What is checked is the last commit, so a file that was never added to git is missed here as a user would miss it.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

import httpx

ROOT = Path(__file__).resolve().parents[1]
NO_COMPILER = {"CC": "no-such-compiler"}


def run(*command: object, cwd: Path, **environment: str) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=os.environ | environment, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def check_files(source: Path, installed: Path) -> None:
    tracked = run("git", "ls-files", cwd=source).splitlines()
    missing = [name for name in tracked if not (installed / name).exists()]
    assert not missing, f"not installed: {missing}"


def check_pages(client: httpx.Client) -> None:
    for page in ("/", "/learn", "/rules"):
        html = client.get(page).raise_for_status().text
        for address in set(re.findall(r'"(/static/[^"#]+)', html)):
            client.get(address).raise_for_status()


def play_a_game(client: httpx.Client) -> None:
    table = (
        client.post("/api/games", json={"rules": "classic", "seats": ["human", "bot:hard"]}).raise_for_status().json()
    )
    address, token = f"/api/games/{table['id']}", {"Authorization": f"Bearer {table['token']}"}
    state: dict[str, Any]
    while (state := client.get(address, headers=token).raise_for_status().json())["status"] != "over":
        if state["legal"]:
            move = {"ply": state["ply"], "move": state["legal"][0]}
            client.post(f"{address}/moves", json=move, headers=token).raise_for_status()
    assert "[Result " in client.get(f"{address}/record").text


def check_server(cuttle: Path, folder: Path) -> None:
    command = [str(cuttle), "serve", "--port", "0", "--db", "sqlite:///games.db", "--no-rate-limit", "--bot-pace", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=60, follow_redirects=True, trust_env=False) as client:
                check_pages(client)
                play_a_game(client)
        finally:
            server.terminate()


def main(folder: Path) -> None:
    run("git", "clone", ROOT, "source", cwd=folder)
    run(sys.executable, "-m", "build", "--outdir", folder, "source", cwd=folder)  # the wheel is built from the sdist
    venv.create(folder / "venv", with_pip=True)
    pip, cuttle = folder / "venv/bin/pip", folder / "venv/bin/cuttle"
    (wheel,), (sdist,), url = folder.glob("*.whl"), folder.glob("*.tar.gz"), f"git+{(folder / 'source').as_uri()}"
    for name, package, environment, core in [
        ("The wheel", wheel, NO_COMPILER, "compiled core"),
        ("The sdist with no compiler", sdist, NO_COMPILER, "pure Python core"),
        ("The git URL", url, {}, "compiled core"),
        ("The git URL with no compiler", url, NO_COMPILER, "pure Python core"),
    ]:
        run(pip, "install", "--no-cache-dir", package, cwd=folder, **environment)
        assert core in run(cuttle, "--version", cwd=folder), f"{name} should give the {core}"
        check_files(folder / "source/src/cuttle", next(folder.glob("venv/lib/*/site-packages/cuttle")))
        run(cuttle, "match", "expert", "medium", "--games", 2, "--nodes", 20, cwd=folder)
        check_server(cuttle, folder)
        run(pip, "uninstall", "--yes", "cuttle-game", cwd=folder)
        print(f"{name} gives a working game, with the {core}.", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
