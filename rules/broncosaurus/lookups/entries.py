"""An entry for every row and rule of the book."""

from collections.abc import Iterator, Sequence

from sayroll.interpreter.game import Entry, Sheet, load_entries
from sayroll.rules.broncosaurus.book.arms import Weapon
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Feat, Origin, Skill
from sayroll.rules.broncosaurus.book.creatures import Creature, Wildlife
from sayroll.rules.broncosaurus.book.gear import Gear
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row, aliases
from sayroll.rules.broncosaurus.book.tasks import CHARTS, TASKS, Task
from sayroll.rules.broncosaurus.lookups.figures import Figures, figures
from sayroll.rules.broncosaurus.lookups.shelf import TABLES
from sayroll.rules.broncosaurus.lookups.wording import FIGURES, phrase

SRD = "d20 SRD 3.0"

# What the first sentence gives, which is all that is read aloud.
_CREATURE = ("size", "cr", "hp", "ac", "ac_sides", "attacks")
_GOODS = ("damage", "subdual", "crit", "range_increment_ft", "bonus", "max_dex", "rounds", "cost", "tech_level")
_TASK = ("skill", "dc", "plus", "untrained_dc", "trained_only")


def entries() -> Iterator[Entry]:
    for table in TABLES:
        for row in table.values():
            yield _entry(row, aliases(table.name)[row.id])
    for chart in CHARTS.values():
        sheet = Sheet("", chart.headers, chart.rows)
        data = {"rows": [dict(zip(chart.headers, cells, strict=True)) for cells in chart.rows]}
        yield Entry(chart.id, "\n".join(notes(chart)), chart.source, (*aliases("charts")[chart.id],), data, (sheet,))
    yield from load_entries(DATA / "rules.toml", TITLE)
    yield from load_entries(DATA / "setting.toml", TITLE)
    yield from load_entries(DATA / "core_rules.toml", f"{TITLE}, by way of the {SRD}")


def source(row: Row) -> str:
    borrowed = (isinstance(row, Weapon) and row.origin == "srd") or (isinstance(row, Feat) and row.core)
    return f"{row.source}, with figures from the {SRD}" if borrowed else row.source


def notes(row: Row) -> list[str]:
    absent = "The book has no stat block for it." if isinstance(row, Wildlife) else ""
    return [line for line in (row.text, absent, row.guess and f"Our guess: {row.guess}") if line]


def _entry(row: Row, others: Sequence[str]) -> Entry:
    data = figures(row)
    first, *rest = _lines(row, data)
    rows = [(FIGURES[key].label, FIGURES[key].write(value)) for key, value in data.items()]
    sheets = [Sheet("", (), rows)]
    if isinstance(row, CharacterClass):
        sheets.append(_levels_sheet(row))
    if tasks := [task for task in TASKS.values() if task.skill == row.id]:
        sheets.append(Sheet("Tasks", ("task", "DC"), [(task.name, _dc(task)) for task in tasks]))
    printed = () if row.name.lower() == row.id or "(" in row.name else (row.name,)
    return Entry(row.id, "\n".join([f"{row.name}: {first}", *rest]), source(row), (*others, *printed), data, (*sheets,))


def _lines(row: Row, data: Figures) -> list[str]:
    match row:
        case Creature() | Wildlife():
            return [phrase(data, _CREATURE), *notes(row)]
        case Task():
            return [phrase(data, _TASK), *notes(row)]
        case CharacterClass() | Feat() | Gear() | Origin() | Skill():
            return notes(row)
        case Weapon() if row.dc or not row.damage:  # its procedure matters more than its figures
            return notes(row)
    return [phrase(data, _GOODS), *notes(row)]


def _dc(task: Task) -> str:
    return "opposed" if task.dc is None else " + ".join(str(part) for part in (task.dc, task.plus) if part)


def _levels_sheet(row: CharacterClass) -> Sheet:
    levels = [figures(level) for level in row.levels]
    keys = [key for key in FIGURES if any(key in level for level in levels)]
    rows = [
        (number, *(FIGURES[key].write(level[key]) if key in level else "" for key in keys))
        for number, level in enumerate(levels, 1)
    ]
    return Sheet("Levels", ("level", *(FIGURES[key].label for key in keys)), rows)
