"""Putting off a turn, and taking it later."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Refusal
from sayroll.rules.broncosaurus.combat.turns import FIGHT, whole_round
from sayroll.rules.broncosaurus.sheets.conditions import check_able
from sayroll.rules.broncosaurus.sheets.naming import NAMES, bind, say
from sayroll.rules.broncosaurus.state import Effect, Encounter


class Delay(Command[Encounter]):
    """A delayed or readied action. It is lost when their own turn comes round again."""

    someone: str

    def resolve(self, state: Encounter, context: Context) -> Self:
        if not state.order:
            raise FIGHT.no_order(state)
        if not NAMES.could_mean(state, self.someone, state.order.turn):
            raise Refusal(f"It is {state.order.turn}'s turn.", suggestions=["next turn"])
        return replace(self, someone=state.order.turn)

    def words(self) -> str:
        return f"{say(self.someone)} delays"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        check_able(who := state.combatants[self.someone])
        context.tell(f'{who.name} waits. "{say(who.name)} acts now" takes the turn.')
        waiting = state.put(who.gaining(Effect("delaying")))
        after = FIGHT.next_turn(waiting, context)
        return FIGHT.passed(waiting, after, context, FIGHT.announced(after))


class ActNow(Command[Encounter]):
    """They go just ahead of whoever's turn it is, and keep that place."""

    someone: str

    def resolve(self, state: Encounter, context: Context) -> Self:
        who = state.combatants[bind(state, context, self.someone)]
        if not who.effect("delaying"):
            raise Refusal(f"{who.name} is not delaying.", suggestions=["whose turn is it"])
        return replace(self, someone=who.name)

    def words(self) -> str:
        return f"{say(self.someone)} acts now"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        check_able(who := state.combatants[self.someone])
        order = state.order
        state = state.put(who.without("delaying"))
        if order.is_ahead(who.name):  # this takes the place of a turn on which their effects would have ticked
            state = whole_round(state, context, [who.name])
        verdict = f"{who.name} acts now, and from here on goes just before {order.turn}."
        return Outcome(replace(state, order=order.cutting_in(who.name)), verdict)
