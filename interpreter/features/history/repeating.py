"""Say the last reply again, or make the last roll again."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sayroll.interpreter.core.amending import recorded
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand
from sayroll.interpreter.core.journal.entry import Record
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.features.history.listing import is_named, last_roll, owner_in
from sayroll.interpreter.game import Context, Refusal, spell
from sayroll.interpreter.game.command import BaseCommand

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


@dataclass(frozen=True)
class Repeat(ShellCommand):
    of_roll: bool = False
    whose: str | None = None
    possessive: str | None = None
    damage: bool = False

    def __post_init__(self) -> None:
        if self.possessive:
            owner_in(self.possessive)

    @property
    def _owner(self) -> str | None:
        return owner_in(self.possessive) if self.possessive else self.whose

    def words(self) -> str:
        if self._owner or self.damage:
            return f"what did {spell(self._owner)} roll" if self._owner else "repeat the last damage"
        return "repeat that roll" if self.of_roll else "repeat"

    def run(self, session: "Session", context: Context) -> Reply:
        last = session.last_reply
        if self._owner or self.damage:
            missing = f"No {f'roll by {self._owner}' if self._owner else 'damage roll'} is on record."
            return _told(last_roll(session.journal, self._fits, missing))
        if self.of_roll:
            return _told(last_roll(session.journal))
        if last is None:
            if entry := session.journal.entry(session.journal.head):
                return _told(entry.record)
            raise Refusal("There is nothing to repeat yet.")
        if last.secret:
            return Reply("say", "That was a secret, so it is not repeated. Ask for it by name.")
        # No dice and no `roll` kind, so that a caller never counts one roll twice.
        kind = "question" if last.kind == "question" and session.question else "say"
        return replace(last, kind=kind, command=None, draws=(), steps=(), line=None, column=None, extra={})

    def _fits(self, record: Record) -> bool:
        purposes = (draw.purpose for draw in record.draws)
        return any(is_named(self._owner, each.owner) if self._owner else "damage" in each.label for each in purposes)


@dataclass(frozen=True)
class Again(FeatureCommand):
    def words(self) -> str:
        return "again"

    def resolve(self, session: "Session", world: World, context: Context) -> BaseCommand:
        record = last_roll(session.journal)
        if session.pinned and record.game not in (None, session.pinned):
            raise Refusal(f'The last roll, "{record.command}", was in another game.')
        return replace(recorded(session, record, world, context), got=self.got)


def _told(record: Record) -> Reply:
    lines = [note.text for note in record.notes if note.shown]
    return Reply("say", record.verdict, lines, game=record.game, outcome=record.outcome, total=record.total)
