"""Rules questions in a player's own words. They come here only when no grammar reads them."""

from itertools import dropwhile
from typing import TYPE_CHECKING

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.suggest import Unread
from sayroll.grammar.words import keys
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.lookups.commands import Lookup, Search
from sayroll.interpreter.lookups.index import MAX_QUERY
from sayroll.interpreter.lookups.shelf import find, indexes, nearest
from sayroll.interpreter.lookups.terms import QUESTION_WORDS, terms

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session

_PREAMBLE = frozenset(("ok", "okay", "so", "um", "uh", "er", "please", "sorry", "wait", "hey", "and", "but", "now"))
_ASKS_FOR_ENTRY = frozenset(("what", "whats", "how", "hows", "tell", "explain", "describe", "define", "remind"))
_MAY_NAME_ENTRY = frozenset(("show", "list", "read", "display", "stats", "rules", "rule", "info"))
_ABOUT_ODDS = frozenset(("odds", "chance", "chances", "likely", "probability"))
_POLITE = (("can", "you"), ("could", "you"), ("would", "you"))


def rescue(session: "Session", text: str, error: NotUnderstood) -> BaseCommand | None:
    words = tuple(dropwhile(_PREAMBLE.__contains__, keys(text)))
    words = words[2:] if words[:2] in _POLITE else words
    if not words or len(text) > MAX_QUERY or not isinstance(error, Unread):
        return None
    opener = words[0]
    if opener in _ASKS_FOR_ENTRY | _MAY_NAME_ENTRY or words[-1] in ("rules", "rule", "stats"):
        if article := find(session, text, typos=False):
            return Lookup(text=article.entry.name)
    # One or two words alone may be the start of a command, and are better answered as that.
    elif len(words) > 2 and (article := next(filter(None, (index.named(text) for index in indexes(session))), None)):
        return Lookup(text=article.entry.name)
    if not (opener in QUESTION_WORDS | _ASKS_FOR_ENTRY or text.rstrip().endswith("?")) or _is_name(session, words):
        return None
    subject = " ".join(word for word in words if terms(word))
    if opener in _ASKS_FOR_ENTRY and len(subject.split()) < 4 and (article := find(session, subject)):
        return Lookup(text=article.entry.name)
    if _ABOUT_ODDS.intersection(words) or error.respelt:
        return None  # a command with a slip in it
    if nearest(session, text):
        return Search(text.strip())
    if error.understood <= max(2, len(words) // 2):
        error.message = "Nothing in the rules fits that question, and it is no command."
        error.suggestions = ("topics", "help")
    return None


def _is_name(session: "Session", words: tuple[str, ...]) -> bool:
    """`Will rolls acton` asks nothing."""
    names = (name for game in session.games() for name in game.players(session.world.get(game)))
    return any(keys(name)[:1] == words[:1] for name in names)
