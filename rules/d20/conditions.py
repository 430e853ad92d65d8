"""How a table says that a condition begins or ends."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Self, TypeVar

from sayroll.interpreter.game import ME, Context, Incomplete, Refusal, check_asides, count, keys
from sayroll.rules.d20.amounts import LARGEST
from sayroll.rules.d20.basics import ROUNDS_IN
from sayroll.rules.d20.commands import D20Command
from sayroll.rules.d20.language import by_phrase
from sayroll.rules.d20.rolls import roll_dice

S = TypeVar("S")

EVERY_CONDITION = "every condition"
_STANDS_UP_FOR = ("for a ", "for his ", "for her ", "for their ", "to the ")  # `stands up for his friends`
_FIGURATIVE = frozenset(  # `stunned by the news`
    (
        "news", "story", "tale", "sight", "view", "offer", "price", "idea", "words", "question", "answer", "beauty",
        "tracks", "danger", "truth", "letter", "discovery", "reply", "joke", "compliment",
    )
)  # fmt: skip
_RULED = ("prone", "grappled", "restrained", "entangled", "pinned", "paralyzed")
_LITERAL = (*_RULED, "grappling", "unconscious")
_ALSO_JIBES = ("blinded", "deafened", "confused")  # `you're blind, it was right there`
_ALSO_MOODS = (  # `the bill arrives and Bo is shaken`
    *("stunned", "exhausted", "exhaustion", "fatigued", "shaken", "frightened", "panicked", "confused", "charmed"),
    *("fascinated", "dazzled", "petrified", "sickened", "nauseated", "staggered", "helpless"),
)

_GROUND = ("the dirt", "the deck", "the ground", "the floor")
_THROWS_SELF = tuple(f"{verb} {self}" for verb in ("throw", "fling", "hurl") for self in ("himself", "herself"))
_TO_THE_GROUND = (
    *("hit", "drop to", "dive for", "dive to", "fall to", "hug"),
    *(f"{verb} {onto}" for verb in _THROWS_SELF for onto in ("to", "on", "flat on")),
)
_TYPED_GAINS = {
    "prone": (
        *("get knocked down", "fall down", "fall over", "lie down", "lie flat", "drop flat", "fall flat", "dive prone"),
        *(f"{verb} {place}" for verb in _TO_THE_GROUND for place in _GROUND),
        *(f"{verb} {way}" for verb in _THROWS_SELF for way in ("flat", "down", "prone")),
        *("go flat", "lay down", "eat dirt", "trip", "flatten himself", "flatten herself", "go belly down"),
        *(f"{verb} {whose} face" for verb in ("fall on", "fall flat on") for whose in ("his", "her", "its")),
        *("trip and falls", "slip and falls", "go sprawling"),
    ),
    "unconscious": ("get knocked out", "faint", "black out", "lose consciousness", "go out cold"),
    "burning": ("catch on fire", "burst into flames", "go up in flames"),
    "stable": ("stabilize", "stop bleeding"),
}
_ON_FEET = tuple(f"on {whose} feet" for whose in ("his", "her", "its", "their", "my", "your"))
_OTHER_WORDS = {
    "prone": (
        "on the ground",
        "on the floor",
        "flat on the ground",
        "lying prone",
        *("knocked flat", "knocked over", "bowled over", "sprawling", "floored"),
        *(f"{verb} to {place}" for verb in ("knocked", "thrown", "slammed", "dragged") for place in _GROUND),
        *(f"knocked on {whose} back" for whose in ("his", "her", "its")),
        "flat on his back",
        "flat on her back",
        *(f"knocked off {feet[3:]}" for feet in _ON_FEET),
    ),
    "unconscious": ("out like a light", "out cold", "ko'd", "koed", "passed out", "knocked cold", "knocked senseless"),
    "dead": ("stone dead",),
    "burning": ("ablaze", "in flames", "set on fire"),
    "helpless": ("hogtied", "hog tied", "bound and gagged", "bound"),
    "flat footed": ("caught flat footed", "caught off guard", "taken by surprise"),
}
_TYPED_LOSES = {
    "down": (
        *("stand", "stand back up", "get back up", "rise", "pick himself up", "pick herself up"),
        *(f"{verb} {feet}" for verb in ("get", "get back", "get back up") for feet in _ON_FEET),
        *(
            f"{verb}{back} to {feet[3:]}"
            for verb in ("get", "scramble", "climb", "stagger", "struggle", "rise")
            for back in ("", " back", " up", " back up")
            for feet in _ON_FEET
        ),
    ),
    "unconscious": ("come to", "come around", "come round", "regain consciousness", "wake"),
}
_RECOVERED = {
    "down": (*_ON_FEET, *(f"back {feet}" for feet in _ON_FEET), "standing again", "standing up again"),
    "unconscious": ("awake", "awake again", "conscious again"),
    "helpless": ("untied",),
}
_INFLICTS = {
    "dead": ("kills", "killed", "finishes off", "finishes", "slays"),
    "stunned": ("stuns",),
    "blinded": ("blinds",),
    "deafened": ("deafens",),
    "prone": ("knocks down", "knocks over", "bowls over"),
    "unconscious": ("knocks out",),
    "helpless": ("ties up", "hogties"),
}
_LEFT = {"prone": ("down", "over", "prone", "flat", "to the ground"), "unconscious": ("out", "out cold", "unconscious")}
_WORDS: dict[str, Mapping[str, Iterable[str]]] = {
    "GAINS": {
        "prone": ("drop prone", "go prone", "fall prone"),
        "unconscious": ("fall unconscious", "pass out"),
    },
    "DIES": {"dead": ("drop dead",)},
    "DIES_TYPED": {
        "dead": ("die", "bite the dust", "fall dead", "fall over dead", "keel over dead", "bleed out", "perish"),
    },
    "LOSES": {"down": ("stand up", "get up"), "unconscious": ("wake up",)},
    "INFLICTS": {"dead": ("kill",), "unconscious": ("knock out",), "stable": ("stabilize",)},
    "AILMENT_TYPED": {
        "stunned": ("stun",), "blinded": ("blindness",), "deafened": ("deafness",), "poisoned": ("poison",),
        EVERY_CONDITION: ("conditions", "all conditions", "every condition"),
    },
    "GAINS_TYPED": _TYPED_GAINS, "CONDITION_TYPED": _OTHER_WORDS, "LOSES_TYPED": _TYPED_LOSES,
    "RECOVERED_TYPED": _RECOVERED, "INFLICTS_TYPED": _INFLICTS, "LEFT_TYPED": _LEFT,
}  # fmt: skip


def condition_terms(**own: Mapping[str, Iterable[str]]) -> dict[str, dict[str, str]]:
    """Each terminal's phrases, with a game's own. "Down" stands for whatever keeps someone off their feet."""
    return {
        terminal: by_phrase(words, itself=False) | by_phrase(own.get(terminal, {}), itself=False)
        for terminal, words in _WORDS.items()
    }


class ConditionTalk(D20Command[S]):
    """What `set_condition` reads. A game's SetCondition binds the names and plays it."""

    who: tuple[str, ...]
    condition: str = ""
    ended: bool = False
    rounds: int | None = None
    loses: str = ""  # a condition and its end in one verb: `stands up`
    besides: tuple[str, ...] = ()  # `prone and stunned`
    sides: int | None = None  # `for 1d4 rounds`, where `rounds` counts the dice
    unit: str = "round"
    doer: str = ""  # on whom no rule depends
    bidden: bool = False  # `kill the ogre`
    foretold: bool = False  # `you're going to be prone` is a ruling, and `he's going to be dead` only a guess

    def __post_init__(self) -> None:
        if self.foretold and (ME in self.who or not (self.rounds or self.condition in _RULED)):
            raise Incomplete("That sounds like a prediction, so nothing was done.")
        if self.rounds is not None and (self.ended or not 1 <= self._rounds <= LARGEST):
            raise Refusal(f"A condition can begin and last from 1 to {LARGEST:,} rounds.")
        if self.sides is not None and not (1 <= self.sides <= 100 and self._rounds <= 100):
            raise Refusal("That takes up to 100 dice, of up to 100 sides.")

    @property
    def _rounds(self) -> int:
        return (1 if self.rounds is None else self.rounds) * ROUNDS_IN[self.unit]

    @property
    def may_split(self) -> bool:
        return bool(self.besides)

    def in_turn(self, state: S) -> list[Self]:
        """`prone and stunned for 2 rounds`: a duration is for all, but the prone stay down until they stand."""
        each = [replace(self, condition=name, besides=()) for name in (self.condition, *self.besides)]
        untimed = {"rounds": None, "sides": None, "unit": "round"}
        return [replace(one, **untimed) if each[1:] and one.condition == "prone" else one for one in each]  # type: ignore[arg-type]

    def check_narration(self, words: str) -> None:
        check_asides([words], _FIGURATIVE)
        takes_a_stand = self.loses and words.startswith(_STANDS_UP_FOR)
        if takes_a_stand or (self.condition == "dead" and keys(words)[-1] in ("water", "feet", "world", "money")):
            raise Incomplete("That sounds like a figure of speech.")

    def may_be_a_jibe(self) -> bool:
        return not self.is_literal() and self.rounds is None

    def is_the_gms_word(self) -> bool:
        return self.bidden and self.condition != "stable"

    def takes_a_remark(self) -> bool:
        return self.condition != "dead" and bool(self.rounds or self.ended or self.condition not in _ALSO_JIBES)

    def may_follow_an_event(self) -> bool:
        return self.condition != "dead" and bool(self.rounds or self.ended or self.condition not in _ALSO_MOODS)

    def is_literal(self) -> bool:
        return self.condition in _LITERAL or self.ended

    def may_be_banter(self) -> bool:
        is_posture = self.condition in ("prone", "dodging") or self.loses in ("prone", "down")
        return not self.ended and (self.condition == "dead" or (ME in self.who and not is_posture))

    def resolve(self, state: S, context: Context) -> Self:
        settled = replace(self, condition=self.loses, ended=True, loses="") if self.loses else self
        rounds = self._rounds if self.sides or self.unit != "round" else self.rounds
        return replace(settled, rounds=rounds, unit="round", doer="", foretold=False, bidden=False)

    def words(self) -> str:
        names = " and ".join(map(self.say, self.who))
        if self.condition == EVERY_CONDITION:
            return f"clear all conditions from {names}"
        state = " and ".join([self.loses or self.condition, *self.besides])
        ending = "no longer " * bool(self.ended or self.loses)
        return f"{names} {'are' if self.who[1:] else 'is'} {ending}{state}{self.how_long}"

    @property
    def how_long(self) -> str:
        span = f"{self._rounds}d{self.sides} rounds" if self.sides else count(self._rounds, "round").replace(",", "")
        return f" for {span}" if self.rounds or self.sides or self.unit != "round" else ""

    def duration(self, context: Context) -> int | None:
        return roll_dice(context, f"{self.rounds}d{self.sides}", "rounds it lasts") if self.sides else self.rounds
