"""Deals, positions, views and copies, as the library promises them."""

import pickle
import subprocess
import sys

import pytest

import cuttle
from tests.engine.support import DECK, play, random_game, sides, table


def test_a_seed_gives_the_same_deal_in_every_release():
    game = cuttle.Game("classic", seed=7)
    assert sides(game, "hands") == "AS 2C 3H 4C JH | 5D 5S 6S 9D 9H TC"
    assert game.position()["deck"][:5] == ["2D", "AC", "JC", "8H", "3D"]


def test_games_without_a_seed_differ():
    assert cuttle.Game().position() != cuttle.Game().position()


@pytest.mark.parametrize(("deck", "cause"), [(DECK[1:], "52"), ([*DECK, "AC"], "52|AC"), (["KS", *DECK[1:]], "KS")])
def test_a_deck_holds_each_card_once(deck, cause):
    with pytest.raises(ValueError, match=cause):
        cuttle.Game(deck=deck)


def test_a_position_needs_only_its_rules_and_unnamed_cards_go_under_the_deck_in_order():
    assert cuttle.Game.from_position({"rules": "classic"}).position()["deck"] == DECK
    assert table(deck="KS", hands="AD").position()["deck"][:3] == ["KS", "AC", "AH"]


def test_a_positions_lists_are_read_in_any_order_and_written_sorted():
    assert sides(table(hands="ks 10♥ 2c"), "hands") == "2C TH KS |"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": "AS", "scrap": "AS"}, "AS is named twice"),
        ({"points": "KS"}, "KS cannot be a point card"),
        ({"permanents": "9S"}, "9S cannot be among the permanents"),
        ({"points": "9S/QS@1"}, "QS cannot lie on 9S"),
        ({"points": "9S/JS@0"}, "JS cannot take 9S"),
        ({"frozen": ["AS"]}, "AS cannot be frozen"),
        ({"limbo": ["AS"]}, "Limbo cannot hold AS"),
        ({"points": "TC TD AC"}, "reached its goal"),
        ({"to_act": 1}, "to_act"),
    ],
)
def test_an_impossible_position_names_the_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        table(**fields)


def test_a_position_holds_no_memory():
    game = play(table(hands="3S", scrap="KH"), "oneoff 3S, resolve, take KH")
    assert game.view(1).hands[0] == ["KH"]
    assert cuttle.Game.from_position(game.position()).view(1).hands[0] == []


def test_a_view_counts_the_cards_that_it_cannot_name():
    view = play(cuttle.Game(deck=DECK), "draw").view(0).to_dict()
    assert (view["hands"], view["hand_sizes"]) == ([["AC", "AD", "AH", "AS", "2C", "3S"], []], [6, 6])
    assert (view["deck"], view["deck_size"], view["legal"]) == ([], 40, [])
    assert (view["seat"], view["moves"]) == (0, [{"seat": 0, "move": "draw"}])


def test_once_the_unseen_cards_lie_in_one_hand_a_seat_has_seen_them():
    game = table(hands="AS | KS KH", deck="QS", empty_deck=True)
    assert game.view(0).hands[1] == []
    assert play(game, "draw").view(0).hands[1] == ["KH", "KS"]
    assert game.view(None).hands == [[], []]


def test_a_view_stays_as_it_was_and_can_be_read_without_its_moves():
    game = random_game("teams", 4, 12)
    view = game.view(game.to_act)
    fields = view.to_dict()
    game.play(game.legal_moves()[0])
    assert view.to_dict() == fields
    bare = cuttle.View.from_dict({key: value for key, value in fields.items() if key not in ("moves", "legal")})
    assert bare.legal_moves() == view.legal_moves() != []


def test_samples_repeat_with_their_seed_and_differ_without():
    view = cuttle.Game(seed=1).view(0)
    assert view.sample(5).position() == view.sample(5).position() != view.sample(6).position()


@pytest.mark.parametrize("duplicate", [cuttle.Game.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_alone(duplicate):
    game = random_game("standard", 2, 10)
    before, twin = game.to_record(), duplicate(game)
    assert twin.to_record() == before
    twin.play(twin.legal_moves()[0])
    assert (game.to_record(), twin.ply) == (before, 11)


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.0])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    for method in cuttle.Game.view, cuttle.Game.resign, cuttle.Game.time_out, cuttle.Game.log:
        with pytest.raises(ValueError, match="seat"):
            method(cuttle.Game(), seat)


def test_a_finished_game_cannot_end_again():
    game = cuttle.Game()
    game.resign(0)
    with pytest.raises(cuttle.IllegalMove):
        game.resign(1)
    assert game.result.winners == (1,)


def test_importing_cuttle_loads_only_the_standard_library():
    script = (
        "import sys; old = set(sys.modules); import cuttle; print(*{m.split('.')[0] for m in set(sys.modules) - old})"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {name for name in loaded if "cython" not in name} - sys.stdlib_module_names == {"cuttle"}


def test_print_shows_a_game_whole_and_a_view_as_its_seat_knows_it():
    game = play(table(hands="AS 2S | KH", points="| 9H/JS@0"), "oneoff AS")
    assert "hand       KH" in str(game)
    assert str(game.view(0)).splitlines() == [
        "Classic, after 0 turns. Seat 1 to counter or resolve.",
        "",
        "Seat 0 (you): 0 of 21 points",
        "  hand       2S",
        "  points     -",
        "  permanents -",
        "",
        "Seat 1: 9 of 21 points",
        "  hand       ??",
        "  points     9H/JS@0",
        "  permanents -",
        "",
        "Draw pile: 47 cards",
        "  limbo      AS",
        "  scrap      -",
    ]


def test_a_notebook_draws_the_cards_that_are_known():
    game = table(hands="TS | KH", points="| 9H/JS@0")
    assert all(card in game._repr_html_() for card in ("10♠", "K♥", "9♥", "J♠"))
    assert "K♥" not in game.view(0)._repr_html_()
