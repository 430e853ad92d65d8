"""Rank a book's passages by how much of a question each accounts for."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from sayroll.interpreter.features.lookups.passages import Passage
from sayroll.interpreter.features.lookups.query import LIGHT, Part, Query
from sayroll.interpreter.features.lookups.thesaurus import thesaurus

# How well a passage answers to a term, by where the term is: in its cues, its text, its entry's names or its entry.
CUED, SAID, TITLED, NEARBY = 1.0, 0.9, 0.85, 0.35
SYNONYM = 0.8  # times any of those
FOUND = 0.6  # from here up, the term counts as covered

# The share of a question's weight that a passage must cover.
MIN_COVERAGE = 0.6
MIN_COVERAGE_OF_TASK = 0.4  # `what do I roll to ...` ends in any words at all
MIN_COVERAGE_IN_PASSING = 0.85  # if the question neither names nor cues it

SHORT_DESCRIPTION = 3  # sentences

# Added to the rank.
FOR_NAME, FOR_CUE, FOR_KIND, FOR_OPENING, FOR_RULING = 0.12, 0.35, 0.2, 0.03, -0.03
FOR_LACKING_ROW = -0.15
FOR_EACH_TERM = -0.002  # of two sentences that fit, the shorter is more to the point


class Hit(NamedTuple):
    passage: Passage
    rank: float
    covered: frozenset[int]  # the places of the question's parts


def ranked(query: Query, *, strict: bool = True) -> list[Hit]:
    """The passages that answer it, best first. Keywords need not be as `strict` as a question."""
    subjects = (subject for subject in query.book.subjects if not query.widened.isdisjoint(subject.terms))
    fits = []
    for subject in subjects:
        is_named, is_of_kind = query.names(subject), not query.kinds.isdisjoint(subject.kinds)
        passages = [each for each in subject.passages if is_named or is_of_kind or not each.answer.measure]
        fits += [_Fit(query, passage, is_named, is_of_kind) for passage in passages]
    hits = [fit.hit() for fit in fits if not (strict and fit.is_beside_the_point()) and fit.is_enough(strict)]
    return sorted(hits, key=lambda hit: -hit.rank)


class _Fit:
    """One passage held against one question."""

    def __init__(self, query: Query, passage: Passage, is_named: bool, is_of_kind: bool) -> None:
        self.query, self.passage, self.subject = query, passage, passage.subject
        self.is_named, self.is_of_kind = is_named, is_of_kind
        self.cues = [cue for cue in passage.cues if cue <= query.widened]  # those that are asked whole
        if passage.answer.measure:  # `the biggest thing that I can lasso` does not ask the lasso's size
            self.cues = [cue for cue in self.cues if cue.isdisjoint(thesaurus().ranking)]
        self.phrases = [cue for cue in self.cues if len(cue) > 1]
        self.cued = passage.cued.union(*self.cues)
        self.strengths = [(part, self._strength(part)) for part in query.parts]
        self.found = [part for part, value in self.strengths if value >= FOUND and not part.light]
        self.missed = [part for part, value in self.strengths if value < FOUND]

    def is_beside_the_point(self) -> bool:
        """Whether it only looks like an answer, however many words it shares."""
        query, answer = self.query, self.passage.answer
        if any(part.vital for part in self.missed) or not query.terms.issuperset(thesaurus().meaning(answer.needs)):
            return True
        if answer.measure and not self._is_figure_asked():
            return True
        if (query.is_task and "task" in self.subject.kinds) or self._is_only_figure():
            return False
        # What holds for a brachiosaurus says nothing of a raptor, and a name does not answer the rest of a question.
        rows = query.rows
        rest = [part for part in query.parts if part.named is not self.subject and not (part.light or part in rows)]
        return (self._lacks(rows) and self.subject.is_row) or (self._lacks(rest) and not self.phrases)

    def is_enough(self, strict: bool) -> bool:
        query, subject = self.query, self.subject
        if not (self.found or self.phrases or any(not cue <= thesaurus().vital for cue in self.cues)):
            return False
        if self._is_only_figure():
            return True
        if query.is_task and "task" in subject.kinds:
            verb = next((part for part in query.parts if not part.light), None)
            return verb in self.found or self._coverage() >= MIN_COVERAGE_OF_TASK
        own = (subject.title - subject.kinds) | (self.cued if len(self.found) > 1 else set())
        is_cued = self.phrases or any(cue <= query.terms for cue in self.cues)  # one word's synonym is too little
        is_meant = self.is_named or self.is_of_kind or is_cued or not strict
        if is_meant or any(not own.isdisjoint(part.widened) for part in self.found):
            # A phrase that we foresaw makes up for words that are left over, unless they are new to the book.
            foreseen = self._share([cue for cue in self.phrases if cue <= query.terms])
            is_strange = any(part.unknown for part in query.parts)
            return self._coverage() + foreseen / (4 if is_strange else 2) >= MIN_COVERAGE
        return len(self.found) > 1 and self._coverage() >= MIN_COVERAGE_IN_PASSING

    def hit(self) -> Hit:
        passage = self.passage
        rank = sum(part.weight * value for part, value in self.strengths) / self.query.weight
        rank += FOR_CUE * self._share(self.cues) + FOR_NAME * self.is_named + FOR_KIND * self.is_of_kind
        rank += FOR_OPENING * (passage is self.subject.passages[0]) + FOR_RULING * bool(passage.ruling)
        rank += FOR_LACKING_ROW * self._lacks(self.query.rows)
        covered = frozenset(at for at, (_, value) in enumerate(self.strengths) if value >= FOUND)
        return Hit(passage, rank + FOR_EACH_TERM * len(passage.said), covered)

    def _is_figure_asked(self) -> bool:
        """A bare figure needs its row and its name, or else its value: `which feat needs a chaotic alignment`."""
        if self.is_named:
            return bool(self.cues) or any(part.named is not self.subject for part in self.found)
        value = self.passage.said.difference(*self.passage.cues)
        return all(part.light for part in self.missed) and any(not value.isdisjoint(part.terms) for part in self.found)

    def _is_only_figure(self) -> bool:
        """Whether the question wants a time or a distance of a thing whose short description gives just one."""
        wanted = self.query.terms.intersection(thesaurus().extents)
        if not (wanted and self.is_named and self.subject.is_row):
            return False
        sentences = [each for each in self.subject.passages if not each.answer.measure]
        giving = [each for each in sentences if wanted <= each.said]
        return len(sentences) <= SHORT_DESCRIPTION and giving == [self.passage]

    def _lacks(self, parts: Sequence[Part]) -> bool:
        return bool(parts) and all(part in self.missed for part in parts)

    def _coverage(self) -> float:
        """A number that the passage lacks counts for little, since it is most often an example."""
        weights = [LIGHT if part.light else part.weight for part in self.query.parts]
        values = [1 if value >= FOUND else value for _, value in self.strengths]
        return sum(weight * value for weight, value in zip(weights, values, strict=True)) / sum(weights)

    def _share(self, cues: Sequence[frozenset[str]]) -> float:
        """How much of the question the best of these cues is. A single word says less than a phrase does."""
        query = self.query

        def share(cue: frozenset[str]) -> float:
            weight = sum(part.weight for part in query.parts if not cue.isdisjoint(part.widened))
            # `how many can the pod take` has the words of `how many pods`, and counts something else.
            is_exact = cue <= query.terms and (len(cue) != 2 or "amount" not in cue or query.counted in cue)
            return weight / query.weight * (1 if is_exact else SYNONYM / 2) * (1 if len(cue) > 1 else 0.5)

        return max(map(share, cues), default=0)

    def _strength(self, part: Part) -> float:
        subject, named = self.subject, part.named
        if named is subject:
            return CUED
        places = (self.cued, self.passage.said, subject.title, subject.kinds, subject.terms)
        values = (CUED, SAID, TITLED, TITLED, NEARBY)
        each = [max(_match(term, *pair) for pair in zip(places, values, strict=True)) for term in part.terms]
        # Half of a name is less than half a match: a laser sight is no laser rifle.
        strength = float((sum(each) / len(each)) ** len(each))
        if named and named.is_row and named in self.passage.mentions:
            return max(strength, SAID)
        is_general = (self.is_named or not subject.is_row) and not self.passage.is_silence
        if named and named.is_row and is_general and not named.kinds.isdisjoint(self.cued):
            return max(strength, FOUND)  # a rule for any dinosaur holds for this one
        return strength


def _match(term: str, terms: Set[str], value: float) -> float:
    return value if term in terms else 0 if terms.isdisjoint(thesaurus().alike(term)) else value * SYNONYM
