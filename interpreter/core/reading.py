"""From a line to the commands that it may be."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from sayroll.grammar.errors import Incomplete, NotUnderstood, Refusal
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.reader import Reader
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.core.not_understood import explain
from sayroll.interpreter.core.playing import play, settle
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.said import Said, command_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice


def readings(
    view: View,
    text: str,
    games: Iterable[AnyGame] | None = None,
    *,
    spoken: bool = False,
    scripted: bool = False,
    guessed: bool = False,
    if_unread: Callable[[], list[BaseCommand]] = list,
) -> list[BaseCommand]:
    """The commands that fit these words best.

    `spoken` words were overheard, so only the usual wordings count. A `scripted` line is no conversation.
    A `guessed` one is among many, and is not worth a search of the rules or a careful error.
    """
    for feature in features():
        if command := feature.notation(text):
            return [command]
        if meant := feature.translate(view, text, spoken, partial(readings, games=games, scripted=scripted)):
            return meant
    language = language_of(view, games)
    read = partial(_best, spoken=spoken, scripted=scripted)
    try:
        best = read(language, text)
    except NotUnderstood as error:
        if spoken:
            raise
        if later := _after_first_steps(view, text, error, games):
            with suppress(NotUnderstood):
                return read(language_of(later, games), text)
        if found := if_unread():
            return found
        if not guessed and (found := _in_a_waiting_game(view, text, games, read) or _searched(view, text, error)):
            return found
        if not guessed:
            explain(view, text, error)
        raise
    if _asks_about_rules(view, text, best):
        return _searched(view, text, language.unread(text)) or best
    if games is None and (in_play := _passed_over_games(view, best)):
        with suppress(Refusal):
            theirs = [command for command in read(language_of(view, in_play), text) if command.game]
            if theirs and not _is_refused(view, theirs):
                return theirs
    return best


def _asks_about_rules(view: View, text: str, best: Sequence[BaseCommand]) -> bool:
    """`can a raptor charge?`, or a question that a game with no sheets yet can answer only from its book."""
    first = best[0]
    if isinstance(first, Said) and first.asks_about_rules(view):
        return True
    return bool("?" in text and first.game and not view.world.has(first.game) and _is_refused(view, best))


def _best(language: Reader, text: str, *, spoken: bool, scripted: bool) -> list[BaseCommand]:
    sentences = (node for node, _ in language.read(text, free_text=not spoken) if isinstance(node, Sentence))
    commands, faults = [], []
    for sentence in sentences:
        try:
            commands.append(command_of(sentence, scripted=scripted))
        except Incomplete as fault:  # in a script, `roll damage` is for nobody, but it may still name a table
            faults.append(fault)
    if not commands:
        raise faults[0]
    least = min(command.reluctance for command in commands)
    return [command for command in commands if command.reluctance == least]


def _after_first_steps(view: View, text: str, error: NotUnderstood, games: Iterable[AnyGame] | None) -> View | None:
    """The campaign after the steps that can be read: `add a raptor, then shoot raptor 1` needs its new name."""
    joints = [word.start for word in split(text) if word.key == "then" and word.start < (error.column or 0)]
    for joint in joints[:-3:-1]:  # the parser may have got past one by taking `raptor 1` for `raptor` and a 1
        context, start = Context(Rolling(Random(0))), text[:joint].rstrip().removesuffix(" and")
        with suppress(Refusal, NeedChoice):
            steps = _best(language_of(view, games), start, spoken=False, scripted=True)
            return view.at(play(view, settle(view, steps, context), context).state)
    return None


def _in_a_waiting_game(
    view: View, text: str, games: Iterable[AnyGame] | None, read: Callable[[Reader, str], list[BaseCommand]]
) -> list[BaseCommand]:
    """A line that no game in play reads may take up another, if it opens with "new".

    In a campaign with no sheets, so may one that has only that game's words, or a figure beside its new name.
    """
    words, in_play = keys(text), view.outlines()
    is_new = words[:1] == ("new",)
    if view.seat.pinned or games is not None or not (is_new or view.is_fresh):
        return []
    language = language_of(view, [outline for outline in view.catalog.outlines() if outline not in in_play])
    with suppress(Refusal):
        if is_new or language.read(text)[0].cost < NEW_NAME_COST or any(map(str.isdecimal, words[1:])):
            return [command for command in read(language, text) if command.game]
    return []


def _searched(view: View, text: str, error: NotUnderstood) -> list[BaseCommand]:
    for feature in features():
        if rescued := feature.rescue(view, text, error):
            return [rescued]
    return []


def _passed_over_games(view: View, best: Sequence[BaseCommand]) -> list[AnyGame]:
    """A game with no sheets may know the words best and yet falter. The games in play then have their turn."""
    if view.seat.pinned or any(command.game is None or view.world.has(command.game) for command in best):
        return []
    in_play = [view.catalog.get(game) for game in view.catalog.ids() if view.world.has(game)]
    return in_play if in_play and _falters(view, best) else []


def _falters(view: View, commands: Sequence[BaseCommand]) -> bool:
    """Whether it would refuse, or ask."""
    context = Context(Rolling(Random(0)))
    try:
        if isinstance(settled := settle(view, commands, context), Command):
            play(view, settled, context)
    except (Refusal, NeedChoice):
        return True
    return False


def _is_refused(view: View, commands: Sequence[BaseCommand]) -> bool:
    try:
        with suppress(NeedChoice):
            settle(view, commands, Context(Rolling(Random())))
    except Refusal:
        return True
    return False
