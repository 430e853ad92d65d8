"""The GM's changes to a sheet: any figure, a condition, or what is worn and held."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import ME, Command, Context, Outcome, Refusal, count, listed
from sayroll.rules.broncosaurus.book.weapons import ARMOR, WEAPONS
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.conditions import GROUPS, condition
from sayroll.rules.broncosaurus.sheets.naming import AboutOne, bind, bind_all, doing, enter, find, say
from sayroll.rules.broncosaurus.sheets.showing import facts_of
from sayroll.rules.broncosaurus.sheets.stats import LARGEST, label, standing_value, with_stat
from sayroll.rules.broncosaurus.sheets.training import wears_well
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter


class SetStats(AboutOne):
    stat: tuple[str, ...]
    value: tuple[int, ...]
    raising: bool = False  # by the value
    lowering: bool = False

    def __post_init__(self) -> None:
        if len(set(self.stat)) < len(self.stat):
            raise Refusal("That gives one figure twice. Say it once.")

    def resolve(self, state: Encounter, context: Context) -> Self:
        who, values = bind(state, context, self.who), self.value
        if self.raising or self.lowering:
            now = standing_value(find(state, who), self.stat[0])
            values = (now + (values[0] if self.raising else -values[0]),)
        return replace(self, who=who, value=values, raising=False, lowering=False)

    def words(self) -> str:
        changes = " and ".join(f"{stat} to {value}" for stat, value in zip(self.stat, self.value, strict=True))
        return f"set {say(self.who)}'s {changes}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, before = enter(state, self.who)
        who = before
        for stat, value in zip(self.stat, self.value, strict=True):
            who = with_stat(who, stat, value)
        if who.conditions != before.conditions or who.max_hp != before.max_hp:
            context.tell(f"{who.name} has {who.health}.")
        changes = [f"{label(stat)} to {value}" for stat, value in zip(self.stat, self.value, strict=True)]
        return Outcome(state.put(who), f"Set {who.name}'s {listed(changes)}.", data=facts_of(who))


class SetCondition(Command[Encounter]):
    who: tuple[str, ...]
    condition: str = ""
    ended: bool = False
    rounds: int | None = None
    loses: str = ""  # a condition and its end in one verb: `stands up`

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return self.condition in GROUPS  # `falls down` is prone, though "down" names a group of conditions

    def __post_init__(self) -> None:
        if self.rounds is not None and (self.ended or not 1 <= self.rounds <= LARGEST):
            raise Refusal(f"A condition can begin and last from 1 to {LARGEST:,} rounds.")

    def may_be_banter(self) -> bool:
        return not self.ended and (self.condition == "dead" or (ME in self.who and self.condition != "prone"))

    def resolve(self, state: Encounter, context: Context) -> Self:
        settled = replace(self, condition=self.loses, ended=True, loses="") if self.loses else self
        return replace(settled, who=bind_all(state, context, self.who))

    def words(self) -> str:
        lasting = f" for {count(self.rounds, 'round').replace(',', '')}" if self.rounds else ""
        return f"{doing(self.who, 'is', 'are')} {'no longer ' * self.ended}{self.condition}{lasting}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        told = []
        for name in self.who:
            state, who = enter(state, name)
            who = self._end(who) if self.ended else self._begin(who)
            state = state.put(who)
            told.append(f"{who.name} has {who.health}")
        return Outcome(state, "; ".join(told) + ".", data={"conditions": who.conditions})

    def _begin(self, who: Combatant) -> Combatant:
        rule = condition(self.condition)
        if rule.inner or self.condition in GROUPS:
            raise Refusal(f'Only the rules make someone "{self.condition}". Deal the damage or use the weapon.')
        if rule.species and not who.special(rule.species):
            raise Refusal(f"{who.name} cannot do that: it takes the {rule.species} ability.")
        if self.condition in ("stable", "collapsed") and who.hp >= 0:
            raise Refusal(f"{who.name} is not dying.")
        return who.gaining(Effect(self.condition, self.rounds))

    def _end(self, who: Combatant) -> Combatant:
        ending = GROUPS.get(self.condition, (self.condition,))
        causes = [e.name for e in who.effects if e.name in ending or condition(e.name).implies in ending]
        if causes:
            return who.without(*causes)
        if self.condition in who.conditions:
            raise Refusal(
                f"That follows from {who.name}'s hit points and subdual damage. Heal them, or set those.",
                suggestions=[f"show {say(who.name)}"],
            )
        raise Refusal(f"{who.name} is not {self.condition}.")


class Equip(AboutOne):
    """Wearing or wielding a thing puts it on the sheet, whether or not it was bought."""

    kit: tuple[str, ...]
    off: bool = False

    def resolve(self, state: Encounter, context: Context) -> Self:
        who = bind(state, context, self.who)
        sheet = find(state, who)
        if self.off and (missing := [kit for kit in self.kit if kit not in (*sheet.worn, sheet.wielding)]):
            raise Refusal(f"{sheet.name} is not using the {missing[0]}.")
        return replace(self, who=who)

    def words(self) -> str:
        return f"{say(self.who)} {'puts away' if self.off else 'equips'} {' and '.join(self.kit)}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = enter(state, self.who)
        for kit in self.kit:
            who = self._take_off(who, kit) if self.off else self._put_on(who, kit, context)
        facts = facts_of(who)
        verb = "puts away" if self.off else "is using"
        verdict = f"{who.name} {verb} the {listed(self.kit)}, and has AC {facts['ac']}."
        return Outcome(state.put(who), verdict, data=facts)

    def _take_off(self, who: Combatant, kit: str) -> Combatant:
        who = who.without(*{"powered armor": ["unpowered"], "vacuum suit": ["leaking"]}.get(kit, []))
        worn = tuple(name for name in who.worn if name != kit)
        return replace(who, worn=worn, wielding="" if who.wielding == kit else who.wielding)

    def _put_on(self, who: Combatant, kit: str, context: Context) -> Combatant:
        who = replace(who, inventory=who.inventory.set(kit, max(1, who.inventory.get(kit, 0))))
        row = WEAPONS.get(kit) or ARMOR.get(kit)
        if row and (warning := figures.beyond_tech_level(who, row)):
            context.tell(warning)
        if kit in WEAPONS:
            return replace(who, wielding=kit)
        displaced = [kit]
        if kit in ARMOR:
            layer = figures.layer(ARMOR[kit])
            displaced = [armor.id for armor in figures.armor_worn(who) if figures.layer(armor) == layer]
            if not wears_well(who, ARMOR[kit].category) and ARMOR[kit].check_penalty:
                context.tell(f"{who.name} is not trained in it, so its check penalty applies to attacks.")
        return replace(who, worn=(*(name for name in who.worn if name not in displaced), kit))
