"""A correction that would change someone whom its words do not mean."""

from functools import partial
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import AUTO
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.amending import CorrectFaces, corrected, last_command
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import Amendment
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.kit import PARTY
from sayroll.interpreter.game.prose import listed


def check_whom_it_changes(view: View, sentence: Sentence, amendment: Amendment[Any], context: Context) -> None:
    """`that was Tex too` takes nobody's place, and `Mae: I forgot my plus 2` is not for Buck's roll."""
    topic, entry = view.seat.topic, view.journal.entry(view.journal.head)
    if not (topic and topic.settled and topic.settled.game and entry):
        return
    sides, before = view.sides(topic.settled.game), set(texts_in(topic.settled))
    named = () if isinstance(amendment, CorrectFaces) else texts_in(amendment)  # it names only its speaker
    newcomers = [name for name in named if name in sides and name not in before]
    if newcomers and sentence.cues.adds_one:
        after = set(texts_in(corrected(amendment, *last_command(view, context), context)))
        if (before - after) & sides.keys():
            raise Refusal(f"That would put {newcomers[0]} in another's place.", suggestions=[f"{newcomers[0]} too"])
    speaker = sentence.speaker or ""
    if topic.fate is not Fate.ROLLED or sides.get(speaker) != PARTY or speaker in newcomers:
        return
    rollers = dict.fromkeys(str(draw.purpose.owner) for draw in entry.record.draws)
    mount_of = partial(view.mount_of, topic.settled.game)
    players = (name for name in rollers if sides.get(name) == PARTY)
    others = [name for name in players if name not in (speaker, mount_of(speaker)) and mount_of(name) != speaker]
    is_their_own_die = speaker in rollers and sum(face != AUTO for face in amendment.got) == 1
    if others and not (is_their_own_die or getattr(amendment, "who", None) == speaker):
        context.insist(f"That changes the roll of {listed(others)}. Go on?")
