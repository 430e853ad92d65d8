"""Terminals for a command that is said only in part: `dc 15 or 12`, `or without`, `Rex's chance on action`.

They are read with any game's own rules, and only on a line that has no plain reading. odds.lark places them.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sayroll.grammar.builder import builder_of
from sayroll.grammar.corrections import first_of, mends
from sayroll.grammar.parser.chart import Chart, Fork, Supplier
from sayroll.grammar.parser.costs import TEXT_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.splices import splices

MAX_SUBJECT_WORDS = 6
_IMPLIED_VERBS = {"_HITTING_TYPED": ("attacks", "shoots", ""), "": ("rolls", "makes", "", "is")}

Found = Iterator[tuple[Fork | None, int]]


def _subject(chart: Chart, fork: Fork, at: int) -> Found:
    """Any few words. `_predicate` reads them."""
    return ((None, end) for end in range(at + 1, min(at + MAX_SUBJECT_WORDS, len(chart.line.words)) + 1))


def _predicate(chart: Chart, fork: Fork, at: int) -> Found:
    """The subject, the game's own verb for what is asked, and the words from here."""
    said = next((pair for pair in fork.matches() if pair[1].terminal == "_SUBJECT_TYPED"), None)
    verbs = next(verbs for terminal, verbs in _IMPLIED_VERBS.items() if not terminal or terminal in fork.terminals())
    games = (Fork(dialect, dialect.grammar.beginning) for dialect in chart.dialects if "game" in dialect.given)
    if not said:  # `what are my chances on finesse`
        orders = [verb.removesuffix("s") for verb in verbs[:2]]
        return _likeliest(
            chart, [(0, way) for game in games for verb in orders for way in _after(chart, game, verb, at)]
        )
    subjects = [each for game in games for end, each in chart.onward(game, said[0]) if end == said[1].end]
    ways = [(verbs.index(verb), way) for each in subjects for verb in verbs for way in _after(chart, each, verb, at)]
    return _likeliest(chart, ways)


def _variant(chart: Chart, fork: Fork, at: int) -> Found:
    """The first command with a part changed. It is likeliest to be the last part, with nothing else lost."""
    first, nodes = fork.commands()[0], builder_of(chart.line).nodes
    ranked = []
    for replaced, _, end, spliced in splices(chart, first, at):
        for whole in spliced.wholes() if end > at else ():
            is_kept = any(mends(old, new) for old in nodes(first, []) for new in nodes(whole, []))
            ranked.append(((not is_kept, not replaced, -replaced.stop, abs(len(replaced) - end + at)), (end, whole)))
    return _likeliest(chart, ranked)


def _with(chart: Chart, fork: Fork, at: int) -> Found:
    return _likeliest(chart, [(0, way) for word in ("with", "") for way in _after(chart, fork.commands()[0], word, at)])


def _later(chart: Chart, fork: Fork, at: int) -> Found:
    first = fork.commands()[0]
    timeless = first.before if first.before and chart.line.words[first.at].key == "now" else first
    return _likeliest(chart, [(0, way) for way in _after(chart, timeless, "later", at)])


def _without(chart: Chart, fork: Fork, at: int) -> Found:
    """The first command up to its `with`. What came after that may be said again."""
    first, words = fork.commands()[0], [word.key for word in chart.line.words]
    for longer in [each for each in first.history() if each.before and words[each.at] == "with"][-1:]:
        again = words[longer.at + 1 : first.matches()[-1][1].end]
        end = at + len(again) if words[at : at + len(again)] == again else at
        yield from ((whole, end) for whole in (longer.before or first).wholes())


def _after(chart: Chart, fork: Fork, implied: str, at: int) -> list[tuple[int, Fork]]:
    """Each (end, fork) that comes of a word that was not said, and then of the words from here."""
    matches = fork.dialect.matches(Line(implied), 0, fork.position.wanted) if implied else []
    forks = [each for match in matches for each in chart.advance([fork], match._replace(end=at), at - 1)]
    return [way for each in (forks if implied else [fork]) for way in chart.onward(each, at)]


def _likeliest(chart: Chart, ranked: Sequence[tuple[Any, tuple[int, Fork]]]) -> Found:
    nodes = builder_of(chart.line).nodes
    for stop in {end for _, (end, _) in ranked}:
        wholes = [(rank, whole) for rank, (end, fork) in ranked if end == stop for whole in fork.wholes()]
        sound = [(rank, whole) for rank, whole in wholes if whole.cost < TEXT_COST and nodes(whole, [])]
        yield from ((whole, stop) for whole in first_of(sound))


ELLIPSES: Mapping[str, Supplier] = {
    "_SUBJECT_TYPED": _subject,
    "PREDICATE_TYPED": _predicate,
    "VARIANT_TYPED": _variant,
    "WITH_TYPED": _with,
    "WITHOUT_TYPED": _without,
    "LATER_TYPED": _later,
}
