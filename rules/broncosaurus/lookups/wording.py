"""What each figure is called, and how it is written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sayroll.interpreter.game import Cell, Sheet
from sayroll.rules.d20 import basics

ABILITIES = {short: name.lower() for short, name in basics.ABILITIES.items()}


class Figure(NamedTuple):
    label: str
    form: str = "{}"
    row: str = ""  # short figures share a row, so that a stat block fits on one screen

    def write(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, dict):
            return ", ".join(f"{name} {self.write(each)}" for name, each in value.items())
        if isinstance(value, list):
            return ", ".join(value)
        return f"${value:,.2f}" if self.form == DOLLARS and isinstance(value, float) else self.form.format(value)


SIGNED, FEET, POUNDS, DOLLARS = "{:+}", "{:,} ft.", "{:,} lb.", "${:,}"

FIGURES = {
    "size": Figure("size", row="kind"),
    "category": Figure("category", row="kind"),
    "use": Figure("use", row="kind"),
    "type": Figure("type", row="kind"),
    "bulk": Figure("bulk"),
    "diet": Figure("diet", row="kind"),
    "cr": Figure("CR"),
    "hit_dice": Figure("Hit Dice", row="defense"),
    "hit_die": Figure("hit die"),
    "hp": Figure("hit points", row="defense"),
    "initiative": Figure("initiative", SIGNED),
    "ac": Figure("AC", row="defense"),
    "ac_sides": Figure("AC from the side or rear", row="defense"),
    "touch_ac": Figure("touch AC"),
    "flat_footed_ac": Figure("flat-footed AC"),
    "grapple": Figure("grapple", SIGNED),
    "natural_armor": Figure("natural armor", SIGNED, row="defense"),
    "bonus": Figure("armor bonus", SIGNED),
    "versus": Figure("against", SIGNED),
    "max_dex": Figure("max Dex", SIGNED),
    "check_penalty": Figure("check penalty"),
    "speed_ft": Figure("speed", FEET),
    "other_speeds": Figure("other speeds", FEET),
    "fly_ft": Figure("flies", FEET),
    "swim_ft": Figure("swims", FEET),
    "unpowered": Figure("unpowered"),
    "bab": Figure("base attack"),
    "attacks": Figure("attacks"),
    "special_attacks": Figure("special attacks"),
    "damage": Figure("damage"),
    "average_damage": Figure("average damage", "{:g}"),
    "subdual": Figure("subdual"),
    "crit": Figure("critical"),
    "range_increment_ft": Figure("range increment", FEET, row="range"),
    "targeting_range_ft": Figure("targeting range", FEET, row="range"),
    "radius_ft": Figure("radius", FEET, row="range"),
    "energy": Figure("energy weapon"),
    "rate_of_fire": Figure("fires", row="firing"),
    "ammunition": Figure("ammunition", row="firing"),
    "capacity": Figure("holds", row="firing"),
    "per_shot": Figure("each shot uses", row="firing"),
    "rounds": Figure("rounds"),
    "reload": Figure("reload", "{} action", row="firing"),
    "skill": Figure("check"),
    "save": Figure("save"),
    "dc": Figure("DC"),
    "plus": Figure("plus"),
    "untrained_dc": Figure("untrained DC"),
    "task_dcs": Figure("DCs"),
    "time": Figure("time"),
    "retry": Figure("retry"),
    "failure": Figure("on a failure"),
    "parts_percent": Figure("parts", "{}% of the price"),
    "face": Figure("face", row="space"),
    "reach_ft": Figure("reach", FEET, row="space"),
    "fort": Figure("Fort", SIGNED, row="saves"),
    "ref": Figure("Ref", SIGNED, row="saves"),
    "will": Figure("Will", SIGNED, row="saves"),
    "dodge_bullets": Figure("dodge bullets", SIGNED),
    "unarmed_bab": Figure("unarmed attack"),
    "unarmed_damage": Figure("unarmed damage"),
    "human_charisma": Figure("Charisma among humans", SIGNED),
    "specials": Figure("special"),
    **{ability: Figure(short.title(), row="scores") for short, ability in ABILITIES.items()},
    "abilities": Figure("abilities", SIGNED),
    "ability": Figure("key ability"),
    "trained_only": Figure("trained only"),
    "armor_check": Figure("armor check penalty applies"),
    "classes": Figure("class skill for"),
    "barred": Figure("barred to"),
    "only_for": Figure("only for"),
    "synergy": Figure("+2 from 5 ranks in"),
    "skill_points": Figure("skill points", "{} + Int modifier a level"),
    "skills": Figure("skills", SIGNED),
    "class_skills": Figure("class skills"),
    "weapons": Figure("weapon proficiencies"),
    "armor": Figure("armor proficiencies"),
    "features": Figure("features"),
    "feats": Figure("feats"),
    "prerequisites": Figure("prerequisites"),
    "extra_feats": Figure("extra feats"),
    "extra_skill_points": Figure("extra skill points"),
    "heirlooms": Figure("heirlooms"),
    "favored_class": Figure("favored class"),
    "starting_cash": Figure("starting cash", "{} dollars"),
    "terrain": Figure("terrain"),
    "organization": Figure("organization"),
    "treasure": Figure("treasure"),
    "alignment": Figure("alignment"),
    "advancement": Figure("advancement"),
    "language": Figure("language", row="speech"),
    "languages": Figure("languages"),
    "dialects": Figure("dialects", "by {}", row="speech"),
    "byproducts": Figure("byproducts", DOLLARS),
    "uses": Figure("uses"),
    "trainable": Figure("can be trained"),
    "train_dc": Figure("training DC", row="as a mount"),
    "train_young_dc": Figure("training DC when young", row="as a mount"),
    "training": Figure("training"),
    "load_lb": Figure("carries", POUNDS, row="as a mount"),
    "cost": Figure("cost", DOLLARS),
    "weight_lb": Figure("weight", POUNDS),
    "tech_level": Figure("tech level"),
    "starting_tech_level": Figure("level 1 purchases", "up to tech level {}"),
    "high_tech_access": Figure("high-tech access"),
    "highest_tech_in": Figure("highest tech level by"),
    "availability": Figure("found in"),
    "repair_dc": Figure("Repair Device DC"),
    "disable_dc": Figure("Disable Device DC"),
    "rear_dc": Figure("Handle Animal DC to rear"),
    "herded": Figure("one handler herds"),
    "parts_cost": Figure("parts", DOLLARS),
    "weeks_to_build": Figure("building takes", "{} weeks"),
    "builder_level": Figure("machinist level"),
    "don": Figure("to don"),
    "don_hastily": Figure("to don hastily"),
    "remove": Figure("to remove"),
    "used_by": Figure("used by"),
    "page": Figure("page"),
    "effect": Figure("effect"),
}

_UNLABELLED = ("size", "category", "use", "type", "bulk", "diet")
_PROSE = ("uses", "training", "effect")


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


def table_of(title: str, first: str, rows: Sequence[tuple[Cell, Mapping[str, Any]]], wanted: Iterable[str]) -> Sheet:
    """A column for each wanted figure that some row has."""
    keys = [key for key in dict.fromkeys(wanted) if any(key in data for _, data in rows)]
    cells = [[name, *(FIGURES[key].write(data[key]) if key in data else "" for key in keys)] for name, data in rows]
    return Sheet(title, (first, *(FIGURES[key].label for key in keys)), cells)


def _one(key: str, value: Any) -> str:
    figure = FIGURES[key]
    if key in _UNLABELLED:
        return str(value)
    if key in _PROSE:
        return f"{value[0].lower()}{value[1:].rstrip('.')}"
    if key == "skill":
        return f"{value.title()} check"
    if key == "subdual":
        return figure.label
    return f"{figure.label}{':' if isinstance(value, bool | dict | list) else ''} {figure.write(value)}"
