"""Split a line into words that remember where they stood."""

import re
import unicodedata
from functools import lru_cache
from sys import intern

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.trees import Word

# One character for one, so that columns survive.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | {"\u00d7": "*", "\u00f7": "/"}
)
_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_CLITIC = r"(?:s|re|m|ll|ve|d)\b"  # a word of its own, as in `you're`
_TOKEN = re.compile(
    rf"""
      (?P<quoted>"(?:[^"\\]|\\.)*")
    | (?P<variable>\$[^\W\d]\w*(?:\.[^\W\d]\w*)*)
    | (?P<comment>\#.*)
    | (?P<pause>[,;:\u2026]|[.!?](?=[.!?]*(?:\s|$))|(?<=\w)--(?=\s|$))
    | (?P<joint>(?<=[^\W\d_])[-_](?=[^\W\d_]{{2}}))
    | (?P<word>[0-9]+\.[0-9]+|[0-9]+
        |(?:^|(?<=[\w\s"]))'{_CLITIC}|{_LETTERS}(?:'(?!{_CLITIC}){_LETTERS})*|(?<=s)'|[<>=!]=|\S)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def plain_punctuation(text: str) -> str:
    """Turn typographic dashes and quotes into their keyboard forms."""
    return text if text.isascii() else text.translate(_LOOKALIKES)


def fold(text: str) -> str:
    """The form in which words compare: no case, no accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def split(text: str) -> list[Word]:
    """`Rex's dc15` is rex, 's, dc, 15. An unknown character is a word too, so that it is never skipped."""
    words = []
    paused = False
    for match in _TOKEN.finditer(plain_punctuation(text)):
        kind, raw = match.lastgroup or "word", match.group()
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
    return tuple(word.key for word in split(text))


def quote(text: str) -> str:
    """A quotation that reads back as exactly this text."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def spell(name: str) -> str:
    """A name as canonical words write it: quoted unless it is one plain word, and no number."""
    return name if name.isalpha() and name.lower() not in NUMBER_WORDS else quote(name)
