"""How a game's turns pass. The kit's turn commands ask this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.kit import Kit, Order
from sayroll.interpreter.game.outcome import Outcome, Sheet
from sayroll.interpreter.game.prose import listed

S = TypeVar("S")


def kit_of(state: Any) -> Kit:
    kit: Kit = state.kit
    return kit


def with_kit(state: S, kit: Kit, **changes: Any) -> S:
    return replace(state, kit=kit, **changes)  # type: ignore[type-var]


class Turns(Generic[S]):
    """By default the table names the order, and the kit stores it."""

    def order(self, state: S) -> Order:
        return kit_of(state).order

    def with_order(self, state: S, order: Order) -> S:
        """An empty order ends the fight."""
        return with_kit(state, replace(kit_of(state), order=order))

    def renamed(self, state: S, names: Mapping[str, str]) -> S:
        """This and the next are for a game that keeps its order outside the kit."""
        return state

    def without(self, state: S, names: Sequence[str]) -> S:
        return state

    def no_order(self, state: S) -> Refusal:
        return Refusal(
            "There is no turn order. Name everyone in it, first to last.", suggestions=["turn order everyone"]
        )

    def is_out(self, state: S, name: str) -> bool:
        """Whether their turns are passed over, as those of the dead are."""
        return False

    def is_open(self, state: S) -> bool:
        """Whether the table picks who is next as it goes."""
        return False

    def waiting(self, state: S) -> list[str]:
        """Those whose turn in this round is still to come."""
        order = self.order(state)
        return [name for name in order.counts if order.is_ahead(name) and not self.is_out(state, name)]

    def is_lasting(self, state: S) -> bool:
        """Whether a round could change anything while there is no order."""
        return any(left is not None for margin in kit_of(state).margins.values() for left in margin.effects.values())

    def next_round(self, state: S, context: Context) -> S:
        """A round for all who have no place in the order."""
        kit = kit_of(state)
        for name in kit.margins:
            if name not in kit.order.counts:
                kit = kit.turn_begun(name).turn_ended(name)
        return with_kit(state, kit)

    def next_turn(self, state: S, context: Context) -> S:
        for _ in self.order(state).counts:
            before = self.order(state)
            after = before.advanced()
            kit = kit_of(state).turn_ended(before.turn).turn_begun(after.turn)
            state = self.with_order(with_kit(state, kit), after)
            if after.round > before.round:
                state = self.next_round(state, context)
            if not self.is_out(state, after.turn):
                break
        return state

    def passed(self, before: S, after: S, context: Context, opening: str) -> Outcome[S]:
        """The reply once turns or rounds have passed."""
        return Outcome(after, f"{opening}.", data=self.order(after).facts())

    def shown(self, state: S) -> Outcome[S]:
        """The answer to `whose turn is it`."""
        if not (order := self.order(state)):
            raise self.no_order(state)
        if self.is_open(state):
            waiting = listed(self.waiting(state)) or "nobody"
            return Outcome(state, f"{self.announced(state)}. Still to go: {waiting}.", data=order.facts())
        able = [name for name in order.counts if not order.is_up(name) and not self.is_out(state, name)]
        then = f", then {self.called(state, next(filter(order.is_ahead, able), able[0]))}" if able else ""
        table = Sheet("", (), [("Order", ", ".join(order.counts))])
        return Outcome(state, f"{self.announced(state)}{then}.", data=order.facts(), sheets=[table])

    def announced(self, state: S) -> str:
        order = self.order(state)
        return f"Round {order.round}: {order.turn}'s turn"

    def called(self, state: S, name: str) -> str:
        """What their place in the order goes by, which may be shared."""
        return name
