"""The combatants, for the kit. sheets/naming.py has the part that says who is meant."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sayroll.interpreter.game import DEAD, DOWN, HURT, Context, Refusal, fold
from sayroll.rules.broncosaurus.characters.purse import WARES
from sayroll.rules.broncosaurus.combat.turns import FIGHT
from sayroll.rules.broncosaurus.sheets.conditions import known_conditions
from sayroll.rules.broncosaurus.sheets.naming import say
from sayroll.rules.broncosaurus.sheets.showing import Glances, facts_of
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter


class Combatants(Glances):
    turns = FIGHT

    def conditions(self) -> list[str]:
        return [word for name, rule in known_conditions().items() for word in (name, *rule.aliases)]

    def renamed(self, state: Encounter, names: Mapping[str, str]) -> Encounter:
        sides = {new: self.side(state, old) for old, new in names.items()}
        state = replace(super().renamed(state, names), order=state.order.renamed(names))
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
        if names := super().leaving(state, context, groups.get(who[0], who)):
            return names
        raise Refusal("Nobody like that is in play.", suggestions=["show everyone"])

    def without(self, state: Encounter, names: Sequence[str]) -> Encounter:
        for name in names:
            state = replace(state, order=state.order.without(name))
        return _relinked(super().without(state, names), dict.fromkeys(names, ""))

    def carried(self, state: Encounter, name: str) -> Mapping[str, int]:
        who = state.combatants[name]
        in_hand = {who.wielding: 1} if who.wielding else {}
        return {**in_hand, **who.inventory, **super().carried(state, name)}

    def check_item(self, name: str, item: str) -> None:
        if any({fold(item), fold(item).removesuffix("s")} & table.phrases().keys() for table in WARES):
            raise Refusal(f"The book has rules for the {item}.", suggestions=[f"{say(name)} gets {item}"])

    def with_effect(self, state: Encounter, name: str, effect: str, rounds: int | None) -> Encounter:
        return state.put(state.combatants[name].gaining(Effect(effect, rounds)))

    def without_effect(self, state: Encounter, name: str, effect: str) -> Encounter:
        return state.put(state.combatants[name].without(effect))

    def ailments(self, state: Encounter, name: str) -> list[str]:
        who = state.combatants[name]
        if who.is_dead:
            return [DEAD]
        is_down = (who.hp <= 0 and "fighting on" not in who.conditions) or "unconscious" in who.conditions
        return [HURT] * (who.hp < who.max_hp or who.subdual > 0) + [DOWN] * is_down + who.conditions

    def health(self, state: Encounter, name: str) -> str:
        return state.combatants[name].health

    def own_facts(self, state: Encounter, name: str) -> Mapping[str, Any]:
        return facts_of(state.combatants[name])


def _relinked(state: Encounter, names: Mapping[str, str]) -> Encounter:
    """With every saddle and hold on an old name passed to the new one, or ended if that is empty."""

    def mended(who: Combatant) -> Combatant:
        kept = [effect for effect in who.effects if names.get(effect.source) != ""]
        effects = tuple(replace(effect, source=names.get(effect.source, effect.source)) for effect in kept)
        return replace(who, effects=effects, mount=names.get(who.mount, who.mount))

    return state.put(*map(mended, state.combatants.values()))


ROSTER = Combatants("combatants")
