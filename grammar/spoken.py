"""What can be said, derived from the grammars and the live names."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from sayroll.grammar.forks import COMMAND, Dialect
from sayroll.grammar.numbers import in_words
from sayroll.grammar.reader import Reader
from sayroll.grammar.words import keys

START = "<s>"

_NUMBERS = [in_words(number) for number in range(101)]
_OPEN_ENDED = {"NUMBER": _NUMBERS, "SIGNED": [f"{sign} {n}" for sign in ("plus", "minus") for n in _NUMBERS[:31]]}

Symbol = tuple[Dialect, str]


def said(phrase: str) -> list[str]:
    """A phrase in the words that a recogniser would print."""
    words = " ".join(in_words(int(key)) if key.isdigit() else key for key in keys(phrase))
    return words.replace(" 's", "'s").split()


def word_pairs(reader: Reader) -> set[tuple[str, str]]:
    """Each word that can follow another in some command. START stands before the first."""
    productions = _productions(reader)
    first, last = _edges(productions, 0), _edges(productions, -1)
    terminals = {symbol for ends in (*first.values(), *last.values()) for symbol in ends}
    phrases = {symbol: [words for phrase in _phrases(symbol) if (words := said(phrase))] for symbol in terminals}
    opening = {symbol: {words[0] for words in options} for symbol, options in phrases.items()}
    closing = {symbol: {words[-1] for words in options} for symbol, options in phrases.items()}
    pairs = {pair for options in phrases.values() for words in options for pair in itertools.pairwise(words)}
    adjacent = {pair for bodies in productions.values() for body in bodies for pair in itertools.pairwise(body)}
    for left, right in {(a, b) for before, after in adjacent for a in last[before] for b in first[after]}:
        pairs.update((a, b) for a in closing[left] for b in opening[right])
    for start in reader.frame.grammar.starts:
        pairs.update((START, word) for symbol in first[reader.frame, start] for word in opening[symbol])
    return pairs


def _productions(reader: Reader) -> dict[Symbol, list[list[Symbol]]]:
    productions: dict[Symbol, list[list[Symbol]]] = defaultdict(list)
    commands = [[(dialect, start)] for dialect in reader.dialects for start in dialect.grammar.starts]
    for dialect in (reader.frame, *reader.dialects):
        productions[dialect, COMMAND] = commands
        for rule in dialect.grammar.lark.rules:
            if rule.expansion:
                productions[dialect, str(rule.origin.name)].append([(dialect, str(s.name)) for s in rule.expansion])
    return productions


def _edges(productions: dict[Symbol, list[list[Symbol]]], end: int) -> dict[Symbol, set[Symbol]]:
    """The terminals that can stand at one end of each symbol."""
    symbols = {symbol for bodies in productions.values() for body in bodies for symbol in body} | set(productions)
    edges = {}
    for symbol in symbols:
        seen, waiting = {symbol}, [symbol]
        while waiting:
            new = {body[end] for body in productions.get(waiting.pop(), ())} - seen
            seen |= new
            waiting += new
        edges[symbol] = seen - productions.keys()
    return edges


def _phrases(symbol: Symbol) -> Iterator[str]:
    dialect, terminal = symbol
    yield from _OPEN_ENDED.get(terminal, ())
    yield from (phrase for phrase, _ in dialect.phrases(terminal))
