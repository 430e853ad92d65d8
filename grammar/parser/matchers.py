"""The terminals that are no list of phrases: numbers, new names and free text."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sayroll.grammar.parser import seams, story
from sayroll.grammar.parser.costs import CHAIN_COST, FILLER_COST, NEW_NAME_COST, SECOND_CHOICE, TEXT_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.verbs import plain_terminal
from sayroll.grammar.parser.words import fold, is_printable, is_wordlike, keys, plain_punctuation
from sayroll.grammar.parser.working import working

MAX_NAME_WORDS = 4
MAX_TITLE_WORDS = 10
MAX_NAME_LENGTH = 60
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}){1,4}(?![0-9]|[,.][0-9])")

Matcher = Callable[[Line, int], Iterator[tuple[Any, int, int]]]
"""Finds an open-ended terminal at a word: each (value, end, cost)."""


def _number(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    for value, end in numbers_at(line.words, at):
        # The 2 of `give bandit 2 a knife` counts no knives.
        yield value, end, SECOND_CHOICE * (end < len(line.words) and line.words[end].key in ("a", "an"))
    if (word := line.words[at]).kind == "word" and (grouped := _IN_THOUSANDS.match(line.text, word.start)):
        # It costs, so that `got 5,100` stays two faces.
        yield int(grouped[0].replace(",", "")), at + 1 + grouped[0].count(","), FILLER_COST


def _signed(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    word = line.words[at]
    if word.kind == "word" and word.key in SIGNS and at + 1 < len(line.words):
        before = [each.key for each in line.words[max(at - 3, 0) : at] if each.key not in ("a", "an")]
        is_sum = not word.after_pause and before[-2:-1] in (["is"], ["was"]) and before[-1].isdigit()
        cost = FILLER_COST * is_sum  # `her check was 9 + 3` is a total, and not a die and a further bonus
        yield from ((SIGNS[word.key] * value, end, cost) for value, end in numbers_at(line.words, at + 1))


def _quoted(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].kind == "quoted":
        yield line.words[at].key, at + 1, SECOND_CHOICE  # a known thing in quotes is that thing


_NEVER_IN_NAMES = frozenset(
    ("and", "the", "a", "an", "with", "is", "are", "was", "were", "has", "have", "had", "got", "rolls", "please",
     "named", "called")
)  # fmt: skip
_ASKING_WORDS = frozenset(("what", "which", "how", "who", "whose", "where", "why", "when", "whats", "whos"))
_NAMES_IF_CAPITAL = frozenset(
    ("just", "now", "still", "also", "actually", "really", "no", "not", "never", "hardly", "that", "he", "she", "if",
     "unless", "my", "his", "her", "er", "uh", "um")
)  # fmt: skip
_OPENS_NO_NAME = frozenset(
    ("for", "to", "tomorrow", "again", "instead", "lol", "him", "her", "them", "it", "unless", "if", "or", "maybe",
     "not")
)  # fmt: skip
_PARTICLES = frozenset(("al", "da", "de", "del", "di", "du", "el", "la", "le", "van", "von"))


def _new_name(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    words = line.words
    if words[at].kind == "quoted":
        name = " ".join(words[at].key.split())
        if keys(name) and len(name) <= MAX_NAME_LENGTH and is_printable(name):
            yield name, at + 1, 0
        return
    if not words[at].key[:1].isalpha() or (at and words[at - 1].end == words[at].start):
        return
    if words[at].key in _ASKING_WORDS:  # `what color is a stegosaurus`
        return
    if line.raw(at, at + 1) in _OPENS_NO_NAME:  # `add for guards` was misheard, and `deal her in` adds nobody
        return
    count = 0
    for index in range(at, len(words)):
        word = words[index]
        if word.kind != "word" or (index > at and word.after_pause) or not is_wordlike(word.key):
            return
        following = words[index + 1] if index + 1 < len(words) else None
        joined = following and line.text[word.end : following.start] in ("", "-", "_")
        if following and joined and following.key != "'s":
            continue
        count += not joined
        name = " ".join(plain_punctuation(line.raw(at, index + 1)).split())
        last = name.split()[-1]
        if count > MAX_NAME_WORDS or len(name) > MAX_NAME_LENGTH or fold(last) in _NEVER_IN_NAMES:
            return
        if index > at and last in _NAMES_IF_CAPITAL:
            return
        if name[0].islower() and last[0].isupper() and name.split()[0] not in _PARTICLES:  # `maybe Max`
            return
        yield name, index + 1, NEW_NAME_COST * (index + 1 - at)


_OPENS_NO_LABEL = _NAMES_IF_CAPITAL | {
    *("it", "this", "i", "I", "or", "but", "nothing", "rest", "new", "another", "second", "too"),
    *("seems", "sounds", "would", "ouch", "oof", "ugh", "okay", "ok", "right", "sorry", "yeah", "thanks", "instead"),
    *("in", "at", "from", "during", "last", "because", "when", "before", "after", "once", "already", "yesterday"),
}


_SMALL_IN_TITLES = frozenset(("a", "an", "the", "of", "in", "on", "at", "to", "by", "for", "from", "as", "like", "'s"))


def _label(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """A few words for a sheet, unquoted. In `level 2 harm seems harsh`, the talk has moved on."""
    is_none = line.words[at].kind == "quoted" or line.raw(at, at + 1) in _OPENS_NO_LABEL
    if not is_none:
        yield from _new_name(line, at)
        yield from _title(line, at)


def _title(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """`Wanted by the Law`: its capitals show where it ends, so it may hold any small words."""
    end = at + 1
    for index, word in enumerate(line.words[at : at + MAX_TITLE_WORDS], at):
        is_capital = line.text[word.start].isupper()
        is_part = word.kind == "word" and (is_capital or (index > at and word.key in _SMALL_IN_TITLES))
        if not is_part or (index > at and word.after_pause):
            break
        end = index + 1 if is_capital else end
    if end > at + 2:
        yield line.raw(at, end), end, NEW_NAME_COST * (end - at)


def _text(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    end = len(line.words)
    if at + 1 == end and line.words[at].kind == "quoted":
        yield line.words[at].key, end, 0
    else:
        yield line.raw(at, end), end, TEXT_COST * (end - at)


def _after_colon(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The rest of the line, word for word. The colon shows that it is text, so its length costs nothing."""
    if at and ":" in line.gap_before(at):
        is_quotation = at + 1 == len(line.words) and line.words[at].kind == "quoted"
        text = line.words[at].key if is_quotation else line.text[line.words[at].start :].strip()
        goes_on = line.words[at].kind == "quoted" and [word.key for word in line.words[at + 1 : at + 2]] == ["then"]
        yield text, len(line.words), CHAIN_COST if goes_on else NEW_NAME_COST
        if goes_on:  # as the canonical words of a note on each of several do
            yield line.words[at].key, at + 1, 0


def few_words(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    for end in range(at + 1, min(at + MAX_NAME_WORDS, len(line.words)) + 1):
        yield line.raw(at, end), end, NEW_NAME_COST * (end - at)


def _added(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Not across a pause: in `19 plus... 26`, the 26 may be the result. `1-3` is sooner a range."""
    cost = SECOND_CHOICE * (line.words[at].key == "-" and not line.gap_before(at))
    return ((value, end, cost) for value, end, _ in _signed(line, at) if not line.words[at + 1].after_pause)


def is_typed_only(symbol: str) -> bool:
    """Free text cannot be recognised, and a grammar marks the phrases that are too common in talk to listen for."""
    is_free_text = symbol in ("TEXT", "ASIDE", "TAIL", "SCENE", "SPEAKER", "_typed_name")
    return is_free_text or plain_terminal(symbol).endswith("_TYPED")


MATCHERS: Mapping[str, Matcher] = {
    "NUMBER": _number,
    "SIGNED": _signed,
    "QUOTED": _quoted,
    "NEW_NAME": _new_name,
    "LABEL_TYPED": _label,
    "TITLE_TYPED": _title,
    "TEXT": _text,
    "AFTER_COLON_TYPED": _after_colon,
    "ASIDE": story.aside,
    "QUESTION_TYPED": story.open_question,
    "_EXCUSE_TYPED": story.excuse,
    "_WORKING_TYPED": working,
    "ADDED": _added,
    "RECOUNT": seams.recount,
    **dict.fromkeys(("_PAUSE", "_PAUSE_NEXT", "_PAUSE_FURTHER", "_PAUSE_RESULT", "_PAUSE_BEFORE_VERB"), seams.pause),
    "_CONTINUED": seams.continued,
    "_AFTER_YOU_TYPED": seams.after_you,
    "_ON_THE_WAY_TYPED": story.scenery,
    "BLOW_TYPED": story.blow,
    "_AND_THEN_TYPED": seams.and_then,
    "_AFTER_WITH_TYPED": seams.after_with,
    "_AFTER_TAKING_TYPED": seams.after_taking,
    "_UNBROKEN_TYPED": seams.unbroken,
    "_SET_APART_TYPED": seams.set_apart,
    "_IN_WORDS_TYPED": seams.in_words,
    "_TELLING_TYPED": seams.telling,
    "_NOT_THE_TYPED": seams.not_the,
    "_ASKED_FOR_TYPED": seams.asked_for,
    "_THAT_ROLL_TYPED": seams.that_roll,
    "_TYPED": seams.anywhere,
}
