"""The words in which people ask for a list."""

from sayroll.rules.broncosaurus.lookups.wording import ABILITIES

# What a list can be limited or ranked by -> the figures that it reads.
MEASURES = {
    "cr": ("cr",),
    "size": ("size",),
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
    "max dex": ("max_dex",),
    "check penalty": ("check_penalty",),
    "dc": ("dc",),
    "training dc": ("train_dc",),
    "damage": ("average_damage",),
    "skill points": ("skill_points",),
}

# A word for the highest or lowest of a measure. `most hit points` and the like are made from the measures' names.
EXTREMES = {
    "cheapest": ("cost", False),
    "most expensive": ("cost", True),
    "lightest": ("weight", False),
    "heaviest": ("weight", True),
    "slowest": ("speed", False),
    "fastest": ("speed", True),
    "dumbest": ("intelligence", False),
    "smartest": ("intelligence", True),
    "weakest": ("cr", False),
    "most dangerous": ("cr", True),
    "strongest": ("strength", True),
    "smallest": ("size", False),
    "biggest": ("size", True),
    "toughest": ("hit points", True),
    "longest range": ("range", True),
}
EXTREME_WORDS = {
    "most expensive": "priciest, costs the most",
    "cheapest": "least expensive, costs the least",
    "smartest": "most intelligent",
    "dumbest": "stupidest, least intelligent",
    "biggest": "largest",
    "longest range": "shoots the farthest, shoots the furthest",
    "highest load": "carry the most, carries the most, carry the most weight",
    "lowest training dc": "easiest to train, easiest to tame",
    "highest training dc": "hardest to train, hardest to tame",
    "best": "most powerful, deadliest",
}
ENDS = {"highest": ("highest", "most", "best", "biggest", "greatest"), "lowest": ("lowest", "least", "fewest", "worst")}
BEST = {"armor": "highest ac", "weapons": "highest damage", "creatures": "most dangerous"}

KIND_WORDS = {
    "creatures": "creature, monsters, monster, animals, animal",
    "weapons": "weapon",
    "ammunition": "ammo",
    "armor": "armors, armour",
    "equipment": "items, gear",
    "devices": "device",
    "origins": "origin, places of origin",
    "classes": "class, character classes",
    "skills": "skill, class skills",
    "feats": "feat",
    "tasks": "",
}

# A word for a kind and a trait at once.
GROUPS = {
    "carnivores": ("creatures", "carnivore"),
    "herbivores": ("creatures", "herbivore"),
    "grenades": ("weapons", "grenade"),
    "guns": ("weapons", "firearm"),
    "dinosaurs": ("creatures", "prehistoric"),
    "mounts": ("creatures", "rideable"),
    "shields": ("armor", "shield"),
}
GROUP_WORDS = {
    "carnivores": "carnivore, predators, predator, meat eaters",
    "herbivores": "herbivore, plant eaters",
    "dinosaurs": "dinosaur, dinos, dino",
    "grenades": "grenade, bombs",
    "guns": "gun, firearms",
    "mounts": "mount",
    "shields": "shield",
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

COMPARISONS = {
    "at most": "up to, no more than, no higher than",
    "at least": "from, no less than",
    "under": "cheaper than, below, less than, fewer than, lower than",
    "over": "above, more than, higher than, greater than",
    "exactly": "",
}
TRAILING_COMPARISONS = {
    "at most": "or less, or lower, or below, or under, and under, and below",
    "at least": "or more, or higher, or above, or over, and up, and above",
}
