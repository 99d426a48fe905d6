"""What differs in `standard`, and each house rule by itself."""

import pytest

import cuttle
from tests.engine.support import DECK, house, legal, outcome, pile, play, sides, table

EIGHT_CARDS = "TC TD TH TS QC QD QH QS"


def test_goals_are_21_14_10_5_and_a_fourth_king_wins():
    goals = [table("standard", permanents=" ".join(DECK[48 : 48 + kings])).view(0).goals[0] for kings in range(4)]
    assert goals == [21, 14, 10, 5]
    assert outcome(play(table("standard", hands="KS", permanents="KC KD KH"), "permanent KS")) == ((0,), "goal")


def test_a_player_over_eight_cards_discards_at_the_end_of_their_own_turn():
    game = play(table("standard", hands=EIGHT_CARDS, deck="AC"), "draw")
    assert (game.to_act, legal(game)) == (0, {f"discard {card}" for card in ["AC", *EIGHT_CARDS.split()]})
    assert play(game, "discard TC").to_act == 1


def test_the_limit_takes_one_move_for_each_card_too_many():
    game = play(table("standard", hands=f"5S AS {EIGHT_CARDS}"), "oneoff 5S, resolve, discard AS")
    assert play(game, "discard TC, discard TD").to_act == 0
    assert play(game, "discard TH").to_act == 1


def test_a_card_returned_on_anothers_turn_forces_no_discard_yet():
    game = play(table("standard", hands=f"9S | {EIGHT_CARDS}", permanents="| KC"), "oneoff 9S KC, resolve")
    assert (game.position()["phase"], game.to_act) == ("main", 1)


def test_a_discard_down_to_the_limit_keeps_the_count_of_passes():
    game = table("standard", hands=f"AS {EIGHT_CARDS}", empty_deck=True)
    assert outcome(play(game, "pass, discard AS, pass, pass")) == ((), "passes")


@pytest.mark.parametrize("rules", ["standard", house(removable_glasses=True)])
@pytest.mark.parametrize("move", ["oneoff 2S 8H", "oneoff 6S", "oneoff 9S 8H"])
def test_glasses_count_as_a_face_card(rules, move):
    game = play(table(rules, hands="2S 6S 9S", points="8C", permanents="| 8H"), f"{move}, resolve")
    assert (sides(game, "permanents"), sides(game, "points")) == ("|", "8C |")


def test_a_seat_remembers_what_its_lost_glasses_showed_but_sees_no_more():
    game = table("standard", hands="2S KS", permanents="| 8H", deck="AC AD")
    play(game, "oneoff 2S 8H, resolve, draw, draw")
    assert game.view(1).to_dict()["hands"][0] == ["KS"]


@pytest.mark.parametrize("rules", ["standard", house(own_side_targets=False)])
def test_jacks_twos_and_nines_target_only_the_opponents_side(rules):
    game = table(rules, hands="JS 2S 9S", points="5C/JC@1", permanents="KC")
    assert legal(game, "jack") | legal(game, "oneoff") == set()


@pytest.mark.parametrize("rules", ["standard", house(three_takes_three=False)])
def test_a_three_cannot_take_a_three(rules):
    assert legal(table(rules, hands="3S", scrap="3C"), "oneoff") == set()
    assert legal(play(table(rules, hands="3S", scrap="3C AC"), "oneoff 3S, resolve")) == {"take AC"}


def test_a_five_discards_one_card_then_draws_three():
    game = play(table("standard", hands="5S KS", deck="AC AD AH AS"), "oneoff 5S, resolve")
    assert legal(game) == {"discard KS"}
    assert sides(play(game, "discard KS"), "hands") == "AC AD AH |"


def test_a_five_with_an_empty_hand_just_draws_what_is_left():
    game = play(table("standard", hands="5S", deck="AC AD", empty_deck=True), "oneoff 5S, resolve")
    assert (sides(game, "hands"), game.to_act) == ("AC AD |", 1)


@pytest.mark.parametrize("rules", ["standard", house(seven_reveals=2)])
def test_a_seven_turns_up_two_and_the_other_goes_back_on_top_in_view_of_all(rules):
    game = play(table(rules, hands="7S", deck="KC TD"), "oneoff 7S, resolve")
    assert legal(game) == {"permanent KC", "points TD"}
    assert play(game, "permanent KC").view(None).to_dict()["deck"] == ["TD"]


def test_the_other_card_counts_as_being_on_the_deck():
    game = play(table("standard", hands="7S", deck="5C TD", empty_deck=True), "oneoff 7S, resolve")
    assert sides(play(game, "oneoff 5C, resolve"), "hands") == "TD |"


def test_a_turned_up_card_is_discarded_only_if_neither_can_be_played():
    assert legal(play(table("standard", hands="7S", deck="JC TD"), "oneoff 7S, resolve")) == {"points TD"}
    game = play(table("standard", hands="7S", deck="JC JD"), "oneoff 7S, resolve")
    assert legal(game) == {"discard JC", "discard JD"}
    assert play(game, "discard JD").position()["deck"][0] == "JC"


def test_a_nine_returns_a_point_card_frozen_and_scraps_its_jacks():
    game = play(table("standard", hands="9S", points="| TC/JC@0"), "oneoff 9S TC, resolve")
    assert (sides(game, "hands"), pile(game, "frozen"), pile(game, "scrap")) == ("| TC", "TC", "9S JC")


def test_a_frozen_card_cannot_be_played_until_its_holders_next_turn_is_over():
    game = play(table("standard", hands="9S", permanents="| KC"), "oneoff 9S KC, resolve")
    assert legal(game) == {"draw"}
    assert "permanent KC" in legal(play(game, "draw, draw"))


def test_a_frozen_two_cannot_counter_but_can_be_discarded():
    game = table("standard", hands="9S 2D | AS 5S", points="| 2C")
    play(game, "oneoff 9S 2C, resolve")
    assert legal(play(game.copy(), "oneoff AS, counter 2D")) == {"resolve"}
    assert pile(play(game, "oneoff 5S, resolve, discard 2C"), "frozen") == ""


def test_house_goals_hand_limit_and_passes():
    assert outcome(play(table(house(goals=[5, 4, 3, 2, 1]), hands="5S"), "points 5S")) == ((0,), "goal")
    assert play(table(house(hand_limit=6), hands="TC TD TH TS QC QD"), "draw").position()["phase"] == "discard"
    assert play(table(house("standard", hand_limit=None), hands=EIGHT_CARDS), "draw").to_act == 1
    assert outcome(play(table(house(passes_to_tie=2), empty_deck=True), "pass, pass")) == ((), "passes")


def test_house_fives():
    game = table(house(five_discards=2, five_draws=4), hands="5S KS KH", deck="AC AD AH AS")
    assert sides(play(game, "oneoff 5S, resolve, discard KS, discard KH"), "hands") == "AC AD AH AS |"


def test_a_house_nine_may_take_points_or_put_its_target_on_the_deck():
    game = table(house(nine_takes_points=True, nine_returns="deck"), hands="9S", points="| TC")
    play(game, "oneoff 9S TC, resolve")
    assert (game.view(None).to_dict()["deck"], sides(game, "hands"), pile(game, "frozen")) == (["TC"], "|", "")


def test_a_card_that_you_return_to_your_own_hand_is_never_frozen():
    game = play(table(house(nine_returns="frozen"), hands="9S", permanents="KC"), "oneoff 9S KC, resolve")
    assert (sides(game, "hands"), pile(game, "frozen")) == ("KC |", "")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("jokers", True),
        ("goals", [21, 14, 10, 7]),
        ("goals", [21, 22, 10, 7, 5]),
        ("goals", [0, 0, 0, 0, 0]),
        ("goals", [100, 14, 10, 7, 5]),
        ("goals", "21"),
        ("hand_limit", 5),
        ("hand_limit", 21),
        ("hand_limit", 8.0),
        ("passes_to_tie", 1),
        ("passes_to_tie", 9),
        ("removable_glasses", 1),
        ("own_side_targets", "no"),
        ("three_takes_three", None),
        ("five_discards", 3),
        ("five_draws", 0),
        ("seven_reveals", True),
        ("nine_takes_points", []),
        ("nine_returns", "scrap"),
    ],
)
def test_any_other_field_or_value_is_named_in_the_error(field, value):
    with pytest.raises(ValueError, match=field):
        cuttle.Game(house(**{field: value}))


def test_an_unknown_rule_set_is_named_in_the_error():
    with pytest.raises(ValueError, match="poker"):
        cuttle.Game("poker")
