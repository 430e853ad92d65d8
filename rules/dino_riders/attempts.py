"""How To Play, Wheelhouse and Trust Me I'm A Pro: one roll of a stat, from the dice to the marks."""

from dataclasses import replace

from sayroll.interpreter.game import Node, Purpose, Refusal, check_asides, listed, spell
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import SOMEONE, ForMembers, does, require_alive
from sayroll.rules.dino_riders.roster import ROSTER
from sayroll.rules.dino_riders.state import Member
from sayroll.rules.dino_riders.tables import AWESOME, DISASTER, STATS, SUCCESS, Section

MAX_MODIFIER = 99
_MEANINGFUL = (
    *STATS, "confidence", "trust", "shame", "wheelhouse", "together", "both", "alone", "joint", "bluff",
    "land", "lands", "landing", "takeoff", "cash", "level", "upgrade", "heal", "advantage", "bonus", "penalty",
)  # fmt: skip
VERDICTS = {
    "awesome": "Awesome success",
    "success": "Success",
    "failure": "Failure",
    "disaster": "Disaster, something goes wrong",
}


class Manner(Node, kw_only=True):
    """What may be said of how a roll is made."""

    who: tuple[str, ...] = ()
    trust: bool = False  # every roller spends Confidence
    spender: tuple[str, ...] = ()
    wheelhouse: bool = False  # every roller is in their wheelhouse
    expert: tuple[str, ...] = ()
    specialty: tuple[str, ...] = ()  # a wheelhouse by its name
    no_trust: bool = False
    no_wheelhouse: bool = False
    modifier: int | None = None
    penalty: int | None = None  # `a penalty of 2`
    stake: int | None = None  # `spending 3 confidence`, which must be all of it
    numbered: tuple[int, ...] = ()  # in the story: `to jump 20 feet`
    edge: bool = False  # `with advantage`
    together: tuple[bool, ...] = ()  # it is often said twice: `together we both roll`
    alone: bool = False
    aside: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_asides(self.aside, _MEANINGFUL)
        if self.alone and (self.together or len(self.who) > 1):
            raise Refusal("A roll is made alone or together, not both.")
        if (self.no_trust and self.spends) or (self.no_wheelhouse and self.excels):
            raise Refusal("That says both with and without. Say one.")
        if self.edge:
            raise Refusal("This game has no advantage or disadvantage. Use a wheelhouse, or a modifier such as +1.")
        if abs(self.bonus or 0) > MAX_MODIFIER:
            raise Refusal(f"A modifier is at most {MAX_MODIFIER} either way.")

    @property
    def bonus(self) -> int | None:
        return self.modifier if self.penalty is None else (self.modifier or 0) - abs(self.penalty)

    @property
    def spends(self) -> bool:
        return bool(self.trust or self.spender or self.stake is not None)

    @property
    def excels(self) -> bool:
        return bool(self.wheelhouse or self.expert or self.specialty)

    def manner(self) -> list[str]:
        words = ["together"] * any(self.together) + ["alone"] * self.alone
        words += ["with confidence"] * (self.trust or self.stake is not None)
        words += [f"with {_whose(name)} confidence" for name in self.spender]
        words += ["in wheelhouse"] * self.wheelhouse + [f"in {_whose(name)} wheelhouse" for name in self.expert]
        words += [f"using {specialty}" for specialty in self.specialty]
        return words if self.bonus is None else [*words, f"{self.bonus:+}"]


def _whose(name: str) -> str:
    return "my" if name == SOMEONE else f"{name}'s" if name.isalpha() else spell(name)


def _band(total: int, rollers: int) -> str:
    if total >= SUCCESS * rollers:
        return "awesome" if total >= AWESOME * rollers else "success"
    return "disaster" if total <= DISASTER * rollers else "failure"


Bonuses = dict[str, list[tuple[int, str]]]
"""By member: each amount, with its reason."""


class Attempt(Manner, ForMembers, kw_only=True):
    stat: str  # "unnamed" in `Max rolls`
    dice_total: int | None = None  # real dice, already added up

    def check_narration(self, words: str) -> None:
        check_asides([words], _MEANINGFUL)

    def attempt(self, marks: Marks) -> tuple[str, int]:
        """Spend, roll, mark and knock. Gives the outcome and the total."""
        require_alive(marks.crew, self.who)
        context, stat, rollers = marks.context, self.stat, len(self.who)
        members = [marks.crew.members[name] for name in self.who]
        spent, penalties, held = self._spend(marks), _penalties(members, marks), _held(self.who, stat, marks)
        # A pair has one total, which is no member's own.
        purpose = Purpose(stat, None if members[1:] else members[0].name)
        total = context.chance.reported_total(purpose, bonus=self.modifier or 0)
        if total is None:
            total = (self.modifier or 0) + self._dice_total(members, marks)
            for member in members:
                bonuses = [bonus for source in (spent, penalties, held) for bonus in source.get(member.name, ())]
                total += self._roll(member, bonuses, marks)
            if self.modifier:
                marks.dice.append(f"GM's modifier: {self.modifier:+}")
                context.because("The GM's modifier counts once, even in a joint roll.", ruling="modifiers")
        else:
            marks.dice.append(f"{listed(self.who)}: a reported total of {total}, so the die is unknown")
        outcome = _band(total, rollers)
        succeeded = outcome in ("awesome", "success")
        if context.explains:
            context.because(
                f"{'Together' if members[1:] else 'Alone'}, {SUCCESS * rollers} or more succeeds, "
                f"{AWESOME * rollers} or more is awesome, and {DISASTER * rollers} or less goes wrong.",
                source=Section.PLAY,
            )
            if spent or penalties or self.modifier:
                context.because("The total after modifiers decides the band.", ruling="modified total")
            mark = "A success marks 1 Confidence" if succeeded else "A failure marks 1 Shame"
            context.because(f"{mark} in {stat.title()} for each roller.", source=Section.MARKS)
        for name in self.who:
            (marks.gain_confidence if succeeded else marks.take_shame)(name, stat)
        if marks.crew.is_starter and not marks.crew.introduced:
            marks.crew = replace(marks.crew, introduced=True)
            context.hint('This is the starter team, with a d8 in every stat. "new team" makes your own.')
        return outcome, total

    def _spend(self, marks: Marks) -> Bonuses:
        spenders = self.who if self.trust else self.spender
        hurt = [name for name in spenders if marks.crew.members[name].injury]
        if hurt and len(hurt) == len(spenders):
            raise Refusal(
                f"{listed(hurt)} {'are' if hurt[1:] else 'is'} hurt, and cannot spend Confidence until healed.",
                suggestions=[f"{does(self.who, 'rolls', 'roll')} {self.stat}", does(hurt, "heals", "heal")],
            )
        spent: Bonuses = {}
        for name in spenders:
            if name in hurt:
                spent[name] = [(0, "is hurt and spends no Confidence")]
                marks.context.because(f"{name} is hurt, so only their partner spends.", ruling="joint spending")
                continue
            confidence = marks.stat(name, self.stat).confidence
            spent[name] = [(confidence, "Confidence spent" if confidence else "with no Confidence to spend")]
            marks.set(name, self.stat, confidence=0)
            marks.context.because(f"{name} spends all {confidence} Confidence, at +1 each.", source=Section.TRUST)
        return spent

    def _dice_total(self, members: list[Member], marks: Marks) -> int:
        if self.dice_total is None:
            return 0
        sides = [member.stats[self.stat].die for member in members]
        dice, least, most = listed(f"d{die}" for die in sides), len(sides), sum(sides)
        if not least <= self.dice_total <= most:
            raise Refusal(f"{dice} cannot total {self.dice_total}. Give {least} to {most}, before modifiers.")
        marks.dice.append(f"{listed(self.who)}: {dice} came to {self.dice_total}")
        return self.dice_total

    def _roll(self, member: Member, bonuses: list[tuple[int, str]], marks: Marks) -> int:
        """What one member adds to the total."""
        context = marks.context
        sides, expert = member.stats[self.stat].die, self.wheelhouse or member.name in self.expert
        face, parts = 0, []
        if self.dice_total is None:
            face = context.chance.highest(2 if expert else 1, sides, Purpose(self.stat, member.name))
            parts.append(f"d{sides} rolled {listed(context.chance.latest)}" + f", wheelhouse keeps {face}" * expert)
        parts += [f"{amount:+} {reason}" if amount else reason for amount, reason in bonuses]
        if parts:
            marks.dice.append(f"{member.name}: {', '.join(parts)}")
        if expert:
            context.because(f"In a wheelhouse, {member.name} keeps the higher of two.", source=Section.WHEELHOUSE)
        return face + sum(amount for amount, _ in bonuses)


def _held(who: tuple[str, ...], stat: str, marks: Marks) -> Bonuses:
    bonuses: Bonuses = {}
    for name in who:
        # The line of dice says what was held.
        marks.crew, held = ROSTER.spend_held(marks.crew, replace(marks.context, notes=None), name, f"{stat} roll")
        if held.modifier:
            bonuses[name] = [(held.modifier, "held for this roll")]
    return bonuses


def _penalties(members: list[Member], marks: Marks) -> Bonuses:
    penalties: Bonuses = {}
    for member in members:
        for amount, reason in ((member.injury, "hurt"), (-member.sick, "sick")):
            if amount:
                penalties.setdefault(member.name, []).append((amount, reason))
                marks.context.because(f"{member.name} is {reason}: {amount}.", source=Section.FLIGHT)
        if member.sick:
            marks.change(member.name, sick=False)
    if len(penalties) > 1:
        if marks.context.ruling("both penalties"):
            marks.context.because("Rolling together, both members' penalties apply.", ruling="both penalties")
        else:
            marks.context.because("Only the worse penalty counts in a joint roll.", ruling="both penalties")
            return dict([min(penalties.items(), key=lambda item: sum(amount for amount, _ in item[1]))])
    return penalties
