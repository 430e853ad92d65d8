"""Questions that name a command only in part, put in full: `Rex's chance on action`, `with confidence or without`.

They are built from any game's own phrases, so an added game has them too. The reply states the command that was used.
"""

import re
from collections.abc import Iterator

from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.words import split

MAX_WORDS = 30

_ODDS = ("odds", "chance", "chances", "probability", "likely")
_LINKS = ("on", "at", "of", "for", "to", "in", "with", "that", "is", "it")
_VERBS = {
    **dict.fromkeys(
        ("hit", "hits", "hitting", "miss", "misses", "against", "kill", "kills", "killing"), ("attacks", "shoots")
    ),
    **dict.fromkeys(("succeed", "succeeds", "succeeding", "pass", "passes", "passing"), ("rolls", "makes")),
    **dict.fromkeys(("make", "makes", "making", "fail", "fails", "failing"), ("rolls", "makes")),
}
_COUNTS = {"a": "1", "an": "1", "any": "1", "no": "0", "double": "2", "triple": "3"}
_ABOUT_FACES = (
    r"(?:(?:what|whats|'s|are|is|the|odds|chances?|probability|of|for|to|roll|rolling|get|getting) )+"
    r"(?:(?P<doubles>doubles|a double|a pair)|(?P<ones>snake eyes)|(?P<sixes>boxcars)"
    r"|(?:(?P<bound>at least|at most|exactly) )?(?P<times>\w+) (?P<face>\w+)(?: '?s)?(?= (?:on|with|in|from) )"
    r"|double (?P<pair>\w+))"
    r"(?: (?:on|with|in|from) (?P<count>\w+) (?:d (?P<sides>\w+)|dice))?"
)


def rewordings(text: str) -> Iterator[str]:
    words = split(text)
    if len(words) > MAX_WORDS:
        return
    keys = [word.key for word in words]

    def part(start: int, end: int = len(words)) -> str:
        return text[words[start].start : words[end - 1].end] if start < end else ""

    def after_links(at: int) -> int:
        return next((index for index in range(at, len(keys)) if keys[index] not in _LINKS), len(keys))

    if set(_ODDS) & set(keys) and (faces := _of_faces(" ".join(keys))):
        yield faces
    elif "or" in keys and (keys[0] in ("compare", "should") or "better" in keys[:3] or set(_ODDS) & set(keys)):
        at = keys.index("or")
        start = 1 + max(index for index in range(at or 1) if index == 0 or keys[index] in ("better", *_ODDS))
        yield from _alternatives(part(after_links(start), at).split(), part(at + 1).split())
    elif set(_ODDS) & set(keys):
        at = next(index for index, key in enumerate(keys) if key in _ODDS)
        rest = after_links(at + 1)
        verb = next((index for index in range(rest, len(keys)) if keys[index] in _VERBS), None)
        if at > 1 and keys[at - 1] == "'s":
            who = part(2 if keys[0] == "what" else 1 if keys[0] == "whats" else 0, at - 1)
        elif verb and verb > rest:
            who = part(rest, verb - (keys[verb - 1] in ("to", "will", "can")))
        else:
            return
        what = part(after_links(verb + 1) if verb else rest)
        for doing in (*(_VERBS[keys[verb]] if verb else ("rolls",)), ""):
            yield f"odds {who} {doing} {what}"


def _of_faces(text: str) -> str | None:
    """`doubles`, `snake eyes`, `at least one 6 on 4d6`."""
    asked = re.fullmatch(_ABOUT_FACES, text)
    if not asked:
        return None
    count, sides = _whole(asked["count"] or "2"), _whole(asked["sides"] or "6")
    if asked["doubles"]:
        return f"odds roll 1d{sides} == 1d{sides}" if count == 2 else None
    face = 1 if asked["ones"] else 6 if asked["sixes"] else _whole(asked["face"] or asked["pair"])
    how_many = _whole(asked["times"] or "2")
    bound = "exactly" if how_many == 0 else asked["bound"] or "at least"
    return None if None in (count, sides, face, how_many) else f"odds roll {count}d{sides}={face}, {bound} {how_many}"


def _whole(word: str) -> int | None:
    """Of `6`, `six` or `sixes`."""
    for said in (word, word.removesuffix("s"), word.removesuffix("es"), word.replace("ies", "y")):
        for value, _ in numbers_at(split(_COUNTS.get(said, said) or "?"), 0):
            return value
    return None


def _alternatives(first: list[str], second: list[str]) -> Iterator[str]:
    """The second command is the first with its ending changed."""
    if first[-1:] == ["now"] and second in (["wait"], ["later"]):
        second = ["later"]
    seconds = [first[: len(first) - cut] + second for cut in (0, len(second), *range(1, 4)) if cut < len(first)]
    if second[:1] == ["without"] and "with" in first:
        at = len(first) - 1 - first[::-1].index("with")
        if first[at + 1 :] and second[1:] not in ([], ["it"], first[at + 1 :]):
            return
        first, seconds = first if first[at + 1 :] else first + second[1:], [first[:at]]
    if first[:1] in (["I"], ["i"]):
        first, seconds = first[1:], [second, *(other[1:] for other in seconds)]
    for other in seconds:
        yield f"compare {' '.join(first)} or {' '.join(other)}"
