"""What the rules of this folder's grammar read. A game's command of the same name adds its own slots, and plays."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import field, replace
from typing import Any, ClassVar, Self, TypeVar

from sayroll.interpreter.game import (
    EVERYONE,
    ME,
    Command,
    Context,
    Incomplete,
    Outcome,
    Refusal,
    check_asides,
    spell,
)
from sayroll.rules.d20.amounts import LARGEST

S = TypeVar("S")

EACH, SPLIT = "each", "split"
_WIDENS_A_CALL = ("also", "same", "helping", "assists", "assisting", "guidance", "too")
_EVERYDAY = (  # `give me strength`, `listen, please`
    *("ride", "swim", "climb", "jump", "hide", "listen", "heal", "move silently", "disguise", "concentration"),
    *("strength", "wisdom", "medicine", "history", "performance"),
)


def say(who: str) -> str:
    """A name in canonical words. `Goblin 2` needs no quotes."""
    *words, number = who.split()
    return who if words and number.isdecimal() and all(spell(word) == word for word in words) else spell(who)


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


def _unless_hit_points(rollers: Sequence[str], said: Any, other: Any) -> str:
    """`Bo's at a 7`, while his roll is awaited."""
    is_unclear = isinstance(said, StatsTalk) and said.no_unit and other.who in rollers
    return 'Say "hp" if that is hit points, or give the roll alone.' if is_unclear else ""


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

    def takes_a_remark(self) -> bool:
        return self.called_for or self.named_check

    def check_narration(self, words: str) -> None:
        super().check_narration(words)
        check_asides([words], _WIDENS_A_CALL)

    def is_a_bare_roll(self) -> bool:
        return self.words().lower().endswith((self.skill, f"{self.skill} check")) and not self.rival

    def objection_to(self, said: Any, other: Any) -> str:
        is_time = said.rule() == "damage" and said.no_unit and str(said.amount) in ("10", "20")
        return (
            f'If that is damage, say "{said.amount} damage".'
            if is_time and other.who == self.who
            else _unless_hit_points(self.who, said, other)
        )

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

    def takes_a_remark(self) -> bool:
        return True

    def check_narration(self, words: str) -> None:
        super().check_narration(words)
        check_asides([words], _WIDENS_A_CALL)

    def objection_to(self, said: Any, other: Any) -> str:
        return _unless_hit_points(self.who, said, other)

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


class QuitTalk(D20Command[S]):
    who: tuple[str, ...]
    surrenders: bool = False

    def check_narration(self, words: str) -> None:
        if self.surrenders and words.startswith("on "):  # `gives up on the door`
            raise Incomplete("That sounds like a figure of speech.")

    def may_be_banter(self) -> bool:
        return not any(name in ("it", "them") for name in self.who)  # `I give up`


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
