"""Numbered extras: `add 4 bandits`, from figures, a class, or a sheet that is saved or in play."""

from dataclasses import replace
from itertools import count, islice
from typing import Self

from sayroll.interpreter.game import (
    FOES,
    PARTY,
    Command,
    Context,
    Frozen,
    Incomplete,
    Outcome,
    Refusal,
    closest,
    in_runs,
    listed,
    spell,
)
from sayroll.rules.broncosaurus.book.characters import CLASSES
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.sheets import naming
from sayroll.rules.broncosaurus.sheets.editing import LASTING_FACTS, Equip
from sayroll.rules.broncosaurus.sheets.hardiness import in_step
from sayroll.rules.broncosaurus.sheets.quick_characters import QuickCharacter
from sayroll.rules.broncosaurus.sheets.showing import at_a_glance, title_of
from sayroll.rules.broncosaurus.sheets.stats import SignedScore, with_stats
from sayroll.rules.broncosaurus.state import BUTCHERED, DRIVING, Combatant, Encounter
from sayroll.rules.kit.things import singular


def fresh(who: Combatant, name: str) -> Combatant:
    """A copy under this name, unhurt and fully loaded."""
    effects = tuple(
        effect
        for effect in who.effects
        if effect.name in LASTING_FACTS and effect.name not in ("dead", "stable", DRIVING)
    )
    kind, _, number = name.rpartition(" ")
    who = in_step(replace(who, effects=effects, hp=who.max_hp, subdual=0, temp_hp=0, overcome=False, mount=""))
    return replace(
        who,
        name=name,
        number=int(number) if naming.is_a_word_for(who.species, kind) else 0,
        notes=who.notes.without(BUTCHERED),
        spent=Frozen(),
        used=Frozen(),
    )


class AddExtras(Command[Encounter]):
    many: int
    name: str = ""  # their kind, which is their class if none is said
    trade: str | None = None
    level: int | None = None
    origin: str | None = None
    stat: tuple[str, ...] = ()
    value: tuple[int, ...] = ()
    signed_score: tuple[SignedScore, ...] = ()
    kit: tuple[str, ...] = ()
    more: bool = False

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        """The book's creatures and the kit's saved sheets come first."""
        is_bare = not (self.trade or self.stat or self.kit)
        return (
            5
            if is_bare or self.name.lower() in naming.standing_names()
            else -len(self.signed_score) - len(self.kit) - bool(self.trade)
        )

    def __post_init__(self) -> None:
        if not 1 <= self.many <= naming.MAX_COMBATANTS:
            raise Refusal(f"Add from 1 to {naming.MAX_COMBATANTS}.")
        if (
            "level" in self.stat
            or (self.level is not None and not self.trade)
            or self.trade not in (None, *CLASSES.aliases)
        ):
            raise Incomplete("Give a level with a character class.")
        if not (self.trade or self.stat or self.kit or self.more) and singular(self.name) == self.name.lower():
            raise Incomplete("")

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.signed_score:
            raise Refusal(self.signed_score[0].refusal(self.name).message)
        kind = singular(self.name.removeprefix("all ") or self.trade or "")
        naming.NAMES.check_name(Encounter(), f"{kind.title()} 1")
        if not (self.trade or "hp" in self.stat or _model(state, kind)):
            opening = f"add {self.many} {naming.plural(kind)}"
            suggestions = [f"{opening} as level 1 soldiers", f"{opening} with hp 6 and ac 12"]
            near = [
                f"add {self.many} {name}" for name in closest(self.name.lower(), [*CREATURES.phrases(), *state.saved])
            ]
            problem = f'No "{self.name}" are in the book, saved or in play. Give them a class, or figures.'
            raise Refusal(problem, suggestions=near[:1] or suggestions)
        return replace(self, name=naming.plural(kind), more=False, level=(self.level or 1) if self.trade else None)

    def words(self) -> str:
        figures = " and ".join(f"{stat} {value}" for stat, value in zip(self.stat, self.value, strict=True))
        trade = self.trade and " ".join(
            filter(None, [f"as level {self.level or 1}", self.origin, naming.plural(self.trade)])
        )
        parts = [
            f"add {self.many}",
            self.name and spell(self.name),
            trade or self.origin,
            figures and f"with {figures}",
        ]
        return " ".join(filter(None, [*parts, *(f"carrying {kit}" for kit in self.kit)]))

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        kind = singular(self.name)
        model = self._model(state, context, kind)
        free = (name for number in count(1) if not naming.NAMES.find(state, name := f"{kind.title()} {number}"))
        names = list(islice(free, self.many))
        for name in names:
            naming.NAMES.check_room(state)
            state = state.put(who := replace(fresh(model, name), hidden=state.kit.screened))
            state = naming.NAMES.with_side(state, name, FOES) if naming.NAMES.side(state, name) == PARTY else state
        about = "" if who.hidden else f" ({title_of(who)}{at_a_glance(who)})"
        return Outcome(state, f"Added {listed(in_runs(names))}{about}.", data={"added": names})

    def _model(self, state: Encounter, context: Context, kind: str) -> Combatant:
        model = None if self.trade else _model(state, kind)
        if model and "hp" not in self.stat:
            alone = Encounter().put(with_stats(fresh(model, kind), self.stat, self.value, new=True))
        else:
            character = QuickCharacter(kind, self.trade, self.level, self.origin, self.stat, self.value, adding=True)
            alone = character.play(Encounter(), replace(context, notes=None)).state
        return (Equip(kind, self.kit).play(alone, context).state if self.kit else alone).combatants[kind]


def _model(state: Encounter, kind: str) -> Combatant | None:
    """The one sheet that is saved under this name, or else one in play that has it."""
    saved = state.saved.get(kind, Frozen())
    in_play = (who for who in state.combatants.values() if kind in (who.kind, who.name.lower()))
    return next(iter(saved.values())) if len(saved) == 1 else next(in_play, None)
