"""Rules questions in a player's own words. They come here only when no grammar reads them."""

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.answering import answer, is_in_books
from sayroll.interpreter.features.lookups.commands import Lookup, Search, unanswered
from sayroll.interpreter.features.lookups.finding import find, indexes
from sayroll.interpreter.features.lookups.help import Help, pages
from sayroll.interpreter.features.lookups.index import MAX_QUERY
from sayroll.interpreter.features.lookups.shapes import asks_about_table, asks_for_entry, is_question, opening
from sayroll.interpreter.features.lookups.terms import terms
from sayroll.interpreter.game.command import BaseCommand

_OPEN = ("what", "who", "where", "how")
_ABOUT_ODDS = frozenset(("odds", "chance", "chances", "likely", "probability"))


def rescue(view: View, text: str, error: NotUnderstood) -> BaseCommand | None:
    """A lookup or an answer, if the line asks for one. If the book has none, the error is reworded to say so."""
    words = opening(text)
    if not words or len(text) > MAX_QUERY or not isinstance(error, Unread) or asks_about_table(view, text):
        return None
    if (asks_for_entry(text) or words[0] in _OPEN) and (article := find(view, text, typos=False)):
        return Lookup(text=article.entry.name, asked="" if asks_for_entry(text) else text)
    if (article := next(filter(None, (index.named(text) for index in indexes(view))), None)) and not error.respelt:
        if len(words) > 2:
            return Lookup(text=article.entry.name)
        # One or two words alone may as well be the start of a command.
        error.suggestions = (f"lookup {article.entry.name}", *error.suggestions[:2])
        return None
    players = {key for name in view.players() for key in keys(name)}
    if not is_question(text) or words[0] in players:
        return None
    if (_ABOUT_ODDS.intersection(words) and error.respelt) or (
        words[0] == "should" and players.intersection(words[1:2])
    ):
        return None  # a command with a slip in it, or a question for the odds
    subject = [word for word in words if terms(word)]
    if asks_for_entry(text) and len(subject) < 4 and (article := find(view, " ".join(subject))):
        return Lookup(text=article.entry.name)
    return _answered(view, text, error, players)


def _answered(view: View, text: str, error: Unread, players: set[str]) -> BaseCommand | None:
    if about_shell := _help(view, text, spare_words=1):
        return about_shell
    if stranger := _stranger(view, text, players):
        error.message = f'Nobody in this campaign, and nothing in the rules, is called "{stranger[:40]}".'
        return None
    try:
        if answer(view, text):
            return Search(text.strip())
    except Refusal as silence:
        refusal = silence
    else:
        if about_shell := _help(view, text, spare_words=4):
            return about_shell
        if _ABOUT_ODDS.intersection(keys(text)) or _is_slip(text, error):
            return None  # the parser knows better what such a line lacks
        refusal = unanswered(view, text.strip())
    error.message, error.suggestions, error.column = refusal.message, refusal.suggestions, 0
    return None


def _is_slip(text: str, error: Unread) -> bool:
    """Whether one word respelt makes it a command."""
    changed = [set(keys(text)) ^ set(keys(line)) for line in error.respelt]
    return any(len(words) <= 2 and len({word[0] for word in words}) == 1 for words in changed)


def _help(view: View, text: str, spare_words: int) -> BaseCommand | None:
    """For `how do I undo` and `what can I do`. One word that the game also uses is the game's."""
    wanted = set(terms(text))
    if not 3 < len(opening(text)) < 12:
        return None
    if wanted <= set(terms("play the game")) and "many" not in keys(text):
        overview = find(view, "overview", typos=False) if view.seat.last_game and "can" not in keys(text) else None
        return Lookup(text=overview.entry.name) if overview else Help()
    named = [(terms(name), name, page) for page in pages() for name in (page, *pages()[page].aliases)]
    for needed, name, page in sorted(named, key=lambda row: -len(row[0])):
        is_asked = needed and wanted.issuperset(needed) and len(wanted) - len(needed) <= spare_words
        if is_asked and (len(needed) > 1 or not any(index.mentions(name) for index in indexes(view))):
            return Help(page)
    return None


def _stranger(view: View, text: str, players: set[str]) -> str | None:
    """A question about somebody's sheet must not be answered with a rule because the name is wrong."""
    for word in split(text)[1:]:
        typed = text[word.start : word.end]
        starts_sentence = text[: word.start].rstrip().endswith((".", "?", "!"))
        is_name = typed.istitle() and not starts_sentence and word.key not in players
        if is_name and not is_in_books(view, typed):
            return typed
    return None
