"""The mistakes in a game's moves that can be found without playing them."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from sayroll.interpreter.features.added.moves.flows import path_of
from sayroll.interpreter.features.added.moves.misuses import misuses
from sayroll.interpreter.features.added.moves.parts import options_of, parts_of, steps_reached
from sayroll.interpreter.features.added.moves.running import ALWAYS, Rules
from sayroll.interpreter.features.added.moves.syntax import Rule, TableRoll
from sayroll.interpreter.features.added.schema import NUMBERS
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.flow import unknown_variable
from sayroll.interpreter.features.macros.places import ScriptError, placed, shorten
from sayroll.interpreter.features.macros.syntax import Statement, walk
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import Refusal

_SETTING = ("let", "for", "roll", "pool", "ask")
_SORTS = {
    **dict.fromkeys(("gains", "loses"), NUMBERS),
    **dict.fromkeys(("add", "remove"), ("list", "text")),
    **dict.fromkeys(("set", "clear"), (*NUMBERS, "list", "text", "flag")),
}


def problems(rules: Rules, moves: Sequence[Rule]) -> Iterator[ScriptError]:
    on_sheets = rules.roster.schema.fields()
    fields = {*on_sheets, *rules.roster.schema.columns()}
    of_moves = [(move, set(parts_of(rules, move))) for move in moves]
    amendable = {name for _, names in of_moves for name in names}
    callers: dict[str, list[set[str]]] = {}  # by step, the variables of each move that comes to it
    for move, names in of_moves:
        for step in steps_reached(rules, move):
            callers.setdefault(step.name, []).append(names)
        yield from _in_body(rules, move, names, fields, amendable)
    used = {*callers, *(step.name for when in rules.whens.values() for step in steps_reached(rules, when))}
    for step in rules.steps.values():
        if step.name in callers:  # it may read only what each of them has
            names = set.intersection(*callers[step.name])
        else:
            names = {name for line in options_of(rules, step) for name in (line.name, *(s.name for s in line.slots))}
        yield from _in_body(rules, step, {*step.takes, *names}, fields, amendable)
        if step.name not in used:
            yield ScriptError(Refusal("No move comes to this step."), step.place)
    for when in rules.whens.values():
        if when.name not in on_sheets:
            yield ScriptError(unknown_field(when.name, on_sheets, len("when ") + when.place.start), when.place)
        yield from _in_body(rules, when, {"who", "old", "new"}, fields, amendable)
    yield from misuses(rules, moves)


def _in_body(
    rules: Rules, rule: Rule, given: Collection[str], fields: Collection[str], amendable: Collection[str]
) -> Iterator[ScriptError]:
    known = {*given, *ALWAYS}
    for line in walk(rule.body):
        try:
            _check_line(rules, line, amendable)
            for part in (part for value in line.values for part in value.within()):
                if part.rule == "variable" and part.tokens[0] not in known:
                    raise unknown_variable(part.tokens[0], sorted(known), part.column)
                if part.rule == "variable" and part.tokens[0] == "last":
                    _check_last(part, amendable)
                check_fields(part, fields)
        except Refusal as refusal:
            yield placed(refusal, line.place)
        if line.keyword in _SETTING and not isinstance(line, TableRoll):
            known.add(line.name)


def _check_last(part: Expression, amendable: Collection[str]) -> None:
    """It is a step's result or, in a move that amends, the last move's variables."""
    known = ["total", "outcome", *sorted(amendable)]
    if part.tokens[1:] and part.tokens[1] not in known:
        close = [f"$last.{name}" for name in get_close_matches(part.tokens[1][:60], known, 2)]
        raise Refusal(f'$last has no "{shorten(part.tokens[1], 40)}".', suggestions=close, column=part.column)


def _check_target(rules: Rules, keyword: str, target: Expression) -> None:
    field = rules.roster.schema.fields().get(path[1]) if (path := path_of(target)) else None
    if field and field.sort not in _SORTS[keyword]:
        raise Refusal(
            f'{field.name.capitalize()} is a {field.sort}, which "{keyword}" does not suit.', column=target.column
        )


def _check_line(rules: Rules, line: Statement, amendable: Collection[str]) -> None:
    if line.keyword in _SORTS:
        _check_target(rules, line.keyword, line.values[0])
    elif line.keyword == "call":
        rules.step(line)
    elif line.keyword == "amend" and line.name not in amendable:
        raise Refusal(f"No move has a ${line.name} to amend.", column=line.place.start + len("amend "))
    elif line.keyword == "new" and line.name not in rules.roster.schema.kinds:
        raise Refusal(f'There is no kind of sheet called "{line.name}".', column=line.place.start + len("new "))


def check_fields(part: Expression, fields: Collection[str]) -> None:
    """Of `$who.stress` or `$who's stress`. One that is itself in a variable is known only in play."""
    named: list[tuple[str, int]] = []
    if part.rule == "variable":
        named = [(name, part.column) for name in part.tokens[2 if part.tokens[0] == "last" else 1 :]]
    elif part.rule == "fact" and part.parts[1].rule == "literal":
        named = [(str(part.parts[1].tokens[0]), part.parts[1].column)]
    for name, column in named:
        if fact_key(name) not in fields and (part.rule == "variable" or f"{fact_key(name)}s" not in fields):
            raise unknown_field(name, fields, column)


def unknown_field(name: str, fields: Collection[str], column: int) -> Refusal:
    close = get_close_matches(fact_key(name)[:60], sorted(fields), 2)
    return Refusal(f'No sheet or choice has a field called "{shorten(name, 40)}".', suggestions=close, column=column)
