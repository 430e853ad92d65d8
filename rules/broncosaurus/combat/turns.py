"""Initiative and turns."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Meter, Outcome, Refusal, Sheet, count, listed
from sayroll.rules.broncosaurus.combat.hit_points import consequences, lost, new_conditions
from sayroll.rules.broncosaurus.combat.round_effects import expired, is_restless, ticked
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.conditions import barred, condition, described, is_dead
from sayroll.rules.broncosaurus.sheets.naming import EVERYONE, AboutOne, bind, bind_all, enter, say, say_all
from sayroll.rules.broncosaurus.sheets.showing import health_of
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.d20.basics import Modifier
from sayroll.rules.d20.initiative import Order
from sayroll.rules.d20.rolls import Test, roll

MOST_ROUNDS = 100


def with_counts(state: Encounter, context: Context, counts: Mapping[str, int]) -> Encounter:
    dexterity = {name: figures.score(state.combatants[name], "dex") for name in (*state.order.counts, *counts)}
    return replace(state, order=state.order.joined(counts, dexterity, context))


def _whose_turn(state: Encounter) -> str:
    who = state.combatants[state.order.turn]
    return f"Round {state.order.round}: {who.name}'s turn" + (f" ({cause})" if (cause := barred(who)) else "")


def _order(state: Encounter, total: int | None = None) -> Outcome[Encounter]:
    places = [(state.combatants[name], n) for name, n in state.order.counts.items()]
    rows = [(w.name, n, Meter(w.hp, w.max_hp), w.subdual or "", ", ".join(described(w))) for w, n in places]
    table = Sheet("", ("Name", "initiative", "hp", "subdual", "now"), rows)
    then = f", then {following}" if (following := state.order.after(state.order.turn)) else ""
    return Outcome(state, f"{_whose_turn(state)}{then}.", total=total, data=_facts(state), sheets=[table])


def _facts(state: Encounter) -> dict[str, object]:
    return {"round": state.order.round, "turn": state.order.turn, "order": list(state.order.counts)}


@dataclass(frozen=True)
class RollInitiative(Command[Encounter]):
    """For those named, or else for whoever has no place yet. If everyone has one, a new fight begins."""

    who: tuple[str, ...] = ()
    bonus: int = 0

    def resolve(self, state: Encounter, context: Context) -> Self:
        present = {each.species for each in state.combatants.values()}
        said = [f"all {name}" if name in present else name for name in self.who if name != EVERYONE]
        return replace(self, who=bind_all(state, context, said))

    def words(self) -> str:
        return "roll initiative" + f" for {say_all(self.who)}" * bool(self.who) + f" {self.bonus:+}" * bool(self.bonus)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        living = [name for name, who in state.combatants.items() if not is_dead(who)]
        names = self.who or [name for name in living if name not in state.order.counts]
        stated = Modifier("as stated", self.bonus)
        if not names and not living:
            total = roll(context, Test("initiative", [stated])).total
            context.tell('Nobody is in play. "Add 3 raptors" or "Jesse is a level 3 soldier" gives an order to keep.')
            return Outcome(state, f"Initiative {total}.", total=total)
        if not names:
            context.tell("Everyone had a place already, so this begins a new fight.")
            state, names = _ended(state), living
        counts = {}
        for name in names:
            state, who = enter(state, name)
            counts[who.name] = roll(context, Test("initiative", [*figures.initiative(who), stated], who.name)).total
        return _order(with_counts(state, context, counts), counts[who.name] if len(counts) == 1 else None)


@dataclass(frozen=True)
class SetInitiative(AboutOne):
    value: int

    def words(self) -> str:
        return f"set {say(self.who)}'s initiative to {self.value}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = enter(state, self.who)
        return _order(with_counts(state, context, {who.name: self.value}))


@dataclass(frozen=True)
class WhoseTurn(Command[Encounter]):
    someone: str | None = None  # `what's Jesse's initiative`, which the whole order answers

    def resolve(self, state: Encounter, context: Context) -> Self:
        return replace(self, someone=None)

    def words(self) -> str:
        return "whose turn is it"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if not state.order:
            return Outcome(state, 'No fight is on. "Roll initiative" begins one.', data=_facts(state))
        return _order(state)


def _each(state: Encounter, names: Iterable[str], change: Callable[[Combatant], Combatant]) -> Encounter:
    return state.put(*(change(state.combatants[name]) for name in names))


def whole_round(state: Encounter, context: Context, names: Iterable[str]) -> Encounter:
    return _each(state, names, lambda who: expired(context, ticked(context, who)))


def _released(state: Encounter, context: Context) -> Encounter:
    """The dead hold nobody."""

    def freed(who: Combatant) -> Combatant:
        ended = [e.name for e in who.effects if e.source and is_dead(state.combatants[e.source])]
        if ended:
            context.tell(f"{who.name} is no longer {listed(ended)}.")
        return who.without(*ended)

    return _each(state, state.combatants, freed)


def _next_turn(state: Encounter, context: Context) -> Encounter:
    """The dead are passed over. Whoever has no place in the order gets their round as each one begins."""
    by_turn = context.ruling("effect timing")
    for _ in state.order.counts:
        before, after = state.order, state.order.advanced()
        is_new_round = after.round > before.round
        ending = [before.turn] if by_turn else list(after.counts) if is_new_round else []
        state = replace(_each(state, ending, lambda who: expired(context, who)), order=after)
        if is_new_round:
            state = whole_round(state, context, [name for name in state.combatants if name not in after.counts])
        state = _each(state, [after.turn] if by_turn else ending, lambda who: ticked(context, who))
        who = state.combatants[after.turn]
        state = state.put(who.without(*(e.name for e in who.effects if condition(e.name).until_turn)))
        if not is_dead(who):
            if "electron field" in who.worn:
                context.tell(f'{who.name}\'s electron field sparks at all within 10 ft.: say "electron field on" them.')
            break
    return state


def _what_changed(before: Encounter, after: Encounter, context: Context, opening: str) -> Outcome[Encounter]:
    clauses, following = [opening], list[str]()
    for old, new in zip(before.combatants.values(), after.combatants.values(), strict=True):
        damage, now = lost(old, new), new_conditions(old, new)
        changes = [f"takes {damage} damage"] * (damage > 0) + [f"is {listed(now)}"] * bool(now)
        if changes:
            clauses.append(f"{new.name} {' and '.join(changes)}")
            context.tell(f"{new.name} has {health_of(new)}.")
        following += consequences(old, new)
    return Outcome(after, "; ".join(clauses) + ".", data=_facts(after), consequences=tuple(following))


def check_turn(state: Encounter, someone: str) -> str:
    """The name of someone whose turn it must be."""
    if not state.order:
        raise Refusal("No fight is on.", suggestions=["roll initiative"])
    acting = state.combatants[state.order.turn]
    if someone not in (acting.name, acting.species):
        raise Refusal(f"It is {acting.name}'s turn.", suggestions=["next turn"])
    return acting.name


@dataclass(frozen=True)
class NextTurn(Command[Encounter]):
    """Outside a fight, a turn is a round for everyone."""

    rounds: int | None = None
    next_round: bool = False
    someone: str | None = None  # play on until it is their turn
    finished: str | None = None  # `Jesse ends his turn`

    def __post_init__(self) -> None:
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise Refusal(f"From 1 to {MOST_ROUNDS} rounds can pass at once.", suggestions=["1 hour passes"])

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.finished:
            check_turn(state, self.finished)
            return replace(self, finished=None)
        if self.someone:
            name = bind(state, context, self.someone)
            if name not in state.order.counts or is_dead(state.combatants[name]):
                raise Refusal(f"{name} has no turn to come.", suggestions=["roll initiative"])
            return replace(self, someone=name)
        return replace(self, rounds=1, next_round=False) if self.next_round else self

    def words(self) -> str:
        if self.someone:
            return f"skip to {say(self.someone)}'s turn"
        return "next turn" if not self.rounds else "next round" if self.rounds == 1 else f"{self.rounds} rounds pass"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        after = _released(state, context)
        if not state.order:
            for _ in range(self.rounds or 1):
                after = whole_round(after, context, after.combatants)
            if after == state and not any(map(is_restless, state.combatants.values())):
                raise Refusal("No fight is on, and nothing is lasting.", suggestions=["roll initiative"])
            return _what_changed(state, after, context, f"{count(self.rounds or 1, 'round')} on")
        if self.someone:
            after = state
            while after.order.turn != self.someone and not is_dead(after.combatants[self.someone]):
                after = _next_turn(after, context)
        else:
            after = _next_turn(after, context)
        while self.rounds and after.order.round < state.order.round + self.rounds:
            after = _next_turn(after, context)
        return _what_changed(state, after, context, _whose_turn(after))


def _ended(state: Encounter) -> Encounter:
    def at_ease(who: Combatant) -> Combatant:
        rules = {effect.name: condition(effect.name) for effect in who.effects}
        return who.without(*(name for name, rule in rules.items() if rule.until_turn or rule.until_fight_ends))

    return replace(_each(state, state.combatants, at_ease), order=Order())


@dataclass(frozen=True)
class EndFight(Command[Encounter]):
    def words(self) -> str:
        return "end the fight"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if not state.order:
            raise Refusal("No fight is on.")
        if restless := [who.name for who in state.combatants.values() if is_restless(who)]:
            context.tell(f'Something still ticks on {listed(restless)}. "Next round" plays it out.')
        return Outcome(_ended(state), f"The fight ends after {count(state.order.round, 'round')}.")
