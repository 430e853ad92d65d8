"""`--check` of a game's file: unknown fields, and phrases that no line could reach."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from sayroll.interpreter.core.playing import resolve
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.added.game import ScriptGame
from sayroll.interpreter.features.added.moves import checks
from sayroll.interpreter.features.added.moves.building import sample_of
from sayroll.interpreter.features.added.moves.parts import options_of
from sayroll.interpreter.features.added.phrases import example
from sayroll.interpreter.features.added.sheets import Characters, Party
from sayroll.interpreter.features.macros.expressions import Expression, fill
from sayroll.interpreter.features.macros.places import Place, ScriptError, placed
from sayroll.interpreter.features.macros.syntax import Definition, walk
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import Refusal
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice

STAND_IN = "Mara"


def problems(game: ScriptGame, view: View) -> Iterator[ScriptError]:
    yield from checks.problems(game.rules, game.moves)
    roster, state = game.roster, Party()
    sheets = {kind: f"{STAND_IN}{'x' * number}" for number, kind in enumerate(roster.schema.kinds)}
    for kind, name in sheets.items():
        state = roster.added(state, name, kind)
    if failures := list(_failing_figures(roster, state)):  # no sheet could be made, so no phrase can be tried
        yield from failures
        return
    view = replace(view, world=view.world.put(game, state)).playing(game.id)
    for move in game.moves:
        for line in filter(None, (move.heading, *move.lines("or"))):
            yield from _unreached(view, sample_of(game.rules, line, sheets), move, line.place)
        opening = sample_of(game.rules, move.heading, sheets) if move.heading else ""
        for line in options_of(game.rules, move) if not any(_unreached(view, opening, move, move.place)) else ():
            yield from _unreached(view, f"{opening} {sample_of(game.rules, line, sheets)}", move, line.place)
    fields = {*map(fact_key, roster.facts(state, STAND_IN)), *roster.schema.fields()}
    for macro in (each for each in game.shelf.definitions.values() if each.keyword == "macro"):
        yield from _unreached(view, example(macro, next(iter(roster.numbers()), "")), macro, macro.place)
        yield from _unknown_fields(macro, fields)


def _failing_figures(roster: Characters, state: Party) -> Iterator[ScriptError]:
    for who in state.characters:
        for field in roster.fields(state, who).values():
            try:
                roster.cell(state, who, field)
            except ScriptError as error:
                yield ScriptError(Refusal(f"On a new sheet: {error.cause.message}", column=error.column), error.place)


def _unreached(view: View, line: str, meant: Definition, place: Place) -> Iterator[ScriptError]:
    try:
        found = readings(view, line, scripted=True, guessed=True)
    except Refusal as refusal:
        yield ScriptError(Refusal(f'Nothing can reach this phrase. "{line}" gives: {refusal.message}'), place)
        return
    found = [command for command in found if _fits(view, command)] or found
    rules = [getattr(command, "move", None) or getattr(command, "macro", None) for command in found]
    if rival := next((rule for rule in rules if isinstance(rule, Definition) and rule is not meant), None):
        yield ScriptError(Refusal(f'"{line}" fits this phrase no better than the one at {rival.place}.'), place)
    elif all(rule is not meant for rule in rules):
        yield ScriptError(Refusal(f'Nothing can reach this phrase: "{line}" is read as "{found[0].words()}".'), place)


def _fits(view: View, command: BaseCommand) -> bool:
    """Two moves may have the same words for different kinds of sheet."""
    try:
        return bool(resolve(view, command, Context(Rolling(Random(0)))))
    except (Refusal, NeedChoice):
        return False


def _unknown_fields(macro: Definition, fields: set[str]) -> Iterator[ScriptError]:
    """Of its characters. Another variable may name anything."""
    for line in walk(macro.body):
        parts: list[Expression] = [part for value in line.values for part in value.within()]
        if line.keyword == "command":
            fill(line.place.text, parts.append)
        try:
            for part in parts:
                owner = part.parts[0] if part.rule == "fact" else replace(part, tokens=part.tokens[:2])
                if owner.rule == "variable" and owner.tokens[0].startswith("who"):
                    checks.check_fields(part if part.rule == "fact" else owner, fields)
        except Refusal as refusal:
            yield placed(refusal, line.place)
