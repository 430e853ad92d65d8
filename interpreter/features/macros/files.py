"""Read script files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.macros.blocks import read_script
from sayroll.interpreter.features.macros.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_INCLUDES, too_deep
from sayroll.interpreter.features.macros.places import shorten
from sayroll.interpreter.features.macros.syntax import Statement


class Files:
    """One script and all that it includes, which share the limits."""

    def __init__(self) -> None:
        self.open: list[Path] = []  # from the first file to the one being run
        self._characters = 0
        self._includes = 0

    def _text(self, path: Path) -> str:
        name = shorten(path.name or str(path))
        try:
            with path.open(encoding="utf-8-sig") as file:
                text = file.read(MAX_CHARACTERS + 1)
        except UnicodeDecodeError:
            text = "\0"
        except OSError as error:
            raise Refusal(f"Could not read {name}: {error.strerror}.") from None
        if "\0" in text:  # UTF-16 without a mark decodes, to this
            raise Refusal(f"{name} is not UTF-8 text. Save it with the encoding UTF-8.")
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise Refusal(f"{name} is too large: a script and its includes may have {MAX_CHARACTERS:,} characters.")
        return text

    @contextmanager
    def reading(self, path: Path) -> Iterator[list[Statement]]:
        """A file's statements. Meanwhile, an `include` is relative to it."""
        statements = read_script(self._text(path), path.name)
        self.open.append(path.resolve())
        try:
            yield statements
        finally:
            self.open.pop()

    def target(self, named: str) -> Path:
        """The file that an `include` or `load` names."""
        # A script may name only scripts, and no share on another machine, which Windows would reach for.
        if not named.isprintable() or named.replace("\\", "/").startswith("//"):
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
        if path in self.open:
            cycle = " includes ".join(shorten(step.name, 40) for step in (*self.open[self.open.index(path) :], path))
            raise Refusal(f"Files include each other in a cycle: {cycle}.")
        self._includes += 1
        if self._includes > MAX_INCLUDES:
            raise Refusal(f"That includes more than {MAX_INCLUDES} files, which is the limit.")
        if len(self.open) >= MAX_DEPTH:
            raise too_deep()
        return path
