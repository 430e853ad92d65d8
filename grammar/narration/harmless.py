"""What narration may hold: no number, denial or condition. A reason may deny something or tell of the past."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.parser.costs import PASSED_OVER_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.story import NEVER_IN_ASIDES, is_count
from sayroll.grammar.parser.words import keys

MAX_WORDS = 20
DETERMINERS = frozenset(("the", "a", "an", "that", "this", "those", "these", "his", "her", "its", "their", "your"))
SUBJECTS = frozenset(("i", "you", "he", "she", "it", "we", "they"))
NO_NAMES = SUBJECTS | {"there", "something", "everything", "someone", "suddenly", "as"}
CHANGES_THE_SENSE = (NEVER_IN_ASIDES - {"got"}) | {
    *("when", "whenever", "until", "before", "after", "next", "later", "last", "earlier", "ago", "tomorrow", "once"),
    *("should", "can", "may", "suppose", "imagine", "pretend", "example", "normally", "usually", "or", "except"),
    *("half", "halved", "halves", "double", "doubled", "extra", "more", "less", "each", "every", "only", "both", "all"),
    *("advantage", "disadvantage", "bonus", "penalty", "modifier", "add", "adding", "dc", "critical", "crit"),
    *("crits", "reroll", "rerolling"),
    *("damage", "turn", "round", "rounds", "fail", "fails", "failure", "miss", "misses", "said", "says"),
    *("told", "yesterday", "tonight", "morning", "game", "session", "campaign"),
    *("failed", "success", "successful", "joke", "jest", "theory", "dreams", "imagination", "future"),
    *("rule", "habit", "always", "often", "sometimes", "event", "case", "dead"),
    *("metaphorically", "figuratively", "emotionally", "hypothetically"),
    *("episode", "time", "week", "month", "year", "spring", "summer", "autumn", "winter"),
}
_FINE_IN_A_REASON = frozenset(
    ("not", "never", "cannot", "can", "could", "before", "after", "last", "earlier", "ago", "once", "said", "told",
     "only", "all", "both", "failed", "always", "rolled", "using", "without", "nearly", "almost", "yesterday",
     "damage", "turn", "round", "fail", "fails", "failure", "miss", "misses", "success", "time", "more", "less")
)  # fmt: skip
_OF_THE_WORLD = ("inches", "miles", "hours", "days", "years", "pounds")  # no rule here is measured so
_BEFORE_A_COUNT = ("are", "see", "spot", "hear", "notice", "find")  # `there are two guards`
TAKES_IT_BACK = frozenset(
    ("kidding", "joking", "wish", "lied", "lying", "lie", "wrong", "cocked", "count", "counts", "reroll", "rerolling",
     "mean", "meant", "need", "needs", "needed", "want", "wanted", "hope", "hoping", "luck", "lucky", "inspiration",
     "use", "using", "ac", "armor", "old", "level", "left", "hp", "health", "points", "last", "earlier", "ago", "said",
     "told", "once", "yesterday", "always", "nearly", "almost", "resist", "resists", "absorbs", "really", "true",
     "added", "adding", "modifiers", "mods", "natural", "nat", "die", "dice", "crits", "unmodified", "raw", "before",
     "rage", "raging", "smite", "smiting", "sneak", "mark", "still", "immune", "resistant", "ignores", "shrugs",
     "beat", "number", "target", "ready", "difficulty", "without", "forgot", "include", "mistake", "accident",
     "happen", "happened", "wants", "faking", "pretending", "bluffing", "teasing", "testing", "bet", "predict")
)  # fmt: skip


def harmless_until(
    line: Line,
    at: int,
    *,
    is_deed: bool = False,
    is_reason: bool = False,
    counts: bool = False,
    fine: Container[str] = (),
) -> Iterator[int]:
    """Each place at which narration from here could end."""
    ends = ("and", "with", "using", "to", "(") if is_deed else ("and",)
    for index, word in enumerate(line.words[at : at + MAX_WORDS], at):
        is_number = any(numbers_at(line.words, index))
        if is_number and _only_counts(line, at, index, is_deed=is_deed, counts=counts):
            continue
        is_number = is_number and not _is_a_pronoun(line, at, index)
        if word.kind != "word" or not word.key.replace("'", "").isalpha() or is_number:
            return
        if is_deed and word.key in ("i", "we") and line.words[index - 1].key != "where":  # another's deed begins
            return
        is_denial = word.key.endswith("n't")
        is_excused = is_reason and (is_denial or word.key in _FINE_IN_A_REASON)  # `because he doesn't see you`
        if word.key == "feet" and line.words[index - 1].key not in DETERMINERS:  # `a few feet`, but not `his feet`
            return
        following = line.words[index + 1 : index + 2]
        is_excused = is_excused or (word.key == "next" and [each.key for each in following] == ["to"])
        if (is_denial or word.key in CHANGES_THE_SENSE) and not (is_excused or word.key in fine):
            return
        if is_reason and following and following[0].after_pause:
            is_reason = False  # what follows is a new thought
        if not following or following[0].after_pause or following[0].key in ends:
            yield index + 1


def _only_counts(line: Line, at: int, index: int, *, is_deed: bool, counts: bool) -> bool:
    """Whether this number is the story's. One near the start bears on what follows: `in two hours`, `15 beats it`."""
    if index <= at + 1:
        return False
    before, after = line.words[index - 1].key, line.words[index + 1 : index + 2]
    if counts and before not in ("in", "within") and any(word.key in _OF_THE_WORLD for word in after):
        return True
    may_count = line.words[at].key == "to" or is_deed or (counts and before in _BEFORE_A_COUNT)
    return may_count and is_count(line, index)


def _is_a_pronoun(line: Line, at: int, index: int) -> bool:
    """`the one`, `an easy one`."""
    reach = 1 + (line.words[index].key == "one" and index > at + 2)
    return any(word.key in DETERMINERS or word.key == "which" for word in line.words[max(index - reach, 0) : index])


def passed_over(line: Line, at: int, ends: Iterable[int]) -> Iterator[tuple[Any, int, int]]:
    return ((line.raw(at, end), end, PASSED_OVER_COST * (end - at)) for end in ends)


def check_story(asides: Iterable[str]) -> None:
    """Hold the narration inside a command to the same test."""
    if changing := CHANGES_THE_SENSE.intersection(keys(" ".join(asides))):
        raise Incomplete(f'I cannot tell what "{min(changing)}" does there.')
