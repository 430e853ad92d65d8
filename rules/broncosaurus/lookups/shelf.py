"""Every row that has figures, by id."""

from collections.abc import Mapping
from typing import Any

from sayroll.rules.broncosaurus.book.characters import CLASSES, FEATS, ORIGINS, RAPTOR_CLASSES, SKILLS
from sayroll.rules.broncosaurus.book.creatures import CREATURES, WILDLIFE
from sayroll.rules.broncosaurus.book.gear import DEVICES, ITEMS
from sayroll.rules.broncosaurus.book.table import Row, Table, aliases
from sayroll.rules.broncosaurus.book.tasks import TASKS
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION, ARMOR, WEAPONS

KINDS: Mapping[str, tuple[Table[Any], ...]] = {
    "creatures": (CREATURES, WILDLIFE),
    "weapons": (WEAPONS,),
    "ammunition": (AMMUNITION,),
    "armor": (ARMOR,),
    "equipment": (ITEMS,),
    "devices": (DEVICES,),
    "origins": (ORIGINS,),
    "classes": (CLASSES, RAPTOR_CLASSES),
    "skills": (SKILLS,),
    "feats": (FEATS,),
    "tasks": (TASKS,),
}
TABLES = tuple(table for tables in KINDS.values() for table in tables)


def row_of(id: str) -> Row:
    row: Row = next(table for table in TABLES if id in aliases(table.name))[id]
    return row
