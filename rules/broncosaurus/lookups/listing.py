"""`creatures with CR 5`, `weapons up to tech level 4`, `the fastest dinosaur`."""

import operator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any, Self

from sayroll.interpreter.game import Context, Incomplete, Node, Outcome, Refusal, listed
from sayroll.rules.broncosaurus.book.characters import CLASSES, RAPTOR_CLASSES, Feat, Skill
from sayroll.rules.broncosaurus.book.creatures import Creature
from sayroll.rules.broncosaurus.book.table import TITLE, Row
from sayroll.rules.broncosaurus.book.weapons import Armor, Weapon
from sayroll.rules.broncosaurus.lookups.figures import Figures, figures, worked_out
from sayroll.rules.broncosaurus.lookups.filters import BEST, EXTREMES, GROUPS, MEASURES, TRAITS
from sayroll.rules.broncosaurus.lookups.shelf import KINDS
from sayroll.rules.broncosaurus.lookups.special_questions import Asking, suits
from sayroll.rules.broncosaurus.lookups.wording import printed, table_of
from sayroll.rules.d20.basics import SIZES

MAX_NAMED = 8  # in the sentence that is read aloud

_TESTS = {
    "exactly": operator.eq,
    "at most": operator.le,
    "at least": operator.ge,
    "under": operator.lt,
    "over": operator.gt,
}
_COLUMNS = {
    "creatures": ("cr", "size", "hp", "ac"),
    "weapons": ("damage", "crit", "range_increment_ft", "cost", "tech_level"),
    "armor": ("category", "bonus", "max_dex", "check_penalty", "cost", "tech_level"),
    "origins": ("tech_level", "favored_class"),
    "classes": ("hit_die", "skill_points"),
    "skills": ("ability", "trained_only"),
    "feats": ("prerequisites",),
    "tasks": ("skill", "dc", "plus"),
}
_GOODS_COLUMNS = ("rounds", "cost", "weight_lb", "tech_level")
_PARTICIPLES = {"fly": "flying", "swim": "swimming", "trample": "trampling", "improved grab": "grabbing"}
_PLAINER: dict[Any, str] = {aim: word for word, aim in EXTREMES.items()}
_TERRAINS = ("forest", "plains", "hill", "mountains", "marsh", "desert")


class Limit(Node):
    amount: int | str  # a fraction is text
    measure: str = "cost"  # as in `under $50`
    comparison: str = "exactly"
    upper: int | None = None

    def words(self) -> str:
        return f"{self.measure} {'' if self.comparison == 'exactly' else self.comparison + ' '}{self.amount}"

    def simplified(self) -> tuple["Limit", ...]:
        """A span becomes its two ends."""
        if self.upper is None:
            return (self,)
        return Limit(self.amount, self.measure, "at least"), Limit(self.upper, self.measure, "at most")

    def admits(self, data: Figures) -> bool:
        value = _measure(data, self.measure)
        return value is not None and _TESTS[self.comparison](value, Fraction(self.amount))


class BookList(Asking):
    kind: str
    trait: tuple[str, ...] = ()
    limit: tuple[Limit, ...] = ()
    extreme: str | None = None
    order: str | None = None

    reluctance = 50  # `class skills of a spy` is also one figure of the spy

    def __post_init__(self) -> None:
        kind = GROUPS.get(self.kind, (self.kind,))[0]
        if self.extreme == "best" and kind not in BEST:
            raise Incomplete("Say what they should be best at.")
        possible = (_traits(row) for row, _ in _rows(kind))
        if self.trait and (strange := set(self.trait).difference(*possible)):  # `repair device` is a skill, not a list
            raise Incomplete(f"No {kind} are {listed(sorted(strange))}.")

    def resolve(self, state: Any, context: Context) -> Self:
        limits = {end for limit in self.limit for end in limit.simplified()}
        kind, *implied = GROUPS.get(self.kind, (self.kind,))
        said = {"rideable" if (trait, kind) == ("ride", "creatures") else trait for trait in (*self.trait, *implied)}
        strongest = self.extreme == "strongest" and kind != "creatures"
        extreme = BEST.get(kind, self.extreme) if self.extreme == "best" or strongest else self.extreme
        traits, extreme = tuple(sorted(said, key=_place)), _PLAINER.get(extreme and _aim(extreme), extreme)
        return replace(self, kind=kind, extreme=extreme, trait=traits, limit=tuple(sorted(limits, key=Limit.words)))

    def words(self) -> str:
        return f"list {self._described()}"

    def _described(self) -> str:
        limits = " and ".join(limit.words() for limit in self.limit)
        clauses = (limits and f"with {limits}", self.order and f"by {self.order}")
        groups = [(word, trait) for word, (kind, trait) in GROUPS.items() if kind == self.kind and trait in self.trait]
        noun, implied = groups[0] if groups else (self.kind, None)
        return " ".join(filter(None, (self.extreme, *(each for each in self.trait if each != implied), noun, *clauses)))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        everything = _rows(self.kind)
        measures = [*filter(None, (self.order, self.extreme and _aim(self.extreme)[0]))]
        measures += [limit.measure for limit in self.limit]
        for measure in measures:
            if all(_measure(data, measure) is None for _, data in everything):
                raise Refusal(
                    f"The book gives no {printed(measure)} for {self.kind}.", suggestions=[f"list {self.kind}"]
                )
        found = self._chosen(everything)
        if measures:
            found.sort(key=lambda pair: ((value := _measure(pair[1], measures[0])) is None, value or 0))
        names = [row.name for row, _ in found]
        wanted = (*_COLUMNS.get(self.kind, _GOODS_COLUMNS), *(key for name in measures for key in MEASURES[name]))
        said = listed(names) if len(names) <= MAX_NAMED else f"{len(names)} in all"
        heading = printed(self._described())
        pages = sorted({row.page for row, _ in found or everything})
        return Outcome(
            state,
            f"{heading[0].upper()}{heading[1:]}: {said or 'none'}.",
            data={"count": len(names), "names": names},
            sheets=[table_of("", "name", [(row.name, data) for row, data in found], wanted)] if found else [],
            kind="lookup",
            source=f"{TITLE}, {f'pp. {pages[0]}-{pages[-1]}' if pages[1:] else f'p. {pages[0]}'}",
        )

    def _chosen(self, rows: list[tuple[Row, Figures]]) -> list[tuple[Row, Figures]]:
        found = [
            (row, data)
            for row, data in rows
            if _traits(row).issuperset(self.trait) and all(limit.admits(data) for limit in self.limit)
        ]
        if not self.extreme:
            return found
        measure, highest = _aim(self.extreme)
        values = [_measure(data, measure) for _, data in found]
        best = (max if highest else min)((value for value in values if value is not None), default=-1)
        return [pair for pair, value in zip(found, values, strict=True) if value == best]


@cache
def _rows(kind: str) -> list[tuple[Row, Figures]]:
    return [(row, figures(row) | worked_out(row)) for table in KINDS[kind] for row in table.values()]


def _aim(extreme: str) -> tuple[str, bool]:
    """Its measure, and whether the highest wins."""
    end, _, measure = extreme.partition(" ")
    return EXTREMES.get(extreme, (measure, end == "highest"))


def _place(trait: str) -> tuple[int, str]:
    """Traits stand in the order in which English says them: `huge carnivore`."""
    return [*TRAITS, trait].index(trait), trait


def _measure(data: Figures, measure: str) -> Fraction | None:
    """The best of several speeds counts, Hit Dice count by their number, and a penalty by its size."""
    found = [SIZES.index(data[key]) if key == "size" else data[key] for key in MEASURES[measure] if key in data]
    values = [max(value.values()) if isinstance(value, dict) else getattr(value, "number", value) for value in found]
    return max((abs(Fraction(value)) for value in values), default=None)


@cache
def _traits(row: Row) -> set[str]:
    data = figures(row)
    traits = {data[key] for key in ("size", "category", "use", "diet", "skill", "ability") if key in data}
    traits.update(*(data.get(key, ()) for key in ("specials", "other_speeds", "classes")))
    traits.update(said for own, said in _PARTICIPLES.items() if own in traits)
    traits.update(key for key in ("energy", "subdual") if data.get(key))
    if "field" in traits:
        traits.add("energy")
    if isinstance(row, Weapon) and row.origin == "srd":
        traits.add("archaic")
    if isinstance(row, Weapon | Armor):
        traits.update(id for id, trade in CLASSES.items() if suits(trade, row))
    if isinstance(row, Weapon) and row.category == "high-tech" and row.heat and row.type != "fire":
        traits.add("laser")
    if isinstance(row, Weapon) and row.use == "ranged" and row.category != "manual":
        traits.add("firearm")
    if "language" in data:  # Chapter III calls all of its creatures dinosaurs
        traits.add("prehistoric")
    if isinstance(row, Feat) and row.needs_origin:
        traits.add(row.needs_origin)
    if isinstance(row, Skill):
        traits.update(["trained only"] * row.trained_only)
        traits.update(id for id, raptor in RAPTOR_CLASSES.items() if row.id in raptor.skills)
    if isinstance(row, Creature):
        traits.update(["good aligned"] * row.alignment.endswith("good"))  # "good dinosaur" is table talk
        traits.update(row.alignment.split(), ("ride", "rideable") if row.train_dc or row.train_young_dc else ())
        terrain = row.terrain.replace("swamp", "marsh")
        traits.update(place for place in _TERRAINS if place in terrain or terrain.startswith("any"))
    return traits
