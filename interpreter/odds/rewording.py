"""Questions that name a command only in part, put in full: `Rex's chance on action`, `with confidence or without`.

They are built from any game's own phrases, so an added game has them too. The reply states the command that was used.
"""

from collections.abc import Iterator

from sayroll.grammar.words import split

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


def rewordings(text: str) -> Iterator[str]:
    words = split(text)
    if len(words) > MAX_WORDS:
        return
    keys = [word.key for word in words]

    def part(start: int, end: int = len(words)) -> str:
        return text[words[start].start : words[end - 1].end] if start < end else ""

    def after_links(at: int) -> int:
        return next((index for index in range(at, len(keys)) if keys[index] not in _LINKS), len(keys))

    if "or" in keys and (keys[0] == "compare" or "better" in keys[:3] or set(_ODDS) & set(keys)):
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


def _alternatives(first: list[str], second: list[str]) -> Iterator[str]:
    """The second command is the first with its ending changed."""
    seconds = [first[: len(first) - cut] + second for cut in (0, len(second), *range(1, 4)) if cut < len(first)]
    if second[:1] == ["without"] and "with" in first:
        at = len(first) - 1 - first[::-1].index("with")
        if first[at + 1 :] and second[1:] not in ([], ["it"], first[at + 1 :]):
            return
        first, seconds = first if first[at + 1 :] else first + second[1:], [first[:at]]
    for other in seconds:
        yield f"compare {' '.join(first)} or {' '.join(other)}"
