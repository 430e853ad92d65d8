"""The words in which people ask for a figure."""

from collections.abc import Mapping
from typing import NamedTuple

from sayroll.rules.broncosaurus.lookups.wording import ABILITIES


class Fact(NamedTuple):
    keys: str  # the figures that answer it, since one word suits several kinds of row
    others: str = ""  # other ways to say it
    absorbs: str = ""  # a fact that only leads up to this one: `how fast can it fly`, `what does it cost to build`


FACTS = {
    "stats": Fact("", "stat block, statistics, stat line, entry"),
    "ac": Fact("ac ac_sides bonus versus", "armor class, a c, armor bonus, protection"),
    "touch ac": Fact("touch_ac", "touch armor class"),
    "flat footed ac": Fact("flat_footed_ac", "flat footed armor class"),
    "grapple": Fact("grapple"),
    "natural armor": Fact("natural_armor"),
    "hit points": Fact("hp hit_die", "hp, h p, health, hitpoints"),
    "hit dice": Fact("hit_dice hit_die", "hit die, hd"),
    "cr": Fact("cr", "challenge rating, c r"),
    "size": Fact("size bulk", "length, size category"),
    "type": Fact("type category use", "category, damage type, type of damage"),
    "initiative": Fact("initiative", "init"),
    "speed": Fact("speed_ft other_speeds", "movement"),
    "other speeds": Fact("other_speeds"),
    "fly speed": Fact("fly_ft", "flying speed", absorbs="speed"),
    "swim speed": Fact("swim_ft", "swimming speed", absorbs="speed"),
    "attacks": Fact("attacks bab unarmed_bab", "attack, to hit, base attack, bab, b a b, unarmed attack"),
    "damage": Fact(
        "damage subdual attacks special_attacks unarmed_damage", "damage dice, dice, unarmed damage", absorbs="attacks"
    ),
    "critical": Fact("crit", "crit, crit range, critical range, threat range, crit multiplier, critical multiplier"),
    "range": Fact("range_increment_ft targeting_range_ft radius_ft", "max range, maximum range"),
    "range increment": Fact("range_increment_ft"),
    "targeting range": Fact("targeting_range_ft"),
    "radius": Fact("radius_ft", "blast radius, blast, area, area of effect"),
    "reach": Fact("reach_ft face", "face"),
    "ammunition": Fact(
        "ammunition capacity per_shot rounds",
        "ammo, capacity, shots, rounds, bullets, charges, shells",
        absorbs="range",
    ),
    "reload": Fact("reload capacity", "reload time, reloading time", absorbs="ammunition"),
    "rate of fire": Fact("rate_of_fire", "fire rate", absorbs="range"),
    "dc": Fact("skill save dc plus untrained_dc special_attacks task_dcs", "save dc, reflex dc, fort dc"),
    "saves": Fact("fort ref will save dc", "saving throws, saving throw"),
    "fort": Fact("fort", "fortitude"),
    "ref": Fact("ref", "reflex"),
    "will": Fact("will"),
    **{ability: Fact(ability, short) for short, ability in ABILITIES.items()},
    "abilities": Fact(f"{' '.join(ABILITIES.values())} abilities", "ability scores, scores, ability modifiers"),
    "key ability": Fact("ability", "ability"),
    "specials": Fact("specials features", "special attacks, special abilities, special qualities, features"),
    "skills": Fact("skills class_skills", "class skills, skill"),
    "skill points": Fact("skill_points extra_skill_points", absorbs="starting cash"),
    "feats": Fact("feats extra_feats"),
    "prerequisites": Fact("prerequisites", "prerequisite, requirements, prereqs"),
    "proficiencies": Fact("weapons armor", "weapon proficiencies, armor proficiencies, proficient"),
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
    "byproducts": Fact("byproducts uses", "by products, parts", absorbs="cost"),
    "training dc": Fact("trainable train_dc train_young_dc training", "training", absorbs="riding"),
    "load": Fact("load_lb", "carrying capacity, max load", absorbs="weight"),
    "cost": Fact("cost rounds byproducts", "price, value"),
    "weight": Fact("weight_lb bulk"),
    "tech level": Fact("tech_level starting_tech_level", "technology level, tl, t l, starting tech level"),
    "availability": Fact("availability highest_tech_in"),
    "time": Fact("time"),
    "effect": Fact("effect", "effects, duration, benefit, benefits", absorbs="ammunition"),
    "bonuses": Fact("abilities skills weapons extra_feats extra_skill_points effect", "traits, racial traits"),
    "users": Fact("classes barred only_for used_by", absorbs="skills"),
    "trained only": Fact("trained_only untrained_dc"),
    "energy": Fact("energy"),
    "riding": Fact("trainable train_dc train_young_dc training load_lb"),
    "building": Fact("parts_cost weeks_to_build builder_level", "build time", absorbs="cost"),
    "page": Fact("page"),
    "repair dc": Fact("repair_dc"),
    "disable dc": Fact("disable_dc"),
    "herd limit": Fact("trainable herded"),
    "rearing dc": Fact("trainable rear_dc"),
}

# These can follow a name with no question around them, since nobody says them by chance or rolls them.
TERSE = (
    "stats", "ac", "hit points", "hit dice", "cr", "speed", "range", "range increment", "cost", "weight", "tech level",
    "critical", "byproducts", "prerequisites", "max dex", "check penalty", "training dc",
)  # fmt: skip

# Other words that point to a fact: `what does an allosaurus VERB`, `the DC to VERB an allosaurus`.
VERBS = {
    "ac": "from behind, from the side, from the front, need to beat, need to hit, do i need to hit, protect",
    "cost": "cost, costs, sell, sells, go for, fetch, worth",
    "weight": "weigh, weighs",
    "load": "carry, haul, weight can, pounds can",
    "range": "shoot, throw, thrown",
    "damage": "deal, deals, cause, hit for, on a charge",
    "speed": "move, run, go, travel, slow you down, slow me down",
    "fly speed": "fly, flies",
    "swim speed": "swim, swims",
    "advancement": "advance, grow",
    "proficiencies": "weapons is, weapons are",
    "language": "speak, speaks, talk",
    "diet": "eat, eats, eat meat, eat plants, carnivore, carnivores, herbivore, herbivores, meat eater, plant eater",
    "type": "manual weapon, ballistic weapon, high tech weapon, alien weapon, light armor, medium armor, heavy armor",
    "alignment": "evil, lawful, chaotic",
    "terrain": "live, lives",
    "organization": "in a pack, in a herd, in a group, in a tribe, in a flock, appear, travel together, show up",
    "byproducts": "harvest, butcher, harvested, loot, dead, carcass, corpse",
    "prerequisites": "require, requires, qualify, do i need to take, do you need to take",
    "availability": "available, for sale",
    "reload": "reloading, action",
    "donning time": "put on, don, take off, remove, get into, get out of",
    "effect": "last, lasts, fuel last",
    "rate of fire": "more than once a round, twice a round, once a round",
    "energy": "energy weapon, energy weapons",
    "trained only": "untrained, used untrained",
    "starting cash": "start with",
    "users": "as a class skill, as class skill",
    "specials": "class features, class abilities, have scent",
    "ammunition": "hold, holds, darts",
    "riding": "ride, ridden, as a mount, carry a rider",
    "training dc": "train, trained, tame, tamed, taming, to train as a mount",
    "rearing dc": "rear, raise, rearing, raising",
    "herd limit": "herd, herded, 1 person herd, 1 handler herd, 1 rider herd",
    "repair dc": "repair, fix, repairing, fixing, repaired",
    "disable dc": "disable, disabling",
    "building": "build, built, level machinist, machinist level",
}

# Words too vague to name a fact. Where nothing else does, the first of their facts that the row has is meant.
OPENERS = {
    "cost": "how much, how expensive",
    "organization, ammunition": "how many",
    "weight": "how heavy",
    "speed": "how fast, how quick, how quickly",
    "size, radius": "how big, how large, how tall",
    "time, size": "how long",
    "range, reach": "how far",
    "rate of fire": "how often",
    "intelligence": "how smart, how intelligent, how clever",
    "strength": "how strong",
    "hit points": "how tough",
    "cr": "how dangerous",
    "dc": "how hard, how difficult, dc, d c, dee see, difficulty, handle animal dc, what do i roll, what do you roll",
    "terrain": "where",
    "availability": "where can i buy, where can we buy, where can you buy, where can i get, where can we get",
    "ac": "how good, how hard is it to hit",
    "riding": "can i ride, can we ride, can you ride",
    "training dc": "can i train, can you train, can i tame, can you tame",
    "users": "who, what class, which class, what classes, which classes",
}
HINTS = {
    "skills, ac, attacks, bonuses": "bonus",
    "dc": "dcs, difficulty class",
    "starting cash, cost": "money, cash, dollars",
    "saves": "save",
}

# A part, blow or skill of a creature, which narrows an answer to itself.
DETAILS = dict.fromkeys(("heart", "liver", "lungs", "spleen", "tongue", "bite", "rake", "gore", "kick"), "") | {
    "hide": "skin, hides, pelt",
    "egg": "eggs",
    "horn": "horns",
    "skull": "skulls",
    "kidney": "kidneys",
    "teeth": "tooth",
    "claw": "claws",
    "killer claw": "killer claws",
    "carcass": "meat",
    "tail": "tail slap, tail club, tail spikes",
    "head butt": "headbutt",
    "thumb spike": "thumb spikes",
    "trample": "",
    "spot": "",
    "listen": "",
    "jump": "",
    "bluff": "",
    "diplomacy": "",
    "sense motive": "",
    "wilderness lore": "",
}

AGES = {"adult": "grown, full grown, fully grown", "young": "youth, adolescent", "juvenile": "baby"}


def phrases(wordings: Mapping[str, str], *, itself: bool = True) -> dict[str, str]:
    """Each wording -> the word that it stands for."""
    return {
        phrase: word for word, others in wordings.items() for phrase in (word * itself, *others.split(", ")) if phrase
    }
