"""The book's rows by kind, and an entry for every row and rule."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sayroll.interpreter.game import Entry, Sheet, load_entries
from sayroll.rules.broncosaurus.book.characters import (
    CLASSES,
    FEATS,
    ORIGINS,
    RAPTOR_CLASSES,
    SKILLS,
    CharacterClass,
    Feat,
)
from sayroll.rules.broncosaurus.book.creatures import CREATURES, WILDLIFE, Creature, Wildlife
from sayroll.rules.broncosaurus.book.gear import DEVICES, ITEMS
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row, Table
from sayroll.rules.broncosaurus.book.tasks import CHARTS, TASKS, Task
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION, ARMOR, WEAPONS, Ammunition, Armor, Weapon
from sayroll.rules.broncosaurus.lookups.figures import figures, task_dcs
from sayroll.rules.broncosaurus.lookups.wording import phrase, sheet_of, table_of

SRD = "d20 SRD 3.0"
CREATURE_SUMMARY = ("size", "cr", "hp", "ac", "ac_sides", "attacks")
_GOODS_SUMMARY = (
    "damage", "subdual", "crit", "range_increment_ft", "bonus", "max_dex", "rounds", "cost", "tech_level",
)  # fmt: skip
_UNSAID = str.maketrans("", "", ".()")


class Kind(NamedTuple):
    tables: tuple[Table[Any], ...]
    others: str  # other ways to say it
    columns: str = "rounds cost weight_lb tech_level"  # the figures that a list shows


KINDS = {
    "creatures": Kind((CREATURES, WILDLIFE), "creature, monsters, monster, animals, animal", "cr size hp ac"),
    "weapons": Kind((WEAPONS,), "weapon", "damage crit range_increment_ft cost tech_level"),
    "ammunition": Kind((AMMUNITION,), "ammo"),
    "armor": Kind((ARMOR,), "armors, armour", "category bonus max_dex check_penalty cost tech_level"),
    "equipment": Kind((ITEMS,), "items, gear"),
    "devices": Kind((DEVICES,), "device"),
    "origins": Kind((ORIGINS,), "origin, places of origin", "tech_level favored_class"),
    "classes": Kind((CLASSES, RAPTOR_CLASSES), "class, character classes", "hit_die skill_points"),
    "skills": Kind((SKILLS,), "skill, class skills", "ability trained_only"),
    "feats": Kind((FEATS,), "feat", "prerequisites"),
    "tasks": Kind((TASKS,), "", "skill dc plus"),
}
TABLES = tuple(table for kind in KINDS.values() for table in kind.tables)


def row_of(id: str) -> Row:
    row: Row = next(table for table in TABLES if id in table.aliases)[id]
    return row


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
    sheets = [sheet_of(data)]
    if isinstance(row, CharacterClass):
        levels = [(level.level, figures(level)) for level in row.levels]
        sheets.append(table_of("Levels", "level", levels, vars(row.levels[0])))
    if tasks := task_dcs(row):
        sheets.append(Sheet("Tasks", ("task", "DC"), list(tasks.items())))
    sayable = row.name.translate(_UNSAID)
    text = f"{row.name}: " + "\n".join(lines)
    related = [*data.get("specials", ()), *data.get("features", ())]
    return Entry(sayable, text, source(row), (row.id, *others), data, (*sheets,), (*related,))


def _summary(row: Row) -> tuple[str, ...]:
    """The figures of the first sentence, which is all that is read aloud. With none, the description comes first."""
    match row:
        case Creature() | Wildlife():
            return CREATURE_SUMMARY
        case Task():
            return ("skill", "dc", "plus", "untrained_dc", "trained_only")
        case Weapon() if not row.damage or row.damage in row.text:  # the description gives the damage
            return ()
        case Weapon() | Armor() | Ammunition():
            return _GOODS_SUMMARY
    return ()
