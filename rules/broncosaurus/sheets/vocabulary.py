"""What the sheets add to the game."""

from sayroll.interpreter.game import Vocabulary
from sayroll.rules.broncosaurus.book.characters import CLASSES, ORIGINS, RAPTOR_CLASSES
from sayroll.rules.broncosaurus.book.creatures import CREATURES, WILDLIFE
from sayroll.rules.broncosaurus.book.gear import DEVICES, ITEMS
from sayroll.rules.broncosaurus.book.weapons import ARMOR, WEAPONS
from sayroll.rules.broncosaurus.sheets.adding_creatures import AddCreatures
from sayroll.rules.broncosaurus.sheets.conditions import GROUPS, known_conditions
from sayroll.rules.broncosaurus.sheets.editing import Equip, SetCondition, SetStats
from sayroll.rules.broncosaurus.sheets.naming import standing_names
from sayroll.rules.broncosaurus.sheets.quick_characters import QuickCharacter, ReadyMadePosse
from sayroll.rules.broncosaurus.sheets.showing import Show, ShowAffected, ShowEveryone, ShowStat
from sayroll.rules.broncosaurus.sheets.stats import stat_phrases
from sayroll.rules.d20.basics import SIZES

COMMANDS = (
    QuickCharacter, ReadyMadePosse, AddCreatures, Show, ShowEveryone, ShowAffected, ShowStat, SetStats, SetCondition,
    Equip,
)  # fmt: skip
SOUND_ALIKES = {"envenomed": ("in venom", "and venom"), "lassoed": ("last sewed",), "unpowered": ("un powered",)}

_GAINS = {
    "prone": ("drop prone", "go prone", "fall prone"),
    "dead": ("drop dead",),
    "unconscious": ("fall unconscious", "pass out"),
    "crouched": ("crouch", "crouch down"),
    "on all fours": ("drop to all fours", "go on all fours"),
    "burning": ("catch fire",),
    "underwater": ("go under water", "go underwater", "dive under"),
    "collapsed": ("collapse",),
    "in gas": ("enter the gas", "walk into the gas"),
    "in smoke": ("enter the smoke", "walk into the smoke"),
    "in plasma": ("enter the plasma",),
    "envenomed": ("poison its claws", "coat its claws", "coat their claws", "poison their claws"),
    "unpowered": ("power down", "run out of power"),
}
_TYPED_GAINS = {
    "dead": ("die",),
    "prone": ("get knocked down", "fall down", "fall over"),
    "unconscious": ("get knocked out", "faint"),
}
_LEAVES = ("leave", "get out of", "is out of", "move out of", "is dragged out of")
_LOSES = {
    "down": ("stand up", "get up"),
    "in the cloud": tuple(f"{verb} the {cloud}" for verb in _LEAVES for cloud in ("cloud", "gas", "smoke", "plasma")),
    "frozen": ("thaw", "thaw out"),
    "unconscious": ("wake up",),
    "unpowered": ("power up",),
    "underwater": ("surface", "come up for air"),
}


def terms() -> Vocabulary:
    conditions = {phrase: name for name, rule in known_conditions().items() for phrase in (name, *rule.aliases)}
    unstatted = WILDLIFE.phrases() | {"ironclad": "ironclad"}
    return {
        "WHO": standing_names(),
        "SPECIES": CREATURES.phrases(),
        "KIND": {phrase: standing_names()[phrase] for phrase in CREATURES.phrases()},
        "UNSTATTED_TYPED": {phrase + end: name for phrase, name in unstatted.items() for end in ("", "s")},
        "GAINS_TYPED": {phrase: name for name, phrases in _TYPED_GAINS.items() for phrase in phrases},
        "TRADE": CLASSES.phrases() | RAPTOR_CLASSES.phrases(),
        "ORIGIN": ORIGINS.phrases(),
        "ANOTHER": {"another": 1, "couple of": 2, "pair of": 2},
        "SIZE": {size: size for size in SIZES},
        "STAT": stat_phrases(),
        "KIT": WEAPONS.phrases() | ARMOR.phrases() | ITEMS.phrases() | DEVICES.phrases(),
        "CONDITION": conditions | {group: group for group in GROUPS},
        "GAINS": {phrase: name for name, phrases in _GAINS.items() for phrase in phrases},
        "FOR_A_ROUND_TYPED": {f"{start} round": 1 for start in ("for a", "for the next", "until the next")},
        "INFLICTS": {"kill": "dead", "knock out": "unconscious", "stabilize": "stable"},
        "ALIGHT": dict.fromkeys(("on fire", "alight"), "burning"),
        "LOSES": {phrase: name for name, phrases in _LOSES.items() for phrase in phrases},
    }
