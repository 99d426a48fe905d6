"""The deal, the goal, and the moves of a turn that are not one-offs, in `classic`."""

import pytest

import cuttle
from tests.engine.support import DECK, legal, outcome, pile, play, refused, sides, table


def test_seat_0_gets_the_top_five_cards_and_moves_first_and_the_dealer_gets_the_next_six():
    game = cuttle.Game(deck=DECK)
    assert sides(game, "hands") == "AC AD AH AS 2C | 2D 2H 2S 3C 3D 3H"
    assert game.position()["deck"] == DECK[11:]
    assert (game.to_act, game.position()["rules"]) == (0, "classic")


def test_anyone_may_look_through_the_scrap_pile():
    game = table(scrap="4C KS")
    assert [game.view(seat).to_dict()["scrap"] for seat in (0, 1, None)] == [["4C", "KS"]] * 3


@pytest.mark.parametrize(
    ("kings", "points", "goal"),
    [("", "TC TD", 21), ("KC", "TC 3D", 14), ("KC KD", "9C", 10), ("KC KD KH", "6C", 7), ("KC KD KH KS", "4C", 5)],
)
def test_kings_lower_the_goal_and_reaching_it_exactly_wins(kings, points, goal):
    game = table(hands="AS", points=points, permanents=kings)
    assert (game.view(0).goals[0], game.result) == (goal, None)
    assert outcome(play(game, "points AS")) == ((0,), "goal")
    assert (game.to_act, game.legal_moves()) == (None, [])


def test_a_king_wins_on_the_spot():
    assert outcome(play(table(hands="KS", points="TC 4D"), "permanent KS")) == ((0,), "goal")


def test_a_king_lowers_only_its_controllers_goal():
    game = play(table(hands="KS", points="| TC TD"), "permanent KS")
    assert (list(game.view(0).goals), game.result) == ([14, 21], None)


def test_a_move_can_make_the_opponent_win():
    assert outcome(play(table(hands="JS", points="5C | TC 6D"), "jack JS 5C")) == ((1,), "goal")


@pytest.mark.parametrize("seat", [0, 1])
def test_when_a_six_brings_both_to_their_goal_the_player_whose_turn_it_is_wins(seat):
    # With three seats, Jacks can have parked enough of both winners' cards with the third.
    rules = {"base": "cutthroat", "goals": [21, 14, 10, 7, 5]}
    game = table(rules, hands="6C | 6D", points="TC 9C | TD 9D | 2C/JC@0 2D/JD@1", turn=seat)
    assert outcome(play(game, f"oneoff 6{'CD'[seat]}, resolve, resolve")) == ((seat,), "goal")


def test_else_the_next_in_seat_order_wins():
    game = table("cutthroat", hands="| 6D", points="TC 2H | 2C/JC@0 2D/JD@2 | TD 2S", turn=1)
    assert outcome(play(game, "oneoff 6D, resolve, resolve")) == ((2,), "goal")


def test_a_draw_takes_the_top_card_and_there_is_no_hand_limit():
    game = play(table(hands=" ".join(DECK[:20]), deck="KS QS"), "draw")
    assert game.position()["hands"][0] == [*DECK[:20], "KS"]
    assert (game.to_act, game.position()["deck"][0]) == (1, "QS")


def test_passing_is_for_an_empty_deck_and_drawing_is_not():
    assert legal(table()) == {"draw"}
    assert legal(table(empty_deck=True)) == {"pass"}


def test_three_passes_in_a_row_tie():
    game = play(table(empty_deck=True), "pass, pass")
    assert game.result is None
    assert outcome(play(game, "pass")) == ((), "passes")


@pytest.mark.parametrize("move", ["points AS", "oneoff AS"])
def test_any_other_first_move_sets_the_passes_to_0_at_once(move):
    game = play(table(hands="AS", empty_deck=True), f"pass, pass, {move}")
    assert game.position()["passes"] == 0


def test_the_game_is_tied_when_300_turns_are_complete():
    game = play(table(turn=298), "draw")
    assert game.result is None
    assert outcome(play(game, "draw")) == ((), "turn_limit")


def test_a_win_on_the_last_turn_is_a_win():
    assert outcome(play(table(hands="| AS", points="| TC TD", turn=299), "points AS")) == ((1,), "goal")


@pytest.mark.parametrize(("rank", "worth"), list(zip("A23456789T", range(1, 11), strict=True)))
def test_a_point_card_is_worth_its_number(rank, worth):
    game = play(table(hands=f"{rank}S"), f"points {rank}S")
    assert list(game.view(0).scores) == [worth, 0]


def test_each_card_has_only_its_own_uses():
    game = table(hands="8D TS JC QH KH")
    assert legal(game) == {"draw", "points 8D", "permanent 8D", "points TS", "permanent QH", "permanent KH"}


def test_rank_decides_a_scuttle_and_then_suit():
    game = table(hands="4H", points="2C | 3S 4C 4D 4S 5C")
    assert legal(game, "scuttle") == {"scuttle 4H 3S", "scuttle 4H 4C", "scuttle 4H 4D"}


def test_a_scuttle_scraps_both_cards_and_any_jacks():
    game = play(table(hands="9S", points="| 8H/JC@1/JD@0 2C"), "scuttle 9S 8H")
    assert (sides(game, "points"), pile(game, "scrap")) == ("| 2C", "8H 9S JC JD")


def test_glasses_cannot_be_scuttled_and_permanents_are_worth_nothing():
    game = table(hands="TS", permanents="| 8C QC KC")
    assert (legal(game, "scuttle"), list(game.view(0).scores)) == (set(), [0, 0])


def test_a_jack_goes_on_any_point_card_and_it_changes_sides():
    game = table(hands="JS", points="5C | 9H")
    assert legal(game, "jack") == {"jack JS 5C", "jack JS 9H"}
    assert sides(play(game.copy(), "jack JS 9H"), "points") == "5C 9H/JS@1 |"
    assert sides(play(game, "jack JS 5C"), "points") == "| 5C/JS@0 9H"


def test_jacks_stack_and_only_the_top_one_can_be_targeted():
    game = play(table(hands="JS 2C 9C | JD", points="| 9H"), "jack JS 9H, jack JD 9H")
    assert sides(game, "points") == "| 9H/JS@1/JD@0"
    assert legal(game, "oneoff") == {"oneoff 2C JD", "oneoff 9C JD"}
    assert sides(play(game, "oneoff 2C JD, resolve"), "points") == "9H/JS@1 |"


def test_a_queen_protects_her_sides_other_cards_from_jacks_twos_and_nines():
    game = table(hands="JS 2C 9H", points="| 5D/JC@0", permanents="| QH KH")
    assert legal(game, "jack") | legal(game, "oneoff") == {"oneoff 2C QH", "oneoff 9H QH"}


def test_two_queens_protect_each_other():
    assert legal(table(hands="2C 9H", permanents="| QH QS"), "oneoff") == set()


@pytest.mark.parametrize(
    ("moves", "scrap"),
    [
        ("scuttle 9H 5D", "5D 9H"),
        ("oneoff AS, resolve", "AS 5D"),
        ("oneoff 6S, resolve", "6S QH QS"),
        ("oneoff 4S, resolve, discard TC", "4S TC"),
    ],
)
def test_queens_do_not_stop_scuttles_aces_sixes_or_fours(moves, scrap):
    game = table(hands="AS 4S 6S 9H | TC", points="| 5D", permanents="| QH QS")
    assert pile(play(game, moves), "scrap") == scrap


def test_a_queen_never_stops_her_own_side():
    game = table(hands="JS 2C", points="5D", permanents="QH QS KH")
    assert {"jack JS 5D", "oneoff 2C KH", "oneoff 2C QH"} <= legal(game)


def test_glasses_show_the_opponents_hand_and_what_they_draw():
    game = play(table(hands="8C AS | 3D KS", deck="TH"), "permanent 8C, draw")
    assert game.view(0).to_dict()["hands"] == [["AS"], ["3D", "TH", "KS"]]
    assert game.view(1).to_dict()["hands"][0] == []
    assert game.view(None).to_dict()["hands"] == [[], []]


def test_glasses_stay_for_the_rest_of_the_game():
    game = table(hands="2C 6C 9C", permanents="| 8H")
    assert legal(game, "oneoff") == {"oneoff 6C"}
    assert sides(play(game, "oneoff 6C, resolve"), "permanents") == "| 8H"


@pytest.mark.parametrize(
    ("rules", "seat", "winners"),
    [("classic", 0, (1,)), ("classic", 1, (0,)), ("cutthroat", 1, (0, 2)), ("teams", 2, (1, 3))],
)
@pytest.mark.parametrize(("ending", "reason"), [("resign", "resignation"), ("time_out", "timeout")])
def test_a_player_may_give_up_at_any_time_and_their_opponents_win(rules, seat, winners, ending, reason):
    game = play(table(rules, hands="AS"), "oneoff AS")
    getattr(game, ending)(seat)
    assert (outcome(game), len(game.moves), game.legal_moves()) == ((winners, reason), 1, [])


def test_an_agreed_tie_is_no_move_and_ends_the_game():
    game = table()
    game.agree_tie()
    assert (outcome(game), len(game.moves)) == (((), "agreement"), 0)
    assert refused(game, "draw") == "The game is over"
