"""Foes who leave a fight alive, and come back."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import PARTY, Context, Refusal, listed
from sayroll.rules.d20.commands import QuitTalk
from sayroll.rules.fifth_edition.play.turns import FIGHT
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Result, Scene
from sayroll.rules.fifth_edition.state import QUITTING, Adventure, Effect


class Quit(Deed, QuitTalk[Adventure]):
    """Their turns are passed over, and they count as overcome."""

    wording = "{who} [{surrenders?}surrender|flee]{s}"

    def enact(self, scene: Scene) -> Result:
        for who in map(scene.__getitem__, self.who):
            if SIDES.side(scene.state, who.name) == PARTY:  # they still rest and earn with the others
                raise Refusal(f"{who.name} is of the party. Only foes are marked as leaving a fight.")
            who.check_able()
            if not self.surrenders and (hold := next(filter(who.has, ("grappled", "restrained")), None)):
                raise Refusal(f"{who.name} cannot flee while {hold}.")
            scene.put(who.without(*QUITTING).gaining(Effect("surrendered" if self.surrenders else "fled")))
        verdict = f"{listed(self.who)} {'surrender' if self.surrenders else 'flee'}{self.s}"
        if (order := scene.state.order) and all(FIGHT.is_out(scene.state, name) for name in order.band(order.turn)):
            scene.state = FIGHT.next_turn(scene.state, scene.context)
            verdict += f". {FIGHT.announced(scene.state)}"
        return scene.outcome(verdict)


class Rejoin(Deed):
    who: tuple[str, ...]

    takes_the_dead = True
    wording = "{who} rejoin{s} the fight"

    def resolve(self, state: Adventure, context: Context) -> Self:
        if not (names := tuple(name for name in self.who if state.creatures[name].has_quit)):
            raise Refusal("Nobody like that has fled or surrendered.")
        return replace(self, who=names)

    def enact(self, scene: Scene) -> Result:
        for name in self.who:
            scene.put(scene[name].without(*QUITTING))
            if scene.state.order and name not in scene.state.order.counts:
                scene.context.tell(f'{name} has no place in the order. "Roll initiative" gives one.')
        return scene.outcome(f"{listed(self.who)} {'are' if self.who[1:] else 'is'} back")
