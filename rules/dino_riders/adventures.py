"""Determining Adventures."""

from dataclasses import asdict, replace
from typing import Any

from sayroll.interpreter.game import Card, Command, Context, Outcome, Purpose, Refusal, Step
from sayroll.rules.dino_riders.crashes import DrawCrash
from sayroll.rules.dino_riders.state import Adventure, Crew
from sayroll.rules.dino_riders.tables import CATALYSTS, LOCATIONS, TWISTS, Section

_PURPOSE = Purpose("the adventure")


def adventure_of(card: Card, *, twisted: bool = False) -> Adventure:
    return Adventure(str(card), LOCATIONS[card.suit], CATALYSTS[card.rank], TWISTS[card.suit] if twisted else None)


def tell(adventure: Adventure) -> str:
    twist = f", and the twist is that {adventure.twist}" if adventure.twist else ""
    return f"The place is {adventure.location}, the catalyst is {adventure.catalyst}{twist}."


class DrawAdventure(Command[Crew]):
    wording = "draw an adventure"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        def redraw(_: Card) -> Step[Card]:
            again = context.chance.card(_PURPOSE)
            return Step(again, done=again.rank != "joker")

        card = context.chance.card(_PURPOSE)
        if twisted := card.rank == "joker":
            card, _ = context.chance.repeat(redraw, card)
            context.because("One more card settles the whole adventure, and adds a single twist.", ruling="whole deck")
        context.tell(f"Drawn: {'the Joker, then ' * twisted}the {card}")
        context.because("The suit gives the place, and the rank the catalyst.", source=Section.ADVENTURES)
        adventure = adventure_of(card, twisted=twisted)
        state = replace(state, adventure=adventure)
        return replace(ShowAdventure().play(state, context), consequences=("a twist",) * twisted)


class DrawCard(Command[Crew]):
    """The book has two uses for a card."""

    wording = "draw a card"

    def resolve(self, state: Crew, context: Context) -> Any:
        is_crash = context.choose("What is the card for?", ("adventure", "crash")) == "crash"
        return (DrawCrash if is_crash else DrawAdventure)(got=self.got).resolve(state, context)


class ShowAdventure(Command[Crew]):
    wording = "show current adventure"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if state.adventure is None:
            raise Refusal("No adventure has been drawn yet.", suggestions=["draw an adventure"])
        return Outcome(state, tell(state.adventure), data=asdict(state.adventure))
