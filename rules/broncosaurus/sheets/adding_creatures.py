"""Bringing creatures into play."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Frozen, Node, Outcome, Refusal, listed, spell
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.sheets import naming
from sayroll.rules.broncosaurus.sheets.showing import at_a_glance
from sayroll.rules.broncosaurus.sheets.species import specimen
from sayroll.rules.broncosaurus.sheets.stats import with_stats
from sayroll.rules.broncosaurus.state import OTHER_LANGUAGES, Combatant, Effect, Encounter
from sayroll.rules.d20.commands import ArrivalTalk
from sayroll.rules.d20.rolls import percent, roll_dice

TYRANT_KING_HIT_DICE = 54


class Pack(Node):
    species: str = "t rex"
    count: int | None = None
    sides: int | None = None  # `1d4 raptors`: the count is then of dice
    bonus: int = 0
    age: str | None = None
    hit_dice: int | None = None
    silverclaw: bool = False
    tyrant_king: bool = False
    new_name: str | None = None
    stat: tuple[str, ...] = ()  # in place of the stat block's
    value: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.species.startswith("all ") and self.count is None and self.sides is None:
            raise Refusal("Say how many.", suggestions=["add 3 raptors", "add 1d4 raptors"])
        least, most = self.many + self.bonus, self.many * (1 if self.sides is None else self.sides) + self.bonus
        limit = 1 if self.new_name else naming.MAX_COMBATANTS
        if not (1 <= least <= most <= limit and 1 <= self.many <= naming.MAX_COMBATANTS):
            raise Refusal(f"Add from 1 to {naming.MAX_COMBATANTS} creatures, or one if it has a name.")
        if bool(self.age) + (self.hit_dice is not None) + self.tyrant_king > 1:
            raise Refusal("Give an age or Hit Dice, not both.")
        if self.silverclaw and self.species.removeprefix("all ") != "velociraptor":
            raise Refusal("Only velociraptors are silverclaws.")

    @property
    def many(self) -> int:
        return 1 if self.count is None else self.count

    def settled(self) -> Self:
        hit_dice = TYRANT_KING_HIT_DICE if self.tyrant_king else self.hit_dice
        species = self.species.removeprefix("all ")
        if species == "ironclad":
            message = "The book has no stat block for the ironclad. Add it on a line of its own."
            raise Refusal(message, suggestions=["add an ironclad with hp 40 and ac 18"])
        if species not in CREATURES:
            message = f"The book has no stat block for the {species}. Add it with figures of your own."
            raise Refusal(message, suggestions=[f"add {spell(species.title())} with hp 20 and ac 14"])
        return replace(self, species=species, count=self.many, hit_dice=hit_dice, tyrant_king=False)

    def words(self) -> str:
        many = f"{self.many}d{self.sides}{self.bonus:+}".removesuffix("+0") if self.sides else str(self.many)
        parts = [many, self.age, "silverclaw" * self.silverclaw, self.species]
        parts += [] if self.hit_dice is None else [f"with {self.hit_dice} hit dice"]
        figures = " and ".join(f"{stat} {value}" for stat, value in zip(self.stat, self.value, strict=True))
        named = self.new_name and f"named {spell(self.new_name)}"
        return " ".join(filter(None, [*parts, named, figures and f"with {figures}"]))

    def one(self, state: Encounter, context: Context) -> Combatant:
        who = naming.numbered(state, specimen(self.species, self.age, self.hit_dice))
        if self.new_name:
            naming.NAMES.check_name(state, self.new_name)
            who = replace(who, name=self.new_name, number=0)
        who = with_stats(who, self.stat, self.value, new=True)
        if self.species == "ornitholestes" and percent(context, 25, f"a bone club for {who.name}"):
            who = replace(who, inventory=Frozen({"club": 1}))
        if self.species == "protoceratops":
            known = roll_dice(context, "1d4", f"other languages for {who.name}")
            who = replace(who, notes=Frozen({OTHER_LANGUAGES: str(known)}))
        return who.gaining(Effect("silverclaw")) if self.silverclaw else who


class AddCreatures(ArrivalTalk[Encounter]):
    pack: tuple[Pack, ...]

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return -any(pack.stat for pack in self.pack)  # `add a raptor with 20 hp` makes no extra called Raptor

    def resolve(self, state: Encounter, context: Context) -> Self:
        return replace(self, pack=tuple(pack.settled() for pack in self.pack), appears=False)

    def are_in_play(self, state: Encounter) -> bool:
        kinds = {pack.species.removeprefix("all ") for pack in self.pack}
        return any(who.species in kinds and who.hp > 0 for who in state.combatants.values())

    def words(self) -> str:
        return "add " + " and ".join(pack.words() for pack in self.pack)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        added: list[str] = []
        told = []
        for pack in self.pack:
            dice = pack.sides and f"{pack.many}d{pack.sides}"
            number = roll_dice(context, dice, "how many", add=pack.bonus) if dice else pack.many
            for _ in range(number):
                who = pack.one(state, context)
                state = state.put(who)
                added.append(who.name)
            names = f"{added[-number]} to {who.number}" if number > 1 else who.name
            told.append(f"{names} ({who.size.title()}{at_a_glance(who)})")
        if state.order:
            context.hint('"Roll initiative" brings newcomers into the order.')
        return Outcome(state, f"Added {listed(told)}.", data={"added": added})
