"""The public routes."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import cuttle
from tests.server.support import QUICK_DECK, QUICK_WIN, Browser, Client, Program, ok, play, programs, refusal


@pytest.mark.parametrize("rules", ["classic", "standard", "cutthroat", "teams", {"base": "classic", "hand_limit": 8}])
def test_a_whole_game_against_bots_leaves_a_record_that_replays(server, rules):
    [me] = programs(server, ["bot:medium"] * (cuttle.Rules.parse(rules).players - 1) + ["human"], rules)
    socket, chooser = me.socket(), random.Random(1)
    ply = -1
    while not (state := socket.next(where=lambda s, ply=ply: (s["legal"] and s["ply"] > ply) or s["result"]))["result"]:
        ply = state["ply"]
        ok(me.move(chooser.choice(state["legal"]), ply=ply))
    game = cuttle.Game.from_record(me.get(f"{me.path}/record").text)
    assert state["view"] == game.view(me.seat).to_dict()
    assert state["result"] == {"winners": list(game.result.winners), "reason": game.result.reason}


def test_play_starts_when_no_seat_is_free(server):
    client = Client(server)
    host = Program(
        server, ok(client.post("/api/games", json={"rules": "teams", "seats": ["bot:easy"] + ["human"] * 3}))
    )
    waiting = host.state()
    assert (host.seat, waiting["status"], waiting["view"], waiting["legal"]) == (1, "waiting", None, [])
    assert refusal(host.move("draw")) == (422, "out_of_turn")
    assert ok(client.post(f"{host.path}/join", json={"seat": 3, "name": "Ann"}))["seat"] == 3
    assert refusal(client.post(f"{host.path}/join", json={"seat": 3})) == (409, "seat_taken")
    assert ok(client.post(f"{host.path}/join"))["seat"] == 2
    assert refusal(client.post(f"{host.path}/join", json={})) == (409, "full")
    assert host.state()["status"] == "playing"
    assert host.state()["names"] == ["Easy", "Player 2", "Player 3", "Ann"]
    assert not client.cookies


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({"seats": ["bot:easy", "bot:easy"]}, "no_human", "human"),
        ({"seats": ["human"] * 3}, "wrong_seats", "2 seats"),
        ({"seats": ["human", "bot:my_bot.py:MyBot"]}, "unknown_bot", "medium"),
        ({"seats": ["human", "dog"]}, "invalid_seat", "bot:easy"),
        ({"seats": ["human"] * 2, "rules": "whist"}, "invalid_rules", "whist"),
        ({"seats": ["human"] * 2, "rules": {"base": "classic", "hand_limit": 3}}, "invalid_rules", "hand_limit"),
        ({"seats": ["human"] * 2, "name": "x" * 41}, "invalid_request", "40"),
        ({}, "invalid_request", "seats"),
        ([], "invalid_request", "JSON object"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(server, body, code, named):
    response = Client(server).post("/api/games", json=body)
    assert refusal(response) == (422, code)
    assert named in response.json()["detail"]


@pytest.mark.parametrize(
    "content", [b"{", b"\xff\xfe\x00", b"[" * 100_000, b'{"seats": ["human", "human"], "rules": "\\ud800"}']
)
def test_an_unreadable_body_gets_an_error_in_our_shape(server, content):
    response = Client(server).post("/api/games", content=content, headers={"Content-Type": "application/json"})
    assert refusal(response)[0] in (400, 422)


def test_no_client_chooses_the_deal(server):
    body = {"seats": ["human", "bot:easy"], "seed": 1, "deck": QUICK_DECK.split()}
    hands = [Program(server, ok(Client(server).post("/api/games", json=body))).state()["view"]["hands"] for _ in "abc"]
    assert not hands[0] == hands[1] == hands[2]


def test_a_stale_move_is_refused_with_the_state_before_its_legality_is_judged(server):
    first, second = programs(server, deck=QUICK_DECK)
    state = ok(first.move("points 10♠"))
    for stale in ({"ply": 0}, {"ply": 1, "version": state["version"] - 1}):
        response = first.move("nonsense", **stale)
        assert refusal(response) == (409, "stale")
        assert response.json()["state"] == state
    assert refusal(first.move("draw")) == (422, "out_of_turn")
    assert refusal(second.move("nonsense")) == (422, "unreadable_move")
    assert refusal(second.move("scuttle 4D TS")) == (422, "illegal_move")
    assert ok(second.move("draw", version=state["version"]))["version"] == state["version"] + 1


def test_one_click_that_sends_a_move_twice_makes_it_once(server):
    first, _ = programs(server)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: first.move("draw", ply=0).status_code, range(8)))
    assert sorted(answers) == [200] + [409] * 7
    assert first.state()["ply"] == 1


def test_a_move_that_races_a_resignation_is_in_the_record_if_and_only_if_it_was_answered(server):
    for _ in range(5):
        first, second = programs(server)
        with ThreadPoolExecutor(2) as pool:
            moved, resigned = pool.submit(first.move, "draw", ply=0), pool.submit(second.resign)
        assert ok(resigned.result())["result"] == {"winners": [0], "reason": "resignation"}
        assert cuttle.Game.from_record(first.get(f"{first.path}/record").text).ply == moved.result().is_success


def test_tokens(server):
    first, _ = programs(server)
    [stranger] = programs(server, ["human", "bot:easy"])
    nobody, move = Client(server), {"ply": 0, "move": "draw"}
    assert refusal(nobody.post(f"{first.path}/moves", json=move)) == (401, "no_seat")
    assert refusal(nobody.post(f"{first.path}/resign", json={})) == (401, "no_seat")
    for route in ("moves", "resign", "join"):
        assert refusal(stranger.post(f"{first.path}/{route}", json=move)) == (403, "wrong_token")
    for route in ("", "/record"):
        assert refusal(stranger.get(first.path + route)) == (403, "wrong_token")


@pytest.mark.parametrize("game_id", ["aaaaaaaaaaaa", "%00", "%F0%9F%A6%91", "x" * 500])
def test_an_unknown_game(server, game_id):
    assert refusal(Client(server).get(f"/api/games/{game_id}")) == (404, "unknown_game")
    assert refusal(Client(server).post(f"/api/games/{game_id}/join", json={})) == (404, "unknown_game")


def test_a_token_outranks_a_cookie_which_never_gains_a_second_hand(server):
    browser = Browser(server)
    path = f"/api/games/{ok(browser.post('/api/games', json={'seats': ['human', 'human']}))['id']}"
    token = ok(browser.post(f"{path}/join", json={}))["token"]
    ok(browser.post(f"{path}/moves", json={"ply": 0, "move": "draw"}))
    assert ok(browser.get(path))["seat"] == 0
    assert ok(browser.get(path, headers={"Authorization": f"Bearer {token}"}))["seat"] == 1
    assert refusal(browser.get(path, headers={"Authorization": "Bearer wrong"})) == (403, "wrong_token")
    assert ok(Browser(server).get(path))["seat"] is None


def test_the_record_waits_for_the_end(server):
    players = programs(server, deck=QUICK_DECK)
    record = f"{players[0].path}/record"
    assert refusal(players[0].get(record)) == (409, "not_over")
    play(players, QUICK_WIN)
    assert [str(move) for _, move in cuttle.Game.from_record(Client(server).get(record).text).moves] == QUICK_WIN
    assert refusal(players[1].resign()) == (409, "not_playing")


def test_in_cutthroat_a_bot_takes_over_from_whoever_resigns(server):
    leaver, second, _ = programs(server, ["human"] * 3, "cutthroat")
    state = ok(leaver.resign())
    assert (state["status"], state["legal"]) == ("playing", [])
    assert second.await_turn()["view"]["moves"][0]["seat"] == 0
    assert refusal(leaver.move("draw")) == (422, "out_of_turn")
    assert refusal(leaver.resign()) == (409, "left")


def test_unknown_routes_and_methods_get_errors_in_our_shape(server):
    assert refusal(Client(server).get("/api/nothing")) == (404, "not_found")
    assert refusal(Client(server).delete("/api/games")) == (405, "method_not_allowed")
