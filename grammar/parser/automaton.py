"""A generalised LR parser: it follows every way in which the terminals so far fit the rules, so rules never conflict.

Its states are worked out when a line first reaches them. A whole table would take seconds to make and to load.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from sayroll.grammar.errors import GrammarFault, Refusal
from sayroll.grammar.parser.trees import Token, Tree

MAX_POSITIONS = 20_000
MAX_SHAPES = 1000
MAX_WAYS = 3000
TOO_MANY_WAYS = "That line can be read in too many ways. Shorten it, or put its names in quotes."


class Rule(NamedTuple):
    name: str
    body: tuple[str, ...]
    label: str  # its tree's name; empty if its parts go straight into the tree above
    kept: tuple[bool, ...]  # which parts of the body reach the tree
    yields_to_one: bool = False  # Lark's `?rule`: a lone part takes the tree's place


Item = tuple[int, int]  # a rule's number, and how much of its body has been read


class State:
    """An LR(0) state."""

    def __init__(self, items: frozenset[Item], onward: dict[str, set[Item]], complete: list[Rule]) -> None:
        self.items, self.onward, self.complete = items, onward, complete
        self.known: dict[str, State] = {}


Stack = tuple[State, ...]
Parts = tuple[Tree | Token, ...]


class Automaton:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self.numbers: dict[str, list[int]] = defaultdict(list)
        for number, rule in enumerate(rules):
            self.numbers[rule.name].append(number)
        self._state = cache(self._new_state)
        self.position = lru_cache(MAX_POSITIONS)(self._position)
        self._shapes = lru_cache(MAX_SHAPES)(self._shapes_of)
        self.symbols_of = cache(self._symbols_of)

    @cached_property
    def symbols(self) -> set[str]:
        return {symbol for rule in self.rules for symbol in rule.body}

    def beginning(self, starts: Iterable[str]) -> "Position":
        """Before the first terminal of any of these rules."""
        items = frozenset((number, 0) for start in starts for number in self.numbers[f"${start}"])
        return self.position(frozenset([(self._state(items),)]))

    def after(self, state: State, symbol: str) -> State:
        if symbol not in state.known:
            state.known[symbol] = self._state(frozenset(state.onward[symbol]))
        return state.known[symbol]

    def trees(self, start: str, tokens: Sequence[Token]) -> list[Tree]:
        """Every different tree of tokens that are known to fit."""
        return [_filled(shape, tokens) for shape in self._shapes(start, tuple(token.type for token in tokens))]

    def _shapes_of(self, start: str, terminals: Sequence[str]) -> list[Tree]:
        """Trees whose tokens hold only their places, since lines that differ in names and numbers share them."""
        tokens = [Token(terminal, place) for place, terminal in enumerate(terminals)]
        made = cache(Tree)  # equal trees are then one object, and ways that differ in nothing else merge
        ways: list[tuple[Stack, tuple[Parts, ...]]] = [(min(self.beginning([start]).stacks, key=len), ())]
        for token in (*tokens, None):
            seen = set(ways)
            for stack, parts in ways:
                for rule in stack[-1].complete:
                    below = len(parts) - len(rule.body)
                    state = self.after(stack[below], rule.name)
                    way = (*stack[: below + 1], state), (*parts[:below], _reduced(rule, parts[below:], made))
                    if way not in seen:
                        seen.add(way)
                        ways.append(way)
                if len(ways) > MAX_WAYS:
                    raise Refusal(TOO_MANY_WAYS)
            if token:
                fitting = [way for way in ways if token.type in way[0][-1].onward]
                ways = [((*stack, self.after(stack[-1], token.type)), (*parts, (token,))) for stack, parts in fitting]
        whole = [parts[0] for stack, parts in ways if len(stack) == 2 and start in self.finished(stack)]
        return [tree for parts in whole for tree in parts if isinstance(tree, Tree)]

    def finished(self, stack: Stack) -> list[str]:
        rules = (self.rules[number] for number, dot in stack[-1].items if dot) if len(stack) == 2 else ()
        return [rule.body[0] for rule in rules if rule.name[0] == "$"]

    def _position(self, shifted: frozenset[Stack]) -> "Position":
        stacks, seen = list(shifted), set(shifted)
        for stack in stacks:
            for rule in stack[-1].complete:
                rest = stack[: len(stack) - len(rule.body)]
                if (reduced := (*rest, self.after(rest[-1], rule.name))) not in seen:
                    seen.add(reduced)
                    stacks.append(reduced)
            if len(stacks) > MAX_WAYS:
                raise GrammarFault(f"The rule {self.rules[min(stack[-1].items)[0]].name} has no end of readings.")
        return Position(self, stacks)

    def _new_state(self, items: frozenset[Item]) -> State:
        expected = {symbol for number, dot in items for symbol in self.rules[number].body[dot : dot + 1]}
        predicted = [number for name in self._reached(expected, 1) for number in self.numbers.get(name, ())]
        onward: dict[str, set[Item]] = defaultdict(set)
        complete = []
        for number, dot in (*sorted(items), *((number, 0) for number in sorted(predicted))):
            rule = self.rules[number]
            if dot < len(rule.body):
                onward[rule.body[dot]].add((number, dot + 1))
            elif rule.name[0] != "$":
                complete.append(rule)
        return State(items, dict(onward), complete)

    def _symbols_of(self, rule: str) -> set[str]:
        """Every rule and terminal that can stand inside this rule."""
        return self._reached({rule}, None)

    def _reached(self, symbols: set[str], depth: int | None) -> set[str]:
        seen, waiting = set(symbols), list(symbols)
        while waiting:
            new = {part for number in self.numbers.get(waiting.pop(), ()) for part in self.rules[number].body[:depth]}
            waiting += new - seen
            seen |= new
        return seen


class Position:
    """Where the parser may be after some terminals."""

    def __init__(self, automaton: Automaton, stacks: Sequence[Stack]) -> None:
        self._automaton, self.stacks = automaton, stacks
        self.wanted = frozenset(s for top in {stack[-1] for stack in stacks} for s in top.onward if s.isupper())
        self.finished = sorted({start for stack in stacks for start in automaton.finished(stack)})
        self._shifted: dict[str, frozenset[Stack]] = {}

    def after(self, terminal: str) -> "Position":
        """`terminal` is one of `wanted`."""
        if terminal not in self._shifted:
            fitting = (stack for stack in self.stacks if terminal in stack[-1].onward)
            shifted = ((*stack, self._automaton.after(stack[-1], terminal)) for stack in fitting)
            self._shifted[terminal] = frozenset(shifted)
        return self._automaton.position(self._shifted[terminal])


def _filled(shape: Tree, tokens: Sequence[Token]) -> Tree:
    parts = [tokens[part.value] if isinstance(part, Token) else _filled(part, tokens) for part in shape.children]
    return Tree(shape.data, tuple(parts))


def _reduced(rule: Rule, parts: Sequence[Parts], made: Callable[[str, Parts], Tree]) -> Parts:
    children: Parts = sum((part for part, kept in zip(parts, rule.kept, strict=True) if kept), ())
    return children if not rule.label or (rule.yields_to_one and len(children) == 1) else (made(rule.label, children),)
