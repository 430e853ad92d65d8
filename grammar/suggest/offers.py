"""What could come next in a line, for completion and for error messages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sayroll.grammar.ellipsis import ELLIPSES
from sayroll.grammar.parser.automaton import Position
from sayroll.grammar.parser.chart import Chart, Dialect, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.grammar import FOLDER, Grammar
from sayroll.grammar.parser.verbs import ING, PAST, THIRD, inflected, plain_terminal
from sayroll.grammar.parser.words import fold, keys

OPEN_ENDED = {
    "NUMBER": "a number",
    "SIGNED": "a bonus such as +2",
    "NEW_NAME": "a name",
    "QUOTED": "text in quotes",
    "TEXT": "any words",
    "ASIDE": "what it is for",
}


class Phrase(NamedTuple):
    text: str
    value: Any
    folded: str
    words: tuple[str, ...]


@lru_cache(maxsize=4096)
def _by_opening(dialect: Dialect, terminal: str, size: int) -> dict[str, list[Phrase]]:
    """A terminal's phrases by their first letters: none, one or two. `size` tells when a lexicon has grown in place."""
    index: dict[str, list[Phrase]] = defaultdict(list)
    for text, value in dialect.phrases(terminal):
        phrase = Phrase(text, value, fold(text), keys(text))
        for opening in {phrase.folded[:length] for length in range(3) if phrase.words}:
            index[opening].append(phrase)
    return index


class Slot(NamedTuple):
    """A terminal that fits at some place, and the commands in which it does."""

    dialect: Dialect
    terminal: str
    positions: tuple[Position, ...]  # just before it

    @property
    def starts(self) -> list[str]:
        return list(dict.fromkeys(start for before in self.positions for start in before.after(self.terminal).starts))

    @property
    def is_keyword(self) -> bool:
        """Whether the grammar spells it out. Otherwise it is a name, a table's term or open-ended."""
        return plain_terminal(self.terminal) in self.dialect.grammar.lexicon.phrases

    @property
    def is_incidental(self) -> bool:
        """It is understood in any sentence, or is one more form of a verb, so nobody needs it offered."""
        if self.terminal.endswith((PAST, ING, "_PRONOUN")) or self.terminal in _shared_terminals():
            return True
        return any(self.terminal + THIRD in position.wanted for position in self.positions)

    def phrases(self) -> list[tuple[str, Any]]:
        return self.dialect.phrases(self.terminal)

    def starting(self, prefix: str) -> list[Phrase]:
        """Its phrases that start so, in folded letters."""
        index = _by_opening(self.dialect, self.terminal, sum(lexicon.size for lexicon in self.dialect.lexicons))
        return [phrase for phrase in index.get(prefix[:2], ()) if phrase.folded.startswith(prefix)]

    def wordings(self, prefix: str = "") -> list[tuple[str, Any]]:
        """One (phrase, value) for each meaning that can start this way. Synonyms would crowd out the choices."""
        meanings: dict[str, list[tuple[str, Any]]] = defaultdict(list)
        for phrase in self.starting(prefix):
            meanings[repr(phrase.value)].append((phrase.text, phrase.value))
        if not meanings or not self.is_keyword:
            return [min(pairs, key=lambda pair: fold(pair[0]) != fold(str(pair[1]))) for pairs in meanings.values()]
        plain = plain_terminal(self.terminal)
        name = plain.strip("_").lower().replace("_", " ")
        first = _first_literals(self.dialect.grammar).get(plain, "")
        if form := self.terminal.removeprefix(plain):
            name, first = ("".join(inflected(words, form)[:1]) if words else "" for words in (name, first))

        def plainness(pair: tuple[str, Any]) -> tuple[bool, bool, int]:
            return pair[0] != name, not f"{pair[0]} ".startswith(f"{first} ".lstrip()), len(pair[0])

        return [(joined(phrase), value) for phrase, value in (min(p, key=plainness) for p in meanings.values())]


def slots(forks: Iterable[Fork]) -> list[Slot]:
    positions: dict[tuple[Dialect, str], list[Position]] = defaultdict(list)
    for dialect, position in dict.fromkeys((fork.dialect, fork.position) for fork in forks):
        for terminal in sorted(position.wanted - ELLIPSES.keys()):
            positions[dialect, terminal].append(position)
    return [Slot(dialect, terminal, tuple(found)) for (dialect, terminal), found in positions.items()]


def likeliest(chart: Chart, at: int) -> list[tuple[int, Fork]]:
    """The (origin, fork) pairs at this word that take the fewest words for new names or free text."""
    guesses = [(_guessed(chart, origin) + fork.cost // NEW_NAME_COST, origin, fork) for origin, fork in chart.forks[at]]
    fewest = min((guess for guess, _, _ in guesses), default=0)
    return [(origin, fork) for guess, origin, fork in guesses if guess == fewest]


def reach(chart: Chart) -> tuple[int, int]:
    """Where most words had been understood, and how many. A guess at a new name may have got further."""
    scores = {
        at: max(origin + fork.known for origin, fork in forks) for at, forks in list(chart.forks.items()) if forks
    }
    at = max(scores, key=lambda at: (scores[at], -at))
    known = scores[at]
    while known and any(_skipped_filler(chart, at, known)):
        at += 1
    return at, known


def joined(phrase: str) -> str:
    return phrase.replace(" '", "'")


def _skipped_filler(chart: Chart, at: int, known: int) -> Iterator[bool]:
    here = {id(fork.match) for origin, fork in chart.forks[at] if fork.match and origin + fork.known == known}
    return (id(fork.match) in here for _, fork in chart.forks[at + 1])


def _guessed(chart: Chart, origin: int) -> int:
    """What the words before an inner command cost."""
    return min((fork.cost for began, fork in chart.forks[origin] if began < origin), default=0) // NEW_NAME_COST


@cache
def _shared_terminals() -> set[str]:
    """Those of the sentence grammar, apart from the names and what brings in real dice."""
    source = "".join((FOLDER / name).read_text("utf-8") for name in ("sentence.lark", "clause.lark", "report.lark"))
    defined = re.findall(r"^([A-Z_]+):", source, re.MULTILINE) + " ".join(re.findall("%declare (.*)", source)).split()
    return set(defined) - {"WHO", "_GOT"}


@cache
def _first_literals(grammar: Grammar) -> dict[str, str]:
    """Authors put the plainest wording first, but Lark sorts alternatives by length."""
    return dict(re.findall(r'^(\w+)\s*:[\s(]*"([^"]*)"', grammar.source, re.MULTILINE))
