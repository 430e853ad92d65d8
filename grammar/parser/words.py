"""Split a line into words that remember where they stood."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_letters, digits
from sys import intern

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.trees import Word

# One character for one, so that columns survive.
_TYPOGRAPHIC = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | {"\u00d7": "*", "\u00f7": "/"}
)
# An East Asian keyboard has a full-width form of each, at a fixed distance.
_LOOKALIKES = _TYPOGRAPHIC | {ord(plain) + 0xFEE0: plain for plain in ascii_letters + digits + "+-*/%^()[]{}<>=!.,"}
JOINERS = "\u200c\u200d"  # invisible, yet part of how Persian, Indian scripts and emoji are spelt
_MARK = "\u0300"  # stands in for every accent and vowel sign, since `re` has no class for them
_LETTERS = rf"(?:[^\W\d_][{_MARK}{JOINERS}]*)+"
_CLITIC = r"(?:s|re|m|ll|ve|d)\b"  # a word of its own, as in `you're`
_TOKEN = re.compile(
    rf"""
      (?P<quoted>"(?:[^"\\]|\\.)*")
    | (?P<variable>\$[^\W\d]\w*(?:\.[^\W\d]\w*)*)
    | (?P<comment>\#.*)
    | (?P<pause>[,;:\u2026]|[.!?](?=[.!?]*(?:\s|$))|(?<=\w)(?<![-+]0)(?<!\b00)--(?=\s|$))  # `+0--` is four Fate dice
    | (?P<joint>(?<=[^\W\d_])[-_](?=[^\W\d_]{{2}}|[^\W\d_]{_MARK})|[{JOINERS}]|(?<!\S)'(?=(?:cause|em)\b))
    | (?P<word>[0-9]+\.[0-9]+|[0-9]+
        |(?:^|(?<=[\w\s"]))'{_CLITIC}|{_LETTERS}(?:'(?!{_CLITIC}){_LETTERS})*|(?<=s)'|[<>=!]=|\S)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def plain_punctuation(text: str) -> str:
    """Turn typographic dashes and quotes, and full-width characters, into their keyboard forms."""
    return text if text.isascii() else text.translate(_LOOKALIKES)


def fold(text: str) -> str:
    """The form in which words compare: no case, no accents."""
    if text.isascii():
        return text if text.islower() else text.lower()  # a copy of every phrase would be megabytes
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c) and c not in JOINERS)


def is_wordlike(key: str) -> bool:
    """Whether it is all letters and digits, with their marks and any apostrophes."""
    return _with_one_mark(key).replace(_MARK, "").replace("'", "").isalnum()


def is_printable(text: str) -> bool:
    return text.isprintable() or all(c.isprintable() or c in JOINERS for c in text)


def _with_one_mark(text: str) -> str:
    return text if text.isascii() else "".join(_MARK if unicodedata.category(c)[0] == "M" else c for c in text)


def split(text: str) -> list[Word]:
    """`Rex's dc15` is rex, 's, dc, 15. An unknown character is a word too, so that it is never skipped."""
    words = []
    paused = False
    plain = plain_punctuation(text)
    for match in _TOKEN.finditer(_with_one_mark(plain)):
        kind, span = match.lastgroup or "word", slice(*match.span())
        raw = text[span].translate(_TYPOGRAPHIC) if kind == "quoted" else plain[span]
        if kind == "pause":
            paused = True
        elif kind not in ("joint", "comment"):
            key = re.sub(r'\\(["\\])', r"\1", raw[1:-1]) if kind == "quoted" else "'s" if raw == "'" else fold(raw)
            words.append(Word(key, match.start(), match.end(), kind, paused))
            paused = False
    return words


def without_comment(text: str) -> str:
    end = words[-1].end if (words := split(text)) else 0
    return text[:end] + text[end:].partition("#")[0]


@lru_cache(maxsize=4096)  # live names are split again whenever one is added
def keys(text: str) -> tuple[str, ...]:
    """The words of a phrase, as they compare."""
    if text.isascii() and text.replace(" ", "").isalpha():  # nearly every phrase of a grammar
        return tuple(map(intern, text.lower().split()))  # tens of thousands of phrases share few words
    return tuple(intern(word.key) for word in split(text))


def quote(text: str) -> str:
    """A quotation that reads back as exactly this text."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def spell(name: str) -> str:
    """A name as canonical words write it: quoted unless it is one plain word, and no number."""
    return name if name.isalpha() and name.lower() not in NUMBER_WORDS else quote(name)
