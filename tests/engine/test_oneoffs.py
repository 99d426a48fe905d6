"""Limbo, counters and each one-off, in `classic`."""

import pytest

from tests.engine.support import legal, outcome, pile, play, sides, table


def where(game):
    return game.position()["phase"], game.to_act


def test_a_one_off_waits_in_limbo_and_the_answer_is_asked_even_without_a_two():
    game = play(table(hands="AS | 9C", points="| TC"), "oneoff AS")
    assert (where(game), pile(game, "limbo"), legal(game)) == (("counter", 1), "AS", {"resolve"})
    assert sides(game, "points") == "| TC"


def test_a_countered_one_off_does_nothing_and_countering_costs_no_turn():
    game = play(table(hands="AS | 2C", points="| TC"), "oneoff AS, counter 2C")
    assert (where(game), pile(game, "limbo")) == (("counter", 0), "AS 2C")
    play(game, "resolve")
    assert (sides(game, "points"), pile(game, "scrap"), where(game)) == ("| TC", "AS 2C", ("main", 1))


@pytest.mark.parametrize(("twos", "points"), [(0, "|"), (1, "| TC"), (2, "|"), (3, "| TC"), (4, "|")])
def test_an_odd_number_of_twos_stops_the_one_off(twos, points):
    counters = [f"counter 2{suit}" for suit in "CDHS"[:twos]]
    game = play(table(hands="AS 2D 2S | 2C 2H", points="| TC"), ",".join(["oneoff AS", *counters, "resolve"]))
    assert (sides(game, "points"), pile(game, "limbo"), game.position()["pending"]) == (points, "", None)


@pytest.mark.parametrize("move", ["points 9S", "scuttle 9S 5C", "permanent KS", "jack JS 5C", "draw"])
def test_only_one_offs_can_be_countered(move):
    game = play(table(hands="9S KS JS | 2C", points="| 5C"), move)
    assert (where(game), legal(game, "counter")) == (("main", 1), set())


def test_a_queen_protects_a_one_off_and_a_counter_in_limbo():
    assert legal(play(table(hands="5S | 2C", permanents="QS"), "oneoff 5S")) == {"resolve"}
    assert legal(play(table(hands="5S 2D | 2C", permanents="| QS"), "oneoff 5S, counter 2C")) == {"resolve"}


def test_an_ace_scraps_every_point_card_with_its_jacks():
    game = play(table(hands="AS", points="3H | TC/JH@0", permanents="8C | KC"), "oneoff AS, resolve")
    assert (sides(game, "points"), sides(game, "permanents"), pile(game, "scrap")) == ("|", "8C | KC", "AS 3H TC JH")


def test_an_ace_and_a_six_may_always_be_played():
    assert legal(table(hands="AS 6S", empty_deck=True), "oneoff") == {"oneoff AS", "oneoff 6S"}


def test_a_two_scraps_one_face_card_on_either_side():
    game = table(hands="2S", points="| 5C", permanents="KC | KD")
    assert legal(game, "oneoff") == {"oneoff 2S KC", "oneoff 2S KD"}
    play(game, "oneoff 2S KD, resolve")
    assert (sides(game, "permanents"), pile(game, "scrap")) == ("KC |", "2S KD")


def test_a_two_or_a_nine_needs_a_target():
    assert legal(table(hands="2S 9S", points="| 5C"), "oneoff") == set()


def test_scrapping_a_jack_can_win_the_game():
    game = play(table(hands="2S", points="TC TD | 5C/JH@0"), "oneoff 2S JH, resolve")
    assert outcome(game) == ((0,), "goal")


def test_a_three_takes_any_card_in_view_of_all():
    game = play(table(hands="3S", scrap="3C KH"), "oneoff 3S, resolve")
    assert (where(game), legal(game)) == (("take", 0), {"take 3C", "take KH"})
    play(game, "take KH")
    assert (game.view(None).to_dict()["hands"], pile(game, "scrap")) == ([["KH"], []], "3C 3S")


def test_a_three_can_take_a_two_from_its_own_chain_but_not_itself():
    game = play(table(hands="3S 2D | 2C", scrap="KH"), "oneoff 3S, counter 2C, counter 2D, resolve")
    assert legal(game) == {"take 2C", "take 2D", "take KH"}


def test_a_three_needs_a_card_to_take():
    assert legal(table(hands="3S"), "oneoff") == set()


def test_a_four_makes_the_opponent_choose_two_discards_one_move_each():
    game = play(table(hands="4S | 5C 6C 7C"), "oneoff 4S, resolve")
    assert (where(game), legal(game)) == (("discard", 1), {"discard 5C", "discard 6C", "discard 7C"})
    assert (where(play(game, "discard 6C")), pile(game, "limbo")) == (("discard", 1), "4S")
    assert (where(play(game, "discard 5C")), pile(game, "scrap")) == (("main", 1), "4S 5C 6C")


def test_a_four_takes_fewer_if_the_opponent_holds_fewer_by_then():
    assert where(play(table(hands="4S | 5C"), "oneoff 4S, resolve, discard 5C")) == ("main", 1)
    assert where(play(table(hands="4S 2D | 2C"), "oneoff 4S, counter 2C, counter 2D, resolve")) == ("main", 1)


def test_a_four_needs_an_opponent_with_a_card():
    assert legal(table(hands="4S"), "oneoff") == set()


def test_a_five_draws_two_cards_or_the_one_that_is_left():
    assert sides(play(table(hands="5S", deck="KC QC JC"), "oneoff 5S, resolve"), "hands") == "QC KC |"
    assert sides(play(table(hands="5S", deck="KC", empty_deck=True), "oneoff 5S, resolve"), "hands") == "KC |"


def test_a_five_or_a_seven_needs_a_card_in_the_deck():
    assert legal(table(hands="5S 7S", empty_deck=True), "oneoff") == set()


def test_a_six_scraps_every_face_card_and_point_cards_return_to_who_first_played_them():
    game = table(hands="6S", points="3C/JC@1 4C/JD@0/JH@1 | 5C/JS@0", permanents="KC | QC 8C")
    play(game, "oneoff 6S, resolve")
    assert (sides(game, "points"), sides(game, "permanents")) == ("4C 5C | 3C", "| 8C")
    assert pile(game, "scrap") == "6S JC JD JH JS QC KC"


def test_a_seven_turns_up_the_top_card_to_be_played_at_once_in_any_legal_way():
    game = play(table(hands="7S KS", points="| 3C", deck="5H"), "oneoff 7S, resolve")
    assert (where(game), pile(game, "revealed"), pile(game, "limbo")) == (("seven", 0), "5H", "7S")
    assert legal(game) == {"points 5H", "scuttle 5H 3C", "oneoff 5H"}
    play(game, "points 5H")
    assert (where(game), pile(game, "revealed"), pile(game, "scrap")) == (("main", 1), "", "7S")


def test_a_seven_forces_even_a_harmful_play():
    game = play(table(hands="7S", points="5C | TC 6D", permanents="| QH", deck="JD"), "oneoff 7S, resolve")
    assert legal(game) == {"jack JD 5C"}
    assert outcome(play(game, "jack JD 5C")) == ((1,), "goal")


def test_a_sevens_jack_without_a_target_is_discarded():
    game = play(table(hands="7S", deck="JD"), "oneoff 7S, resolve")
    assert legal(game) == {"discard JD"}
    assert (where(play(game, "discard JD")), pile(game, "scrap")) == (("main", 1), "7S JD")


def test_the_seven_is_scrapped_after_its_cards_legality_is_judged():
    assert legal(play(table(hands="7S", deck="3D"), "oneoff 7S, resolve")) == {"points 3D"}
    game = play(table(hands="7S", deck="3D", scrap="KC"), "oneoff 7S, resolve, oneoff 3D, resolve")
    assert legal(game) == {"take 7S", "take KC"}


def test_a_sevens_one_off_can_be_countered_and_can_be_another_seven():
    game = play(table(hands="7S | 2C", deck="7D AD"), "oneoff 7S, resolve, oneoff 7D, resolve, oneoff AD")
    assert (pile(game, "limbo"), legal(game)) == ("AD", {"resolve", "counter 2C"})


def test_a_five_that_was_the_decks_last_card_has_nothing_to_draw():
    assert legal(play(table(hands="7S", deck="5D", empty_deck=True), "oneoff 7S, resolve")) == {"points 5D"}


def test_a_nine_returns_a_face_card_from_either_side_ready_to_be_played():
    game = table(hands="9S", points="| 5C", permanents="KC | KD")
    assert legal(game, "oneoff") == {"oneoff 9S KC", "oneoff 9S KD"}
    play(game, "oneoff 9S KD, resolve")
    assert (sides(game, "hands"), "permanent KD" in legal(game)) == ("| KD", True)


def test_a_nine_returns_a_jack_to_the_side_on_which_it_lies():
    game = play(table(hands="9S JS | 3D", points="5C"), "jack JS 5C, points 3D, oneoff 9S JS, resolve")
    assert (sides(game, "hands"), sides(game, "points")) == ("| JS", "5C | 3D")


def test_eights_and_tens_have_no_one_off():
    assert legal(table(hands="8S TS | 3C", scrap="AC", permanents="| KC"), "oneoff") == set()
