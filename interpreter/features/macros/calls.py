"""Calling a macro."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MATCHERS
from sayroll.grammar.parser.words import split
from sayroll.grammar.people import PRONOUNS
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.library import Name, workspace
from sayroll.interpreter.features.macros.values import CONSTANTS, Value, bounded, written
from sayroll.interpreter.game import Context, Incomplete, Outcome, Refusal, count, fold, quote

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition

_SKIPPED = ("the", "a", "an", "please", "um", "uh", "er", "thanks", "got", "rolled", "getting")  # unless quoted

# A sign is an operator unless it has a space before it and none after: `5 -3` is two arguments.
_TERM = r"(?:-?\(\s*)*-?\d+(?:\.\d+)?(?:\s*\))*"
_SUM = re.compile(rf"{_TERM}(?:(?:[-+]\s*|\s+[-+]\s+|\s*[*/]\s*){_TERM})*(?![^\s,#])")
_ONE_NUMBER = re.compile(r"-?[\d.]+")


class CallMacro(WorldCommand):
    macro: Name
    argument: tuple[Value, ...] = ()

    reluctance = -5  # what a table has defined comes before a built-in phrase that it may never have met

    def __post_init__(self) -> None:
        name = self.macro
        if not name.least <= len(self.argument) <= name.most:
            takes = f"{name.least} to " * (name.least < name.most) + count(name.most, "argument")
            raise Incomplete(f"That macro takes {takes}, not {len(self.argument)}: {name.usage}")

    def words(self) -> str:
        return " ".join((self.macro.phrase, *map(_spelled, self.argument)))

    def resolve(self, view: View, context: Context) -> Self:
        macro = workspace(view).find(view.world, self.macro)
        current = replace(self, macro=Name.of(macro))
        names = live_names(view)
        arguments = (names.get(fold(said), said) if isinstance(said, str) else said for said in self.argument)
        return replace(current, argument=macro.without_defaults(tuple(map(bounded, arguments))))

    def play(self, view: View, context: Context) -> Outcome[World]:
        macro = workspace(view).find(view.world, self.macro)
        return call(view, context, macro, self.argument, self.words())


def call(
    view: View, context: Context, macro: "Definition", arguments: Sequence[Value], words: str, game: str | None = None
) -> Outcome[World]:

    from sayroll.interpreter.features.macros.macro_odds import MacroOdds
    from sayroll.interpreter.features.macros.macro_run import MacroRun

    run = MacroRun if context.explains else MacroOdds
    return run(view, context, macro.bind(arguments), game).play(macro, words)


def live_names(view: View) -> dict[str, str]:
    """Each way to name a character, folded, and as a sheet spells it. `dino` stays `dino`, whoever rolls for it."""
    return {fold(name): owner if fold(owner) == fold(name) else name for name, owner in view.players().items()}


def argument_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """A quotation, or whatever stands before the next space or comma: `large`, `2d6+1`; or a sum: `3 - 1`."""
    words = line.words
    if words[at].kind == "quoted":
        yield words[at].key, at + 1, 0
        return
    inside = at and words[at - 1].end == words[at].start
    if not inside and (worked := _sum_at(line, at)):
        yield *worked, -1  # before its reading as two arguments, 3 and -1
        return
    end = at + 1
    while end < len(words) and line.text[words[end - 1].end : words[end].start] in ("", "-", "_"):
        end += 1
    text = line.raw(at, end)
    is_number = any(hit[1] >= end for kind in ("NUMBER", "SIGNED") for hit in MATCHERS[kind](line, at))
    if not is_number and not inside and text != "got" and any(letter.isalnum() for letter in text):
        is_pronoun = fold(text) in PRONOUNS["PRONOUN"]  # as free as a name, or `attack it` would pass the macro by
        yield _plain(text), end, 0 if is_pronoun else NEW_NAME_COST * (end - at)


def _sum_at(line: Line, at: int) -> tuple[Value, int] | None:
    start = line.words[at].start
    found = _SUM.match(line.text, start)
    if not found or _ONE_NUMBER.fullmatch(found[0]):
        return None
    from sayroll.interpreter.features.macros.parsing import constant

    with suppress(Refusal):
        return constant(found[0]), at + len(split(found[0]))
    return None


def _plain(text: str) -> Value:
    if text.isascii() and text.removeprefix("-").replace(".", "", 1).isdigit():
        return float(text)
    return CONSTANTS.get(fold(text), text)


def _spelled(value: Value) -> str:
    if not isinstance(value, str):
        return written(value)
    plain = value.isalpha() and fold(value) not in _SKIPPED
    return value if plain and any(hit[0] == value for hit in argument_at(Line(value), 0)) else quote(value)
