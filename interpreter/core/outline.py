"""What reading a line needs of a game. A built-in game's is cached, so it is imported only once a line is for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.cache import remembered, stamps
from sayroll.grammar.parser.grammar import Grammar, load, text_of
from sayroll.grammar.parser.lexicon import Lexicon, Packed, Vocabulary, pack
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.game.definition import Game, roster_of

PACKAGE = Path(__file__).parents[2]
# Taken before any game is imported, so that a later edit cannot pass for the code that ran.
_STAMPS = [stamps(PACKAGE / folder) for folder in ("grammar", "interpreter", "rules")]

Homes = Mapping[str, tuple[str, str] | None]
"""For each rule, the module and the name of its command."""


class Outline:
    """A game's language is in parts: its own, and the kit's if it has a roster."""

    def __init__(self, id: str, game: Callable[[], Game[Any]], *, built_in: bool = False) -> None:
        self.id, self.game, self._built_in = id, game, built_in

    @property
    def title(self) -> str:
        return self.titles[1]

    @property
    def titles(self) -> Sequence[str]:
        """Its id, its title and its aliases."""
        return list(self._kept["titles"])

    @property
    def sound_alikes(self) -> Mapping[str, Sequence[str]]:
        return dict(self._kept["sound alikes"])

    def grammar(self, part: int) -> tuple[Grammar, Mapping[str, type[Node]]]:
        text, homes = self._kept["grammars"][part]
        return load((text,), tuple(homes)), _Commands(homes, lambda: _parts(self.game())[part].commands)

    @cached_property
    def terms(self) -> Lexicon:
        return Packed(self._kept["terms"]) if self._built_in else Lexicon(self.game().terms())

    @cached_property
    def kit_terms(self) -> Lexicon:
        return Packed(self._kept["kit terms"]) if self._built_in else Lexicon(_parts(self.game())[-1].terms())

    def names(self, world: World) -> Sequence[Vocabulary]:
        """The live names of each part."""
        if self._built_in and not world.has(self.id):
            return list(self._kept["names"])
        return [part.names(world.get(self.game())) for part in _parts(self.game())]

    def players(self, world: World) -> Mapping[str, str]:
        if self._built_in and not world.has(self.id):
            return dict(self._kept["players"])
        return self.game().players(world.get(self.game()))

    @cached_property
    def _kept(self) -> Any:
        return remembered(f"{PACKAGE} {self.id}", self._draw, _STAMPS) if self._built_in else self._draw()

    def _draw(self) -> dict[str, Any]:
        game, parts = self.game(), _parts(self.game())
        kept: dict[str, Any] = {"grammars": [(text_of(part.files), self._homes(part)) for part in parts]}
        kept["titles"] = [game.id, game.title, *game.aliases]
        kept["sound alikes"] = {word: list(forms) for word, forms in game.sound_alikes.items()}
        if self._built_in:
            kept["names"] = [part.names(game.initial) for part in parts]
            kept["players"] = game.players(game.initial)
            kept["terms"] = pack(game.terms())
            kept["kit terms"] = pack(parts[-1].terms() if parts[1:] else {})
        return kept

    def _homes(self, part: "_Part") -> Homes:
        return {rule: _home(command) if self._built_in else None for rule, command in part.commands.items()}


def _home(command: type[Node]) -> tuple[str, str] | None:
    """None for a class that is made as the game is put together."""
    is_there = getattr(import_module(command.__module__), command.__name__, None) is command
    return (command.__module__, command.__name__) if is_there else None


class _Part(NamedTuple):
    files: Sequence[Path | str]
    commands: Mapping[str, type[Node]]
    names: Callable[[Any], Vocabulary]
    terms: Callable[[], Vocabulary]


@cache
def _parts(game: Game[Any]) -> list[_Part]:
    parts = [_Part(game.grammar, {command.rule(): command for command in game.commands}, game.names, game.terms)]
    if roster := roster_of(game):
        kit = import_module("sayroll.rules.kit.language")  # like the games, it is found by name
        commands = {command.rule(): command for command in kit.commands(game)}
        parts.append(_Part(kit.GRAMMAR, commands, partial(kit.names, roster), partial(kit.terms, roster)))
    return parts


class _Commands(Mapping[str, type[Node]]):
    """By rule. Each is imported when it is first built."""

    def __init__(self, homes: Homes, commands: Callable[[], Mapping[str, type[Node]]]) -> None:
        self._homes, self._commands = homes, commands

    def __getitem__(self, rule: str) -> type[Node]:
        home = self._homes[rule]
        return getattr(import_module(home[0]), home[1]) if home else self._commands()[rule]

    def __iter__(self) -> Iterator[str]:
        return iter(self._homes)

    def __len__(self) -> int:
        return len(self._homes)
