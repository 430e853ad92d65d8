"""What a game offers to look up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sayroll.grammar.lazy import LazyDataclass
from sayroll.interpreter.game.outcome import Sheet


class Entry(LazyDataclass):
    name: str
    text: str  # its first line stands alone, since that is what is read aloud
    source: str  # where in which book
    aliases: tuple[str, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    sheets: tuple[Sheet, ...] = ()
    related: tuple[str, ...] = ()  # names of other entries
    keywords: tuple[str, ...] = ()  # further words that a search should find it by


@dataclass(frozen=True)
class Ruling:
    """Our decision where the book is silent. With `otherwise`, a campaign can switch it."""

    id: str  # a few sayable words, such as "shame overflow"
    text: str
    otherwise: str | None = None  # what holds while it is off
    default: bool = True


class Answer(NamedTuple):
    """A sentence for questions in a player's own words. One that starts "The book has no" is given as a refusal."""

    text: str = ""  # with neither this nor a ruling, the first sentence of the topic's entry
    cues: str = ""  # words in which people ask for it, as short phrases parted by commas
    ruling: str = ""  # the id of the ruling whose text it is
    measure: str = ""  # of one figure of a table: what it is, the same for every row
    amount: float | None = None  # that figure, if rows can be ranked by it
    needs: str = ""  # words without which a question is not about it, such as the level of a class


class Topic(NamedTuple):
    """What a search needs to know of an entry, beyond its text. Topics of one name are joined."""

    name: str  # of an entry, or else of a subject that has none
    answers: Sequence[Answer] = ()
    words: str = ""  # other names for it, parted by commas
    kinds: str = ""  # what it is one of, for `which feat ...` and `the fastest dinosaur`
    source: str = ""  # of its sentences, if not the entry's
