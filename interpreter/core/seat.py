"""One shell's place in the conversation. None of it is stored in the campaign."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.journal.entry import Record
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.topic import Topic

MAX_MENTIONS = 4


class Wonder(IntEnum):
    """Whether the line before invited a number of its own."""

    NONE = 0
    OF_ANY_KIND = 1
    OF_A_SHEET = 2  # `what's your DC?`, which even the roller would answer with no roll


@dataclass(frozen=True)
class Seat:
    speaker: str | None = None  # whom "I" means
    addressed: str | None = None  # whom "you" means: the player's character last addressed or acting
    mentioned: tuple[tuple[str, ...], ...] = ()  # the names in the last few commands, newest first, for "he" and "it"
    just_made: tuple[str, ...] = ()  # by the last command, so "she" in the very next line
    passed: tuple[tuple[str, bool], ...] = ()  # of the group that has just rolled against a DC
    aim: tuple[str, str] | None = None  # the last who aimed at one of the other side, and that one
    questions: tuple[Question, ...] = ()  # those still open, oldest first
    topic: Topic | None = None
    done: Topic | None = None  # the last that rolled or changed anything, whatever has been asked since
    wondered: Wonder = Wonder.NONE
    stumbled: bool = False  # a line since then was not understood
    pinned: str | None = None
    last_game: str | None = None
    last_reply: Reply | None = None
    shown: tuple[int, Record] | None = None  # for `why`: an answer that left no entry, and the journal's head then
    hinted: frozenset[str] = frozenset()  # what the hints so far were about
    finished: bool = False
    restricted: bool = False  # see restricted.py
    guest: str | None = None  # the folded name of the speaker of this one line, if that is not the seat's usual one
    overtaken: bool = False  # the last command in the journal is not this guest's

    @property
    def question(self) -> Question | None:
        """The question that an answer would go to: the newest."""
        return self.questions[-1] if self.questions else None

    def closing(self, *questions: Question) -> Self:
        serials = {question.serial for question in questions}
        return replace(self, questions=tuple(each for each in self.questions if each.serial not in serials))

    def pinning(self, game: str | None) -> Self:
        return replace(self, pinned=game, last_game=game or self.last_game)

    def mentioning(self, names: tuple[str, ...]) -> Self:
        return replace(self, mentioned=(names, *self.mentioned)[:MAX_MENTIONS]) if names else self

    def turning_to(self, name: str, *, is_player: bool) -> Self:
        return replace(self.mentioning((name,)), addressed=name if is_player else self.addressed)

    def moved_to(self, campaign: Campaign) -> "Seat":
        """The same speaker at another campaign, which has its own game and no conversation yet."""
        journal, known = campaign.journal, campaign.catalog.ids()
        last = journal.entry(journal.head)
        last_game = last.record.game if last and last.record.game in known else None
        seat = Seat(self.speaker, last_game=last_game, last_reply=self.last_reply, hinted=self.hinted)
        seat = replace(seat, restricted=self.restricted)
        return seat.pinning(journal.pinned if journal.pinned in known else None)
