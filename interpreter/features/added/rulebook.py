"""Read the .dsl file that makes a game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.grammar import load
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MAX_NAME_LENGTH
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.files import Files
from sayroll.interpreter.features.macros.library import Library
from sayroll.interpreter.features.macros.parsing import parse, signed
from sayroll.interpreter.features.macros.places import placed

MAX_DEFINITIONS = 300
MAX_PARAMETERS = 6

LINES = {
    "title": 'title "Night Ferry"',
    "credit": 'credit "By you, CC BY 4.0"',
    "stat": "stats nerve, charm from -1 to 3",
    "counter": "counter stress from 0 to 6",
    "rule": 'rule stress "What stress does."',
    "example": 'example "new character Mara"',
    "hear": 'hear "grit" as "great"',
}


class Score(NamedTuple):
    """A stat or a counter."""

    name: str
    low: int
    high: int
    start: int
    is_counter: bool


@dataclass
class Rulebook:
    title: str = ""
    credit: str = ""
    scores: dict[str, Score] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    examples: list[str] = field(default_factory=list)
    sound_alikes: dict[str, list[str]] = field(default_factory=dict)
    shelf: Library = field(default_factory=Library)


def read_rulebook(path: Path) -> Rulebook:
    book = Rulebook()
    _read(book, path, Files())
    if not book.title:
        raise _untitled()
    return book


def _read(book: Rulebook, path: Path, files: Files) -> None:
    with files.reading(path) as statements:
        for statement in statements:
            try:
                if statement.keyword in syntax.INCLUDES and book.title:
                    _read(book, files.target(statement.name), files)
                elif isinstance(statement, syntax.Definition) and book.title:
                    _define(book, statement)
                else:
                    _declare(book, Line(statement.place.text))
            except Refusal as refusal:
                raise placed(refusal, statement.place, "included") from None


def _define(book: Rulebook, definition: syntax.Definition) -> None:
    if definition.key in book.shelf.definitions:
        raise Refusal(f"The {definition.key} is defined twice.")
    if len(book.shelf.definitions) >= MAX_DEFINITIONS or len(definition.parameters) > MAX_PARAMETERS:
        raise Refusal(f"A game may have {MAX_DEFINITIONS} macros and tables, and a macro {MAX_PARAMETERS} parameters.")
    book.shelf.add(definition)


def _declare(book: Rulebook, line: Line) -> None:
    keyword = line.words[0].key.removesuffix("s")
    if not book.title and keyword != "title":
        raise _untitled()
    if keyword not in LINES:
        raise Refusal(f"A game's file holds only macros, tables, includes and lines starting {', '.join(LINES)}.")
    try:
        values = parse(keyword, line, load((Path(__file__).with_name("game.lark"),), tuple(LINES)))
    except Refusal as refusal:
        refusal.suggestions = (LINES[keyword],)
        raise
    match keyword:
        case "title":
            book.title = " ".join(values[0].value.split())
            if not 0 < len(book.title) <= MAX_NAME_LENGTH or not book.title.isprintable():
                raise Refusal(f"A title is plain text of up to {MAX_NAME_LENGTH} characters.")
        case "credit":
            book.credit = values[0].value
        case "rule":
            book.rules[_name(values[0])] = values[1].value or "The game gives no text for this."
        case "example":
            book.examples.append(values[0].value)
        case "hear":
            book.sound_alikes.setdefault(values[0].value.lower(), []).append(values[1].value.lower())
        case _:
            _add_scores(book, values, is_counter=keyword == "counter")


def _add_scores(book: Rulebook, values: tuple[Any, ...], *, is_counter: bool) -> None:
    low, high, *given = map(_bound, values[1:])
    start = given[0] if given else min(max(0, low), high)
    if not low <= start <= high:
        raise Refusal("Give the lower limit first, and a start between the two.")
    for name in map(_name, values[0].children):
        if name in book.scores:
            raise Refusal(f'"{name}" is on the sheet twice.')
        book.scores[name] = Score(name, low, high, start, is_counter)


def _name(tree: Any) -> str:
    return " ".join(token.value for token in tree.children).lower()


def _bound(tree: Any) -> int:
    if not isinstance(bound := signed(tree), int):
        raise Refusal("Give a whole number.", column=tree.children[-1].column)
    return bound


def _untitled() -> Refusal:
    return Refusal(f"A game's file starts with its title, such as: {LINES['title']}")
