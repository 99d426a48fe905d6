"""Short ways to set up a position, and random games that reach the corners of the rules."""

import random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import cuttle

DECK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
PLAYERS = {"classic": 2, "cutthroat": 3, "teams": 4, "standard": 2}


def table(rules="classic", *, hands="", points="", permanents="", deck="", scrap="", empty_deck=False, **fields):
    """A game from a position in which `|` parts the seats, as in `hands="AS 2C | 9H"`.

    With `empty_deck`, the cards named nowhere lie in the scrap pile, not under `deck`.
    """
    players = PLAYERS[rules if isinstance(rules, str) else rules["base"]]
    position = {"rules": rules, "deck": deck.split(), "scrap": scrap.split(), **fields}
    for key, text in {"hands": hands, "points": points, "permanents": permanents}.items():
        sides = [side.split() for side in text.split("|")]
        position[key] = sides + [[] for _ in range(players - len(sides))]
    if empty_deck:
        position["scrap"] += cuttle.Game.from_position(position).position()["deck"][len(position["deck"]) :]
    return cuttle.Game.from_position(position)


def house(base="classic", **rules):
    return {"base": base, **rules}


def play(game, moves):
    """Play moves that commas part."""
    for move in moves.split(","):
        game.play(move)
    return game


def legal(game, start=""):
    return {str(move) for move in game.legal_moves() if str(move).startswith(start)}


def sides(game, key):
    """A field of the position in the shorthand of `table`."""
    return " | ".join(" ".join(side) for side in game.position()[key]).strip()


def pile(game, key):
    return " ".join(game.position()[key])


def outcome(game):
    return game.result and (game.result.winners, game.result.reason)


def refused(game, move):
    """The refusal of a move, which must change nothing."""
    before = game.position()
    with pytest.raises(cuttle.IllegalMove) as caught:
        game.play(move)
    assert game.position() == before
    return str(caught.value)


def cards_in(position):
    lists = [*position["hands"], *position["points"], *position["permanents"]]
    lists += [position[key] for key in ("limbo", "revealed", "scrap", "deck")]
    return [part[:2] for cards in lists for card in cards for part in card.split("/")]


# Weights by verb: uniform play ends long before the deck does, and builds few piles or counter chains.
STYLES = (
    {},
    {"draw": 8, "points": 0.2},
    {"oneoff": 4, "counter": 5, "points": 0.4, "draw": 2},
    {"jack": 8, "permanent": 3, "draw": 4},
    {"draw": 20, "pass": 10, "points": 0.05, "permanent": 0.3},
)


def random_game(rules, seed, stop=None):
    """A seeded game, played to its end or for `stop` moves."""
    rng = random.Random(seed)
    game, style = cuttle.Game(rules, deck=rng.sample(DECK, 52)), rng.choice(STYLES)
    while game.result is None and game.ply != stop:
        moves = game.legal_moves()
        game.play(rng.choices(moves, [style.get(move.verb, 1) for move in moves])[0])
    return game


def moments(game):
    """The game as it stood before each move, and at its end."""
    return [game.at(ply) for ply in range(game.ply + 1)]


HOUSE_RULES = st.fixed_dictionaries(
    {"base": st.sampled_from(list(PLAYERS))},
    optional={
        "goals": st.sampled_from([[21, 14, 10, 7, 5], [35, 25, 15, 15, 0], [9, 7, 5, 3, 1]]),
        "hand_limit": st.sampled_from([None, 6, 8, 20]),
        "passes_to_tie": st.integers(2, 8),
        "removable_glasses": st.booleans(),
        "own_side_targets": st.booleans(),
        "three_takes_three": st.booleans(),
        "five_discards": st.integers(0, 2),
        "five_draws": st.integers(1, 4),
        "seven_reveals": st.integers(1, 2),
        "nine_takes_points": st.booleans(),
        "nine_returns": st.sampled_from(["hand", "frozen", "deck"]),
    },
)
GAMES = st.builds(random_game, HOUSE_RULES, st.integers(0, 2**32))


def seeded(examples):
    """The same examples on every run, and no verdict that depends on the machine's speed."""
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
