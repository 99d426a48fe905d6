"""Every code block in the README and the docs is run or checked. docs/contributing.md has the conventions."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path

import pytest

from cuttle import read_records
from tests.docs.commands import check_arguments
from tests.support.server import serving

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```(.*)\n((?s:.*?))^\1```$", re.MULTILINE)
USUAL_ADDRESS = re.compile(r"(127\.0\.0\.1|localhost):8021")
JSON_KEY = re.compile(r'"(\w+)":')
SECRET = re.compile(r'"(?:id|token)": ?"([^"]+)"')
HOST = re.compile(r"(?:://(?:[^/@\s]*@)?|(?=localhost:|127\.0\.0\.1:))([\w.-]+(?::\d+)?)")
NOT_CODE = {"text", "nginx", "ini", "toml", "caddyfile", "yaml", "http", "mermaid"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def check_manual(code):
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    for line in re.split(r"\n|&&", code.replace("\\\n", " ")):
        line = re.sub(r"^(\s*\w+=\S+\s+)*\s*(\.venv/bin/)?", "", line)
        match line.split():
            case ["cuttle", *_]:
                check_arguments(re.split(r" [|>&]", line)[0])
            case ["make", target, *_]:
                assert target in targets, line
            case ["python", script, *_] if script.endswith(".py"):
                assert (ROOT / script).exists() or Path(script).exists(), line


def run_shell(code):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-e", "-c", code],
        env=os.environ | {"PATH": path},
        input="",
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, f"{code}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def run_transcript(code):
    """Run each `$` line. A game's id and token differ from those on the page, so later lines get the real ones."""
    real = {}
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
        for example, value in real.items():
            command = command.replace(example, value)
        output = run_shell(command)
        assert set(JSON_KEY.findall(shown)) <= set(JSON_KEY.findall(output)), f"{command}\n{output}"
        real |= dict(zip(SECRET.findall(shown), SECRET.findall(output), strict=False))


def run_session(code, namespace, place):
    session = doctest.DocTestParser().get_doctest(code, {}, place, place, 0)
    session.globs = namespace
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(session, clear_globs=False).failed, f"the session at {place} differs"


def strange_hosts(code, own_address):
    """What a block would reach, other than the server that this test has started."""
    return set(HOST.findall(code)) - {own_address}


def run_block(label, code, namespace, place, own_address):
    language, *marks = label.split() or [""]
    if language == "console" and not (own_address and own_address in code):
        language, marks, code = "sh", ["manual"], "\n".join(re.findall(r"(?m)^\$ (.*)", code))
    if language in ("python", "pycon", "sh", "console") and "manual" not in marks:
        assert not strange_hosts(code, own_address), f"the block at {place} names another host: mark it manual"
    if title := re.search(r'title="(.+)"', label):
        Path(title[1]).write_text(code, encoding="utf-8")
    elif language == "python" and "manual" in marks:
        compile(code, place, "exec")
    elif language == "python":
        exec(compile(code, place, "exec"), namespace)
    elif language == "pycon":
        run_session(code, namespace, place)
    elif language == "sh":
        (check_manual if "manual" in marks else run_shell)(code)
    elif language == "console":
        run_transcript(code)
    elif language == "json":
        json.loads(code)
    elif language == "text" and re.match(r'\[\w+ "', code):
        assert list(read_records(code))
    else:
        assert language in NOT_CODE, f"the block at {place} needs a language that this test knows"


@pytest.mark.parametrize(
    ("code", "hosts"),
    [
        ("curl http://127.0.0.1:5/api; curl 127.0.0.1:5; cuttle serve --db sqlite:///games.db", set()),
        ("pg_dump postgresql://cuttle@db.example.org/cuttle", {"db.example.org"}),
        ("curl localhost:80", {"localhost:80"}),
    ],
)
def test_other_hosts_are_noticed(code, hosts):
    assert strange_hosts(code, "127.0.0.1:5") == hosts


@each_page
def test_code_blocks(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    text, namespace, address = page.read_text(encoding="utf-8"), {"__name__": "__main__"}, None
    with ExitStack() as stack:
        for block in FENCE.finditer(text):
            label, code = block[2], textwrap.dedent(block[3])
            if USUAL_ADDRESS.search(code) and "manual" not in label.split() and label not in NOT_CODE:
                address = address or stack.enter_context(serving(tmp_path)).url.removeprefix("http://")
                code = USUAL_ADDRESS.sub(address, code)
            line = text.count("\n", 0, block.start()) + 1
            run_block(label, code, namespace, f"{page.name}:{line}", address)


@each_page
def test_links_lead_to_files(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
