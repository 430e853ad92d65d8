"""Commands that belong to the shell and not to a game. Each interpreter package with a `feature.py` adds some."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import Matcher
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.outcome import Outcome
from sayroll.interpreter.game.rulebook import Entry

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


@dataclass(frozen=True)
class FeatureCommand(BaseCommand):
    def resolve(self, session: "Session", world: World, context: Context) -> BaseCommand:
        """Usually itself with its names bound. `again` gives the command that it stands for."""
        return self


@dataclass(frozen=True)
class WorldCommand(FeatureCommand):
    """As pure as a game's rule, but over the whole campaign. So it has real dice, undo and odds too."""

    def play(self, session: "Session", world: World, context: Context) -> Outcome[World]:
        raise NotImplementedError


@dataclass(frozen=True)
class ShellCommand(FeatureCommand):
    """Acts on the session itself, and leaves no entry in the journal."""

    looks_only: ClassVar[bool] = False
    """It changes nothing and reads the campaign only as `session.world`, so a macro may run it."""

    def run(self, session: "Session", context: Context) -> Reply:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Feature:
    grammar: Sequence[Path]
    commands: Sequence[type[BaseCommand]]
    lexicons: Callable[["Session", World], Sequence[Lexicon]] = lambda session, world: ()
    matchers: Mapping[str, Matcher] = field(default_factory=dict)
    sound_alikes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    examples: Sequence[str] = ()  # for `help`; they work in any game
    entries: Callable[["Session"], Iterable[Entry]] = lambda session: ()  # what the campaign adds to lookups
    helps: Callable[["Session"], Iterable[str]] = lambda session: ()  # what it adds to `help`, such as its macros

    rescue: Callable[["Session", str, NotUnderstood], BaseCommand | None] = lambda session, text, error: None
    """A command for a typed line that no grammar reads. It must change nothing, since it is a guess."""

    rescues_first: bool = False  # its guess is a narrow one, and goes before a search of the rules


@cache
def features() -> list[Feature]:
    modules = sorted(Path(__file__).parents[1].glob("features/*/feature.py"))
    return [import_module(f"sayroll.interpreter.features.{module.parent.name}.feature").FEATURE for module in modules]
