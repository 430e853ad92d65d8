"""Plainer forms of a typed line that fits no command as it stands."""

from collections.abc import Iterator

from sayroll.grammar.parser.words import split

MAX_WORDS = 30

_IDLE = (
    "oh no", "oh", "right now", "at the moment", "real quick", "just", "still", "now", "currently", "finally",
    "basically", "simply", "quickly", "yet", "exactly", "officially",
)  # fmt: skip
_PLAINER = dict.fromkeys(_IDLE, "") | {
    "anybody": "anyone",
    "somebody": "someone",
    "everybody": "everyone",
    "gonna": "going to",
    "wanna": "want to",
    "gimme": "give me",
    "lemme": "let me",
    "w": "with",
    "w /": "with",
    "i'd like": "i need",
    "we'd like": "we need",
    "pls": "please",
    "plz": "please",
    "the two of us": "both of us",
    "the two of them": "both of them",
}
_BAREST = _PLAINER | {"the": ","}  # a comma, so that `Spike the hadrosaur` does not run together as one name


def paraphrases(text: str) -> Iterator[str]:
    """First without the words that only colour a sentence, then without "the" too, which may sit inside a phrase."""
    if len(split(text)) <= MAX_WORDS:
        yield from dict.fromkeys(plain for table in (_PLAINER, _BAREST) if (plain := _reworded(text, table)) != text)


def _reworded(text: str, table: dict[str, str]) -> str:
    words, parts, kept_from = split(text), [], 0
    for at, word in enumerate(words):
        for end in range(min(at + 4, len(words)), at, -1) if word.kind == "word" and word.start >= kept_from else ():
            # A capital inside the line marks a name, such as Just.
            phrase = " ".join(other.key for other in words[at:end])
            if phrase in table and not (at and text[word.start].isupper()):
                parts += [text[kept_from : word.start], table[phrase]]
                kept_from = words[end - 1].end
                break
    return "".join(parts) + text[kept_from:]
