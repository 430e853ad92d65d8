"""`which rider is the sneakiest`, `is a raptor faster than a T-rex`: questions that a table's figures settle."""

from collections.abc import Sequence

from sayroll.interpreter.features.lookups.passages import Passage, Subject
from sayroll.interpreter.features.lookups.query import Part, Query
from sayroll.interpreter.features.lookups.thesaurus import thesaurus
from sayroll.interpreter.game import listed

MAX_NAMED = 4


def compared(query: Query) -> tuple[str, list[Passage]] | None:
    """The verdict, and the figures that it rests on with the winner's first."""
    words = thesaurus()
    if query.terms.isdisjoint(words.ranking):
        return None
    named = [part.named for part in query.parts if part.named and _figures(part.named)]
    rivals = named if len(named) > 1 else [each for each in query.book.subjects if _figures(each)]
    rest = [part for part in query.parts if len(named) < 2 or part.named not in named]
    if len(named) < 2:
        rivals, rest = _of_kind(rivals, rest)
        if len(rest) == len(query.parts) and "who" not in query.terms:
            return None
    figures = _by_measure(rivals, rest, query)
    if len(figures) < 2:
        return None
    lowest = not words.lower.isdisjoint(query.terms)
    figures.sort(key=lambda figure: figure.answer.amount or 0, reverse=not lowest)
    best = [figure for figure in figures if figure.answer.amount == figures[0].answer.amount]
    if len(named) > 1:
        lead = "They are equal" if len(best) == len(figures) else _names(best)
        against = "; ".join(f"{_names([figure])} {figure.answer.text.rstrip('.')}" for figure in figures)
        return f"{lead}: {against}.", figures
    return f"{_names(best)}: {best[0].answer.text.rstrip('.')}, the {'lowest' if lowest else 'highest'}.", best


def contrasted(query: Query) -> list[Passage]:
    """For `what is the difference between X and Y`, what each of the two is."""
    named = [part.named for part in query.parts if part.named and part.named.passages]
    rest = {term for part in query.parts if not (part.named or part.light) for term in part.terms}
    is_asked = len(set(named)) == 2 and rest <= set(thesaurus().meaning("difference")) <= query.terms
    return [subject.passages[0] for subject in named] if is_asked else []


def _figures(subject: Subject) -> list[Passage]:
    return [passage for passage in subject.passages if passage.answer.amount is not None]


def _of_kind(rivals: list[Subject], parts: Sequence[Part]) -> tuple[list[Subject], list[Part]]:
    """Those of every kind that is named, and the parts that name no kind."""
    rest = []
    for part in parts:
        for terms in ({*part.terms}, {*thesaurus().alike(part.terms[-1])}):
            if fewer := [rival for rival in rivals if not terms.isdisjoint(rival.kinds)]:
                rivals = fewer
                break
        else:
            rest.append(part)
    return rivals, rest


def _by_measure(rivals: Sequence[Subject], parts: Sequence[Part], query: Query) -> list[Passage]:
    """Each rival's figure of the measure that is asked about. Nothing, if the question asks for more than that."""
    words = thesaurus()
    by_measure: dict[str, list[Passage]] = {}
    for figure in (figure for rival in rivals for figure in _figures(rival)):
        by_measure.setdefault(figure.answer.measure, []).append(figure)
    needed = [term for part in parts if not part.light for term in part.terms if term not in words.ranking]

    def fit(figures: list[Passage]) -> float:
        cued = frozenset().union(*figures[0].cues)
        if any(term not in cued and cued.isdisjoint(words.alike(term)) for term in needed):
            return 0
        whole = [len(cue) * (1 if cue <= query.terms else 0.5) for cue in figures[0].cues if cue <= query.widened]
        return sum(whole) + len(cued.intersection(needed)) / 10

    fits = sorted(((fit(figures), figures) for figures in by_measure.values()), key=lambda pair: -pair[0])
    is_clear = fits and fits[0][0] > (fits[1][0] if fits[1:] else 0)
    return fits[0][1] if is_clear else []


def _names(figures: Sequence[Passage]) -> str:
    names = [figure.subject.article.entry.name for figure in figures]
    return listed(names if len(names) <= MAX_NAMED else [*names[: MAX_NAMED - 1], f"{len(names) - MAX_NAMED + 1} more"])
