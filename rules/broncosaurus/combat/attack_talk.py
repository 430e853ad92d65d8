"""The loose parts of an attack, as people say them, brought down to its plain slots."""

from dataclasses import replace
from typing import TypeVar

from sayroll.interpreter.game import FOES, Context, Incomplete, Node, Refusal
from sayroll.rules.broncosaurus.combat.attack_plan import StatedAttack
from sayroll.rules.broncosaurus.combat.saves import check_reasons
from sayroll.rules.broncosaurus.sheets.attack_profile import (
    BLADE,
    COVER,
    GUN,
    LEAP,
    MELEE,
    SWING,
    TO_HIT,
    VAGUE,
    VOLLEY,
)
from sayroll.rules.broncosaurus.sheets.naming import NAMES, bind_all, find, say
from sayroll.rules.broncosaurus.state import Encounter

DOUBTFUL = (LEAP, VOLLEY, VAGUE)
VERBS = {GUN: "shoots", BLADE: "stabs", MELEE: "whacks", SWING: "swings", LEAP: "lunges", VOLLEY: "unloads"}

# Narration with one of these may bear on the roll, so it is not passed over.
BEARS_ON_ATTACKS = frozenset(
    (
        "dark", "darkness", "fog", "mist", "smoke", "haze", "rain", "gloom", "night", "blind", "blinded", "invisible",
        "behind", "hidden", "hiding", "concealed", "prone", "stunned", "helpless", "asleep", "sleeping", "unconscious",
        "running", "moving", "grappled", "grappling", "range", "distance", "far", "scare", "warn", "warning",
        "air", "sky",
    )
)  # fmt: skip


class Restated(Node):
    """`+2 flanking`, `-4 for cover`: a way, with what the table takes it to be worth."""

    signed: int
    way: str
    owing: bool = False  # `for`, `because of`

    def __post_init__(self) -> None:
        if not (self.owing or self.is_by_the_book):  # `+3 in the off hand` is a bonus, and a way
            raise Incomplete("")

    @property
    def is_by_the_book(self) -> bool:
        if self.way in ("higher ground", "into melee"):  # the book's figure is for one kind of attack only
            return False
        return self.signed == TO_HIT.get(self.way) or abs(self.signed) == COVER.get(self.way)


class LooseAttack(StatedAttack):
    style: str = ""  # what the verb says of the weapon
    casual: bool = False  # the verb is as often no attack: `sticks`, `slaps`
    verb_is_arm: bool = False  # `darts`, `rams`
    sets_off: bool = False  # `drop`, `use`: the verb means an attack only with a weapon or a way
    receiver: tuple[str, ...] = ()  # `to Mae`, who may be handed it
    beside: tuple[str, ...] = ()  # `next to Mae`
    astride: str = ""  # `from Daisy's back`
    helper: str = ""  # in flanking
    beaten: int | None = None  # `hits AC 14` reports a total
    penalty: tuple[int, ...] = ()
    reason: tuple[str, ...] = ()  # for a number that is stated, so it adds nothing
    restated: tuple[Restated, ...] = ()

    @property
    def named(self) -> tuple[str, ...]:
        return (*self.target, *self.receiver) or self.beside


A = TypeVar("A", bound=LooseAttack)


def check_sense(attack: LooseAttack) -> None:
    """Reject a reading that takes the words amiss."""
    check_reasons(attack.reason, ())
    if any(way == "from behind" and after in COVER for way, after in zip(attack.way, attack.way[1:], strict=False)):
        raise Incomplete("That cover is the attacker's own.")
    has_mark = attack.named or attack.size or attack.stated or attack.ac
    needs_mark = attack.style in DOUBTFUL or (attack.verb_is_arm and (attack.distance or attack.yards))
    if (needs_mark and not has_mark) or (attack.casual and not attack.target):
        raise Incomplete("Name a target.")
    if attack.sets_off and not (attack.arm or attack.way or attack.dice or attack.stated):
        raise Incomplete("Say with what.")
    if any(each.way not in (*TO_HIT, *COVER) for each in attack.restated):
        raise Incomplete("That is worth no number.")


def figures(penalties: tuple[int, ...], restated: tuple[Restated, ...]) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The signed numbers and the ways that these come to. The table's own figure for a way replaces the book's."""
    numbers, ways = [-penalty for penalty in penalties], []
    for each in restated:
        if each.is_by_the_book or each.way == "charging":  # a charge does more than add to the roll
            ways.append(each.way)
        if not each.is_by_the_book:
            numbers.append(
                -abs(each.signed) if each.way in COVER else each.signed - TO_HIT[each.way] * (each.way in ways)
            )
    return tuple(numbers), tuple(ways)


def plain(attack: A, state: Encounter, attacker: str | None) -> A:
    """With everything but its style and its bystanders said in the usual slots."""
    if attacker:
        _check_company(attack, state, attacker)
    numbers, ways = figures(attack.penalty, attack.restated)
    return replace(
        attack,
        target=attack.named,
        beside=attack.beside if attack.target or attack.receiver else (),
        stated=(*numbers, *attack.stated),
        way=(*attack.way, *ways),
        casual=False,
        verb_is_arm=False,
        receiver=(),
        astride="",
        helper="",
        penalty=(),
        reason=(),
        restated=(),
    )


def _check_company(attack: LooseAttack, state: Encounter, attacker: str) -> None:
    """`jumps on Daisy`, `goes after Mae` and `throws it to Tex` are no attacks among friends."""
    who = find(state, attacker)
    if attack.astride and not (who.mount and NAMES.could_mean(state, attack.astride, who.mount)):
        mounting = f"{say(who.name)} mounts {say(attack.astride)}"
        raise Refusal(f"{who.name} is not riding {attack.astride}.", suggestions=[mounting])
    is_doubtful = attack.casual or attack.style in DOUBTFUL or not attack.target
    for name in attack.named if is_doubtful else attack.receiver:
        if attacker in state.combatants and name in state.combatants and _are_friends(state, attacker, name):
            raise Refusal(
                f"That may be no attack, since {name} is no foe of {attacker}'s.",
                suggestions=[f"{say(attacker)} attacks {say(name)}" + "".join(f" with {arm}" for arm in attack.arm)],
            )


def _are_friends(state: Encounter, one: str, other: str) -> bool:
    sides = {NAMES.side(state, one), NAMES.side(state, other)}
    is_tame = state.combatants[other].species and not state.combatants[one].species and FOES not in sides
    return len(sides) == 1 or bool(is_tame)


def caught_beside(attack: LooseAttack, state: Encounter, context: Context) -> list[str]:
    """Those near the target of a blast. There is no map, so the table says whether it reaches them."""
    return [name for name in bind_all(state, context, attack.beside) if context.confirm(f"Does it catch {name}?")]
