"""Say the last reply again, or make the last roll again."""

from dataclasses import replace
from typing import Any

from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import AmendTo, corrected, last_command, recorded
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.history.listing import Possessive, is_named, last_roll, retold
from sayroll.interpreter.game import Amendment, Command, Context, Refusal, spell
from sayroll.interpreter.game.command import BaseCommand, Revision


class Repeat(ShellCommand):
    of_roll: bool = False
    whose: str | None = None
    possessive: Possessive | None = None
    damage: bool = False

    shareable = True

    @property
    def _owner(self) -> str | None:
        return self.possessive.owner if self.possessive else self.whose

    def words(self) -> str:
        if self._owner or self.damage:
            return f"what did {spell(self._owner)} roll" if self._owner else "repeat the last damage"
        return "repeat that roll" if self.of_roll else "repeat"

    def run(self, view: View, context: Context) -> Reply:
        last = view.seat.last_reply
        if self._owner or self.damage:
            missing = f"No {f'roll by {self._owner}' if self._owner else 'damage roll'} is on record."
            return retold(last_roll(view.journal, self._fits, missing))
        if self.of_roll:
            return retold(last_roll(view.journal))
        if last is None:
            if entry := view.journal.entry(view.journal.head):
                return retold(entry.record)
            raise Refusal("There is nothing to repeat yet.")
        if last.secret:
            return Reply("say", "That was a secret, so it is not repeated. Ask for it by name.")
        # No dice and no `roll` kind, so that a caller never counts one roll twice.
        kind = "question" if last.kind == "question" and view.seat.question else "say"
        return replace(last, kind=kind, command=None, draws=(), steps=(), line=None, column=None, extra={})

    def _fits(self, record: Record) -> bool:
        purposes = (draw.purpose for draw in record.draws)
        return any(is_named(self._owner, each.owner) if self._owner else "damage" in each.label for each in purposes)


class Again(FeatureCommand):
    wording = "again"

    def resolve(self, view: View, context: Context) -> BaseCommand:
        record = last_roll(view.journal)
        if view.seat.pinned and record.game not in (None, view.seat.pinned):
            raise Refusal(f'The last roll, "{record.command}", was in another game.')
        if view.seat.overtaken and record.command != SECRET_COMMAND:
            context.insist(f'The last command was not yours. Do you mean "{record.command}" again?')
        return replace(recorded(view, record, context), got=self.got)


class AgainChanged(FeatureCommand):
    """`same again for Rex`: the last roll stands, and is made once more with a difference."""

    amendment: Amendment[Any]

    def resolve(self, view: View, context: Context) -> BaseCommand:
        last, game = Again().resolve(view, context), self.amendment.game
        if not game or not isinstance(last, Command) or last.game != game:
            raise Refusal(f'That does not apply to the last roll, "{last.words()}".')
        varied = self.amendment.amend(last, view.world.get(view.catalog.get(game)))
        return playing.resolve(view, replace(varied, game=game, got=self.amendment.got), context)


class Revised(FeatureCommand):
    """`that was dc 12`, of a verb that has no amendment of its own, or `amend to` a whole command."""

    revision: Amendment[Any]

    def resolve(self, view: View, context: Context) -> BaseCommand:
        whole = corrected(self.revision, *last_command(view, context), context)
        return AmendTo(whole, got=self.revision.got, game=whole.game, is_settled=True)


def adopt(command: BaseCommand) -> FeatureCommand | None:
    if isinstance(command, Amendment) and command.anew:
        return AgainChanged(command)
    if isinstance(command, AmendTo) and command.command.game and not command.is_settled:
        return Revised(command)
    return Revised(command) if isinstance(command, Revision) else None
