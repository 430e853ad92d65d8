"""The d20 of a check or an attack, with the GM's modifiers, advantage and disadvantage."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Self

from sayroll.interpreter.game import Context, Incomplete, Node, Purpose, Refusal, check_asides, keys, listed, quote
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS, SKILL_NAMES, STAT_OF, STATS, titled
from sayroll.rules.dystopian_sky.state import Character, Crew

# A task with one of these words in it is a mistyped command, not a skill of the GM's own.
_COMMAND_WORDS = frozenset((*STATS, *STAT_OF, "dc", "d", "dice", "advantage", "disadvantage", "plus", "minus", "again"))
NOT_IN_THE_BOOK = frozenset(("initiative", "damage"))
_MEANINGFUL = (
    *STATS, *STAT_OF, "advantage", "disadvantage", "help", "helping", "secret", "secretly", "dc", "difficulty",
    "against", "versus", "vs", "opposed", "baseline", "bonus", "penalty", "attack", "hit", "shoot", "later", "tomorrow",
)  # fmt: skip


class Throw(Node):
    """What one d20 roll adds, and how it is rolled."""

    skill: str = ""
    stat: str = ""
    task: str = ""  # a skill that the book does not list
    bonus: tuple[int, ...] = ()
    penalty: tuple[int, ...] = ()
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    helper: tuple[str, ...] = ()
    straight: bool = False  # in a correction: neither advantage nor disadvantage
    unmodified: bool = False  # in a correction: no bonus
    cue: tuple[bool, ...] = ()  # one for each word that asks for a roll

    def __post_init__(self) -> None:
        if self.task and (self.skill or any(w in _COMMAND_WORDS or w.isdigit() for w in keys(self.task))):
            raise Incomplete(f'"{self.task}" does not fit a check.', suggestions=["roll perception dc 12", "help"])

    def check_narration(self, words: str) -> None:
        check_asides([words], _MEANINGFUL)

    @property
    def rolled_stat(self) -> str:
        return self.stat or STAT_OF.get(self.skill, "")

    @property
    def label(self) -> str:
        return titled(self.skill or self.task or self.stat)

    @property
    def edge(self) -> int:
        """1 at advantage, -1 at disadvantage. Neither stacks, and they cancel."""
        return bool(self.advantage) - bool(self.disadvantage)

    @property
    def bonuses(self) -> tuple[int, ...]:
        return (*self.bonus, *(-abs(penalty) for penalty in self.penalty))

    def trait_words(self) -> str:
        name = self.skill or (self.task and quote(self.task))
        return f"{name} using {self.stat}" if name and self.stat else name or self.stat

    def modifier_words(self) -> str:
        words = " with advantage" * bool(self.advantage or self.helper) + " with disadvantage" * bool(self.disadvantage)
        return words + "".join(f" {'minus' if bonus < 0 else 'plus'} {abs(bonus)}" for bonus in self.bonuses)

    def settled(self, context: Context) -> Self:
        """The one form of every wording."""
        bonus = sum(self.bonuses)
        stat = self.stat or (self._stat_for_task(context) if self.task else "")
        return replace(
            self,
            stat="" if stat == STAT_OF.get(self.skill) else stat,
            bonus=(bonus,) if bonus else (),
            penalty=(),
            advantage=("advantage",) if self.advantage or self.helper else (),
            disadvantage=self.disadvantage[:1],
            helper=(),
        )

    def amended(self, said: "Throw") -> Self:
        """Each part that was said replaces the old one."""
        last = replace(self, skill=said.skill, task="") if said.skill else self
        if said.skill or said.stat:
            last = replace(last, stat=said.stat)
        if said.advantage or said.disadvantage or said.helper or said.straight:
            last = replace(last, advantage=said.advantage or said.helper, disadvantage=said.disadvantage)
        return replace(last, bonus=said.bonuses) if said.bonuses or said.unmodified else last

    def _stat_for_task(self, context: Context) -> str:
        task = self.task.lower()
        refuse_if_absent(task)
        if close := get_close_matches(task, [*SKILL_NAMES, *STATS], 1, 0.8):
            meant = SKILL_NAMES.get(close[0], close[0])
            raise Refusal(f'"{self.task}" is not a skill. Did you mean {meant}?', suggestions=[f"roll {meant}"])
        return context.choose(f'"{self.task}" is not a listed skill. Which stat is it?', STATS)

    def with_held(self, state: Crew, context: Context, name: str, kind: str = "check") -> tuple[Crew, Self]:
        """With whatever was held for this roll, and the state without that. The line of dice tells of it."""
        kinds = (kind, *(f"{trait} check" for trait in (self.skill, self.rolled_stat)))
        state, held = ROSTER.spend_held(state, replace(context, notes=None), name, *kinds)
        return state, replace(
            self,
            bonus=(*self.bonus, held.modifier) if held.modifier else self.bonus,
            advantage=self.advantage + ("held",) * held.advantage,
            disadvantage=self.disadvantage + ("held",) * held.disadvantage,
        )

    def added(self, roller: Character | None) -> int:
        return sum(self.bonus) + (roller.modifier(self.rolled_stat) if roller and self.rolled_stat else 0)

    def roll(
        self, name: str, roller: Character | None, context: Context, purpose: Purpose, of: str = ""
    ) -> tuple[int | None, int]:
        """The die that counts, unless the player gave only a total, and the total."""
        chance, added = context.chance, self.added(roller)
        if (total := chance.reported_total(purpose, of, bonus=added)) is not None:
            context.tell(f"{name}: {total} in total, as reported. The die is unknown.")
            return None, total
        if self.edge:
            face = (chance.highest if self.edge > 0 else chance.lowest)(2, 20, purpose)
        else:
            face = chance.die(20, purpose)
        if context.explains:
            self._explain(name, roller, face, context)
        return face, face + added

    def _explain(self, name: str, roller: Character | None, face: int, context: Context) -> None:
        stat = self.rolled_stat
        parts = [f"d20 {listed(context.chance.latest)}"]
        if self.edge:
            parts.append(f"{'advantage' if self.edge > 0 else 'disadvantage'} keeps {face}")
        if roller and stat:
            parts.append(f"{roller.modifier(stat):+} {stat.title()}")
        parts += [f"{bonus:+} from the GM" for bonus in self.bonus]
        cancel = " Advantage and disadvantage cancel." * bool(self.advantage and self.disadvantage)
        context.tell(f"{name}: {', '.join(parts)}.{cancel}", source=SKILL_CHECKS)
        if self.skill or self.task:
            how = "The GM chose" if self.stat else "It uses"
            context.because(f"{self.label} adds nothing itself. {how} {stat.title()}.", ruling="skills")
        if roller and stat == "agility":
            third = f"Agility {roller.score(stat)} divided by 3 and rounded up is {roller.modifier(stat)}."
            context.because(third, source=SKILL_CHECKS)
        if cancel:
            context.because("With both, the roll is a plain one.", ruling="advantage cancels")
        if face in (1, 20) and context.ruling("plain naturals"):
            context.hint(f"A natural {face}, which has no special effect.", "naturals")
            context.because("Only the total counts.", ruling="plain naturals")


class Side(Throw):
    """The throw of one character."""

    who: str = ""


def refuse_if_absent(task: str) -> None:
    if (task := task.lower()) in NOT_IN_THE_BOOK:
        raise Refusal(f"This book has no rule for {task}.", suggestions=[f"lookup {task}", "roll a d20"])


def succeeds(face: int | None, total: int, need: int, context: Context) -> bool:
    if face in (1, 20) and not context.ruling("plain naturals"):
        context.tell(f"A natural {face} always {'succeeds' if face == 20 else 'fails'}.", ruling="plain naturals")
        return face == 20
    return total >= need
