"""Who is in play: renaming, removing, sides and showing."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import (
    FOES,
    NEUTRAL,
    PARTY,
    Context,
    Incomplete,
    Outcome,
    Refusal,
    in_runs,
    keys,
    listed,
    party_table,
    quote,
)
from sayroll.rules.kit.command import KitCommand

_WORDING = {  # for one, and for several
    PARTY: ("joins the party", "join the party"),
    FOES: ("is an enemy", "are enemies"),
    NEUTRAL: ("is an npc", "are npcs"),
}


class Rename(KitCommand):
    who: str
    new_name: str

    wording = "rename {who} to {new_name:spell}"

    def resolve(self, state: Any, context: Context) -> Self:
        old, new = self.one(state, context, self.who), self.roster.as_name(self.new_name)
        self.roster.check_name(state, new, replacing=[old])
        return replace(self, who=old, new_name=new)

    def new_names(self) -> dict[str, str]:
        return {self.who: self.new_name}

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        state = self.roster.renamed(state, self.new_names())
        return self.roster.changed(state, context, f"{self.who} is now called {self.new_name}.")


_IN_PLAY = ("board", "map", "battle", "battlefield", "field", "table", "tracker", "list", "roster", "party")


class Remove(KitCommand):
    who: tuple[str, ...]

    destroys = takes_the_dead = True
    wording = "remove {who}"

    def check_narration(self, words: str) -> None:
        if keys(words)[0] in ("from", "off") and keys(words)[-1] not in _IN_PLAY:  # `remove Mae from the saddle`
            raise Incomplete(f'"{self.words()}" deletes the sheet. Say just that, if it is meant.')

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(self, who=self.roster.leaving(state, context, self.who))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        """A turn that leaves with them passes in the usual way."""
        turns, before = self.turns, self.turns.order(state)
        able = {name for name in before.counts if name not in self.who and not turns.is_out(state, name)}
        passes = bool(able) and before.turn in self.who and not any(map(before.is_up, able))
        for _ in before.counts if passes else ():
            if not any(map(turns.order(state).is_up, able)):
                state = turns.next_turn(state, context)
        state = self.roster.without(state, self.who)
        turn = f" {turns.announced(state)}." if passes and turns.order(state) else ""
        return self.roster.changed(state, context, f"Removed {listed(in_runs(self.who))}.{turn}")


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
        return Outcome(state, f"{listed(in_runs(self.who))} {self.joining}.", data=data, kind="change")


class Show(KitCommand):
    who: str = ""

    wording = "show [{who}|my character]"

    def resolve(self, state: Any, context: Context) -> Self:
        if self.who:
            return replace(self, who=self.one(state, context, self.who))
        party = [name for name in self.roster.members(state) if self.roster.side(state, name) == PARTY]
        if not party:
            raise Refusal("There are no characters yet.", suggestions=["help"])
        return replace(self, who=context.choose("Whose sheet?", party) if party[1:] else party[0])

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        shown = self.roster.show(state, self.who)
        sheets = [*shown.sheets, *self.roster.margins(state, [self.who])]
        return replace(shown, data=self.roster.facts(state, self.who), sheets=sheets)


class ShowEveryone(KitCommand):
    wording = "show party"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        names = list(self.roster.members(state))
        verdict = f"In play: {listed(names)}." if names else "There are no characters yet."
        data = {"characters": names, "sheets": self.roster.open_facts(state)}
        return Outcome(state, verdict, data=data, sheets=[party_table(self.roster, state)])
