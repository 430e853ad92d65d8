"""The language of this moment: the shell's commands, the games in play and their live names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from sayroll.grammar import guards
from sayroll.grammar.faces import FACE_WORDS, FATE_WORDS
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.chart import Dialect
from sayroll.grammar.parser.costs import ANSWER_COSTS
from sayroll.grammar.parser.grammar import CLAUSES, FOLDER, REPORTS, load
from sayroll.grammar.parser.lexicon import Lexicon, Vocabulary
from sayroll.grammar.parser.matchers import MATCHERS, few_words
from sayroll.grammar.people import PRONOUNS, numbered
from sayroll.grammar.reader import Reader
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.answer_words import vocabulary_of
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.view import View

KEPT_DIALECTS = 32  # enough for all that are in play, and few more: each holds the names that were live in its day


def language_of(view: View, games: Iterable[AnyGame | Outline] | None = None) -> Reader:
    dialects = [_dialect(each.grammar, each.commands, each.lexicons(view), each.matchers) for each in features()]
    for outline in view.outlines() if games is None else [view.catalog.outline(game.id) for game in games]:
        dialects += game_dialects(outline, view.world)
    players = view.players()
    if view.seat.question:
        dialects.append(answer_dialect(view.seat.question, players))
    return Reader(_frame(_people(players)), tuple(dialects))


def follow_up_language(view: View, game: str | None, node: type[Node]) -> Reader:
    names = game_dialects(view.catalog.outline(game), view.world)[-1].lexicons[1:] if game else ()
    dialect = _dialect([*CLAUSES, FOLDER / "follow_ups.lark"], [node], names, {"WORDS": few_words})
    return Reader(_frame(_people(view.players())), (dialect,))


def _people(players: Mapping[str, str]) -> Lexicon:
    return lexicon_of({"PLAYER": players, "SPEAKER": players, **FATE_WORDS})


def game_dialects(game: Outline, world: World) -> list[Dialect]:
    """Its own, and then the kit's if it has a roster."""
    return [_game_dialect(game, part, lexicon_of(names)) for part, names in enumerate(game.names(world))]


def answer_dialect(question: Question, players: Mapping[str, str]) -> Dialect:
    lexicon = lexicon_of({**FATE_WORDS, **vocabulary_of(question, players)})
    return _as_answers(_dialect([FOLDER / "answers.lark", REPORTS], question.answers(), [lexicon]))


def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    """The same object for the same phrases, so that live names cost nothing until they change."""
    return _lexicon(tuple((terminal, tuple(phrases.items())) for terminal, phrases in vocabulary.items()))


@lru_cache(maxsize=16)
def _as_answers(dialect: Dialect) -> Dialect:
    return replace(dialect, costs=ANSWER_COSTS, guards=guards.ANSWER_GUARDS)


@lru_cache(maxsize=16)
def _frame(players: Lexicon) -> Dialect:
    frame = _dialect([FOLDER / "sentence.lark", REPORTS], [Sentence], [players], guards.MATCHERS)
    return replace(frame, guards=guards.GUARDS, reluctance=guards.reluctance)


def _dialect(
    files: Sequence[Path],
    nodes: Sequence[Any],
    lexicons: Sequence[Lexicon],
    matchers: Mapping[str, Any] | None = None,
) -> Dialect:
    return _same_dialect(tuple(files), tuple(nodes), tuple(lexicons), tuple((matchers or {}).items()))


@lru_cache(maxsize=KEPT_DIALECTS)
def _same_dialect(
    files: tuple[Path, ...],
    nodes: tuple[type[Node], ...],
    lexicons: tuple[Lexicon, ...],
    matchers: tuple[tuple[str, Any], ...],
) -> Dialect:
    by_rule = {node.rule(): node for node in nodes}
    return Dialect(load(files, tuple(by_rule)), by_rule, (_shared(), *lexicons), {**MATCHERS, **dict(matchers)})


@lru_cache(maxsize=KEPT_DIALECTS)
def _game_dialect(game: Outline, part: int, names: Lexicon) -> Dialect:
    terms = game.kit_terms if part else game.terms
    lexicons = (_shared(), terms, names, Lexicon(numbered(dict(names.of("WHO")))))
    return Dialect(*game.grammar(part), lexicons, given={"game": game.id})


@cache
def _shared() -> Lexicon:
    return Lexicon({**FACE_WORDS, **PRONOUNS})


@lru_cache(maxsize=64)
def _lexicon(vocabulary: tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]) -> Lexicon:
    return Lexicon({terminal: dict(phrases) for terminal, phrases in vocabulary})
