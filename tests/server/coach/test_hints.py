"""The hint route: only for a lone person against bots, and only on their move."""

import pytest

from cuttle import View
from cuttle._coach.advice import hint
from tests.server.support import EASY, FRIEND, HERE, ME, QUICK_DECK, Browser, friends, ok, refusal


def test_a_hint_is_the_coachs_on_the_players_own_view_and_marks_the_game(server):
    ann = Browser(server)
    ann.create(ME, EASY, deck=QUICK_DECK)
    view = View.from_dict(ok(ann.get(f"/api/games/{ann.id}"))["view"])
    assert ok(ann.act("hint")) == hint(view)
    assert ann.state()["assisted"]


def test_a_running_game_between_people_gets_no_hint_and_no_analysis(server):
    ann, bob = friends(server)
    ann.move("points TS")
    for player in ann, bob:
        assert refusal(player.act("hint")) == (403, "against_people")
        assert player.get(f"/analysis/from/{ann.id}?ply=0").status_code == 409
    assert not ann.state()["assisted"]


@pytest.mark.parametrize(("seats", "rules"), [((ME, HERE), "classic"), ((ME, FRIEND, EASY), "cutthroat")])
def test_a_second_person_ends_hints_on_one_device_or_beside_a_bot(server, seats, rules):
    ann = Browser(server)
    ann.create(*seats, rules=rules)
    if FRIEND in seats:
        assert refusal(ann.act("hint"))[0] == 409
        ok(Browser(server).join(ann.id))
    assert refusal(ann.act("hint")) == (403, "against_people")


def test_a_spectator_and_a_finished_game_get_no_hint(server):
    ann, watcher = Browser(server), Browser(server)
    watcher.id = ann.create(ME, EASY)
    assert refusal(watcher.act("hint"))[0] in (401, 403)
    ok(ann.act("resign"))
    assert refusal(ann.act("hint"))[0] == 409
    assert not ann.state()["assisted"]
