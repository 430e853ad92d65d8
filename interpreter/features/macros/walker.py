"""Run statements. A subclass says what a command does: at the top level it is saved, in a macro it is not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.expressions import Expression, fill
from sayroll.interpreter.features.macros.library import workspace
from sayroll.interpreter.features.macros.limits import MAX_DEPTH, MAX_STEPS, Budget, too_deep
from sayroll.interpreter.features.macros.places import ScriptError, Unmet, placed, shorten
from sayroll.interpreter.features.macros.syntax import BLOCKS, LOOPS, Statement
from sayroll.interpreter.features.macros.values import Value, find, written
from sayroll.interpreter.features.setup.games import PinGame
from sayroll.interpreter.game.command import BaseCommand

_LAST_FIELDS = ("total", "outcome", "kind", "game", "ok", "command", "data")

Items = Sequence[Value] | None
"""What a loop goes through. A `while` has none."""


class Returned(Exception):
    def __init__(self, values: tuple[Value, ...]) -> None:
        self.values = values


class CallStack(list["Walker"]):
    """The script and the macros that are running now, the outermost first."""


class Walker:
    def __init__(self, variables: dict[str, Value], caller: "Walker | None" = None) -> None:
        self.space = workspace(self.view)
        self.stack = self.view.resource(CallStack)
        self.variables = variables
        self.last: Reply | None = caller.last if caller else self.space.latest(self.view)
        self.budget: Budget = caller.budget if caller else Budget()
        self.depth: int = caller.depth if caller else 0

    @property
    def view(self) -> View:
        """The campaign as the script has left it so far."""
        raise NotImplementedError

    def command(self, text: str) -> Reply:
        raise NotImplementedError

    def variable(self, path: tuple[str, ...]) -> Value:
        name, rest = path[0], path[1:]
        if name == "last":
            if self.last is None:
                raise Refusal("$last has no value yet, since no command has run.")
            facts = {field: getattr(self.last, field) for field in _LAST_FIELDS}
            return find({**self.last.data, **facts, "text": self.last.verdict}, rest or ("text",), "$last")
        for variables in (self.variables, self.space.variables):
            if name in variables:
                return self.fact(written(variables[name]), rest) if rest else variables[name]
        raise unknown_variable(name, [*self.variables, *self.space.variables])

    def fact(self, owner: str, path: tuple[str, ...]) -> Value:
        for game in self.view.games():
            if (facts := game.facts(self.view.world.get(game), owner)) is not None:
                return find(facts, path, owner)
        raise Refusal(f'There is no character called "{shorten(owner, 60)}" to have "{shorten(path[0], 40)}".')

    def block(self, body: Sequence[Statement]) -> Iterator[Reply]:
        self.depth += 1
        try:
            if self.depth > MAX_DEPTH:
                raise too_deep()
            yield from self.sequence(body)
        finally:
            self.depth -= 1

    def sequence(self, body: Sequence[Statement]) -> Iterator[Reply]:
        for statement in body:
            yield from self.statement(statement)

    def statement(self, statement: Statement) -> Iterator[Reply]:
        try:
            self.budget.step()
            if statement.keyword == "if":
                yield from self.block(self._branch(statement))
            elif statement.keyword in LOOPS:
                yield from self.loop(statement, self._items(statement))
            elif reply := self._simple(statement):
                self.budget.reply(reply.verdict)
                yield reply
        except Refusal as refusal:
            raise placed(refusal, statement.place, "" if statement.keyword in BLOCKS else "called") from None

    def loop(self, loop: Statement, items: Items) -> Iterator[Reply]:
        turn = 0
        while self.begins(loop, items, turn):
            yield from self.block(loop.body)
            turn += 1

    def begins(self, loop: Statement, items: Items, turn: int) -> bool:
        """Whether the loop takes this turn."""
        self.budget.step()
        if items is None:
            return loop.values[0].holds(self)
        if turn >= len(items):
            return False
        if loop.name:
            self.variables[loop.name] = items[turn]
        return True

    def _items(self, loop: Statement) -> Items:
        if loop.keyword == "repeat":
            count = loop.values[0].number(self)
            if not 0 <= count <= MAX_STEPS or count != int(count):
                message = f"A loop repeats a whole number of times, up to the limit of {MAX_STEPS:,}, not {count:,}."
                raise Refusal(message, column=loop.values[0].column)
            return range(int(count))
        return [item.value(self) for item in loop.values] if loop.keyword == "for" else None

    def _branch(self, choice: Statement) -> Sequence[Statement]:
        for branch in choice.body:
            try:
                if all(condition.holds(self) for condition in branch.values):
                    return branch.body
            except Refusal as refusal:
                raise ScriptError(refusal, branch.place) from None
        return ()

    def _simple(self, statement: Statement) -> Reply | None:
        match statement.keyword:
            case "command":
                self.last = self._command_line(statement)
                return self.last
            case "say":
                said = Reply("say", written(statement.values[0].value(self)))
                # A script may tell of a roll and then test it.
                last = self.last or said
                self.last = replace(said, total=last.total, outcome=last.outcome, data=last.data)
                return said
            case "let":
                self.variables[statement.name] = statement.values[0].value(self)
            case "expect" if not statement.values[0].holds(self):
                raise self._unmet(statement.place.text, *statement.values)
            case "return":
                raise Returned(tuple(value.value(self) for value in statement.values))
        return None

    def _command_line(self, line: Statement) -> Reply:
        filled = fill(line.place.text, lambda variable: variable.value(self))
        try:
            return self.command(filled.text)
        except ScriptError:
            raise
        except Refusal as refusal:
            refusal.column = refusal.column and filled.column(refusal.column)
            raise clearer(line, refusal) from None

    def _unmet(self, line: str, condition: Expression, message: Expression | None = None) -> Refusal:
        if message:
            return Unmet(written(message.value(self)), column=condition.column)
        wanted = line.strip()[len("expect") :].partition("#")[0].strip()
        found = shorten(written(condition.parts[0].value(self))) if condition.rule == "comparison" else None
        instead = "that is false" if found is None else f"found {found}"
        return Refusal(f"Expected {shorten(wanted)}, but {instead}.", column=condition.column)


def clearer(line: Statement, refusal: Refusal) -> Refusal:
    """Of a line that is neither a statement nor a command, the complaint of the reading that got further."""
    if line.fault and isinstance(refusal, NotUnderstood) and (line.fault.column or 0) >= (refusal.column or 0):
        return line.fault
    return refusal


def unknown_variable(name: str, known: Sequence[str], column: int | None = None) -> Refusal:
    from difflib import get_close_matches

    close = [f"${other}" for other in get_close_matches(name[:60], [*known[:500], "last"])]
    close += [f"${{{other}}}{name[len(other) :]}" for other in known if name.startswith(f"{other}d")][:1]  # `$nd6`
    name = shorten(name, 40)
    return Refusal(f"${name} has no value here.", suggestions=close or [f"let ${name} = 0"], column=column)


def check_scriptable(command: BaseCommand, *, in_macro: bool) -> None:
    if command.writes_files:
        raise Refusal("A script may reach no file but its campaign. Give that as a command of its own.")
    if in_macro and isinstance(command, ShellCommand) and not (command.looks_only or isinstance(command, PinGame)):
        raise Refusal(f'"{command.words()}" cannot be part of a macro. Give it as a command of its own.')
