"""What could come next in a line, for completion and for error messages."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sayroll.grammar.ellipsis import ELLIPSES
from sayroll.grammar.parser.chart import Chart, Dialect, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.grammar import FOLDER, Grammar
from sayroll.grammar.parser.lexicon import Lexicon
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


_Index = dict[str, list[Phrase]]
_INDEXES: WeakKeyDictionary[Lexicon, dict[str, tuple[int, _Index]]] = WeakKeyDictionary()


def _by_opening(lexicon: Lexicon, terminal: str) -> _Index:
    """A terminal's phrases by their first letters: none, one or two. A rulebook's outlast any change of names."""
    made = _INDEXES.setdefault(lexicon, {})
    if terminal not in made or made[terminal][0] != lexicon.size:
        index: _Index = defaultdict(list)
        for text, value in lexicon.of(terminal):
            phrase = Phrase(text, value, fold(text), keys(text))
            for opening in {phrase.folded[:length] for length in range(3) if phrase.words}:
                index[opening].append(phrase)
        made[terminal] = lexicon.size, index
    return made[terminal][1]


class Slot:
    """A terminal that fits at some place. Its phrases are sorted out once, since every key press asks for them."""

    def __init__(self, dialect: Dialect, terminal: str, has_other_form: bool) -> None:
        self.dialect, self.terminal = dialect, terminal
        # Whether the grammar spells it out. Otherwise it is a name, a table's term or open-ended.
        self.is_keyword = plain_terminal(terminal) in dialect.grammar.lexicon.terminals
        # It is understood in any sentence, or is one more form of a verb, so nobody needs it offered.
        is_shared = terminal.endswith((PAST, ING, "_PRONOUN")) or terminal in _shared_terminals()
        self.is_incidental = is_shared or has_other_form
        self.wordings = lru_cache(32)(self._wordings)

    def phrases(self) -> list[tuple[str, Any]]:
        return self.dialect.phrases(self.terminal)

    def starting(self, prefix: str) -> list[Phrase]:
        """Its phrases that start so, in folded letters."""
        return [each for index in self._indexes for each in index.get(prefix[:2], ()) if each.folded.startswith(prefix)]

    @cached_property
    def _indexes(self) -> list[_Index]:
        return [index for lexicon in self.dialect.all_lexicons if (index := _by_opening(lexicon, self.terminal))]

    def _wordings(self, prefix: str = "") -> list[tuple[str, Any]]:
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


def slots(forks: Iterable[Fork], opening: str = "") -> list[Slot]:
    """What these forks could take next. With an `opening`, only the slots with a phrase that starts so."""
    wanted: dict[Dialect, list[frozenset[str]]] = defaultdict(list)
    for dialect, position in dict.fromkeys((fork.dialect, fork.position) for fork in forks):
        wanted[dialect].append(position.wanted)
    # A lexicon may grow in place, so its size is part of what is remembered.
    found: list[Slot] = []
    for dialect, sets in wanted.items():
        latest = _latest(dialect.grammar, dialect.given.get("game"))
        found += latest(dialect, sum(lexicon.size for lexicon in dialect.lexicons))(tuple(sets), opening[:2])
    return [slot for slot in found if not opening or slot.starting(opening)]


_SlotsFor = Callable[[tuple[frozenset[str], ...], str], list[Slot]]


@lru_cache(maxsize=128)
def _latest(grammar: Grammar, game: str | None) -> Callable[[Dialect, int], _SlotsFor]:
    """Slots hold every name that was live when they were made, so a grammar keeps only its newest dialect's."""
    return lru_cache(maxsize=1)(_slots_of)


def _slots_of(dialect: Dialect, size: int) -> _SlotsFor:
    slot_of = cache(partial(Slot, dialect))

    @lru_cache(maxsize=1024)
    def slots_for(wanted: tuple[frozenset[str], ...], opening: str) -> list[Slot]:
        anywhere = frozenset().union(*wanted)
        terminals = dict.fromkeys(terminal for some in wanted for terminal in sorted(some - ELLIPSES.keys()))
        found = (slot_of(terminal, terminal + THIRD in anywhere) for terminal in terminals)
        return [slot for slot in found if not opening or slot.starting(opening)]

    return slots_for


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
    while known:  # on past any filler, which leaves a fork with the match that it had
        here = {id(fork.match) for origin, fork in chart.forks[at] if fork.match and origin + fork.known == known}
        if not any(id(fork.match) in here for _, fork in chart.forks[at + 1]):
            break
        at += 1
    return at, known


def joined(phrase: str) -> str:
    return phrase.replace(" '", "'")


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
