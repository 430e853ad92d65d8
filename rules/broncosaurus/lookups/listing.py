"""`creatures with CR 5`, `weapons up to tech level 4`, `the fastest dinosaur`."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any, Self

from sayroll.interpreter.game import Context, Incomplete, Node, Outcome, Refusal, listed
from sayroll.rules.broncosaurus.book.characters import CLASSES, RAPTOR_CLASSES, Feat, Skill
from sayroll.rules.broncosaurus.book.creatures import Creature
from sayroll.rules.broncosaurus.book.table import TITLE, Row
from sayroll.rules.broncosaurus.book.weapons import Armor, Weapon
from sayroll.rules.broncosaurus.lookups.entries import KINDS
from sayroll.rules.broncosaurus.lookups.figures import all_figures, figures
from sayroll.rules.broncosaurus.lookups.filters import BEST, COMPARISONS, GROUPS, MEASURES, TRAITS
from sayroll.rules.broncosaurus.lookups.special_questions import Asking, suits
from sayroll.rules.broncosaurus.lookups.wording import capitalized, printed, table_of
from sayroll.rules.d20.basics import SIZES

MAX_NAMED = 8  # in the sentence that is read aloud

_PARTICIPLES = {"fly": "flying", "swim": "swimming", "trample": "trampling", "improved grab": "grabbing"}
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

    def admits(self, row: Row) -> bool:
        value = measured(row, self.measure)
        return value is not None and COMPARISONS[self.comparison](value, Fraction(self.amount))


class BookList(Asking):
    kind: str
    trait: tuple[str, ...] = ()
    limit: tuple[Limit, ...] = ()
    extreme: str = ""  # such as "highest cost"; "best" and "strongest" until it is resolved
    order: str | None = None

    reluctance = 50  # `class skills of a spy` is also one figure of the spy

    def __post_init__(self) -> None:
        kind = GROUPS[self.kind].kind if self.kind in GROUPS else self.kind
        if self.extreme == "best" and kind not in BEST:
            raise Incomplete("Say what they should be best at.")
        possible = (traits_of(row) for row in _rows(kind))
        if self.trait and (strange := set(self.trait).difference(*possible)):  # `repair device` is a skill, not a list
            raise Incomplete(f"No {kind} are {listed(sorted(strange))}.")

    def resolve(self, state: Any, context: Context) -> Self:
        limits = {end for limit in self.limit for end in limit.simplified()}
        kind, *implied = GROUPS.get(self.kind, (self.kind,))[:2]
        said = {"rideable" if (trait, kind) == ("ride", "creatures") else trait for trait in (*self.trait, *implied)}
        extreme = self.extreme
        if extreme == "strongest":
            extreme = "best" if kind in ("armor", "weapons") else "highest strength"
        traits, extreme = tuple(sorted(said, key=_place)), BEST[kind] if extreme == "best" else extreme
        return replace(self, kind=kind, extreme=extreme, trait=traits, limit=tuple(sorted(limits, key=Limit.words)))

    def words(self) -> str:
        end, _, measure = self.extreme.partition(" ")
        plainer = measure and getattr(MEASURES[measure], end).partition(",")[0]
        limits = " and ".join(limit.words() for limit in self.limit)
        clauses = (limits and f"with {limits}", self.order and f"by {self.order}")
        nouns = {group.trait: noun for noun, group in GROUPS.items() if group.kind == self.kind}
        implied = next((trait for trait in nouns if trait in self.trait), "")
        traits = [trait for trait in self.trait if trait != implied]
        return " ".join(
            filter(None, ("list", plainer or self.extreme, *traits, nouns.get(implied, self.kind), *clauses))
        )

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        everything = _rows(self.kind)
        measures = [*filter(None, (self.order, self.extreme.partition(" ")[2]))]
        measures += [limit.measure for limit in self.limit]
        for measure in measures:
            if all(measured(row, measure) is None for row in everything):
                message = f"The book gives no {printed(measure)} for {self.kind}."
                raise Refusal(message, suggestions=[f"list {self.kind}"])
        found = self._chosen(everything)
        if measures:
            found.sort(key=lambda row: ((value := measured(row, measures[0])) is None, value or 0))
        names = [row.name for row in found]
        wanted = " ".join([KINDS[self.kind].columns, *(MEASURES[name].keys for name in measures)]).split()
        said = listed(names) if len(names) <= MAX_NAMED else f"{len(names)} in all"
        pages = sorted({row.page for row in found or everything})
        return Outcome(
            state,
            f"{capitalized(printed(self.words().removeprefix('list ')))}: {said or 'none'}.",
            data={"count": len(names), "names": names},
            sheets=[table_of("", "name", [(row.name, all_figures(row)) for row in found], wanted)] if found else [],
            kind="lookup",
            source=f"{TITLE}, {f'pp. {pages[0]}-{pages[-1]}' if pages[1:] else f'p. {pages[0]}'}",
        )

    def _chosen(self, rows: list[Row]) -> list[Row]:
        found = [row for row in rows if traits_of(row).issuperset(self.trait)]
        found = [row for row in found if all(limit.admits(row) for limit in self.limit)]
        if not self.extreme:
            return found
        end, _, measure = self.extreme.partition(" ")
        values = {row: value for row in found if (value := measured(row, measure)) is not None}
        best = (max if end == "highest" else min)(values.values(), default=None)
        return [row for row, value in values.items() if value == best]


def _rows(kind: str) -> list[Row]:
    return [row for table in KINDS[kind].tables for row in table.values()]


def _place(trait: str) -> tuple[int, str]:
    """Traits stand in the order in which English says them: `huge carnivore`."""
    return [*TRAITS, trait].index(trait), trait


def measured(row: Row, measure: str) -> Fraction | None:
    """The best of several speeds counts, Hit Dice count by their number, and a penalty by its size."""
    data, keys = all_figures(row), MEASURES[measure].keys.split()
    found = [SIZES.index(data[key]) if key == "size" else data[key] for key in keys if key in data]
    found = [value.removeprefix("d") if "hit_die" in data and isinstance(value, str) else value for value in found]
    values = [max(value.values()) if isinstance(value, dict) else getattr(value, "number", value) for value in found]
    return max((abs(Fraction(value)) for value in values), default=None)


@cache
def traits_of(row: Row) -> set[str]:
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
