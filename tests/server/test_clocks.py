"""Clocks. The tests move play time, or the wall clock, and never wait for either."""

import time
from types import SimpleNamespace

import pytest

from cuttle._server import uptime
from cuttle._server.clocks import Bank, Clock, Days
from tests.server.support import BANK, EASY, FRIEND, ME, Browser, friends, let_pass, ok, refusal


def test_a_bank_is_charged_and_gains_its_increment():
    clock = Clock.wound(Bank("bank", 60, 5), 2).switched(0, now=100).pressed(now=110).switched(1, now=110)
    assert (clock.left(0, 130), clock.left(1, 130), clock.deadline) == (55, 40, 170)


def test_days_a_move_start_afresh_with_each_move():
    clock = Clock.wound(Days("days", 1), 2).switched(0, now=0).pressed(now=80_000)
    assert (clock.banks, clock.deadline) == ((86_400, 86_400), None)


def test_the_clock_runs_for_whoever_is_to_act_once_all_are_seated(server):
    ann, bob = Browser(server), Browser(server)
    ann.create(ME, FRIEND, clock=BANK)
    let_pass(server, 1000)
    assert ann.state()["clock"] == BANK | {"remaining": [600, 600], "running": None}
    ok(bob.join(ann.id))
    let_pass(server, 200)
    ok(ann.act("tie", agree=True))
    ann.move("draw")
    clock = bob.state()["clock"]
    assert (clock["remaining"], clock["running"]) == (pytest.approx([500, 600], abs=30), 1)


def test_the_server_calls_time_with_nobody_asking(server):
    ann, bob = friends(server, clock=BANK)
    socket = bob.socket()
    socket.next()
    let_pass(server, 601)
    assert socket.until(status="over")["result"] == {"winners": [1], "reason": "timeout"}
    assert ann.state()["clock"]["remaining"] == [0, 600]


def test_a_move_after_the_flag_has_fallen_is_too_late(server):
    ann, _ = friends(server, clock=BANK)
    let_pass(server, 601)
    assert refusal(ann.act("moves", move="draw", ply=0)) == (422, "out_of_turn")
    assert ann.state()["result"]["reason"] == "timeout"


def test_in_cutthroat_a_bot_takes_over_from_whoever_runs_out_of_time(server):
    ann, bob = Browser(server), Browser(server)
    ok(bob.join(ann.create(ME, FRIEND, EASY, rules="cutthroat", clock=BANK)))
    let_pass(server, 601)
    state = bob.await_turn()
    assert (state["status"], state["seats"][0]["left"], state["clock"]["remaining"][0]) == ("playing", "timeout", None)


def test_time_when_the_server_was_down_costs_nobody(start, database, monkeypatch):
    server = start(db=database)
    ann, _ = friends(server, clock=BANK)
    let_pass(server, 200)
    server.stop()
    monkeypatch.setattr(uptime, "time", SimpleNamespace(time=lambda: time.time() + 86_400))
    server.start()
    server.run(server.site.keeper.call_time())
    assert ann.state()["clock"]["remaining"] == pytest.approx([400, 600], abs=30)
    ann.move("draw")
