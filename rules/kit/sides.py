"""Which side someone is on."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import FOES, NEUTRAL, PARTY, Context, Outcome, listed, quote
from sayroll.rules.kit.command import KitCommand

_WORDING = {  # for one, and for several
    PARTY: ("joins the party", "join the party"),
    FOES: ("is an enemy", "are enemies"),
    NEUTRAL: ("is an npc", "are npcs"),
}


class SetSide(KitCommand):
    who: tuple[str, ...]
    side: str

    wording = "{who} {joining}"

    def resolve(self, state: Any, context: Context) -> Self:
        side = self.side.lower()
        return replace(self, who=self.everyone(state, context, self.who), side=FOES if side == "enemy" else side)

    @property
    def joining(self) -> str:
        other = f"the {quote(self.side)} side"
        alone, together = _WORDING.get(self.side, (f"joins {other}", f"join {other}"))
        return together if self.who[1:] else alone

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        for name in self.who:
            state = self.roster.with_side(state, name, self.side)
        data = {"side": self.side} if self.who[1:] else self.roster.facts(state, self.who[0])
        return Outcome(state, f"{listed(self.who)} {self.joining}.", data=data, kind="change")
