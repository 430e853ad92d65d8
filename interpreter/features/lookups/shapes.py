"""What sort of question a line is, by its wording alone."""

import re
from itertools import dropwhile

from sayroll.grammar.parser.words import keys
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
_DEFINITION = re.compile(r"(whats?|who|where) ('s|is|are) (?!we |you )|how (does|do) .* work$|.* (rules|stats)$")
_OF_THE_TABLE = (
    r"^(who ('s|is|has)|whos|whose) (?!to |allowed|supposed|able|the (\w+est|best|worst)\b)",
    r"^(hows|how ('s|is|are|am)) (?!.* (\w+ed|chosen|done|set|different)\b)",
    r"^(is|are|has) (anyone|anybody|everyone|everybody)\b",
    r"^where (are we|am i)( now)?$",
    r"^(?!can|do).*\b(the|our|my) party\b",
    r"\b(so far|right now|currently|at the moment)\b",
    r"^(what|how).*\b(do|have) (i|we) (have|got)( left)?$",
)
_RANKS_PEOPLE = re.compile(r"(who|which of us)\b.* (\w+est|best|worst|most|least)\b")
_OF_A_RULE = re.compile(r"(can|could|may|if|what (happens|if)|how (do|does|can)|(what|which) .* roll)\b")


def opening(text: str) -> tuple[str, ...]:
    """The words, from the first that matters."""
    words = tuple(dropwhile(_PREAMBLE.__contains__, keys(text)))
    return words[2:] if words[:2] in _POLITE and words[2:3] and words[2] in _REQUESTS else words


def is_question(text: str) -> bool:
    words = opening(text)
    starts_as_one = len(words) > 1 and (words[0] in QUESTION_WORDS or words[0] in _REQUESTS)
    return starts_as_one or text.rstrip().endswith("?") or bool(_ASKS_MIDWAY.search(" ".join(words)))


def asks_for_entry(text: str) -> bool:
    """Whether a whole entry may be wanted: `what is a knock`, `explain healing`."""
    words = opening(text)
    return bool(words) and (words[0] in (*_REQUESTS, *_SHOWING) or bool(_DEFINITION.match(" ".join(words))))


def asks_about_table(view: View, text: str) -> bool:
    """Whether it is about those in play. Only the sheets can answer that, however like an entry it looks."""
    said = " ".join(opening(text))
    # A team that is still called "rider" and "dino" has the rules' own words for names.
    names = [name for game in view.games() for name in view.sides(game.id) if not (name.isalpha() and name.islower())]
    if any(f" {' '.join(keys(name))} " in f" {said} " for name in names):
        return not _OF_A_RULE.match(said)
    if names and _RANKS_PEOPLE.match(said):
        return True
    return any(re.search(shape, said) for shape in _OF_THE_TABLE)
