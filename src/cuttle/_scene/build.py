"""Puts a scene together: the steps since the table last drew, the table now, and the choices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cuttle._engine.board import Board
from cuttle._engine.game import Game
from cuttle._engine.log import log_entry, replayed, voice_for
from cuttle._engine.view import View
from cuttle._engine.wording import Voice
from cuttle._scene.card_texts import guide, rules_title
from cuttle._scene.choices import choices
from cuttle._scene.frames import frame
from cuttle._scene.status import first_prompt

Scene = dict[str, Any]


def scene(
    game: Game,
    seat: int | None,
    names: Sequence[str] | None,
    *,
    since: int | None = None,
    open_hands: bool = False,
    act: bool = True,
) -> Scene:
    """What `seat`, or a spectator, sees.

    With `since`, the ply that the table last drew, it holds a step for each later move; without, the whole log.
    `open_hands` shows every hand, so it is only for finished games, lessons and analysis.
    """
    voice = voice_for(seat, names, game.rules.players)
    # The status line repeats the last move, so that one is replayed even when the table has shown it.
    replay = game.at(0 if since is None else max(0, min(since, game.ply - 1)))
    before = _board(replay, seat, open_hands)
    steps: list[dict[str, Any]] = []
    log, last = [], ""
    for ply, mover, move in replayed(game, replay):
        after = _board(replay, seat, open_hands)
        entry = log_entry(ply, before, mover, move, after, voice)
        before, last = after, entry.text
        if since is None:
            log.append({"ply": ply, "seat": mover, "text": last})
        elif ply >= since:
            steps.append(entry.to_dict() | {"frame": frame(after, voice, last)})
    if replay.result == game.result:
        board, now = before, steps[-1]["frame"] if steps else frame(before, voice, last)
    else:  # an ending that is no move
        board = _board(game, seat, open_hands)
        now = frame(board, voice, last, game._quitter)
    return _whole(board, voice, now, game.ply, act) | {"steps": steps, "log": log if since is None else None}


def view_scene(view: View, names: Sequence[str] | None) -> Scene:
    """The scene of a bare view, which has no steps and no log."""
    voice, board = voice_for(view.seat, names, view.rules.players), Board(view)
    return _whole(board, voice, frame(board, voice, ""), len(view._played), act=True)


def _whole(board: Board, voice: Voice, now: dict[str, Any], ply: int, act: bool) -> Scene:
    rules, to_choose = board.rules, act and voice.seat is not None and voice.seat == board.view.to_act
    if to_choose and not now["status"]["detail"]:
        now["status"]["detail"] = first_prompt(board)
    return {
        "seat": voice.seat,
        "ply": ply,
        "names": list(voice.names),
        "players": rules.players,
        "teams": len(rules.opponents(0)) < rules.players - 1,
        "rules_title": rules_title(rules),
        "guide": guide(rules),
        "steps": [],
        "log": [],
        "frame": now,
        "choices": choices(board, voice) if to_choose else None,
    }


def _board(game: Game, seat: int | None, open_hands: bool) -> Board:
    return Board(game.view(seat), game.position()["hands"] if open_hands else None)
