"""Every figure of the tables as an answer, for questions that the grammar does not read."""

import re
from collections.abc import Iterator
from functools import cache

from sayroll.interpreter.game import Answer, Topic, load_topics
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Skill
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row
from sayroll.rules.broncosaurus.book.tasks import Task
from sayroll.rules.broncosaurus.lookups.entries import KINDS
from sayroll.rules.broncosaurus.lookups.figure_phrases import FACTS, VERBS
from sayroll.rules.broncosaurus.lookups.figures import all_figures, figures
from sayroll.rules.broncosaurus.lookups.filters import GROUPS, MEASURES
from sayroll.rules.broncosaurus.lookups.listing import measured, traits_of
from sayroll.rules.broncosaurus.lookups.wording import label, phrase

# These only repeat the row's description or other facts.
_NOT_FIGURES = ("effect", "page", "bonuses", "riding", "other speeds")
_WORDED = {key for fact in FACTS.values() for key in fact.keys.split()}
_DICE = re.compile(r"(\d*)d(\d+)")


def topics() -> Iterator[Topic]:
    for name, kind in KINDS.items():
        for row in (row for table in kind.tables for row in table.values()):
            if isinstance(row, Task):  # its entry's few figures are each a sentence already
                yield Topic(row.id, [Answer(cues="dc")], kinds="task")
                continue
            groups = [noun for noun, group in GROUPS.items() if group.kind == name and group.trait in traits_of(row)]
            kinds = [name, *groups, *traits_of(row)] if not isinstance(row, Skill) else [name, "task"]
            yield Topic(row.id, [*_figures(row), *_other_figures(row), *_levels(row)], kinds=", ".join(kinds))
    yield from load_topics(DATA / "answers.toml", TITLE)


def _figures(row: Row) -> Iterator[Answer]:
    known = all_figures(row)
    for word, fact in FACTS.items():
        keys = [key for key in fact.keys.split() if key in known and key != "task_dcs"]
        if keys and word not in _NOT_FIGURES and known[keys[0]] != "special":
            amount = measured(row, word) if word in MEASURES else _amount(known[keys[0]])
            yield Answer(
                phrase(known, keys), _cues(word), measure=word, amount=None if amount is None else float(amount)
            )


def _other_figures(row: Row) -> Iterator[Answer]:
    """Those that the grammar has no word for, such as a skill's synergies."""
    known = figures(row)
    for key in sorted(known.keys() - _WORDED):
        yield Answer(phrase(known, [key]), f"{label(key)}, {key.replace('_', ' ')}", measure=key)


def _levels(row: Row) -> Iterator[Answer]:
    for level in row.levels if isinstance(row, CharacterClass) else ():
        data = figures(level)
        text = f"at level {level.level}, {phrase(data, data)}"
        yield Answer(text, f"level {level.level}, saves", measure="level", needs=f"level {level.level}")
        for special in level.specials:
            guess = " (our guess)" * level.guessed
            yield Answer(f"gains {special} at level {level.level}{guess}.", "when", measure="special")


@cache
def _cues(word: str) -> str:
    ends = MEASURES[word][1:] if word in MEASURES else ()
    return ", ".join((word, FACTS[word].others, VERBS.get(word, ""), *ends))


def _amount(figure: object) -> float | None:
    """Dice count by their average."""
    if isinstance(figure, str) and (dice := _DICE.match(figure)):
        return int(dice[1] or 1) * (int(dice[2]) + 1) / 2
    return figure if isinstance(figure, int | float) and not isinstance(figure, bool) else None
