"""Tell a line that names someone with no sheet from one that makes no sense."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.line import NEW_NAME_COST
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.playing import play, settle
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.prose import listed

MAX_STRANGERS = 3

Readers = Callable[[View, Sequence[AnyGame]], Reader]


def refuse_strangers(view: View, text: str, error: Unread, reader: Readers) -> None:
    """Raise if the line would be a command, were its capitalised words the names of characters."""
    capitalised = dict.fromkeys(word for word in re.findall(r"[^\W\d_]{2,}", text) if word.istitle())
    if not capitalised or error.respelt:
        return
    in_play = [game for game in view.games() if view.world.has(game.id)]
    for game in in_play or view.games():
        state = view.world.get(game)
        known = game.players(state).values()
        unknown = [word for word in capitalised if word not in known][:MAX_STRANGERS]
        for names in [[name] for name in unknown] + [unknown] * (len(unknown) > 1):
            entrances = game.introduce(state, names)
            if entrances and _works_after(view, entrances, text, game, reader):
                others = {text.replace(names[0], other) for other in known if other not in text and not names[1:]}
                called = listed([f'"{name}"' for name in names], "or")
                raise NotUnderstood(
                    f"There is no character called {called}.",
                    suggestions=[*entrances, *(line for line in error.suggestions if line in others)][:3],
                    column=text.index(names[0]) + 1,
                )


def _works_after(view: View, entrances: Sequence[str], text: str, game: AnyGame, reader: Readers) -> bool:
    context = Context(Rolling(Random(0)))
    try:
        for line in entrances:
            utterance: Any = reader(view, [game]).read(line)[0].node
            view = view.at(play(view, settle(view, [utterance.whole()], context), context).state)
        return reader(view, [game]).read(text)[0].cost < NEW_NAME_COST
    except (Refusal, NeedChoice):
        return False
