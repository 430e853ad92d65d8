"""What a game's file declares: its kinds of sheet, their fields, and its choices of words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.limits import MAX_NUMBER
from sayroll.interpreter.features.macros.places import Place
from sayroll.interpreter.features.macros.values import Value, fact_key

CHARACTER = "character"
NUMBERS = ("stat", "counter")
NO_LIMIT = MAX_NUMBER


class Field(NamedTuple):
    name: str
    sort: str  # one of NUMBERS, `flag`, `text`, `list` or `figure`
    place: Place
    low: int = 0
    high: int | Expression = 1
    start: int = 0
    starts_as: Expression | None = None  # a field above, which gives each sheet its own `start`
    formula: Expression | None = None  # a figure's, from the fields above it
    shared: bool = False  # there is one for the whole table
    hidden: bool = False  # it is the rules' own bookkeeping

    def described(self) -> str:
        if self.sort not in NUMBERS:
            return ""
        return f"A {self.sort} {self.span(self.high)}, which starts at {_said(self.starts_as or self.start)}."

    def span(self, high: int | Expression) -> str:
        return f"from {self.low} up" if high == NO_LIMIT else f"from {self.low} to {_said(high)}"

    @property
    def follows_others(self) -> bool:
        return bool(self.formula or self.starts_as or isinstance(self.high, Expression))


def _said(number: int | Expression) -> str:
    return str(number) if isinstance(number, int) else f"the {number.tokens[0].replace('_', ' ')}"


def named(fields: Mapping[str, Field], key: str) -> Field | None:
    """`1 wound` is of the wounds."""
    return fields.get(key) or fields.get(f"{key}s")


class Word(NamedTuple):
    """One word of a choice, with its row of figures."""

    name: str
    synonyms: tuple[str, ...]
    row: dict[str, Value]


@dataclass
class Schema:
    kinds: dict[str, dict[str, Field]] = field(default_factory=lambda: {CHARACTER: {}})  # fields by their fact_key
    choices: dict[str, dict[str, Word]] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # -> a field, a word or a part of a wording

    def fields(self) -> dict[str, Field]:
        """Of every kind."""
        return {key: each for fields in self.kinds.values() for key, each in fields.items()}

    def is_common(self, name: str) -> bool:
        """Whether this field is the whole table's or a thing's, such as a crew's, and no one character's."""
        own = self.kinds[CHARACTER].get(fact_key(name))
        return not own or own.shared

    def is_limit(self, name: str) -> bool:
        """Whether another field runs up to this one."""
        highs = (each.high for each in self.fields().values() if not isinstance(each.high, int))
        return any(fact_key(str(high.tokens[0])) == fact_key(name) for high in highs)

    def grades(self, column: str) -> dict[str, int]:
        """The words that stand for this column's numbers, alone or with the number beside them: `good (+3)`."""
        rows = ((word, word.row.get(column)) for words in self.choices.values() for word in words.values())
        plain = {said: cell for word, cell in rows if isinstance(cell, int) for said in (word.name, *word.synonyms)}
        forms = ("{0} {1:+}", "{0} ({1:+})", "{0} ({1})", "{1:+} ({0})", "{1} ({0})")
        aloud = {f"{said} {'minus' if cell < 0 else 'plus'} {abs(cell)}": cell for said, cell in plain.items()}
        return plain | aloud | {form.format(said, cell): cell for said, cell in plain.items() for form in forms}

    def columns(self) -> set[str]:
        return {column for words in self.choices.values() for word in words.values() for column in word.row}

    def row_of(self, word: str) -> dict[str, Value]:
        rows = (words[key].row for words in self.choices.values() if (key := fact_key(word)) in words)
        return {column: value for row in rows for column, value in row.items()}

    def with_synonyms(self, phrases: Sequence[str]) -> list[str]:
        return [*phrases, *(said for said, meant in self.synonyms.items() if meant in phrases)]

    def phrases(self, names: list[str]) -> dict[str, str]:
        """Each way to say one of these: `1 fate point` is of the fate points."""
        singulars = {name[:-1]: name for name in names if name.endswith("s") and not name.endswith("ss")}
        others = {said: name for said, name in self.synonyms.items() if name in names}
        pairs = (words for words in map(str.split, names) if len(words) == 2 and words[0] in self.fields())
        turned = {f"{what} in {field}": f"{field} {what}" for field, what in pairs}  # `xp in prowess`
        return singulars | turned | others | {name: name for name in names}
