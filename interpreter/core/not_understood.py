"""Better errors for a line that no grammar reads: it may be an answer, name a stranger or be another game's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.numbers import NUMBER_WORDS, SIGNS
from sayroll.grammar.parser.words import keys
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.language import answer_dialect, language_of
from sayroll.interpreter.core.playing import play, settle
from sayroll.interpreter.core.questions import Attempt, Question
from sayroll.interpreter.core.rolling import NeedFace, Offer, Rolling
from sayroll.interpreter.core.said import command_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import ANY
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.prose import listed

MAX_UNKNOWN = 3


def explain(view: View, text: str, error: NotUnderstood) -> None:
    """Raise a Refusal that says more than `error` does, if there is one."""
    _refuse_unasked_roll(view, text)
    if not isinstance(error, Unread):
        _drop_far_examples(view, text, error)
        return
    _refuse_unknown_number(view, text)
    _refuse_unknown_names(view, text, error)
    _point_to_other_game(view, text, error)


def _drop_far_examples(view: View, text: str, error: NotUnderstood) -> None:
    """A line about someone in play is not answered with a game's example, if that is about a stranger."""
    known = {word for name in view.players().values() for word in _capitalised(name)}
    named = _capitalised(text)
    if known.intersection(named):
        is_near = {*known, *named}.issuperset
        error.suggestions = tuple(line for line in error.suggestions if is_near(_capitalised(line))) or ("help",)


def _capitalised(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in re.findall(r"[^\W\d_]{2,}", text) if word.istitle()))


def _refuse_unasked_roll(view: View, text: str) -> None:
    """Raise if the line would have answered a call for a roll: `that's a 15`, `natural 20`."""
    if view.seat.question or not any(word.isdigit() or word in NUMBER_WORDS for word in keys(text)):
        return
    call = Question(Attempt(()), NeedFace("d20", range(1, 21), ANY, Offer(ANY, "", expected=True)), "")
    answers = Reader(language_of(view).frame, (answer_dialect(call, view.players()),))
    try:
        is_answer = answers.read(text)[0].cost < NEW_NAME_COST
    except Refusal:
        return
    if is_answer:
        raise Refusal(
            'That sounds like the result of a roll, and none is awaited. Give it after its command, with "got".'
        )


def _refuse_unknown_number(view: View, text: str) -> None:
    """Raise for `raptor 9`, where there are only raptors 1 and 2 and the line would be a command with one of those."""
    known = list(dict.fromkeys(view.players().values()))
    for said in islice(re.finditer(r"\b([^\W\d]+) \d{1,4}\b", text), MAX_UNKNOWN):
        kin = [name for name in known if keys(name)[:-1] == keys(said[1]) and keys(name)[-1].isdigit()]
        if kin and keys(said[0]) not in map(keys, kin):
            lines = [text[: said.start()] + name + text[said.end() :] for name in kin]
            with suppress(Refusal):
                language_of(view).read(lines[0])
                break
    else:
        return
    message = f"There is no {said[0]}, only {listed(kin) if len(kin) <= 4 else f'{kin[0]} to {kin[-1]}'}."
    raise NotUnderstood(message, suggestions=lines if len(kin) <= 2 else ["help"], column=said.start() + 1)


def _refuse_unknown_names(view: View, text: str, error: Unread) -> None:
    """Raise if the line would be a command, were its capitalised words the names of characters."""
    capitalised = [word for word in _capitalised(text) if word.lower() not in (*NUMBER_WORDS, *SIGNS)]
    if error.opens_with_a_lead:  # `Okay, ...` has its capital as any first word does
        capitalised = [word for word in capitalised if not text.lstrip().startswith(word)]
    if not capitalised or error.respelt:
        return
    in_play = [game for game in view.games() if view.world.has(game.id)]
    for game in in_play or view.games():
        state = view.world.get(game)
        known = game.players(state).values()
        unknown = [word for word in capitalised if word not in known][:MAX_UNKNOWN]
        for names in [[name] for name in unknown] + [unknown] * (len(unknown) > 1):
            entrances = game.introduce(state, names)
            if entrances and _works_after(view, entrances, text, game):
                others = [text.replace(names[0], other) for other in dict.fromkeys(known) if other not in text]
                strangers = [name for name in unknown if any(name in _capitalised(line) for line in entrances)]
                called = listed([f'"{name}"' for name in names], "or")
                raise NotUnderstood(
                    f"There is no character called {called}.",
                    suggestions=[*entrances, *(others if len(others) <= 2 and not strangers[1:] else ())],
                    column=text.index(names[0]) + 1,
                )


def _works_after(view: View, entrances: Sequence[str], text: str, game: AnyGame) -> bool:
    context = Context(Rolling(Random(0)))
    try:
        for line in entrances:
            sentence: Any = language_of(view, [game]).read(line)[0].node
            view = view.at(play(view, settle(view, [command_of(sentence)], context), context).state)
        return language_of(view, [game]).read(text)[0].cost < NEW_NAME_COST
    except (Refusal, NeedChoice):
        return False


def _point_to_other_game(view: View, text: str, error: Unread) -> None:
    """Not if the line names someone in play: it is then about this game, whatever another would make of it."""
    if view.seat.pinned and any(name in text for name in view.players().values()):
        return
    for game in view.catalog.outlines():
        if game not in view.outlines():
            other = language_of(view, [game])
            try:
                cost = other.read(text)[0].cost
            except Refusal:
                continue
            # A game that takes unknown words for new names also reads this game's typos.
            if cost >= NEW_NAME_COST:
                known = max(fork.known for fork in other.chart(text).whole)
                if known <= error.understood or error.respelt:
                    continue
            here = (
                f"the game is {view.outlines()[0].title}" if view.seat.pinned else "this campaign has not taken it up"
            )
            message = f"That is a phrase of {game.title}, and {here}."
            if error.understood and error.column <= len(text):  # `make a cybernetics check` may only want another word
                message = f"{message} {error.message}"
            raise NotUnderstood(message, suggestions=[f"game {game.id}"])
