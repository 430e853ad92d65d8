"""Notes on a sheet. They are only words: no rule reads them."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Incomplete, Outcome, Refusal, count
from sayroll.rules.kit.command import OnSheet


class AddNote(OnSheet):
    text: str
    article: str = ""

    wording = "note on {who}: {text:quote}"

    def __post_init__(self) -> None:
        if not self.text.strip(": ") or self.text.startswith(("'", "\N{RIGHT SINGLE QUOTATION MARK}")):
            raise Incomplete("Give the note after the name and a colon.")

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(super().resolve(state, context), text=f"{self.article} {self.text}".strip(), article="")

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        state = self.roster.with_margin(state, self.who, notes=(*state.kit.margin(self.who).notes, self.text))
        return self.written(state, f"Noted on {self.who}: {self.text}")


class ClearNotes(OnSheet):
    destroys = True
    wording = "clear {who}'s notes"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        notes = state.kit.margin(self.who).notes
        if not notes:
            raise Refusal(f"{self.who} has no notes.")
        state = self.roster.with_margin(state, self.who, notes=())
        return self.written(state, f"Cleared {count(len(notes), 'note')} on {self.who}.")
