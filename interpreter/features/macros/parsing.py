"""Run a script grammar over one line, and build the expressions in it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.grammar import Grammar, load
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.words import fold, is_wordlike, plain_punctuation
from sayroll.interpreter.features.macros.expressions import FUNCTIONS, SLOT, Expression, Scope, in_slot
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.features.macros.limits import MAX_BRACKETS
from sayroll.interpreter.features.macros.places import shorten
from sayroll.interpreter.features.macros.values import CONSTANTS, Value, bounded
from sayroll.interpreter.game.prose import listed

SCRIPT = Path(__file__).with_name("script.lark")
DICE_ARE_COMMANDS = "Dice are rolled by a command, such as roll 2d6. Its result is then $last.total."


def parse(start: str, line: Line, grammar: Grammar | None = None) -> tuple[Any, ...]:
    """The parts of the line. A word is a keyword wherever one fits, so these lines need no forks."""
    grammar = grammar or load((SCRIPT,), (*KEYWORDS, "row"))
    position = grammar.automaton.beginning([start])
    tokens = []
    at = 0
    while at < len(line.words):
        word = line.words[at]
        if word.after_pause and "_COMMA" in position.wanted:
            position = position.after("_COMMA")
            tokens.append(Token("_COMMA", ","))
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
    return grammar.automaton.trees(start, tokens)[0].children


def _matches(grammar: Grammar, line: Line, at: int) -> Iterator[Match]:
    word = line.words[at]
    end = at + 1
    while word.key[:1].isalnum() and end < len(line.words) and _joined(line, end):
        end += 1
    if word.kind != "word":
        yield Match(word.kind.upper(), word.key, at + 1)
    elif plain_punctuation(line.text[word.start]) in "0123456789":
        if end > at + 1:
            yield Match("DICE", line.raw(at, end), end)
        yield Match("NUMBER", _number(word.key, word.start + 1), at + 1)
    else:
        phrases = [match for match in line.phrases_at(grammar.lexicon, at) if match.end >= end or word.key == "d"]
        yield from sorted(phrases, key=lambda match: -match.end)
        if word.key[:1].isalpha() and is_wordlike(word.key):
            yield Match("WORD", line.raw(at, end), end)


def _joined(line: Line, at: int) -> bool:
    """`dino-riders` and `R2D2` are each one word here."""
    word = line.words[at]
    return word.key.isalnum() and line.text[line.words[at - 1].end : word.start] in ("", "-", "_")


def _number(digits: str, column: int) -> Any:
    bounded(float(digits), column)
    return float(digits) if "." in digits else int(digits.lstrip("0") or 0)


def _stray(line: Line, at: int) -> Refusal:
    word = line.words[at]
    message = f'I do not understand "{shorten(line.raw(at, at + 1), 40)}" here.'
    if word.key == '"':
        message = "This quotation is never closed."
    elif word.key == "d":
        message = DICE_ARE_COMMANDS
    return Refusal(message, column=word.start + 1)


def expression(tree: Token | Tree) -> Expression:
    if isinstance(tree, Token):
        return _text(tree.value, tree.column)
    rule, first = tree.data, tree.children[0]
    parts = tuple(expression(child) for child in tree.children if isinstance(child, Tree))
    tokens = tuple(child.value for child in tree.children if isinstance(child, Token))
    column = first.column if isinstance(first, Token) else parts[0].column
    match rule:
        case "words":
            return _words(" ".join(map(str, tokens)), column)
        case "text":
            return _text(tokens[0], column)
        case "variable":
            tokens = tuple(tokens[0][1:].split("."))
        case "function" if fold(tokens[0]) not in FUNCTIONS:
            raise Refusal(f"The only functions are {listed(FUNCTIONS)}.", column=column)
    return Expression(rule, column, tokens, parts)


def constant(text: str) -> Value:
    """The value of an expression that has no variable."""
    return expression(*parse("say", Line(f"say {text}"))).value(cast("Scope", None))


def signed(tree: Any) -> Any:
    """The value of a token that may have a sign before it."""
    *sign, token = tree.children
    return -token.value if sign and sign[0].type == "MINUS" else token.value


def _text(text: str, column: int) -> Expression:
    parts: list[Expression] = []
    done = 0
    for slot in SLOT.finditer(text):
        parts += Expression("literal", column, (text[done : slot.start()],)), in_slot(slot, column + 1)
        done = slot.end()
    return Expression("text", column, parts=(*parts, Expression("literal", column, (text[done:],))))


def _words(text: str, column: int) -> Expression:
    words = Line(text).words
    if words[0].key == "roll" and len(words) > 1:
        raise Refusal(DICE_ARE_COMMANDS, column=column)
    spelled = [value for value, end in numbers_at(words, 0) if end == len(words) and text.islower()]
    return Expression("literal", column, (spelled[0] if spelled else CONSTANTS.get(fold(text), text),))
