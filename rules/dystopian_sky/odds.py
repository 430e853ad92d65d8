"""What a check needs on the die, and its odds."""

from sayroll.interpreter.game import Command, Context, OddsQuestion, Outcome, Refusal, spell
from sayroll.rules.dystopian_sky.attacks import Attack
from sayroll.rules.dystopian_sky.checks import Check
from sayroll.rules.dystopian_sky.state import Crew
from sayroll.rules.dystopian_sky.throws import succeeds


class RollOdds(OddsQuestion[Crew]):
    """`what are Nova's odds on stealth dc 15`, `odds an enemy hits Nova`."""

    asked: tuple[Check, ...] = ()
    shot: tuple[Attack, ...] = ()

    def about(self, state: Crew, context: Context) -> Command[Crew]:
        return (*self.asked, *self.shot)[0]


class Needs(Check):
    def words(self) -> str:
        who = f"does {' and '.join(map(spell, self.who))}" if self.who else "do I"
        return f"what {who} need for {self.roll_words()}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if len(self.who) > 1:
            raise Refusal("Ask that of one character at a time.")
        roller, (_, throw) = state.characters[self.who[0]], self.with_held(state, context, self.who[0])
        dc, added = self.difficulty(roller, state, context), throw.added(roller)
        if dc is None:
            raise Refusal("That depends on the DC.", suggestions=[f"{self.words()} dc 15"])
        enough = [face for face in range(1, 21) if succeeds(face, face + added, dc, context)]
        once = len(enough) / 20
        success = {1: 1 - (1 - once) ** 2, 0: once, -1: once**2}[throw.edge]
        need = f"needs {enough[0]} or more on the die" if enough else "cannot succeed"
        verdict = f"With {added:+}, {roller.name} {need} for {self.label} at DC {dc}: a {success * 100:.4g}% chance."
        outcomes = {"success": success, "failure": 1 - success}
        data = {"need": min(enough, default=None), "exact": True, "outcomes": outcomes}
        return Outcome(state, verdict, data=data, kind="odds")
