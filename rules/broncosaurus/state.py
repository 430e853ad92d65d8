"""What a campaign keeps: the sheets and the order of the fight."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Frozen, Kit, Refusal
from sayroll.rules.broncosaurus.book.characters import CLASSES, RAPTOR_CLASSES, CharacterClass, Level
from sayroll.rules.broncosaurus.book.creatures import CREATURES, Creature, Special
from sayroll.rules.broncosaurus.sheets.conditions import condition, duration
from sayroll.rules.d20.health import health
from sayroll.rules.d20.initiative import Initiative


def class_named(name: str) -> CharacterClass:
    return CLASSES[name] if name in CLASSES else RAPTOR_CLASSES[name]


# The labels of the lines that a sheet keeps as text.
ALIGNMENT = "Alignment"
ALLIES = "Dinosaur allies"
ATTITUDE = "Attitude"
BUTCHERED = "Butchered for"
CAUSE = "Cause"
COMPANION = "Companion"
DESIGNS = "Robot designs"
HEIRLOOM = "Heirloom"
INVENTIONS = "Built"
TRAINING = "Trained to"


@dataclass(frozen=True)
class Effect:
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

    @property
    def detail(self) -> str:
        left = "" if self.rounds is None else duration(self.rounds) if self.rounds else "last round"
        changes = [f"{figure} {value:+}" for figure, value in self.modifiers.items()]
        return ", ".join(filter(None, (self.source, self.part, *changes, left)))


@dataclass(frozen=True)
class Combatant:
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

    @property
    def talents(self) -> list[str]:
        """Their feats and class abilities, chosen or granted."""
        found = [*self.feats, *(self.block.feats if self.block else ())]
        for trade, reached in self.class_levels:
            found += [*trade.features, *(name for level in trade.levels[: reached.level] for name in level.specials)]
        return list(dict.fromkeys(found))

    def has(self, talent: str) -> bool:
        return talent in self.talents

    @property
    def conditions(self) -> list[str]:
        """Everything that now holds of them, gravest first."""
        names = list(health(self.hp, self.subdual, stable=bool(self.effect("stable"))))
        if "dead" in names or self.effect("dead"):
            return ["dead"]
        if self.hp < 0 and "death wish" in self.feats and not self.subdual and not self.effect("collapsed"):
            names = ["dying", "fighting on"]
        for effect in self.effects:
            names += filter(None, (effect.name, condition(effect.name).implies, "suffocating" * effect.breathless))
        return list(dict.fromkeys(names))

    @property
    def is_dead(self) -> bool:
        return self.conditions == ["dead"]

    @property
    def described(self) -> list[str]:
        """The conditions, each with how long it has to run."""
        details = {effect.name: effect.detail for effect in self.effects}
        return [f"{name} ({details[name]})" if details.get(name) else name for name in self.conditions]

    @property
    def health(self) -> str:
        """`12 of 20 hp, 3 subdual, prone`."""
        subdual = [f"{self.subdual} subdual"] * bool(self.subdual)
        return ", ".join([f"{self.hp} of {self.max_hp} hp", *subdual, *self.described])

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


@dataclass(frozen=True)
class Encounter:
    combatants: Frozen[Combatant] = Frozen()  # by name
    order: Initiative = Initiative()  # noqa: RUF009
    kit: Kit = Kit()  # noqa: RUF009

    def kin(self, species: str) -> list[Combatant]:
        return [who for who in self.combatants.values() if who.species == species]

    def put(self, *changed: Combatant) -> "Encounter":
        return replace(self, combatants=Frozen({**self.combatants, **{each.name: each for each in changed}}))

    def keep(self, *changed: Combatant) -> "Encounter":
        """Like `put`, but a stand-in that is on no sheet is forgotten."""
        kept = [each for each in changed if self.combatants.get(each.name, each) != each]
        return self.put(*kept) if kept else self
