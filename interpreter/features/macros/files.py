"""Read a script: gather its lines into whole statements, and find the files that it includes."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import is_printable, keys, split, without_comment
from sayroll.grammar.reader import MAX_LINE
from sayroll.interpreter.features.macros.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_INCLUDES, too_deep
from sayroll.interpreter.features.macros.places import Place, ScriptError, placed, shorten
from sayroll.interpreter.features.macros.statements import statement
from sayroll.interpreter.features.macros.syntax import BLOCKS, Definition, Statement, Table
from sayroll.interpreter.features.macros.table_rows import complete, row

_ROW = re.compile(r"\s*([-+]?\d[-+\d\s,]*|else|otherwise)\s*:", re.IGNORECASE)
_NO_ROWS = ((), ("end",), ("end", "table"))


class Blocks:
    """A mistake inside a block is raised at its `end`, so that the rest of the block never runs as loose commands."""

    openers: Collection[str] = BLOCKS
    returners: Collection[str] = ("macro",)

    def __init__(self) -> None:
        self._open: list[Statement] = []
        self._lines: list[str] = []  # of the outermost open block
        self._comment: list[str] = []  # the comment lines just above it
        self._fault: ScriptError | None = None
        self._false_start: ScriptError | None = None  # a line taken for a command, which an `end` may show was not

    @property
    def unfinished(self) -> bool:
        return bool(self._open)

    def add(self, place: Place) -> Statement | None:
        """The top-level statement that this line completes, if any."""
        self._open_false_table(place)
        try:
            read = self._read(place)
        except Refusal as refusal:
            self._fault = self._fault or placed(_unseen(place) or refusal, place)
            read = self._stand_in(place)
        if read is None and not self._open:
            self._comment = [*self._comment[-9:], _comment(place.text)] if place.text.strip() else []
            return None
        self._lines.append(place.text)
        try:
            whole = self._take(read) if read else None
        except Refusal as refusal:
            self._fault, whole = self._fault or placed(refusal, place), None
        if self._open:
            return None
        lines, comment, fault_met = self._lines, self._comment, self._fault
        self._lines, self._comment, self._fault = [], [], None
        if fault_met:
            raise fault_met
        if isinstance(whole, Table):
            complete(whole)
        if isinstance(whole, Definition):
            below = _comment(lines[1]) if not split(lines[1]) else ""
            whole.comment, whole.source = _comment(lines[0]) or " ".join(comment) or below, tuple(lines)
        return whole

    def finish(self) -> None:
        if unclosed := [block.place for block in self._open if block.keyword != "else"]:
            fault = Refusal(f'This "{keys(unclosed[-1].text)[0]}" has no "end".')
            raise self._fault or ScriptError(fault, unclosed[-1])

    def _read(self, place: Place) -> Statement | None:
        if len(place.text) > MAX_LINE:
            raise Refusal(f"That line is too long: the limit is {MAX_LINE:,} characters.")
        table = self._open[-1] if self._open else None
        return row(table, place) if isinstance(table, Table) and keys(place.text) not in _NO_ROWS else statement(place)

    def _stand_in(self, place: Place) -> Statement:
        """For a line with a mistake. It is never run, and as a table it takes any line for a row."""
        if not self._seems_to_open(place):
            return Statement(place)
        return Table(place, "table", by="weight") if keys(place.text[:100])[0] == "table" else Statement(place, "while")

    def _open_false_table(self, place: Place) -> None:
        """A row shows that the line above it, which passed for a command, was meant to open a table."""
        fault = self._false_start
        if fault and not self._open and _ROW.match(place.text) and place.line == fault.place.line + 1:
            opener = self._stand_in(fault.place)
            if isinstance(opener, Table):
                self._open, self._fault, self._false_start = [opener], fault, None

    def _seems_to_open(self, place: Place) -> bool:
        in_table = self._open and isinstance(self._open[-1], Table)
        return not in_table and any(word in self.openers for word in keys(place.text[:100])[:1])

    def _take(self, read: Statement) -> Statement:
        """Put a line in its block. Gives the line, or the block that it ends."""
        blocks = self._open
        match read.keyword:
            case "end" if not blocks:
                raise self._false_start or Refusal('This "end" closes nothing.')
            case "end":
                closed = blocks.pop()
                return blocks.pop() if closed.keyword == "else" else closed
            case "if":
                self._enter(Statement(read.place, "if"))
                read = replace(read, keyword="else")
            case "else" if blocks and blocks[-1].keyword == "else" and blocks[-1].values:
                blocks.pop()
            case "else":
                raise Refusal('This "else" has no "if".')
            case "return" if not blocks or blocks[0].keyword not in self.returners:
                raise Refusal('"return" works only inside a macro.')
            case "include" | "load" if blocks:
                raise Refusal("A file is included only at the top level, outside any block.")
            case "command" if read.fault and self._seems_to_open(read.place):
                self._false_start = ScriptError(read.fault, read.place)
        self._enter(read)
        if isinstance(read, Definition) and len(blocks) > 1:
            raise Refusal('Nothing can be defined inside a block. Is an "end" missing above?')
        if len(blocks) > MAX_DEPTH and sum(block.keyword != "else" for block in blocks) > MAX_DEPTH:
            raise too_deep()
        return read

    def _enter(self, read: Statement) -> None:
        if self._open:
            self._open[-1].body.append(read)
        if read.keyword in (*self.openers, "else"):
            self._open.append(read)


def read_script(text: str, file: str, first_line: int = 1, reader: type[Blocks] = Blocks) -> list[Statement]:
    """Every statement, so that a mistake in their shape is met before any of them runs."""
    blocks = reader()
    read = [blocks.add(Place(file, number, line)) for number, line in enumerate(text.split("\n"), first_line)]
    blocks.finish()
    return [whole for whole in read if whole]


def _unseen(place: Place) -> Refusal | None:
    """Why a line that looks right is not, as when it was copied from a terminal with its colours."""
    for column, character in enumerate(without_comment(place.text[:MAX_LINE]), 1):
        if not (is_printable(character) or character.isspace()):
            return Refusal(f"There is an invisible character here, U+{ord(character):04X}. Delete it.", column=column)
    return None


def _comment(line: str) -> str:
    words = split(line)
    return line[words[-1].end if words else 0 :].partition("#")[2].strip("# \t")


class Files:
    """One script and all that it includes, which share the limits."""

    def __init__(self, reader: type[Blocks] = Blocks) -> None:
        self._reader = reader
        self.open: list[Path] = []  # from the first file to the one being run
        self.texts: dict[Path, str] = {}  # of each that has been read
        self._characters = 0
        self._includes = 0

    def _text(self, path: Path) -> str:
        name = shorten(path.name or str(path))
        try:
            with path.open(encoding="utf-8-sig") as file:
                text = file.read(MAX_CHARACTERS + 1)
        except UnicodeDecodeError:
            raise Refusal(f"{name} is not UTF-8 text. Save it with the encoding UTF-8.") from None
        except OSError as error:
            raise Refusal(f"Could not read {name}: {error.strerror}.") from None
        if "\0" in text:  # UTF-16 without a mark decodes, to this
            raise Refusal(
                f"{name} holds NUL characters, so it is damaged or not UTF-8 text. Save it with the encoding UTF-8."
            )
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise Refusal(f"{name} is too large: a script and its includes may have {MAX_CHARACTERS:,} characters.")
        return text

    def are_as_read(self) -> bool:
        try:
            return all(Files()._text(path) == text for path, text in self.texts.items())
        except Refusal:
            return False

    @contextmanager
    def reading(self, path: Path) -> Iterator[list[Statement]]:
        """A file's statements. Meanwhile, an `include` is relative to it."""
        text = self.texts[path] = self._text(path)
        statements = read_script(text, path.name, reader=self._reader)
        self.open.append(path.resolve())
        try:
            yield statements
        finally:
            self.open.pop()

    def target(self, named: str) -> Path:
        """The file that an `include` or `load` names."""
        # A script may name only scripts, and no share on another machine, which Windows would reach for.
        if not is_printable(named) or named.replace("\\", "/").startswith("//"):
            raise Refusal("That is not a file on this computer.")
        path = Path(named.replace("\\", "/"))
        if self.open and path.suffix.lower() != ".dsl":
            raise Refusal(f'Only .dsl files can be included, and "{shorten(named)}" is not one.')
        try:
            path = ((self.open[-1].parent if self.open else Path()) / path.expanduser()).resolve()
            found = path.is_file()
        except (OSError, RuntimeError):
            found = False
        if not found:
            raise Refusal(f'There is no file "{shorten(named)}".')
        if self.open and path.suffix.lower() != ".dsl":
            raise Refusal(f'Only .dsl files can be included, and "{shorten(named)}" is a link to another kind.')
        if path in self.open:
            cycle = " includes ".join(shorten(step.name, 40) for step in (*self.open[self.open.index(path) :], path))
            raise Refusal(f"Files include each other in a cycle: {cycle}.")
        self._includes += 1
        if self._includes > MAX_INCLUDES:
            raise Refusal(f"That includes more than {MAX_INCLUDES} files, which is the limit.")
        if len(self.open) >= MAX_DEPTH:
            raise too_deep()
        return path
