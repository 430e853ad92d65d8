"""Initiative, turns, and putting a turn off."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Node, Order, Outcome, Refusal, Sheet, Turns, listed
from sayroll.rules.broncosaurus.combat.hit_points import consequences, lost, new_conditions
from sayroll.rules.broncosaurus.combat.round_effects import expired, is_restless, ticked
from sayroll.rules.broncosaurus.combat.saves import held_for
from sayroll.rules.broncosaurus.sheets import figures, naming
from sayroll.rules.broncosaurus.sheets.conditions import condition, known_conditions
from sayroll.rules.broncosaurus.sheets.naming import NAMES, AboutOne, Deed, ForEach, bind_all, enter, say, say_all
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.basics import Modifier
from sayroll.rules.d20.initiative import Initiative
from sayroll.rules.d20.rolls import Test, roll


def with_counts(state: Encounter, context: Context, counts: Mapping[str, int]) -> Encounter:
    dexterity = {name: figures.score(state.combatants[name], "dex") for name in (*state.order.counts, *counts)}
    return replace(state, order=state.order.joined(counts, dexterity, context))


class RollInitiative(Deed):
    """For those named, or else for whoever has no place yet. If everyone has one, a new fight begins."""

    who: tuple[str, ...] = ()
    bonus: int = 0

    def resolve(self, state: Encounter, context: Context) -> Self:
        said = [f"all {name}" if state.kin(name) else name for name in self.who if name != naming.EVERYONE]
        return replace(self, who=bind_all(state, context, said))

    def words(self) -> str:
        return "roll initiative" + f" for {say_all(self.who)}" * bool(self.who) + f" {self.bonus:+}" * bool(self.bonus)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        living = [name for name, who in state.combatants.items() if not who.is_dead]
        names = self.who or [name for name in living if name not in state.order.counts]
        stated = Modifier("as stated", self.bonus)
        if not names and not living:
            total = roll(context, Test("initiative", [stated])).total
            context.hint('Nobody is in play. "Add 3 raptors" or "Jesse is a level 3 soldier" gives an order to keep.')
            return Outcome(state, f"Initiative {total}.", total=total)
        if not names:
            context.tell("Everyone had a place already, so this begins a new fight.")
            state, names = FIGHT.with_order(state, Order()), living
        counts = {}
        for name in names:
            state, who = enter(state, name)
            state, held = held_for(state, context, who, "initiative")
            test = Test("initiative", [*figures.initiative(who), stated, held], who.name)
            counts[who.name] = roll(context, test).total
        shown = FIGHT.shown(with_counts(state, context, counts))
        return replace(shown, total=counts[who.name]) if len(counts) == 1 else shown


class SetInitiative(ForEach):
    value: int
    loosely: bool = False  # `Jesse is at 14`, which outside a fight is about hit points

    def may_be_banter(self) -> bool:
        return self.loosely

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.loosely and not state.order:
            raise FIGHT.no_order(state)
        return replace(super().resolve(state, context), loosely=False)

    def words(self) -> str:
        return f"set {say(self.who)}'s initiative to {self.value}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = enter(state, self.who)
        return FIGHT.shown(with_counts(state, context, {who.name: self.value}))


class CountOf(Node):
    who: str
    value: int


class ListInitiative(Deed):
    """Several counts at once. A group shares its count."""

    count_of: tuple[CountOf, ...]

    def resolve(self, state: Encounter, context: Context) -> Self:
        counts = [CountOf(name, each.value) for each in self.count_of for name in bind_all(state, context, [each.who])]
        if len({each.who for each in counts}) < len(counts):
            raise Refusal("That gives someone two counts. Give each one.")
        return replace(self, count_of=tuple(counts))

    def words(self) -> str:
        return "initiative: " + ", ".join(f"{say(each.who)} at {each.value}" for each in self.count_of)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, entered = naming.enter_all(state, [each.who for each in self.count_of])
        counts = {who.name: each.value for who, each in zip(entered, self.count_of, strict=True)}
        return FIGHT.shown(with_counts(state, context, counts))


def _each(state: Encounter, names: Iterable[str], change: Callable[[Combatant], Combatant]) -> Encounter:
    return state.put(*(change(state.combatants[name]) for name in names))


def whole_round(state: Encounter, context: Context, names: Iterable[str]) -> Encounter:
    return _each(state, names, lambda who: expired(context, ticked(context, who)))


def _released(state: Encounter, context: Context) -> Encounter:
    """The dead hold nobody."""
    for who in state.combatants.values():
        if ended := [e.name for e in who.effects if e.source and state.combatants[e.source].is_dead]:
            context.tell(f"{who.name} is no longer {listed(ended)}.")
            state = state.put(who.without(*ended))
    return state


class Fight(Turns[Encounter]):
    """The kit's turn commands, played by the d20 rules."""

    def order(self, state: Encounter) -> Order:
        return state.order

    def with_order(self, state: Encounter, order: Order) -> Encounter:
        if not order:
            over = [name for name, rule in known_conditions().items() if rule.until_turn or rule.until_fight_ends]
            state = _each(state, state.combatants, lambda who: who.without(*over))
        return replace(state, order=Initiative(order.counts, order.turn, order.round, order.begun))

    def no_order(self, state: Encounter) -> Refusal:
        return Refusal("No fight is on.", suggestions=["roll initiative"])

    def is_out(self, state: Encounter, name: str) -> bool:
        return state.combatants[name].is_dead

    def is_lasting(self, state: Encounter) -> bool:
        living = [who for who in state.combatants.values() if not who.is_dead]
        effects = [effect for who in living for effect in who.effects]
        is_held_by_the_dead = any(effect.source and self.is_out(state, effect.source) for effect in effects)
        return is_held_by_the_dead or any(map(is_restless, living)) or any(e.rounds is not None for e in effects)

    def next_round(self, state: Encounter, context: Context) -> Encounter:
        return whole_round(_released(state, context), context, state.combatants)

    def next_turn(self, state: Encounter, context: Context) -> Encounter:
        """The dead are passed over. Whoever has no place in the order gets their round as each one begins."""
        state = _released(state, context)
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
            if not who.is_dead:
                if "electron field" in who.worn:
                    sparks = 'electron field sparks at all within 10 ft.: say "electron field on" them.'
                    context.tell(f"{who.name}'s {sparks}")
                break
        return state

    def passed(self, before: Encounter, after: Encounter, context: Context, opening: str) -> Outcome[Encounter]:
        clauses, following = [opening], list[str]()
        for old, new in zip(before.combatants.values(), after.combatants.values(), strict=True):
            damage, now = lost(old, new), new_conditions(old, new)
            changes = [f"takes {damage} damage"] * (damage > 0) + [f"is {listed(now)}"] * bool(now)
            if changes:
                clauses.append(f"{new.name} {' and '.join(changes)}")
                context.work(f"{new.name} has {new.health}.")
            following += consequences(old, new)
        return Outcome(after, "; ".join(clauses) + ".", data=after.order.facts(), consequences=tuple(following))

    def shown(self, state: Encounter) -> Outcome[Encounter]:
        if not state.order:
            return Outcome(state, 'No fight is on. "Roll initiative" begins one.', data=state.order.facts())
        places = [(state.combatants[name], n) for name, n in state.order.counts.items()]
        line = ", ".join(f"{who.name} {n}" + f" ({who.barred()})" * bool(who.barred()) for who, n in places)
        return replace(super().shown(state), sheets=[Sheet("", (), [("Order", line)])])

    def announced(self, state: Encounter) -> str:
        cause = state.combatants[state.order.turn].barred()
        return super().announced(state) + (f" ({cause})" if cause else "")


FIGHT = Fight()


class Delay(AboutOne):
    """A delayed or readied action. It is lost when their own turn comes round again."""

    verb = "delays"

    def resolve(self, state: Encounter, context: Context) -> Self:
        if not state.order:
            raise FIGHT.no_order(state)
        if not NAMES.could_mean(state, self.who, state.order.turn):
            raise Refusal(f"It is {state.order.turn}'s turn.", suggestions=["next turn"])
        return replace(self, who=state.order.turn)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        (who := state.combatants[self.who]).check_able()
        context.hint(f'{who.name} waits. "{say(who.name)} acts now" takes the turn.', "acting now")
        waiting = state.put(who.gaining(Effect("delaying")))
        after = FIGHT.next_turn(waiting, context)
        return FIGHT.passed(waiting, after, context, FIGHT.announced(after))


class ActNow(AboutOne):
    """They go just ahead of whoever's turn it is, and keep that place."""

    verb = "acts now"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        who = state.combatants[self.who]
        if not who.effect("delaying"):
            raise Refusal(f"{who.name} is not delaying.", suggestions=["whose turn is it"])
        who.check_able()
        order = state.order
        state = state.put(who.without("delaying"))
        if order.is_ahead(who.name):  # this takes the place of a turn on which their effects would have ticked
            state = whole_round(state, context, [who.name])
        verdict = f"{who.name} acts now, and from here on goes just before {order.turn}."
        return Outcome(replace(state, order=order.cutting_in(who.name)), verdict)
