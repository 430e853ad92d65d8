"""The card that follows a take-off or landing gone wrong."""

from sayroll.interpreter.game import Context, Outcome, Purpose
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import NEW_TEAM, ForMembers, require_alive, say
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import CRASHES, Section


def draw(team: tuple[str, ...], marks: Marks) -> dict[str, str]:
    """Draw a card and apply it to both members. Gives the card and its effect in words."""
    context = marks.context
    card = context.chance.card(Purpose("the crash", team[0]))
    crash = CRASHES[card.rank]
    context.because(f"Crash card {card.rank}: {crash.text}.", source=Section.FLIGHT)
    if crash.shame or crash.pride:
        context.because("The card falls on the Bond of both members.", ruling="crash cards")
    for name in team:
        if crash.shame:
            marks.take_shame(name, "bond", crash.shame)
        if crash.pride:
            marks.lose_confidence(name, "bond", crash.pride)
        if crash.injury:
            _injure(name, crash.injury, marks)
        if crash.condition:
            marks.change(name, **{crash.condition: True})
    if crash.injury:
        marks.consequences.append("the team is hurt")
        context.hint(f'In a populated area, "{say(team)} heal" ends that, for all their Confidence.', "healing")
    if crash.condition:
        marks.consequences.append(f"the team is {crash.condition}")
    if crash.condition == "dead":
        context.hint(f'To rejoin the crew, say a line such as "{NEW_TEAM}".')
    return {"card": str(card), "effect": crash.text}


def _injure(name: str, injury: int, marks: Marks) -> None:
    old = marks.crew.members[name].injury
    injury = min(old, injury) if marks.context.ruling("worst injury") else old + injury
    marks.change(name, injury=injury)
    if old:
        marks.effects.append(f"{name} was already at {old}, and is now at {injury}.")
        marks.context.because("A second injury meets the first.", ruling="worst injury")


class DrawCrash(ForMembers):
    whole_team = True
    wording = "draw a crash card[ for {who}]"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        require_alive(state, self.who)
        marks = Marks(state, context)
        drawn = draw(self.who, marks)
        return marks.outcome(f"The {drawn['card']}: {drawn['effect']}", "roll", data={"who": list(self.who), **drawn})
