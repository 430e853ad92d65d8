"""What can be said: a grammar as a finite network of terminals, and phrases as spoken words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from sys import intern
from typing import NamedTuple

from sayroll.grammar.parser.cache import remembered
from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.matchers import is_typed_only
from sayroll.grammar.parser.numbers import in_words
from sayroll.grammar.parser.rules import reachable
from sayroll.grammar.parser.words import keys

MAX_NESTING = 2
"""How often a rule may stand inside itself, as brackets do. A network cannot count."""

Body = tuple[str, ...]


class Network(NamedTuple):
    """The smallest deterministic automaton for a grammar's commands. It starts at state 0."""

    arcs: tuple[Mapping[str, int], ...]  # by state: terminal -> next state
    finals: frozenset[int]


def said(phrase: str) -> tuple[str, ...]:
    """A phrase in the words that a recogniser would print: `Rex's d20` is rex's, d, twenty."""
    words = " ".join(in_words(int(key)) if key.isdecimal() and len(key) < 7 else key for key in keys(phrase))
    return tuple(map(intern, words.replace(" '", "'").split()))


@cache
def network(grammar: Grammar) -> Network:
    """It takes seconds to work out, so it is kept between runs."""
    source = Path(__file__).read_text("utf-8") + repr(grammar.rules.all)
    return Network(*remembered(source, lambda: tuple(_network(grammar))))


def _network(grammar: Grammar) -> Network:
    rules: dict[str, list[Body]] = defaultdict(list)
    for rule in grammar.rules.all:
        rules[rule.name].append(rule.body)
    unrolled = _Unrolled(rules)
    return _smallest(unrolled.determinised([unrolled.enter(start, _Unrolled.END) for start in grammar.starts]))


class _Unrolled:
    """Every rule written out in place, from its end backwards so that equal endings are shared."""

    END = 0

    def __init__(self, rules: Mapping[str, Sequence[Body]]) -> None:
        self._rules = rules
        self._skips: list[list[int]] = [[]]
        self._steps: dict[int, tuple[str, int]] = {}
        self._entries: dict[tuple[str, int], int] = {}
        self._open: list[str] = []
        self._choice = cache(self._new_choice)

    def enter(self, symbol: str, target: int) -> int:
        """The state from which this symbol leads to `target`."""
        if (symbol, target) in self._entries:
            return self._entries[symbol, target]
        entry = self._state()
        if self._open.count(symbol) >= MAX_NESTING or is_typed_only(symbol):
            return entry
        self._entries[symbol, target] = entry
        if symbol not in self._rules:
            self._steps[entry] = symbol, target
            return entry
        bodies = self._rules[symbol]
        self._open.append(symbol)
        # Lark writes `x*` as left recursion, which is a loop.
        if loops := [body[1:] for body in bodies if body[:1] == (symbol,)]:
            after, target = target, self._state()
            self._skips[target] = [after, self._choice(frozenset(loops), target)]
        self._skips[entry] = [self._choice(frozenset(body for body in bodies if body[:1] != (symbol,)), target)]
        self._open.pop()
        return entry

    def determinised(self, starts: Iterable[int]) -> Network:
        reach = cache(self._reach)
        subsets = [frozenset().union(*map(reach, starts))]
        numbers = {subsets[0]: 0}
        arcs = []
        for subset in subsets:
            onward: dict[str, frozenset[int]] = defaultdict(frozenset)
            for state in subset - {self.END}:
                terminal, target = self._steps[state]
                onward[terminal] |= reach(target)
            for following in onward.values():
                if numbers.setdefault(following, len(subsets)) == len(subsets):
                    subsets.append(following)
            arcs.append({terminal: numbers[onward[terminal]] for terminal in sorted(onward)})
        return Network(tuple(arcs), frozenset(number for subset, number in numbers.items() if self.END in subset))

    def _reach(self, state: int) -> frozenset[int]:
        """Where a terminal can be read, or the command can end, with nothing more said."""
        skipped_to = reachable([state], self._skips.__getitem__)
        return frozenset(state for state in skipped_to if state in self._steps or state == self.END)

    def _new_choice(self, bodies: frozenset[Body], target: int) -> int:
        """Bodies that begin alike share their beginning, which is then written out once."""
        state = self._state()
        self._skips[state] = [target] * (() in bodies)
        for first in sorted({body[0] for body in bodies if body and not is_typed_only(body[0])}):
            rests = frozenset(body[1:] for body in bodies if body[:1] == (first,))
            self._skips[state].append(self.enter(first, target if rests == {()} else self._choice(rests, target)))
        return state

    def _state(self) -> int:
        self._skips.append([])
        return len(self._skips) - 1


def _smallest(whole: Network) -> Network:
    """Moore's algorithm: split states apart until those that share a group behave alike."""
    groups, count = _numbered((state in whole.finals, *arcs) for state, arcs in enumerate(whole.arcs)), 0
    while count != (count := len(set(groups))):
        groups = _numbered(
            [(group, *map(groups.__getitem__, arcs.values())) for group, arcs in zip(groups, whole.arcs, strict=True)]
        )
    samples = dict(zip(groups, whole.arcs, strict=True))
    arcs = tuple({terminal: groups[target] for terminal, target in sample.items()} for sample in samples.values())
    return Network(arcs, frozenset(groups[state] for state in whole.finals))


def _numbered(signatures: Iterable[object]) -> list[int]:
    numbers: dict[object, int] = {}
    return [numbers.setdefault(signature, len(numbers)) for signature in signatures]
