"""Narration between someone and their command: `Jo palms the keycard and rolls subtle`."""

from collections.abc import Iterator
from typing import Any

from sayroll.grammar.narration.harmless import DETERMINERS, harmless_until, passed_over
from sayroll.grammar.narration.known_words import has_own_word
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.verbs import THIRD, inflected, plain_forms
from sayroll.grammar.parser.words import keys

NOT_DEEDS = frozenset(
    ("is", "was", "has", "does", "wants", "needs", "plans", "hopes", "intends", "thinks", "considers", "wishes", "asks",
     "pretends", "dreams", "imagines", "suggests", "offers", "threatens", "promises", "refuses", "remembers", "recalls",
     "hates", "likes", "loves", "prefers", "forgets", "skips", "avoids", "brags", "boasts", "claims", "jokes", "helps")
)  # fmt: skip
_NOT_OWN_DEEDS = frozenset(("am", "are", "will", "shall", "must", "know", "see", "mean", "say", "guess", "bet"))
_WHEREABOUTS = frozenset(("in", "into", "around", "through", "across", "behind", "under", "among", "towards"))
_GOING = frozenset(("go", "goes", "head", "walk", "run", "return", "travel", "ride", "sneak", "climb", "retire"))
_MISHAPS = (("into", "the"), ("onto", "the"), ("the", "ground"), ("the", "floor"), ("the", "wall"))
_NOT_YET = frozenset(("for", "position", "place", "spot", "range", "way", "chance", "ready", "mood", "urge", "plan"))


def deed_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """What someone does in the story: `Jo palms the keycard, subtle roll`, `Jo palms it and rolls subtle`."""
    verb = line.words[at]
    is_own = _takes_a_plain_verb(line, at) and not (verb.key in _NOT_OWN_DEEDS or any(plain_forms(verb.key)))
    third = next(iter(inflected(verb.key, THIRD)), "") if is_own else verb.key
    is_deed = third not in NOT_DEEDS or [word.key for word in line.words[at + 1 : at + 2]] == ["around"]  # `asks`
    if third.endswith("s") and third.isalpha() and not verb.after_pause and is_deed:
        ends = (end for end in harmless_until(line, at, is_deed=True) if end < len(line.words))
        yield from passed_over(line, at, ends)


def _takes_a_plain_verb(line: Line, at: int) -> bool:
    return line.words[at - 1].key in ("i", "you", "both", "all", "'ll", "will", "to")


def may_lead_to(line: Line, at: int, deed: Match, command: Fork) -> bool:
    """Not if the game has that verb, or a word of the command's own is in it: it may be a command that failed."""
    dialect, said, start = command.dialect, line, at
    if _takes_a_plain_verb(line, at):
        said, start = Line(" ".join([*inflected(line.words[at].key, THIRD), line.raw(at + 1, deed.end)])), 0
    matches = (match for lexicon in dialect.all_lexicons for match in said.phrases_at(lexicon, start))
    deed_words = keys(deed.value)
    is_a_mishap = deed_words[1:3] in _MISHAPS  # `slams into the wall` attacks nobody
    is_known = not is_a_mishap and any(match.terminal in dialect.grammar.verbs for match in matches)
    return "game" in dialect.given and not is_known and not has_own_word(line, command, at, deed.end, may_go_on=False)


def goes_somewhere(deed: str) -> bool:
    """`hides in the reeds` leads to what follows its "to". `waits for a chance` and `waves to the guide` do not."""
    words = keys(deed)
    if len(words) < 4 or words[2] not in DETERMINERS or not _NOT_YET.isdisjoint(words):
        return False
    return words[1] in _WHEREABOUTS or (words[1] == "to" and not _GOING.isdisjoint((words[0], words[0][:-1])))
