"""A rulebook cut into the sentences, table rows and figures that can answer a question."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from sayroll.interpreter.features.lookups.index import Article
from sayroll.interpreter.features.lookups.terms import QUESTION_WORDS
from sayroll.interpreter.features.lookups.thesaurus import thesaurus
from sayroll.interpreter.game import Answer, Entry, Ruling, Sheet, Topic

LONGEST_NAME = 5

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+(?=[A-Z\"])|(?<=[.!?])(?<!ft\.)(?<!lb\.)(?<!p\.)\s+(?=[+\d])")
_SILENCE = re.compile(r"(The|This) book (is silent|(has|gives|lists|sets|says) no)")


@dataclass(eq=False)
class Subject:
    """An entry or a topic, as a search sees it."""

    article: Article
    names: set[Sequence[str]] = field(default_factory=set)
    title: set[str] = field(default_factory=set)  # the terms of its names and keywords
    kinds: set[str] = field(default_factory=set)
    terms: set[str] = field(default_factory=set)  # every term of every passage
    passages: list["Passage"] = field(default_factory=list)

    @property
    def is_row(self) -> bool:
        """Whether it is one thing of a table, so that all its names mean the same."""
        return bool(self.kinds) and "task" not in self.kinds


@dataclass(eq=False)
class Passage:
    subject: Subject
    answer: Answer
    source: str
    said: frozenset[str]
    cues: list[frozenset[str]]
    mentions: frozenset[Subject]
    ruling: Ruling | None
    stands_alone: bool  # it needs no entry's name before it

    def __post_init__(self) -> None:
        # The words of a figure's cue, or of one with a number, count only where the whole cue is asked.
        loose = [cue for cue in self.cues if not (self.answer.measure or any(map(str.isdigit, cue)))]
        self.cued = frozenset().union(*loose)

    @property
    def is_silence(self) -> bool:
        """Whether all that it says is that the book has no such rule."""
        return bool(_SILENCE.match(self.answer.text)) and "ruling" not in self.answer.text


class Passages:
    def __init__(self, articles: Iterable[Article], topics: Iterable[Topic] = ()) -> None:
        self._subjects = {article.entry.name.lower(): Subject(article) for article in articles}
        self._rulings = {ruling.id: ruling for each in self._subjects.values() if (ruling := each.article.ruling)}
        game = next((each.article.game for each in self._subjects.values()), None)
        topics_of: dict[Subject, list[Topic]] = {subject: [] for subject in self._subjects.values()}
        listed = [each for each in topics_of if not each.article.ruling]
        by_name = {alias.lower(): each for each in listed for alias in each.article.entry.aliases} | self._subjects
        for topic in topics:
            unlisted = Subject(Article(Entry(topic.name, "", topic.source), game))
            topics_of.setdefault(by_name.setdefault(topic.name.lower(), unlisted), []).append(topic)
        # A ruling that a topic gives is found through that topic, which says what it is about.
        given = {answer.ruling for own in topics_of.values() for topic in own for answer in topic.answers}
        self.subjects = [each for each in topics_of if not each.article.ruling or each.article.ruling.id not in given]
        self._named: dict[Sequence[str], Subject] = {}
        for subject in self.subjects:
            self._name(subject, topics_of[subject])
        for subject in self.subjects:
            subject.passages = list(self._cut(subject, topics_of[subject]))
            subject.terms = subject.title.union(
                subject.kinds, *(each.said.union(*each.cues) for each in subject.passages)
            )
        self.counts = Counter(term for subject in self.subjects for term in subject.terms)
        self.kinds = {kind for subject in self.subjects for kind in subject.kinds}

    def rarity(self, term: str) -> float:
        """From near 0, for a term of every entry, to 1 for a term of one entry or of none."""
        count = self.counts[term] or max((self.counts[other] for other in thesaurus().alike(term)), default=0)
        size = max(len(self.subjects), 1)
        return math.log(1 + size / max(count, 1)) / math.log(1 + size)

    def spans(self, terms: Sequence[str]) -> Iterator[tuple[Sequence[str], Subject | None]]:
        """The terms in order, with those that make up a name together."""
        at = 0
        while at < len(terms):
            runs = (terms[at : at + size] for size in range(LONGEST_NAME, 0, -1))
            run = next((run for run in runs if run in self._named), terms[at : at + 1])
            yield run, self._named.get(run)
            at += len(run)

    def _name(self, subject: Subject, topics: Sequence[Topic]) -> None:
        entry, meaning = subject.article.entry, thesaurus().meaning
        names = [entry.name, *(alias for alias in entry.aliases if not _is_question(alias))]
        names += [word for topic in topics for word in topic.words.split(",")]
        subject.kinds = {kind for topic in topics for kind in meaning(topic.kinds)}
        subject.title = {term for text in (*names, *entry.keywords) for term in meaning(text)}
        if not subject.article.ruling:
            subject.names = {name for name in map(meaning, names) if name}
            self._named = dict.fromkeys(subject.names, subject) | self._named | {meaning(entry.name): subject}

    def _cut(self, subject: Subject, topics: Sequence[Topic]) -> Iterator[Passage]:
        entry, _, ruling = subject.article
        answers = [(answer, topic.source or entry.source) for topic in topics for answer in topic.answers]
        if ruling:
            yield self._passage(subject, Answer(ruling=ruling.id), entry.source)
            return
        # The rulings are passages of their own, since a campaign may have switched them.
        own = [text for text in _SENTENCE_END.split(entry.text.strip()) if text and not text.startswith("Our ruling")]
        meaning = thesaurus().meaning
        if figures := {term for answer, _ in answers if answer.measure for term in meaning(answer.text)}:
            own = [text for text in own if not (figures | subject.title).issuperset(meaning(text))]
        else:
            own += [row for sheet in entry.sheets for row in _rows(sheet)]
        sources = [topic.source for topic in topics]
        opening = [answer.cues for answer, _ in answers if not (answer.text or answer.ruling)]
        for place, text in enumerate(own):
            cues = "" if place else ",".join([*opening, *filter(_is_question, entry.aliases)])
            yield self._passage(subject, Answer(text, cues), next(filter(None, sources), entry.source))
        for answer, source in answers:
            if answer.text or answer.ruling:
                yield self._passage(subject, answer, source, added=True)

    def _passage(self, subject: Subject, answer: Answer, source: str, *, added: bool = False) -> Passage:
        ruling = self._rulings[answer.ruling] if answer.ruling else None
        text = ruling.text if ruling else answer.text
        terms = thesaurus().meaning(text)
        cues = [frozenset(thesaurus().meaning(cue)) for cue in answer.cues.split(",")]
        spans = () if answer.measure else self.spans((*terms, *thesaurus().meaning(answer.cues)))
        mentions = frozenset(named for _, named in spans if named)
        said = frozenset((*terms, *thesaurus().implied(text)))
        stands_alone = added and text[:1].isupper() and not answer.measure
        return Passage(subject, answer, source, said, [cue for cue in cues if cue], mentions, ruling, stands_alone)


def _is_question(alias: str) -> bool:
    return alias.count(" ") > 1 and alias.partition(" ")[0] in QUESTION_WORDS


def _rows(sheet: Sheet) -> list[str]:
    """Each as a sentence, with the heading of its first column."""
    heading = "".join(f"{header} " for header in sheet.headers[:1])
    return [f"{heading}{line}".strip(" .") + "." for line in sheet._replace(title="").lines()]
