"""Questions about one row: `what's the AC of an allosaurus`, `soldier level 6`."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Incomplete, Outcome, Refusal, listed, looked_up
from sayroll.rules.broncosaurus.book.characters import CharacterClass, Level
from sayroll.rules.broncosaurus.book.creatures import CREATURES, Creature, Wildlife
from sayroll.rules.broncosaurus.book.gear import Gear
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.table import Row
from sayroll.rules.broncosaurus.book.tasks import CHARTS, TASKS, Task
from sayroll.rules.broncosaurus.book.weapons import Armor, Goods
from sayroll.rules.broncosaurus.lookups.entries import CREATURE_SUMMARY, entry_of, notes, row_of, source
from sayroll.rules.broncosaurus.lookups.figure_phrases import FACTS
from sayroll.rules.broncosaurus.lookups.figures import IN_PLAY, Figures, all_figures, figures
from sayroll.rules.broncosaurus.lookups.special_questions import Asking, answer
from sayroll.rules.broncosaurus.lookups.wording import ABILITIES, capitalized, phrase, printed, sheet_of
from sayroll.rules.broncosaurus.sheets.attack_choice import attack_lines
from sayroll.rules.broncosaurus.sheets.showing import facts_of
from sayroll.rules.broncosaurus.sheets.species import specimen
from sayroll.rules.d20.basics import SIZES

# An item's description may qualify these, as with the bronto gun's damage.
_QUALIFIED = frozenset(("damage", "range", "radius", "dc", "saves", "reload", "ammunition", "speed", "ac"))
_VAGUE = ("dc", "time", "bonuses", "riding", "type")  # these may only lead up to another fact
_TIMED = frozenset(("time", "size", "effect", "reload", "donning time", "building", "range", "reach"))
_BY_DETAIL = ("byproducts", "damage", "skills")
# What a creature keeps whatever its age. The book gives no CR, load or prices for any but the adult.
_LIFELONG = ("type", "diet", "speed_ft", "other_speeds", "fly_ft", "swim_ft", "specials", "terrain", "page")
_RIDING_GEAR = ("saddle", "bit and bridle")


class BookFact(Asking):
    thing: str
    fact: tuple[str, ...] = ()
    hint: tuple[str, ...] = ()
    detail: tuple[str, ...] = ()
    book_link: tuple[str, ...] = ()  # words that mean nothing alone
    whole: bool = False
    level: int | None = None
    age: str | None = None
    hit_dice: int | None = None
    mount: str | None = None  # a size, or a creature until it is resolved

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        """The longest phrases win: `range increment` is one fact, and `raptor claw gauntlet` one thing."""
        return Asking.reluctance + len(self.fact + self.hint + self.detail + self.book_link) + bool(self.age)

    def __post_init__(self) -> None:
        row = row_of(self.thing)
        if self.level is not None and not isinstance(row, CharacterClass):
            raise Incomplete("Only a class has levels.")
        if (self.age or self.detail or self.hit_dice is not None) and not isinstance(row, Creature):
            raise Incomplete("That applies only to a creature.")
        if self.age and self.hit_dice is not None:
            raise Incomplete("Give an age or Hit Dice, not both.")
        fits_mounts = isinstance(row, Armor) or row.id in _RIDING_GEAR
        if self.mount and not (fits_mounts and (self.mount in SIZES or self.mount in CREATURES)):
            raise Incomplete("Only armor and riding gear are fitted to a mount.")
        if not self._facts():
            raise Incomplete("Say which figure you want.")
        if "time, size" in self.hint and _TIMED.isdisjoint(self._facts()):  # `how long does a raptor live`
            raise Incomplete("That figure is no length of time.")
        plain = self.level is None and not isinstance(row, Gear | CharacterClass)  # gear's description may say
        if self.hint and plain and self._facts() != ("stats",) and not self._is_listed(row):
            raise Incomplete("The book lists no such figure.")  # so the question goes on to a search of the rules

    def _is_listed(self, row: Row) -> bool:
        return "training dc" in self._facts() or bool(_pick(all_figures(row), self._facts(), self.detail))

    def _facts(self) -> tuple[str, ...]:
        """What is asked for: the facts named, or else the best that the vaguer words suggest."""
        row = row_of(self.thing)
        known = all_figures(row) | (figures(row.levels[0]) if isinstance(row, CharacterClass) else {})
        named = {"byproducts" if fact == "cost" and isinstance(row, Creature) else fact for fact in self.fact}
        if named:
            named = {fact for fact in named if fact not in _VAGUE or _pick(known, (fact,), ())} or named
            named = named - {"dc", "time", "bonuses"} or named
            named -= {FACTS[fact].absorbs for fact in named}
            # Skills and feats have everyday names, so a question that they cannot answer is about something else.
            everyday = not isinstance(row, Goods | Creature | Wildlife | CharacterClass)
            if everyday and "stats" not in named and not _pick(known, tuple(named), ()):
                return ()
            return ("stats",) if "stats" in named else tuple(fact for fact in FACTS if fact in named)
        hinted = [fact for hint in reversed(self.hint) for fact in hint.split(", ")]
        if self.detail:
            hinted = ["byproducts" if fact == "cost" else fact for fact in hinted] + list(_BY_DETAIL)
        if found := next((fact for fact in hinted if _pick(known, (fact,), self.detail)), None):
            return (found,)
        qualified = self.whole or self.level is not None or self.age or self.hit_dice is not None or self.mount
        return ("stats",) if qualified and not hinted else ()

    def resolve(self, state: Any, context: Context) -> Self:
        is_here = any(who.species == self.thing for who in state.combatants.values())
        if is_here and self.hint == ("terrain",) and not self.fact:  # `where is the T-rex`
            raise Refusal("The sheets do not say where anyone is.", suggestions=[f"lookup terrain of {self.thing}"])
        facts = self._facts()
        return replace(
            self,
            fact=facts,
            hint=(),
            whole=False,
            book_link=(),
            detail=() if {"stats", "training dc"} & {*facts} else tuple(sorted({*self.detail})),
            age=None if self.age == "adult" else self.age,
            mount=CREATURES[self.mount].size if self.mount and self.mount in CREATURES else self.mount,
        )

    def words(self) -> str:
        subject = self._qualified(self.thing)
        if self.fact == ("training dc",) and self.thing in CREATURES:
            return f"lookup dc to train {'adult ' * (subject == self.thing)}{subject}"
        if self.fact == ("stats",):
            return f"lookup {entry_of(row_of(self.thing)).name if subject == self.thing else subject}"
        details = f"'s {' and '.join(self.detail)}" if self.detail else ""
        return f"lookup {' and '.join(self.fact)} of {subject}{details}"

    def _qualified(self, name: str) -> str:
        before = self.age if self.hit_dice is None else f"{self.hit_dice} hit dice"
        after = (self.level is not None and f"level {self.level}") or (self.mount and f"for {self.mount} mount")
        return " ".join(filter(None, (before, name, after)))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        row = row_of(self.thing)
        name = capitalized(self._qualified(row.name))
        if self.fact == ("training dc",) and isinstance(row, Creature):
            return self._training(state, row, name, context)
        known = self._known(row, context)
        if self.fact == ("stats",):
            return self._stats(state, row, name, known, context)
        data = _pick(known, self.fact, self.detail)
        if data.get("damage") == "special" or (not data and isinstance(row, Gear)):
            return answer(state, f"{name}: {row.text}", source(row), data)
        qualified = isinstance(row, Task) or (isinstance(row, Goods) and not _QUALIFIED.isdisjoint(self.fact))
        if (qualified and "effect" not in data) or (not data and isinstance(row, Goods | Wildlife)):
            for line in notes(row):
                context.tell(line)
        lacking = [fact for fact in self.fact if not _pick(known, (fact,), self.detail)]
        absent = f"no figure is listed for {listed(self.detail or [printed(fact) for fact in lacking])}."
        if "byproducts" in self.fact and data and not self.detail:
            context.tell("The book sets no price on a live one.")
        if data:
            if lacking:
                context.tell(capitalized(absent))
            return answer(state, f"{name}: {phrase(data, data)}", source(row), data)
        if isinstance(row, CharacterClass) and self.level is None and _pick(figures(row.levels[0]), self.fact, ()):
            raise Refusal("That depends on the level.", suggestions=[f"{self.words()} level 1", f"lookup {row.id}"])
        context.tell(f'"lookup {row.id}" shows its whole entry.')
        return answer(state, f"{name}: {absent}", source(row), data)

    def _known(self, row: Row, context: Context) -> Figures:
        known = all_figures(row)
        if isinstance(row, CharacterClass) and self.level is not None:
            level = _at_level(row, self.level)
            if level.guessed and not {"stats", "specials"}.isdisjoint(self.fact):
                context.tell("The level at which this is gained is our guess.")
            return known | {"features": None} | figures(level)
        if isinstance(row, Creature) and (self.age or self.hit_dice is not None):
            context.tell("Worked out from the adult's stat block, by the rules for age and size (p. 63).")
            return _grown(row, known, self.age, self.hit_dice)
        if row.id == "frag grenade" and self.fact != ("stats",) and context.ruling("frag radius"):
            return known | {"radius_ft": procedure(row.id).radius_ft}  # the verdict is the figure that is played
        return known | _for_mount(row, self.mount) if isinstance(row, Goods) and self.mount else known

    def _stats(self, state: Any, row: Row, name: str, known: Figures, context: Context) -> Outcome[Any]:
        if isinstance(row, CharacterClass) and self.level is not None:
            data = figures(_at_level(row, self.level))
            return answer(state, f"{name}: {phrase(data, data)}", row.source, {"level": self.level, **data})
        if self.mount:
            data = _pick(known, ("ac", "cost", "weight"), ())
            return answer(state, f"{name}: {phrase(data, data)}", row.source, data)
        if self.age or self.hit_dice is not None:
            data = {key: value for key, value in known.items() if key not in ("page", "fly_ft", "swim_ft")}
            said = answer(state, f"{name}: {phrase(data, CREATURE_SUMMARY)}", row.source, data)
            return replace(said, sheets=[sheet_of(data)])
        return looked_up(state, entry_of(row), context)

    def _training(self, state: Any, creature: Creature, name: str, context: Context) -> Outcome[Any]:
        name = f"Adult {name}" if name == creature.name else name
        if creature.training:
            context.tell(creature.training)
        if self.hit_dice is not None:
            raise Refusal("The book has training DCs only for the young and the usual adult.")
        dc = creature.training_dc(young=self.age == "young", juvenile=self.age == "juvenile")
        if dc is None:
            return answer(state, f"{name}: it cannot be trained.", creature.source, {"trainable": False})
        if creature.train_young_dc if self.age else creature.train_dc:
            return answer(state, f"{name}: Handle Animal DC {dc} to train as a mount.", creature.source, {"dc": dc})
        if self.age == "young":
            context.tell("This takes it to be an adolescent, with half an adult's Hit Dice.")
        verdict = f"{name}: Handle Animal DC {dc} to train, by the general rule of 20 + Hit Dice."
        return answer(state, verdict, TASKS["train a wild animal"].source, {"dc": dc})


def _at_level(row: CharacterClass, level: int) -> Level:
    if not 1 <= level <= len(row.levels):
        message = f"The {row.name} table runs from level 1 to {len(row.levels)}."
        raise Refusal(message, suggestions=[f"lookup {row.id}"])
    return row.levels[level - 1]


def _grown(row: Creature, adult: Figures, age: str | None, hit_dice: int | None) -> Figures:
    """The figures that it would have in play."""
    who = specimen(row.id, "adolescent" if age == "young" else age, hit_dice)
    sheet = facts_of(who)
    return {
        **{key: adult[key] for key in _LIFELONG if key in adult},
        **{key: sheet[key] for key in ("size", "hp", "ac", "fort", "ref", "will", "skills", *IN_PLAY)},
        **{ABILITIES[short]: score for short, score in who.scores.items()},
        "hit_dice": f"{who.hit_dice}d{row.hit_dice.sides}",
        "initiative": sheet["initiative_bonus"],
        "attacks": attack_lines(who),
    }


def _for_mount(row: Goods, size: str) -> Figures:
    """Cost and weight, by Table 5-8 or as riding gear (p. 56)."""
    chart = CHARTS["mount armor" if isinstance(row, Armor) else "riding gear"]
    times = next((cells[1:] for cells in chart.rows if cells[0] == size), None)
    special = isinstance(row, Armor) and (row.category == "shield" or row.origin != "table" or bool(row.unpowered))
    if times is None or special or row.cost is None or row.weight_lb is None:
        raise Refusal(f"The book has no price for {row.name} on a {size} mount.", suggestions=[f"lookup {row.id}"])
    return {"cost": row.cost * int(times[0]), "weight_lb": row.weight_lb * int(times[-1])}


def _pick(known: Figures, facts: tuple[str, ...], details: tuple[str, ...]) -> Figures:
    found = {key: known[key] for fact in facts for key in FACTS[fact].keys.split() if known.get(key) is not None}
    if not details:
        return found
    return {key: kept for key, value in found.items() if (kept := _mentioning(value, details))}


def _mentioning(value: Any, details: tuple[str, ...]) -> Any:
    names = [name for name in value if any(word in name for word in details)] if isinstance(value, dict | list) else []
    return {name: value[name] for name in names} if isinstance(value, dict) else names
