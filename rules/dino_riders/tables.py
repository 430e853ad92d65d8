"""The book's tables."""

from typing import NamedTuple

from sayroll.interpreter.game import SUITS

TITLE = "Dinosaur Riders In Space"


class Section:
    """The book's headings, as sources."""

    TEAM = f"{TITLE}, Assemble Your Team"
    WHEELHOUSE = f"{TITLE}, Wheelhouse"
    PLAY = f"{TITLE}, How To Play"
    MARKS = f"{TITLE}, Confidence & Shame"
    BLUFF = f"{TITLE}, Fake It To Make It"
    TRUST = f"{TITLE}, Trust Me I'm A Pro"
    ADVENTURES = f"{TITLE}, Determining Adventures"
    FLIGHT = f"{TITLE}, Taking Off And Landing"


RIDER, DINO = ROLES = ("rider", "dino")
STATS = ("bond", "action", "subtle")
DICE = (6, 8, 10, 12)
FULL = 6  # marks of Confidence for a story, or of Shame for a knock

# For one roller. A joint roll doubles each.
DISASTER, SUCCESS, AWESOME = 3, 6, 9


class Type(NamedTuple):
    role: str
    dice: tuple[int, int, int]  # in the order of STATS
    aliases: tuple[str, ...] = ()


TYPES = {
    "bounty hunter": Type(RIDER, (6, 10, 8)),
    "rogue": Type(RIDER, (8, 6, 10)),
    "rascal": Type(RIDER, (10, 6, 8)),
    "vagabond": Type(RIDER, (8, 8, 8)),
    "smuggler": Type(RIDER, (6, 6, 12)),
    "stegosaurus": Type(DINO, (8, 10, 6), ("stego",)),
    "dienonychus": Type(DINO, (6, 10, 8), ("deinonychus", "raptor")),
    "iguanodon": Type(DINO, (8, 8, 8)),
    "tyrannosaurus": Type(DINO, (6, 12, 6), ("tyrannosaurus rex", "t rex", "trex")),
    "brachiosaurus": Type(DINO, (10, 8, 6)),
}
KINDS = {role: tuple(kind for kind, row in TYPES.items() if row.role == role) for role in ROLES}

WHEELHOUSES = {
    RIDER: ("gamble", "marketplace", "sexy", "bareknuckle", "hacking", "repurpose"),
    DINO: ("tracking", "carnage", "intimidation", "high speed", "blast off", "scavenge"),
}
WHEELHOUSE_ROLES = {wheelhouse: role for role, column in WHEELHOUSES.items() for wheelhouse in column}

INJURIES = {0: "unhurt", -1: "hurt", -2: "hurt bad", -3: "hurt real bad"}

_LOCATIONS = ("a busy space station", "a broken space hulk", "an old, forgotten world", "deep in the Void Beyond")
LOCATIONS = dict(zip(SUITS, _LOCATIONS, strict=True))
TWISTS = {
    "hearts": "an old flame returns",
    "clubs": "somebody wants a fight",
    "diamonds": "somebody has been paid off",
    "spades": "the real truth lies deeper, so dig",
}
CATALYSTS = {
    "ace": "a chance for wealth",
    "2": "a shot at the big time",
    "3": "a deal worth making",
    "4": "a chance for redemption",
    "5": "a run-in with the law",
    "6": "a supposedly routine supply run",
    "7": "a salvage operation",
    "8": "a potential ally",
    "9": "a former partner",
    "10": "a rescue mission",
    "jack": "something that should not be",
    "queen": "unusual scanner readings",
    "king": "a distress call",
}


class Crash(NamedTuple):
    text: str
    shame: int = 0
    pride: int = 0  # Confidence lost
    injury: int = 0
    condition: str = ""


_NO_TRUST = "to every roll and no spending Confidence until healed"
CRASHES = {
    "ace": Crash("all is OK, and nothing more happens"),
    "2": Crash("it is embarrassing, so each takes 1 extra Shame", shame=1),
    "3": Crash("the team loses something valuable"),
    "4": Crash("a friend stops talking to the team"),
    "5": Crash("both feel sick, with -1 to their next roll", condition="sick"),
    "6": Crash("the authorities spot the team, and a chase is on"),
    "7": Crash("both are shaken, and take 1 extra Shame the next time they take any", condition="shaken"),
    "8": Crash("the team is knocked off course, so the trip takes longer"),
    "9": Crash("wounded pride costs 1 Confidence, or a die size if there is none", pride=1),
    "10": Crash("badly wounded pride costs 2 Confidence, or a die size if there is none", pride=2),
    "jack": Crash(f"both are hurt, with -1 {_NO_TRUST}", injury=-1),
    "queen": Crash(f"both are hurt bad, with -2 {_NO_TRUST}", injury=-2),
    "king": Crash(f"both are hurt real bad, with -3 {_NO_TRUST}", injury=-3),
    "joker": Crash("both are killed, and their players make a new team", condition="dead"),
}
