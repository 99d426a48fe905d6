"""What holds at every moment of every game, over mixed house rules."""

import json
import random

from hypothesis import given
from hypothesis import strategies as st

import cuttle
from tests.engine.support import DECK, GAMES, cards_in, moments, refused, seeded


def viewers(game):
    return [None, *range(game.rules.players)]


def as_json(fields):
    return json.loads(json.dumps(fields))


def seen_in(view):
    return set(cards_in(view.to_dict()))


@seeded(80)
@given(GAMES)
def test_each_card_is_in_exactly_one_place_and_a_running_game_has_a_legal_move(game):
    for moment in moments(game):
        assert sorted(cards_in(moment.position())) == sorted(DECK)
        moves = moment.legal_moves()
        assert bool(moves) == (moment.result is None) == (moment.to_act is not None)
        assert len(set(moves)) == len(moves)


@seeded(40)
@given(GAMES)
def test_a_position_reads_back_and_plays_on_the_same(game):
    for moment in moments(game):
        twin = cuttle.Game.from_position(as_json(moment.position()))
        assert (twin.position(), twin.legal_moves()) == (moment.position(), moment.legal_moves())
        if moment.ply < game.ply:
            twin.play(game.moves[moment.ply][1])
            assert twin.position() == game.at(moment.ply + 1).position()


@seeded(20)
@given(GAMES, st.randoms())
def test_a_view_reads_back(game, rng):
    for moment in moments(game):
        view = moment.view(rng.choice(viewers(game)))
        assert cuttle.View.from_dict(as_json(view.to_dict())).to_dict() == view.to_dict()


@seeded(60)
@given(GAMES, st.floats(0, 1))
def test_a_record_reads_back_from_the_deal_or_from_any_position(game, share):
    start = int(share * game.ply)
    tail = cuttle.Game.from_position(game.at(start).position())
    for _, move in game.moves[start:]:
        tail.play(move)
    for one in game, game.at(start), tail:
        twin = cuttle.Game.from_record(one.to_record())
        assert (twin.position(), twin.moves, twin.to_record()) == (one.position(), one.moves, one.to_record())


@seeded(30)
@given(GAMES, st.integers(0, 2**32))
def test_a_sample_looks_the_same_as_its_view(game, seed):
    rng = random.Random(seed)
    for moment in moments(game):
        view = moment.view(rng.choice(viewers(game)))
        sample = view.sample(seed)
        assert sorted(cards_in(sample.position())) == sorted(DECK)
        assert sample.view(view.seat).to_dict() == view.to_dict() | {"moves": []}


@seeded(25)
@given(GAMES)
def test_a_seat_never_forgets_a_card(game):
    for seat in viewers(game):
        seen = set()
        for moment in moments(game):
            before, seen = seen, seen_in(moment.view(seat))
            assert before <= seen


@seeded(60)
@given(GAMES, st.floats(0, 1), st.integers(0, 2**32))
def test_shuffling_the_unseen_cards_changes_no_view_log_or_refusal(game, share, seed):
    game, rng = game.at(int(share * game.ply)), random.Random(seed)
    for seat in viewers(game):
        unseen = sorted(set(DECK) - seen_in(game.view(seat)))
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        twin = cuttle.Game(game.rules, deck=[swap.get(card, card) for card in game._starting_deck()])
        for _, move in game.moves:
            twin.play(move)
        assert twin.view(seat).to_dict() == game.view(seat).to_dict()
        assert twin.log(seat) == game.log(seat)
        assert str(twin.view(seat)) == str(game.view(seat))
        for card in unseen[:4] if seat == game.to_act else ():
            for move in f"discard {card}", f"take {card}", f"points {card}", f"scuttle TS {card}":
                assert refused(twin, move) == refused(game, move)


@seeded(40)
@given(GAMES)
def test_the_logs_events_carry_every_card_from_the_deal_to_where_it_ends(game):
    def sizes(position):
        found = {key: len(position[key]) for key in ("deck", "scrap", "limbo", "revealed")}
        for key, place in ("hands", "hand"), ("points", "points"), ("permanents", "permanents"):
            for seat, side in enumerate(position[key]):
                found[f"{place}:{seat}"] = sum(1 + card.count("/") for card in side)
        return found

    positions = [moment.position() for moment in moments(game)]
    for seat in None, 0:
        held = sizes(positions[0])
        for entry in game.log(seat):
            for event in entry.events:
                held[event.source] -= 1
                held[event.destination] += 1
                if event.kind == "draw" and event.card:
                    assert event.card in positions[entry.ply]["deck"]
            assert held == sizes(positions[entry.ply + 1]), entry
