"""Counts of every line of play to a fixed depth. A separate implementation of the rules gave the same counts."""

import pytest

import cuttle
from tests.engine.support import DECK, table

TOP = "7S 2C JH 9D 4S 3H 5C KD 2H 8S QC AD JS 6H TC 9S 2D 7D KH 4C 5H JD 3C"


def perft(game, depth):
    moves = game.legal_moves()
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        after = game.copy()
        after.play(move)
        total += perft(after, depth - 1)
    return total


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ("classic", [7, 56, 412, 3235, 24436]),
        ("cutthroat", [8, 53, 525, 4683, 31897]),
        ("teams", [8, 53, 487, 5950, 62377]),
        ("standard", [7, 56, 404, 2933, 20669]),
    ],
)
def test_from_the_deal(rules, counts):
    game = cuttle.Game(rules, deck=list(dict.fromkeys(TOP.split() + DECK)))
    assert [perft(game, depth) for depth in range(1, 6)] == counts


def test_from_a_crowded_classic_table():
    game = table(
        hands="AH 2H 3H 4H 5H 6H 7H 9H TH TS KH KS | 5C 5D 6C 6D 7C 7D 9C 9D TC",
        points="AC AD 2C 3C/JC@1/JD@0/JH@1 4C | AS 2D 2S 3D 3S 4D/JS@0 4S",
        permanents="8C 8D QC QD KC | 8H QH QS",
    )
    assert [perft(game, depth) for depth in (1, 2, 3)] == [80, 3836, 177238]


def test_from_a_crowded_teams_table():
    game = table(
        "teams",
        hands="5C 6C 7C 9C TC KS | 5D 6D 7D 9D | 5H 6H 7H | 5S 6S 7S 9S",
        points="AC 2C 3C/JC@1 4C | AD 2D 3D/JD@2/JH@3 4D | AH 2H 3H 4H | AS 2S 3S/JS@0 4S",
        permanents="8C QC KC | QD KD | 8H QH KH | 8S QS",
    )
    assert [perft(game, depth) for depth in (1, 2, 3)] == [57, 1927, 39303]
