"""`cuttle review`."""

import json
from pathlib import Path

import pytest

from cuttle import Game
from cuttle._coach.review import decision

GOLDEN = Path(__file__).parents[1] / "engine" / "golden"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(decision, "FIRST_LOOK", 200)
    monkeypatch.setattr(decision, "SECOND_LOOK", 200)


def thrown_away(**tags):
    """Seat 0 misses a win, and seat 1 takes one."""
    hands, points = [["TS", "4C"], ["9H", "9D", "8H", "7H"]], [["TC", "3D"], ["TH", "TD"]]
    game = Game.from_position({"rules": "classic", "hands": hands, "points": points})
    game.play("points 4C")
    game.play("points 9H")
    return game.to_record({"Seat0": "Zoë", "Seat1": "Ben", **tags})


def unfinished():
    game = Game(seed=5)
    for _ in range(4):
        game.play("draw")
    return game.to_record()


def review(cuttle, content, options=""):
    Path("game.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return cuttle(f"review game.txt {options}")


def test_it_says_where_the_game_was_lost_and_what_was_better(cuttle):
    done = review(cuttle, thrown_away(Seat1="[bold]Ben\x1b[2J"))
    assert done.exit_code == 0
    assert "1. Zoë: Score 4♣. Blunder, 100% to" in done.stdout
    assert "Better: Score 10♠." in done.stdout
    assert "[bold]Ben" in done.stdout
    assert "\x1b" not in done.stdout


def test_json_has_the_promised_fields(cuttle):
    found = json.loads(review(cuttle, thrown_away(), "--json").stdout)
    assert [[move[name] for name in ("ply", "seat", "move", "best", "grade")] for move in found["moves"]] == [
        [0, 0, "points 4C", "points TS", "blunder"],
        [1, 1, "points 9H", "points 9H", "best"],
    ]
    assert found["moves"][0]["loss"] > 50
    assert [(seat["accuracy"], seat["luck"]) for seat in found["seats"]] == [(0, 0), (100, 0)]


def test_an_unfinished_game_is_reviewed_and_a_seed_repeats_it(cuttle):
    assert "The game is not finished." in review(cuttle, unfinished()).stdout
    one, again, other = (review(cuttle, unfinished(), f"--json --seed {seed}").stdout for seed in (7, 7, -8))
    assert one == again != other
    assert len(json.loads(one)["moves"]) == 4


@pytest.mark.parametrize("name", ["cutthroat", "teams", "standard", "resignation", "agreement"])
def test_every_rule_set_and_ending_is_drawn(cuttle, name):
    done = review(cuttle, (GOLDEN / f"{name}.cuttle").read_bytes())
    assert done.exit_code == 0
    assert "Accuracy" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_a_game_with_no_moves_is_no_error(cuttle):
    assert "0 moves" in review(cuttle, Game(seed=1).to_record()).stdout
    assert json.loads(review(cuttle, Game(seed=1).to_record(), "--json").stdout)["moves"] == []


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"My game of Friday\n\n{text.replace('points 4C', '1. Points 4♣ ; oops')}".rstrip(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_review(cuttle, saved):
    assert review(cuttle, saved(thrown_away()), "--json").stdout == review(cuttle, thrown_away(), "--json").stdout


def test_one_game_of_several_is_chosen_and_the_json_stays_clean(cuttle):
    done = review(cuttle, f"{unfinished()}\n{thrown_away()}", "--json --game 2")
    assert json.loads(done.stdout)["moves"][0]["grade"] == "blunder"
    assert "Game 2 of 2" in done.stderr


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", "", "no record starts here"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "", "no record starts here"),
        (thrown_away().replace("points 4C", "points 4D"), "", "“points 4D” cannot be played"),
        (thrown_away(), "--game 2", "there is no game 2"),
    ],
    ids=["empty", "picture", "illegal", "absent"],
)
def test_a_bad_file_names_its_fault(cuttle, content, options, cause):
    done = review(cuttle, content, f"--json {options}")
    assert (done.exit_code, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_missing_file_is_named(cuttle):
    assert "nowhere.txt: No such file" in cuttle("review nowhere.txt").stderr
