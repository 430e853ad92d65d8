"""What the parser may skip like filler: words that are broken off, stalling, and brackets around words."""

from collections.abc import Iterator

from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at

MAX_WORDS = 8
MAX_FUMBLE = 4
_CRIES = ("ooh", "oh", "wow", "ouch", "okay")
_OPENS_AN_ASIDE = frozenset((*_CRIES, "that", "this", "let", "hold", "hang", "what", "where", "who"))
_STALLING = frozenset(
    ("let 's see", "let 's see here", "let me see", "let me check", "let me think", "what is it", "what 's it", "like",
     "you know", "what", "hm", "hmm", "hang on", "hold on")
)  # fmt: skip
_NEVER_LAST = frozenset(
    ("'s", "'re", "'m", "'ll", "is", "a", "an", "another", "to", "i", "you", "he", "she", "take", "make", "roll")
)
_MAY_MATTER = frozenset(
    ("no", "not", "wait", "sorry", "mean", "actually", "instead", "if", "maybe", "half", "double", "advantage",
     "disadvantage")
)  # fmt: skip


def is_broken(text: str) -> bool:
    return "--" in text


def false_starts(line: Line, at: int) -> Iterator[int]:
    """Where each ends: `make a-- make a spot check`, `take-- ooh, a good roll-- 9 damage`, `for-- that's 9`."""
    words, is_aside = line.words, is_broken(line.gap_before(at))
    if is_aside and [word.key for word in words[at : at + 2]] in (["that", "'s"], ["that", "is"]):
        yield at + 2
    if is_aside and words[at].key in _CRIES:
        yield at + 1
    for _, end in numbers_at(words, at):  # `21-- 23 to hit`
        yield from [end] * (is_broken(line.gap_before(end)) and end < len(words) and any(numbers_at(words, end)))
    for end in range(at + 1, min(at + MAX_WORDS, len(words) - 1) + 1):
        last = words[end - 1]
        is_name = end - 1 > at and line.raw(end - 1, end).istitle() and last.key != "i"
        if last.kind != "word" or is_name or last.key in _MAY_MATTER or any(numbers_at(words, end - 1)):
            return
        if is_broken(line.gap_before(end)):
            yield from [end] * ((is_aside and words[at].key in _OPENS_AN_ASIDE) or words[end].key == words[at].key)
            return


def fumbles(line: Line, at: int) -> Iterator[int]:
    """Where each ends, though no dash marks it: `it's, uh, it's Mae's turn`, `you take, let's see, 11 damage`."""
    words = line.words
    end = next((end for end in range(at + 1, min(at + MAX_FUMBLE + 1, len(words))) if words[end].after_pause), 0)
    said = [word.key for word in words[at:end]]
    if at and words[at].after_pause and " ".join(said) in _STALLING:
        yield end
    elif said and said[-1] in _NEVER_LAST and _MAY_MATTER.isdisjoint(said):
        again = end + (words[end].key in ("uh", "um", "er"))
        yield from [end] * (said == [word.key for word in words[again : again + len(said)]])


def is_idle_bracket(line: Line, at: int) -> bool:
    """Those of `(dc 15)` and `(with the pistol)`. A number in brackets may only repeat what stands before it."""
    opening = next((index for index in range(at, -1, -1) if line.words[index].key == "("), None)
    if not opening or opening + 1 == len(line.words) or line.text.count("(") != line.text.count(")"):
        return False
    first = line.words[opening + 1].key
    return (
        first.isalpha()
        and first not in (*SIGNS, "d", "nat", "natural")
        and not any(numbers_at(line.words, opening + 1))
    )
