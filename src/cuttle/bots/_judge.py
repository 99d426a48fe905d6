"""Rules of thumb: what a move is worth to one seat, in points, by the table that it leads to.

The engine plays each move on the view's own state. Unseen cards there are stand-ins, so each counts as an average card.
"""

from collections.abc import Callable
from math import comb

from cuttle._engine import bits, cards, codes, effects, legal, line
from cuttle._engine.moves import Move
from cuttle._engine.state import State
from cuttle._engine.view import View

WIN = 1000.0
# These figures were tuned by self-play. First, what it is worth to hold a card, by rank from the Ace up.
IN_HAND = (7.5, 10.0, 3.0, 2.5, 3.0, 7.5, 3.5, 4.5, 6.5, 11.5, 7.0, 1.5, 3.0)
UNSEEN_CARD = sum(IN_HAND) / len(IN_HAND)
TURNED_UP_CARD = 7.0
# Hoarding ends in ties, so held cards lose half their worth over the deck's last rounds, and passing has a price.
LAST_ROUNDS = 4
PASSING = 8.0
# On the table. A King is worth more than the points that he takes off the goal, since he cannot be scuttled.
KING_FACTOR = 1.7
QUEENS = (0.0, 10.5, 14.5, 14.5, 14.5)
GLASSES = 1.5
# Holding a card that wins next turn: an opponent plays theirs before we can play ours.
THEIR_THREAT = 50.0
OUR_THREAT = 11.5

_RESOLVE = Move("resolve")
_THREES = codes.all_of(codes.THREE)


class Judge:
    """Weighs the moves of one view. Only a `watchful` judge asks who could win next turn."""

    def __init__(self, view: View, *, watchful: bool) -> None:
        self._now, self._known, self._watchful = view._state, view._known, watchful
        self._rules, self._goals = view.rules, view.rules.goals
        self._seat = self._now.to_act
        self._opponents = view.rules.opponents(self._seat)
        self._patience = min(1.0, (1 + view.deck_size / view.rules.players / LAST_ROUNDS) / 2)
        self._team = list(cards.each(self._now.team(self._seat)))

    def value(self, move: Move) -> float:
        state = self._after(move)
        if state.phase == codes.OVER and bits.has(state.winners, self._seat):
            return 2 * WIN  # better than a win that a Two could still stop
        self._settle(state)
        if state.phase == codes.OVER:
            return self._ending(state)
        value = self._lead(state, self._on_table) + self._patience * self._lead(state, self._in_hand)
        if move.verb == "pass":
            value -= PASSING
        return value + self._threats(state) if self._watchful else value

    def stalls(self, move: Move) -> bool:
        """A Three that takes a Three is the only way for play to go round in a circle."""
        if move.card is None or move.card[0] != "3":
            return False
        return move.verb == "take" or (move.verb == "oneoff" and not self._now.scrap & ~_THREES)

    def does_good(self, move: Move) -> bool:
        """Whether a player could say what the move is for."""
        if self.stalls(move):
            return False
        after = self._settle(self._after(move))
        if after.phase == codes.OVER and after.winners:
            return bits.has(after.winners, self._seat)
        if move.verb == "counter":
            return self.value(move) > self.value(_RESOLVE)
        if move.verb == "pass":
            return False  # left for when nothing else does any good
        if move.card is None or move.verb in ("take", "discard") or (move.verb == "oneoff" and move.card[0] in "3457"):
            return True
        return self._lead(after, self._on_table) > self._lead(self._now, self._on_table)

    def _after(self, move: Move) -> State:
        state = self._now.copy()
        effects.play(state, move._code)
        return state

    def _settle(self, state: State) -> State:
        """Play out the turn: nobody counters, and everyone takes their best card and discards their worst."""
        while state.phase in (codes.COUNTERING, codes.TAKING, codes.DISCARDING):
            if state.phase == codes.COUNTERING:
                move = _RESOLVE
            else:
                pick = max if state.phase == codes.TAKING else min
                move = pick(line.moves_of(state), key=lambda move: self._card_worth(codes.card_of(move._code)))
            effects.play(state, move._code)
        return state

    def _ending(self, state: State) -> float:
        if not state.winners:
            return 0.0
        return WIN if bits.has(state.winners, self._seat) else -WIN

    def _lead(self, state: State, worth: Callable[[State, int], float]) -> float:
        """Our side's worth less the other side's, or less the mean of two."""
        ours = sum(worth(state, seat) for seat in self._team)
        theirs = sum(worth(state, seat) for seat in self._opponents)
        return ours - theirs * len(self._team) / len(self._opponents)

    def _on_table(self, state: State, seat: int) -> float:
        queens = bits.count(state.permanents[seat] & codes.all_of(codes.QUEEN))
        shortened = self._goals[0] - state.goal(seat)
        return state.score(seat) + KING_FACTOR * shortened + QUEENS[queens] + GLASSES * state.wears_glasses(seat)

    def _in_hand(self, state: State, seat: int) -> float:
        worth = sum(map(self._card_worth, cards.each(state.hands[seat])))
        return worth + TURNED_UP_CARD if state.phase == codes.REVEALED and seat == state.mover else worth

    def _card_worth(self, card: int) -> float:
        return IN_HAND[codes.rank(card) - 1] if bits.has(self._known, card) else UNSEEN_CARD

    def _threats(self, state: State) -> float:
        ours = max(self._chance_to_finish(state, seat) for seat in self._team)
        theirs = max(self._chance_to_finish(state, seat) for seat in self._opponents)
        if state.mover in self._team and state.phase == codes.MAIN:  # we have answered a one-off, and play next
            return THEIR_THREAT * self._chance_to_finish(state, state.mover) - OUR_THREAT * theirs
        return OUR_THREAT * ours - THEIR_THREAT * theirs

    def _chance_to_finish(self, state: State, seat: int) -> float:
        """How likely it is that this seat holds a card that reaches its goal."""
        finishers, hand = self._finishers(state, seat), state.hands[seat] & ~state.frozen
        if finishers & hand & self._known:
            return 1.0
        unseen = codes.ALL_CARDS & ~self._known
        hidden = bits.count(hand & unseen)
        return 1 - comb(bits.count(unseen & ~finishers), hidden) / comb(bits.count(unseen), hidden)

    def _finishers(self, state: State, seat: int) -> int:
        score = state.score(seat)
        short = max(1, state.goal(seat) - score)
        enough = codes.NUMBER_CARDS & ~bits.below(4 * (short - 1))
        found = enough
        kings = bits.count(state.permanents[seat] & codes.all_of(codes.KING))
        if kings < 4 and score >= self._goals[kings + 1]:
            found |= codes.all_of(codes.KING)
        for side in self._rules.opponents(seat):
            if state.points[side] & enough & legal.reachable(state, seat, side):
                found |= codes.all_of(codes.JACK)
        return found
