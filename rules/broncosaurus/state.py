"""What a campaign keeps: the sheets, the order of the fight, and the story so far."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from operator import attrgetter
from typing import Self

from sayroll.interpreter.game import Frozen, Kit, LazyDataclass, Refusal
from sayroll.rules.broncosaurus.book.characters import CLASSES, RAPTOR_CLASSES, CharacterClass, Level
from sayroll.rules.broncosaurus.book.creatures import CREATURES, Creature, Special
from sayroll.rules.broncosaurus.sheets.conditions import condition, duration
from sayroll.rules.d20.health import health
from sayroll.rules.d20.initiative import Initiative


def class_named(name: str) -> CharacterClass:
    return CLASSES[name] if name in CLASSES else RAPTOR_CLASSES[name]


MOST_EVENTS = 60
_QUADRUPEDS = (
    "ankylosaurus", "brachiosaurus", "protosuchus", "deinosuchus", "dimetrodon", "edaphosaurus", "protoceratops",
    "stegosaurus", "triceratops",
)  # fmt: skip

# The labels of the lines that a sheet keeps as text.
ALIGNMENT = "Alignment"
ALLIES = "Dinosaur allies"
ATTITUDE = "Attitude"
BEYOND_REPAIR = "Beyond repair"
BROKEN = "Broken"
BUTCHERED = "Butchered for"
CAUSE = "Cause"
COMPANION = "Companion"
DESIGNS = "Robot designs"
HEIRLOOM = "Heirloom"
INVENTIONS = "Built"
LEARNED = "Languages learned"
OTHER_LANGUAGES = "Other languages"
REARED = "Reared by"
RESISTED = "Would not learn from"
SPECIALTIES = "Specialties"
TRAINING = "Trained to"

# What a failed check does to a machine, and who has its controls. They are plain effects, which the GM can end.
CRASHED, OUT_OF_CONTROL, DRIVING = "crashed", "out of control", "at the controls"
SABOTAGED = "shut down by tampering"
EVADING, NOT_EVADING = "evading", "too busy to evade"


class Effect(LazyDataclass):
    """Something that lasts on a combatant. What it does is in sheets/conditions.toml, under its name."""

    name: str
    rounds: int | None = None  # still to come; None until something ends it
    damage: str = ""  # its own dice and DC, where they depend on the cause
    dc: int = 0
    source: str = ""  # the other party to a hold
    part: str = ""  # of the body
    tally: int = 0  # rounds spent without air, or damage cut from inside a gullet
    modifiers: Frozen[int] = Frozen()  # beside those of its condition
    breathless: bool = False  # its bearer's breath has given out
    kind: str = ""  # the type of its modifiers, such as "morale"
    against: str = ""  # its modifiers count against this one foe
    for_the_fight: bool = False

    @property
    def detail(self) -> str:
        left = "" if self.rounds is None else duration(self.rounds) if self.rounds else "last round"
        changes = [f"{figure} {value:+}" for figure, value in self.modifiers.items()]
        return ", ".join(
            filter(None, (self.source, self.part, *changes, self.against and f"against {self.against}", left))
        )


class Bay(LazyDataclass):
    """One of a prop bomber's loads."""

    goods: str
    number: int


class Piece(LazyDataclass):
    """A suit of armor, a saddle or a bridle that is made for a mount."""

    goods: str
    size: str


class Combatant(LazyDataclass):
    """A character or a creature. Only choices and wear are kept: every bonus is derived (sheets/figures.py)."""

    name: str
    hp: int
    max_hp: int
    scores: Frozen[int]  # "str" to "cha", with origin and levels counted in
    subdual: int = 0
    size: str = "medium"
    effects: tuple[Effect, ...] = ()

    species: str = ""  # in CREATURES; empty for a person
    number: int = 0  # as in "raptor 2"; 0 once it has a name of its own
    hit_dice: int = 0  # of its species, as grown or advanced

    origin: str = ""
    levels: Frozen[int] = Frozen()  # by id in CLASSES or RAPTOR_CLASSES
    ranks: Frozen[float] = Frozen()  # by id in SKILLS; cross-class ranks come in halves
    feats: tuple[str, ...] = ()  # those chosen, with any choice after a colon: "weapon focus: colt 45"
    cash: float = 0

    inventory: Frozen[int] = Frozen()  # by id; ammunition is counted in spare rounds
    worn: tuple[str, ...] = ()  # armor, gear and devices that are in use
    wielding: str = ""
    spent: Frozen[int] = Frozen()  # rounds or charges gone since loading, or time in use (sheets/figures.py)
    custom: Frozen[Frozen[int]] = Frozen()  # by weapon: how often each customization is applied
    mount: str = ""  # the name of the combatant being ridden

    used: Frozen[int] = Frozen()  # today's uses of each daily ability
    adjustments: Frozen[int] = Frozen()  # what the GM added to a derived figure, to set it
    notes: Frozen[str] = Frozen()  # any further lines for the sheet, by label
    temp_hp: int = 0
    hp_shift: int = 0  # the part of hp and max_hp that is from Toughness, or from a passing change to Constitution
    xp: int | None = None  # None until any is awarded: they have the least for their level
    machine: str = ""  # "robot", "vehicle" or "ironclad"
    hardness: int = 0  # taken off all damage
    model: str = ""  # of a machine, in book/machines.toml
    price: int = 0  # of a machine, which sets the cost of its parts
    bays: tuple[Bay, ...] = ()  # those still loaded
    sized: tuple[Piece, ...] = ()  # those of the inventory that are not a person's size
    cargo_lb: int = 0  # what it carries beside its gear
    riders_lb: int = 0
    hidden: bool = False  # its figures are kept off the screen
    overcome: bool = False  # it has been counted toward the party's experience

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:  # odds look the same sheet up again and again
        return hash(_SHEET_FIELDS(self))

    @property
    def kind(self) -> str:
        """Their species, or the `bandit` of Bandit 2. Empty for anyone else."""
        stem, _, number = self.name.rpartition(" ")
        return stem.lower() if stem and number.isdecimal() and not self.number else self.species

    @property
    def is_quadruped(self) -> bool:
        return self.species in _QUADRUPEDS or bool(self.effect("on all fours"))

    @property
    def is_person(self) -> bool:
        return not (self.species or self.machine)

    @property
    def level(self) -> int:
        """Class levels, or a creature's Hit Dice. A raptor's first class level brings no die (p. 86)."""
        levels = sum(self.levels.values())
        return self.hit_dice + max(0, levels - 1) if self.species else max(1, levels)

    @property
    def block(self) -> Creature | None:
        return CREATURES[self.species] if self.species else None

    def special(self, name: str) -> Special | None:
        return self.block.special(name) if self.block else None

    @property
    def class_levels(self) -> list[tuple[CharacterClass, Level]]:
        """Each of their classes, with the row of its table that they have reached."""
        return [(class_named(name), class_named(name).levels[level - 1]) for name, level in self.levels.items()]

    @cached_property
    def talents(self) -> list[str]:
        """Their feats and class abilities, chosen or granted."""
        found = [*self.feats, *(self.block.feats if self.block else ())]
        for trade, reached in self.class_levels:
            found += [*trade.features, *(name for level in trade.levels[: reached.level] for name in level.specials)]
        return list(dict.fromkeys(found))

    def customized(self, item: str, feature: str) -> int:
        return self.custom[item].get(feature, 0) if item in self.custom else 0

    def has(self, talent: str) -> bool:
        return talent in self.talents

    @cached_property
    def conditions(self) -> list[str]:
        """Everything that now holds of them, gravest first."""
        if self.machine and (self.hp <= 0 or self.effect("dead")):
            return ["destroyed"]
        names = list(health(self.hp + self.temp_hp, self.subdual, stable=bool(self.effect("stable"))))
        if "dead" in names or self.effect("dead"):
            return ["dead"]
        if self.hp < 0 and "death wish" in self.feats and not self.subdual and not self.effect("collapsed"):
            names = ["dying", "fighting on"]
        for effect in self.effects:
            names += filter(None, (effect.name, condition(effect.name).implies, "suffocating" * effect.breathless))
        return list(dict.fromkeys(names))

    @property
    def is_dead(self) -> bool:
        return self.conditions in (["dead"], ["destroyed"])

    @property
    def is_gone(self) -> bool:
        return self.is_dead or "fled" in self.conditions

    @property
    def is_helpless(self) -> bool:
        return any(condition(name).helpless for name in self.conditions)

    @property
    def has_quit(self) -> bool:
        """Whether they have fled or surrendered."""
        return any(condition(name).quits for name in self.conditions)

    @property
    def is_beaten(self) -> bool:
        return self.is_dead or self.has_quit or "unconscious" in self.conditions

    @property
    def described(self) -> list[str]:
        """The conditions, each with how long it has to run."""
        told = []
        for name in self.conditions:
            details = dict.fromkeys(e.detail for e in self.effects if e.name == name and e.detail and not self.hidden)
            told.append(f"{name} ({'; '.join(details)})" if details else name)
        return told

    @property
    def shape(self) -> str:
        """Their hit points, as anyone can see them."""
        left = self.hp - self.subdual
        return "no wounds" if left >= self.max_hp else "light wounds" if 2 * left > self.max_hp else "bad wounds"

    @property
    def health(self) -> str:
        """`12 of 20 hp, 3 subdual, prone`."""
        more = [f"{self.temp_hp} temporary"] * bool(self.temp_hp) + [f"{self.subdual} subdual"] * bool(self.subdual)
        figures = [self.shape] if self.hidden else [f"{self.hp} of {self.max_hp} hp", *more]
        return ", ".join([*figures, *self.described])

    def barred(self, *, attacking: bool = False) -> str | None:
        """The condition that keeps them from acting, if any does."""
        kinds = ("everything", "attacks") if attacking else ("everything",)
        return next((name for name in self.conditions if condition(name).bars in kinds), None)

    def check_able(self, *, attacking: bool = False) -> None:
        if cause := self.barred(attacking=attacking):
            raise Refusal(f"{self.name} cannot {'attack' if attacking else 'act'} while {cause}.")

    def effect(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == name), None)

    def noted(self, label: str) -> list[str]:
        return self.notes[label].split(", ") if label in self.notes else []

    def noting(self, label: str, *items: str) -> Self:
        """With these as the whole of that line."""
        return replace(self, notes=self.notes.set(label, ", ".join(dict.fromkeys(items))))

    def also_noting(self, label: str, *items: str) -> Self:
        return self.noting(label, *self.noted(label), *items)

    def unnoting(self, label: str, item: str) -> Self:
        """Without this in that line, and without the line once it is empty."""
        kept = [each for each in self.noted(label) if each != item]
        return self.noting(label, *kept) if kept else replace(self, notes=self.notes.without(label))

    @property
    def ethos(self) -> str:
        """`lawful`, `neutral` or `chaotic`; empty where the sheet has no alignment."""
        return self.notes.get(ALIGNMENT, "").partition(" ")[0]

    def holding(self, weapon: str) -> Self:
        """With this in hand, or nothing. What they held before is still carried."""
        is_listed = self.wielding in ("", weapon) or self.wielding in self.inventory
        return replace(
            self, wielding=weapon, inventory=self.inventory if is_listed else self.inventory.set(self.wielding, 1)
        )

    def gaining(self, effect: Effect) -> Self:
        """With this effect in place of any other of its name."""
        return replace(self, effects=(*self.without(effect.name).effects, effect))

    def also_gaining(self, effect: Effect) -> Self:
        return replace(self, effects=(*self.effects, effect))

    def after(self, rounds: int) -> Self:
        """With every effect that much nearer its end."""
        effects = tuple(replace(e, rounds=max(0, e.rounds - rounds)) if e.rounds else e for e in self.effects)
        return replace(self, effects=effects)

    def losing(self, effect: Effect) -> Self:
        """Without this one effect, though a twin may stay."""
        at = self.effects.index(effect)
        return replace(self, effects=self.effects[:at] + self.effects[at + 1 :])

    def without(self, *names: str) -> Self:
        kept = tuple(effect for effect in self.effects if effect.name not in names)
        return self if len(kept) == len(self.effects) else replace(self, effects=kept)


_SHEET_FIELDS = attrgetter(*(part.name for part in fields(Combatant)))


class Event(LazyDataclass):
    """A line of the story: `overcame`, `bandit`, 4."""

    day: int
    deed: str
    what: str = ""
    number: int = 1


@dataclass(frozen=True)
class Rested:
    """The latest stretch of rest, which others may still share."""

    who: tuple[str, ...] = ()
    hours: int = 0


@dataclass(frozen=True)
class Encounter:
    combatants: Frozen[Combatant] = Frozen()  # by name
    order: Initiative = Initiative()  # noqa: RUF009
    arrivals: tuple[int, ...] = ()  # the rounds of this fight on which summoned T-rex families come
    kit: Kit = Kit()  # noqa: RUF009
    saved: Frozen[Frozen[Combatant]] = Frozen()  # stat blocks and encounters, by the name that they are saved under
    unrewarded: tuple[float, ...] = ()  # the challenge rating of each foe overcome since the last award
    story: tuple[Event, ...] = ()
    rested: Rested = Rested()

    def kin(self, kind: str) -> list[Combatant]:
        return [who for who in self.combatants.values() if kind and kind in (who.species, who.kind)]

    def recording(self, deed: str, what: str = "", number: int = 1) -> "Encounter":
        """With this in the story. The same again on one day is counted with the first."""
        event = Event(self.kit.day, deed, what, number)
        earlier = next((each for each in self.story if replace(each, number=number) == event), None)
        if earlier:
            story = tuple(
                replace(each, number=each.number + number) if each is earlier else each for each in self.story
            )
            return replace(self, story=story)
        return replace(self, story=(*self.story, event)[-MOST_EVENTS:])

    def put(self, *changed: Combatant) -> "Encounter":
        return replace(self, combatants=Frozen([*self.combatants.items(), *((each.name, each) for each in changed)]))

    def keep(self, *changed: Combatant) -> "Encounter":
        """Like `put`, but a stand-in that is on no sheet is forgotten."""
        kept = [each for each in changed if self.combatants.get(each.name, each) != each]
        return self.put(*kept) if kept else self
