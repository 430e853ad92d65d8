"""How a fight may begin and end for some: a surprise round, flight and surrender."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Outcome, Refusal, in_runs, listed
from sayroll.rules.broncosaurus.combat.turns import FIGHT, RollInitiative
from sayroll.rules.broncosaurus.sheets.naming import Deed, bind_all, doing, enter_all
from sayroll.rules.broncosaurus.state import Effect, Encounter
from sayroll.rules.d20.basics import SRD
from sayroll.rules.d20.commands import QuitTalk


class Surprise(Deed):
    """Only these act in the first round, with a partial action each. The rest are flat-footed."""

    who: tuple[str, ...]
    target: tuple[str, ...] = ()  # whom they ambush, which is everyone else

    def words(self) -> str:
        return f"{doing(self.who, 'gets', 'get')} a surprise round"

    def resolve(self, state: Encounter, context: Context) -> Self:
        order = state.order
        if order.begun:
            raise Refusal(
                "The fight is under way, so it is too late for a surprise round.", suggestions=["end the fight"]
            )
        return replace(self, who=bind_all(state, context, self.who), target=())

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, entered = enter_all(state, self.who)
        names = [who.name for who in entered]
        state = replace(state, order=state.order.surprised_by([*state.order.aware, *names]))
        context.because("In a surprise round, only the aware act, and each has a partial action.", source=SRD)
        then = f"{FIGHT.announced(state)}." if state.order.is_surprise else '"Roll initiative" begins it.'
        verdict = f"{listed(in_runs(names))} {'have' if names[1:] else 'has'} the surprise. {then}"
        return Outcome(state, verdict, data=state.order.facts(), kind="change")


class Quit(Deed, QuitTalk[Encounter]):
    """They leave the order, and count as overcome."""

    def words(self) -> str:
        return doing(self.who, *(("surrenders", "surrender") if self.surrenders else ("flees", "flee")))

    def resolve(self, state: Encounter, context: Context) -> Self:
        names = bind_all(state, context, self.who)
        able = tuple(name for name in names if name not in state.combatants or self._can(state, name))
        if not able:
            who = state.combatants[names[0]]
            raise Refusal(
                f"{who.name} cannot {'surrender' if self.surrenders else 'flee'} while {listed(who.conditions)}."
            )
        return replace(self, who=able)

    def _can(self, state: Encounter, name: str) -> bool:
        who = state.combatants[name]
        is_held = {"grappled", "pinned", "swallowed"} & set(who.conditions)
        return not (
            who.is_gone or "unconscious" in who.conditions or (not self.surrenders and (is_held or who.barred()))
        )

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, entered = enter_all(state, self.who)
        names, before = [who.name for who in entered], state.order
        how = Effect("surrendered" if self.surrenders else "fled")
        state = state.put(*(who.without("fled", "surrendered").gaining(how) for who in entered))
        staying = [name for name in before.counts if name not in names and not FIGHT.is_out(state, name)]
        while staying and all(
            name in names or FIGHT.is_out(state, name) for name in state.order.band(state.order.turn)
        ):
            state = FIGHT.next_turn(state, context)
            staying = [name for name in staying if not FIGHT.is_out(state, name)]
        order = state.order
        if order.turn in names and staying:
            order = replace(order, turn=next(name for name in order.band(order.turn) if name in staying))
        for name in names:
            order = order.without(name)
        state = replace(state, order=order) if order or not before else FIGHT.with_order(state, order)
        then = f" {FIGHT.announced(state)}." if order and not before.is_up(order.turn) else ""
        verb = ("surrender" if self.surrenders else "flee") + "s" * (len(names) == 1)
        return Outcome(state, f"{listed(in_runs(names))} {verb}.{then}", data=order.facts(), kind="change")


class Rejoin(Deed):
    """In a fight, they roll for a new place."""

    who: tuple[str, ...]

    def words(self) -> str:
        return f"{doing(self.who, 'rejoins', 'rejoin')} the fight"

    def resolve(self, state: Encounter, context: Context) -> Self:
        said = [f"all {name}" if name not in state.combatants and state.kin(name) else name for name in self.who]
        sheets = [state.combatants.get(name) for name in bind_all(state, context, said, dead=True)]
        if not (names := tuple(who.name for who in sheets if who and who.has_quit)):
            raise Refusal("Nobody like that has fled or surrendered.")
        return replace(self, who=names)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if state.order:
            return RollInitiative(self.who).play(state, context)
        state = state.put(*(state.combatants[name].without("fled", "surrendered") for name in self.who))
        return Outcome(state, f"{listed(in_runs(self.who))} {'are' if self.who[1:] else 'is'} back.")
