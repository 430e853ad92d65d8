"""Gather lines into whole statements."""

from dataclasses import dataclass, field, replace

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.reader import MAX_LINE
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.limits import MAX_DEPTH, too_deep
from sayroll.interpreter.features.macros.places import Place, ScriptError, at
from sayroll.interpreter.features.macros.statements import statement
from sayroll.interpreter.features.macros.table_rows import completed, row

_NO_ROWS = ((), ("end",), ("end", "table"))
_OPENING = (("macro",), ("if",), ("while",), ("repeat",), ("for",), ("table",))


@dataclass
class _Open:
    head: syntax.Block
    body: list[syntax.Statement] = field(default_factory=list)

    def closed(self) -> syntax.Block:
        return replace(self.head, body=tuple(self.body))


class Blocks:
    """A mistake inside a block is raised at its `end`, so that the rest of the block never runs as loose commands."""

    def __init__(self) -> None:
        self._open: list[_Open] = []
        self._lines: list[str] = []  # of the outermost open block
        self._comment: list[str] = []  # the comment lines just above it
        self._fault: ScriptError | None = None
        self._false_start: ScriptError | None = None  # a line taken for a command, which an `end` may show was not

    @property
    def unfinished(self) -> bool:
        return bool(self._open)

    def add(self, place: Place) -> syntax.Statement | None:
        """The top-level statement that this line completes, if any."""
        try:
            read = self._read(place)
        except ScriptError as fault:
            read = self._stand_in(place, fault)
        if read is None and not self._open:
            self._comment = [*self._comment[-9:], _comment(place.text)] if place.text.strip() else []
            return None
        self._lines.append(place.text)
        try:
            whole = self._take(read) if read else None
        except Refusal as refusal:
            self._fault, whole = self._fault or at(refusal, place), None
        if self._open:
            return None
        lines, comment, fault_met = self._lines, self._comment, self._fault
        self._lines, self._comment, self._fault = [], [], None
        if fault_met:
            raise fault_met
        if isinstance(whole, syntax.Table):
            whole = completed(whole)
        if isinstance(whole, syntax.Definition):
            below = _comment(lines[1]) if not split(lines[1]) else ""
            return replace(whole, comment=_comment(lines[0]) or " ".join(comment) or below, source=tuple(lines))
        return whole

    def finish(self) -> None:
        if self._open:
            place = self._open[-1].head.place
            if isinstance(self._open[-1].head, syntax.Branch):
                place = self._open[-2].head.place
            fault = Refusal(f'This "{split(place.text)[0].key}" has no "end".')
            raise self._fault or ScriptError(fault, place)

    def _read(self, place: Place) -> syntax.Statement | None:
        table = self._open[-1].head if self._open else None
        if not isinstance(table, syntax.Table) or len(place.text) > MAX_LINE or keys(place.text) in _NO_ROWS:
            return statement(place)
        try:
            return row(table, place)
        except Refusal as refusal:
            raise ScriptError(refusal, place) from None

    def _stand_in(self, place: Place, fault: ScriptError) -> syntax.Statement:
        self._fault = self._fault or fault
        in_table = self._open and isinstance(self._open[-1].head, syntax.Table)
        opens = not in_table and keys(place.text[:100])[:1] in _OPENING
        return syntax.Block(place) if opens else syntax.CommandLine(place)

    def _take(self, read: syntax.Statement) -> syntax.Statement | None:
        blocks = self._open
        if isinstance(read, syntax.Else):
            self._branch(read)
            return None
        if isinstance(read, syntax.End):
            if not blocks:
                raise self._false_start or Refusal('This "end" closes nothing.')
            if isinstance(blocks[-1].head, syntax.Branch):
                branch = blocks.pop().closed()
                blocks[-1].body.append(branch)
            read = blocks.pop().closed()
        elif isinstance(read, syntax.Block):
            nested = bool(blocks)
            blocks.append(_Open(read))
            if isinstance(read, syntax.If):
                blocks.append(_Open(syntax.Branch(read.place, read.condition)))
            if nested and isinstance(read, syntax.Definition):
                raise Refusal('Nothing can be defined inside a block. Is an "end" missing above?')
            if len(blocks) > MAX_DEPTH:
                raise too_deep()
            return None
        elif isinstance(read, syntax.Return) and not (blocks and isinstance(blocks[0].head, syntax.Macro)):
            raise Refusal('"return" works only inside a macro.')
        elif isinstance(read, syntax.Include) and blocks:
            raise Refusal("A file is included only at the top level, outside any block.")
        elif isinstance(read, syntax.CommandLine) and read.fault and keys(read.place.text)[:1] in _OPENING:
            self._false_start = ScriptError(read.fault, read.place)
        if not blocks:
            return read
        blocks[-1].body.append(read)
        return None

    def _branch(self, read: syntax.Else) -> None:
        head = self._open[-1].head if self._open else None
        if not isinstance(head, syntax.Branch) or head.condition is None:
            raise Refusal('This "else" has no "if".')
        done = self._open.pop().closed()
        self._open[-1].body.append(done)
        self._open.append(_Open(syntax.Branch(read.place, read.condition)))


def read_script(text: str, file: str, first_line: int = 1) -> list[syntax.Statement]:
    """Every statement, so that a mistake in their shape is met before any of them runs."""
    blocks = Blocks()
    read = [blocks.add(Place(file, number, line)) for number, line in enumerate(text.split("\n"), first_line)]
    blocks.finish()
    return [whole for whole in read if whole]


def _comment(line: str) -> str:
    words = split(line)
    return line[words[-1].end if words else 0 :].partition("#")[2].strip("# \t")
