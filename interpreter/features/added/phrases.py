"""A game's macros as phrases: each gets a rule of the grammar, and a command class of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, cast

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.added.sheets import roster_of
from sayroll.interpreter.features.macros import tables
from sayroll.interpreter.features.macros.calls import call
from sayroll.interpreter.features.macros.places import ScriptError, Unmet
from sayroll.interpreter.features.macros.syntax import Macro, Parameter, Table
from sayroll.interpreter.features.macros.values import Value, written
from sayroll.interpreter.features.macros.workspace import workspace
from sayroll.interpreter.game import Context, Outcome, Purpose, Refusal, keys, quote, spell
from sayroll.interpreter.game.chance import ANY, Item

_SYMBOLS = {"who": "WHO", "stat": "STAT", "text": "QUOTED"}  # by how a parameter's name starts; any other is a number
_ARTICLES = ("the", "a", "an")  # the parser skips these anyway


def _symbol(parameter: Parameter) -> str:
    return next((symbol for start, symbol in _SYMBOLS.items() if parameter.name.startswith(start)), "amount")


@dataclass(frozen=True)
class Phrase(WorldCommand):
    who: tuple[str, ...] = ()
    stat: tuple[str, ...] = ()
    quoted: tuple[str, ...] = ()
    amount: tuple[int, ...] = ()

    macro: ClassVar[Macro]
    reluctance = -1  # a game may give its own meaning to `Mara gains 2 stress`

    def arguments(self) -> tuple[Value, ...]:
        said: dict[str, list[Value]] = {"WHO": [*self.who], "STAT": [*self.stat], "QUOTED": [*self.quoted]}
        said["amount"] = [*self.amount]
        parameters = self.macro.parameters[: sum(map(len, said.values()))]
        return self.macro.without_defaults(tuple(said[_symbol(parameter)].pop(0) for parameter in parameters))

    def words(self) -> str:
        arguments = list(self.arguments())
        spelling = {"WHO": spell, "QUOTED": quote}
        return " ".join(
            part if isinstance(part, str) else spelling.get(_symbol(part), str)(written(arguments.pop(0)))
            for part in _wording(self.macro, len(arguments))
        )

    def play(self, view: View, context: Context) -> Outcome[World]:
        workspace(view).of_games.add(roster_of(view, self).book.shelf)
        if self.who and isinstance(context.chance, Rolling):
            context = replace(context, chance=_Owned(context.chance, self.who[0]))
        try:
            outcome = call(view, context, self.macro, self.arguments(), self.words(), self.game)
        except ScriptError as error:
            # The game's own refusal is for a player, who has no use for the line that made it.
            raise Refusal(error.cause.message) if isinstance(error.cause, Unmet) else error from None
        return replace(outcome, kind=None)  # to a player it is a roll or a change, as in any other game


class _Owned(Rolling):
    """A phrase's dice are its first character's, who may roll them for real."""

    def __init__(self, chance: Rolling, owner: str) -> None:
        super().__init__(Random())
        self.drawn, self.given = chance.drawn, chance.given
        self._chance, self._owner = chance, owner

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        return self._chance.pick(die, faces, purpose._replace(owner=purpose.owner or self._owner))


@dataclass(frozen=True)
class _OfGame(WorldCommand):
    def finder(self, view: View) -> tables.Find:
        return lambda key: cast("Table | None", roster_of(view, self).book.shelf.definitions.get(key))


@dataclass(frozen=True)
class RollTable(_OfGame, tables.RollTable):
    reluctance = 0


@dataclass(frozen=True)
class TableRow(_OfGame, tables.TableRow):
    reluctance = 0


def phrase(macro: Macro, number: int) -> tuple[str, type[Phrase]]:
    """A macro's Lark rule and its command."""
    if all(word in _ARTICLES for word in keys(macro.name)):
        raise ScriptError(Refusal("A phrase needs a word other than an article."), macro.place)
    least = sum(not parameter.optional for parameter in macro.parameters)
    wordings = [_wording(macro, given) for given in range(least, len(macro.parameters) + 1)]
    rule = " | ".join(" ".join(map(_in_lark, wording)) for wording in wordings)
    return f"phrase{number}: {rule}", type(f"Phrase{number}", (Phrase,), {"macro": macro})


def example(macro: Macro, stat: str) -> str:
    """A way to say the phrase, for a game that gives no examples."""
    values = {"WHO": "Mara", "STAT": stat, "QUOTED": '"some words"', "amount": "1"}
    parts = _wording(macro, sum(not parameter.optional for parameter in macro.parameters))
    return " ".join(part if isinstance(part, str) else values[_symbol(part)] for part in parts)


def _wording(macro: Macro, given: int) -> list[str | Parameter]:
    left_out = macro.parameters[given:]
    return [part for part in macro.pattern if part not in left_out]


def _in_lark(part: str | Parameter) -> str:
    if isinstance(part, Parameter):
        return _symbol(part)
    # The script's grammar lets only letters, digits and apostrophes into a name, so none can break out of a literal.
    return " ".join(f'"{key}"' for key in keys(part) if key not in _ARTICLES)
