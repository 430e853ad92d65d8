"""Teams and their sheets."""

from dataclasses import dataclass, replace

from sayroll.interpreter.game import Frozen

STATS = ("bond", "action", "subtle")
FULL = 6  # marks of Confidence or Shame


@dataclass(frozen=True)
class Stat:
    die: int = 8
    confidence: int = 0
    shame: int = 0


@dataclass(frozen=True)
class Member:
    name: str
    kind: str
    stats: Frozen[Stat]

    def with_stat(self, name: str, stat: Stat) -> "Member":
        return replace(self, stats=self.stats.set(name, stat))


@dataclass(frozen=True)
class Crew:
    members: Frozen[Member]
    introduced: bool = False


STARTER = Crew(
    Frozen(
        (name, Member(name, kind, Frozen(dict.fromkeys(STATS, Stat()))))
        for name, kind in (("rider", "Vagabond"), ("dino", "Iguanodon"))
    )
)
