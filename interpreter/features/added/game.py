"""A game made from a .dsl file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import game_dialects
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.features.added import sheets
from sayroll.interpreter.features.added.phrases import example, phrase
from sayroll.interpreter.features.added.roster import Characters, Party
from sayroll.interpreter.features.added.rulebook import Rulebook
from sayroll.interpreter.features.macros.commands import summary
from sayroll.interpreter.features.macros.library import Name
from sayroll.interpreter.features.macros.syntax import Macro, Table
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow, table_entry
from sayroll.interpreter.game import CLAUSES, Entry, Game, Refusal, Sheet, Vocabulary, listed

MAX_EXAMPLES = 10


class ScriptGame(Game[Party]):
    initial = Party()
    roster: Characters

    def __init__(self, game_id: str, book: Rulebook) -> None:
        if not game_id:
            raise Refusal("Its file needs letters or digits in its name.")
        self.id, self.title, self.book, self.sound_alikes = game_id, book.title, book, book.sound_alikes
        self.roster = Characters(book)
        self._macros = [macro for macro in book.shelf.definitions.values() if isinstance(macro, Macro)]
        self._tables = [table for table in book.shelf.definitions.values() if isinstance(table, Table)]
        phrases = [phrase(macro, number) for number, macro in enumerate(self._macros)]
        self.grammar = [*CLAUSES, Path(__file__).with_name("sheets.lark"), TABLES_GRAMMAR, *(r for r, _ in phrases)]
        commands = [*sheets.COMMANDS, RollTable, TableRow, *(command for _, command in phrases)]
        own = {"roster": self.roster, "shelf": book.shelf}
        self.commands = [type(command.__name__, (command,), own) for command in commands]
        self.examples = book.examples or [
            "new character Mara",
            "show Mara",
            *(example(macro, next(iter(book.scores), "")) for macro in self._macros[:MAX_EXAMPLES]),
        ]
        game_dialects(Outline(self.id, lambda: self), World({}))  # a grammar that cannot be built fails here

    def terms(self) -> Vocabulary:
        tables = {table.name: Name.of(table) for table in self._tables}
        return {"STAT": {name: name for name in self.book.scores}, "TABLE": tables}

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
        return [self.roster.sheet(state, name) for name in state.characters]
