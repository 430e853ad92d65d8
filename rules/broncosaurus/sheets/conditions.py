"""Conditions: what hit points and lasting effects do to a combatant."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from sayroll.interpreter.game import Frozen, Refusal, count, load_toml
from sayroll.rules.broncosaurus.book.checking import Dice, Record, build
from sayroll.rules.broncosaurus.state import Combatant, Effect
from sayroll.rules.d20.basics import ROUNDS_AN_HOUR
from sayroll.rules.d20.health import health

# What `X stands up` and the like end.
GROUPS = {
    "down": ("prone", "crouched", "on all fours"),
    "in the cloud": ("in gas", "in plasma", "in smoke"),
}


class Condition(Record):
    aliases: tuple[str, ...] = ()
    inner: bool = False
    species: str = ""  # the special ability that it takes
    implies: str = ""
    stacks: bool = False

    modifiers: Frozen[int] = Frozen()
    bars: Literal["everything", "attacks"] | None = None
    helpless: bool = False
    no_dex: bool = False
    half_speed: bool = False
    misses: int = 0  # percent of its bearer's attacks
    concealment: int = 0  # percent of attacks on its bearer

    ticks: Literal["damage", "until saved", "exposure"] | None = None
    damage: Dice | None = None
    subdual: bool = False
    cold: bool = False
    save: Literal["fort", "ref", "will", "str"] | None = None
    dc: int = 0
    gas: bool = False
    airless: bool = False
    failure: str = ""
    waits_for: str = ""  # it does not tick until this one has ended

    cloud: bool = False  # it ends on walking out
    lasts: int | None = None  # rounds, where that never varies
    then: str = ""
    until_turn: bool = False
    until_fight_ends: bool = False


@cache
def known_conditions() -> Mapping[str, Condition]:
    rows = load_toml(Path(__file__).with_suffix(".toml"))
    return {name: build(Condition, row, f"conditions.toml: {name}") for name, row in rows.items()}


_PLAIN = Condition()


def condition(name: str) -> Condition:
    """An effect that is not in the table does only what its own modifiers say."""
    return known_conditions().get(name, _PLAIN)


def conditions(who: Combatant) -> list[str]:
    """Everything that now holds of them, gravest first."""
    names = list(health(who.hp, who.subdual, stable=bool(who.effect("stable"))))
    if "dead" in names or who.effect("dead"):
        return ["dead"]
    if who.hp < 0 and "death wish" in who.feats and not who.subdual and not who.effect("collapsed"):
        names = ["dying", "fighting on"]
    for effect in who.effects:
        names += filter(None, (effect.name, condition(effect.name).implies, "suffocating" * effect.breathless))
    return list(dict.fromkeys(names))


def is_dead(who: Combatant) -> bool:
    return conditions(who) == ["dead"]


def barred(who: Combatant, *, attacking: bool = False) -> str | None:
    """The condition that keeps them from acting, if any does."""
    kinds = ("everything", "attacks") if attacking else ("everything",)
    return next((name for name in conditions(who) if condition(name).bars in kinds), None)


def check_able(who: Combatant, *, attacking: bool = False) -> None:
    if cause := barred(who, attacking=attacking):
        raise Refusal(f"{who.name} cannot {'attack' if attacking else 'act'} while {cause}.")


def duration(rounds: int) -> str:
    if rounds < ROUNDS_AN_HOUR:
        return count(rounds, "round")
    hours = -(-rounds // ROUNDS_AN_HOUR)
    return count(hours, "hour") if hours < 48 else count(-(-hours // 24), "day")


def described(who: Combatant) -> list[str]:
    """`conditions`, each with how long it has to run."""
    lasting = {effect.name: _detail(effect) for effect in who.effects}
    return [name + lasting.get(name, "") for name in conditions(who)]


def _detail(effect: Effect) -> str:
    left = "" if effect.rounds is None else duration(effect.rounds) if effect.rounds else "last round"
    changes = [f"{figure} {value:+}" for figure, value in effect.modifiers.items()]
    detail = ", ".join(filter(None, (effect.source, effect.part, *changes, left)))
    return detail and f" ({detail})"
