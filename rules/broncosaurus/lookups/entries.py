"""An entry for every row and rule of the book."""

from collections.abc import Iterator, Sequence

from sayroll.interpreter.game import Entry, Sheet, load_entries
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Feat, Origin, Skill
from sayroll.rules.broncosaurus.book.creatures import Creature, Wildlife
from sayroll.rules.broncosaurus.book.gear import Gear
from sayroll.rules.broncosaurus.book.table import DATA, TITLE, Row, aliases
from sayroll.rules.broncosaurus.book.tasks import CHARTS, Task
from sayroll.rules.broncosaurus.book.weapons import Weapon
from sayroll.rules.broncosaurus.lookups.figures import Figures, figures, task_dcs
from sayroll.rules.broncosaurus.lookups.shelf import TABLES
from sayroll.rules.broncosaurus.lookups.wording import ABILITIES, FIGURES, phrase, table_of

SRD = "d20 SRD 3.0"

# What the first sentence gives, which is all that is read aloud.
CREATURE_SUMMARY = ("size", "cr", "hp", "ac", "ac_sides", "attacks")
_GOODS = ("damage", "subdual", "crit", "range_increment_ft", "bonus", "max_dex", "rounds", "cost", "tech_level")
_TASK = ("skill", "dc", "plus", "untrained_dc", "trained_only")

_SHARED_ROWS = {
    key: label
    for label, keys in {
        "kind": ("size", "category", "use", "type", "diet"),
        "defense": ("hit_dice", "hp", "ac", "ac_sides", "natural_armor"),
        "range": ("range_increment_ft", "targeting_range_ft", "radius_ft"),
        "firing": ("rate_of_fire", "ammunition", "capacity", "per_shot", "reload"),
        "space": ("face", "reach_ft"),
        "saves": ("fort", "ref", "will"),
        "scores": ABILITIES.values(),
        "speech": ("language", "dialects"),
        "as a mount": ("train_dc", "train_young_dc", "load_lb"),
    }.items()
    for key in keys
}
_UNSAID = str.maketrans("", "", ".()")


def entries() -> Iterator[Entry]:
    for table in TABLES:
        for row in table.values():
            yield entry_of(row, aliases(table.name)[row.id])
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


def entry_of(row: Row, others: Sequence[str] = ()) -> Entry:
    data = figures(row)
    first, *rest = _lines(row, data)
    sheets = [figures_sheet(data)]
    if isinstance(row, CharacterClass):
        levels = [(level.level, figures(level)) for level in row.levels]
        sheets.append(table_of("Levels", "level", levels, FIGURES))
    if tasks := task_dcs(row):
        sheets.append(Sheet("Tasks", ("task", "DC"), list(tasks.items())))
    sayable = row.name.translate(_UNSAID)
    text = "\n".join([f"{row.name}: {first}", *rest])
    related = [*data.get("specials", ()), *data.get("features", ())]
    return Entry(sayable, text, source(row), (row.id, *others), data, (*sheets,), (*related,))


def figures_sheet(data: Figures) -> Sheet:
    """Short figures share a row, so that a stat block fits on one screen."""
    rows: dict[str, list[str]] = {}
    for key in data:
        rows.setdefault(_SHARED_ROWS.get(key, FIGURES[key].label), []).append(key)
    cells = [
        (label, phrase(data, keys, stop=False) if keys[0] in _SHARED_ROWS else FIGURES[keys[0]].write(data[keys[0]]))
        for label, keys in rows.items()
    ]
    return Sheet("", (), cells)


def _lines(row: Row, data: Figures) -> list[str]:
    match row:
        case Creature() | Wildlife():
            return [phrase(data, CREATURE_SUMMARY), *notes(row)]
        case Task():
            return [phrase(data, _TASK), *notes(row)]
        case CharacterClass() | Feat() | Gear() | Origin() | Skill():
            return notes(row)
        case Weapon() if not row.damage or row.damage in row.text:  # the description gives the damage
            return notes(row)
    return [phrase(data, _GOODS), *notes(row)]
