"""The words in which people ask for a list."""

from operator import eq, ge, gt, le, lt
from typing import NamedTuple

from sayroll.rules.broncosaurus.lookups.wording import ABILITIES


class Measure(NamedTuple):
    """What a list can be limited or ranked by. `most hit points` and the like are made from its name."""

    keys: str  # the figures that it reads
    lowest: str = ""  # words for the row that has least of it; the first is the one that replies use
    highest: str = ""


MEASURES = {
    "cr": Measure("cr", "weakest", "most dangerous"),
    "size": Measure("size", "smallest", "biggest, largest"),
    "tech level": Measure("tech_level"),
    "cost": Measure("cost", "cheapest, least expensive, costs the least", "most expensive, priciest, costs the most"),
    "weight": Measure("weight_lb", "lightest", "heaviest"),
    "ac": Measure("ac bonus"),
    "hit points": Measure("hp", highest="toughest"),
    "hit dice": Measure("hit_dice hit_die"),
    "speed": Measure("speed_ft other_speeds", "slowest", "fastest"),
    "range": Measure("range_increment_ft", highest="longest range, shoots the farthest, shoots the furthest"),
    "intelligence": Measure("intelligence", "dumbest, stupidest, least intelligent", "smartest, most intelligent"),
    "strength": Measure("strength", highest="strongest"),
    "load": Measure("load_lb", highest="highest load, carry the most, carries the most, carry the most weight"),
    "max dex": Measure("max_dex"),
    "check penalty": Measure("check_penalty"),
    "dc": Measure("dc"),
    "training dc": Measure(
        "train_dc",
        "lowest training dc, easiest to train, easiest to tame",
        "highest training dc, hardest to train, hardest to tame",
    ),
    "damage": Measure("average_damage"),
    "skill points": Measure("skill_points"),
}
ENDS = {"highest": "most, best, biggest, greatest", "lowest": "least, fewest, worst"}
BEST = {"armor": "highest ac", "weapons": "highest damage", "creatures": "highest cr"}


class Group(NamedTuple):
    """A word for a kind and a trait at once."""

    kind: str
    trait: str
    others: str


GROUPS = {
    "carnivores": Group("creatures", "carnivore", "carnivore, predators, predator, meat eaters"),
    "herbivores": Group("creatures", "herbivore", "herbivore, plant eaters"),
    "grenades": Group("weapons", "grenade", "grenade, bombs"),
    "guns": Group("weapons", "firearm", "gun, firearms"),
    "dinosaurs": Group("creatures", "prehistoric", "dinosaur, dinos, dino"),
    "mounts": Group("creatures", "rideable", "mount"),
    "shields": Group("armor", "shield", "shield"),
}

TRAITS = dict.fromkeys(
    ("tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "manual", "ballistic", "alien", "melee"), ""
) | {
    "high-tech": "",
    "ranged": "",
    "grenade": "",
    "archaic": "antique",
    "energy": "",
    "subdual": "nonlethal, non lethal, subdual damage, nonlethal damage",
    "laser": "",
    "firearm": "",
    "prehistoric": "",
    "light": "",
    "heavy": "",
    "field": "",
    "shield": "",
    "carnivore": "carnivorous, meat eating, carnivores, eat meat",
    "herbivore": "herbivorous, plant eating, herbivores, eat plants",
    "flying": "fly",
    "swimming": "swim, aquatic",
    "trampling": "trample",
    "grabbing": "grab, improved grab",
    "scent": "",
    "rideable": "ridden, mounts, trained as mounts",
    "lawful": "",
    "chaotic": "",
    "good aligned": "",
    "evil": "",
    "confederate": "confederates",
    "trained only": "",
    **{ability: f"{short}, {ability} based" for short, ability in ABILITIES.items()},
    "forest": "forests, jungle",
    "plains": "",
    "hill": "hills",
    "mountains": "mountain",
    "marsh": "marshes, swamp, swamps",
    "desert": "deserts",
    # Tasks, by their skill
    "drive": "driving",
    "pilot": "piloting",
    "ride": "riding",
    "operate ironclad": "ironclad",
    "handle animal": "",
    "animal peer": "",
    "ciphers": "cipher",
    "repair device": "repair",
}

COMPARISONS = {"at most": le, "at least": ge, "under": lt, "over": gt, "exactly": eq}
BEFORE_AMOUNT = {
    "at most": "up to, no more than, no higher than",
    "at least": "from, no less than",
    "under": "cheaper than, below, less than, fewer than, lower than",
    "over": "above, more than, higher than, greater than",
    "exactly": "",
}
AFTER_AMOUNT = {
    "at most": "or less, or lower, or below, or under, and under, and below",
    "at least": "or more, or higher, or above, or over, and up, and above",
}
