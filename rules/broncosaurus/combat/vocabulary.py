"""What combat adds to the game."""

from sayroll.interpreter.game import Vocabulary
from sayroll.rules.broncosaurus.book.table import by_phrase
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.combat.amending import Amend, AttackAgain, SecondChance
from sayroll.rules.broncosaurus.combat.ammunition import Reload, Service, WearDown
from sayroll.rules.broncosaurus.combat.attack_command import Attack, OddsOfAttack, OddsOfDamage, RollDamage
from sayroll.rules.broncosaurus.combat.creature_actions import GivePotion, RaptorTribe, Roar, TakeHorn
from sayroll.rules.broncosaurus.combat.damage_and_healing import Damage, FirstAid, Heal, Rest
from sayroll.rules.broncosaurus.combat.feats import UseFeat
from sayroll.rules.broncosaurus.combat.grappling import Escape, Grab, Release, Swallow
from sayroll.rules.broncosaurus.combat.mounted_combat import Dismount, Mount, Overrun
from sayroll.rules.broncosaurus.combat.saves import OddsOfSave, RollSave
from sayroll.rules.broncosaurus.combat.turns import ActNow, Delay, RollInitiative, SetInitiative

COMMANDS = (
    Attack, OddsOfAttack, OddsOfDamage, RollDamage, Reload, RollSave, OddsOfSave, Damage, Heal, FirstAid, Rest,
    RollInitiative, SetInitiative, Delay, ActNow,
    Grab, Swallow, Release, Escape, Mount, Dismount, Overrun, UseFeat, Roar, RaptorTribe, GivePotion, TakeHorn,
    WearDown, Service, Amend, AttackAgain, SecondChance,
)  # fmt: skip
SOUND_ALIKES = {
    "dismounts": ("dismount",),
    "lassoes": ("lasso",),
    "lassos": ("lasso",),
    "rerolls": ("re rolls",),
    "tranks": ("tanks", "ranks", "franks"),
    "tranquilizes": ("tranquilizers",),
}

_PLAIN_ARMS = ("kick", "trample", "electron field", "grenade", "rifle")  # with no other name
_THEIR_OWN_VERBS = ("claw", "rake", "gore", "kick", "knife", "bayonet")
_OTHER_ARMS = {
    "unarmed strike": ("unarmed", "fist", "fists", "bare hands", "punch"),
    "bite": ("teeth", "jaws", "beak"),
    "claw": ("claws",),
    "rake": ("killer claw", "killer claws"),
    "gore": ("horns",),
    "tail": ("tail slap", "tail club", "tail spikes"),
    "thumb spike": ("thumb spikes",),
    "head butt": ("headbutt",),
    "anchorclaw": ("anchor claw", "anchorclaw attack"),
    "weapon": ("gun",),
    "pistol": ("handgun",),
    "trank gun": ("dart",),
    "heavy trank gun": ("heavy dart", "heavy tranquilizer dart", "heavy tranq dart", "big trank gun"),
}
_VERBS = {
    "unarmed strike": ("punch", "slug"),
    "bite": ("bite", "snap", "chomp"),
    "tail": ("tail slaps", "swing its tail"),
    "head butt": ("head butts", "headbutt", "butt", "ram"),
    "trample": ("trample", "stomp"),
    "plasma bomb": ("plasma charge explodes", "plasma charge blows up"),
    "lasso": ("lasso", "lassoes", "rope"),
    "cryon ray": ("freeze",),
    "trank gun": ("trank", "dart", "tranquilize"),
    "gas bomb": ("gas", "gasses"),
    "flamer": ("flame", "torch"),
    "dust gun": ("disintegrate",),
}
_TYPED_VERBS = {
    "stun": "stun gun",
    "sedate": "trank gun",
    "tranq": "trank gun",
    "frag": "frag grenade",
    "club": "club",
    "eat": "bite",
}
_WAY_VERBS = {
    "thrown": ("throw", "toss", "lob", "hurl"),
    "charging": ("charge",),
    "great cleave": ("cleave",),
    "ride by attack": ("ride by",),
}
_DONE_TO = {"darted": "trank gun", "tranquilized": "trank gun", "gassed": "gas bomb", "frozen": "cryon ray"}
_ASKS_LOCATION = (
    *(f"{what} {link} the dust gun" for what in ("hit location", "location") for link in ("for", "of", "with")),
    *(f"{lead}where the dust gun hits" for lead in ("", "for ", "to see ")),
    "on the dust gun table",
)
_SAVES = {"fort": ("fortitude",), "ref": ("reflex",), "will": ()}
_SAVE_ENDINGS = ("", "save", "saves", "saving throw", "saving throws", "check")


def terms() -> Vocabulary:
    saves = {f"{phrase} {end}".strip(): kind for phrase, kind in by_phrase(_SAVES).items() for end in _SAVE_ENDINGS}
    return {
        "WEAPON": WEAPONS.phrases() | by_phrase(_OTHER_ARMS) | {arm: arm for arm in _PLAIN_ARMS},
        "STRIKES": by_phrase(_VERBS, itself=False) | {arm: arm for arm in _THEIR_OWN_VERBS},
        "STRIKES_TYPED": _TYPED_VERBS,
        "WAY_VERB": by_phrase(_WAY_VERBS, itself=False),
        "WAY_VERB_TYPED": dict.fromkeys(("chuck", "fling", "pitch", "heave"), "thrown"),
        "SUFFERS": {f"{verb} {done}": name for verb in ("is", "gets") for done, name in _DONE_TO.items()},
        "SAVE": saves,
        "NAMED_SAVE": {phrase: kind for phrase, kind in saves.items() if " sav" in phrase},
        "SAVE_TYPED": saves,
        "DISTANCE": {f"{at}point blank{end}": 0 for at in ("", "at ") for end in ("", " range")},
        "CRITICAL_ROLL": dict.fromkeys(("critical", "crit", "critical hit"), "critical"),
        "HIT_LOCATION": dict.fromkeys(("hit location", "dust gun hit location", "dust gun location"), "dust gun"),
        "HIT_LOCATION_TYPED": dict.fromkeys(_ASKS_LOCATION, "dust gun"),
    }
