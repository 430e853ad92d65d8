"""Rules questions in a player's own words. They come here only when no grammar reads them."""

from itertools import dropwhile

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.commands import Lookup, Search, nothing_fits
from sayroll.interpreter.features.lookups.finding import find, indexes, nearest
from sayroll.interpreter.features.lookups.help import Help, pages
from sayroll.interpreter.features.lookups.index import MAX_QUERY
from sayroll.interpreter.features.lookups.terms import QUESTION_WORDS, terms
from sayroll.interpreter.game.command import BaseCommand

_PREAMBLE = frozenset(("ok", "okay", "so", "um", "uh", "er", "please", "sorry", "wait", "hey", "and", "but", "now"))
_POLITE = (("can", "you"), ("could", "you"), ("would", "you"))
_ASKS_FOR_ENTRY = frozenset(
    ("what", "whats", "who", "where", "how", "hows", "tell", "explain", "describe", "define", "remind", "rules", "rule")
)
_MAY_NAME_ENTRY = frozenset(("show", "list", "read", "display", "stats", "info"))
_ABOUT_ODDS = frozenset(("odds", "chance", "chances", "likely", "probability"))


def rescue(view: View, text: str, error: NotUnderstood) -> BaseCommand | None:
    """A lookup or a search, if the line asks for one. If nothing fits, the error is reworded to say so."""
    words = tuple(dropwhile(_PREAMBLE.__contains__, keys(text)))
    words = words[2:] if words[:2] in _POLITE else words
    if not words or len(text) > MAX_QUERY or not isinstance(error, Unread):
        return None
    asks_for_entry = words[0] in _ASKS_FOR_ENTRY or words[-1] in ("rules", "stats")
    if (asks_for_entry or words[0] in _MAY_NAME_ENTRY) and (article := find(view, text, typos=False)):
        return Lookup(text=article.entry.name)
    if not error.respelt and (article := next(filter(None, (index.named(text) for index in indexes(view))), None)):
        if len(words) > 2:
            return Lookup(text=article.entry.name)
        # One or two words alone may as well be the start of a command.
        error.suggestions = (f"lookup {article.entry.name}", *error.suggestions[:2])
        return None
    players = {key for game in view.games() for name in game.players(view.world.get(game)) for key in keys(name)}
    if not (asks_for_entry or words[0] in QUESTION_WORDS or text.rstrip().endswith("?")) or words[0] in players:
        return None
    subject = [word for word in words if terms(word)]
    if asks_for_entry and len(subject) < 4 and (article := find(view, " ".join(subject))):
        return Lookup(text=article.entry.name)
    # `charge` is one letter from the grammar's `charges`, but the rules use it, so it is no slip.
    well_spelt = players.isdisjoint(words) and any(index.covers(text) for index in indexes(view))
    if _ABOUT_ODDS.intersection(words) or (error.respelt and not well_spelt):
        return None  # a command with a slip in it
    if about_shell := _help(view, text) if 3 < len(words) < 12 else None:
        return about_shell
    if stranger := _stranger(view, text, players):
        error.message = f'Nobody in this campaign, and nothing in the rules, is called "{stranger[:40]}".'
    elif nearest(view, text):
        return Search(text.strip())
    elif error.within_phrase or error.understood <= max(2, len(words) // 2):
        refusal = nothing_fits(view, text.strip())
        error.message, error.suggestions = refusal.message, refusal.suggestions
    return None


def _help(view: View, text: str) -> BaseCommand | None:
    """For `how do I undo` and `what can I do`. One word that the game also uses is the game's."""
    wanted = set(terms(text))
    if wanted <= set(terms("play the game")):
        overview = find(view, "overview", typos=False) if view.seat.last_game and "can" not in keys(text) else None
        return Lookup(text=overview.entry.name) if overview else Help()
    named = [(terms(name), name, page) for page in pages() for name in (page, *pages()[page].aliases)]
    for needed, name, page in sorted(named, key=lambda row: -len(row[0])):
        is_asked = needed and wanted.issuperset(needed)
        if is_asked and (len(needed) > 1 or not any(index.mentions(name) for index in indexes(view))):
            return Help(page)
    return None


def _stranger(view: View, text: str, players: set[str]) -> str | None:
    """A question about somebody's sheet must not be answered with a rule because the name is wrong."""
    for word in split(text)[1:]:
        typed = text[word.start : word.end]
        if typed.istitle() and word.key not in players and not any(i.mentions(typed) for i in indexes(view)):
            return typed
    return None
