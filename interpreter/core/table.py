"""The one door: a line goes in, and a saved reply comes out."""

import os
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Self

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.answering import invites_a_number
from sayroll.interpreter.core.binding import in_doubt_after
from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.dispatch import carry_out
from sayroll.interpreter.core.features import Directive
from sayroll.interpreter.core.follow_ups import in_conversation
from sayroll.interpreter.core.guests import Guests
from sayroll.interpreter.core.journal.codec import encode
from sayroll.interpreter.core.journal.store import Journal
from sayroll.interpreter.core.meanwhile import past_an_idle_choice
from sayroll.interpreter.core.missed import clear_missed, note_missed
from sayroll.interpreter.core.questions import Attempt
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.core.secrets import is_secret, may_hold_secret, withheld
from sayroll.interpreter.core.trial import vetted
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.definition import roster_of, sides_of


class Table:
    """One seat at one campaign. Not thread-safe: the keyboard and the microphone take turns on one thread."""

    def __init__(
        self,
        *,
        game: str | None = None,
        seed: int | None = None,
        campaign: str | os.PathLike[str] | None = None,
        speaker: str | None = None,
        restricted: bool = False,
        catalog: Catalog | None = None,
    ) -> None:
        catalog = catalog or Catalog()
        pinned = catalog.get(game).id if game else None
        self.random = SystemRandom() if seed is None else Random(seed)
        self.campaign = Campaign(Journal(None if campaign is None else Path(campaign)), catalog)
        self.seat = Seat(speaker, restricted=restricted).moved_to(self.campaign)
        self.seat = self.seat.pinning(pinned or self.seat.pinned)
        self.attended = False  # a prompt sets it: someone can say yes before a sheet's figures are wiped
        self._resources: dict[type, Any] = {}
        self._guests = Guests()
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        self.campaign.journal.close()

    @property
    def view(self) -> View:
        return View(self.campaign, self.seat, self.campaign.world, self._resources)

    def say(self, line: str, *, speaker: str | None = None) -> Reply:
        """Carry out one line. A line that is refused gives a reply too, whose `ok` is false."""
        if self._is_closed:
            return Reply.refusing(Refusal("This table is closed.")).as_in_json()
        return self.reply_to(line, speaker).as_in_json()

    def sheets(self, game: str | None = None) -> dict[str, dict[str, Any]]:
        """Everyone's sheet as plain data, by name and without secrets. By default, of the game in play."""
        game = game or self.seat.pinned or self.seat.last_game
        if not game:
            return {}
        rules = self.campaign.catalog.get(game)
        state = self.campaign.on_latest(lambda: self.campaign.world.get(rules))
        if roster := roster_of(rules):
            sheets = roster.open_facts(state)
        else:
            sheets = {name: {"name": name, **(rules.facts(state, name) or {})} for name in sides_of(rules, state)}
        return deepcopy(encode(sheets, secrets=False))  # type: ignore[no-any-return]

    def reply_to(self, line: str, speaker: str | None = None) -> Reply:
        """`say` for a front end, which knows better where the line stands."""
        if not speaker:
            return self._reply_to(line)
        before = self.view
        self.seat = self._guests.seat_for(before, speaker)
        try:
            return self._reply_to(line)
        finally:
            self.seat = self._guests.leave(before, self.view, speaker)

    def _reply_to(self, line: str) -> Reply:
        if (questions := self.seat.questions)[1:]:
            self.seat = past_an_idle_choice(self.view, line)
        reply = self.guarded(lambda: self._carry_out(self.understand(line), attended=self.attended))
        if questions[1:] and not reply.ok:
            self.seat = replace(self.seat, questions=questions)
        note_missed(self.view, line, reply)
        if not reply.ok and self.seat.stumbled:
            self.seat = in_doubt_after(self.view, line)
        wonders = invites_a_number(line, reply)
        self.seat = replace(self.seat, wondered=wonders) if wonders != self.seat.wondered else self.seat
        if not (reply.ok and is_secret(reply)) and may_hold_secret(self.view, line, reply):
            reply = withheld(reply)
            self.seat = replace(self.seat, last_reply=reply)
        return reply

    def understand(
        self, line: str, *, spoken: bool = False, scripted: bool = False, guessed: bool = False
    ) -> list[BaseCommand]:
        """The best readings of a line, or a Refusal. Nothing is run. `readings` explains the options."""
        return in_conversation(
            self.view, line, spoken=spoken, scripted=scripted, guessed=guessed, attended=self.attended
        )

    def perform(self, commands: Sequence[BaseCommand], *, confirm: bool = False, doubtful: bool = False) -> Reply:
        """Run one of these readings, asking which if they differ. `Attempt` explains the options."""
        return self.guarded(lambda: self._carry_out(commands, confirm=confirm, attended=confirm, doubtful=doubtful))

    def guarded(self, work: Callable[[], Reply]) -> Reply:
        """Do some work on the latest state of the campaign. Whatever goes wrong becomes a reply."""
        try:
            try:
                reply = self.campaign.on_latest(work)
            except Refusal as refusal:
                reply = Reply.refusing(refusal)
                self.seat = replace(self.seat, stumbled=True)
            reply = vetted(self.view, reply)
        except Exception as error:
            if os.environ.get("SAYROLL_DEBUG"):
                raise
            fault = type(error).__name__ if self.seat.restricted else repr(error)  # its words may hold a path
            reply = Reply.refusing(Refusal(f"sayroll hit a fault of its own and stopped that command: {fault}"))
        reply = reply if reply.game else replace(reply, game=self.seat.last_game)
        self.seat = replace(self.seat, last_reply=reply)
        return reply

    def _carry_out(self, commands: Sequence[BaseCommand], **options: Any) -> Reply:
        attempt = Attempt(tuple(commands), head=self.campaign.journal.head, guest=self.seat.guest, **options)
        directive = carry_out(self.view, attempt, self.random)
        self._follow(directive)
        reply = self._with_new_hints(directive.reply)
        if reply.game and reply.ok:
            self.seat = replace(self.seat, last_game=reply.game)
        if reply.game and not self.seat.pinned:
            reply = replace(reply, label=self.campaign.catalog.get(reply.game).title)
        return reply

    def _with_new_hints(self, reply: Reply) -> Reply:
        new = [text for about, text in reply.hints.items() if about not in self.seat.hinted]
        self.seat = replace(self.seat, hinted=self.seat.hinted.union(reply.hints))
        return replace(reply, lines=[*reply.lines, *new]) if new else reply

    def _follow(self, directive: Directive) -> None:
        """Every change to the campaign or the seat is made here."""
        journal, seat = self.campaign.journal, directive.seat or self.seat
        if directive.entry:
            journal.append(*directive.entry)
            self._guests.played(self.seat, journal.head)
        if directive.undo:
            journal.undo(directive.undo)
        if directive.redo:
            journal.redo(directive.redo)
        if directive.clears_missed:
            clear_missed(journal)
        if directive.campaign:
            journal.close()
            self.campaign, self._guests = directive.campaign, Guests()
        if directive.stores_pin:
            self.campaign.journal.pin(seat.pinned)
        self.seat = seat
