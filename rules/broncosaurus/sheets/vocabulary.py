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
from sayroll.rules.broncosaurus.sheets.posse import ReadyMadePosse
from sayroll.rules.broncosaurus.sheets.quick_characters import QuickCharacter
from sayroll.rules.broncosaurus.sheets.showing import Show, ShowAffected, ShowEveryone, ShowStat
from sayroll.rules.broncosaurus.sheets.stats import stat_phrases
from sayroll.rules.d20.basics import SIZES

COMMANDS = (
    QuickCharacter, ReadyMadePosse, AddCreatures, Show, ShowEveryone, ShowAffected, ShowStat, SetStats, SetCondition,
    Equip,
)  # fmt: skip
SOUND_ALIKES = {"envenomed": ("in venom", "and venom"), "lassoed": ("last sewed",), "unpowered": ("un powered",)}

_GAINS = {
    "prone": ("drops prone", "goes prone", "falls prone"),
    "dead": ("drops dead",),
    "unconscious": ("falls unconscious", "passes out"),
    "crouched": ("crouches", "crouches down"),
    "on all fours": ("drops to all fours", "goes on all fours"),
    "burning": ("catches fire",),
    "underwater": ("goes under water", "goes underwater", "dives under"),
    "collapsed": ("collapses",),
    "in gas": ("enters the gas", "walks into the gas"),
    "in smoke": ("enters the smoke", "walks into the smoke"),
    "in plasma": ("enters the plasma",),
    "envenomed": ("poisons its claws", "coats its claws", "coat their claws", "poison their claws"),
    "unpowered": ("powers down", "runs out of power"),
}
_TYPED_GAINS = {
    "dead": ("dies",),
    "prone": ("is knocked prone", "gets knocked prone", "gets knocked down", "falls down", "falls over"),
    "unconscious": ("is knocked unconscious", "gets knocked out", "faints"),
}
_LEAVES = ("leaves", "gets out of", "is out of", "moves out of", "is dragged out of", "leave")
_LOSES = {
    "down": ("stands up", "gets up", "stand up"),
    "in the cloud": tuple(f"{verb} the {cloud}" for verb in _LEAVES for cloud in ("cloud", "gas", "smoke", "plasma")),
    "frozen": ("thaws", "thaws out"),
    "unconscious": ("wakes up",),
    "unpowered": ("powers up",),
    "underwater": ("surfaces", "comes up for air"),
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
        "INFLICTS": {"kill": "dead", "knock out": "unconscious", "stabilize": "stable"},
        "ALIGHT": dict.fromkeys(("on fire", "alight"), "burning"),
        "LOSES": {phrase: name for name, phrases in _LOSES.items() for phrase in phrases},
    }
