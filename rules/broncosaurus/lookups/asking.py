"""Questions about one row: `what's the AC of an allosaurus`, `soldier level 6`."""

from dataclasses import dataclass
from typing import Any, cast

from sayroll.interpreter.game import Command, Context, Incomplete, Outcome, Purpose, Refusal
from sayroll.rules.broncosaurus.book.arms import Goods
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Level
from sayroll.rules.broncosaurus.book.creatures import CREATURES, Wildlife
from sayroll.rules.broncosaurus.book.table import TITLE, aliases
from sayroll.rules.broncosaurus.book.tasks import CHARTS, TASKS, Task
from sayroll.rules.broncosaurus.lookups.entries import notes, source
from sayroll.rules.broncosaurus.lookups.figures import Figures, availability, figures, worked_out
from sayroll.rules.broncosaurus.lookups.questions import FACTS
from sayroll.rules.broncosaurus.lookups.shelf import KINDS, row_of
from sayroll.rules.broncosaurus.lookups.wording import phrase, printed

ATTITUDES = ("hostile", "unfriendly", "indifferent", "friendly", "helpful")

# An item's description may qualify these, as with the bronto gun's damage.
_QUALIFIED = ("damage", "range", "radius", "dc", "saves", "reload", "ammunition", "speed")


@dataclass(frozen=True)
class Asking(Command[Any]):
    reluctance = 6  # the same words may name a whole entry, or ask about someone in play


def answer(state: Any, verdict: str, source: str, data: Figures) -> Outcome[Any]:
    return Outcome(state, verdict, data=data, kind="lookup", source=source)


def _level(id: str, level: int, context: Context) -> tuple[CharacterClass, Level]:
    row = cast("CharacterClass", row_of(id))
    if not 1 <= level <= len(row.levels):
        raise Refusal(f"The {row.name} table runs from level 1 to {len(row.levels)}.", suggestions=[f"lookup {id}"])
    if row.levels[level - 1].guessed:
        context.tell("The level at which this is gained is our guess.")
    return row, row.levels[level - 1]


@dataclass(frozen=True)
class BookFact(Asking):
    thing: str
    fact: str
    level: int | None = None

    def __post_init__(self) -> None:
        if self.level is not None and not any(self.thing in aliases(table.name) for table in KINDS["classes"]):
            raise Incomplete("Only a class has levels.")

    def words(self) -> str:
        return f"lookup {self.fact} of {self.thing}{'' if self.level is None else f' level {self.level}'}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        row = row_of(self.thing)
        name, known = row.name, figures(row) | worked_out(row)
        if self.level is not None:
            name = f"{name} level {self.level}"
            known |= {"features": None} | figures(_level(self.thing, self.level, context)[1])
        data = {key: known[key] for key in FACTS[self.fact].keys.split() if known.get(key) is not None}
        qualified = isinstance(row, Task) or (isinstance(row, Goods) and self.fact in _QUALIFIED)
        if data.get("damage") == "special":
            return answer(state, f"{name}: {row.text}", source(row), data)
        if qualified or (not data and isinstance(row, Goods | Wildlife)):
            for line in notes(row):
                context.tell(line)
        if data:
            return answer(state, f"{name}: {phrase(data, data)}", source(row), data)
        if isinstance(row, CharacterClass) and self.level is None and self._depends_on_level(row):
            raise Refusal("That depends on the level.", suggestions=[f"{self.words()} level 1", f"lookup {row.id}"])
        context.tell(f'"lookup {row.id}" shows its whole entry.')
        return answer(state, f"{name}: no figure is listed for {printed(self.fact)}.", source(row), data)

    def _depends_on_level(self, row: CharacterClass) -> bool:
        return any(key in figures(row.levels[0]) for key in FACTS[self.fact].keys.split())


@dataclass(frozen=True)
class BookLevel(Asking):
    thing: str
    level: int

    def words(self) -> str:
        return f"lookup {self.thing} level {self.level}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        row, level = _level(self.thing, self.level, context)
        data = figures(level)
        verdict = f"{row.name} level {self.level}: {phrase(data, data)}"
        return answer(state, verdict, row.source, {"level": self.level, **data})


@dataclass(frozen=True)
class BookTraining(Asking):
    thing: str
    age: str = "adult"

    def words(self) -> str:
        return f"lookup dc to train {self.age} {self.thing}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        creature = CREATURES[self.thing]
        name = f"{self.age.title()} {creature.name}"
        dc = creature.training_dc(young=self.age == "young", juvenile=self.age == "juvenile")
        if creature.training:
            context.tell(creature.training)
        if dc is None:
            return answer(state, f"{name}: it cannot be trained.", creature.source, {"trainable": False})
        if creature.train_dc if self.age == "adult" else creature.train_young_dc:
            return answer(state, f"{name}: Handle Animal DC {dc} to train as a mount.", creature.source, {"dc": dc})
        if self.age == "young":
            context.tell("This takes it to be an adolescent, with half an adult's Hit Dice.")
        verdict = f"{name}: Handle Animal DC {dc} to train, by the general rule of 20 + Hit Dice."
        return answer(state, verdict, TASKS["train a wild animal"].source, {"dc": dc})


@dataclass(frozen=True)
class BookAttitude(Asking):
    before: str
    after: str

    def words(self) -> str:
        return f"lookup dc from {self.before} to {self.after}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        chart = CHARTS["animal attitudes"]
        if ATTITUDES.index(self.after) <= ATTITUDES.index(self.before):
            raise Refusal("Animal Empathy has DCs only for improving an attitude.", suggestions=[f"lookup {chart.id}"])
        dc = chart.cell(self.before, self.after)
        if self.after == "helpful":
            context.tell("Only an intelligent animal can be helpful.")
        return answer(state, f"Animal Empathy DC {dc}, from {self.before} to {self.after}.", chart.source, {"dc": dc})


@dataclass(frozen=True)
class BookTechLevel(Asking):
    level: int

    def words(self) -> str:
        return f"lookup tech level {self.level}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        chart = CHARTS["tech levels"]
        if not 1 <= self.level <= len(chart.rows):
            raise Refusal(f"Tech levels run from 1 to {len(chart.rows)}.", suggestions=[f"lookup {chart.id}"])
        category, weapons, equipment = (chart.cell(self.level, column) for column in chart.headers[1:])
        data = {"tech_level": self.level, "category": category, "availability": availability(self.level)}
        context.tell(f"F{phrase(data, ['availability'])[1:]}")
        examples = [f"; {label}: {text}" for label, text in (("weapons", weapons), ("equipment", equipment)) if text]
        return answer(state, f"Tech level {self.level} is {category}{''.join(examples)}.", f"{TITLE}, pp. 44-45", data)


@dataclass(frozen=True)
class BookAdventure(Asking):
    number: int | None = None

    def words(self) -> str:
        return "roll adventure idea" if self.number is None else f"lookup adventure idea {self.number}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        from sayroll.rules.broncosaurus.book.adventures import adventures

        ideas = adventures()
        number = context.chance.die(len(ideas), Purpose("the adventure idea")) if self.number is None else self.number
        if not 1 <= number <= len(ideas):
            raise Refusal(f"Adventure ideas run from 1 to {len(ideas)}.", suggestions=["roll adventure idea"])
        idea = ideas[number - 1]
        return Outcome(
            state,
            f"Adventure idea {number}, on page {idea.page}: {idea.tag}.",
            total=number,
            data={"number": number, "page": idea.page, "tag": idea.tag},
            kind=None if self.number is None else "lookup",
            source=f"{TITLE}, p. {idea.page}",
        )
