"""Every row that has figures, by id."""

from typing import Any, NamedTuple

from sayroll.rules.broncosaurus.book.characters import CLASSES, FEATS, ORIGINS, RAPTOR_CLASSES, SKILLS
from sayroll.rules.broncosaurus.book.creatures import CREATURES, WILDLIFE
from sayroll.rules.broncosaurus.book.gear import DEVICES, ITEMS
from sayroll.rules.broncosaurus.book.table import Row, Table
from sayroll.rules.broncosaurus.book.tasks import TASKS
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION, ARMOR, WEAPONS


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
