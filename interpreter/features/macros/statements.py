"""Read one line of a script as a statement."""

import re
from collections.abc import Sequence
from typing import Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MAX_NAME_LENGTH
from sayroll.grammar.parser.trees import Token
from sayroll.grammar.parser.words import fold, keys, plain_punctuation, without_comment
from sayroll.interpreter.features.dice import notation
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.features.macros.parsing import expression, parse, signed
from sayroll.interpreter.features.macros.places import Place
from sayroll.interpreter.features.macros.table_rows import possible_totals
from sayroll.interpreter.features.macros.values import CONSTANTS

MAX_TABLE_DICE = 10_000
_PLAIN_METHOD = re.compile(r"\d*\s*d\s*\d+|cards?|weights?", re.IGNORECASE)
RESERVED = ("undo", "redo", "help", "quit", "exit", "macros", "forget", "forget macro")  # the ways out of a bad macro
_OPENERS = ("macro", "if", "else", "while")


def statement(place: Place, grammar: Grammar | None = None) -> syntax.Statement | None:
    """None for a blank line or a comment."""
    line = Line(place.text)
    if not line.words:
        return None
    keyword = line.words[0].key
    if keyword not in KEYWORDS or line.words[0].kind != "word":
        return syntax.Statement(place)
    if keyword == "table" and (table := _table_by_any_roll(place, line)):
        return table
    try:
        return _build(place, keyword, parse(keyword, line, grammar))
    except Refusal as refusal:
        refusal.suggestions = (KEYWORDS[keyword],)
        # Commands start with some of these words too: `end combat`, `repeat that`, `let's roll`.
        second = line.words[1] if len(line.words) > 1 else None
        if keyword in _OPENERS or (second and (second.kind != "word" or second.key in '"(')):
            raise
        if keyword == "table" and "by" in keys(place.text)[2:]:
            raise
        return syntax.Statement(place, fault=refusal)


def _build(place: Place, keyword: str, children: Sequence[Any]) -> syntax.Statement:
    match keyword:
        case "macro":
            return _macro(place, children)
        case "table":
            return _table(place, children)
        case "let":
            return syntax.Statement(place, keyword, new_variable(children[0]), (expression(children[1]),))
        case "for":
            return syntax.Statement(place, keyword, new_variable(children[0]), items_of(children[1:]))
        case "include" | "load":
            return syntax.Statement(place, keyword, children[0].value)
    values = tuple(map(expression, children))
    if keyword in ("say", "repeat") and values[0].rule == "literal" and isinstance(values[0].tokens[0], str):
        needs = "Put the words to say in quotes." if keyword == "say" else "Give a number: repeat 3 times."
        raise Refusal(needs, column=values[0].column)
    return syntax.Statement(place, keyword, values=values)


def items_of(trees: Sequence[Any]) -> tuple[Expression, ...]:
    """In `Max, Rex and Sam`, the `and` joins a list."""
    *items, last = map(expression, trees)
    return (*items, *last.parts) if last.rule == "both" else (*items, last)


def new_variable(token: Token) -> str:
    name = str(token.value)[1:]
    if name.partition(".")[0] == "last":
        raise Refusal("$last is the latest reply, so it cannot be set.", column=token.column)
    if "." in name:
        raise Refusal("Only a plain variable can be set. A command changes a sheet.", column=token.column)
    return name


def _macro(place: Place, children: Sequence[Any]) -> syntax.Definition:
    pattern: list[str | syntax.Parameter] = []
    parameters: dict[str, syntax.Parameter] = {}
    for child in children:
        token, *default = child.children
        if child.data == "name_word":
            if token.type == "QUOTED":
                raise Refusal("A macro's name is plain words, without quotes.", column=token.column)
            pattern.append(str(token.value).lower())
            continue
        name = new_variable(token)
        if name in parameters:
            raise Refusal(f"${name} is given twice.", column=token.column)
        if not default and any(parameter.optional for parameter in parameters.values()):
            raise Refusal(f"${name} needs a default, since one before it has one.", column=token.column)
        parameters[name] = syntax.Parameter(name, default_of(*default) if default else None, bool(default))
        pattern.append(parameters[name])
    name = " ".join(part for part in pattern if isinstance(part, str))
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refusal(f"A macro needs a name of up to {MAX_NAME_LENGTH} characters, such as: macro volley $shots")
    return syntax.Definition(place, "macro", name, pattern=tuple(pattern))


def _table(place: Place, children: Sequence[Any]) -> syntax.Table:
    *name, method = children
    table = syntax.Table(place, "table")
    if isinstance(method, Token):
        table.by = method.value.removesuffix("s")
    else:
        die, sides = method.children
        count = name.pop().value if name[-1].type == "NUMBER" and name[-1].end_column == die.column else 1
        if not all(isinstance(part, int) and 0 < part <= MAX_TABLE_DICE for part in (count, sides.value)):
            raise Refusal(f"A table has 1 to {MAX_TABLE_DICE:,} dice, with as many sides.", column=die.column)
        table.count, table.sides = count, sides.value
    return _named(table, [str(token.value) for token in name])


def _table_by_any_roll(place: Place, line: Line) -> syntax.Table | None:
    """`table luck by 4dF+1`. None if the line does not end with dice, or they are plain ones."""
    keyed = [word.key for word in line.words]
    if "by" not in keyed[2:] or keyed[-1] == "by":
        return None
    start = len(keyed) - keyed[::-1].index("by")
    written = plain_punctuation(without_comment(line.text)[line.words[start].start :].strip())
    if _PLAIN_METHOD.fullmatch(written):
        return None
    try:
        roll = notation.parse(written)
    except NotUnderstood:
        return None
    if not roll.pools():
        return None
    name = parse("table", Line(f"{line.raw(0, start)} d6"))[:-1]
    table = syntax.Table(place, "table", roll=roll.text(), totals=possible_totals(roll.text()))
    return _named(table, [str(token.value) for token in name])


def _named(table: syntax.Table, words: Sequence[str]) -> syntax.Table:
    table.name = " ".join(words).lower()
    if not 0 < len(table.name) <= MAX_NAME_LENGTH:
        raise Refusal(f"A table needs a name of up to {MAX_NAME_LENGTH} characters.")
    return table


def callable_name(definition: syntax.Definition) -> syntax.Definition:
    """Refuse a macro that could never be called."""
    if definition.keyword == "macro":
        if any(not isinstance(part, str) for part in definition.pattern[: len(definition.name.split())]):
            raise Refusal("A macro's name comes first, then its parameters.", suggestions=[KEYWORDS["macro"]])
        if keys(definition.name)[0] in _OPENERS or fold(definition.name) in (*KEYWORDS, *RESERVED):
            raise Refusal(f'"{definition.name}" belongs to the shell, so a macro needs another name.')
    return definition


def default_of(tree: Any) -> Any:
    value = signed(tree)
    return CONSTANTS.get(fold(value), value) if tree.children[0].type == "WORD" else value
