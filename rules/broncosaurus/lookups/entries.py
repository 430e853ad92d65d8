"""An entry for every row and rule of the book."""

from collections.abc import Iterator, Sequence

from sayroll.interpreter.game import Entry, Sheet, load_entries
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Feat, Origin, Skill
from sayroll.rules.broncosaurus.book.creatures import Creature, Wildlife
from sayroll.rules.broncosaurus.book.gear import Gear
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row
from sayroll.rules.broncosaurus.book.tasks import CHARTS, Task
from sayroll.rules.broncosaurus.book.weapons import Weapon
from sayroll.rules.broncosaurus.lookups.figures import Figures, figures, task_dcs
from sayroll.rules.broncosaurus.lookups.shelf import TABLES
from sayroll.rules.broncosaurus.lookups.wording import FIGURES, phrase, table_of

SRD = "d20 SRD 3.0"
CREATURE_SUMMARY = ("size", "cr", "hp", "ac", "ac_sides", "attacks")
_UNSAID = str.maketrans("", "", ".()")


def entries() -> Iterator[Entry]:
    for table in TABLES:
        for row in table.values():
            yield entry_of(row, table.aliases[row.id])
    for chart in CHARTS.values():
        sheet = Sheet("", chart.headers, chart.rows)
        data = {"rows": [dict(zip(chart.headers, cells, strict=True)) for cells in chart.rows]}
        yield Entry(chart.id, "\n".join(notes(chart)), chart.source, (*CHARTS.aliases[chart.id],), data, (sheet,))
    yield from load_entries(DATA / "rules.toml", TITLE)
    yield from load_entries(DATA / "setting.toml", TITLE)
    yield from load_entries(DATA / "core_rules.toml", f"{TITLE}, by way of the {SRD}")


def source(row: Row) -> str:
    borrowed = (isinstance(row, Weapon) and row.origin == "srd") or (isinstance(row, Feat) and row.core)
    return f"{row.source}, with figures from the {SRD}" if borrowed else row.source


def notes(row: Row) -> list[str]:
    absent = "The book has no stat block for it." if isinstance(row, Wildlife) else ""
    return [line for line in (row.text, absent, row.guess and f"Our guess: {row.guess}") if line]


def entry_of(row: Row, others: Sequence[str] = ()) -> Entry:
    data = figures(row)
    summary = _summary(row)
    lines = [phrase(data, summary), *notes(row)] if summary else notes(row)
    sheets = [figures_sheet(data)]
    if isinstance(row, CharacterClass):
        levels = [(level.level, figures(level)) for level in row.levels]
        sheets.append(table_of("Levels", "level", levels, FIGURES))
    if tasks := task_dcs(row):
        sheets.append(Sheet("Tasks", ("task", "DC"), list(tasks.items())))
    sayable = row.name.translate(_UNSAID)
    text = f"{row.name}: " + "\n".join(lines)
    related = [*data.get("specials", ()), *data.get("features", ())]
    return Entry(sayable, text, source(row), (row.id, *others), data, (*sheets,), (*related,))


def figures_sheet(data: Figures) -> Sheet:
    rows: dict[str, list[str]] = {}
    for key in data:
        rows.setdefault(FIGURES[key].row or FIGURES[key].label, []).append(key)
    cells = [
        (label, phrase(data, keys, stop=False) if FIGURES[keys[0]].row else FIGURES[keys[0]].write(data[keys[0]]))
        for label, keys in rows.items()
    ]
    return Sheet("", (), cells)


def _summary(row: Row) -> tuple[str, ...]:
    """The figures of the first sentence, which is all that is read aloud. With none, the description comes first."""
    match row:
        case Creature() | Wildlife():
            return CREATURE_SUMMARY
        case Task():
            return ("skill", "dc", "plus", "untrained_dc", "trained_only")
        case CharacterClass() | Feat() | Gear() | Origin() | Skill():
            return ()
        case Weapon() if not row.damage or row.damage in row.text:  # the description gives the damage
            return ()
    return ("damage", "subdual", "crit", "range_increment_ft", "bonus", "max_dex", "rounds", "cost", "tech_level")
