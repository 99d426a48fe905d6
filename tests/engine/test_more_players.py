"""What differs in `cutthroat` and `teams`."""

import pytest

import cuttle
from tests.engine.support import DECK, house, legal, outcome, pile, play, sides, table


@pytest.mark.parametrize(("rules", "sizes"), [("cutthroat", [5, 5, 6]), ("teams", [5, 5, 5, 6])])
def test_the_last_seat_deals_and_gets_six_and_play_goes_up_the_seats(rules, sizes):
    game = cuttle.Game(rules, deck=DECK)
    assert game.position()["hands"] == [DECK[5 * seat : 5 * seat + size] for seat, size in enumerate(sizes)]
    play(game, ",".join(["draw"] * (len(sizes) + 1)))
    assert [seat for seat, _ in game.moves] == [*range(len(sizes)), 0]


def test_glasses_show_the_opponents_hands_to_their_holder_alone():
    game = table("cutthroat", hands="AC | AD | AH", permanents="8C")
    assert game.view(0).to_dict()["hands"] == [["AC"], ["AD"], ["AH"]]
    assert game.view(1).to_dict()["hands"] == [[], ["AD"], []]


def test_glasses_show_no_partners_hand_and_show_the_partner_nothing():
    game = table("teams", hands="AC | AD | AH | AS", permanents="8C")
    assert game.view(0).to_dict()["hands"] == [["AC"], ["AD"], [], ["AS"]]
    assert game.view(2).to_dict()["hands"] == [[], [], ["AH"], []]


def test_cutthroat_goals_are_14_9_5_and_a_third_king_wins_at_once():
    game = table("cutthroat", hands="KH", permanents="KC KD | KS")
    assert list(game.view(0).goals) == [5, 9, 14]
    assert outcome(play(game, "permanent KH")) == ((0,), "goal")


def test_in_teams_each_player_counts_alone_and_both_partners_win():
    game = table("teams", hands="AS", points="TC TD | | 9C 9D", permanents="| KC")
    assert (game.result, list(game.view(0).goals)) == (None, [21, 14, 21, 21])
    assert outcome(play(game, "points AS")) == ((0, 2), "goal")


def test_a_cutthroat_jack_takes_a_card_for_you_or_gives_yours_to_an_opponent_you_choose():
    game = table("cutthroat", hands="JS", points="3C | 4C | 5C")
    assert legal(game, "jack") == {"jack JS 4C @0", "jack JS 5C @0", "jack JS 3C @1", "jack JS 3C @2"}


def test_a_teams_jack_moves_any_card_to_any_other_seat_and_can_hand_a_partner_the_win():
    game = table("teams", hands="JS", points="| 4C | TC TD")
    assert legal(game, "jack JS 4C") == {"jack JS 4C @0", "jack JS 4C @2", "jack JS 4C @3"}
    assert outcome(play(game, "jack JS 4C @2")) == ((0, 2), "goal")


def test_a_card_returns_to_the_side_that_the_top_jack_took_it_from():
    game = table("cutthroat", hands="2S 6S", points="| | 5C/JC@0/JD@1")
    assert sides(play(game.copy(), "oneoff 2S JD, resolve, resolve"), "points") == "| 5C/JC@0 |"
    assert sides(play(game, "oneoff 6S, resolve, resolve"), "points") == "5C |  |"


def test_a_four_names_one_opponent_who_holds_a_card():
    assert legal(table("teams", hands="4S | | AC | AD"), "oneoff") == {"oneoff 4S @3"}
    game = play(table("cutthroat", hands="4S | AC | AD"), "oneoff 4S @2, resolve, resolve")
    assert (game.to_act, legal(game), game.position()["pending"]["victim"]) == (2, {"discard AD"}, 2)


def test_only_opponents_cards_can_be_scuttled_but_twos_and_nines_target_any_side():
    game = table("teams", hands="9S", points="2C | 3C | 4C | 5C", permanents="KC | KD | KH | KS")
    assert legal(game, "scuttle") == {"scuttle 9S 3C", "scuttle 9S 5C"}
    assert legal(game, "oneoff") == {f"oneoff 9S K{suit}" for suit in "CDHS"}


def test_a_queen_never_stops_her_partner_and_does_not_guard_the_partners_cards():
    game = table("teams", hands="JS 2S", points="| 3C | 4C", permanents="| | QH KH | QS")
    assert {"jack JS 4C @0", "oneoff 2S KH", "jack JS 3C @0"} <= legal(game)


def test_opponents_are_asked_in_seat_order_and_a_counter_starts_the_round_afresh():
    game = table("cutthroat", hands="| AS | 2C", points="5C", turn=1)
    play(game, "oneoff AS, counter 2C, resolve, resolve")
    assert [seat for seat, _ in game.moves] == [1, 2, 0, 1]
    assert (pile(game, "scrap"), game.to_act) == ("AS 2C", 2)


def test_in_teams_only_the_other_team_is_asked_so_a_partner_can_counter_back():
    game = table("teams", hands="AS | | 2D | 2C", points="| 5C")
    play(game, "oneoff AS, resolve, counter 2C, resolve, counter 2D, resolve, resolve")
    assert [seat for seat, _ in game.moves] == [0, 1, 3, 0, 2, 3, 1]
    assert (pile(game, "scrap"), game.to_act) == ("AS 2C 2D 5C", 1)


def test_without_own_side_targets_a_teams_jack_may_still_give_to_the_partner():
    game = table(house("teams", own_side_targets=False), hands="JS", points="2C | 3C | 4C")
    assert legal(game, "jack") == {"jack JS 3C @0", "jack JS 3C @2", "jack JS 3C @3"}
