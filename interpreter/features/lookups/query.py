"""A question as the things that it asks about, each with its weight."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sayroll.grammar.suggest.spelling import closest
from sayroll.interpreter.features.lookups.index import MAX_QUERY
from sayroll.interpreter.features.lookups.passages import Passages, Subject
from sayroll.interpreter.features.lookups.thesaurus import thesaurus

# A name or a rare word of the book weighs 1.
LIGHT = 0.2  # an everyday word, such as "use"
NUMBER = 0.6
NAME = 0.6  # at the least
UNKNOWN = 0.8  # a word that the book never uses

SHORTEST_TYPO = 6


class Part(NamedTuple):
    """One term, or the terms of one name."""

    terms: Sequence[str]
    widened: set[str]  # with its synonyms and other names
    weight: float
    named: Subject | None = None
    vital: bool = False  # no passage that lacks it is an answer
    light: bool = False  # it picks between answers, but does not make one
    unknown: bool = False


class Query:
    def __init__(self, text: str, book: Passages, ignoring: Iterable[str] = ()) -> None:
        """`ignoring` are words that no rule mentions, such as characters' names."""
        self.book = book
        words = thesaurus()
        spared = {term for phrase in ignoring for term in words.meaning(phrase)} - book.counts.keys()
        said = [self._respelt(word) for word in words.words(text[:MAX_QUERY]) if word not in spared]
        terms = tuple(word for word in said if word not in words.idle)
        self.terms = frozenset(terms)
        self.is_task = "task" in self.terms
        self.kinds = (words.widened(_sorts(said)) | self.terms & {"task"}) & book.kinds
        self.counted = _counted(said)
        self.parts = [self._part(run, named) for run, named in dict(book.spans(terms)).items()]
        self.rows = [part for part in self.parts if part.named and part.named.is_row and not part.light]
        self.widened = {term for part in self.parts for term in part.widened}
        self.weight = sum(part.weight for part in self.parts)

    def names(self, subject: Subject) -> bool:
        """Whether it holds one of the subject's names, in any order."""
        in_order = any(part.named is subject and not part.light for part in self.parts)
        return in_order or any(len(name) > 1 and self.terms.issuperset(name) for name in subject.names)

    def _respelt(self, term: str) -> str:
        known = term in self.book.counts or term in thesaurus().idle or thesaurus().knows(term)
        if known or len(term) < SHORTEST_TYPO or not term.isalpha():
            return term
        return next((other for other in closest(term, self.book.counts, 1) if other[:2] == term[:2]), term)

    def _part(self, terms: Sequence[str], named: Subject | None) -> Part:
        words, counted = thesaurus(), self.counted
        widened = words.widened(terms)
        if named and named.is_row:
            widened.update(name[0] for name in named.names if len(name) == 1)
        vital = counted in terms or (len(terms) == 1 and terms[0] in words.vital | self.kinds - {"task"})
        if counted not in terms and all(term in words.light or term.isdigit() for term in terms):
            is_plain = len(terms) == 1 and not terms[0].isdigit()
            return Part(terms, widened, LIGHT if is_plain else NUMBER, named, vital, light=len(terms) == 1)
        if widened.isdisjoint(self.book.counts):
            weight = LIGHT if self.is_task else UNKNOWN  # any deed may be asked about, in any words
            return Part(terms, widened, weight, vital=vital, unknown=True)
        return Part(terms, widened, max(*map(self.book.rarity, terms), NAME if named else 0), named, vital)


def _sorts(said: Sequence[str]) -> list[str]:
    """What sort of thing may be wanted: the feat of `which feat ...` and of `is there a feat that ...`."""
    opened = [at for at, word in enumerate(said) if word in thesaurus().words("which what there any")]
    return [word for at in opened for word in said[at + 1 : at + 3]]


def _counted(said: Sequence[str]) -> str | None:
    """The last word of what follows `how many`, before the verb."""
    words = thesaurus()
    counted = None
    for word in said[said.index("amount") + 1 :][:2] if "amount" in said else ():
        if word in words.idle:
            break
        counted = counted if word in words.light else word
    return counted
