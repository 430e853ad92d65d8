"""Run the LALR parsers over a line, forking wherever a word could be more than one terminal."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.compiled import Grammar, Stack
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import FILLER_COST, MATCHERS, NEW_NAME_COST, Line, Match, Matcher

COMMAND = "COMMAND"
"""The terminal for a whole command inside another, as in `odds COMMAND`."""

MAX_FORKS = 40_000
MAX_NESTING = 3


@dataclass(frozen=True, eq=False)
class Dialect:
    """One game's or feature's part of the language, with the names that are live now."""

    grammar: Grammar
    nodes: Mapping[str, type[Node]]
    lexicons: Sequence[Lexicon] = ()
    matchers: Mapping[str, Matcher] = field(default_factory=lambda: MATCHERS)
    given: Mapping[str, Any] = field(default_factory=dict)  # fields that every node of the dialect receives

    def phrases(self, terminal: str) -> list[tuple[str, Any]]:
        """Each (phrase, value) of a terminal."""
        return [pair for lexicon in (self.grammar.lexicon, *self.lexicons) for pair in lexicon.of(terminal)]

    @cached_property
    def beginnings(self) -> list["Fork"]:
        return [Fork(self, start, stack) for start, stack in self.grammar.starts.items()]

    @cached_property
    def begun_by(self) -> dict[str, list["Fork"]]:
        """The beginnings that each terminal may move on, so that a first word is not tried on every command."""
        index = defaultdict(list)
        for fork in self.beginnings:
            for terminal in self.grammar.candidates(fork.stack):
                index[terminal].append(fork)
        return dict(index)


class Fork(NamedTuple):
    """One way of reading the words so far as the start of one command."""

    dialect: Dialect
    start: str
    stack: Stack
    cost: int = 0
    known: int = 0  # words read as something other than filler, a new name or free text
    match: Match | None = None
    at: int = 0  # where `match` starts
    before: "Fork | None" = None

    def matches(self) -> list[tuple[int, Match]]:
        """Each (first word, match), in order."""
        found = []
        fork: Fork | None = self
        while fork and fork.match:
            found.append((fork.at, fork.match))
            fork = fork.before
        return found[::-1]

    def expects(self) -> list[str]:
        grammar = self.dialect.grammar
        return [terminal for terminal in grammar.candidates(self.stack) if grammar.shift(self.stack, terminal)]


class Chart:
    """Every fork at every word. `whole` are those that read the line to its end."""

    def __init__(self, line: Line, frame: Dialect, dialects: Sequence[Dialect]) -> None:
        self.line = line
        self._visits: list[tuple[int, int, list[Fork]]] = []
        self._dialects = dialects
        self._budget = MAX_FORKS
        self._commands: dict[int, list[Match]] = {}
        self._phrases: dict[tuple[int, int], list[Match]] = {}
        self.whole = [fork for end, fork in self._run(frame, 0, 0) if end == len(line.words)]

    @cached_property
    def forks(self) -> dict[int, list[tuple[int, Fork]]]:
        """By position: (where it began, fork)."""
        found: dict[int, list[tuple[int, Fork]]] = defaultdict(list)
        for at, origin, forks in self._visits:
            found[at] += [(origin, fork) for fork in forks]
        return found

    def _run(self, dialect: Dialect, origin: int, depth: int) -> Iterator[tuple[int, Fork]]:
        """Each complete parse from `origin`, with its end."""
        grammar = dialect.grammar
        waiting = {origin: dialect.beginnings}
        while waiting:
            at = min(waiting)
            forks = waiting.pop(at)
            self._visits.append((at, origin, forks))
            if fresh := forks is dialect.beginnings:
                wanted: Collection[str] = dialect.begun_by
            else:
                wanted = grammar.wanted([fork.stack for fork in forks])
                for fork in forks:
                    ends_here = fork.match and (fork.match.end == at or not depth)
                    if ends_here and grammar.is_complete(fork.stack, fork.start):
                        yield at, fork
            for match in self._matches(dialect, at, wanted, depth):
                if match.terminal in grammar.fillers:
                    # Filler around a command belongs to the frame, so it is skipped once and not by every dialect.
                    moved = [f._replace(cost=f.cost + FILLER_COST) for f in forks if f.match or not depth]
                else:
                    moved = self._advance(dialect.begun_by[match.terminal] if fresh else forks, match, at)
                self._spend(len(moved))
                if moved:
                    waiting.setdefault(match.end, []).extend(moved)

    def _advance(self, forks: list[Fork], match: Match, at: int) -> list[Fork]:
        if match.terminal == COMMAND and match.value:
            known = match.value.known
        else:
            known = 0 if match.cost >= NEW_NAME_COST else match.end - at
        grammar = forks[0].dialect.grammar
        return [
            Fork(fork.dialect, fork.start, stack, fork.cost + match.cost, fork.known + known, match, at, fork)
            for fork in forks
            if (stack := grammar.shift(fork.stack, match.terminal))
        ]

    def _matches(self, dialect: Dialect, at: int, wanted: Collection[str], depth: int) -> list[Match]:
        found = [*self._commands_at(at, depth)] if COMMAND in wanted and depth < MAX_NESTING else []
        if at == len(self.line.words):
            return found
        if self.line.words[at].kind == "variable":
            # A script's variable may hold any value. Only a check reads a line that still has one.
            return found + [Match(terminal, None, at + 1) for terminal in wanted if terminal[0] != "_"]
        word, fillers = self.line.words[at].key, dialect.grammar.fillers
        for lexicon in (dialect.grammar.lexicon, *dialect.lexicons):
            if lexicon.may_offer(wanted, word) and self.line.may_start(lexicon, at):
                if (key := (id(lexicon), at)) not in self._phrases:
                    self._phrases[key] = list(self.line.phrases_at(lexicon, at))
                found += [m for m in self._phrases[key] if m.terminal in wanted or m.terminal in fillers]
        for terminal, matcher in dialect.matchers.items():
            if terminal in wanted:
                found += [Match(terminal, *hit) for hit in matcher(self.line, at)]
        return found

    def _commands_at(self, at: int, depth: int) -> list[Match]:
        if at not in self._commands:
            self._commands[at] = []
            self._commands[at] = [
                Match(COMMAND, fork, end, fork.cost)
                for dialect in self._dialects
                for end, fork in self._run(dialect, at, depth + 1)
            ]
        return self._commands[at]

    def _spend(self, forks: int) -> None:
        self._budget -= forks
        if self._budget < 0:
            raise Refusal("That line can be read in too many ways. Shorten it, or put its names in quotes.")
