"""`reload`: take up the edits to a game's file."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.features import Feature, ShellCommand
from sayroll.interpreter.core.language import lexicon_of
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context, Refusal, listed

MAX_WARNINGS = 5


def _file_of(view: View, game: str | None) -> Path | None:
    return getattr(view.catalog.get(game), "dsl_file", None) if game and view.catalog.is_added(game) else None


class Reload(ShellCommand):
    """Of the game in use, or else of every game that was added from a file. The sheets stay."""

    acts = writes_files = True
    reluctance = 5  # a game may have a `reload` of its own
    wording = "reload the game"

    def run(self, view: View, context: Context) -> Reply:
        from sayroll.interpreter.features.added.finding import from_file
        from sayroll.interpreter.features.added.moves.checks import problems

        own = _file_of(view, view.seat.pinned or view.seat.last_game)
        if not (files := [own] if own else [file for game in view.catalog.ids() if (file := _file_of(view, game))]):
            raise Refusal("No game here was added from a .dsl file.")
        games = [from_file(file) for file in files]  # a mistake in any leaves them all as they were
        for game in games:
            view.catalog.add(game, replacing=True)
        found = (problem for game in games for problem in problems(game.rules, game.moves))
        warnings = [problem.message for problem in islice(found, MAX_WARNINGS)]
        return Reply("change", f"Reloaded {listed(game.title for game in games)}.", warnings)


def _lexicons(view: View) -> Sequence[Lexicon]:
    """Elsewhere, a bare `reload` is said of a gun."""
    return (
        [lexicon_of({"_RELOAD_IT_TYPED": {"reload": ""}})]
        if _file_of(view, view.seat.pinned or view.seat.last_game)
        else []
    )


FEATURE = Feature([Path(__file__).with_name("reload.lark")], [Reload], _lexicons)
