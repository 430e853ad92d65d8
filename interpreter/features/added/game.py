"""A game made from a .dsl file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sayroll.grammar.parser.grammar import load
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MAX_NAME_LENGTH
from sayroll.interpreter.core.catalog import game_id
from sayroll.interpreter.features.added.phrases import example, phrase
from sayroll.interpreter.features.added.sheets import COMMANDS, Characters, Party, Score
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.files import Files
from sayroll.interpreter.features.macros.library import Library, Name
from sayroll.interpreter.features.macros.parsing import parse, signed
from sayroll.interpreter.features.macros.places import placed
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow
from sayroll.interpreter.game import CLAUSES, Entry, Game, Refusal, Sheet, Vocabulary, listed

MAX_EXAMPLES = 10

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
_UNTITLED = f"A game's file starts with its title, such as: {LINES['title']}"


class ScriptGame(Game[Party]):
    initial = Party()
    roster: Characters

    def __init__(self, path: Path) -> None:
        self.id, self.title, self.roster, self.shelf = game_id(path.stem), "", Characters(), Library()
        self._credit = ""
        self._rules: dict[str, str] = {}
        self.examples: list[str] = []
        self.sound_alikes: dict[str, list[str]] = {}
        self._read(path, Files())
        if not self.title:
            raise Refusal(_UNTITLED)
        if not self.id:
            raise Refusal("Its file needs letters or digits in its name.")
        self._macros = [macro for macro in self.shelf.definitions.values() if macro.keyword == "macro"]
        self._tables = [table for table in self.shelf.definitions.values() if table.keyword == "table"]
        phrases = [phrase(macro, number) for number, macro in enumerate(self._macros)]
        self.grammar = [*CLAUSES, Path(__file__).with_name("sheets.lark"), TABLES_GRAMMAR, *(r for r, _ in phrases)]
        commands = [*COMMANDS, RollTable, TableRow, *(command for _, command in phrases)]
        own = {"roster": self.roster, "shelf": self.shelf}
        self.commands = [type(command.__name__, (command,), own) for command in commands]
        self.examples = self.examples or [
            "new character Mara",
            "show Mara",
            *(example(macro, next(iter(self.roster.scores), "")) for macro in self._macros[:MAX_EXAMPLES]),
        ]

    def terms(self) -> Vocabulary:
        tables = {table.name: Name.of(table) for table in self._tables}
        return {"STAT": {name: name for name in self.roster.scores}, "TABLE": tables}

    def entries(self) -> Iterator[Entry]:
        source = f"{self.title} ({self._credit})" if self._credit else self.title
        texts = {macro.name: macro.summary for macro in self._macros}
        for name, (low, high, start, is_counter) in self.roster.scores.items():
            texts[name] = f"A {'counter' if is_counter else 'stat'} from {low} to {high}, which starts at {start}."
        for name, text in self._rules.items():
            texts[name] = f"{text}\n{texts.get(name, '')}".strip()
        yield from (Entry(name, text, source) for name, text in texts.items())
        yield from (table.entry() for table in self._tables)

    def recap(self, state: Party) -> str:
        return f"In play: {listed(state.characters)}." if state.characters else ""

    def sheets(self, state: Party) -> Sequence[Sheet]:
        return [self.roster.sheet(state, name) for name in state.characters]

    def _read(self, path: Path, files: Files) -> None:
        with files.reading(path) as statements:
            for statement in statements:
                try:
                    if statement.keyword in syntax.INCLUDES and self.title:
                        self._read(files.target(statement.name), files)
                    elif isinstance(statement, syntax.Definition) and self.title:
                        self._define(statement)
                    else:
                        self._declare(Line(statement.place.text))
                except Refusal as refusal:
                    raise placed(refusal, statement.place, "included") from None

    def _define(self, definition: syntax.Definition) -> None:
        if definition.key in self.shelf.definitions:
            raise Refusal(f"The {definition.key} is defined twice.")
        if len(self.shelf.definitions) >= MAX_DEFINITIONS or len(definition.parameters) > MAX_PARAMETERS:
            raise Refusal(
                f"A game may have {MAX_DEFINITIONS} macros and tables, and a macro {MAX_PARAMETERS} parameters."
            )
        self.shelf.add(definition)

    def _declare(self, line: Line) -> None:
        keyword = line.words[0].key.removesuffix("s")
        if not self.title and keyword != "title":
            raise Refusal(_UNTITLED)
        if keyword not in LINES:
            raise Refusal(f"A game's file holds only macros, tables, includes and lines starting {', '.join(LINES)}.")
        try:
            values = parse(keyword, line, load((Path(__file__).with_name("game.lark"),), tuple(LINES)))
        except Refusal as refusal:
            refusal.suggestions = (LINES[keyword],)
            raise
        match keyword:
            case "title":
                self.title = " ".join(values[0].value.split())
                if not 0 < len(self.title) <= MAX_NAME_LENGTH or not self.title.isprintable():
                    raise Refusal(f"A title is plain text of up to {MAX_NAME_LENGTH} characters.")
            case "credit":
                self._credit = values[0].value
            case "rule":
                self._rules[_name(values[0])] = values[1].value or "The game gives no text for this."
            case "example":
                self.examples.append(values[0].value)
            case "hear":
                self.sound_alikes.setdefault(values[0].value.lower(), []).append(values[1].value.lower())
            case _:
                self._add_scores(values, is_counter=keyword == "counter")

    def _add_scores(self, values: tuple[Any, ...], *, is_counter: bool) -> None:
        low, high, *given = map(_bound, values[1:])
        start = given[0] if given else min(max(0, low), high)
        if not low <= start <= high:
            raise Refusal("Give the lower limit first, and a start between the two.")
        for name in map(_name, values[0].children):
            if name in self.roster.scores:
                raise Refusal(f'"{name}" is on the sheet twice.')
            self.roster.scores[name] = Score(low, high, start, is_counter)


def _name(tree: Any) -> str:
    return " ".join(token.value for token in tree.children).lower()


def _bound(tree: Any) -> int:
    if not isinstance(bound := signed(tree), int):
        raise Refusal("Give a whole number.", column=tree.children[-1].column)
    return bound
