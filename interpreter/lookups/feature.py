"""`what is shame`, and `help`."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.errors import Refusal
from sayroll.grammar.lexicon import Lexicon
from sayroll.interpreter.game import Context, Entry, fold
from sayroll.interpreter.shell.catalog import AnyGame
from sayroll.interpreter.shell.features import Feature, ShellCommand, features
from sayroll.interpreter.shell.reply import Reply

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


@cache
def _entries(game: AnyGame) -> dict[str, Entry]:
    return {fold(entry.name): entry for entry in game.entries()}


@cache
def _topics(game: AnyGame) -> Lexicon:
    entries = _entries(game).items()
    return Lexicon({"TOPIC": {phrase: name for name, entry in entries for phrase in (name, *entry.aliases)}})


@dataclass(frozen=True)
class Lookup(ShellCommand):
    topic: str = ""
    text: str = ""

    def words(self) -> str:
        return f"lookup {self.topic or self.text}"

    def run(self, session: "Session", context: Context) -> Reply:
        for game in session.games():
            if entry := _entries(game).get(self.topic):
                first, *rest = entry.text.strip().splitlines()
                return Reply("lookup", first, rest, entry.sheets, game.id, data=entry.data, source=entry.source)
        names = [name for game in session.games() for name in _entries(game)]
        close = [f"lookup {name}" for name in get_close_matches(fold(self.text), names)]
        raise Refusal(f'There is no entry for "{self.text[:80]}".', suggestions=close or ["help"])


@dataclass(frozen=True)
class Help(ShellCommand):
    def words(self) -> str:
        return "help"

    def run(self, session: "Session", context: Context) -> Reply:
        lines = [example for game in session.games() for example in game.examples]
        lines += [example for feature in features() for example in feature.examples]
        return Reply("help", "Things to try:", lines)


FEATURE = Feature(
    [FOLDER / "lookups.lark"],
    [Lookup, Help],
    lambda session, world: [_topics(game) for game in session.games()],
    sound_alikes={"lookup": ["look up"]},
)
