"""From the forks that read a line to its nodes."""

from functools import lru_cache
from itertools import product

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.nodes import Node, build
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.trees import Token
from sayroll.grammar.sentence import Sentence
from sayroll.grammar.tone import tone_of


class Builder:
    """Many forks share the commands inside them, so each is built once."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._built: dict[int, tuple[Fork, list[Node], list[Refusal]]] = {}  # the fork keeps its id its own

    def sentences(self, fork: Fork, faults: list[Refusal]) -> list[Node]:
        terminals = list(fork.terminals())
        tone = tone_of(self._line, fork, terminals)
        sentences: list[Node] = []
        for node in self.nodes(fork, faults):
            try:
                sentences.append(node.in_mood(terminals, tone) if isinstance(node, Sentence) else node)
            except Refusal as fault:
                faults += [] if isinstance(fault, Incomplete) else [fault]
        return sentences

    def nodes(self, fork: Fork, faults: list[Refusal]) -> list[Node]:
        """Why any reading of it makes no sense is added to `faults`."""
        if id(fork) not in self._built:
            dialect, nodes, own = fork.dialect, list[Node](), list[Refusal]()
            for tokens in product(*(self._tokens(at, match, own) for at, match in fork.matches())):
                for tree in dialect.grammar.automaton.trees(fork.start, tokens):
                    try:
                        nodes.append(build(dialect.nodes[fork.start], tree, **dialect.given))
                    except Refusal as fault:
                        own.append(fault)
            self._built[id(fork)] = fork, nodes, own
        _, nodes, own = self._built[id(fork)]
        faults += own
        return nodes

    def _tokens(self, at: int, match: Match, faults: list[Refusal]) -> list[Token]:
        values = self.nodes(match.value, faults) if isinstance(match.value, Fork) else [match.value]
        word = self._line.words[min(at, len(self._line.words) - 1)]  # an ellipsis may stand after the last
        column, text = word.start + 1, self._line.raw(at, match.end)
        return [Token(match.terminal, value, column, text) for value in values]


builder_of = lru_cache(maxsize=4)(Builder)
