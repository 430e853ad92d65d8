"""The language of this moment: the shell's commands, the games in play and their live names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sayroll.grammar import guards
from sayroll.grammar.faces import FACE_WORDS, FATE_WORDS
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.chart import Dialect
from sayroll.grammar.parser.costs import ANSWER_COSTS
from sayroll.grammar.parser.grammar import FOLDER, REPORTS, load
from sayroll.grammar.parser.lexicon import Lexicon, Vocabulary
from sayroll.grammar.parser.matchers import MATCHERS
from sayroll.grammar.people import PRONOUNS, numbered
from sayroll.grammar.reader import Reader
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.view import View


def language_of(view: View, games: Iterable[AnyGame] | None = None) -> Reader:
    dialects = [_dialect(each.grammar, each.commands, each.lexicons(view), each.matchers) for each in features()]
    for game in view.games() if games is None else games:
        dialects.append(game_dialect(game, view.world))
        if game.roster:
            dialects.append(kit_dialect(game, view.world))
    players = view.players()
    if view.seat.question:
        dialects.append(answer_dialect(view.seat.question, players))
    return Reader(_frame(lexicon_of({"PLAYER": players, "SPEAKER": players, **FATE_WORDS})), tuple(dialects))


def game_dialect(game: AnyGame, world: World) -> Dialect:
    names = lexicon_of(game.names(world.get(game)))
    return _dialect(game.grammar, game.commands, (_terms(game), names, _numbered(names)), game=game.id)


def kit_dialect(game: AnyGame, world: World) -> Dialect:
    """One grammar serves every game that has a roster. Like the games, it is found by name and not imported."""
    kit = import_module("sayroll.rules.kit.language")
    names = lexicon_of(kit.names(game.roster, world.get(game)))
    return _dialect(kit.GRAMMAR, kit.commands(game), [names, _numbered(names)], game=game.id)


def answer_dialect(question: Question, players: Mapping[str, str]) -> Dialect:
    lexicon = lexicon_of({**FATE_WORDS, **question.vocabulary(players)})
    return _with_answer_costs(_dialect([FOLDER / "answers.lark", REPORTS], question.answers(), [lexicon]))


def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    """The same object for the same phrases, so that live names cost nothing until they change."""
    return _lexicon(tuple((terminal, tuple(phrases.items())) for terminal, phrases in vocabulary.items()))


@lru_cache(maxsize=16)
def _with_answer_costs(dialect: Dialect) -> Dialect:
    return replace(dialect, costs=ANSWER_COSTS)


@lru_cache(maxsize=16)
def _frame(players: Lexicon) -> Dialect:
    frame = _dialect([FOLDER / "sentence.lark", REPORTS], [Sentence], [players], guards.MATCHERS)
    return replace(frame, guards=guards.GUARDS)


def _dialect(
    files: Sequence[Path | str],
    nodes: Sequence[Any],
    lexicons: Sequence[Lexicon],
    matchers: Mapping[str, Any] | None = None,
    **given: Any,
) -> Dialect:
    return _same_dialect(tuple(files), tuple(nodes), tuple(lexicons), tuple((matchers or {}).items()), **given)


@lru_cache(maxsize=128)
def _same_dialect(
    files: tuple[Path | str, ...],
    nodes: tuple[type[Node], ...],
    lexicons: tuple[Lexicon, ...],
    matchers: tuple[tuple[str, Any], ...],
    **given: Any,
) -> Dialect:
    by_rule = {node.rule(): node for node in nodes}
    return Dialect(load(files, tuple(by_rule)), by_rule, (_shared(), *lexicons), {**MATCHERS, **dict(matchers)}, given)


@cache
def _shared() -> Lexicon:
    return Lexicon({**FACE_WORDS, **PRONOUNS})


@cache
def _terms(game: AnyGame) -> Lexicon:
    return Lexicon(game.terms())


@lru_cache(maxsize=16)
def _numbered(names: Lexicon) -> Lexicon:
    return Lexicon(numbered(dict(names.of("WHO"))))


@lru_cache(maxsize=64)
def _lexicon(vocabulary: tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]) -> Lexicon:
    return Lexicon({terminal: dict(phrases) for terminal, phrases in vocabulary})
