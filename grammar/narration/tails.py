"""Narration after a command: a tail, an excuse or a remark."""

import re
from collections.abc import Iterator
from typing import Any

from sayroll.grammar.narration.harmless import DETERMINERS, NO_NAMES, TAKES_IT_BACK, harmless_until, passed_over
from sayroll.grammar.narration.known_words import has_game_word, has_own_word, names_nobody
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.verbs import ING

_OPENERS = frozenset(("as", "because", "cause", "since", "while", "which", "to"))
_PLACES = frozenset(
    ("from", "for", "in", "into", "on", "onto", "at", "by", "across", "through", "off", "over", "against", "with",
     "behind", "beneath", "under", "beside")
)  # fmt: skip
_PURPOSE = re.compile(
    r"((to|(and )?(we 'll|let 's)) (see|decide|determine|find out)|see|for) (if|whether|how|who|what|which|where)\b"
)
_IDIOMS = re.compile(
    r"\b(next( up)? on|in a row|rest of (you|us|them)|to beat$|by (the|that|your) (remark|comment|insult))"
)
_OPEN_A_REMARK = DETERMINERS | NO_NAMES | {"which", "who", "so", "right", "my"}
_OF_LUCK = frozenset(("die", "dice", "luck", "tonight", "always"))  # a grumble may have these
_NEVER_IN_A_REMARK = TAKES_IT_BACK - _OF_LUCK
_GRUMBLING = frozenset(("this", "these", "my", "i"))
_MARKS_A_TOTAL = frozenset(("_IN_TOTAL", "_A_TOTAL_OF", "TO_HIT", "IN_DAMAGE", "IN_DAMAGE_TYPED", "_IT_WAS_TYPED"))
# A few words that are no clause may undo a command (`not now`, `per round`), so only these are passed over.
_FEELINGS = frozenset(
    ("bad", "good", "great", "nice", "awful", "terrible", "horrible", "lovely", "beautiful", "amazing", "awesome",
     "brutal", "rough", "nasty", "ugly", "sad", "pathetic", "easy", "close", "quick", "quickly", "fast", "hurry",
     "eat", "suck", "boom", "finally", "baby", "sucker", "jerk", "buddy", "friend", "lead", "steel", "dirt", "job",
     "work", "shot", "stuff", "start", "luck", "day", "yes", "ow", "ouch", "oof", "ugh",
     "shabby", "best", "lot", "welcome")
)  # fmt: skip
_VERDICTS = ("bad", "good", "great", "shabby", "best", "lot")
_AROUND_A_FEELING = frozenset(
    ("so", "very", "pretty", "too", "oh", "my", "a", "what", "it", "that", "up", "not", "back", "and", "with")
)
_CRIES = ("shrieks", "screams", "screeches", "roars", "howls", "yelps", "hisses", "staggers", "reels", "stumbles")
_REASONS = ("because", "cause", "since")


def tail_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    opener, *rest = (word.key for word in line.words[at : at + 2])
    is_condition = (opener, *rest) in (("on", "a"), ("as", "long"), ("as", "soon"))  # `on a hit`
    if purpose := _purpose_length(line, at):
        yield from passed_over(line, at, harmless_until(line, at + purpose, is_reason=True))
    elif rest and not is_condition and (opener in _OPENERS or _opens_a_place(opener, rest[0])):
        ends = (end for end in harmless_until(line, at, is_reason=opener in _REASONS) if end > at + 1)
        yield from passed_over(line, at, ends)


def _opens_a_place(opener: str, word: str) -> bool:
    """Or a cause: `from hauling the wagon`, `for my shield`."""
    is_cause = opener in ("for", "from", "by") and (word in ("my", "our") or word.endswith("ing"))
    return is_cause or (opener in _PLACES and word in DETERMINERS)


def tells_a_place(narration: str) -> bool:
    opener, *rest = narration.lower().split()
    return opener in _PLACES or (opener == "to" and rest[:1] not in (["be"], ["correct"]))


def _purpose_length(line: Line, at: int) -> int:
    """Of `to see if` or its like, which opens a question that the roll settles."""
    found = _PURPOSE.match(" ".join(word.key for word in line.words[at : at + 6]))
    return len(found[0].split()) if found else 0


def excuse_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].after_pause and line.words[at].key in DETERMINERS | NO_NAMES:
        ends = (end for end in harmless_until(line, at) if end == len(line.words) and end > at + 2)
        yield from passed_over(line, at, ends)


def remark_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """What ends a report or a piece of news, and does not take it back: `, I see nothing`, `and it screeches`."""
    words = [word.key for word in line.words[at:]]
    is_apart = (line.words[at].after_pause and len(words) > 1) or (words[0] == "and" and words[2:]) or _is_a_cry(words)
    if is_apart and words[-1] not in ("too", "also", "well") and _NEVER_IN_A_REMARK.isdisjoint(words):
        ends = harmless_until(line, at, is_reason=True, fine=_OF_LUCK)
        yield from passed_over(line, at, (end for end in ends if end == len(line.words)))


def _is_a_cry(words: list[str]) -> bool:
    return words[0] == "and" and words[-1] in _CRIES


def _suits_its_remark(line: Line, command: Fork, at: int) -> bool:
    """A number alone may be anything, so only a whole and cautious clause follows it: not in `two, going on three`."""
    words = [word.key for word in line.words[at:]]
    is_a_clause = bool(words[2:]) and (words[0] in _OPEN_A_REMARK or words[0] == "and")
    is_a_clause = is_a_clause and words[1] not in ("after", "before")  # `ten, right after dinner`
    is_a_clause = is_a_clause or _is_a_cry(words)
    is_cautious = len(line.words) in harmless_until(line, at, is_reason=True) and TAKES_IT_BACK.isdisjoint(words)
    if is_a_clause and is_cautious:
        return True
    is_plain = command.start != "face_answer" or not {*_MARKS_A_TOTAL, "_HAS_GOT"}.isdisjoint(command.terminals())
    is_a_grumble = is_a_clause and words[0] in _GRUMBLING and not _MARKS_A_TOTAL.isdisjoint(command.terminals())
    is_a_feeling = _FEELINGS.intersection(words) and (_FEELINGS | _AROUND_A_FEELING).issuperset(words)
    is_a_feeling = is_a_feeling and ("not" not in words or words[-1] in _VERDICTS)  # `not so fast`
    return bool(is_plain and (is_a_grumble or is_a_feeling)) and "?" not in line.text


def may_follow(line: Line, fork: Fork, at: int, tail: Match) -> bool:
    """Not where the command could have gone on: `with the spork` may be a weapon that the game lacks."""
    if not fork.commands():  # a script's variable stands for it
        return False
    command = fork.commands()[-1]
    if command.cost >= NEW_NAME_COST or not names_nobody(line, fork, at, tail):
        return False
    # `Buck is prone to boasting`, `what do you have to do`
    is_state = "_BE" in command.terminals() and not any(terminal.endswith(ING) for terminal in command.terminals())
    if line.words[at].key == "to" and (is_state or line.words[at - 1].key in ("have", "has")):
        return False
    if _IDIOMS.search(line.raw(max(at - 2, 0), tail.end).lower()) or _gives_only_a_part(line, command, at):
        return False
    is_source = line.words[at].key == "from"  # `from a falling branch`: an unknown one changes no figure
    is_answer = command.start == "face_answer"  # `22 to hit with a bite`: the roll is settled already
    if line.words[at].key == "with" and not is_answer:  # `out with the flu`
        return False
    if is_answer and any(word.key in ("did", "dealt") for word in line.words[:at]):
        return False  # `I did 26 to that troll and it laughed` is a memory
    if tail.terminal == "REMARK_TYPED" and not _suits_its_remark(line, command, at):
        return False
    if tail.terminal == "REMARK_TYPED" and not is_answer:
        return not has_game_word(line, command, at, tail.end)  # or it may be a second command that failed
    purpose = _purpose_length(line, at)
    is_a_clause = line.words[at].key == "as" and line.words[at + 1].key not in ("a", "an")  # not `as a free action`
    is_apart = is_source or is_a_clause or is_answer or tail.terminal == "EXCUSE_TYPED" or purpose
    return not has_own_word(line, command, at + purpose, tail.end, may_go_on=not is_apart)


def _gives_only_a_part(line: Line, command: Fork, at: int) -> bool:
    """`has 2 AC from the shield` and `has 5 gold to spare` do not say how much there is in all."""
    start = command.matches()[0][0]
    said = [word.key for word in line.words[start:at]]
    verbs = (said[place - 1] for place in range(1, len(said)) if any(numbers_at(line.words, start + place)))
    verb = next(verbs, "")
    is_a_figure = verb in ("has", "have") or (verb == "is" and "'s" in said)  # and not `that is 5 from the fall`
    is_a_part = line.words[at].key == "from" or (line.words[at].key == "to" and verb != "is")
    return is_a_figure and is_a_part and command.start != "face_answer" and {"temp", "temporary"}.isdisjoint(said)
