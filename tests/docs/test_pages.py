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
NOT_CODE = {"text", "nginx", "ini", "toml", "caddy", "yaml", "http", "mermaid"}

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


def run_session(code, namespace, place):
    session = doctest.DocTestParser().get_doctest(code, {}, place, place, 0)
    session.globs = namespace
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(session, clear_globs=False).failed, f"the session at {place} differs"


def run_block(label, code, namespace, place):
    language, *marks = label.split() or [""]
    if title := re.search(r'title="(.+)"', label):
        Path(title[1]).write_text(code, encoding="utf-8")
    elif language == "python":
        exec(compile(code, place, "exec"), namespace)
    elif language == "pycon":
        run_session(code, namespace, place)
    elif language == "sh":
        (check_manual if "manual" in marks else run_shell)(code)
    elif language == "json":
        json.loads(code)
    elif language == "text" and re.match(r'\[\w+ "', code):
        assert list(read_records(code))
    else:
        assert language in NOT_CODE, f"the block at {place} needs a language that this test knows"


@each_page
def test_code_blocks(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    text, namespace, address = page.read_text(encoding="utf-8"), {"__name__": "__main__"}, None
    with ExitStack() as stack:
        for block in FENCE.finditer(text):
            label, code = block[2], textwrap.dedent(block[3])
            if "server" in label.split():
                address = address or stack.enter_context(serving(tmp_path)).url.removeprefix("http://")
                code = USUAL_ADDRESS.sub(address, code)
            line = text.count("\n", 0, block.start()) + 1
            run_block(label, code, namespace, f"{page.name}:{line}")


@each_page
def test_links_lead_to_files(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
