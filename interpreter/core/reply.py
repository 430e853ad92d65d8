"""The answer to one command, for the screen, JSON and speech alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import is_printable
from sayroll.interpreter.game.chance import TOTAL, Draw
from sayroll.interpreter.game.context import Note
from sayroll.interpreter.game.outcome import Outcome, Sheet

MAX_ERROR = 399
USUAL_LINES = 3


def _extra_field(name: str) -> Any:
    """A JSON field that only some replies have, as an attribute."""
    return property(lambda reply: reply.extra.get(name))


@dataclass(frozen=True)
class Reply:
    kind: str
    verdict: str
    lines: Sequence[str] = ()
    sheets: Sequence[Sheet] = ()
    game: str | None = None
    label: str | None = None  # the game's title, while no game is pinned
    command: str | None = None
    outcome: str | None = None
    total: int | None = None
    draws: Sequence[Draw] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    source: str | None = None
    steps: Sequence["Reply"] = ()
    secret: bool = False
    confidential: bool = False  # the line that it answers held a secret, even if it does not
    hints: Mapping[str, str] = field(default_factory=dict)  # by subject. The table adds those that are new to `lines`
    line: int | None = None
    column: int | None = None
    suggestions: Sequence[str] = ()
    refusal: Refusal | None = field(default=None, compare=False)  # behind an error
    extra: Mapping[str, Any] = field(default_factory=dict)  # further JSON fields, such as what was heard
    place: str | None = None  # an error's place as its text gives it, if not that of `line` and `column`
    passed: Mapping[str, bool] = field(default_factory=dict)  # by roller

    @classmethod
    def refusing(cls, refusal: Refusal, **more: Any) -> "Reply":
        message = refusal.message
        if len(message) > MAX_ERROR:
            message = message[: MAX_ERROR - 3] + "..."
        more = {"line": refusal.line, "column": refusal.column, "suggestions": refusal.suggestions, **more}
        return cls("error", message, refusal.details, refusal=refusal, **more)

    @classmethod
    def of(cls, outcome: Outcome[Any], notes: Sequence[Note], draws: Sequence[Draw], *, changed: bool) -> "Reply":
        shown = [note for note in notes if note.shown]
        is_long = 1 + len(shown) + sum(len(sheet.rows) for sheet in outcome.sheets) > USUAL_LINES
        return cls(
            outcome.kind or ("roll" if draws else "change" if changed else "show"),
            outcome.verdict,
            [note.text for note in shown if not (note.working and is_long)],
            outcome.sheets,
            outcome=outcome.outcome,
            total=outcome.total,
            draws=[draw for draw in draws if not draw.purpose.secret],
            data=outcome.data,
            source=outcome.source,
            steps=outcome.steps,
            secret=outcome.secret,
            hints={note.hint: note.text for note in notes if note.hint},
            passed={} if outcome.secret else outcome.passed,
        )

    @property
    def ok(self) -> bool:
        return self.kind not in ("error", "ignored")

    @property
    def rolls(self) -> list[dict[str, Any]]:
        return [draw.json() for draw in self.draws if draw.die != TOTAL]

    @property
    def tables(self) -> list[dict[str, Any]]:
        return [sheet.json() for sheet in self.sheets if not sheet.chart]

    id, file, heard, audio, at = map(_extra_field, ("id", "file", "heard", "audio", "at"))

    def as_in_json(self) -> "Reply":
        """For a program: an error always has a line and a column, though its text names only what is known."""
        reply = replace(self, suggestions=list(self.suggestions), steps=[step.as_in_json() for step in self.steps])
        if self.kind != "error":
            return reply
        return replace(reply, line=self.line or 1, column=self.column or 1, place=self._place())

    @property
    def error(self) -> str | None:
        return self.verdict if self.kind == "error" else None

    @property
    def text(self) -> str:
        """The whole reply in plain lines."""
        return self.worded(Sheet.lines)

    def worded(self, draw: Callable[[Sheet], Sequence[str]]) -> str:
        first = self.verdict + (self._place() if self.place is None else self.place)
        lines = [f"{first} [{self.label}]" if self.label else first, *self.lines]
        lines += [line for sheet in self.sheets for line in draw(sheet)]
        if self.source:
            lines.append(f"Source: {self.source}")
        if self.suggestions:
            lines.append(f"Try: {' | '.join(self.suggestions)}")
        return "\n".join(lines)

    def _place(self) -> str:
        if not (self.column and self.kind == "error"):
            return ""
        return f" (line {self.line}, column {self.column})" if self.line else f" (column {self.column})"

    def json(self) -> dict[str, Any]:
        reply: dict[str, Any] = {"ok": self.ok, "kind": self.kind, "game": self.game, "text": self.text}
        optional = {"command": self.command, "outcome": self.outcome, "total": self.total, "source": self.source}
        reply |= {name: value for name, value in optional.items() if value is not None}
        reply["rolls"] = self.rolls
        reply["data"] = self.data
        if tables := self.tables:
            reply["tables"] = tables
        if self.steps or self.kind == "macro":
            reply["steps"] = [step.json() for step in self.steps]
        if self.kind == "error":
            reply |= {"error": self.verdict, "line": self.line or 1, "column": self.column or 1}
        if self.secret:
            reply["secret"] = True
        if self.suggestions or self.kind == "error":
            reply["suggestions"] = list(self.suggestions)
        return {**reply, **self.extra}


def printable(text: str) -> str:
    """Users' text stays text: no control character reaches a terminal."""
    return "".join(c if is_printable(c) or c == "\n" else " " if c.isspace() else repr(c)[1:-1] for c in text)
