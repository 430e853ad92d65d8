"""`--check`: find a script's unknown words, variables and macros. Nothing is shown of a roll, and nothing is saved."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from re import finditer

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.chart import COMMAND, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST, TEXT_COST
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.added.checking import problems
from sayroll.interpreter.features.added.game import ScriptGame
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.expressions import SLOT, Expression, fill
from sayroll.interpreter.features.macros.files import Files
from sayroll.interpreter.features.macros.flow import unknown_variable
from sayroll.interpreter.features.macros.library import workspace
from sayroll.interpreter.features.macros.places import ScriptError, placed, shorten
from sayroll.interpreter.features.macros.statements import callable_name
from sayroll.interpreter.features.macros.tables import INSERT, dice_in, table_key
from sayroll.interpreter.features.macros.walker import check_scriptable, clearer
from sayroll.interpreter.features.setup.games import PinGame, UnpinGame
from sayroll.interpreter.frontends.scripts.examples import unread_examples
from sayroll.interpreter.frontends.scripts.fields import Fields
from sayroll.interpreter.game import count, spell
from sayroll.interpreter.game.command import BaseCommand, Command

MAX_PROBLEMS = 50


class Checker:
    """A line can be read only once its names exist, so the games' own commands are rehearsed in a scratch table."""

    def __init__(self, scratch: Table) -> None:
        self._table = scratch
        self._space = workspace(scratch.view)
        self._globals = {"last", *self._space.variables}
        self._names: set[str] = set()  # words that the script may turn into names as it runs
        self._sound: set[tuple[str | None, str]] = set()
        self._later: list[tuple[syntax.Definition, str | None]] = []
        self._problems: list[Refusal] = []
        self._fields = Fields(scratch)

    def check(self, path: Path) -> Iterator[Reply]:
        try:
            self._file(path, Files())
        except Refusal as refusal:
            self._problems.append(refusal)
        return self._report(path)

    def check_game(self, path: Path, game: ScriptGame) -> Iterator[Reply]:
        self._fields.is_wanted = False  # `problems` knows the game's own
        self._later += [(definition, game.id) for definition in game.shelf.definitions.values()]
        self._problems += {(str(each.place), each.message): each for each in problems(game, self._table.view)}.values()
        self._problems += unread_examples(game, self._table.view.catalog)
        return self._report(path)

    def _report(self, path: Path) -> Iterator[Reply]:
        pinned = self._table.seat.pinned
        for definition, game in self._later:  # a macro may use whatever the whole script defines
            self._pin(game)
            self._definition(definition)
        self._problems += self._fields.unknown()
        found = sorted(self._problems, key=lambda problem: problem.line or 0)
        self._pin(pinned)
        self._later, self._problems = [], []
        for problem in found[:MAX_PROBLEMS]:
            file = problem.place.file if isinstance(problem, ScriptError) else path.name
            yield Reply.refusing(problem, extra={"file": file})
        if len(found) > MAX_PROBLEMS:
            yield Reply.refusing(Refusal(f"{path.name}: and {count(len(found) - MAX_PROBLEMS, 'more problem')}."))
        elif not found:
            yield Reply("show", f"{path.name}: no problems found.")

    def _pin(self, game: str | None) -> None:
        self._table.seat = self._table.seat.pinning(game)

    def _file(self, path: Path, files: Files) -> None:
        with files.reading(path) as statements:
            for statement in statements:
                try:
                    if statement.keyword in syntax.INCLUDES:
                        self._file(files.target(statement.name), files)
                    elif isinstance(statement, syntax.Definition):
                        self._space.from_files.add(callable_name(statement))
                        self._later.append((statement, self._table.seat.pinned))
                        self._rehearse_body(statement)
                    else:
                        self._statements([statement], self._globals)
                except Refusal as refusal:
                    self._problems.append(placed(refusal, statement.place))

    def _rehearse_body(self, definition: syntax.Definition) -> None:
        """A macro may be what makes the characters. Its problems are for later, when all is defined."""
        known, pinned = len(self._problems), self._table.seat.pinned
        self._definition(definition)
        del self._problems[known:]
        self._pin(pinned)

    def _definition(self, definition: syntax.Definition) -> None:
        self._names.update(word for part in definition.parameters for word in keys(str(part.default)))
        own = {parameter.name for parameter in definition.parameters}
        self._statements(definition.body, own, in_macro=True)

    def _statements(self, body: Sequence[syntax.Statement], known: set[str], *, in_macro: bool = False) -> None:
        for statement in syntax.walk(body):
            try:
                for variable in _variables(statement):
                    if (name := variable.tokens[0]) not in known and name not in self._globals:
                        raise unknown_variable(name, [*known, *self._globals], variable.column)
                self._fields.note(statement)
                if statement.keyword == "command":
                    self._command(statement, in_macro=in_macro)
                elif isinstance(statement, syntax.Row):
                    self._row(statement)
            except Refusal as refusal:
                self._problems.append(placed(refusal, statement.place))
            if statement.keyword in ("let", "for"):
                known.add(statement.name)
                literals = (value.tokens[0] for value in statement.values if value.rule == "literal")
                self._names.update(word for literal in literals for word in keys(str(literal)))

    def _row(self, row: syntax.Row) -> None:
        table = self._table
        for insert in finditer(INSERT, row.text):
            if table_key(insert[1]) not in self._space.definitions(table.campaign.world):
                with suppress(Refusal):
                    table.understand(f"roll on {insert[1]}")  # a game's own table
                    continue
                dice_in(table.view, insert[1])

    def _command(self, line: syntax.Statement, *, in_macro: bool) -> None:
        text = line.place.text
        if (self._table.seat.pinned, text) in self._sound:
            return
        filled = fill(text, lambda variable: 1)
        try:
            commands = self._table.understand(filled.text, scripted=True)
        except NotUnderstood as refusal:
            refusal.column = refusal.column and filled.column(refusal.column)
            problem = refusal if self._misused(text, filled.text) else self._stray(text, refusal)
            if problem and not self._suits_a_character(text):
                raise clearer(line, problem) from None
        else:
            self._rehearse(commands, text, in_macro=in_macro, whole=not filled.slots)
            if isinstance(commands[0], ShellCommand):
                return
        self._sound.add((self._table.seat.pinned, text))

    def _rehearse(self, commands: Sequence[BaseCommand], text: str, *, in_macro: bool, whole: bool) -> None:
        command = commands[0]
        check_scriptable(command, in_macro=in_macro)
        self._names.update(word for argument in getattr(command, "argument", ()) for word in keys(str(argument)))
        if whole and isinstance(command, PinGame | UnpinGame):
            if refusal := self._table.perform(commands).refusal:
                raise refusal
        elif isinstance(command, Command):
            if whole and not (in_macro and command.destroys):  # a macro may never be called
                self._table.perform(commands)
                self._table.seat = replace(self._table.seat, questions=())
            else:
                self._names.update(word.key for word in split(text) if text[word.start].isupper())

    def _suits_a_character(self, text: str) -> bool:
        """Whether a line that starts with a variable is a command once that is a name, narration and all."""
        table, first = self._table, SLOT.match(text.lstrip())
        if not first:
            return False
        rest = fill(text.lstrip()[first.end() :], lambda variable: 1).text
        for game in table.view.games():
            for name in islice(game.players(table.campaign.world.get(game)), 1):
                with suppress(Refusal):
                    return bool(table.understand(spell(name) + rest))
        return False

    def _misused(self, text: str, filled: str) -> bool:
        """Whether its words fit a command, and no other values could mend what they say."""
        forks = language_of(self._table.view).chart(filled).whole
        starts = {match.value.start for fork in forks for _, match in fork.matches() if match.terminal == COMMAND}
        return bool(starts) and (text == filled or "call_macro" in starts)

    def _stray(self, text: str, refusal: Refusal) -> Refusal | None:
        """The first word that fits nowhere, with any value standing for each variable and possible name."""
        open_text = SLOT.sub(lambda slot: "$".ljust(len(slot[0]), "x"), text)
        for word in split(open_text):
            if word.kind == "word" and word.key in self._names and word.key.isalpha() and word.end - word.start > 1:
                open_text = open_text[: word.start] + "$".ljust(word.end - word.start, "x") + open_text[word.end :]
        reader, words = language_of(self._table.view), split(open_text)
        chart, values = reader.chart(open_text), [word.start for word in words if word.kind == "variable"]
        # Any unknown word can pass for a new name, so a fit that rests on that and on values alone shows nothing.
        least = 0 if words[0].kind == "variable" else len(values) + 1
        plain = () if least else {n for n, word in enumerate(words) if text[word.start].islower()}
        if any(fork.known >= least and not _has_free_text(fork, plain) for fork in chart.whole):
            return None
        if chart.whole and values:
            read = max(end for end, forks in chart.forks.items() if any(fork.cost < NEW_NAME_COST for _, fork in forks))
            if read < len(words):
                said = shorten(text[words[read].start : words[read].end], 40)
                return NotUnderstood(f'I do not understand "{said}" here.', column=words[read].start + 1)
        stray = Unread(chart, reader.chart, lambda mended: min((fork.cost for fork in mended.whole), default=None))
        if chart.whole or open_text == text or stray.column > words[-1].end:
            return refusal
        if stray.column - 1 in values:  # a value may be several words
            return None if not least or stray.understood > values.index(stray.column - 1) else refusal
        return NotUnderstood(stray.message, column=stray.column)


def _has_free_text(fork: Fork, plain: Container[int]) -> bool:
    """Free text fits any words, so it cannot show that they are known. Nor can any guess at the `plain` ones."""
    return any(
        _has_free_text(match.value, plain)
        if isinstance(match.value, Fork)
        else (match.cost >= TEXT_COST and match.terminal != "NEW_NAME") or (match.cost >= NEW_NAME_COST and n in plain)
        for n, match in fork.matches()
    )


def _variables(statement: syntax.Statement) -> list[Expression]:
    found: list[Expression] = []
    if statement.values or statement.keyword == "command":
        fill(statement.place.text, found.append)
    return found[1:] if statement.name else found  # the first is the one that it sets
