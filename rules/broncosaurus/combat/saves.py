"""Saving throws."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Incomplete, OddsQuestion, Outcome, Purpose, Refusal, listed
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.naming import bind_all, doing, find
from sayroll.rules.broncosaurus.sheets.training import spend
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.d20.basics import ABILITIES, SAVES, Modifier, sum_of
from sayroll.rules.d20.rolls import Rolled, Test, passes, roll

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
        context.tell(f"Lucky Cuss sets aside the {face}. The second roll stands.")
    return who, test._replace(label=f"second {test.label}")


def against_gas(size: str) -> Modifier:
    return Modifier(f"{size} size against gas", GAS_SIZE_BONUS.get(size, 0))


class RollSave(Command[Encounter]):
    save: str = ""  # asked for, if it was not said
    who: tuple[str, ...] = ()
    dc: int | None = None
    bonus: int | None = None  # beside a sheet's own
    unclear: int | None = None  # `fort 15`
    lucky: bool = False
    called_for: bool = False  # more was said than the name of the save

    def __post_init__(self) -> None:
        if not (self.called_for or self.who or self.unsaid or {self.dc, self.bonus, self.unclear} != {None}):
            example = f"roll {self.save or 'fort'} save dc 15"
            raise Incomplete("Say who saves, or against what DC.", suggestions=[example])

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
        return replace(self, who=names, bonus=self.bonus or None, called_for=True)

    def _any_will_do(self, state: Encounter, species: str) -> bool:
        """Among several that all save as their stat block does, there is no need to ask which."""
        kin = state.kin(species)
        bonuses = {sum_of(figures.save(each, self.save)) for each in kin}
        return len(kin) > 1 and bonuses == {sum_of(figures.save(find(state, species), self.save))}

    def words(self) -> str:
        parts = [doing(self.who, "rolls", "roll") if self.who else "roll", f"{SAVES.get(self.save, 'a').lower()} save"]
        parts += [] if self.unclear is None else [str(self.unclear)]
        parts += [f"{self.bonus:+}"] if self.bonus else []
        parts += [f"dc {self.dc}"] if self.dc is not None else []
        return " ".join(parts + ["with lucky cuss"] * self.lucky)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        results: dict[str, Rolled] = {}
        rollers: list[Combatant | None] = [find(state, name) for name in self.who]
        for who in rollers or [None]:
            test = saving_throw(context, who, self.save, Modifier("as stated", self.bonus or 0))
            if self.lucky and who:
                who, test = second_chance(context, who, test)
                state = state.keep(who)
            results[who.name if who else ""] = roll(context, test, self.dc)
        name, against = save_label(self.save), "" if self.dc is None else f" against DC {self.dc}"
        if len(results) > 1:
            told = [f"{who} {_VERBS[each.passed]} {each.total}" for who, each in results.items()]
            data = {who: {"total": each.total, "outcome": each.outcome} for who, each in results.items()}
            failed = tuple(f"{who} fails" for who, each in results.items() if each.passed is False)
            return Outcome(state, f"{name}s{against}: {listed(told)}.", data=data, consequences=failed)
        ((roller, rolled),) = results.items()
        whose = f"{roller}'s {name}" if roller else f"The {name}"
        verdict = f"{whose} {_VERBS[rolled.passed]} {rolled.total}{against}."
        return Outcome(state, verdict, rolled.outcome, rolled.total, {"dc": self.dc, "bonus": test.bonus})


class OddsOfSave(OddsQuestion[Encounter]):
    who: str
    save: str
    dc: int
    bonus: int | None = None

    def about(self, state: Encounter, context: Context) -> RollSave:
        return RollSave(self.save, (self.who,), self.dc, self.bonus)


_VERBS = {None: "comes to", True: "succeeds with", False: "fails with"}
