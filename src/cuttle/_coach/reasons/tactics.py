"""Reasons that lie within a move of the end: wins, proofs, and threats made or met."""

from __future__ import annotations

from cuttle._coach.reasons.moment import Moment
from cuttle._coach.reasons.outlook import Outlook
from cuttle._engine.board import worth
from cuttle._engine.cards import RANKS
from cuttle._engine.moves import Move
from cuttle._engine.wording import a_rank, capital, listing, number, plural, rank_name, show, show_all

_MOST_NAMED = 2


def ending(moment: Moment, move: Move) -> str | None:
    after = moment.after(move)
    if (result := after.world.result) is None:
        return None
    unless = ", unless it is countered" if moment.may_be_countered(move) else ""
    if move.verb == "resolve" and after.world.ply > 1:
        unless = ", unless another player counters"
    if not result.winners:
        if result.reason == "passes":
            return f"That makes {number(moment.rules.passes_to_tie)} passes in a row, which ties the game."
        return f"The game has reached its limit of turns, so this ties it{unless}."
    seat = next(seat for seat in result.winners if after.need(seat) <= 0)
    reached = f"{moment.does(seat, 'have')} {plural(after.scores[seat], 'point')} for a goal of {after.goals[seat]}"
    if moment.me in result.winners:
        return f"This wins the game{unless}: {reached}."
    only = "You have no other move, and this" if len(moment.view.legal) == 1 else "This"
    return f"{only} loses the game{unless}: {reached}."


def proof(moment: Moment, move: Move, chance: float | None) -> str | None:
    """A search gives exactly 1 only for what it has proved, and it proves only where no card is hidden."""
    if chance == 1 and not moment.now.unseen and len(moment.view.legal) > 1:
        return "Every card is known now, and this wins against any defence."
    return None


def defence(moment: Moment, move: Move) -> str | None:
    after = moment.after(move)
    for seat in moment.opponents:
        before, left = moment.now.threats(seat), after.threats(seat)
        if not set(left) < set(before):
            continue
        threat = f"{moment.does(seat, 'threaten', first=True)} to win with {threat_cards(moment, moment.now, seat)}"
        if not left:
            unless = ", unless it is countered" if moment.may_be_countered(move) else ""
            return f"{threat}, and {doing(moment, move)} stops that{unless}."
        if not set(left) & set(after.holds(seat)):
            return f"{threat}; after {doing(moment, move)} it takes {threat_cards(moment, after, seat)}."
    return None


def trap(moment: Moment, move: Move, rival: Move | None) -> str | None:
    """What goes wrong at once with the other move."""
    if rival is None:
        return None
    safe, risky = moment.after(move), moment.after(rival)
    if result := risky.world.result:
        if moment.me in result.winners:
            return None
        return f"{capital(doing(moment, rival))} would {'lose' if result.winners else 'only tie'} the game at once."
    for seat in moment.opponents:
        if risky.threats(seat) and not safe.threats(seat):
            cards = threat_cards(moment, risky, seat)
            return f"{capital(doing(moment, rival))} would let {moment.who(seat)} win with {cards}."
    return None


def attack(moment: Moment, move: Move) -> str | None:
    after, me = moment.after(move), moment.me
    winners = after.winners(me, after.holds(me))
    if not winners or (move.verb == "discard" and move.card in moment.now.threats(me)):
        return None
    named = show_all(winners[-_MOST_NAMED:], "or")
    if move.verb == "discard":
        kept = len(winners) <= after.hand_size(me)
        return f"That keeps your {show_all(winners[-_MOST_NAMED:])}, to threaten a win next turn." if kept else None
    if move.verb == "take":
        return f"With the {show(move.card)} you threaten to win next turn." if move.card in winners else None
    if after.board.view.phase != "main" or moment.now.threats(me):
        return None
    threat = f"you threaten to win next turn with your {named}"
    if any(after.threats(seat) for seat in moment.opponents):
        return f"It is a race: {threat}, and must hope that nobody wins first."
    if standings := moment.standings(after):
        return f"That puts {standings}, and {threat}."
    return f"After this {threat}."


def threat_cards(moment: Moment, outlook: Outlook, seat: int) -> str:
    """The cards with which a seat would win: "the 9♠ in their hand", or "any 6 to 10 or a King"."""
    winning = outlook.threats(seat)
    if held := [card for card in outlook.holds(seat) if card in winning]:
        return f"the {show_all(held[-_MOST_NAMED:], 'or')} in their hand"
    ranks = [rank for rank in RANKS if any(card[0] == rank for card in winning)]
    need, words = max(outlook.need(seat), 1), []
    scoring = [rank for rank in ranks if worth(rank + "S") >= need]
    if len(scoring) > _MOST_NAMED:
        frozen = any(worth(card) >= need for card in outlook.board.view.frozen)
        words.append(f"any {'unfrozen ' if frozen else ''}{'point card' if need == 1 else f'{need} to 10'}")
        ranks = [rank for rank in ranks if rank not in scoring]
    return listing([*words, *map(a_rank, ranks)], "or")


def doing(moment: Moment, move: Move) -> str:
    """A move as the subject of a clause: "scuttling the 9♥"."""
    card, target = move.card or "", show(move.target) if move.target else ""
    match move.verb:
        case "draw" | "pass":
            return f"{move.verb}ing"
        case "points":
            return f"scoring the {show(card)}"
        case "scuttle":
            return f"scuttling the {target}"
        case "jack":
            taken = moment.after(move).board.side_of(card) == moment.me
            return f"taking the {target}" if taken else f"handing over the {target}"
        case "oneoff" if target:
            return f"{'scrapping' if card[0] == '2' else 'sending back'} the {target}"
        case "oneoff" | "permanent":
            return f"playing the {rank_name(card)}"
        case "take":
            return f"taking the {show(card)}"
        case "discard":
            return f"discarding the {show(card)}"
        case "counter":
            return "countering"
        case _:
            return "not countering"
