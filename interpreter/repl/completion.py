"""Completion: the grammar says what fits at the cursor, and the campaign supplies the names."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.forks import Chart
from sayroll.grammar.line import NEW_NAME_COST
from sayroll.grammar.offers import OPEN_ENDED, Slot, likeliest, slots
from sayroll.grammar.reader import Reader
from sayroll.grammar.spelling import closest
from sayroll.grammar.words import fold, keys, plain_punctuation

MAX_TEXT = 300
MAX_PHRASE_WORDS = 6
MAX_OFFERS = 200

_HINTS = {"WHO": "character", "TOPIC": "rule", "QUESTION": "rule", "TITLE": "game", "SUBJECT": "help page"}


class Offer(NamedTuple):
    start: int  # it replaces the text from here to the cursor
    text: str  # empty for what only the player can supply, such as a number
    hint: str


def complete(reader: Reader, text: str, examples: str = "") -> list[Offer]:
    """What could finish the last phrase of `text`, or follow it. Words of the examples come first among equals."""
    try:
        chart = reader.chart(text) if len(text) <= MAX_TEXT and "#" not in text else None
    except Refusal:
        chart = None
    if chart is None:
        return []
    familiar = f" {' '.join(keys(examples))} "
    ranks: dict[tuple[int, str], tuple[Any, ...]] = {}
    hints: dict[tuple[int, str], dict[str, None]] = defaultdict(dict)
    found = [*_matching(chart)] or [*_respelt(chart)]
    fewest = min((guesses for guesses, *_ in found), default=0)
    for guesses, start, slot, phrase, value in found:
        if guesses > fewest:
            continue
        # What goes on with a command comes before what begins one, and a game's words before the shell's.
        rank = (
            slot.dialect is reader.frame,
            f" {' '.join(keys(phrase))} " not in familiar,
            "game" not in slot.dialect.given,
            slot.is_keyword,
            -start,
        )
        key = (start, phrase) if phrase else (start, f"\0{slot.terminal}")
        ranks[key] = min(rank, ranks.get(key, rank))
        hints[key].update(dict.fromkeys(_hints(slot, phrase, value, reader)))
    offers = [
        Offer(start, "" if phrase[0] == "\0" else phrase, _brief(list(hints[start, phrase])))
        for start, phrase in sorted(ranks, key=ranks.__getitem__)
    ]
    return offers[:MAX_OFFERS]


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
        for slot in slots(forks):
            if slot.is_politeness or (slot.terminal == "QUESTION" and " " not in prefix):
                continue
            if slot.terminal in OPEN_ENDED and words and not prefix:
                yield guesses, start, slot, "", None
            for phrase, value in slot.wordings(prefix):
                if prefix or not phrase.startswith("'"):
                    yield guesses, start, slot, phrase, value


def _respelt(chart: Chart) -> Iterator[_Found]:
    """For a last word that starts nothing: the phrases that it may be a slip for."""
    words = chart.line.words
    if words and words[-1].end == len(chart.line.text) and len(typed := words[-1].key) > 3 and not chart.whole:
        for slot in slots(fork for _, fork in likeliest(chart, len(words) - 1)):
            for prefix in closest(
                typed, {fold(phrase)[: len(typed) + more] for phrase, _ in slot.phrases() for more in (0, 1)}
            ):
                yield from ((0, words[-1].start, slot, *pair) for pair in slot.wordings(prefix))


def _hints(slot: Slot, phrase: str, value: Any, reader: Reader) -> list[str]:
    if not phrase:
        return [OPEN_ENDED[slot.terminal]]
    if slot.dialect is reader.frame:
        return ["real dice"]
    if slot.is_keyword:
        return [start.replace("_", " ") for start in slot.starts]
    kind = _HINTS.get(slot.terminal, slot.terminal.lower().replace("_", " "))
    return [f"{kind}: {value}" if isinstance(value, str) and value and keys(value) != keys(phrase) else kind]


def _brief(hints: list[str]) -> str:
    return ", ".join(hints[:2]) + (", ..." if len(hints) > 2 else "")
