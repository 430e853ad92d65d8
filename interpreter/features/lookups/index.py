"""Find one game's entries by name, by a name misspelt, or by their text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from sayroll.grammar.suggest.spelling import closest, tolerance
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.features.lookups.terms import spelling, terms
from sayroll.interpreter.game import Entry, Ruling

MAX_QUERY = 300
MIN_COVERAGE = 0.45
MIN_COVERAGE_IN_PASSING = 0.6
"""The share of a question's weight that an entry must mention: in its name or keywords, or only in its text."""

NAME_WEIGHT = 5
KEYWORD_WEIGHT = 3


class Article(NamedTuple):
    entry: Entry
    game: AnyGame | None = None  # None for what the campaign adds, such as a macro
    ruling: Ruling | None = None


class Hit(NamedTuple):
    article: Article
    score: float
    coverage: float


class Index:
    def __init__(self, articles: Iterable[Article]) -> None:
        self.articles = list(articles)

    def phrases(self) -> Iterator[tuple[str, Article]]:
        """Every name, then every alias."""
        yield from ((article.entry.name, article) for article in self.articles)
        yield from ((alias, article) for article in self.articles for alias in article.entry.aliases)

    def named(self, text: str) -> Article | None:
        exact = next((article for article in self.articles if article.entry.name == text), None)
        return exact or self._by_spelling.get(spelling(text))

    def about(self, text: str) -> Article | None:
        """The entry whose name is all that this text speaks of, in any order: `tell me about a level 6 soldier`."""
        wanted = tuple(sorted(terms(text)))
        return self._by_terms.get(wanted) or self._by_terms.get(tuple(term for term in wanted if term != "stat"))

    def misspelt(self, text: str, slack: int = 0) -> list[Article]:
        """A number is never a typo: `soldier level 30` is not level 3. Nor is a word that the book uses."""
        wanted = spelling(text)
        if not slack and self.covers(text):
            return []
        names = [name for name in self._by_spelling if _digits(name) == _digits(wanted)]
        limit = (tolerance(wanted) if len(wanted) > 3 else 0) + slack
        return [self._by_spelling[name] for name in closest(wanted, names, limit)]

    def search(self, text: str, ignoring: Iterable[str] = ()) -> list[Hit]:
        """BM25 over names, keywords and text, best first. `ignoring` are words that no rule mentions, such as names."""
        spared = {term for phrase in ignoring for term in terms(phrase)} - self._postings.keys()
        wanted = {self._known(term) for term in terms(text[:MAX_QUERY]) if term not in spared}
        weights = {term: self._rarity(term) for term in wanted}
        found: dict[int, dict[str, float]] = {}
        for term in sorted(wanted):
            for place, strength in self._postings.get(term, {}).items():
                found.setdefault(place, {})[term] = strength
        hits = []
        for place, strengths in found.items():
            article = self.articles[place]
            score = sum(weights[term] * strength / (strength + 1.5) for term, strength in strengths.items())
            coverage = sum(weights[term] for term in strengths) / sum(weights.values())
            # A question that holds a whole name is about that entry, whatever else it says.
            names = [set(terms(name)) for name in (article.entry.name, *article.entry.aliases)]
            named = max((sum(weights[term] for term in name) for name in names if name <= wanted), default=0)
            needed = MIN_COVERAGE if max(strengths.values()) >= KEYWORD_WEIGHT else MIN_COVERAGE_IN_PASSING
            if coverage + named / sum(weights.values()) / 2 >= needed:
                hits.append(Hit(article, (score + named / 2) * (0.85 if article.ruling else 1), coverage))
        return sorted(hits, key=lambda hit: -hit.score)

    def mentions(self, word: str) -> bool:
        return all(self._known(term) in self._postings for term in terms(word))

    def covers(self, text: str) -> bool:
        """Like `mentions`, with no allowance for spelling."""
        return all(term in self._postings for term in terms(text))

    def _known(self, term: str) -> str:
        if term in self._postings or len(term) < 6 or not term.isalpha():
            return term
        return next((other for other in closest(term, self._postings) if other[0] == term[0]), term)

    def _rarity(self, term: str) -> float:
        return math.log(1 + len(self.articles) / (len(self._postings.get(term, ())) or 2)) or 1

    @cached_property
    def _by_spelling(self) -> dict[str, Article]:
        return {key: article for phrase, article in reversed([*self.phrases()]) if (key := spelling(phrase))}

    @cached_property
    def _by_terms(self) -> dict[tuple[str, ...], Article]:
        pairs = reversed([*self.phrases()])
        return {key: article for phrase, article in pairs if (key := tuple(sorted(terms(phrase))))}

    @cached_property
    def _postings(self) -> dict[str, dict[int, float]]:
        """Term -> entry's place -> how strongly the entry is about it."""
        postings: dict[str, dict[int, float]] = {}
        for place, (entry, _, _) in enumerate(self.articles):
            body = terms(" ".join([entry.text, *(line for sheet in entry.sheets for line in sheet.lines())]))
            strengths = {term: times / (0.5 + len(body) / 80) for term, times in Counter(body).items()}
            for weight, phrases in ((NAME_WEIGHT, [entry.name]), (KEYWORD_WEIGHT, [*entry.aliases, *entry.keywords])):
                for term in set(terms(", ".join(phrases))):
                    strengths[term] = strengths.get(term, 0) + weight
            for term, strength in strengths.items():
                postings.setdefault(term, {})[place] = strength
        return postings


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
