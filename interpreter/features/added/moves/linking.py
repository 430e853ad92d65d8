"""Once a game's whole file is read, tie each line of its moves to the step or the table that it names."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from sayroll.grammar.parser.rules import reachable
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.syntax import Rule, TableRoll
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.places import Place, ScriptError, shorten
from sayroll.interpreter.features.macros.syntax import Statement, Table, walk
from sayroll.interpreter.features.macros.tables import INSERT, table_key
from sayroll.interpreter.features.macros.values import CONSTANTS, Value, fact_key
from sayroll.interpreter.game import Refusal

MAX_WORDS = 32  # in a line that gives a step values without quotes


def link(rules: Rules, moves: Sequence[Rule]) -> None:
    schema = rules.roster.schema
    words = [word for choice in schema.choices.values() for word in choice.values()]
    known: dict[str, Value] = {**CONSTANTS, **{said: word.name for word in words for said in word.synonyms}}
    known |= schema.phrases([*(word.name for word in words), *(field.name for field in schema.fields().values())])
    steps = sorted(map(str.split, rules.steps), key=lambda words: words.count("$") - len(words))
    for rule in rules.with_moves(moves):
        for line in walk(rule.body):
            if isinstance(line, TableRoll):
                _link_table(rules, line)
            elif line.keyword == "call" and line.name not in rules.steps:
                _link_step(steps, line, known)


def _link_table(rules: Rules, line: TableRoll) -> None:
    if not (table := rules.tables.get(table_key(line.name))):
        close = get_close_matches(line.name[:60], [each.name for each in rules.tables.values()], 2)
        problem = f'The game has no table called "{shorten(line.name, 40)}".'
        raise ScriptError(Refusal(problem, suggestions=[f"roll on {n}" for n in close], column=line.column), line.place)
    if line.values[4:] and table.by == "card":
        raise ScriptError(Refusal("That table goes by card, so no number reads it.", column=line.column), line.place)
    _check_inserts(rules, table)
    dice = (Expression("literal", line.column, (number,)) for number in (table.count, table.sides))
    line.table, line.name, line.values = table, fact_key(table.name), (*dice, *line.values[2:])


def _check_inserts(rules: Rules, table: Table) -> None:
    """A move reads no sentences as it plays, so the dice in its tables' rows must be in notation."""

    def inserts(key: str) -> list[tuple[str, Place]]:
        rows = rules.tables[key].rows if key in rules.tables else ()
        return [(insert, row.place) for row in rows for insert in re.findall(INSERT, row.text)]

    for key in sorted(reachable([table_key(table.name)], lambda key: [table_key(each) for each, _ in inserts(key)])):
        for insert, place in inserts(key):
            try:
                if table_key(insert) not in rules.tables:
                    parse(insert)
            except Refusal:
                problem = f"A move rolls on this table, so [{shorten(insert)}] must be a table, or dice such as [2d6]."
                raise ScriptError(Refusal(problem), place) from None


def _link_step(steps: Sequence[list[str]], call: Statement, known: Mapping[str, Value]) -> None:
    """`$who tests cool` gives the game's own word as a value. Of several steps, the one with most words has it."""
    for step in steps:
        if (values := _values_for(step, call, known)) is not None:
            call.name, call.values = " ".join(step), values
            return


def _values_for(step: list[str], call: Statement, known: Mapping[str, Value]) -> tuple[Expression, ...] | None:
    if not len(step) <= len(said := call.name.split()) <= MAX_WORDS:
        return None
    reached: dict[int, tuple[Expression, ...]] = {0: ()}  # by how many of the call's words are read
    for wanted in step:
        before, reached = reached, {}
        for at, values in before.items():
            if said[at : at + 1] == [wanted]:
                reached[at + 1] = (*values, call.values[said[:at].count("$")]) if wanted == "$" else values
            elif wanted == "$":
                for end in range(at + 1, len(said) + 1):
                    if (word := " ".join(said[at:end])) in known:
                        reached[end] = (*values, Expression("literal", call.place.start, (known[word],)))
    return reached.get(len(said))
