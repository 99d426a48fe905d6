"""`hint`, typed in `cuttle play`."""

from pathlib import Path

from tests.engine.support import table


def typed_hint(cuttle_command, game, options=""):
    Path("game.txt").write_bytes(game.to_record().encode())
    output = cuttle_command(f"play --resume game.txt {options}", "hint").output
    return " ".join(output.partition("> hint")[2].split())


def test_a_hint_has_the_move_why_and_the_chances_of_the_best_three(cuttle_command):
    said = typed_hint(cuttle_command, table(hands="AS 3C | 4D", points="TC 9D"))
    assert said.startswith("Score 3♣. This wins the game: you have 22 points for a goal of 21.")
    assert "points 3♣ 100% to win" in said
    assert said.count("% to win") == 3


def test_two_people_at_one_keyboard_get_no_hint(cuttle_command):
    said = typed_hint(cuttle_command, table(hands="AS 3C | 4D", points="TC 9D"), "human human")
    assert said.startswith("Hints are given only in games against bots.")
    assert "%" not in said
