"""The words in which people ask for a figure or a list."""

from collections.abc import Mapping
from typing import NamedTuple

from sayroll.rules.broncosaurus.lookups.wording import ABILITIES


class Fact(NamedTuple):
    keys: str  # the figures that answer it, since one word suits several kinds of row
    others: str = ""  # other ways to say it


FACTS = {
    "ac": Fact("ac ac_sides bonus versus", "armor class, a c, armor bonus, ac bonus, bonus"),
    "natural armor": Fact("natural_armor"),
    "hit points": Fact("hp hit_die", "hp, h p, health"),
    "hit dice": Fact("hit_dice hit_die", "hit die, hd"),
    "cr": Fact("cr", "challenge rating, c r"),
    "size": Fact("size bulk", "length"),
    "type": Fact("type category use", "category, damage type"),
    "initiative": Fact("initiative", "initiative bonus, initiative modifier"),
    "speed": Fact("speed_ft other_speeds", "movement"),
    "other speeds": Fact("other_speeds", "fly speed, swim speed, flying speed"),
    "attacks": Fact("attacks bab unarmed_bab", "attack, attack bonus, base attack, base attack bonus, bab, b a b"),
    "damage": Fact("damage subdual attacks unarmed_damage", "damage dice, bite damage, unarmed damage"),
    "critical": Fact("crit", "crit, crit range, critical range, threat range, crit multiplier, critical multiplier"),
    "range": Fact("range_increment_ft targeting_range_ft radius_ft"),
    "range increment": Fact("range_increment_ft"),
    "targeting range": Fact("targeting_range_ft"),
    "radius": Fact("radius_ft", "blast radius, area"),
    "reach": Fact("reach_ft face", "face"),
    "ammunition": Fact("ammunition capacity per_shot rounds", "ammo, capacity, shots, rounds, bullets, charges"),
    "reload": Fact("reload capacity", "reload time, reloading time"),
    "rate of fire": Fact("rate_of_fire", "fire rate"),
    "dc": Fact("skill save dc plus untrained_dc", "d c, dee see, difficulty, save dc, reflex dc, fort dc"),
    "saves": Fact("fort ref will save dc", "save, saving throws, saving throw"),
    "fort": Fact("fort", "fortitude, fort save, fortitude save, fort bonus"),
    "ref": Fact("ref", "reflex, ref save, reflex save, reflex bonus"),
    "will": Fact("will", "will save, will bonus"),
    **{ability: Fact(ability, f"{short}, {ability} score") for short, ability in ABILITIES.items()},
    "abilities": Fact(f"{' '.join(ABILITIES.values())} abilities", "ability scores, scores"),
    "key ability": Fact("ability", "ability"),
    "specials": Fact("specials features", "special attacks, special abilities, special qualities, features"),
    "skills": Fact("skills class_skills", "class skills, spot, spot bonus, listen, listen bonus, hide bonus"),
    "skill points": Fact("skill_points extra_skill_points"),
    "feats": Fact("feats extra_feats"),
    "prerequisites": Fact("prerequisites", "prerequisite, requirements"),
    "proficiencies": Fact("weapons armor", "weapon proficiencies, armor proficiencies"),
    "favored class": Fact("favored_class"),
    "starting cash": Fact("starting_cash", "starting money"),
    "max dex": Fact("max_dex", "max dex bonus, maximum dexterity bonus, max dexterity"),
    "check penalty": Fact("check_penalty", "armor check penalty, penalty"),
    "donning time": Fact("don don_hastily remove"),
    "terrain": Fact("terrain", "habitat, climate"),
    "organization": Fact("organization", "group size, herd size, pack size"),
    "diet": Fact("diet"),
    "treasure": Fact("treasure"),
    "alignment": Fact("alignment"),
    "advancement": Fact("advancement"),
    "language": Fact("language dialects languages", "languages, dialects"),
    "byproducts": Fact("byproducts uses", "by products, parts"),
    "training dc": Fact("trainable train_dc train_young_dc training", "training"),
    "load": Fact("load_lb", "carrying capacity, max load"),
    "cost": Fact("cost rounds byproducts", "price, value"),
    "weight": Fact("weight_lb bulk"),
    "tech level": Fact("tech_level starting_tech_level", "technology level, t l"),
    "availability": Fact("availability highest_tech_in"),
    "time": Fact("time"),
    "repair dc": Fact("repair_dc"),
    "disable dc": Fact("disable_dc"),
    "herd limit": Fact("trainable herded"),
    "rearing dc": Fact("trainable rear_dc"),
}

# These can follow a name with no question around them, since nobody says them by chance or rolls them.
TERSE = ("ac", "hit points", "hit dice", "cr", "speed", "range", "range increment", "cost", "weight", "tech level")

# `HOW an allosaurus`
OPENERS = {
    "cost": "how much is, how much are, how much for, how expensive is",
    "weight": "how heavy is, how heavy are",
    "speed": "how fast is, how fast are",
    "size": "how big is, how big are, how large is, what size is",
    "intelligence": "how smart is, how smart are, how intelligent is",
    "strength": "how strong is, how strong are",
    "dc": "how hard is it to, how difficult is it to",
    "time": "how long does it take to, how long to",
    "reload": "how long to reload, how long does it take to reload",
    "donning time": "how long to put on, how long does it take to put on",
    "availability": "where can i buy, where can we buy, where can i get",
}

# `how much does an allosaurus VERB`
VERBS = {
    "cost": "cost, sell for, go for",
    "weight": "weigh",
    "load": "carry",
    "ammunition": "hold",
    "range": "shoot",
    "speed": "move, run, fly, swim",
    "language": "speak",
    "diet": "eat",
    "terrain": "live",
    "prerequisites": "require",
    "herd limit": "can i herd, can you herd, can we herd, can 1 person herd",
}

# `the DC to DEED an allosaurus`
DEEDS = {"repair dc": "repair, fix", "disable dc": "disable", "rearing dc": "rear, raise"}

# `what is an allosaurus PART worth`, `how much damage does its BLOW do`
PARTS = {"byproducts": "hide, skin, egg, eggs, heart, liver, tongue, horn, skull, teeth, claw, claws, carcass, meat"}
BLOWS = {"damage": "bite, claw, claws, rake, gore, kick, tail, tail slap, head butt, thumb spike"}

# What a list can be limited or ranked by -> the figures that it reads.
MEASURES = {
    "cr": ("cr",),
    "tech level": ("tech_level",),
    "cost": ("cost",),
    "weight": ("weight_lb",),
    "ac": ("ac", "bonus"),
    "hit points": ("hp",),
    "hit dice": ("hit_dice",),
    "speed": ("speed_ft", "other_speeds"),
    "range": ("range_increment_ft",),
    "intelligence": ("intelligence",),
    "strength": ("strength",),
    "load": ("load_lb",),
    "dc": ("dc",),
}

# Its measure, and whether the highest wins.
EXTREMES = {
    "cheapest": ("cost", False),
    "most expensive": ("cost", True),
    "lightest": ("weight", False),
    "heaviest": ("weight", True),
    "slowest": ("speed", False),
    "fastest": ("speed", True),
    "smartest": ("intelligence", True),
    "strongest": ("strength", True),
    "biggest": ("hit dice", True),
    "toughest": ("hit points", True),
    "longest range": ("range", True),
}

KIND_WORDS = {
    "creatures": "creature, dinosaurs, dinosaur, dinos, monsters, animals",
    "weapons": "weapon",
    "ammunition": "ammo",
    "armor": "armors, armour",
    "equipment": "items, gear",
    "devices": "device",
    "origins": "places of origin",
    "classes": "character classes",
    "skills": "class skills",
    "feats": "",
    "tasks": "",
}

# A word for a kind and a trait at once.
GROUPS = {
    "carnivores": ("creatures", "carnivore"),
    "herbivores": ("creatures", "herbivore"),
    "grenades": ("weapons", "grenade"),
    "guns": ("weapons", "ranged"),
    "shields": ("armor", "shield"),
}

TRAITS = dict.fromkeys(
    ("tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "manual", "ballistic", "alien", "melee"), ""
) | {
    "high-tech": "",
    "ranged": "",
    "grenade": "",
    "archaic": "antique",
    "energy": "",
    "subdual": "nonlethal",
    "light": "",
    "heavy": "",
    "field": "",
    "shield": "",
    "carnivore": "carnivorous, meat eating",
    "herbivore": "herbivorous, plant eating",
    "flying": "fly",
    "swimming": "swim, aquatic",
    "trampling": "trample",
    "grabbing": "grab, improved grab",
    "scent": "",
    "forest": "forests, jungle",
    "plains": "",
    "hill": "hills",
    "mountains": "mountain",
    "marsh": "marshes, swamp, swamps",
    "desert": "deserts",
}
TASK_TRAITS = {
    "drive": "driving",
    "pilot": "piloting",
    "ride": "riding",
    "operate ironclad": "ironclad",
    "handle animal": "",
    "animal peer": "",
    "ciphers": "cipher",
    "repair device": "repair",
}

AGES = {"adult": "grown, full grown", "young": "youth, adolescent", "juvenile": "baby"}

COMPARISONS = {
    "at most": "up to, no more than, no higher than",
    "at least": "from, no less than",
    "under": "below, less than, fewer than, lower than",
    "over": "above, more than, higher than, greater than",
    "exactly": "",
}
TRAILING_COMPARISONS = {
    "at most": "or less, or lower, or below, or under, and under, and below",
    "at least": "or more, or higher, or above, or over, and up, and above",
}


def phrases(wordings: Mapping[str, str], *, itself: bool = True) -> dict[str, str]:
    """Each wording -> the word that it stands for."""
    return {
        phrase: word for word, others in wordings.items() for phrase in (word * itself, *others.split(", ")) if phrase
    }
