"""A lead with no pause after it. `no I rolled 12` has second thoughts, but `no long rest` denies one."""

from collections.abc import Container

from sayroll.grammar.narration.harmless import DETERMINERS, SUBJECTS
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at

_NEVER_DENIED = DETERMINERS.union(
    SUBJECTS,
    SIGNS,
    ("my", "our", "everyone", "everybody", "both", "all", "with", "without", "at", "on", "for", "to", "against"),
    ("no", "not", "wait", "sorry", "actually", "just", "only", "let", "go", "please", "what", "who", "how", "whose"),
    ("next", "now", "so", "then", "and", "okay", "can", "could"),
)
_VERBS = frozenset(
    (
        "roll",
        "make",
        "add",
        "set",
        "give",
        "take",
        "put",
        "show",
        "heal",
        "change",
        "use",
        "remove",
        "undo",
        "cancel",
        "scratch",
        "look",
        "lookup",
        "forget",
        "never",
    )
)


def is_a_thing_after(line: Line, at: int, words: Container[str]) -> bool:
    """Whether one of these words qualifies what starts here, and does not stand apart from it."""
    if not 0 < at < len(line.words) or line.words[at - 1].key not in words or line.words[at].after_pause:
        return False
    word, *rest = (each.key for each in line.words[at : at + 2])
    is_an_order = word in _VERBS and rest not in ([], ["for"], ["please"])
    return not (word in _NEVER_DENIED or is_an_order or any(numbers_at(line.words, at)))
