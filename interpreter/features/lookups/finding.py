"""Everything that can be looked up at this moment: the games in play, and what the campaign adds."""

from collections.abc import Iterator
from functools import cache, lru_cache

from sayroll.grammar.parser.lexicon import Deferred, Lexicon
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.index import Article, Index
from sayroll.interpreter.features.lookups.terms import QUESTION_WORDS
from sayroll.interpreter.game import Entry


@cache
def index_of(game: AnyGame) -> Index:
    articles = [Article(entry, game) for entry in game.entries()]
    for ruling in game.rulings():
        entry = Entry(f"ruling on {ruling.id}", ruling.text, f"Our rulings for {game.title}", (ruling.id,))
        articles.append(Article(entry, game, ruling))
    return Index(articles)


@lru_cache(maxsize=32)  # each table has its own outline of an added game
def topics(outline: Outline) -> tuple[Lexicon, Lexicon]:
    """The game's TOPIC and QUESTION phrases. A TOPIC stands for its entry's name."""

    def phrases(*, questions: bool) -> dict[str, str]:
        found: dict[tuple[str, ...], tuple[str, str]] = {}
        for phrase, article in index_of(outline.game()).phrases():
            words = keys(phrase)
            if questions == (phrase != article.entry.name and len(words) > 2 and words[0] in QUESTION_WORDS):
                found.setdefault(words, (phrase, phrase if questions else article.entry.name))
        return dict(found.values())

    return (
        Deferred("TOPIC", lambda: phrases(questions=False)),
        Deferred("QUESTION", lambda: phrases(questions=True), QUESTION_WORDS),
    )


def indexes(view: View) -> Iterator[Index]:
    """The game last used comes first."""
    yield from map(index_of, view.games())
    yield Index(Article(entry) for feature in features() for entry in feature.entries(view))


def find(view: View, text: str, *, typos: bool = True) -> Article | None:
    """The entry that this text names."""
    in_play = list(indexes(view))
    for way in (Index.named, Index.about):
        if article := next(filter(None, (way(index, text) for index in in_play)), None):
            return article
    return next((article for index in in_play if typos for article in index.misspelt(text)), None)
