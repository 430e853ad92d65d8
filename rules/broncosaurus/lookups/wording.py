"""What each figure is called, and how it is written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sayroll.interpreter.game import Cell, Sheet
from sayroll.rules.d20 import basics

ABILITIES = {short: name.lower() for short, name in basics.ABILITIES.items()}


DOLLARS = "${:,}"

# A figure is called by its key (`check_penalty`, `speed_ft`), unless it is here.
_LABELS = {
    "hit_dice": "Hit Dice",
    "hp": "hit points",
    "ac_sides": "AC from the side or rear",
    "flat_footed_ac": "flat-footed AC",
    "bonus": "armor bonus",
    "versus": "against",
    "max_dex": "max Dex",
    "fly_ft": "flies",
    "swim_ft": "swims",
    "bab": "base attack",
    "crit": "critical",
    "energy": "energy weapon",
    "rate_of_fire": "fires",
    "capacity": "holds",
    "per_shot": "each shot uses",
    "skill": "check",
    "task_dcs": "DCs",
    "failure": "on a failure",
    "parts_percent": "parts",
    "unarmed_bab": "unarmed attack",
    "human_charisma": "Charisma among humans",
    "specials": "special",
    **{save: save.title() for save in basics.SAVES},
    **{ability: short.title() for short, ability in ABILITIES.items()},
    "ability": "key ability",
    "armor_check": "armor check penalty applies",
    "classes": "class skill for",
    "barred": "barred to",
    "synergy": "+2 from 5 ranks in",
    "weapons": "weapon proficiencies",
    "armor": "armor proficiencies",
    "trainable": "can be trained",
    "train_dc": "training DC",
    "train_young_dc": "training DC when young",
    "load_lb": "carries",
    "starting_tech_level": "level 1 purchases",
    "high_tech_access": "high-tech access",
    "highest_tech_in": "highest tech level by",
    "availability": "found in",
    "repair_dc": "Repair Device DC",
    "disable_dc": "Disable Device DC",
    "rear_dc": "Handle Animal DC to rear",
    "herded": "one handler herds",
    "parts_cost": "parts",
    "weeks_to_build": "building takes",
    "builder_level": "machinist level",
    "don": "to don",
    "don_hastily": "to don hastily",
    "remove": "to remove",
}

# How a figure is written, by its key or by the unit that its key ends in.
_FORMS = {
    **dict.fromkeys(("initiative", "grapple", "natural_armor", "bonus", "versus", "max_dex", *basics.SAVES), "{:+}"),
    **dict.fromkeys(("dodge_bullets", "human_charisma", "abilities", "skills"), "{:+}"),
    **dict.fromkeys(("ft", "other_speeds"), "{:,} ft."),
    **dict.fromkeys(("cost", "parts_cost", "byproducts"), DOLLARS),
    "lb": "{:,} lb.",
    "average_damage": "{:g}",
    "reload": "{} action",
    "parts_percent": "{}% of the price",
    "skill_points": "{} + Int modifier a level",
    "starting_cash": "{} dollars",
    "dialects": "by {}",
    "starting_tech_level": "up to tech level {}",
    "weeks_to_build": "{} weeks",
}

# Short figures share a row, so that a stat block fits on one screen.
_SHARED_ROWS = {
    "kind": ("size", "category", "use", "type", "diet"),
    "defense": ("hit_dice", "hp", "ac", "ac_sides", "natural_armor"),
    "range": ("range_increment_ft", "targeting_range_ft", "radius_ft"),
    "firing": ("rate_of_fire", "ammunition", "capacity", "per_shot", "reload"),
    "space": ("face", "reach_ft"),
    "saves": tuple(basics.SAVES),
    "scores": tuple(ABILITIES.values()),
    "speech": ("language", "dialects"),
    "as a mount": ("train_dc", "train_young_dc", "load_lb"),
}
_UNLABELLED = ("size", "category", "use", "type", "bulk", "diet")
_PROSE = ("uses", "training", "effect")


def label(key: str) -> str:
    return _LABELS.get(key) or printed(key.removesuffix("_ft").removesuffix("_lb").replace("_", " "))


def written(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {written(key, each)}" for name, each in value.items())
    if isinstance(value, list):
        return ", ".join(value)
    form = _FORMS.get(key) or _FORMS.get(key[-2:], "{}")
    return f"${value:,.2f}" if form == DOLLARS and isinstance(value, float) else form.format(value)


def phrase(figures: Mapping[str, Any], keys: Iterable[str], *, stop: bool = True) -> str:
    """`AC 13, hit points 143.`, of those keys that are there."""
    parts = [_one(key, figures[key]) for key in keys if key in figures]
    text = ("; " if any(", " in part for part in parts) else ", ").join(parts)
    return text.rstrip(".") + "." if stop else text


def printed(words: str) -> str:
    """Canonical words as a person writes them."""
    return " ".join(word.upper() if word in ("ac", "cr", "dc") else word for word in words.split())


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sheet_of(figures: Mapping[str, Any]) -> Sheet:
    rows = {}
    for key, value in figures.items():
        shared = next((name for name, keys in _SHARED_ROWS.items() if key in keys), None)
        rows[shared or label(key)] = (
            phrase(figures, _SHARED_ROWS[shared], stop=False) if shared else written(key, value)
        )
    return Sheet("", (), list(rows.items()))


def table_of(title: str, first: str, rows: Sequence[tuple[Cell, Mapping[str, Any]]], wanted: Iterable[str]) -> Sheet:
    """A column for each wanted figure that some row has."""
    keys = [key for key in dict.fromkeys(wanted) if any(key in data for _, data in rows)]
    cells = [[name, *(written(key, data[key]) if key in data else "" for key in keys)] for name, data in rows]
    return Sheet(title, (first, *map(label, keys)), cells)


def _one(key: str, value: Any) -> str:
    if key in _UNLABELLED:
        return str(value)
    if key in _PROSE:
        return f"{value[0].lower()}{value[1:].rstrip('.')}"
    if key == "skill":
        return f"{value.title()} check"
    if key == "subdual":
        return key
    return f"{label(key)}{':' if isinstance(value, bool | dict | list) else ''} {written(key, value)}"
