"""A generalised LR parser: it follows every way in which the terminals so far fit the rules, so rules never conflict.

Its states are worked out when a line first reaches them. A whole table would take seconds to make and to load.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache, partial

from sayroll.grammar.errors import GrammarFault, Refusal
from sayroll.grammar.parser.rules import Rule, Rules
from sayroll.grammar.parser.trees import Token, Tree

MAX_POSITIONS = 20_000
MAX_SHAPES = 1000
MAX_WAYS = 3000
TOO_MANY_WAYS = "That line can be read in too many ways. Shorten it, or put its names in quotes."

Item = tuple[int, int]  # a rule's number, and how much of its body has been read


class State:
    """An LR(0) state."""

    def __init__(self, items: frozenset[Item], rules: Rules) -> None:
        self.items = items
        self.moving: dict[str, list[Item]] = defaultdict(list)  # its own items, as each symbol leaves them
        ended = []
        for number, dot in sorted(items):
            if dot < len(body := rules.by_number[number].body):
                self.moving[body[dot]].append((number, dot + 1))
            elif rules.by_number[number].name[0] != "$":
                ended.append(number)
        self.onward = rules.opening(self.moving)
        self.predicted = rules.names_in(self.onward)
        empty = sorted(rules.starting_with("", self.predicted)) if "" in self.onward else []
        self.complete = [rules.by_number[number] for number in ended + empty]
        self.known: dict[str, State] = {}

    @cached_property
    def terminals(self) -> frozenset[str]:
        return frozenset(symbol for symbol in self.onward - self.predicted if symbol.isupper())


Stack = tuple[State, ...]
Parts = tuple[Tree | Token, ...]


class Automaton:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._state = cache(partial(State, rules=rules))
        self.position = lru_cache(MAX_POSITIONS)(self._position)
        self._shapes = lru_cache(MAX_SHAPES)(self._shapes_of)

    def beginning(self, starts: Iterable[str]) -> "Position":
        """Before the first terminal of any of these rules."""
        items = frozenset((number, 0) for start in starts for number in self.rules.numbers(f"${start}", start))
        return self.position(frozenset([(self._state(items),)]))

    def after(self, state: State, symbol: str) -> State:
        if symbol not in state.known:
            begun = [(number, 1) for number in self.rules.starting_with(symbol, state.predicted)]
            state.known[symbol] = self._state(frozenset((*state.moving.get(symbol, ()), *begun)))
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
        rules = (self.rules.by_number[number] for number, dot in stack[-1].items if dot) if len(stack) == 2 else ()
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
                raise GrammarFault(
                    f"The rule {self.rules.by_number[min(stack[-1].items)[0]].name} has no end of readings."
                )
        return Position(self, stacks)


class Position:
    """Where the parser may be after some terminals."""

    def __init__(self, automaton: Automaton, stacks: Sequence[Stack]) -> None:
        self._automaton, self.stacks = automaton, stacks
        self.wanted = frozenset[str]().union(*(top.terminals for top in {stack[-1] for stack in stacks}))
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
