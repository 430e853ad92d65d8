"""A command with other words or other people in it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sayroll.grammar.corrections import varied
from sayroll.grammar.errors import Refusal
from sayroll.grammar.mood import Mood
from sayroll.grammar.nodes import SHELL_FIELDS, Node, texts_in
from sayroll.grammar.parser.words import split
from sayroll.grammar.people import ME, YOU, Group, kind_of
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.kit import PARTY


class Newcomers(NamedTuple):
    who: tuple[str, ...]
    mistaken: str | None  # whose place they take, if that was said


def with_words(
    view: View, last: str, game: str | None, words: str, *, acts: bool, or_dice: bool = False
) -> list[BaseCommand]:
    """Unknown words may be looked up, but never become a new name or a note."""
    language = language_of(view, [view.catalog.get(game)] if game else None)
    sentences: list[Any] = varied(language.chart(f"{last}, {words}"), len(split(last)), free_text=not (acts or game))
    commands = [each.clause[0].command for each in sentences if each.mood is Mood.ORDER or not acts]
    commands = [each for each in commands if each.words() != last or (or_dice and each.got)]
    return [each for each in commands if not acts or (each.game == game and isinstance(each, Command | WorldCommand))]


def with_people(last: BaseCommand, said: Newcomers, sides: Mapping[str, str], *, at_once: bool) -> list[BaseCommand]:
    """They take the place of their like: a foe that of a foe. Where that leaves two places, the shell asks."""
    if set(said.who) & set(texts_in(last)):
        return []
    kin = [name for name in texts_in(last) if name in sides and kind_of(name) == kind_of(said.who[0])]
    if at_once and len(kin) == len(said.who) == 1 and not said.mistaken:  # `no, orc 2` leaves the ogre in the blast
        said = said._replace(mistaken=kin[0])
    side = PARTY if said.who[0] in (ME, YOU) else _side_of(said.who[0], sides)
    places = [(old, new) for old, new in _places(last, said, sides) if not (at_once and has_group(new))]
    alike = [new for old, new in places if _side_of(old, sides) == side]
    return alike or [new for _, new in places]


def _side_of(name: str, sides: Mapping[str, str]) -> str | None:
    return PARTY if name == PARTY else sides.get(name.members[0] if isinstance(name, Group) else name)


def has_group(command: BaseCommand) -> bool:
    return any(isinstance(text, Group) for text in texts_in(command))


def _places(part: Any, said: Newcomers, sides: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    """Each (someone in this part of a command, the part with the newcomers in their place)."""
    if isinstance(part, Node):
        for name, value in vars(part).items():
            for old, new in _places(value, said, sides) if name not in SHELL_FIELDS else ():
                with suppress(Refusal):
                    yield old, replace(part, **{name: new})
    elif isinstance(part, str) and _side_of(part, sides) and said.mistaken in (None, part):
        yield part, Group(said.who) if said.who[1:] else said.who[0]
    elif isinstance(part, tuple) and part and isinstance(part[0], Node):
        for at, node in enumerate(part):
            yield from ((old, (*part[:at], new, *part[at + 1 :])) for old, new in _places(node, said, sides))
    elif isinstance(part, tuple) and said.mistaken and said.mistaken in part:
        yield said.mistaken, tuple(new for old in part for new in (said.who if old == said.mistaken else [old]))
    elif isinstance(part, tuple) and part and isinstance(part[0], str) and _side_of(part[0], sides):
        yield from [] if said.mistaken else [(part[0], said.who)]
