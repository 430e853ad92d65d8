"""The names of things: which words are money, which are plainly gear, and which are only a turn of phrase."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from sayroll.interpreter.game import CURRENCIES, keys

ANY_MONEY = "money"
MONEY = {
    **{phrase: currency for currency in CURRENCIES for phrase in (currency, currency.removesuffix("s"))},
    **{f"{metal} {unit}": metal for metal in ("gold", "silver", "copper") for unit in ("pieces", "coins", "piece")},
    "bucks": "dollars",
    "creds": "credits",
    "gp": "gold",
    "sp": "silver",
    "cp": "copper",
    **dict.fromkeys((ANY_MONEY, "cash", "funds"), ANY_MONEY),
}

# A name that ends in one of these is gear, whatever the verb.
_THINGS = """
    ale amulet antenna antidote apple armor armour arrow artefact artifact axe backpack badge bag bandage bandana
    banjo banner barrel basket baton battery beacon bead bedroll beer bell belt binoculars biscuit blade blanket
    blaster blueprint bolt bomb bone book boot bottle bow box bracelet bread briefcase brooch bucket bullet cable cage
    cake camera can candle cane canister canteen cap cape capsule card cargo cartridge case cell chain chalice chalk
    charm chart cheese chest chip chisel cigar cigarette cloak club coat coffee collar comb comlink communicator
    compass computer contract core crate crossbow crowbar crown crystal cube cup cutlass cutter dagger dart datachip
    datapad deck decoder deed detector detonator device diamond diary disc disguise disk document doll drill drive
    drone drum dynamite earring egg elixir emerald envelope explosive extinguisher fang feather fiddle figurine file
    flag flare flashlight flask flint flower flute food fossil fruit fuel fuse gadget gauntlet gear gem gemstone
    generator glasses glove goblet goggles grenade guitar gun hammer hammock handcuffs harmonica harness harpoon hat
    hatchet headset helmet herb holster hook horn horseshoe idol implant ingot injector jacket jammer jar jerky
    jetpack jewel journal jug keg kettle key keycard kit knife ladder lamp lance lantern laptop laser lasso launcher
    ledger lens letter license lighter locket lockpick logbook mace machete magazine magnet manifest manual map mask
    matches meat medal medallion medicine medkit medpack microchip mirror module mug multitool musket nail necklace
    needle net notebook nugget oil orb ore pack package padlock painting pan paper parachute parcel parchment passport
    pearl pelt pen pencil pendant permit phone photo photograph pickaxe pie pill pin pipe pistol plank poison pole
    poncho portrait poster pot potion pouch powder probe purse quiver radio rag rapier ration razor rebreather
    recorder relic respirator revolver rifle ring robe rock rod rope ruby rum saber sabre sack saddle saddlebag sample
    sandwich sapphire satchel saw scalpel scanner scarf schematic scissors scope screwdriver scroll sensor serum shard
    shell shield shirt shoe shotgun shovel skull sling snack soap spacesuit spade spanner spear spike spoon spur
    spyglass staff statue statuette stick stim stimpack stone suit suitcase supplies sword syringe tablet talisman
    tank tape tarp taser telegram telescope tent ticket tin tinderbox tobacco token tome tool toolbox toolkit tooth
    torch totem toy tracker translator transmitter transponder trinket trophy tube umbrella uniform vase vest vial
    visor voucher wallet wand warrant watch water waterskin weapon welder whetstone whip whiskey whisky whistle wine
    wire wrench
"""

# These are got, found and given in talk, or they belong to the rules.
_NOT_THINGS = """
    accent action advantage answer anything attack attempt body bonus break breath call cave chance check chill choice
    clue cold corpse courage cover damage dc disadvantage door earful edge everything excuse exit experience
    explanation favor favour feeling fever fight five friend fright glance glare go grin habit hand headache headway
    help hint hit hope hp hug idea initiative job kick kiss lead lecture level lift look minute modifier moment nod
    nothing nudge opening order pace passage path penalty place point problem push reason rest ride roll room round
    save scare scent seat second shock shot shove sign signal slack slap slip smile solution something speed spot
    stare steam tail talk test thing thread throw time trace track trail trap trouble try turn warning wave way wink
    word wound xp
"""
_NOT_IN_NAMES = """
    about against all any as at away back because before behind better but by down each for from he her here herself
    him himself his how i if in inside into it its last less like lot maybe me minus more most much my near next no
    not off on only onto or our out over plus she so some than that their them then there these they this those to too
    under up us we what when where which while who why without worse you your
"""
_IRREGULAR = {
    "knives": "knife",
    "teeth": "tooth",
    "staves": "staff",
    "loaves": "loaf",
    "thieves": "thief",
    "wolves": "wolf",
}


def stems(name: str) -> tuple[str, ...]:
    """Its words, such that a plural and its singular compare equal."""
    return tuple(re.sub("(ie|e|y)$", "", re.sub("(?<!s)s$", "", _IRREGULAR.get(word, word))) for word in keys(name))


@cache
def _stems_of(words: str) -> frozenset[str]:
    return frozenset(stem for word in words.split() for stem in stems(word))


_JOINING = frozenset(_NOT_IN_NAMES.split())


def _heads(name: str) -> set[str]:
    """The last word, and the one before any "of": a `coil of rope` is both."""
    words = stems(name)
    return {words[-1], words[words.index("of") - 1]} if "of" in words[1:-1] else {words[-1]}


def may_be_thing(name: str) -> bool:
    words = keys(name)
    is_phrase = _JOINING.intersection(words) or "of" in (words[0], words[-1]) or words[-1].isdigit()
    return not (is_phrase or _heads(name) & _stems_of(_NOT_THINGS))


def is_thing(name: str) -> bool:
    return " ".join(keys(name)) in MONEY or (may_be_thing(name) and bool(_heads(name) & _stems_of(_THINGS)))


def same_as(name: str, known: Iterable[str]) -> str | None:
    return next((each for each in known if stems(each) == stems(name)), None)


def called(name: str, known: Iterable[str]) -> list[str]:
    """Those that these words may mean: the thing of that name, or else each that has them all in its own."""
    if exact := same_as(name, known):
        return [exact]
    return [each for each in known if set(stems(name)) <= set(stems(each))]


def several(name: str) -> str:
    if name in MONEY:
        return name
    head, of, rest = name.partition(" of ")
    if irregular := next((many for many, one in _IRREGULAR.items() if head.endswith(one)), None):
        head = head.removesuffix(_IRREGULAR[irregular]) + irregular
    elif head.endswith("man") and head not in ("human", "shaman", "talisman"):
        head = head.removesuffix("man") + "men"
    elif head[-1:].isalpha() and not head.endswith("s"):
        head = re.sub("(?<=[^aeiou])y$", "ie", head) + "e" * head.endswith(("ch", "sh", "x")) + "s"
    return head + of + rest


def singular(name: str) -> str:
    """Of a kind of person: `bandits`, `spies`, `gunmen`, `thieves`."""
    for many, one in (
        ("ies", "y"),
        ("men", "man"),
        ("ieves", "ief"),
        ("lves", "lf"),
        ("(?<=ch|sh|ss)es", ""),
        ("(?<![su])s", ""),
    ):
        if (found := re.sub(f"{many}$", one, name.lower())) != name.lower():
            return found
    return name.lower()


def forms(name: str) -> list[str]:
    """As one, and as several."""
    return [name, several(name), name.removesuffix("s") if name[1:] else name]


def short_forms(name: str) -> list[str]:
    """A `brass key` is also "the key"."""
    *others, last = keys(name)
    return forms(last) if others and last.isalpha() and may_be_thing(last) else []


def so_many(number: float, name: str) -> str:
    """`$17`, `30 credits`, `2 flares`, `1 rope`."""
    figure = f"{abs(number):,.2f}".removesuffix(".00")
    if name == "dollars":
        return f"{'-' * (number < 0)}${figure}"
    if name in CURRENCIES:
        return f"{figure} {name.removesuffix('s') if number == 1 else name}"
    return f"{figure} {name if number == 1 else several(name)}"


def money_in(held: Mapping[str, float]) -> dict[str, float]:
    return {name: number for name, number in held.items() if name in CURRENCIES}


def counts_a_figure(name: str, figures: Iterable[str]) -> bool:
    """`physical stress boxes` are on the sheet, and are not gear."""
    words = keys(name)
    return len(words) > 1 and set(words) <= {"boxes", *keys(" ".join(figures))}
