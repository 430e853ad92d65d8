"""Correcting who made the last move: `that was Bob`, `that was with Carol`."""

from dataclasses import replace

from sayroll.interpreter.game import Amendment, Command, Refusal
from sayroll.rules.kaleidoscope.characters import RollCharacter, SetCharacter
from sayroll.rules.kaleidoscope.flicks import Flick, FlickAt
from sayroll.rules.kaleidoscope.rocket import Flip
from sayroll.rules.kaleidoscope.seating import SetFate
from sayroll.rules.kaleidoscope.state import Voyage


class AmendMove(Amendment[Voyage]):
    who: str = ""
    other: str = ""

    wording = "that was[ {who}][ with {other:name}][ not {mistaken:name}]"

    def amend(self, last: Command[Voyage], state: Voyage) -> Command[Voyage]:
        if isinstance(last, FlickAt) and self.mistaken == last.other:
            return replace(last, other=self.other or self.who)
        if isinstance(last, FlickAt) and self.who == last.other and not self.other:
            return replace(last, who=last.other, other=last.who)
        if isinstance(last, Flip | Flick | SetCharacter):
            return super().amend(last, state)
        if isinstance(last, SetFate | RollCharacter) and self.who and not self.other:
            return replace(last, who=(self.who,))
        raise Refusal(f'That does not apply to the last command, "{last.words()}".')
