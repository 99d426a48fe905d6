from collections import Counter
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from cuttle import Move
from cuttle._cli.app import app
from cuttle._coach.puzzles import collection
from cuttle._engine.playout import is_compiled
from cuttle._lab.journal import Journal
from cuttle._lab.puzzles import mining, quota
from cuttle._lab.puzzles.labels import themes_of
from tests.support.puzzles import HIDDEN, PUZZLES, SWEEP

pytestmark = pytest.mark.skipif(not is_compiled(), reason="mining needs the compiled core")


@pytest.mark.parametrize("puzzle", PUZZLES.values())
def test_themes_are_read_off_the_table(puzzle):
    assert themes_of(puzzle.start().view(puzzle.seat), Move(puzzle.solution), puzzle.turns) == puzzle.themes


def test_no_theme_crowds_out_the_others():
    room = quota.Quota(240)
    added = 0
    while room.wants("classic", HIDDEN.level, HIDDEN.themes):
        room.add(HIDDEN)
        added += 1
    assert added == 10
    assert room.wants("classic", HIDDEN.level, ["forced-win", "jack"])
    assert room.wants("standard", HIDDEN.level, HIDDEN.themes)


def test_every_rule_set_gets_its_share_at_each_level(tmp_path, monkeypatch):
    def mine_game(rules, seed, number, wanted):
        level, themes = number % 7 % 3 + 1, [f"theme {number}"]
        return replace(SWEEP, position={"rules": rules}, level=level, themes=themes) if wanted(level, themes) else None

    monkeypatch.setattr(quota, "mine_game", mine_game)
    found = quota.Quota(24).fill(Journal(tmp_path / "journal", {}), 1, 1000)
    shares = {"classic": 4, "standard": 2, "cutthroat": 1, "teams": 1}
    expected = {(rules, level): share for rules, share in shares.items() for level in (1, 2, 3)}
    assert Counter((puzzle.rules, puzzle.level) for puzzle in found) == expected


def test_the_command_writes_puzzles_that_repeat_with_the_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "DEEP_NODES", 5_000)
    monkeypatch.setattr(mining, "_AUDIT_NODES", 5_000)
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        done = CliRunner().invoke(app, f"mine --count 1 --out {name}.json --journal {name}.journal")
        assert "1 easy, 0 medium, 0 hard" in done.stdout
    [puzzle] = collection.read(tmp_path / "a.json").values()
    assert collection.read(tmp_path / "b.json") == {puzzle.id: puzzle}
    assert Move(puzzle.solution) in puzzle.start().legal_moves()


def test_the_journal_is_never_overwritten_by_the_result(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = CliRunner().invoke(app, "mine --out same --journal same")
    assert refused.exit_code != 0
    assert "name two files" in refused.stderr
