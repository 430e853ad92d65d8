"""A row as a question qualifies it: a class at a level, a creature at an age or size, gear for a mount."""

from sayroll.interpreter.game import Refusal
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Level
from sayroll.rules.broncosaurus.book.creatures import Creature
from sayroll.rules.broncosaurus.book.table import Row
from sayroll.rules.broncosaurus.book.tasks import CHARTS
from sayroll.rules.broncosaurus.book.weapons import Armor, Goods
from sayroll.rules.broncosaurus.lookups.figures import IN_PLAY, Figures
from sayroll.rules.broncosaurus.lookups.wording import ABILITIES
from sayroll.rules.broncosaurus.sheets.attack_choice import attack_lines
from sayroll.rules.broncosaurus.sheets.showing import facts_of
from sayroll.rules.broncosaurus.sheets.species import specimen

# What a creature keeps whatever its age. The book gives no CR, load or prices for any but the adult.
_LIFELONG = ("type", "diet", "speed_ft", "other_speeds", "fly_ft", "swim_ft", "specials", "terrain", "page")
_RIDING_GEAR = ("saddle", "bit and bridle")


def at_level(row: CharacterClass, level: int) -> Level:
    if not 1 <= level <= len(row.levels):
        message = f"The {row.name} table runs from level 1 to {len(row.levels)}."
        raise Refusal(message, suggestions=[f"lookup {row.id}"])
    return row.levels[level - 1]


def grown(row: Creature, adult: Figures, age: str | None, hit_dice: int | None) -> Figures:
    """The figures that it would have in play."""
    who = specimen(row.id, "adolescent" if age == "young" else age, hit_dice)
    sheet = facts_of(who)
    return {
        **{key: adult[key] for key in _LIFELONG if key in adult},
        **{key: sheet[key] for key in ("size", "hp", "ac", "fort", "ref", "will", "skills", *IN_PLAY)},
        **{ABILITIES[short]: score for short, score in who.scores.items()},
        "hit_dice": f"{who.hit_dice}d{row.hit_dice.sides}",
        "initiative": sheet["initiative_bonus"],
        "attacks": attack_lines(who),
    }


def fits_mounts(row: Row) -> bool:
    return isinstance(row, Armor) or row.id in _RIDING_GEAR


def for_mount(row: Goods, size: str) -> Figures:
    """Cost and weight, by Table 5-8 or as riding gear (p. 56)."""
    chart = CHARTS["mount armor" if isinstance(row, Armor) else "riding gear"]
    times = next((cells[1:] for cells in chart.rows if cells[0] == size), None)
    special = isinstance(row, Armor) and (row.category == "shield" or row.origin != "table" or bool(row.unpowered))
    if times is None or special or row.cost is None or row.weight_lb is None:
        raise Refusal(f"The book has no price for {row.name} on a {size} mount.", suggestions=[f"lookup {row.id}"])
    return {"cost": row.cost * int(times[0]), "weight_lb": row.weight_lb * int(times[-1])}
