"""Run a script grammar over one line, and build the expressions in it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.grammar import Grammar, load
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.words import fold
from sayroll.interpreter.features.macros import expressions as nodes
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.features.macros.limits import MAX_BRACKETS
from sayroll.interpreter.features.macros.places import shorten
from sayroll.interpreter.features.macros.values import CONSTANTS, Value, bounded
from sayroll.interpreter.game.prose import listed

_JOINTS = {"either": "or", "both": "and", "denial": "not"}
_DICE_ARE_COMMANDS = "Dice are rolled by a command, such as roll 2d6. Its result is then $last.total."


def script_grammar() -> Grammar:
    return load((Path(__file__).with_name("script.lark"),), (*KEYWORDS, "row"))


def parse(grammar: Grammar, start: str, line: Line) -> Tree:
    """A word is a keyword wherever one fits, so these lines need no forks."""
    position = grammar.automaton.beginning([start])
    tokens = []
    at = 0
    while at < len(line.words):
        word = line.words[at]
        if word.after_pause and "COMMA" in position.wanted:
            position = position.after("COMMA")
            tokens.append(Token("COMMA", ","))
        match = next((match for match in _matches(grammar, line, at) if match.terminal in position.wanted), None)
        if match is None:
            raise _stray(line, at)
        position = position.after(match.terminal)
        if len(position.stacks[0]) > 3 * MAX_BRACKETS:
            raise Refusal("That expression has too many brackets or signs inside one another.", column=word.start + 1)
        tokens.append(Token(match.terminal, match.value, word.start + 1, line.raw(at, at + 1)))
        at = match.end
    if not position.finished:
        raise Refusal("That statement is not finished.", column=line.words[-1].end + 1)
    return grammar.automaton.trees(start, tokens)[0]


def _matches(grammar: Grammar, line: Line, at: int) -> Iterator[Match]:
    word = line.words[at]
    if word.kind != "word":
        yield Match(word.kind.upper(), word.key, at + 1)
    elif line.text[word.start] in "0123456789":
        yield Match("NUMBER", _number(word.key, word.start + 1), at + 1)
    else:
        end = at + 1
        while word.key[:1].isalpha() and end < len(line.words) and _joined(line, end):
            end += 1
        phrases = [match for match in line.phrases_at(grammar.lexicon, at) if match.end >= end or word.key == "d"]
        yield from sorted(phrases, key=lambda match: -match.end)
        if word.key[:1].isalpha() and word.key.replace("'", "").isalnum():
            yield Match("WORD", line.raw(at, end), end)


def _joined(line: Line, at: int) -> bool:
    """`dino-riders` and `R2D2` are each one word here."""
    word = line.words[at]
    return word.key.isalnum() and line.text[line.words[at - 1].end : word.start] in ("", "-", "_")


def _number(digits: str, column: int) -> Any:
    try:
        bounded(float(digits))
    except Refusal as refusal:
        refusal.column = column
        raise
    return float(digits) if "." in digits else int(digits.lstrip("0") or 0)


def _stray(line: Line, at: int) -> Refusal:
    word = line.words[at]
    message = f'I do not understand "{shorten(line.raw(at, at + 1), 40)}" here.'
    if word.key == '"':
        message = "This quotation is never closed."
    elif word.key == "d":
        message = _DICE_ARE_COMMANDS
    return Refusal(message, column=word.start + 1)


def parts(tree: Tree) -> list[Any]:
    return [child for child in tree.children if not (isinstance(child, Token) and child.type == "COMMA")]


def expression(tree: Any) -> nodes.Expression:
    if isinstance(tree, Token):
        return nodes.Text.of(tree.value, tree.column or 1)
    rule, children = str(tree.data), parts(tree)
    operands = tuple(expression(child) for child in children if isinstance(child, Tree))
    values = [child.value for child in children if isinstance(child, Token)]
    column = (children[0].column or 1) if isinstance(children[0], Token) else operands[0].column
    match rule:
        case "literal":
            return nodes.Literal(column, values[0])
        case "words":
            return _words(" ".join(map(str, values)), column)
        case "variable":
            return nodes.Variable(column, tuple(values[0][1:].split(".")))
        case "text":
            return nodes.Text.of(values[0], column)
        case "fact":
            return nodes.Fact(column, operands)
        case "function" if fold(values[0]) in nodes.FUNCTIONS:
            return nodes.Function(column, operands, fold(values[0]))
        case "function":
            raise Refusal(f"The only functions are {listed(nodes.FUNCTIONS)}.", column=column)
        case "comparison":
            return nodes.Comparison(column, operands, values[0])
        case "sum" | "product":
            return nodes.Arithmetic(column, operands, tuple(values))
        case "negative" | "positive":
            return nodes.Arithmetic(column, (nodes.Literal(column, 0), *operands), tuple(values))
    return nodes.Logic(column, operands, _JOINTS[rule])


def constant(text: str) -> Value:
    """The value of an expression that has no variable."""
    (tree,) = parts(parse(script_grammar(), "say", Line(f"say {text}")))
    return expression(tree).value(cast("nodes.Scope", None))


def _words(text: str, column: int) -> nodes.Literal:
    words = Line(text).words
    if words[0].key == "roll" and len(words) > 1:
        raise Refusal(_DICE_ARE_COMMANDS, column=column)
    spelled = [value for value, end in numbers_at(words, 0) if end == len(words) and text.islower()]
    return nodes.Literal(column, spelled[0] if spelled else CONSTANTS.get(fold(text), text))
