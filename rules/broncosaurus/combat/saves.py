"""Saving throws."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Incomplete, OddsQuestion, Outcome, Purpose, Refusal, check_asides
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.editing import SetCondition
from sayroll.rules.broncosaurus.sheets.naming import NAMES, bind_all, doing, find
from sayroll.rules.broncosaurus.sheets.training import spend
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.d20.basics import ABILITIES, SAVES, Modifier, sum_of
from sayroll.rules.d20.commands import SaveTalk
from sayroll.rules.d20.rolls import Test, judged, passes, roll

GAS_SIZE_BONUS = {"large": 2, "huge": 4, "gargantuan": 8, "colossal": 16}
"""P. 51."""


def save_label(kind: str) -> str:
    return f"{SAVES[kind]} save" if kind in SAVES else f"{ABILITIES[kind]} check"


def saving_throw(context: Context, who: Combatant | None, kind: str, *more: Modifier) -> Test:
    """`kind` is a save, or an ability where the book calls for a check in its place."""
    own = [] if who is None else figures.save(who, kind) if kind in SAVES else figures.ability_check(who, kind)
    automatic = kind in SAVES and context.ruling("natural saves")
    return Test(save_label(kind), [*own, *more], who.name if who else None, automatic)


def saves(context: Context, who: Combatant, kind: str, dc: int, *more: Modifier) -> bool:
    return passes(context, saving_throw(context, who, kind, *more), dc)


def second_chance(context: Context, who: Combatant, test: Test) -> tuple[Combatant, Test]:
    """Lucky Cuss (p. 42): set the first d20 aside, and give the test that replaces it."""
    who = spend(who, "lucky cuss")
    context.chance.band(20, (), Purpose(test.label, test.owner))
    for face in context.chance.latest:
        context.work(f"Lucky Cuss sets aside the {face}. The second roll stands.")
    return who, test._replace(label=f"second {test.label}")


def sheets_or_nobody(state: Encounter, names: tuple[str, ...]) -> list[Combatant | None]:
    """With no names there is still one roll, from bare numbers."""
    return [find(state, name) for name in names] if names else [None]


def held_for(state: Encounter, context: Context, who: Combatant | None, *kinds: str) -> tuple[Encounter, Modifier]:
    """What the table was holding for their next roll of these kinds, and the state once it is spent."""
    if who is None:
        return state, Modifier("held", 0)
    state, held = NAMES.spend_held(state, context, who.name, *kinds)
    return state, Modifier("held for this roll", held.modifier)


def check_reasons(reasons: tuple[str, ...], meaningful: tuple[str, ...]) -> None:
    """A reason is a few words. It must not swallow a second command, or anything that bears on the roll."""
    check_asides(reasons, ("and", "or", "with", "damage", *meaningful))


def against_gas(size: str) -> Modifier:
    return Modifier(f"{size} size against gas", GAS_SIZE_BONUS.get(size, 0))


class RollSave(SaveTalk[Encounter]):
    unclear: int | None = None  # `fort 15`
    lucky: bool = False

    sets_condition = SetCondition

    def check_narration(self, words: str) -> None:
        if self.terse and self.save == "will" and self.dc is None:  # `Doc will check on the horses`
            raise Incomplete('Say "rolls" if that is a Will save.')

    def __post_init__(self) -> None:
        for words in self.reason:
            self.check_narration(words)
        self.check_meant(self.unclear is not None, self.save or "fort")

    @property
    def _bonus(self) -> int:
        return (self.bonus or 0) - self.penalty

    def needs_subject(self, state: Encounter) -> bool:
        return self.bonus is None

    def resolve(self, state: Encounter, context: Context) -> Self:
        if (number := self.unclear) is not None:
            is_dc = context.choose(f"Is {number} the DC or the bonus?", ["DC", "bonus"]) == "DC"
            told = replace(self, unclear=None, dc=number) if is_dc else replace(self, unclear=None, bonus=number)
            return told.resolve(state, context)
        if not self.save:
            kinds = {name: kind for kind, name in SAVES.items()}
            return replace(self, save=kinds[context.choose("Which save?", list(kinds))]).resolve(state, context)
        groups = ((name,) if self._any_will_do(state, name) else bind_all(state, context, [name]) for name in self.who)
        names = tuple(dict.fromkeys(name for group in groups for name in group))
        if self.lucky and len(names) != 1:
            raise Refusal("Lucky Cuss is for one character's own roll.")
        return self.plainly(who=names)

    def _any_will_do(self, state: Encounter, species: str) -> bool:
        """Among several that all save as their stat block does, there is no need to ask which."""
        kin = state.kin(species)
        bonuses = {sum_of(figures.save(each, self.save)) for each in kin}
        return len(kin) > 1 and bonuses == {sum_of(figures.save(find(state, species), self.save))}

    def words(self) -> str:
        parts = [doing(self.who, "rolls", "roll") if self.who else "roll", f"{SAVES.get(self.save, 'a').lower()} save"]
        parts += [] if self.unclear is None else [str(self.unclear)]
        parts += [f"{self._bonus:+}"] if self._bonus else []
        parts += [f"dc {self.dc}"] if self.dc is not None else []
        return " ".join(parts + ["with lucky cuss"] * self.lucky) + self.or_else

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        rolls = []
        for who in sheets_or_nobody(state, self.who):
            state, held = held_for(state, context, who, "save", save_label(self.save).lower())
            test = rolling = saving_throw(context, who, self.save, Modifier("as stated", self.bonus or 0), held)
            if self.lucky and who:
                who, rolling = second_chance(context, who, test)
                state = state.keep(who)
            rolls.append((test, roll(context, rolling, self.dc)))
        result = judged(state, rolls, f" against DC {self.dc}" * (self.dc is not None), dc=self.dc)
        return self.befallen(result, context)


class OddsOfSave(OddsQuestion[Encounter]):
    who: str
    save: str
    dc: int
    bonus: int | None = None

    def about(self, state: Encounter, context: Context) -> RollSave:
        return RollSave(self.save, (self.who,), self.dc, self.bonus)
