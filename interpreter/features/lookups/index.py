"""Find one game's entries by name, or by a name misspelt."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from sayroll.grammar.suggest.spelling import closest, tolerance
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.features.lookups.terms import spelling, terms
from sayroll.interpreter.game import Entry, Ruling

MAX_QUERY = 300


class Article(NamedTuple):
    entry: Entry
    game: AnyGame | None = None  # None for what the campaign adds, such as a macro
    ruling: Ruling | None = None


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
        return [self._by_spelling[name] for name in closest(wanted, names, limit) if slack or name[0] == wanted[0]]

    def mentions(self, word: str) -> bool:
        return all(term in self._vocabulary or self._is_typo(term) for term in terms(word))

    def covers(self, text: str) -> bool:
        """Like `mentions`, with no allowance for spelling."""
        return all(term in self._vocabulary for term in terms(text))

    def _is_typo(self, term: str) -> bool:
        return len(term) > 5 and any(other[0] == term[0] for other in closest(term, self._vocabulary))

    @cached_property
    def _by_spelling(self) -> dict[str, Article]:
        return {key: article for phrase, article in reversed([*self.phrases()]) if (key := spelling(phrase))}

    @cached_property
    def _by_terms(self) -> dict[tuple[str, ...], Article]:
        pairs = reversed([*self.phrases()])
        return {key: article for phrase, article in pairs if (key := tuple(sorted(terms(phrase))))}

    @cached_property
    def _vocabulary(self) -> set[str]:
        entries = [article.entry for article in self.articles]
        texts = [text for entry in entries for text in (entry.name, entry.text, *entry.aliases, *entry.keywords)]
        texts += [line for entry in entries for sheet in entry.sheets for line in sheet.lines()]
        return set(terms(" ".join(texts)))


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
