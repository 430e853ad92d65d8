"""Commands that belong to the shell and not to a game. Each package in features/ adds some."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from sayroll.grammar.errors import Incomplete, NotUnderstood
from sayroll.grammar.narration.tails import tells_a_place
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.matchers import Matcher
from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.journal.entry import JournalEntry, Record
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.outcome import Outcome
from sayroll.interpreter.game.rulebook import Entry

Read = Callable[[View, str], list[BaseCommand]]


@dataclass(frozen=True)
class Directive:
    """A reply, and what the table must change for it to be true."""

    reply: Reply
    seat: Seat | None = None
    entry: tuple[Record, World] | None = None  # to add to the journal
    undo: Sequence[JournalEntry] = ()
    redo: Sequence[JournalEntry] = ()
    campaign: Campaign | None = None  # to play from here on
    stores_pin: bool = False  # the campaign remembers the seat's pinned game
    clears_missed: bool = False  # the list of lines that were not understood

    def adding(self, line: str) -> "Directive":
        return replace(self, reply=replace(self.reply, lines=[*self.reply.lines, line]))


class FeatureCommand(BaseCommand):
    looks_only: ClassVar[bool] = False
    """It changes nothing and reads nothing of the journal, so a macro or a question may run it."""

    shareable: ClassVar[bool] = True
    """A restricted table allows it: it reaches nothing of the host's but the open campaign."""

    def resolve(self, view: View, context: Context) -> BaseCommand:
        """Usually itself with its names bound. `again` gives the command that it stands for."""
        return self


class WorldCommand(FeatureCommand):
    """As pure as a game's rule, but over the whole campaign. So it has real dice, undo and odds too."""

    def play(self, view: View, context: Context) -> Outcome[World]:
        raise NotImplementedError


class ShellCommand(FeatureCommand):
    """It is about the seat or the journal itself, and leaves no entry."""

    acts: ClassVar[bool] = False
    """It changes something, so a question must not set it off."""

    shareable = False  # until a command says otherwise

    def words(self) -> str:
        """With no wording, its name: `MicTest` is `mic test`."""
        return super().words() if hasattr(self, "wording") else self.rule().replace("_", " ")

    def check_narration(self, words: str) -> None:
        """`go back to town` and `exit through the door` are the characters' doing."""
        if not self.looks_only and tells_a_place(words):
            raise Incomplete(f'I cannot tell what "{words[:60]}" does there.')

    def run(self, view: View, context: Context) -> Reply | Directive:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Feature:
    grammar: Sequence[Path]
    commands: Sequence[type[BaseCommand]]
    lexicons: Callable[[View], Sequence[Lexicon]] = lambda view: ()
    matchers: Mapping[str, Matcher] = field(default_factory=dict)
    sound_alikes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    examples: Sequence[str] = ()  # for `help`; they work in any game
    entries: Callable[[View], Iterable[Entry]] = lambda view: ()  # what the campaign adds to lookups
    helps: Callable[[View], Iterable[str]] = lambda view: ()  # what it adds to `help`, such as its macros

    notation: Callable[[str], BaseCommand | None] = lambda text: None
    """Reads a line that is all in the feature's own notation, such as `4d6kh3`, with no game loaded."""

    translate: Callable[[View, str, bool, Read], list[BaseCommand]] = lambda view, text, spoken, read: []
    """The readings of a line that stands for another, as a taught wording does. `read` reads that other line."""

    adopt: Callable[[BaseCommand], FeatureCommand | None] = lambda command: None
    """The feature's command for a game's own way of asking for it, such as an OddsQuestion."""

    rescue: Callable[[View, str, NotUnderstood], BaseCommand | None] = lambda view, text, error: None
    """The one step for a typed line that no grammar reads: a search of the rules, or a better error. It never acts."""


@cache
def features() -> list[Feature]:
    modules = sorted(Path(__file__).parents[1].glob("features/*/feature.py"))
    return [import_module(f"sayroll.interpreter.features.{module.parent.name}.feature").FEATURE for module in modules]
