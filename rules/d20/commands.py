"""What the rules of this folder's grammar read. A game's command of the same name adds its own slots, and plays."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import field, replace
from typing import Any, ClassVar, Self, TypeVar

from sayroll.interpreter.game import (
    DAMAGE,
    EVERYONE,
    ME,
    Command,
    Context,
    Incomplete,
    Node,
    Outcome,
    Reduced,
    Refusal,
    Total,
    check_asides,
    keys,
    spell,
)
from sayroll.rules.d20.amounts import LARGEST, Amount

S = TypeVar("S")

EACH, SPLIT = "each", "split"
_BEYOND_DAMAGE = ("prone", "grapples", "grappled", "restrains", "restrained", "unconscious")
_FURTHER_EFFECTS = (
    *("half", "halves", "double", "doubles", "misses", "crits"),
    *("stuns", "poisons", "paralyzes", "blinds", "dazes", "knocks", "grabs", "pins", "trips", "swallows", "kills"),
)
_OF_A_WEAPON = ("", "bludgeoning", "piercing", "slashing")
_EVERYDAY = (  # `give me strength`, `listen, please`
    *("ride", "swim", "climb", "jump", "hide", "listen", "heal", "move silently", "disguise", "concentration"),
    *("strength", "wisdom", "medicine", "history", "performance"),
)
_NOT_HIT_POINTS = (
    *("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "str", "dex", "con", "wis"),
    *("armor", "armour", "shield", "mount", "horse", "max", "maximum"),
)


def say(who: str) -> str:
    """A name in canonical words. `Goblin 2` needs no quotes."""
    *words, number = who.split()
    return who if words and number.isdecimal() and all(spell(word) == word for word in words) else spell(who)


def _names(people: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (people,) if isinstance(people, str) else people or ()


def _is_by(act: Any, dealers: Sequence[str]) -> bool:
    """Whether nobody is named as dealing it but whoever acts. `the ogre` may stand for its only one."""
    actor = _names(getattr(act, "attacker", None) or getattr(act, "giver", None) or getattr(act, "who", None))
    return all(tuple(getattr(dealer, "members", (dealer,))) == actor for dealer in dealers if dealer)


class D20Command(Command[S]):
    never_narration: ClassVar[Collection[str]] = ()
    """Words that would bear on it, so that a line may not pass them over."""

    def check_narration(self, words: str) -> None:
        check_asides([words], self.never_narration)

    def say(self, who: str) -> str:
        return say(who)

    @property
    def heals(self) -> tuple[str, ...]:
        """Those who regain what its roll comes to."""
        return ()

    @property
    def hurts(self) -> tuple[tuple[str, ...], str]:
        """Those who take what its roll comes to, with no attack roll or save, and its kind of damage."""
        return (), ""

    @property
    def s(self) -> str:
        """The ending of a verb that agrees with `who`."""
        who = getattr(self, "who", ())
        return "s" if isinstance(who, str) or len(who) == 1 else ""


class CheckTalk(D20Command[S]):
    skill: str = ""
    who: tuple[str, ...] = ()
    rival: str | None = None  # whoever it is aimed at
    rival_skill: str | None = None
    rival_bonus: int | None = None
    aside: tuple[str, ...] = ()  # narration: `climbs the cliff`
    also: tuple[str, ...] = ()  # further skills, each with a check of its own
    opposed: bool = False  # the word was said
    called_for: bool = False  # a verb such as "rolls" was said
    named_check: bool = False  # the word "check" was said
    wanted: bool = False  # its verb is "need"
    bare_call: bool = False  # `give me stealth`, `arcana, please`

    has_one_result = True

    @property
    def may_split(self) -> bool:
        return bool(self.also)

    def in_turn(self, state: S) -> list[Self]:
        return [replace(self, also=()), *(replace(self, skill=skill, also=(), got=()) for skill in self.also)]

    def is_a_bare_roll(self) -> bool:
        return self.words().lower().endswith((self.skill, f"{self.skill} check")) and not self.rival

    def objection_to(self, said: Any, other: Any) -> str:
        is_time = isinstance(said, DamageTalk) and said.no_unit and str(said.amount) in ("10", "20")
        return f'If that is damage, say "{said.amount} damage".' if is_time and other.who == self.who else ""

    def check_meant(self, figures: int, skill: str) -> None:
        """Skills are everyday words, so it takes more than a name beside one. `figures` counts the game's own slots."""
        if self.opposed and not (self.rival or self.rival_skill or self.rival_bonus is not None):
            raise Incomplete("Say who or what opposes it.", suggestions=["hide +5 against spot +3"])
        if self.bare_call and (self.named_check or skill in _EVERYDAY):
            raise Incomplete("" if self.named_check else 'Say "check" if that calls for a roll.')
        said = (self.rival_skill, self.rival, self.who, self.named_check, self.named_check and self.unsaid)
        if not (self.called_for or self.bare_call) and figures + sum(map(bool, said)) < 2:
            raise Incomplete("Say who makes the check, or against what DC.", suggestions=[f"roll {skill} check dc 15"])

    def plainly(self, **changes: Any) -> Self:
        """As its canonical words would be read."""
        return replace(
            self, aside=(), opposed=False, called_for=True, named_check=True, wanted=False, bare_call=False, **changes
        )


class SaveTalk(D20Command[S]):
    save: str = ""
    who: tuple[str, ...] = ()
    dc: int | None = None
    bonus: int | None = None  # beside a sheet's own
    called_for: bool = False  # more was said than the name of the save
    penalty: int = 0
    reason: tuple[str, ...] = ()  # `against the poison`, which changes nothing
    threat: str = ""  # `or be knocked prone`
    rounds: int | None = None  # with the next two, how long that lasts
    sides: int | None = None
    unit: str = "round"
    terse: bool = False  # it has no verb: `Jesse, fort save`

    has_one_result = may_be_a_result = True
    sets_condition: ClassVar[Any]  # the game's command for that
    never_reasons: ClassVar[Collection[str]] = (
        "and", "or", "with", "damage", "half", "dc", "advantage", "disadvantage", "bonus", "penalty", "save", "check",
        "until", "round", "minute", "hour", "day",
    )  # fmt: skip

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return -(self.dc is not None)  # `dex save dc 12` is no Dexterity check

    def may_be_part_of(self, whole: Any) -> bool:
        return True

    def is_a_bare_roll(self) -> bool:
        return self.dc is None and self.words().endswith("save")

    def _threat_to(self, *who: str) -> Any:
        return self.sets_condition(who, self.threat, rounds=self.rounds, sides=self.sides, unit=self.unit)

    @property
    def or_else(self) -> str:
        return self.threat and f" or be {self.threat}{self._threat_to().how_long}"

    def befallen(self, outcome: Outcome[S], context: Context) -> Outcome[S]:
        """With its threat carried out on those who failed."""
        state = outcome.state
        for name in (name for name, passed in outcome.passed.items() if self.threat and not passed):
            try:
                setting = self._threat_to(name).resolve(state, context)
                state, told = (done := setting.play(state, context)).state, done.verdict
            except Refusal as refusal:  # they may be immune
                told = refusal.message
            context.tell(told)
        return replace(outcome, state=state)

    def check_meant(self, has_figure: bool, example: str) -> None:
        check_asides(self.reason, self.never_reasons)
        if not (self.called_for or self.who or self.unsaid or has_figure or {self.dc, self.bonus} != {None}):
            raise Incomplete("Say who saves, or against what DC.", suggestions=[f"roll {example} save dc 15"])

    def plainly(self, **changes: Any) -> Self:
        bonus = (self.bonus or 0) - self.penalty
        return replace(self, bonus=bonus or None, penalty=0, reason=(), called_for=True, terse=False, **changes)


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
    dealer: tuple[str, ...] = ()  # with the next, it only tells what sort of damage it is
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


class QuitTalk(D20Command[S]):
    who: tuple[str, ...]
    surrenders: bool = False

    def check_narration(self, words: str) -> None:
        if self.surrenders and words.startswith("on "):  # `gives up on the door`
            raise Incomplete("That sounds like a figure of speech.")

    def may_be_banter(self) -> bool:
        return not any(name in ("it", "them") for name in self.who)  # `I give up`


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


class StatsTalk(D20Command[S]):
    who: str
    value: tuple[int, ...] = ()
    stat: tuple[str, ...] = ("hp",)
    raising: bool = False  # by the value
    lowering: bool = False
    no_unit: bool = False

    def __post_init__(self) -> None:
        if len(set(self.stat)) < len(self.stat):
            raise Refusal("That gives one figure twice. Say it once.")

    def check_narration(self, words: str) -> None:
        super().check_narration(words)
        if self.no_unit and words.startswith("for"):  # `is at -2 for the darkness`
            raise Refusal('Say "hp" if that is hit points.')

    def may_be_banter(self) -> bool:
        return self.no_unit and self.who in (ME, EVERYONE)  # `we're down to 3`

    def words(self) -> str:
        if self.raising or self.lowering:
            by = self.value[0] if self.value else 1
            return f"{'raise' if self.raising else 'lower'} {self.say(self.who)}'s {self.stat[0]} by {by}"
        changes = " and ".join(f"{stat} to {value}" for stat, value in zip(self.stat, self.value, strict=False))
        return f"set {self.say(self.who)}'s {changes}"

    def plainly(self, who: str, standing: Callable[[str], int]) -> Self:
        """`standing` gives a figure as it is now. With no value, it moves by 1."""
        values = self.value or (1,)
        if self.raising or self.lowering:
            values = (standing(self.stat[0]) + (values[0] if self.raising else -abs(values[0])),)
        return replace(self, who=who, value=values, raising=False, lowering=False, no_unit=False)


class ArrivalTalk(D20Command[S]):
    appears: bool = field(default=False, kw_only=True)  # `three raptors burst in`

    def are_in_play(self, state: S) -> bool:
        """Whether any of their kind lives."""
        raise NotImplementedError

    def doubt(self, state: S) -> str:
        return "Some of those are in play already. Add more?" if self.appears and self.are_in_play(state) else ""


class AwardTalk(D20Command[S]):
    points: int
    who: tuple[str, ...] = ()  # by default, the party
    how: str = ""  # EACH or SPLIT
    takes_away: bool = False

    reluctance = -1
    suits_the_party = True

    def __post_init__(self) -> None:
        if not 1 <= self.points <= LARGEST:
            raise Refusal(f"An award is from 1 to {LARGEST:,} xp.")

    def needs_subject(self, state: S) -> bool:
        return False

    def words(self) -> str:
        names = " and ".join(map(self.say, self.who)) or "party"
        if self.how == SPLIT:
            return f"split {self.points} xp among {names}"
        verb = ("lose" if self.takes_away else "get") + "s" * (not self.who[1:])
        return f"{names} {verb} {self.points} xp" + " each" * bool(self.how and self.who[1:])

    def among(self, names: tuple[str, ...], context: Context, *, as_a_group: bool) -> Self:
        how = self.how
        if not how and names[1:] and as_a_group:
            how = context.choose(f"Is that {self.points:,} each, or split?", [EACH, SPLIT])
        if how == SPLIT and self.points < len(names):
            raise Refusal(f"That is too little to split among {len(names)}.")
        return replace(self, who=names, points=self.points // len(names) if how == SPLIT else self.points, how=EACH)
