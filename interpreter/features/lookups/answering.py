"""The reply to a question in a player's own words: the sentence that answers it, or a refusal."""

from collections.abc import Iterator, Sequence
from functools import cache

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.comparing import compared, contrasted
from sayroll.interpreter.features.lookups.finding import index_of
from sayroll.interpreter.features.lookups.index import Article
from sayroll.interpreter.features.lookups.passages import Passage, Passages
from sayroll.interpreter.features.lookups.query import Query
from sayroll.interpreter.features.lookups.ranking import Hit, ranked
from sayroll.interpreter.features.lookups.shapes import as_task
from sayroll.interpreter.features.lookups.thesaurus import thesaurus
from sayroll.interpreter.features.setup.rulings import in_force

SILENT = "The book does not say."
MAX_SUGGESTED = 3
CLOSE = 0.93  # a second sentence is given if it ranks this near the first


@cache
def passages_of(game: AnyGame) -> Passages:
    return Passages(index_of(game).articles, game.rule_topics())


def queries(view: View, text: str) -> Iterator[Query]:
    """One for each book at the table. With no game in use yet, that is every game's."""
    games = view.games()
    for game in [game for game in games if game.id == view.seat.last_game or view.world.has(game.id)] or games:
        yield Query(text, passages_of(game), view.players())
    if added := [Article(entry) for feature in features() for entry in feature.entries(view)]:
        yield Query(text, Passages(added), view.players())


def hits(view: View, text: str, *, strict: bool = True) -> list[Hit]:
    found = (hit for query in queries(view, text) if query.weight for hit in ranked(query, strict=strict))
    return sorted(found, key=lambda hit: -hit.rank)


def named_in(view: View, text: str) -> list[str]:
    parts = [part for query in queries(view, text) for part in query.parts]
    named = [part.named.article.entry for part in parts if part.named and not part.light]
    return list(dict.fromkeys(entry.name for entry in named if entry.text))[:MAX_SUGGESTED]


def is_in_books(view: View, text: str) -> bool:
    return any(not any(part.unknown for part in query.parts) for query in queries(view, text))


def answer(view: View, text: str) -> Reply | None:
    """None if nothing fits. Where the book is known to have no such rule, a Refusal says so."""
    for query in queries(view, text):
        if comparison := compared(query):
            verdict, figures = comparison
            return _reply([verdict], figures)
        if pair := contrasted(query):
            return _reply([_worded(view, passage, titled=True) for passage in pair], pair)
    if not (found := hits(view, text) or hits(view, as_task(text))):
        return None
    best = found[0].passage
    if best.is_silence:
        raise Refusal(f"{SILENT} It {best.answer.text.partition(' book ')[2]}")
    given = [best, *_runner_up(found)]
    lines = [_worded(view, passage, titled=passage is best or passage.subject is not best.subject) for passage in given]
    return _reply(lines, given)


def _runner_up(found: Sequence[Hit]) -> list[Passage]:
    """A sentence that fits as well as the best does, or that answers a part of the question which the best leaves."""
    best, *others = found
    for hit in others[:3]:
        fits = hit.rank >= best.rank * CLOSE and hit.covered >= best.covered
        adds = hit.passage.subject is best.passage.subject and not hit.covered <= best.covered
        shared = len(hit.passage.said & best.passage.said)
        repeats = 2 * shared > min(len(hit.passage.said), len(best.passage.said))
        if hit.passage.answer.measure:  # only another row with the same figure is worth a line
            repeats = hit.passage.answer.measure != best.passage.answer.measure
        if (fits or adds) and not repeats and not hit.passage.is_silence:
            return [hit.passage]
    return []


def _worded(view: View, passage: Passage, *, titled: bool) -> str:
    entry, game, _ = passage.subject.article
    if passage.ruling and game:
        on = view.world.get(SETTINGS).switches_of(game).get(passage.ruling.id, True)
        return f"Our ruling: {in_force(passage.ruling, on)}"
    text = passage.answer.text
    said = set(thesaurus().meaning(text))
    if titled and not any(map(said.issuperset, passage.subject.names)) and not passage.stands_alone:
        text = f"{entry.name}: {text}"
    return text[:1].upper() + text[1:]


def _reply(lines: Sequence[str], given: Sequence[Passage]) -> Reply:
    entry, game, _ = given[0].subject.article
    book = f"{game.title}, " if game else ""
    first, *more = dict.fromkeys(passage.source for passage in given)
    source = "; ".join([first, *(other.removeprefix(book) for other in more)])
    data = {**entry.data, "nearest": list(dict.fromkeys(passage.subject.article.entry.name for passage in given))}
    return Reply("lookup", lines[0], lines[1:], game=game.id if game else None, data=data, source=source)
