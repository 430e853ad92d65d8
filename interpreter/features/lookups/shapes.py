"""What sort of question a line is, by its wording alone."""

import re
from itertools import dropwhile

from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import kind_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.terms import QUESTION_WORDS

_PREAMBLE = frozenset(("ok", "okay", "so", "um", "uh", "er", "please", "sorry", "wait", "hey", "and", "but", "now"))
_POLITE = (("can", "you"), ("could", "you"), ("would", "you"))
_REQUESTS = ("tell", "explain", "describe", "define", "remind", "rules", "rule")
_SHOWING = ("show", "list", "read", "display", "stats", "info")

_ASKS_MIDWAY = re.compile(
    r"^(at|on|in|for|with) (what|which)\b"
    r"|\b(what happens|how (do|does|many|much|long)|(what|when) (do|does) (i|we|you|it))\b"
)
_ASKS_AFTER_PAUSE = re.compile(r"[,.;] +(so +)?(what|whats|which|how|now what|then what)\b", re.IGNORECASE)
_ASKS_BEFORE_MARK = re.compile(
    r"\b(what|which|how|who|when|where|why|(can|do|does|am|is|are) (i|we|it|that|there|my))\b"
)
_ONLY_KEYWORDS = re.compile(r"(?!(i|we|you|it|that|make|roll)\b)[a-z]+( [a-z]+){0,3}$")  # lasso range?
_HOW_TO = re.compile(r"^how (do|would|can|could|should) (i|we|you)\b")
_DEFINITION = re.compile(r"(whats?|who|where) ('s|is|are) (?!we |you )|how (does|do) .* work$|.* (rules|stats)$")

# How things stand, and what has happened. With a supposition in it, any of these is about the rules after all.
_SUPPOSES = re.compile(r"\b(if|when|after|once|while|allowed|supposed|able)\b")
_OF_THE_TABLE = (
    r"^(who ('s|is|has|needs)|whos|whose) (?!to |(the )?(\w+est|best|better|worst|worse)\b)",
    r"^who (?!founded|designed|created|invented|discovered|freed)"
    r"(\w+ed|got|took|shot|hit|fell|went|drew|lost|had|was)\b",
    r"^(hows|how ('s|is|are|am)) (?!.* (\w+ed|chosen|done|set|different)\b)",
    r"^(is|are|has|does|did) (anyone|anybody|everyone|everybody)\b",
    r"^(am i|are we|is (he|she|my|our)|is it \w+$|do (i|we) (still )?have (any|enough))\b",
    r"\bwhat ('s|is|are) (my|our|your|his|her)\b",
    r"\b(did|was|were|have|has) (i|we|he|she|they)\b",
    r"\b(did (that|it|you)\b|was that$)",
    r"^can i see\b",
    r"^(what|where|how \w+) (am i|are we)\b(?!.* (for|roll|rolling)$)",
    r"^how (many|much) .*\b(left|(have|has) (come|been|gone))\b",
    r"^(what|how).*\bdo (i|we) have( in total)?$",
    r"^(?!can|do).*\b(the|our|my) party\b",
    r"\b(so far|right now|currently|at the moment|yet$)",
)
_RANKS_PEOPLE = re.compile(r"(who|which (of us|one))\b.* (\w+est|best|better|worst|worse|most|least)\b")
_OF_A_RULE = re.compile(r"(can|could|may|if|what (happens|if)|how (do|does|can)|(what|which) .* roll)\b")
_OF_A_CREATURE = (
    r"^(is|are|was|did|has|who .*|(where|what|how (far|far away|close|hurt)) ('s|is|are)) the {0}s?\b(?! 's)"
    r"|^which {0}\b"
)


def opening(text: str) -> tuple[str, ...]:
    """The words, from the first that matters."""
    words = tuple(dropwhile(_PREAMBLE.__contains__, keys(text)))
    return words[2:] if words[:2] in _POLITE and words[2:3] and words[2] in _REQUESTS else words


def is_question(text: str) -> bool:
    words = opening(text)
    starts_as_one = len(words) > 1 and (words[0] in QUESTION_WORDS or words[0] in _REQUESTS)
    said = " ".join(words)
    is_marked = text.rstrip().endswith("?") and (_ASKS_BEFORE_MARK.search(said) or _ONLY_KEYWORDS.match(said))
    return bool(starts_as_one or is_marked or _ASKS_MIDWAY.search(said) or _ASKS_AFTER_PAUSE.search(text))


def asks_for_entry(text: str) -> bool:
    """Whether a whole entry may be wanted: `what is a knock`, `explain healing`."""
    words = opening(text)
    return bool(words) and (words[0] in (*_REQUESTS, *_SHOWING) or bool(_DEFINITION.match(" ".join(words))))


def as_task(text: str) -> str:
    """`how would I shove him` as `what do I roll to shove him`. Empty if it is no such question."""
    asked, times = _HOW_TO.subn("what do i roll to", " ".join(opening(text)))
    return asked if times else ""


def asks_about_table(view: View, text: str) -> bool:
    """Whether it is about those in play. Only the sheets can answer that, however like an entry it looks."""
    said = " ".join(opening(text))
    games = [game.id for game in view.games() if view.world.has(game.id)]
    names = {name: " ".join(keys(name)) for game in games for name in view.sides(game)}
    if any(f" {words} " in f" {said} " for name, words in names.items() if _is_proper(name)):
        return not _OF_A_RULE.match(said)
    if _SUPPOSES.search(said):
        return False
    if names and _RANKS_PEOPLE.match(said):
        return True
    sorts = {re.escape(kind_of(name)) for name in names.values()}
    return any(re.search(shape, said) for shape in (*_OF_THE_TABLE, *map(_OF_A_CREATURE.format, sorts)))


def _is_proper(name: str) -> bool:
    """`Buck` or `raptor 2`. A sheet that is called `t rex` or `dino` has the rules' own word for a name."""
    return not name.islower() or name[-1].isdigit()
