"""The forms in which questions, names and rule text are compared."""

import re
from functools import lru_cache

from sayroll.grammar.parser.numbers import SMALL, TENS
from sayroll.grammar.parser.words import fold, plain_punctuation


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


QUESTION_WORDS = _set(
    "what whats how hows when why where which who can could may is are am does do did should must will would if"
)
_WORD = re.compile(r"\d+|'s\b|[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)*")
_SHORT = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")
_ARTICLES = _set("a an the 's")
_IDLE = QUESTION_WORDS | _ARTICLES | _set(
    """about again allowed also and any anyone anything at be been being by can't define describe display doesn't don't
    er exactly explain for from get gets getting give go goes had happen happened happens has have he her here hey him
    his i i'm i've im in info into it its just know list look lookup many me mean means much my need needs of ok okay
    on or our please read really remind rule rules say says she show so some someone something sorry still tell than
    that their them then there they they're this to uh um us was we we're were with work works you you're your"""
)  # fmt: skip


def spelling(text: str) -> str:
    """A name without its spaces, articles and plurals, so that `the jetpacks` is `Jet Pack`."""
    return "".join(_singular(word) for word in _words(text) if word not in _ARTICLES)


def terms(text: str) -> list[str]:
    """The stems of the words that say what a text is about."""
    return [stem(word) for word in _words(text) if word not in _IDLE]


def _words(text: str) -> list[str]:
    """A whole rulebook passes through here, so this is quicker and rougher than the parser's splitting."""
    return [str(SMALL.get(word, TENS.get(word, word))) for word in _WORD.findall(fold(plain_punctuation(text)))]


def _singular(word: str) -> str:
    """Not always a word, but the same for the singular and the plural."""
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word.rstrip("es") if len(word.rstrip("es")) > 2 else word.removesuffix("s") or word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The first steps of Porter's stemmer, which keep `ride` apart from `rid` and `state` from `stat`."""
    word = re.sub(r"(?<=saur)us(es)?$|(?<=..[^su])s$", "", re.sub(r"(?<=..)ie[sd]$", "y", word))
    if found := re.fullmatch(r"(.*[aeiouy].*?)(ing|(?<!e)ed)|(.{3,}[^f])ly", word):
        word = found[1] or found[3]
        word += "e" * bool(_SHORT.fullmatch(word))
    if word.endswith("e") and len(word) > 3 and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word.isalpha() else word
