"""Completion: the grammar says what fits at the cursor, and the campaign supplies the names."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sayroll.grammar.parser.chart import Chart
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.words import fold, keys, plain_punctuation
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.offers import OPEN_ENDED, Slot, likeliest, slots
from sayroll.grammar.suggest.stuck import MAX_PHRASE_WORDS
from sayroll.interpreter.game import Refusal, closest

MAX_TEXT = 300
MAX_OFFERS = 200

# Only these are named to the player. A grammar's other names are its author's, and mean nothing at the table.
_KINDS = dict.fromkeys(("WHO", "CHARACTER", "SOMEONE"), "character") | dict.fromkeys(("TOPIC", "QUESTION"), "rule")
_KINDS |= {"TITLE": "game", "SUBJECT": "help page", "OPTION": "answer", "KIND": "creature"}
_KINDS |= {kind: kind.lower() for kind in ("CAMPAIGN", "MACRO", "TABLE", "RULING", "CARD", "ITEM", "EFFECT")}
_KINDS |= {kind: kind.lower() for kind in ("WEAPON", "SKILL", "FEAT", "SPECIES", "CONDITION", "SIZE", "SAVE")}


class Offer(NamedTuple):
    start: int  # it replaces the text from here to the cursor
    text: str  # empty for what only the player can supply, such as a number
    hint: str


def complete(reader: Reader, text: str, examples: Sequence[str] = ()) -> list[Offer]:
    """What could finish the last phrase of `text`, or follow it, the likeliest first."""
    chart = chart_of(reader, text)
    if chart is None or "#" in text:
        return []
    found = [*_matching(chart)] or [*_respelt(chart)]
    fewest = min((guesses for guesses, *_ in found), default=0)
    offers: dict[tuple[int, str], Offer] = {}
    for guesses, start, slot, phrase, value in sorted(found, key=_ranking(reader, text, examples)):
        key = (start, fold(phrase) or slot.terminal)
        if guesses == fewest and key not in offers and len(offers) < MAX_OFFERS:
            offers[key] = Offer(start, phrase, _hint(slot, phrase, value, reader))
    return list(offers.values())


@lru_cache(maxsize=4)  # colouring and completion read the same text
def chart_of(reader: Reader, text: str) -> Chart | None:
    """None for a line too long or too ambiguous to read at every key press."""
    try:
        return reader.chart(text) if len(text) <= MAX_TEXT else None
    except Refusal:
        return None


def _ranking(reader: Reader, text: str, examples: Sequence[str]) -> Callable[["_Found"], tuple[Any, ...]]:
    """Answers to an open question, then what the examples say after the same word, then games before the shell."""
    familiar = "".join(f" ^ {fold(example).replace(',', '')} " for example in examples)
    dialects = sorted(reader.dialects, key=lambda dialect: "game" not in dialect.given)
    places = {dialect: place for place, dialect in enumerate([*dialects, reader.frame])}

    def rank(item: _Found) -> tuple[Any, ...]:
        _, start, slot, phrase, value = item
        previous = fold(text[:start]).split()[-1:] or ["^"]
        follows = familiar.find(f" {previous[0]} {fold(phrase) or '?'} ")
        occurs = familiar.find(f" {fold(phrase) or '?'} ")
        return (
            "cancel" not in slot.dialect.nodes,
            slot.dialect is reader.frame,
            *(follows < 0, follows),
            *(places[slot.dialect], occurs < 0, value is None, not slot.is_keyword, occurs),
            *(not phrase, -start, phrase.count(" ")),
        )

    return rank


_Found = tuple[int, int, Slot, str, Any]
"""Words guessed to be new names so far, where the phrase starts, its slot, the phrase, its value."""


def _matching(chart: Chart) -> Iterator[_Found]:
    text, words = chart.line.text, chart.line.words
    fresh = not words or words[-1].end < len(text)
    for at in range(max(0, len(words) - MAX_PHRASE_WORDS), len(words) + fresh):
        start = words[at].start if at < len(words) else len(text)
        prefix = fold(plain_punctuation(text[start:]))
        forks = [fork for _, fork in likeliest(chart, at)]
        guesses = min((fork.cost for fork in forks), default=0) // NEW_NAME_COST
        for slot in slots(forks, prefix):
            if slot.is_incidental or (slot.terminal == "QUESTION" and " " not in prefix):
                continue
            if slot.terminal in OPEN_ENDED and words and not prefix and slot.terminal != "QUOTED":
                yield guesses, start, slot, "", None
            for phrase, value in slot.wordings(prefix):
                if prefix or not phrase.startswith("'"):
                    yield guesses, start, slot, phrase, value


def _respelt(chart: Chart) -> Iterator[_Found]:
    """For a last word that starts nothing: the phrases that it may be a slip for."""
    words = chart.line.words
    if any(fork.cost < NEW_NAME_COST for fork in chart.whole):
        return
    if words and words[-1].end == len(chart.line.text) and len(typed := words[-1].key) > 3:
        for slot in slots(fork for _, fork in likeliest(chart, len(words) - 1)):
            for prefix in closest(
                typed, {fold(phrase)[: len(typed) + more] for phrase, _ in slot.phrases() for more in (0, 1)}
            ):
                yield from ((0, words[-1].start, slot, *pair) for pair in slot.wordings(prefix))


def _hint(slot: Slot, phrase: str, value: Any, reader: Reader) -> str:
    """What kind of thing it is, or else where it belongs."""
    if not phrase:
        return OPEN_ENDED[slot.terminal]
    if slot.dialect is reader.frame:
        return "real dice"
    if slot.is_keyword or not (kind := _KINDS.get(slot.terminal)):
        return "answer" if "cancel" in slot.dialect.nodes else str(slot.dialect.given.get("game", "any game"))
    return f"{kind}: {value}" if isinstance(value, str) and value and keys(value) != keys(phrase) else kind
