"""A game made from a .dsl file."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import game_dialect
from sayroll.interpreter.features.added import sheets
from sayroll.interpreter.features.added.phrases import RollTable, TableRow, example, phrase
from sayroll.interpreter.features.added.rulebook import Rulebook
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.commands import summary
from sayroll.interpreter.features.macros.library import Name
from sayroll.interpreter.features.macros.syntax import Macro, Table
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, table_entry
from sayroll.interpreter.game import Entry, Game, Meter, Refusal, Sheet, Vocabulary, keys, listed

MAX_EXAMPLES = 10


class ScriptGame(Game[Party]):
    initial = Party()

    def __init__(self, game_id: str, book: Rulebook) -> None:
        if not game_id:
            raise Refusal("Its file needs letters or digits in its name.")
        self.id, self.title, self.book, self.sound_alikes = game_id, book.title, book, book.sound_alikes
        self._macros = [macro for macro in book.shelf.definitions.values() if isinstance(macro, Macro)]
        self._tables = [table for table in book.shelf.definitions.values() if isinstance(table, Table)]
        phrases = [phrase(macro, number) for number, macro in enumerate(self._macros)]
        self.grammar = [Path(__file__).with_name("sheets.lark"), TABLES_GRAMMAR, *(r for r, _ in phrases)]
        self.commands = [*sheets.COMMANDS, RollTable, TableRow, *(command for _, command in phrases)]
        self.examples = book.examples or [
            "new character Mara",
            "show Mara",
            *(example(macro, next(iter(book.scores), "")) for macro in self._macros[:MAX_EXAMPLES]),
        ]
        game_dialect(self, World({}))  # a grammar that cannot be built fails here

    def terms(self) -> Vocabulary:
        tables = {table.name: Name.of(table) for table in self._tables}
        return {"STAT": {name: name for name in self.book.scores}, "TABLE": tables}

    def names(self, state: Party) -> Vocabulary:
        return {"WHO": self.players(state)}

    def players(self, state: Party) -> Mapping[str, str]:
        return {name: name for name in state.characters}

    def entries(self) -> Iterator[Entry]:
        book = self.book
        source = f"{book.title} ({book.credit})" if book.credit else book.title
        texts = {macro.name: summary(macro) for macro in self._macros}
        for name, low, high, start, is_counter in book.scores.values():
            texts[name] = f"A {'counter' if is_counter else 'stat'} from {low} to {high}, which starts at {start}."
        for name, text in book.rules.items():
            texts[name] = f"{text}\n{texts.get(name, '')}".strip()
        yield from (Entry(name, text, source) for name, text in texts.items())
        yield from map(table_entry, self._tables)

    def recap(self, state: Party) -> str:
        return f"In play: {listed(state.characters)}." if state.characters else ""

    def sheets(self, state: Party) -> Sequence[Sheet]:
        return [self.sheet(state, name) for name in state.characters]

    def facts(self, state: Party, name: str) -> Mapping[str, Any] | None:
        known = name if name in state.characters else next((n for n in state.characters if keys(n) == keys(name)), None)
        return self.values(state, known) if known else None

    def value(self, state: Party, who: str, stat: str) -> int:
        return state.characters[who].get(stat, self.book.scores[stat].start)

    def values(self, state: Party, who: str) -> dict[str, Any]:
        return {"name": who} | {stat: self.value(state, who, stat) for stat in self.book.scores}

    def cell(self, state: Party, who: str, stat: str) -> int | Meter:
        score, value = self.book.scores[stat], self.value(state, who, stat)
        return Meter(value, score.high) if score.is_counter and score.low >= 0 else value

    def sheet(self, state: Party, who: str) -> Sheet:
        return Sheet(who, (), [(stat, self.cell(state, who, stat)) for stat in self.book.scores])

    def state_of(self, state: Party, who: str, stat: str) -> str:
        return f"{who}'s {stat} is {self.cell(state, who, stat)}."
