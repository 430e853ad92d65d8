"""Read one line of a script as a statement."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MAX_NAME_LENGTH
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.words import fold, keys
from sayroll.grammar.reader import MAX_LINE
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.expressions import Expression, Literal, Logic
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.features.macros.parsing import expression, parse, parts, script_grammar
from sayroll.interpreter.features.macros.places import Place, ScriptError
from sayroll.interpreter.features.macros.values import CONSTANTS, Value

MAX_TABLE_DICE = 10_000
_RESERVED = ("undo", "redo", "help", "quit", "exit", "macros", "forget", "forget macro")  # the ways out of a bad macro
_OPENERS = ("macro", "if", "else", "while")


def statement(place: Place) -> syntax.Statement | None:
    """None for a blank line or a comment."""
    if len(place.text) > MAX_LINE:
        raise ScriptError(Refusal(f"That line is too long: the limit is {MAX_LINE:,} characters."), place)
    line = Line(place.text)
    if not line.words:
        return None
    keyword = line.words[0].key
    if keyword not in KEYWORDS or line.words[0].kind != "word":
        return syntax.CommandLine(place)
    try:
        return _build(place, parse(script_grammar(), keyword, line))
    except Refusal as refusal:
        refusal.suggestions = (KEYWORDS[keyword],)
        # Commands start with some of these words too: `end combat`, `repeat that`, `let's roll`.
        second = line.words[1] if len(line.words) > 1 else None
        if keyword in _OPENERS or (second and (second.kind != "word" or second.key in '"(')):
            raise ScriptError(refusal, place) from None
        return syntax.CommandLine(place, refusal)


def _build(place: Place, tree: Tree) -> syntax.Statement:
    rule, children = str(tree.data), parts(tree)
    match rule:
        case "macro":
            return syntax.Macro(place, _pattern(children))
        case "table":
            return _table(place, children)
        case "let":
            return syntax.Let(place, _new_variable(children[0]), expression(children[1]))
        case "for":
            return syntax.For(place, _new_variable(children[0]), _items(children[1:]))
        case "include" | "load":
            return syntax.Include(place, children[0].value, keeps=rule == "load")
    values = tuple(map(expression, children))
    if rule in ("say", "repeat") and isinstance(values[0], Literal) and isinstance(values[0].constant, str):
        needs = "Put the words to say in quotes." if rule == "say" else "Give a number: repeat 3 times."
        raise Refusal(needs, column=values[0].column)
    if rule == "return":
        return syntax.Return(place, values)
    built: syntax.Statement = getattr(syntax, rule.capitalize())(place, *values)
    return built


def _items(trees: list[Any]) -> tuple[Expression, ...]:
    """In `Max, Rex and Sam`, the `and` joins a list."""
    *items, last = map(expression, trees)
    return (*items, *last.parts) if isinstance(last, Logic) and last.joint == "and" else (*items, last)


def _new_variable(token: Token) -> str:
    name = str(token.value)[1:]
    if name.partition(".")[0] == "last":
        raise Refusal("$last is the latest reply, so it cannot be set.", column=token.column)
    if "." in name:
        raise Refusal("Only a plain variable can be set. A command changes a sheet.", column=token.column)
    return name


def _pattern(children: list[Any]) -> tuple[str | syntax.Parameter, ...]:
    pattern: list[str | syntax.Parameter] = []
    parameters: dict[str, syntax.Parameter] = {}
    for child in list(_with_whole_defaults(children)):
        token, *default = parts(child)
        if child.data == "name_word":
            if token.type == "QUOTED":
                raise Refusal("A macro's name is plain words, without quotes.", column=token.column)
            pattern.append(str(token.value).lower())
            continue
        name = _new_variable(token)
        if name in parameters:
            raise Refusal(f"${name} is given twice.", column=token.column)
        if not default and any(parameter.optional for parameter in parameters.values()):
            raise Refusal(f"${name} needs a default, since one before it has one.", column=token.column)
        parameters[name] = syntax.Parameter(name, _default(default[0]) if default else None, bool(default))
        pattern.append(parameters[name])
    if not 0 < len(" ".join(part for part in pattern if isinstance(part, str))) <= MAX_NAME_LENGTH:
        raise Refusal(f"A macro needs a name of up to {MAX_NAME_LENGTH} characters, such as: macro volley $shots")
    return tuple(pattern)


def _with_whole_defaults(children: list[Any]) -> Iterator[Any]:
    """In `$dice=2d6`, the grammar takes `d6` for a word of the name."""
    number = None
    for child in children:
        token, *default = parts(child)
        if number and token.type == "WORD" and token.column == number.end_column:
            number.value = f"{number.value}{token.value}"
            continue
        number = default[0].children[0] if default and default[0].children[0].type == "NUMBER" else None
        yield child


def _table(place: Place, children: list[Any]) -> syntax.Table:
    *name, method = children
    table = syntax.Table(place, "", method.value if isinstance(method, Token) else "dice")
    if isinstance(method, Tree):
        die, sides = parts(method)
        count = name.pop().value if name[-1].type == "NUMBER" and name[-1].end_column == die.column else 1
        if not all(isinstance(part, int) and 0 < part <= MAX_TABLE_DICE for part in (count, sides.value)):
            raise Refusal(f"A table has 1 to {MAX_TABLE_DICE:,} dice, with as many sides.", column=die.column)
        table = replace(table, count=count, sides=sides.value)
    title = " ".join(str(token.value).lower() for token in name)
    if not 0 < len(title) <= MAX_NAME_LENGTH:
        raise Refusal(f"A table needs a name of up to {MAX_NAME_LENGTH} characters.")
    return replace(table, title=title, by=table.by.removesuffix("s"))


def callable_name(definition: syntax.Definition) -> syntax.Definition:
    """Refuse a macro that could never be called."""
    if isinstance(definition, syntax.Macro):
        if any(not isinstance(part, str) for part in definition.pattern[: len(definition.name.split())]):
            raise Refusal("A macro's name comes first, then its parameters.", suggestions=[KEYWORDS["macro"]])
        if keys(definition.name)[0] in _OPENERS or fold(definition.name) in (*KEYWORDS, *_RESERVED):
            raise Refusal(f'"{definition.name}" belongs to the shell, so a macro needs another name.')
    return definition


def _default(tree: Any) -> Value:
    *sign, token = tree.children
    value: Value = -token.value if sign and sign[0].type == "MINUS" else token.value
    return CONSTANTS.get(fold(token.value), value) if token.type == "WORD" else value
