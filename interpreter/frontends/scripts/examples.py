"""For `--check`: the `example` lines of a game that the game does not understand."""

from collections.abc import Iterator
from contextlib import suppress

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import split
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.added.game import ScriptGame
from sayroll.interpreter.features.macros.places import ScriptError
from sayroll.interpreter.game import spell


def unread_examples(game: ScriptGame, catalog: Catalog) -> Iterator[ScriptError]:
    """They are played in order, since one may make the sheet that the next names."""
    with Table(game=game.id, catalog=catalog, seed=0, restricted=True) as table:
        for line in game.example_lines:
            quotation = line.parts[0]
            try:
                _rehearse(table, quotation.value)
            except Refusal as refusal:
                column = quotation.column + (refusal.column or 1)
                yield ScriptError(Refusal(f"This example does not work. {refusal.message}", column=column), line.place)


def _rehearse(table: Table, example: str) -> None:
    """An example may take its characters for granted, so any word with a capital is tried as one."""
    names = [example[word.start : word.end] for word in split(example) if example[word.start].isupper()]
    for name in names:
        with suppress(Refusal):
            table.understand(example)
            break
        table.say(f"new character {spell(name)}")
    commands = table.understand(example)
    if not isinstance(commands[0], ShellCommand):
        table.perform(commands)
