"""Questions with a shape of their own: proficiencies, attitudes, tech levels and adventure ideas."""

from typing import Any

from sayroll.interpreter.game import Command, Context, Frozen, Incomplete, Outcome, Purpose, Refusal, load_toml
from sayroll.rules.broncosaurus.book.characters import CLASSES, ORIGINS, CharacterClass, Skill
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row
from sayroll.rules.broncosaurus.book.tasks import ATTITUDES, CHARTS
from sayroll.rules.broncosaurus.book.weapons import Armor, Goods, Weapon
from sayroll.rules.broncosaurus.lookups.entries import row_of
from sayroll.rules.broncosaurus.lookups.figures import Figures, availability
from sayroll.rules.broncosaurus.lookups.wording import phrase
from sayroll.rules.broncosaurus.sheets.training import is_proficient, wears_well
from sayroll.rules.broncosaurus.state import Combatant


class Asking(Command[Any]):
    reluctance = 6  # the same words may name a whole entry, or ask about someone in play


def answer(state: Any, verdict: str, source: str, data: Figures) -> Outcome[Any]:
    return Outcome(state, verdict, data=data, kind="lookup", source=source)


class BookAllowed(Asking):
    trade: str
    thing: str

    def __post_init__(self) -> None:
        if self.trade not in CLASSES.aliases or not isinstance(row_of(self.thing), Weapon | Armor | Skill):
            raise Incomplete("A character class has weapons, armor and skills.")

    def words(self) -> str:
        return f"can {self.trade} use {self.thing}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        trade, row = CLASSES[self.trade], row_of(self.thing)
        if isinstance(row, Skill):
            standing = "barred" if trade.id in row.barred else "class" if trade.id in row.classes else "cross-class"
            only = f", if of {ORIGINS[row.origin].name} origin" if row.origin and standing != "barred" else ""
            verdict = f"{row.name} is a {standing} skill for a {trade.name}{only}."
            return answer(state, verdict, f"{TITLE}, p. 33", {"standing": standing})
        proficient = suits(trade, row)
        if isinstance(row, Weapon) and not proficient:
            context.tell("Attacks are at -4, unless an origin or a feat gives the proficiency.")
        if isinstance(row, Goods) and row.tech_level:
            context.tell(f"It also takes tech level {row.tech_level}.")
        verdict = f"The {trade.name} class is {'' if proficient else 'not '}proficient with the {row.name}."
        return answer(state, verdict, trade.source, {"proficient": proficient})


def suits(trade: CharacterClass, row: Row) -> bool:
    """Whether the class alone makes someone proficient with a weapon or armor."""
    who = Combatant(trade.name, 1, 1, Frozen(), levels=Frozen({trade.id: 1}))
    if isinstance(row, Weapon):
        return is_proficient(who, row)
    return isinstance(row, Armor) and wears_well(who, row.category)


class BookAttitude(Asking):
    before: str
    after: str | None = None

    def words(self) -> str:
        return f"lookup dc from {self.before}{f' to {self.after}' if self.after else ''}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        chart = CHARTS["animal attitudes"]
        better = [mood for mood in ATTITUDES[ATTITUDES.index(self.before) + 1 :] if self.after in (None, mood)]
        if not better:
            raise Refusal("Animal Empathy has DCs only for improving an attitude.", suggestions=[f"lookup {chart.id}"])
        dcs = {mood: chart.cell(self.before, mood) for mood in better}
        if "helpful" in dcs:
            context.tell("Only an intelligent animal can be helpful.")
        verdict = f"Animal Empathy, from {self.before}: {', '.join(f'DC {dc} to {mood}' for mood, dc in dcs.items())}."
        return answer(state, verdict, chart.source, {"dc": dcs[better[0]]})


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


class BookAdventure(Asking):
    number: int | None = None

    def words(self) -> str:
        return "roll adventure idea" if self.number is None else f"lookup adventure idea {self.number}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        ideas = load_toml(DATA / "adventures.toml")["ideas"]
        number = context.chance.die(len(ideas), Purpose("the adventure idea")) if self.number is None else self.number
        if not 1 <= number <= len(ideas):
            raise Refusal(f"Adventure ideas run from 1 to {len(ideas)}.", suggestions=["roll adventure idea"])
        idea = ideas[number - 1]
        verdict = f"Adventure idea {number}, on page {idea['page']}: {idea['tag']}."
        kind = None if self.number is None else "lookup"
        return Outcome(state, verdict, total=number, data=idea, kind=kind, source=f"{TITLE}, p. {idea['page']}")
