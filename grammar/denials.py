"""A lead with no pause after it. `no I rolled 12` has second thoughts, but `no long rest` denies one."""

from collections.abc import Container
from itertools import takewhile

from sayroll.grammar.narration.harmless import DETERMINERS, SUBJECTS
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at

MAX_WORDS = 5
_AFTER_A_THING = ("for", "on", "to", "against", "at", "yet", "this")
_IN_NO_THING = DETERMINERS.union(
    SUBJECTS,
    SIGNS,
    ("my", "our", "me", "him", "them", "everyone", "everybody", "with", "without", "again", "instead", "is", "does"),
    ("no", "not", "wait", "sorry", "actually", "just", "only", "please", "what", "who", "how", "whose", "next", "time"),
)
_OPENS_AN_ORDER = ("roll", "end", "start", "add", "show", "heal", "remove", "go")


def is_a_thing_after(line: Line, at: int, words: Container[str]) -> bool:
    """Whether one of these words qualifies a bare noun that starts here: `nice landing`, `no spot check for Mae`."""
    if not 0 < at < len(line.words) or line.words[at - 1].key not in words or line.words[at].after_pause:
        return False
    rest = takewhile(lambda index: not line.words[index].after_pause, range(at, len(line.words)))
    places = list(takewhile(lambda index: line.words[index].key not in _AFTER_A_THING, rest))
    thing = [line.words[index].key for index in places]
    if not 0 < len(thing) <= MAX_WORDS or (thing[1:] and thing[0] in _OPENS_AN_ORDER):
        return False
    if line.words[at - 1].key != "no" and places[-1] + 2 < len(line.words):  # `cool rest for 8 hours` is no praise
        places.append(places[-1] + 2)
    has_a_figure = any(any(numbers_at(line.words, index)) for index in places)
    return _IN_NO_THING.isdisjoint(thing) and not has_a_figure
