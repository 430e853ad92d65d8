"""What a campaign stores: each creature's sheet, and the order of the fight."""

from dataclasses import dataclass, field, replace

from sayroll.interpreter.game import Frozen, Kit, Refusal
from sayroll.rules.d20.basics import ability_modifier
from sayroll.rules.d20.initiative import Initiative
from sayroll.rules.fifth_edition.book import CLASSES, CONDITIONS, MONSTERS, SPELLS, CharacterClass, Condition, Monster

QUITTING = ("fled", "surrendered")


@dataclass(frozen=True)
class Effect:
    """A condition, a reminder or a spell."""

    name: str
    rounds: int | None = None
    spell: str = ""  # it lasts only while this does
    caster: str = ""  # empty for the spell itself, on its caster's sheet
    level: int = 0  # of the slot


@dataclass(frozen=True)
class Creature:
    name: str
    scores: Frozen[int]
    hp: int
    monster: str = ""
    character_class: str = ""
    level: int = 0
    temp_hp: int = 0
    stated: Frozen[int] = Frozen()  # figures that were set by hand
    proficient: Frozen[int] = Frozen()  # 1, or 2 for expertise
    wielding: str = ""
    plus: int = 0  # the weapon's, as are its qualities
    qualities: tuple[str, ...] = ()
    armor: str = ""
    shield: bool = False
    defenses: tuple[str, ...] = ()  # such as "fire resistance"
    effects: tuple[Effect, ...] = ()
    exhaustion: int = 0
    death_successes: int = 0
    death_failures: int = 0
    spent: Frozen[int] = Frozen()  # hit dice, slots and uses of actions
    xp: int = 0  # a character's so far, or what a foe is still worth

    @property
    def block(self) -> Monster | None:
        return MONSTERS.get(self.monster)

    @property
    def trade(self) -> CharacterClass:
        """An empty one for anyone with no class."""
        return CLASSES.get(self.character_class, CharacterClass())

    @property
    def has_quit(self) -> bool:
        return any(effect.name in QUITTING for effect in self.effects)

    @property
    def is_out(self) -> bool:
        return self.has("dead") or self.has_quit

    def modifier(self, ability: str) -> int:
        return ability_modifier(self.scores[ability])

    @property
    def max_hp(self) -> int:
        die, constitution = self.trade.hit_die, self.modifier("constitution")
        by_level = max(1, die + constitution) + (self.level - 1) * max(1, die // 2 + 1 + constitution)
        whole = self.stated.get("max hp", self.block.hp if self.block else by_level)
        return max(1, whole // 2 if self.exhaustion >= 4 else whole)

    def has(self, name: str) -> bool:
        return any(effect.name == name for effect in self.effects)

    @property
    def is_dying(self) -> bool:
        return self.hp == 0 and not self.has("dead") and not self.has("stable")

    @property
    def rules(self) -> list[Condition]:
        """Of the conditions that hold."""
        names = ["unconscious"] * (self.hp == 0 and not self.has("dead")) + [effect.name for effect in self.effects]
        return [CONDITIONS[name] for name in dict.fromkeys(names) if name in CONDITIONS]

    @property
    def conditions(self) -> list[str]:
        names = [rule.name for rule in self.rules] + list(filter(self.has, QUITTING))
        return names + [f"exhaustion {self.exhaustion}"] * bool(self.exhaustion)

    @property
    def hindrance(self) -> str:
        return next((rule.name for rule in self.rules if rule.incapacitated), "")

    def check_able(self) -> None:
        if self.hindrance:
            raise Refusal(f"{self.name} is {self.hindrance}, and cannot act.")

    @property
    def spells(self) -> dict[str, Effect]:
        """Their own, that are still running."""
        return {effect.spell: effect for effect in self.effects if effect.spell and not effect.caster}

    @property
    def concentration(self) -> str:
        return next((name for name in self.spells if SPELLS[name].concentration), "")

    @property
    def health(self) -> str:
        points = f"{self.hp} of {self.max_hp} hp" + f" and {self.temp_hp} temporary" * bool(self.temp_hp)
        return "dead" if self.has("dead") else ", ".join([points, *self.conditions])

    @property
    def standing(self) -> str:
        return f"{self.name} {'is' if self.has('dead') else 'has'} {self.health}"

    def gaining(self, new: Effect) -> "Creature":
        others = (old for old in self.effects if (old.name, old.spell, old.caster) != (new.name, new.spell, new.caster))
        return replace(self, effects=(*others, new))

    def without(self, *names: str) -> "Creature":
        return replace(self, effects=tuple(effect for effect in self.effects if effect.name not in names))

    def ending(self, spell: str) -> "Creature":
        return replace(self, effects=tuple(each for each in self.effects if each is not self.spells.get(spell)))

    def spending(self, what: str, number: int = 1) -> "Creature":
        total = self.spent.get(what, 0) + number
        return replace(self, spent=self.spent.set(what, total) if total > 0 else self.spent.without(what))

    def settled(self) -> "Creature":
        """With all that follows from the sheet as it stands."""
        who = self.ending(self.concentration).without("dodging") if self.effects and self.hindrance else self
        if who.death_failures >= 3 or who.exhaustion >= 6 or who.has("dead"):
            return replace(
                who, hp=0, temp_hp=0, effects=(*who.ending(who.concentration).spells.values(), Effect("dead"))
            )
        if who.death_successes >= 3 or who.has("stable") or (who.hp > 0 and who.death_successes + who.death_failures):
            who = who.without("stable") if who.hp > 0 else who.gaining(Effect("stable"))
            who = replace(who, death_successes=0, death_failures=0)
        return replace(who, hp=who.max_hp) if who.hp > who.max_hp else who


@dataclass(frozen=True)
class Adventure:
    creatures: Frozen[Creature] = Frozen()
    order: Initiative = field(default_factory=Initiative)
    kit: Kit = field(default_factory=Kit)
    saved: Frozen[Frozen[Creature]] = Frozen()

    def put(self, who: Creature) -> "Adventure":
        return replace(self, creatures=self.creatures.set(who.name, who))

    def released(self) -> "Adventure":
        """Without what a spell that has ended was keeping up."""
        state, running = self, {(name, spell) for name, who in self.creatures.items() for spell in who.spells}
        for who in self.creatures.values():
            kept = tuple(each for each in who.effects if not each.caster or (each.caster, each.spell) in running)
            state = state if kept == who.effects else state.put(replace(who, effects=kept))
        return state
