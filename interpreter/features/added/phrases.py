"""A game's macros as phrases: each gets a rule of the grammar, and a command class of its own."""

from collections.abc import Sequence
from dataclasses import field, replace
from random import Random
from typing import ClassVar

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.added.moves.slots import ARTICLES, plain_verb
from sayroll.interpreter.features.macros.calls import call
from sayroll.interpreter.features.macros.library import Library, workspace
from sayroll.interpreter.features.macros.places import ScriptError
from sayroll.interpreter.features.macros.syntax import Definition, Parameter
from sayroll.interpreter.features.macros.values import Value, written
from sayroll.interpreter.game import Context, Outcome, Purpose, Refusal, keys, quote, spell
from sayroll.interpreter.game.chance import ANY, Chance, Item

_SYMBOLS = {"who": "WHO", "stat": "STAT", "text": "QUOTED"}  # by how a parameter's name starts; any other is a number


def _symbol(parameter: Parameter) -> str:
    return next((symbol for start, symbol in _SYMBOLS.items() if parameter.name.startswith(start)), "amount")


class Phrase(WorldCommand):
    who: str | None = None
    other: tuple[str, ...] = ()
    stat: tuple[str, ...] = ()
    quoted: tuple[str, ...] = ()
    amount: tuple[int, ...] = ()
    reworded: bool = False
    nameless: bool = False

    macro: ClassVar[Definition]
    shelf: ClassVar[Library]  # all that its game defines

    def __post_init__(self) -> None:
        if len(self.other) > max(0, [*map(_symbol, self.macro.parameters)].count("WHO") - 1):
            raise Refusal("Only the first character in that phrase may be a group.")

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # A game may give its own meaning to `Mara gains 2 stress`, but `$who helps` must not take over `help`.
        return 2 if self.nameless else -1 if self.reworded else -2

    def arguments(self) -> tuple[Value, ...]:
        said: dict[str, list[Value]] = {"STAT": [*self.stat], "QUOTED": [*self.quoted], "amount": [*self.amount]}
        said["WHO"] = [self.who, *self.other] if self.who else []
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
        workspace(view).of_games.add(self.shelf)
        if self.who and isinstance(context.chance, Rolling):
            context = replace(context, chance=OwnedDice(context.chance, self.who))
        try:
            outcome = call(view, context, self.macro, self.arguments(), self.words(), self.game)
        except ScriptError as error:
            raise error.for_a_player() from None
        return replace(outcome, kind=None)  # to a player it is a roll or a change, as in any other game


class _Deed(Phrase):
    """`$who VERBs ...`. It takes any person, tense or call, and an order is for whoever was addressed."""

    who: str = field(kw_only=True)


class OwnedDice(Rolling):
    """A phrase's dice are its first character's, who may roll them for real."""

    def __init__(self, chance: Rolling, owner: str) -> None:
        super().__init__(Random())
        self.drawn, self.given = chance.drawn, chance.given
        self._chance, self._owner = chance, owner

    dice = Chance.dice  # one by one, or a large handful would not be the table's

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        return self._chance.pick(die, faces, purpose._replace(owner=purpose.owner or self._owner))


def phrase(macro: Definition, number: int) -> tuple[str, type[Phrase]]:
    """A macro's Lark rule and its command."""
    if all(word in ARTICLES for word in keys(macro.name)):
        raise ScriptError(Refusal("A phrase needs a word other than an article."), macro.place)
    wordings = [_wording(macro, given) for given in range(macro.least, len(macro.parameters) + 1)]
    # With its articles too: skipping one has a cost, and the kit's `joins the party` would win.
    bodies = [_in_lark(wording, skipped) for wording in wordings for skipped in (ARTICLES, ())]
    rules = [f"phrase{number}: {' | '.join(map(' '.join, bodies))}"]
    second = bodies[0][1].strip('"') if bodies[0][0] == "who" and bodies[0][1:] else ""
    verb = plain_verb(second) if bodies[0][:2] == bodies[-1][:2] and second != "has" else None
    if verb:
        opening = f"(reworded _does{{who, _VERB{number}}} | nameless _order{{who, _VERB{number}}})"
        rules += [*(f"| {opening} {' '.join(body[2:])}" for body in bodies), f'_VERB{number}: "{verb}"']
    return "\n".join(rules), type(f"Phrase{number}", (_Deed if verb else Phrase,), {"macro": macro})


def example(macro: Definition, stat: str) -> str:
    """A way to say the phrase, for a game that gives no examples."""
    values = {"WHO": "Mara", "STAT": stat, "QUOTED": '"some words"', "amount": "1"}
    return " ".join(part if isinstance(part, str) else values[_symbol(part)] for part in _wording(macro, macro.least))


def _wording(macro: Definition, given: int) -> list[str | Parameter]:
    left_out = macro.parameters[given:]
    return [part for part in macro.pattern if part not in left_out]


def _in_lark(wording: Sequence[str | Parameter], skipped: Sequence[str]) -> list[str]:
    body: list[str] = []
    for part in wording:
        if isinstance(part, str):
            # The script's grammar lets only letters, digits and apostrophes into a name, so none can leave a literal.
            body += [f'"{key}"' for key in keys(part) if key not in skipped]
        else:
            body.append(_symbol(part) if _symbol(part) != "WHO" else "other" if "who" in body else "who")
    return body
