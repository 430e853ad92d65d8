"""The characters, and the DC that the GM has announced."""

from dataclasses import dataclass, field, replace
from typing import Any

from sayroll.interpreter.game import Context, Frozen, Kit, Refusal, Sheet, spell
from sayroll.rules.dystopian_sky.skills import STATS, modifier


@dataclass(frozen=True)
class Character:
    name: str
    stats: Frozen[int] = field(default_factory=Frozen)
    backgrounds: tuple[str, ...] = ()
    traumas: tuple[str, ...] = ()
    npc: bool = False

    def score(self, stat: str) -> int:
        if stat not in self.stats:
            raise Refusal(
                f"What is {self.name}'s {stat.title()}? The book has no starting stats, so set it first.",
                suggestions=[f"{spell(self.name)} has {stat} {13 if stat == 'agility' else 2}"],
            )
        return self.stats[stat]

    def modifier(self, stat: str) -> int:
        return modifier(stat, self.score(stat))

    def shown(self, stat: str) -> str:
        if stat not in self.stats:
            return "not set"
        return f"{self.stats[stat]} ({self.modifier(stat)})" if stat == "agility" else str(self.stats[stat])

    def facts(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **{stat: self.stats.get(stat) for stat in STATS},
            "modifiers": {stat: self.modifier(stat) for stat in self.stats},
            "background": "; ".join(self.backgrounds) or None,
            "trauma": "; ".join(self.traumas) or None,
            "npc": self.npc,
        }

    def sheet(self, title: str = "") -> Sheet:
        rows = [(stat.title(), self.shown(stat)) for stat in STATS]
        rows += [("Background", text) for text in self.backgrounds] + [("Trauma", text) for text in self.traumas]
        return Sheet(title, (), rows)


@dataclass(frozen=True)
class Crew:
    characters: Frozen[Character] = field(default_factory=Frozen)
    dc: int | None = None
    kit: Kit = field(default_factory=Kit)

    def with_character(self, character: Character) -> "Crew":
        return replace(self, characters=self.characters.set(character.name, character))

    def party(self) -> tuple[str, ...]:
        """The players' characters."""
        names = tuple(name for name, character in self.characters.items() if not character.npc)
        if not names:
            raise Refusal("There are no characters yet.", suggestions=["new character Nova", "ready-made crew"])
        return names

    def someone(self, context: Context, prompt: str) -> str:
        """Who is meant where nobody is named: the only player's character, or else the table says."""
        names = self.party()
        return names[0] if len(names) == 1 else context.choose(prompt, names)
