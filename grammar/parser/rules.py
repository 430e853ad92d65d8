"""A grammar's plain rules. Of many thousands, a line unpacks only those that it comes to."""

import marshal
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Rule(NamedTuple):
    name: str
    body: tuple[str, ...]
    label: str  # its tree's name; empty if its parts go straight into the tree above
    kept: tuple[bool, ...]  # which parts of the body reach the tree
    yields_to_one: bool = False  # Lark's `?rule`: a lone part takes the tree's place


PackedRules = dict[str, dict[str, bytes]]
"""By a rule's name and its first symbol, which is "" for an empty one."""


def pack_rules(rules: Sequence[Rule]) -> PackedRules:
    groups: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    for number, rule in enumerate(rules):
        groups[rule.name][rule.body[0] if rule.body else ""].append((number, tuple(rule)))
    return {name: {first: marshal.dumps(group) for first, group in own.items()} for name, own in groups.items()}


class Rules:
    def __init__(self, packed: PackedRules) -> None:
        self._packed = packed
        self.by_number: dict[int, Rule] = {}  # of those that have been unpacked
        self.numbers = cache(self._numbers)
        self.symbols_of = cache(self._symbols_of)

    @property
    def all(self) -> list[Rule]:
        """Unpacked afresh, since they are megabytes to keep."""
        groups = (marshal.loads(group) for own in self._packed.values() for group in own.values())
        return [Rule(*rule) for _, rule in sorted(numbered for group in groups for numbered in group)]

    @cached_property
    def terminals(self) -> set[str]:
        return {symbol for rule in self.all for symbol in rule.body} - self._packed.keys()

    def opening(self, symbols: Iterable[str]) -> set[str]:
        """These, and whatever any of them may start with."""
        return reachable(symbols, lambda name: self._packed.get(name, ()))

    def starting_with(self, first: str, names: Iterable[str]) -> list[int]:
        packed = self._packed
        return [number for name in names if first in packed[name] for number in self.numbers(name, first)]

    def names_in(self, symbols: set[str]) -> set[str]:
        return self._packed.keys() & symbols

    def _numbers(self, name: str, first: str) -> list[int]:
        group = marshal.loads(self._packed[name][first]) if name in self._packed else ()
        self.by_number.update((number, Rule(*rule)) for number, rule in group)
        return [number for number, _ in group]

    def _every(self, name: str) -> list[int]:
        return [number for first in self._packed.get(name, ()) for number in self.numbers(name, first)]

    def _symbols_of(self, rule: str) -> set[str]:
        """Every rule and terminal that can stand inside this rule."""
        return reachable([rule], self._parts_of)

    def _parts_of(self, name: str) -> set[str]:
        return {part for number in self._every(name) for part in self.by_number[number].body}


def reachable(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> set[T]:
    """These, and all that they lead to."""
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        if new := set(onward(waiting.pop())) - seen:
            waiting += new
            seen |= new
    return seen
