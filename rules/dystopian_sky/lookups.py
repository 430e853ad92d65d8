"""The questions that people ask of the book."""

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, keys, looked_up
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS, STAT_OF, entries, modifier
from sayroll.rules.dystopian_sky.state import Crew

_VAGUE = (
    "break",
    "crack",
    "pick",
    "mak",
    "play",
    "read",
    "tel",
    "hold",
    "work",
    "look",
    "see",
    "talk",
    "patch",
    "knock",
)


class AskRule(Command[Crew]):
    """A question that one entry answers."""

    topic: str

    reluctance = 1

    def words(self) -> str:
        return f"lookup {entries()[self.topic].name}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        return looked_up(state, entries()[self.topic], context)


class AskSkill(Command[Crew]):
    """`what do I roll to fly a ship`."""

    text: str

    wording = "what do I roll to {text:quote}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        said = [_stem(word) for word in keys(self.text)]
        # The verb comes first and says most ("hack the door"), unless it suits anything ("break into a computer").
        weights = [1 if word in _VAGUE else 2 if place else 3 for place, word in enumerate(said)]
        scores = {}
        for skill in STAT_OF:
            known = {_stem(word) for word in entries()[skill].keywords}
            scores[skill] = sum(weight for word, weight in zip(said, weights, strict=True) if word in known)
        if not (top := max(scores.values())):
            raise Refusal("No listed skill covers that, so the GM picks a stat.", suggestions=["list the skills"])
        best, *others = [entries()[skill] for skill, score in scores.items() if score == top]
        for entry in others:
            context.tell(f"Or {entry.text}")
        context.tell("The GM has the last word on which stat fits.", source=SKILL_CHECKS)
        return looked_up(state, best, context)


class AskModifier(Command[Crew]):
    number: int
    stat: str = "agility"

    reluctance = 1  # `bonus of 2 on that` corrects a roll
    wording = "what is the modifier for {stat} {number}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        bonus = modifier(self.stat, self.number)
        how = "a third of it, rounded up" if self.stat == "agility" else "only Agility is divided"
        verdict = f"{self.stat.title()} {self.number} gives {bonus:+}: {how}."
        data = {"stat": self.stat, "score": self.number, "modifier": bonus}
        return Outcome(state, verdict, data=data, kind="lookup", source=SKILL_CHECKS)


def _stem(word: str) -> str:
    stem = word.removesuffix("s").removesuffix("ing").removesuffix("ed").removesuffix("e")
    return stem[:-1] if stem[-2:-1] == stem[-1:] else stem
