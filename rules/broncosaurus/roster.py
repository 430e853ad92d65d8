"""The combatants, for the kit. sheets/naming.py has the part that says who is meant."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from sayroll.interpreter.game import DEAD, DOWN, HURT, Context, Figure, Outcome, Refusal
from sayroll.rules.broncosaurus.book.characters import SKILLS
from sayroll.rules.broncosaurus.characters.purse import (
    as_masterwork,
    dollars,
    goods_phrases,
    is_byproduct,
    paying,
    stocked,
)
from sayroll.rules.broncosaurus.combat.aftermath import aftermath
from sayroll.rules.broncosaurus.combat.turns import FIGHT
from sayroll.rules.broncosaurus.sheets.barding import sizes_of, with_pieces
from sayroll.rules.broncosaurus.sheets.conditions import condition_phrases
from sayroll.rules.broncosaurus.sheets.extras import fresh
from sayroll.rules.broncosaurus.sheets.naming import say, standing_names
from sayroll.rules.broncosaurus.sheets.showing import Glances, ShowStat, facts_of, sheet_of, title_of
from sayroll.rules.broncosaurus.sheets.stats import UNSIGNED, label, modifiers_of, stat_phrases, value_of
from sayroll.rules.broncosaurus.state import ALIGNMENT, Combatant, Effect, Encounter
from sayroll.rules.d20.basics import SAVES

CASH = "dollars"
_MAIN_FIGURES = ("hp", "ac", "fort", "ref", "will", "attack bonus", "initiative bonus", "speed")
_OTHER_NAMES = {"bonus to hit": "attack bonus", "to hit": "attack bonus", "init": "initiative bonus"}
_IN_WORDS: dict[str, Callable[[Combatant], str]] = {
    "class": title_of,
    "origin": lambda who: who.origin.title(),
    "alignment": lambda who: who.notes.get(ALIGNMENT, ""),
    "size": lambda who: who.size,
    "skills": lambda who: ", ".join(f"{skill} {bonus:+}" for skill, bonus in facts_of(who)["skills"].items()),
    "feats": lambda who: ", ".join(who.talents),
}


@cache
def _goods_and_cash() -> dict[str, str]:
    return goods_phrases() | {CASH: CASH}


@cache
def _figure_phrases() -> dict[str, str]:
    return {figure: figure for figure in (*_MAIN_FIGURES, *_IN_WORDS)} | stat_phrases() | _OTHER_NAMES


@cache
def _plurals(species: str) -> list[str]:
    return sorted((phrase for phrase, meant in standing_names().items() if meant == f"all {species}"), key=len)


class Combatants(Glances):
    turns = FIGHT
    can_hide = True

    @property
    def roll_kinds(self) -> Mapping[str, str]:  # type: ignore[override]
        checks = {f"{phrase} check": f"{skill} check" for phrase, skill in SKILLS.phrases().items()}
        return {**Glances.roll_kinds, **checks}

    def aftermath(self, before: Encounter, outcome: Outcome[Encounter], context: Context) -> Outcome[Encounter]:
        return aftermath(before, outcome, context)

    def conditions(self) -> dict[str, str]:
        return condition_phrases()

    def renamed(self, state: Encounter, names: Mapping[str, str]) -> Encounter:
        sides = {new: self.side(state, old) for old, new in names.items()}
        state = super().renamed(state, names)
        state = state.put(*(replace(state.combatants[name], number=0) for name in sides))
        for name, side in sides.items():
            if side != self.side(state, name):  # a numbered foe is still one under a name of its own
                state = self.with_side(state, name, side)
        return _relinked(state, names)

    def leaving(self, state: Encounter, context: Context, who: Sequence[str]) -> tuple[str, ...]:
        everyone = state.combatants.values()
        groups = {
            "the dead": [each.name for each in everyone if each.is_dead],
            "all creatures": [each.name for each in everyone if each.species],
        }
        return super().leaving(state, context, groups.get(who[0], who))

    def without(self, state: Encounter, names: Sequence[str]) -> Encounter:
        return _relinked(super().without(state, names), dict.fromkeys(names, ""))

    def goods(self) -> Mapping[str, str]:
        return _goods_and_cash()

    def carried(self, state: Encounter, name: str) -> Mapping[str, float]:
        if not (who := state.combatants.get(name)):
            return super().carried(state, name)
        in_hand, cash = {who.wielding: 1} if who.wielding else {}, {CASH: who.cash} if who.cash else {}
        return {**in_hand, **who.inventory, **cash, **super().carried(state, name)}

    def with_more(self, state: Encounter, name: str, item: str, number: float) -> Encounter:
        who = state.combatants.get(name)
        if not who or not (item in self.goods().values() or item in who.inventory or is_byproduct(item)):
            return super().with_more(state, name, item, number)
        if item == CASH:
            return state.put(paying(who, -number))
        if item in who.custom and self.carried(state, name).get(item, 0) + number < 1:
            problem = f"{name}'s {item} is a masterwork or customized, which that would lose."
            raise Refusal(problem, suggestions=[f"{say(name)} loses {item}"])
        is_unlisted = item == who.wielding and item not in who.inventory
        return state.put(stocked(who, item, int(number) + is_unlisted))

    def handed_over(self, state: Encounter, giver: str, taker: str, item: str, number: float) -> Encounter:
        """A masterwork and a size stay on another sheet. A machinist's customizations work for nobody else (p. 23)."""
        who = state.combatants.get(giver)
        if not (who and (item in who.custom or sizes_of(who, item))):
            return super().handed_over(state, giver, taker, item, number)
        state = state.put(replace(who, custom=who.custom.without(item)))
        state = super().handed_over(state, giver, taker, item, number)
        if not (other := state.combatants.get(taker)):
            return state
        moved = sizes_of(who, item)[len(sizes_of(state.combatants[giver], item)) :]
        other = with_pieces(other, item, [*sizes_of(other, item), *moved])
        return state.put(as_masterwork(other, item) if who.customized(item, "masterwork") else other)

    def takes_a_share(self, state: Encounter, name: str) -> bool:
        return state.combatants[name].is_person

    def is_at_mercy(self, state: Encounter, name: str) -> bool:
        who = state.combatants[name]
        return who.is_helpless or "surrendered" in who.conditions

    def with_copies(self, state: Encounter, sheets: Mapping[str, Combatant]) -> Encounter:
        """Riders stay on the mounts that were saved with them."""
        names = {who.name: name for name, who in sheets.items()}
        return state.put(*(replace(fresh(who, name), mount=names.get(who.mount, "")) for name, who in sheets.items()))

    def with_effect(self, state: Encounter, name: str, effect: str, rounds: int | None) -> Encounter:
        return state.put(state.combatants[name].gaining(Effect(effect, rounds)))

    def without_effect(self, state: Encounter, name: str, effect: str) -> Encounter:
        return state.put(state.combatants[name].without(effect))

    def kinds(self, state: Encounter) -> Mapping[str, Sequence[str]]:
        creatures = [who for who in state.combatants.values() if who.species]
        found: dict[str, list[str]] = {}
        for who in creatures:
            for plural in _plurals(who.species):
                found.setdefault(plural, []).append(who.name)
        found |= {plural: [who.name for who in creatures] for plural in ("dinosaurs", "dinos") if creatures}
        return found | {plural: names for plural, names in super().kinds(state).items() if plural not in found}

    def mounts(self, state: Encounter) -> Mapping[str, str]:
        return {who.name: who.mount for who in state.combatants.values() if who.mount}

    def figures(self) -> Mapping[str, str]:
        return _figure_phrases()

    def own_question(self, name: str, figure: str) -> ShowStat | None:
        return ShowStat(name, figure) if figure in stat_phrases().values() else None

    def figure(self, state: Encounter, name: str, figure: str) -> Figure:
        who = state.combatants[name]
        if who.hidden and figure in self.figures():
            return Figure(label(figure), None, who.shape if figure == "hp" else "hidden")
        if figure in _IN_WORDS:
            return Figure(figure, None, _IN_WORDS[figure](who) or "none")
        if figure not in self.figures():
            return super().figure(state, name, figure)
        value = value_of(who, figure)
        is_signed = modifiers_of(who, figure) is not None and figure not in UNSIGNED
        texts = {"hp": f"{who.hp} of {who.max_hp}", "cash": dollars(who.cash)}
        text = "none" if value is None else texts.get(figure) or f"{value:{'+' * is_signed}}"
        return Figure(f"{label(figure)} save" if figure in SAVES else label(figure), value, text)

    def ailments(self, state: Encounter, name: str) -> list[str]:
        who = state.combatants[name]
        if who.is_dead:
            return [DEAD]
        is_down = (who.hp + who.temp_hp <= 0 and "fighting on" not in who.conditions) or who.is_beaten
        return [HURT] * (who.hp < who.max_hp or who.subdual > 0) + [DOWN] * is_down + who.conditions

    def health(self, state: Encounter, name: str) -> str:
        return state.combatants[name].health

    def show(self, state: Encounter, name: str) -> Outcome[Encounter]:
        who = replace(state.combatants[name], hidden=False)
        return Outcome(state, f"{name} has {who.health}.", sheets=[sheet_of(who)])

    def own_facts(self, state: Encounter, name: str) -> Mapping[str, Any]:
        return facts_of(state.combatants[name])


def _relinked(state: Encounter, names: Mapping[str, str]) -> Encounter:
    """With every saddle and hold on an old name passed to the new one, or ended if that is empty."""

    def mended(who: Combatant) -> Combatant:
        kept = [effect for effect in who.effects if "" not in (names.get(effect.source), names.get(effect.against))]
        effects = tuple(
            replace(e, source=names.get(e.source, e.source), against=names.get(e.against, e.against)) for e in kept
        )
        return replace(who, effects=effects, mount=names.get(who.mount, who.mount))

    return state.put(*map(mended, state.combatants.values()))


ROSTER = Combatants("combatants")
