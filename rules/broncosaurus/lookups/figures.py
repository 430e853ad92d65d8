"""A row's figures as plain data: what a lookup returns, and what lists are filtered by."""

from dataclasses import fields
from typing import Any

from sayroll.interpreter.game import Frozen
from sayroll.rules.broncosaurus.book.arms import Armor, Goods, Weapon
from sayroll.rules.broncosaurus.book.characters import ORIGINS, SKILLS, CharacterClass, Feat, Level, Origin, Skill
from sayroll.rules.broncosaurus.book.creatures import Attack, Creature
from sayroll.rules.broncosaurus.book.table import Row
from sayroll.rules.broncosaurus.book.tasks import ALIEN_DESIGN, CHARTS, TASKS, Task
from sayroll.rules.broncosaurus.lookups.wording import ABILITIES, FIGURES

Figures = dict[str, Any]


def figures(row: Row | Level) -> Figures:
    """In the order in which they are shown. A figure that the book lacks is left out."""
    found = {part.name: getattr(row, part.name) for part in fields(row)} | _derived(row)
    return {key: _plain(found[key]) for key in FIGURES if found.get(key) not in (None, "", (), [], {})}


def worked_out(row: Row) -> Figures:
    """Figures that follow from a general rule, which the entry of each row does not repeat."""

    def dc(task: str, added: int) -> int:
        return (TASKS[task].dc or 0) + added

    if isinstance(row, Creature) and row.trainable:
        herded = next((most for size, most, _ in CHARTS["herding"].rows if size == row.size), None)
        return {"rear_dc": dc("rear a wild animal", row.hit_dice.number), "herded": herded}
    if isinstance(row, Goods) and row.tech_level:
        added = row.tech_level + ALIEN_DESIGN * (isinstance(row, Weapon) and row.category == "alien")
        repairs = {damage: dc(f"make a {damage} repair", added) for damage in ("minor", "substantial", "heavy")}
        return {"repair_dc": repairs, "disable_dc": dc("disable a machine", added)}
    return {}


def availability(tech_level: int) -> dict[str, str]:
    """The smallest community of each nation that has it (Table 5-3)."""
    return {
        origin.name: origin.availability[tech_level - 1] if tech_level <= len(origin.availability) else "impossible"
        for origin in ORIGINS.values()
    }


def _plain(value: Any) -> Any:
    return dict(value) if isinstance(value, Frozen) else list(value) if isinstance(value, tuple) else value


def _derived(row: Row | Level) -> Figures:
    match row:
        case Creature():
            return _creature(row)
        case Weapon():
            return _goods(row) | _weapon(row)
        case Armor():
            unpowered = {FIGURES[key].label: value for key, value in row.unpowered.items()}
            return _goods(row) | {"unpowered": unpowered}
        case Goods():
            return _goods(row)
        case CharacterClass():
            return _class(row)
        case Origin():
            reach = {density: level for level, density in enumerate(row.availability, 1)}
            spare = {"extra_feats": row.extra_feats or None, "extra_skill_points": row.extra_skill_points or None}
            return spare | {"availability": None, "highest_tech_in": reach}
        case Feat():
            return {"prerequisites": _prerequisites(row)}
        case Task():
            return {"trained_only": row.trained_only or None}
        case Skill():
            return {"ability": row.ability and ABILITIES[row.ability], "only_for": row.origin}
    return {}


def _goods(row: Goods) -> Figures:
    return {"availability": availability(row.tech_level)} if row.tech_level else {}


def _weapon(row: Weapon) -> Figures:
    return {
        "damage": row.damage or "special",
        "crit": row.crit or "none",
        "subdual": row.subdual or None,
        "per_shot": row.per_shot if row.per_shot > 1 else None,
        "rate_of_fire": ("once a round" if row.once_a_round else "every attack") if row.use == "ranged" else None,
    }


def _creature(row: Creature) -> Figures:
    return {ABILITIES[ability]: score for ability, score in row.abilities.items()} | {
        "abilities": None,
        "attacks": [_attack(attack) for attack in row.attacks],
        "specials": [special.name for special in row.specials],
        "advancement": [f"{step.least}-{step.most} HD {step.size}" for step in row.advancement],
        "language": row.language or "none",
        "trainable": None if row.trainable else False,
    }


def _attack(attack: Attack) -> str:
    name = f"{attack.number} {attack.name}s" if attack.number > 1 else attack.name
    charging = f", {attack.charging} charging" if attack.charging else ""
    return f"{'or ' * attack.instead}{name} {attack.bonus:+} ({attack.damage}{charging})"


def _class(row: CharacterClass) -> Figures:
    return {
        "hit_die": f"d{row.hit_die}",
        "skills": None,
        "class_skills": class_skills(row),
        "starting_cash": row.starting_cash and f"{row.starting_cash}x10",
    }


def class_skills(row: CharacterClass) -> tuple[str, ...]:
    return row.skills or tuple(skill.id for skill in SKILLS.values() if row.id in skill.classes)


def _prerequisites(feat: Feat) -> list[str]:
    scores = [f"{ability.title()} {score}+" for ability, score in feat.needs_abilities.items()]
    skill = feat.needs_skill and SKILLS[feat.needs_skill].name
    origin = feat.needs_origin and f"{ORIGINS[feat.needs_origin].name} origin"
    alignment = feat.needs_alignment and f"{feat.needs_alignment} alignment"
    needs = [*scores, skill, *map(str.title, feat.needs_feats), origin, alignment, feat.needs_other]
    return [need for need in needs if need] or ["none"]
