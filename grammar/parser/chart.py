"""Run the parsers over a line, forking wherever a word could be more than one terminal."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.automaton import TOO_MANY_WAYS, Position
from sayroll.grammar.parser.costs import FILLER_COST, NEW_NAME_COST, SECOND_CHOICE, TERMINAL_COSTS
from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.matchers import MATCHERS, Matcher
from sayroll.grammar.parser.skipped import false_starts, fumbles, is_broken, is_idle_bracket

COMMAND = "COMMAND"
"""The terminal for a whole command inside another, as in `odds COMMAND`."""

MAX_FORKS = 40_000
MAX_NESTING = 3
MAX_RUNNERS_UP = 8
CROWDED = 60
_ANY_WORDS = ("TEXT", "ARGUMENT")

Guard = Callable[[Line, "Fork", int, Match], bool]
"""Whether a fork may take a match that starts at this word."""

Supplier = Callable[["Chart", "Fork", int], Iterator[tuple["Fork | None", int]]]
"""Finds a terminal that depends on what the fork has read: each (command, end)."""


@dataclass(frozen=True, eq=False)
class Dialect:
    """One game's or feature's part of the language, with the names that are live now."""

    grammar: Grammar
    nodes: Mapping[str, type[Node]]
    lexicons: Sequence[Lexicon] = ()
    matchers: Mapping[str, Matcher] = field(default_factory=lambda: MATCHERS)
    given: Mapping[str, Any] = field(default_factory=dict)  # fields that every node of the dialect receives
    guards: Mapping[str, Guard] = field(default_factory=dict)  # by terminal
    costs: Mapping[str, int] = field(default_factory=lambda: TERMINAL_COSTS)
    reluctance: Callable[[Line, "Fork"], int] = lambda line, fork: 0  # of the commands in a fork, all told

    @cached_property
    def all_lexicons(self) -> tuple[Lexicon, ...]:
        return (self.grammar.lexicon, *self.lexicons)

    def phrases(self, terminal: str) -> list[tuple[str, Any]]:
        """Each (phrase, value) of a terminal."""
        return [pair for lexicon in self.all_lexicons for pair in lexicon.of(terminal)]

    def matches(self, line: Line, at: int, wanted: Collection[str]) -> list[Match]:
        """The wanted terminals, and any filler, that start at this word."""
        found: list[Match] = []
        word, fillers = line.words[at].key, self.grammar.fillers
        for lexicon in self.all_lexicons:
            if lexicon.may_offer(wanted, word):
                found += [m for m in line.phrases_at(lexicon, at) if m.terminal in wanted or m.terminal in fillers]
        if line.text[line.words[at].start].isupper() and any(match.terminal == "WHO" for match in found):
            # In `Zoe and Will roll`, Will is sooner the character than the verb.
            found = [m._replace(cost=m.cost + SECOND_CHOICE) if m.terminal[0] == "_" else m for m in found]
        for terminal, matcher in self.matchers.items():
            if terminal in wanted:
                found += [Match(terminal, *hit) for hit in matcher(line, at)]
        if is_broken(line.text):
            found += [Match("_IDLE_TYPED", None, end) for end in false_starts(line, at)]
        if "," in line.text:
            found += [Match("_IDLE_TYPED", None, end, SECOND_CHOICE) for end in fumbles(line, at)]
        if word in ("(", ")") and is_idle_bracket(line, at):
            found.append(Match("_IDLE_TYPED", None, at + 1))
        return found


class Fork(NamedTuple):
    """One way of reading the words so far as terminals of one dialect."""

    dialect: Dialect
    position: Position
    cost: int = 0
    known: int = 0  # words read as something other than filler, a new name or free text
    match: Match | None = None
    at: int = 0  # where `match` starts
    before: "Fork | None" = None
    start: str = ""  # the rule that it is, once it is whole

    def history(self) -> list["Fork"]:
        """As it was before each of its terminals, and as it is."""
        found = [self]
        while earlier := found[-1].before:
            found.append(earlier)
        return found[::-1]

    def matches(self) -> list[tuple[int, Match]]:
        """Each (first word, match), in order."""
        return [(fork.at, fork.match) for fork in self.history() if fork.match]

    def wholes(self) -> list["Fork"]:
        return [self._replace(start=start) for start in self.position.finished]

    def command_matches(self) -> list[tuple[int, Match]]:
        """Those of its matches that are whole commands."""
        return [(at, match) for at, match in self.matches() if isinstance(match.value, Fork)]

    def commands(self) -> list["Fork"]:
        return [match.value for _, match in self.command_matches()]

    def terminals(self) -> Iterator[str]:
        """With those of the commands inside it."""
        for _, match in self.matches():
            yield from match.value.terminals() if isinstance(match.value, Fork) else [match.terminal]


def _likeliest(forks: list[Fork]) -> list[Fork]:
    """The cheapest, and a few more. Otherwise each step of a chain with a second reading would double the work."""
    ranked = sorted(forks, key=lambda fork: fork.cost)
    return ranked[: sum(fork.cost == ranked[0].cost for fork in ranked) + MAX_RUNNERS_UP]


def _thinned(forks: list[Fork]) -> list[Fork]:
    """Forks at one position can go on in the same ways. A list of names that each read two ways would double them."""
    if len(forks) <= CROWDED:
        return forks
    alike: dict[Position, list[Fork]] = defaultdict(list)
    for fork in forks:
        alike[fork.position].append(fork)
    return [fork for group in alike.values() for fork in _likeliest(group)]


class Chart:
    """Every fork at every word. `whole` are those that read the line to its end."""

    def __init__(
        self, line: Line, frame: Dialect, dialects: Sequence[Dialect], suppliers: Mapping[str, Supplier] | None = None
    ) -> None:
        self.line, self.frame = line, frame
        self._visits: list[tuple[int, int, list[Fork]]] = []
        self.dialects, self._suppliers = dialects, suppliers or {}
        self._budget = MAX_FORKS
        self._commands: dict[int, list[Match]] = {}
        whole = [fork for end, fork in self._run(frame, 0, 0) if end == len(line.words)]
        self.whole = [fork for fork in whole if not self._cuts_short(fork)]

    @cached_property
    def forks(self) -> dict[int, list[tuple[int, Fork]]]:
        """By position: (where it began, fork)."""
        found: dict[int, list[tuple[int, Fork]]] = defaultdict(list)
        for at, origin, forks in self._visits:
            found[at] += [(origin, fork) for fork in forks]
        return found

    def _run(self, dialect: Dialect, origin: int, depth: int) -> Iterator[tuple[int, Fork]]:
        """Each complete parse from `origin`, with its end."""
        for at, forks in self._walk(Fork(dialect, dialect.grammar.beginning), origin, depth):
            self._visits.append((at, origin, forks))
            for fork in forks:
                if fork.position.finished and fork.match and (fork.match.end == at or not depth):
                    yield from ((at, whole) for whole in fork.wholes())

    def _cuts_short(self, fork: Fork) -> bool:
        """Whether it takes for colour what its last command could take as a macro's argument or a name: `Bob Later`."""
        commands = fork.command_matches()
        if not commands or commands[-1][1].end == len(self.line.words):
            return False
        at, last = commands[-1]
        if any(match.terminal.startswith(("_GOT", "_THANKS")) for start, match in fork.matches() if start >= last.end):
            return False
        is_capital = self.line.raw(last.end, last.end + 1).istitle()
        longer = (m.value for m in self._commands[at] if m.end == len(self.line.words))
        endings = {command.match.terminal for command in longer if command.start == last.value.start}
        return "ARGUMENT" in last.value.position.wanted or (is_capital and "NEW_NAME" in endings)

    def onward(self, fork: Fork, at: int) -> list[tuple[int, Fork]]:
        """Each (end, fork) that comes of reading on from this word, wherever the fork had stopped."""
        return [(end, each) for end, forks in self._walk(fork, at, 0) for each in forks]

    def _walk(self, first: Fork, origin: int, depth: int) -> Iterator[tuple[int, list[Fork]]]:
        dialect, waiting = first.dialect, {origin: [first]}
        while waiting:
            at = min(waiting)
            forks = _thinned(waiting.pop(at))
            yield at, forks
            wanted = set().union(*{fork.position.wanted for fork in forks})
            for match in self._matches(dialect, at, wanted, depth):
                if match.terminal in dialect.grammar.fillers:
                    # Filler around a command belongs to the frame, so it is skipped once and not by every dialect.
                    moved = self._skip([fork for fork in forks if fork.match or not depth], match, at)
                else:
                    moved = self.advance(forks, match, at)
                    moved = self._most_willing(_likeliest(moved)) if match.terminal == "_THEN_NEXT" else moved
                self._budget -= len(moved)
                if self._budget < 0:
                    raise Refusal(TOO_MANY_WAYS)
                if moved:
                    waiting.setdefault(match.end, []).extend(moved)
            for fork in forks if self._suppliers else ():
                for match in self._supplied(fork, at):
                    waiting.setdefault(match.end, []).extend(self.advance([fork], match, at))

    def _most_willing(self, forks: list[Fork]) -> list[Fork]:
        """Each step of a long chain may have several readings of one cost, of which the more reluctant cannot win."""
        if len(forks) <= CROWDED:
            return forks
        reluctances = [fork.dialect.reluctance(self.line, fork) for fork in forks]
        least = min(each for each, fork in zip(reluctances, forks, strict=True) if fork.cost == forks[0].cost)
        return [fork for each, fork in zip(reluctances, forks, strict=True) if each <= least]

    def _supplied(self, fork: Fork, at: int) -> Iterator[Match]:
        for terminal in sorted(fork.position.wanted.intersection(self._suppliers)):
            for command, end in self._suppliers[terminal](self, fork, at):
                yield Match(terminal, command, end, command.cost if command else SECOND_CHOICE * (end - at))

    def _skip(self, forks: list[Fork], filler: Match, at: int) -> list[Fork]:
        """An idle word is kept where it could be part of free text, or has a capital as a name would: `Just`."""
        words = self.line.words
        ends_clause = all(word.after_pause or word.key == "and" for word in words[filler.end : filler.end + 1])
        if filler.terminal == "_TRAILING_TYPED" and not (at and (ends_clause or words[at].key == "again")):
            return []
        if filler.terminal in ("_IDLE_TYPED", "_TRAILING_TYPED"):
            if at and (words[at - 1].key, words[at].key) == ("not", "just"):  # `not just poisoned` denies nothing
                return []
            is_name = at and self.line.raw(at, at + 1).istitle() and not words[at].after_pause
            if words[at].key == "now" and words[at].after_pause:  # `nice one Finn, now Tova, insight` is no list
                forks = [fork for fork in forks if not (fork.match and fork.match.terminal in ("WHO", "PLAYER"))]
            forks = [fork for fork in forks if not is_name and fork.position.wanted.isdisjoint(_ANY_WORDS)]
        cost = FILLER_COST + TERMINAL_COSTS.get(filler.terminal, 0)
        return [fork._replace(cost=fork.cost + cost) for fork in forks]

    def advance(self, forks: list[Fork], match: Match, at: int) -> list[Fork]:
        if isinstance(match.value, Fork):
            known = match.value.known
        else:
            known = 0 if match.cost >= NEW_NAME_COST else match.end - at
        terminal, dialect = match.terminal, forks[0].dialect
        cost, guard = match.cost + dialect.costs.get(terminal, 0), dialect.guards.get(terminal)
        return [
            Fork(dialect, fork.position.after(terminal), fork.cost + cost, fork.known + known, match, at, fork)
            for fork in forks
            if terminal in fork.position.wanted and (not guard or guard(self.line, fork, at, match))
        ]

    def _matches(self, dialect: Dialect, at: int, wanted: Collection[str], depth: int) -> list[Match]:
        found = [*self._commands_at(at, depth)] if COMMAND in wanted and depth < MAX_NESTING else []
        if at == len(self.line.words):
            return found
        if self.line.words[at].kind == "variable":
            # A script's variable may hold any value. Only a check reads a line that still has one.
            values = (t for t in wanted if t[0] != "_" and t not in TERMINAL_COSTS and t not in dialect.guards)
            return found + [Match(terminal, None, at + 1) for terminal in values]
        return found + dialect.matches(self.line, at, wanted)

    def _commands_at(self, at: int, depth: int) -> list[Match]:
        if at not in self._commands:
            self._commands[at] = []
            self._commands[at] = [
                Match(COMMAND, fork, end, fork.cost)
                for dialect in self.dialects
                for end, fork in self._run(dialect, at, depth + 1)
            ]
        return self._commands[at]
