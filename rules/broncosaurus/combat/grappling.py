"""Grabbing, swallowing, breaking free, and staying in the saddle."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Outcome, Refusal
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.combat.aftermath import HOLDS
from sayroll.rules.broncosaurus.combat.hit_points import and_is_now, consequences, hurt, left_to, lost
from sayroll.rules.broncosaurus.combat.maneuvers import melee_arm, touches
from sayroll.rules.broncosaurus.combat.saves import held_for
from sayroll.rules.broncosaurus.combat.special_attacks import CUT_OUT_DAMAGE
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.naming import NAMES, AboutOne, Deed, Pair, bind, find, say
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.basics import Modifier, size_steps, sum_of
from sayroll.rules.d20.maneuvers import MOST_FALLING_DICE
from sayroll.rules.d20.rolls import Test, outcome_of, roll, roll_dice, wins

STOMACH_ACID = 8
LASSO_ESCAPE_DC, LASSO_BREAK_DC = 17, 25


def _grapple_check(context: Context, who: Combatant, *more: Modifier) -> Test:
    return Test("grapple check", [*figures.grapple(who, context.ruling("soldier melee")), *more], who.name)


def _outgrapples(context: Context, who: Combatant, other: Combatant, *more: Modifier) -> bool:
    return wins(context, _grapple_check(context, who, *more), _grapple_check(context, other))


def _holds(who: Combatant, target: Combatant) -> bool:
    return any(effect.name in HOLDS and effect.source == who.name for effect in target.effects)


def _squeezed(context: Context, who: Combatant, target: Combatant, *, lethal: bool) -> Combatant:
    """By as much as an unarmed strike deals, or a creature's first attack."""
    arm = melee_arm(context, who, bare=True)
    points = roll_dice(context, arm.damage or "1d3", "damage", who.name, add=sum_of(arm.to_damage))
    return hurt(context, target, max(1, points), subdual=arm.subdual and not lethal)


class Grab(Pair):
    """The opposed check that follows a hit. A deinosuchus also pins, and then bites every round (p. 70).

    One that `starts` a grapple makes the touch attack first, and deals unarmed damage with the hold.
    """

    starts: bool = False
    pins: bool = False  # with no hold yet, it is for one

    is_hostile = True
    on_land: bool = False  # where a deinosuchus has only an ordinary hold

    wording = "{who} [{starts?}starts a grapple with|{pins?}pins|grabs] {target}[{on_land?} on land]"

    def words(self) -> str:
        return Deed.words(self)

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        if self.pins and (_holds(who, target) or _holds(target, who)):
            return self._pin(state, context, who, target)
        grab = who.special("improved grab")
        if size_steps(target.size, who.size) > 1 or (grab and grab.up_to and size_steps(target.size, grab.up_to) > 0):
            raise Refusal(f"{target.name} is too big for {who.name} to hold.")
        if who.species == "pteranodon" and any(_holds(who, e) for e in state.combatants.values() if e is not target):
            context.tell("Not by the book: a pteranodon carries one victim at a time.")
        if self.starts:
            state, held = held_for(state, context, who, "attack")
            if not touches(state, context, who, target, held):
                return Outcome(state, f"{who.name} fails to lay a hand on {target.name}.", "failure")
        if not _outgrapples(context, who, target):
            return Outcome(state, f"{who.name} fails to get a hold on {target.name}.", "failure")
        hold = Effect("grappled", source=who.name)
        if who.species == "deinosuchus" and not self.on_land:
            hold = replace(hold, name="pinned", damage=str(CREATURES[who.species].attacks[0].damage))
            context.tell(f"Under water, {target.name} takes {hold.damage} each round and may drown.")
        elif self.pins:
            context.tell("A pin takes a second check, now that there is a hold.")
        if not self.starts:
            return Outcome(state.put(target.gaining(hold)), f"{who.name} has {target.name} {hold.name}.", "success")
        after = _squeezed(context, who, target, lethal=False)
        verdict = (
            f"{who.name} has {target.name} {hold.name}, for {lost(target, after)} damage{and_is_now(target, after)}."
        )
        return Outcome(
            state.put(after.gaining(hold)),
            verdict,
            "success",
            lost(target, after),
            consequences=consequences(target, after),
        )

    @staticmethod
    def _pin(state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        who.check_able(attacking=True)
        if not _outgrapples(context, who, target):
            return Outcome(state, f"{who.name} fails to pin {target.name}.", "failure")
        target = target.gaining(Effect("grappled", source=who.name)).gaining(Effect("pinned", 1, source=who.name))
        return Outcome(
            state.put(who.without("grappled"), target), f"{who.name} has {target.name} pinned for a round.", "success"
        )


class Squeeze(Pair):
    """Hurting the other one in a grapple."""

    lethal: bool = False

    verb = "squeezes"

    def words(self) -> str:
        return super().words() + " for lethal damage" * self.lethal

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        who.check_able(attacking=True)
        if not (_holds(who, target) or _holds(target, who)):
            raise Refusal(
                f"{who.name} and {target.name} are not grappling.",
                suggestions=[f"{say(who.name)} grabs {say(target.name)}"],
            )
        is_awkward = self.lethal and melee_arm(context, who, bare=True).subdual
        if not _outgrapples(context, who, target, *[Modifier("dealing normal damage", -4)] * is_awkward):
            return Outcome(state, f"{who.name} fails to hurt {target.name}.", "failure", 0)
        after = _squeezed(context, who, target, lethal=self.lethal)
        left = left_to(after, subdual=after.subdual > target.subdual)
        verdict = (
            f"{who.name} hurts {target.name} for {lost(target, after)} damage ({left}){and_is_now(target, after)}."
        )
        return Outcome(
            state.put(after), verdict, "success", lost(target, after), consequences=consequences(target, after)
        )


class Tether(Pair):
    """Holding someone to the length of a lasso (p. 52)."""

    verb = "tethers"

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        rope = target.effect("entangled")
        if not rope or rope.source not in ("", who.name):
            lassoing = f"{say(who.name)} lassoes {say(target.name)}"
            raise Refusal(f"{who.name} has no rope on {target.name}.", suggestions=[lassoing])
        mine, theirs = (Test("Strength check", figures.ability_check(each, "str"), each.name) for each in (who, target))
        held = wins(context, mine, theirs)
        rope = replace(rope, part="tethered" * held)
        verdict = f"{who.name} {'holds' if held else 'cannot hold'} {target.name} to the length of the rope."
        return Outcome(state.put(target.gaining(rope)), verdict, outcome_of(held))


class Swallow(Pair):
    verb = "swallows"

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        swallow = who.special("swallow whole")
        if not swallow or not swallow.damage or size_steps(target.size, swallow.up_to or "medium") > 0:
            raise Refusal("Only a T-rex swallows its prey whole, and only Medium or smaller prey.")
        hold = target.effect("grappled")
        if not hold or hold.source != who.name:
            context.work(f"{who.name} must get a hold first.")
            if not _outgrapples(context, who, target):
                return Outcome(state, f"{who.name} fails to get a hold on {target.name}.", "failure")
            target = target.gaining(Effect("grappled", source=who.name))
        if not _outgrapples(context, who, target):
            return Outcome(state.put(target), f"{who.name} holds {target.name}, but fails to swallow.", "failure")
        dice = swallow.damage
        gullet = Effect("swallowed", damage=f"{dice.number}d{dice.sides}+{dice.bonus + STOMACH_ACID}", source=who.name)
        context.tell(
            f"That is {dice} crushing and {STOMACH_ACID} acid damage a round. "
            f"{CUT_OUT_DAMAGE} damage from a Small or Tiny slashing weapon cuts a way out.",
            source=CREATURES[who.species].source,
        )
        swallowed = target.without("grappled").gaining(gullet)
        return Outcome(state.put(swallowed), f"{who.name} swallows {target.name} whole.", "success")


class Release(Pair):
    """Letting go. From a height, as a pteranodon does, the fall deals 1d6 for each 10 ft."""

    distance: int = 0

    verb = "releases"

    def words(self) -> str:
        return super().words() + (f" from {self.distance} feet" if self.distance else "")

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        holds = [
            effect.name
            for effect in target.effects
            if effect.source == who.name or (effect.name, effect.source) == ("entangled", "")
        ]
        anchor = who.effect("anchored")
        if not holds and not (anchor and anchor.source == target.name):
            raise Refusal(f"{who.name} has no hold on {target.name}.")
        freed, dice = target.without(*holds), min(MOST_FALLING_DICE, self.distance // 10)
        if not dice:
            return Outcome(state.put(who.without("anchored"), freed), f"{who.name} lets go of {target.name}.")
        fallen = hurt(context, freed, roll_dice(context, f"{dice}d6", "falling damage"))
        damage = lost(freed, fallen)
        verdict = f"{target.name} falls {self.distance} ft. for {damage} damage{and_is_now(freed, fallen)}."
        return Outcome(state.put(fallen), verdict, total=damage, consequences=consequences(freed, fallen))


class Escape(AboutOne):
    """From a hold, by a grapple check. From a lasso, by Escape Artist or by breaking it (p. 52)."""

    by_force: bool = False
    holder: str = ""  # there is one hold to break, so it need not be named

    def resolve(self, state: Encounter, context: Context) -> Self:
        who = find(state, name := bind(state, context, self.who))
        holders = [effect.source for effect in who.effects if effect.source]
        if self.holder and holders and not any(NAMES.could_mean(state, self.holder, each) for each in holders):
            raise Refusal(f"It is {holders[0]} who holds {who.name}.")
        return replace(self, who=name, holder="")

    def words(self) -> str:
        return f"{say(self.who)} tries to {'break the rope' if self.by_force else 'escape'}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        who = find(state, self.who)
        who.check_able()
        hold = next((effect for name in reversed(HOLDS) if (effect := who.effect(name)) and effect.source), None)
        total = None
        if hold and not self.by_force:
            wriggle = Test("Escape Artist check", figures.skill(who, "escape artist"), who.name)
            mine = (
                max(_grapple_check(context, who), wriggle, key=lambda test: test.bonus)
                if who.ranks.get("escape artist")
                else _grapple_check(context, who)
            )
            free, ended = wins(context, mine, _grapple_check(context, state.combatants[hold.source])), hold.name
        elif who.effect("entangled"):
            if self.by_force:
                test, dc = Test("Strength check", figures.ability_check(who, "str"), who.name), LASSO_BREAK_DC
            else:
                test, dc = Test("Escape Artist check", figures.skill(who, "escape artist"), who.name), LASSO_ESCAPE_DC
            total, passed = roll(context, test, dc)
            free, ended = bool(passed), "entangled"
        else:
            raise Refusal(f"{who.name} is in no hold or rope that a check can break.")
        result = "breaks the pin, but is still held" if ended == "pinned" and who.effect("grappled") else "gets free"
        verdict = f"{who.name} {result if free else f'is still {ended}'}."
        return Outcome(state.put(who.without(ended)) if free else state, verdict, outcome_of(free), total)
