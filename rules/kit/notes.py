"""Notes on a sheet, or on the campaign, which is COMMON. They are only words: no rule reads them."""

import re
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import COMMON, Context, Incomplete, Outcome, Refusal, count, keys, listed
from sayroll.rules.kit.command import OnSheet
from sayroll.rules.kit.things import stems

MOST_CHOICES = 9
_APOSTROPHES = ("'", "\N{RIGHT SINGLE QUOTATION MARK}")


def _owner(who: str) -> str:
    return "the campaign" if who == COMMON else who


def _mentions(text: str, words: str) -> bool:
    return set(stems(words)) - {"th", "a", "an"} <= set(stems(text))


class AboutNotes(OnSheet):
    def say(self, who: str) -> str:
        return _owner(who) if who == COMMON else super().say(who)


class AddNote(AboutNotes):
    who: str = COMMON
    text: str = ""
    article: str = ""
    headed: bool = False  # it is about someone with no sheet, so it must name them and then have a colon
    told: bool = False  # `note that Jo is wanted` goes on the sheet of whoever it opens with

    wording = "note on {who}: {text:quote}"

    def __post_init__(self) -> None:
        if (self.headed and ":" not in self.text) or not self.text.strip() or self.text.startswith(_APOSTROPHES):
            raise Incomplete("Give the note after a colon.")
        if self.told and keys(self.text) in (("down",), ("for", "later"), ("down", "for", "later"), ("too",)):
            raise Refusal("Say what to note, as in: note that the gate is locked.")  # "that" is something said before

    def resolve(self, state: Any, context: Context) -> Self:
        text = f"{self.article} {self.text}".strip()
        opening = (name for name in self.roster.members(state) if keys(text)[: len(keys(name))] == keys(name))
        who = max(opening, key=len, default=COMMON) if self.told else self.one(state, context, self.who)
        return replace(self, who=who, text=text, article="", headed=False, told=False)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        state = self.roster.with_margin(state, self.who, notes=(*state.kit.margin(self.who).notes, self.text))
        return self.written(state, f"Noted on {_owner(self.who)}: {self.text}")


class ShowNotes(AboutNotes):
    """For one sheet, the notes elsewhere that name them come too. A search also looks through the gear."""

    who: str = ""
    about: str = ""

    wording = "[search notes for {about:quote}|show notes on {who}|show notes]"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 1 + bool(self.about)  # a name in quotes is a name

    def resolve(self, state: Any, context: Context) -> Self:
        about = " ".join(keys(re.sub(r"[?.!]+$", "", self.about)))
        return replace(self, who=self.who and self.one(state, context, self.who), about=about)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        found = [
            {"on": _owner(name), "number": number, "text": note}
            for name in (COMMON, *self.roster.members(state))
            for number, note in enumerate(state.kit.margin(name).notes, 1)
            if self._is_wanted(name, note)
        ]
        lines = [f"Note {note['number']} on {note['on']}: {note['text']}" for note in found]
        for name in (COMMON, *self.roster.members(state)) if self.about else ():
            if items := [item for item in self.roster.carried(state, name) if _mentions(item, self.about)]:
                lines.append(self.title(f"{name} has the {listed(items)}."))
        topic = f' about "{self.about}"' if self.about else self.who and f" on {_owner(self.who)}"
        for line in lines if lines[1:] else ():
            context.tell(line)
        verdict = lines[0] if len(lines) == 1 else f"{count(len(found), 'note') if found else 'No notes'}{topic}."
        if not lines:
            context.hint('To make one, type "note: the bridge is out".')
        data = {"notes": "; ".join(note["text"] for note in found) or None, "found": found}
        return Outcome(state, verdict, data=data)

    def _is_wanted(self, name: str, note: str) -> bool:
        if self.about:
            return _mentions(f"{name} {note}", self.about)
        return self.who in ("", name) or (self.who != COMMON and _mentions(note, self.who))


class ClearNotes(AboutNotes):
    destroys = True
    wording = "clear {who}'s notes"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        notes = state.kit.margin(self.who).notes
        if not notes:
            raise Refusal(f"There are no notes on {_owner(self.who)}.")
        state = self.roster.with_margin(state, self.who, notes=())
        return self.written(state, f"Cleared {count(len(notes), 'note')} on {_owner(self.who)}.")


class RemoveNote(AboutNotes):
    """By its number or by words in it. If several fit, it asks."""

    who: str = ""
    number: int | None = None
    last: bool = False
    about: str = ""

    destroys = True
    wording = "remove note[ {number}][ on {who}]"

    def resolve(self, state: Any, context: Context) -> Self:
        owners = [self.one(state, context, self.who)] if self.who else [COMMON, *self.roster.members(state)]
        fitting = {}
        for name in owners:
            notes = state.kit.margin(name).notes
            for number, note in enumerate(notes, 1):
                if (len(notes) if self.last else self.number) in (None, number) and _mentions(note, self.about):
                    fitting[f"{_owner(name)} {number}: {note[:40]}"] = name, number
        if not fitting or len(fitting) > MOST_CHOICES:
            problem = "Several notes fit. Give its number, and whose it is." if fitting else "There is no such note."
            raise Refusal(problem, suggestions=["show notes"])
        who, number = fitting[context.choose("Which note?", list(fitting)) if len(fitting) > 1 else next(iter(fitting))]
        return replace(self, who=who, number=number, last=False, about="")

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        notes = list(state.kit.margin(self.who).notes)
        gone = notes.pop((self.number or 1) - 1)
        state = self.roster.with_margin(state, self.who, notes=tuple(notes))
        return self.written(state, f"Removed from {_owner(self.who)}: {gone}")
