"""The language of this moment: the shell's commands, the games in play and their live names."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.faces import FACE_WORDS, FATE_WORDS, Face
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.chart import Dialect
from sayroll.grammar.parser.compiled import FOLDER, load
from sayroll.grammar.parser.lexicon import Lexicon, Vocabulary
from sayroll.grammar.parser.line import MATCHERS, NEW_NAME_COST
from sayroll.grammar.parser.paraphrase import paraphrases
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.corrections import corrected
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.playing import settle
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.unknown_names import refuse_strangers
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice

_FRAME = [FOLDER / "frame.lark"]


@dataclass(frozen=True)
class Utterance(Node):
    command: Any
    got: tuple[Face, ...] = ()

    def whole(self) -> BaseCommand:
        command: BaseCommand = self.command
        return replace(command, got=command.got + self.got) if self.got else command


def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    """The same object for the same phrases, so that live names cost nothing until they change."""
    return _lexicon(tuple((terminal, tuple(phrases.items())) for terminal, phrases in vocabulary.items()))


def language_of(view: View, games: Iterable[AnyGame] | None = None) -> Reader:
    dialects = [
        _dialect(feature.grammar, feature.commands, feature.lexicons(view), feature.matchers) for feature in features()
    ]
    for game in view.games() if games is None else games:
        dialects.append(game_dialect(game, view.world))
        if game.roster:
            dialects.append(kit_dialect(game, view.world))
    if view.seat.question:
        dialects.append(answer_dialect(view.seat.question))
    return Reader(_dialect(_FRAME, [Utterance], [lexicon_of(FATE_WORDS)]), tuple(dialects))


def game_dialect(game: AnyGame, world: World) -> Dialect:
    lexicons = (_terms(game), lexicon_of(game.names(world.get(game))))
    return _dialect(game.grammar, game.commands, lexicons, game=game.id)


def kit_dialect(game: AnyGame, world: World) -> Dialect:
    """One grammar serves every game that has a roster. Like the games, it is found by name and not imported."""
    kit = import_module("sayroll.rules.kit.language")
    names = lexicon_of(kit.names(game.roster, world.get(game)))
    return _dialect(kit.GRAMMAR, kit.commands(game), [names], game=game.id)


def answer_dialect(question: Question) -> Dialect:
    return _dialect(
        [FOLDER / "answers.lark"], question.answers(), [lexicon_of({**FATE_WORDS, **question.vocabulary()})]
    )


def readings(
    view: View, text: str, games: Iterable[AnyGame] | None = None, *, spoken: bool = False
) -> list[BaseCommand]:
    """The commands that fit these words best. Speech is never taken as free text, nor guessed at."""
    for feature in features():
        if command := feature.notation(text):
            return [command]
    language = language_of(view, games)
    try:
        best = _best(language, spoken, text)
    except NotUnderstood as error:
        if mended := corrected(text, language, partial(_best, language, spoken)):
            return mended
        for plainer in () if spoken else paraphrases(text):
            with suppress(Refusal):
                return _best(language, spoken, plainer)
        for feature in () if spoken else sorted(features(), key=lambda feature: not feature.rescues_first):
            if rescued := feature.rescue(view, text, error):
                return [rescued]
        if not spoken and isinstance(error, Unread):
            refuse_strangers(view, text, error, language_of)
        if view.seat.pinned and not spoken:
            _point_to_other_game(view, text, error)
        raise
    return best if view.seat.pinned or games is not None else _playable(view, text, best, spoken)


def _playable(view: View, text: str, best: list[BaseCommand], spoken: bool) -> list[BaseCommand]:
    """A game with no sheets may know the words best and yet refuse them. The games in play then have their turn."""
    if any(command.game is None or view.world.has(command.game) for command in best):
        return best
    in_play = [game for game in view.games() if view.world.has(game.id)]
    if in_play and _is_refused(view, best):
        with suppress(Refusal):
            theirs = [command for command in _best(language_of(view, in_play), spoken, text) if command.game]
            if theirs and not _is_refused(view, theirs):
                return theirs
    return best


def _is_refused(view: View, commands: Sequence[BaseCommand]) -> bool:
    try:
        with suppress(NeedChoice):
            settle(view, commands, Context(Rolling(Random())))
    except Refusal:
        return True
    return False


def _best(language: Reader, spoken: bool, text: str) -> list[BaseCommand]:
    ranked = [
        (cost, node.whole()) for node, cost in language.read(text, free_text=not spoken) if isinstance(node, Utterance)
    ]
    best = min((cost, command.reluctance) for cost, command in ranked)
    return [command for cost, command in ranked if (cost, command.reluctance) == best]


def _point_to_other_game(view: View, text: str, error: NotUnderstood) -> None:
    for game in view.catalog.all():
        if game.id != view.seat.pinned:
            other = language_of(view, [game])
            try:
                guesses = other.read(text)[0].cost >= NEW_NAME_COST
            except Refusal:
                continue
            # A game that takes unknown words for new names also reads this game's typos.
            if guesses and isinstance(error, Unread):
                known = max(fork.known for fork in other.chart(text).whole)
                if known <= error.understood or error.respelt:
                    continue
            playing = view.games()[0].title
            raise Refusal(
                f"That is a phrase of {game.title}, and the game is {playing}.", suggestions=[f"game {game.id}"]
            )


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
    return Dialect(load(files, tuple(by_rule)), by_rule, (_faces(), *lexicons), {**MATCHERS, **dict(matchers)}, given)


@cache
def _faces() -> Lexicon:
    return Lexicon(FACE_WORDS)


@cache
def _terms(game: AnyGame) -> Lexicon:
    return Lexicon(game.terms())


@lru_cache(maxsize=64)
def _lexicon(vocabulary: tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]) -> Lexicon:
    return Lexicon({terminal: dict(phrases) for terminal, phrases in vocabulary})
