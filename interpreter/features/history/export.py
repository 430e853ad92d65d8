"""Write the campaign to a file that people or programs can read."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Self

from sayroll.grammar.parser.costs import TEXT_COST
from sayroll.grammar.parser.line import Line
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context, Refusal, quote

SUFFIXES = {"markdown": ".md", "json": ".json"}
FORMATS = {".md": "markdown", ".markdown": "markdown", ".json": "json"}


def file_name(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """A quotation, or the rest of the line if it looks like a path."""
    words = line.words
    if words[at].kind == "quoted":
        yield words[at].key, at + 1, 0
    elif line.text[words[at].start - 1].isspace():
        name = line.raw(at, len(words))
        if any(mark in name for mark in "./\\"):
            yield name, len(words), TEXT_COST * len(name.split())


class Export(ShellCommand):
    format: str = ""
    file: str = ""
    writes_files = True

    def words(self) -> str:
        return f"export {self.format or 'markdown'}{f' to {quote(self.file)}' if self.file else ''}"

    def resolve(self, view: View, context: Context) -> Self:
        implied = FORMATS.get(Path(self.file).suffix.lower())
        if self.file and not (self.format or implied):
            raise Refusal(
                "An export is Markdown or JSON. End the name with .md or .json.",
                suggestions=[replace(self, format=name).words() for name in SUFFIXES],
            )
        if self.format and implied not in (None, self.format):
            raise Refusal(f"{Path(self.file).name} is no name for a {self.format} file.")
        return replace(self, format=self.format or implied or "markdown")

    def run(self, view: View, context: Context) -> Reply:
        from sayroll.interpreter.features.history.documents import as_json, as_markdown

        try:
            path = self._path(view)
            if path.exists() and not context.confirm(f"{path.name} exists. Replace it?"):
                return Reply("change", "Nothing was exported.")
            _write(path, as_json(view) if self.format == "json" else as_markdown(view))
        except (OSError, ValueError, RuntimeError) as error:
            raise Refusal(f"Could not export: {getattr(error, 'strerror', error)}.") from error
        return Reply("change", f"Exported to {path}.", data={"path": str(path), "format": self.format})

    def _path(self, view: View) -> Path:
        path, campaign = Path(self.file).expanduser().resolve(), view.journal.path
        if path.is_dir():
            name, suffix = view.journal.name, SUFFIXES[self.format]
            names = (f"{name}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
            return next(path / name for name in names if not (path / name).exists())
        if path.exists() and (not path.is_file() or (campaign and path.samefile(campaign))):
            raise Refusal(f"{path.name} is the campaign itself, or not an ordinary file. Choose another name.")
        return path


def _write(path: Path, text: str) -> None:
    """A failure leaves any earlier export whole."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_text(text, "utf-8", "backslashreplace")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
