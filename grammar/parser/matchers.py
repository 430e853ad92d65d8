"""The terminals that are no list of phrases: numbers, new names, free text and pauses."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from sayroll.grammar.parser.costs import FILLER_COST, NEW_NAME_COST, PASSED_OVER_COST, SECOND_CHOICE, TEXT_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.verbs import plain_terminal
from sayroll.grammar.parser.words import fold, is_printable, is_wordlike, keys, plain_punctuation

MAX_NAME_WORDS = 4
MAX_NAME_LENGTH = 60
MAX_ASIDE_WORDS = 10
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
     "my", "his", "her")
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
    if line.raw(at, at + 1) in ("for", "to", "tomorrow", "again", "instead", "lol"):  # `add for guards` was misheard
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
    *("it", "this", "i", "or", "but", "nothing", "rest", "new", "another", "second", "too", "seems", "sounds", "would"),
}


def _label(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """A few words for a sheet, unquoted. In `level 2 harm seems harsh`, the talk has moved on."""
    return iter(()) if line.raw(at, at + 1) in (*_OPENS_NO_LABEL, "I") else _new_name(line, at)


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
        yield text, len(line.words), NEW_NAME_COST


def few_words(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    for end in range(at + 1, min(at + MAX_NAME_WORDS, len(line.words)) + 1):
        yield line.raw(at, end), end, NEW_NAME_COST * (end - at)


def is_count(line: Line, at: int) -> bool:
    """Whether a number here only counts something in the story: `past 2 guards`, but not `at 200 feet`."""
    for word in line.words[at + 1 : at + 3]:  # `3 blast doors`
        if word.after_pause or not word.key.isalpha() or len(word.key) <= 3 or word.key in _MEASURES:
            return False
        if word.key.endswith(("s", "men")):
            return True
    return False


_MEASURES = frozenset(
    ("points", "yards", "meters", "metres", "miles", "squares", "rounds", "turns", "times", "minutes", "hours", "days",
     "plus", "minus", "less", "versus", "hits", "misses", "fails", "succeeds", "passes", "bonus", "ranks", "sixes",
     "feet", "damage", "total", "with", "against", "then", "natural")
)  # fmt: skip
_LEAVES_OPEN = frozenset(
    ("by", "past", "about", "to", "from", "than", "number", "room", "level", "floor", "door", "cell", "deck", "gate",
     "bay", "dock", "sector")
)  # fmt: skip

# Each of these may qualify a command, or start another.
NEVER_IN_ASIDES = frozenset(
    (
        "again", "almost", "but", "cannot", "could", "got", "if", "instead", "maybe", "might", "minus", "nearly",
        "never", "no", "not", "plus", "roll", "rolled", "rolling", "rolls", "then", "times", "twice", "unless", "using",
        "wait", "without", "would",
    )
)  # fmt: skip


def _aside(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if at and line.words[at - 1].key == "while" and any(word.key == "rolls" for word in line.words[at : at + 3]):
        return  # `while Jax rolls perception` is a command of its own
    for index, word in enumerate(line.words[at : at + MAX_ASIDE_WORDS], at):
        if word.kind != "word" or (index > at and word.after_pause):
            return
        if any(numbers_at(line.words, index)):
            if index > at and is_count(line, index):
                continue
            # `down by 5` is story to its end, and the number is no die.
            if index > at + 1 and line.words[index - 1].key in _LEAVES_OPEN and word.key.isdigit():
                yield line.raw(at, index + 1), index + 1, TEXT_COST * (index - at) - SECOND_CHOICE
            return
        if not word.key.replace("'", "").isalpha() or word.key in NEVER_IN_ASIDES or word.key.endswith("n't"):
            return
        # `with the merchant` is narration, where `with luck` may be a modifier that the game lacks.
        if word.key in ("with", "at") and [after.key for after in line.words[index + 1 : index + 2]] != ["the"]:
            return
        if not _cuts_off_object(line, index + 1):
            yield line.raw(at, index + 1), index + 1, TEXT_COST * (index + 1 - at)


_CONDITIONS = frozenset(
    ("if", "unless", "when", "whenever", "until", "before", "after", "should", "would", "could", "might", "maybe",
     "later", "don't", "never", "why", "how", "what", "whether", "then", "last", "but")
)  # fmt: skip


def _excuse(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Why a thing is taken back or handed over, set off by pauses: `undo that, someone bumped the table`."""
    words = line.words[at : at + MAX_ASIDE_WORDS + 1]
    end = at + next((index for index, word in enumerate(words) if index and word.after_pause), len(words))
    said = [word.key for word in line.words[at:end]]
    has_figure = any(key.isdigit() and before != "d" for before, key in pairwise(said))
    is_apart = (words[0].after_pause if at else end < len(line.words)) and "?" not in line.gap_before(end)
    if is_apart and 2 < len(said) <= MAX_ASIDE_WORDS and _CONDITIONS.isdisjoint(said) and not has_figure:
        yield None, end, PASSED_OVER_COST * len(said)


def _open_question(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """One of the story's, which a roll will answer: `is the gate guarded? Ask the oracle`."""
    for end in range(at + 2, min(at + 2 * MAX_ASIDE_WORDS, len(line.words))):
        if line.words[end].after_pause:
            yield from [(line.raw(at, end), end, TEXT_COST * (end - at))] * ("?" in line.gap_before(end))
            return


def _cuts_off_object(line: Line, end: int) -> bool:
    """In `tries to regain his focus`, the focus is what is regained, and not what is rolled."""
    if end == len(line.words) or line.words[end].after_pause:
        return False
    return any(word.key in ("his", "her", "their", "its", "my") for word in line.words[end - 1 : end + 1])


def _added(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Not across a pause: in `19 plus... 26`, the 26 may be the result. `1-3` is sooner a range."""
    cost = SECOND_CHOICE * (line.words[at].key == "-" and not line.gap_before(at))
    return ((value, end, cost) for value, end, _ in _signed(line, at) if not line.words[at + 1].after_pause)


def _pause(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].after_pause:
        yield None, at, 0


def _recount(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if at and line.words[at].after_pause:
        before, after = (max(numbers_at(line.words, index), default=(0, 0))[0] for index in (at - 1, at))
        if after > before:
            yield None, at, 0


def _continued(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a subject that is left out, as in `Tex reloads and shoots`."""
    if at and line.words[at - 1].key in ("and", "then", "but", "before"):
        yield None, at, 0


def _and_then(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a subject and verb that are left out, as in `Max rolls bond, then action`."""
    if at > 2 and line.words[at - 1].key in ("and", "then", "but", "by"):  # a line that opens so is a follow-up
        yield None, at, 0


def _after_with(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a verb that is left out, as in `Vey picks the lock with finesse`."""
    if at > 2 and line.words[at - 1].key in ("with", "using"):
        yield None, at, 0


def _not_the(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Where "the" is more than filler: `that's spirit` calls for a roll, and `that's the spirit` does not."""
    if all(word.key != "the" for word in line.words[max(at - 1, 0) : at + 1]):
        yield None, at, 0


def _anywhere(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """`_TYPED` takes no word. It keeps the wording that it starts from being overheard."""
    yield None, at, 0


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
    "TEXT": _text,
    "AFTER_COLON_TYPED": _after_colon,
    "ASIDE": _aside,
    "QUESTION_TYPED": _open_question,
    "_EXCUSE_TYPED": _excuse,
    "ADDED": _added,
    "RECOUNT": _recount,
    **dict.fromkeys(("_PAUSE", "_PAUSE_NEXT", "_PAUSE_FURTHER", "_PAUSE_BEFORE_VERB"), _pause),
    "_CONTINUED": _continued,
    "_AND_THEN_TYPED": _and_then,
    "_AFTER_WITH_TYPED": _after_with,
    "_NOT_THE_TYPED": _not_the,
    "_TYPED": _anywhere,
}
