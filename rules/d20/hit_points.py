"""What health.lark reads: damage and healing, as a table states them. A game's subclass plays."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import Any, ClassVar, Self, TypeVar

from sayroll.interpreter.game import (
    DAMAGE,
    EVERYONE,
    INCIDENTAL,
    ME,
    Context,
    Incomplete,
    Node,
    Reduced,
    Refusal,
    Total,
    check_asides,
    keys,
)
from sayroll.rules.d20.amounts import Amount
from sayroll.rules.d20.commands import D20Command

S = TypeVar("S")

_BEYOND_DAMAGE = ("prone", "grapples", "grappled", "restrains", "restrained", "unconscious")
_FURTHER_EFFECTS = (
    *("half", "halves", "double", "doubles", "misses", "crits"),
    *("stuns", "poisons", "paralyzes", "blinds", "dazes", "knocks", "grabs", "pins", "trips", "swallows", "kills"),
)
_OF_A_WEAPON = ("", "bludgeoning", "piercing", "slashing")
_NOT_HIT_POINTS = (
    *("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "str", "dex", "con", "wis"),
    *("armor", "armour", "shield", "mount", "horse", "max", "maximum"),
)


def _names(people: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (people,) if isinstance(people, str) else people or ()


def _is_by(act: Any, dealers: Sequence[str]) -> bool:
    """Whether nobody is named as dealing it but whoever acts. `the ogre` may stand for its only one."""
    actor = _names(getattr(act, "attacker", None) or getattr(act, "giver", None) or getattr(act, "who", None))
    return all(tuple(getattr(dealer, "members", (dealer,))) == actor for dealer in dealers if dealer)


class Share(Node):
    """`and 3 to raptor 4`."""

    amount: Amount
    who: tuple[str, ...]
    subdual: bool = False
    kind: str = ""


class FallTalk(D20Command[S]):
    who: str | tuple[str, ...]

    @property
    def hurts(self) -> tuple[tuple[str, ...], str]:
        return _names(self.who), "bludgeoning"

    def check_next(self, step: Any) -> None:
        """`falls 20 feet, then takes 7 damage` tells of one hurt."""
        is_a_falls = getattr(step, "kind", "") in ("", "falling", "bludgeoning")
        if isinstance(step, DamageTalk) and is_a_falls and self.who in (step.who, *step.who):
            raise Refusal(
                "A fall rolls its own damage. Give the fall, or the damage.", suggestions=[self.words(), step.words()]
            )


class DamageTalk(D20Command[S]):
    amount: Amount
    who: tuple[str, ...] = ()
    # These two only give the sort of damage.
    dealer: tuple[str, ...] = field(default=(), metadata={INCIDENTAL: True})
    arm: tuple[str, ...] = ()
    no_unit: bool = False
    unowned: bool = False  # `that's 4 damage`
    halved: bool = False
    resisted: bool = False  # the table has allowed for any resistance
    share: tuple[Share, ...] = ()
    reduced: int | None = None  # what the table has made of the amount
    aside: str = ""  # what the arm does: `as the claw rakes your back`

    may_be_a_result = True

    def __post_init__(self) -> None:
        if isinstance(self.amount.points, Reduced):  # `half of 28, which is 14`
            vars(self).update(halved=False, resisted=True, amount=Amount(int(self.amount.points)))
        others = [word for word in self.aside.split() if word.istitle() and word not in self.who]
        check_asides([self.aside], (*_BEYOND_DAMAGE, *_FURTHER_EFFECTS, *keys(" ".join(others))))
        is_one_figure = not (self.halved or self.share or self.amount.sides or self.who[1:])
        if self.reduced is not None and not (is_one_figure and self.reduced <= self.amount.points):
            raise Incomplete("Give the damage once.")

    def takes_a_remark(self) -> bool:
        return bool(self.who) and not self.no_unit

    def may_be_the_speakers(self) -> bool:
        return not self.unowned

    def would_lose(self) -> Sequence[str]:
        is_from_several = any(getattr(who, "members", ())[1:] or who.startswith("all ") for who in self.dealer)
        return ("each", "every", "apiece") if is_from_several and len(self.who) == 1 else ()

    def settles(self, awaited: Any) -> bool:
        return bool(awaited.is_hostile) and self._is_on_the_target_of(awaited)

    def _is_on_the_target_of(self, act: Any) -> bool:
        return bool(self.who) and self.who == _names(getattr(act, "target", None))

    @property
    def hurts(self) -> tuple[tuple[str, ...], str]:
        is_rolled = self.amount.sides and not (self.halved or self._has_parts)
        return (self.who, self._kind) if is_rolled else ((), "")

    @property
    def _kind(self) -> str:
        return getattr(self, "kind", "")

    @property
    def _has_parts(self) -> bool:
        return any(getattr(self, part, False) for part in ("more", "subdual", "save"))

    def _as_a_total(self, said: Any) -> Total | None:
        """As the result of a damage roll, which has yet to meet any resistance."""
        is_worked = self.halved or said.resisted or said.reduced is not None
        total = Total(self.amount.points, DAMAGE).including([(self.amount.points, self._kind)] * bool(self._kind))
        return None if self.amount.sides or self._has_parts or is_worked else total

    def total_for(self, act: Any, said: Any) -> Total | None:
        who, kind = getattr(act, "hurts", ((), ""))
        is_its_own = self.who == who and self._kind in ("", kind) and isinstance(said, DamageTalk)
        return self._as_a_total(said) if is_its_own and _is_by(act, said.dealer) else None

    def as_the_result_of(self, act: Any, said: Any) -> Any:
        """After an attack it tells of a hit. It is that attack's damage only where the roll to hit was given."""
        whole = super().as_the_result_of(act, said)
        if whole or not (self._is_on_the_target_of(act) and _is_by(act, said.dealer)):
            return whole
        is_an_attack = act.is_hostile and act.has_one_result
        if is_an_attack and self._kind in _OF_A_WEAPON:
            if not act.got:
                return self
            if len(act.got) == 1 and (total := self._as_a_total(said)):
                return replace(act, got=(*act.got, total))
        if is_an_attack or act.spares_the_party:
            problem = 'That deals its own damage. Give one of the two, or put "then" between them.'
            raise Refusal(problem, suggestions=[act.words(), self.words()])
        return None

    @property
    def may_split(self) -> bool:
        return bool(self.share)

    def in_turn(self, state: S) -> list[Self]:
        own = (
            {key: part for key, part in vars(each).items() if hasattr(self, key) and part != ""} for each in self.share
        )
        return [replace(self, share=()), *(replace(self, share=(), got=(), **each) for each in own)]

    def needs_subject(self, state: S) -> bool:
        return not self.unowned or self.reduced is not None  # only whoever takes it has it halved

    def check_narration(self, words: str) -> None:
        if words.partition(" ")[0].lower() in ("the", "a", "it") or words.lower().startswith("and "):
            check_asides([words], _BEYOND_DAMAGE)
        if words.lower().startswith(("to ", "on ")):  # `2 damage to his strength` costs no hit points
            check_asides([words], _NOT_HIT_POINTS)
        if self.no_unit:
            self.amount.check_is_damage(words)

    def may_be_banter(self) -> bool:
        return self.no_unit and not self.amount.sides and (ME in self.who or EVERYONE in self.who)  # `we take five`

    def plainly(self, **changes: Any) -> Self:
        if not self.who:  # `9 damage` alone may as well be what someone dealt, or an echo
            raise Refusal("No damage is awaited. Say who takes it.", suggestions=[f"you take {self.amount} damage"])
        amount = self.amount if self.reduced is None else Amount(self.reduced)
        return replace(
            self,
            **{"amount": amount, **changes},
            dealer=(),
            arm=(),
            no_unit=False,
            reduced=None,
            unowned=False,
            resisted=False,
            aside="",
        )


class SaveOrDamageTalk(DamageTalk[S]):
    """The damage is rolled once. Then each of them saves, for half of it or for none."""

    save: str = ""
    dc: int = 0
    halves: bool = False

    may_be_a_result = False

    def needs_subject(self, state: S) -> bool:
        return True

    def with_its_save(self, harm: str, save: str) -> str:
        """Its canonical words."""
        who, saving = " and ".join(map(self.say, self.who)), f"{save} save dc {self.dc}"
        if self.halves:
            return f"{who} take{self.s} {harm}, {saving} for half"
        return f"{who} roll{self.s} {saving} or take{self.s} {harm}"


class HealTalk(D20Command[S]):
    who: tuple[str, ...]
    amount: Amount | None = None
    fully: bool = False
    dealer: str = ""  # the healer, on whom no rule depends
    gets: bool = False  # that is its verb

    may_be_a_result = True

    def __post_init__(self) -> None:
        if (self.amount is None) != self.fully:
            raise Incomplete('Say how much to heal, or "fully".')

    def takes_a_remark(self) -> bool:
        return True

    def adds_up(self) -> bool:
        return self.gets

    def total_for(self, act: Any, said: Any) -> Total | None:
        """The healer may say `I heal 6` too."""
        healed = getattr(act, "heals", ())
        is_own = isinstance(said, HealTalk) and said.who == (ME,) and _is_by(act, self.who)
        is_theirs = healed and (self.who == healed or is_own) and _is_by(act, [self.dealer])
        return Total(self.amount.points) if is_theirs and self.amount and not self.amount.sides else None

    def as_the_result_of(self, act: Any, said: Any) -> Any:
        whole = super().as_the_result_of(act, said)
        is_the_healers = _is_by(act, self.who) and not self.dealer  # `casts it on Ada and heals 6`
        if not whole and is_the_healers and isinstance(act, D20Command) and act.heals:
            raise Refusal(f'Say "for {self.amount}" if that is its total, or put "then" between them.')
        return whole

    def words(self) -> str:
        return f"heal {' and '.join(map(self.say, self.who))} {'fully' if self.fully else f'for {self.amount}'}"


class AdjustTalk(D20Command[S]):
    """`raptor 1 -8 hp`."""

    who: tuple[str, ...]
    change: int

    damage: ClassVar[type[DamageTalk[Any]]]
    heal: ClassVar[type[HealTalk[Any]]]
    wording = "{who} {change:+} hp"

    def resolve(self, state: S, context: Context) -> Any:
        meant = self.damage if self.change < 0 else self.heal
        return meant(who=self.who, amount=Amount(abs(self.change))).resolve(state, context)
