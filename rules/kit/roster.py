"""Renaming, removing and showing."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import PARTY, Context, Outcome, Refusal, listed
from sayroll.rules.kit.command import KitCommand


class Rename(KitCommand):
    who: str
    new_name: str

    wording = "rename {who} to {new_name:spell}"

    def resolve(self, state: Any, context: Context) -> Self:
        old, new = self.one(state, context, self.who), self.roster.as_name(self.new_name)
        self.roster.check_name(state, new, replacing=[old])
        return replace(self, who=old, new_name=new)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        state = self.roster.renamed(state, {self.who: self.new_name})
        return self.roster.changed(state, context, f"{self.who} is now called {self.new_name}.")


class Remove(KitCommand):
    who: tuple[str, ...]

    destroys = True
    wording = "remove {who}"

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(self, who=self.roster.leaving(state, context, self.who))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        return self.roster.changed(self.roster.without(state, self.who), context, f"Removed {listed(self.who)}.")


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
        for name in names:
            context.tell(self.roster.show(state, name).verdict)
        verdict = f"In play: {listed(names)}." if names else "There are no characters yet."
        return Outcome(state, verdict, data={"characters": names})
