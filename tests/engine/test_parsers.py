"""The notation as people type it, and parsers that raise nothing but their own error."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cuttle
from tests.engine.support import DECK, GAMES, cards_in, seeded

WORDS = st.sampled_from(
    [
        *"draw pass points scuttle jack oneoff resolve take resign agree 9S 10♥ kd @1 @9 @ 1. ² ß İ { } ( ; #".split(),  # noqa: SIM905
        *['[Rules "classic"]', f'[Deck "{" ".join(DECK)}"]', '[Position "', '"]', "[HouseRules", "[", "\n", "\\u"],
    ]
)
TEXT = st.text() | st.lists(WORDS).map(" ".join)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 400)
    | st.floats()
    | st.sampled_from([*DECK, "main", "goal", "9H/JS@1"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["winners", "reason", "base"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  DRAW ", "draw"),
        ("points 10h", "points TH"),
        ("points 10♥", "points TH"),
        ("Points T♡", "points TH"),
        ("points 10♥\ufe0f", "points TH"),
        ("scuttle  9 ♠\t8 h", "scuttle 9S 8H"),
        ("jack js 9h@2", "jack JS 9H @2"),
        ("one-off 4s @ 1", "oneoff 4S @1"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, written):
    assert str(cuttle.Move.parse(typed)) == written


@pytest.mark.parametrize("text", ["", "fly", "points", "points 1S", "draw 9S", "scuttle 9S", "points 9S @1", None, 7])
def test_text_that_is_no_move_is_a_notation_error(text):
    with pytest.raises(cuttle.NotationError):
        cuttle.Game().play(text)


@seeded(300)
@given(TEXT)
def test_any_text_is_a_move_or_a_notation_error(text):
    with suppress(cuttle.NotationError):
        move = cuttle.Move.parse(text)
        assert cuttle.Move.parse(str(move)) == move


@seeded(400)
@given(TEXT | st.binary())
def test_any_text_or_bytes_is_a_record_or_a_notation_error(text):
    try:
        games = list(cuttle.read_records(text))
    except cuttle.NotationError as error:
        assert str(error).startswith("Line ")
    else:
        assert games


@seeded(200)
@given(GAMES, st.booleans(), st.floats(0, 1), st.integers(0, 12), TEXT)
def test_a_damaged_record_is_a_game_or_a_notation_error(game, from_position, where, lost, added):
    text = (cuttle.Game.from_position(game.at(game.ply // 2).position()) if from_position else game).to_record()
    cut = int(where * len(text))
    with suppress(cuttle.NotationError):
        damaged = cuttle.Game.from_record(text[:cut] + added + text[cut + lost :])
        assert sorted(cards_in(damaged.position())) == sorted(DECK)


@seeded(400)
@given(GAMES, st.floats(0, 1), st.data())
def test_a_damaged_position_or_view_is_playable_or_a_value_error(game, share, data):
    game = game.at(int(share * game.ply))
    as_view = data.draw(st.booleans())
    fields = game.view(game.to_act).to_dict() if as_view else game.position()
    damaged = fields["pending"] if fields["pending"] and data.draw(st.booleans()) else fields
    damaged[data.draw(st.sampled_from(sorted(damaged)))] = data.draw(JSON)
    try:
        game = cuttle.View.from_dict(fields).sample(0) if as_view else cuttle.Game.from_position(fields)
    except ValueError:
        return
    while game.result is None and game.ply < 12:
        game.play(game.legal_moves()[-1])
    assert sorted(cards_in(game.position())) == sorted(DECK)
    assert len(game.log()) == game.ply
