"""Several commands from one line, such as `A, then B` or one for each of a group. They stand or fall together."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Self

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.trial_dice import NeedsDice, NoDice
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context, Note
from sayroll.interpreter.game.outcome import Outcome


class Chain(WorldCommand):
    steps: tuple[BaseCommand, ...]
    doubtful: bool = False  # a step would be refused, unless the dice before it change that

    @classmethod
    def of(cls, steps: Sequence[BaseCommand]) -> BaseCommand:
        games = {step.game for step in steps} - {None}
        return steps[0] if len(steps) == 1 else cls(tuple(steps), game=games.pop() if len(games) == 1 else None)

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return sum(step.reluctance for step in self.steps)

    @property
    def destroys(self) -> bool:  # type: ignore[override]
        return any(step.destroys for step in self.steps)

    @property
    def is_a_groups(self) -> bool:
        """Whether its steps differ only in who acts and with what, or only in who is acted on."""
        first, *others = (vars(step.unrolled()) for step in self.steps)
        differing = {name for other in others for name in {*first, *other} if first.get(name) != other.get(name)}
        is_of_several = not differing.isdisjoint(("who", "attacker")) and differing <= {"who", "attacker", "arm"}
        return len(set(map(type, self.steps))) == 1 and (is_of_several or differing == {"target"})

    def new_names(self) -> dict[str, str]:
        return {old: new for step in self.steps for old, new in step.new_names().items()}

    def words(self) -> str:
        return ", then ".join(step.canonical() for step in self.steps)

    def unrolled(self) -> Self:
        return replace(self, got=(), steps=tuple(step.unrolled() for step in self.steps))

    def resolve(self, view: View, context: Context) -> BaseCommand:
        """Each step meets the sheets as the steps before it leave them, as far as that is known before any dice."""
        first, *others = self.steps
        is_uniform = first.game and all((type(step), step.game) == (type(first), first.game) for step in others)
        if is_uniform and (joint := first.as_one_command(others, view.world.get(view.catalog.get(first.game or "")))):
            return playing.resolve(view, joint, context)
        weighty = [step for step in self.steps if not step.is_literal()]  # `falls, hits the ground and takes 8`
        across = pairwise(weighty) if len(weighty) < len(self.steps) else ()
        for step, following in (*pairwise(self.steps), *across):
            step.check_next(following)
        steps, certain, doubtful = [], True, False
        for step in self.steps:
            if not certain and step.game and view.catalog.get(step.game).talks_in_turn:
                steps.append(step)  # whose turn it will be is not known yet
                continue
            try:
                step = playing.resolve(view, step, context)
                view = view.at(playing.play(view, step, Context(NoDice(), context.choices)).state)
            except NeedsDice:
                certain = False
            except Refusal:
                if certain:
                    raise
                doubtful = True
            steps.append(step)
        return replace(self, steps=tuple(steps), doubtful=doubtful)

    def play(self, view: View, context: Context) -> Outcome[World]:
        replies, consequences = list[Reply](), list[str]()
        for step in self.steps:
            notes: list[Note] = []
            own = replace(context, notes=notes) if context.explains else context
            chance, first = context.chance, len(context.chance.drawn)
            step = playing.resolve(view, step, own)
            if isinstance(chance, Rolling):
                chance.state(step.got, alone=bool(step.got) or type(step) is not type(self.steps[len(replies) - 1]))
            outcome = playing.play(view, step, own)
            got = chance.reported(first) if isinstance(chance, Rolling) else ()
            reply = Reply.of(outcome, notes, chance.drawn[first:], changed=outcome.state is not view.world)
            replies.append(replace(reply, game=step.game, command=replace(step, got=got).canonical()))
            consequences += outcome.consequences
            view = view.at(outcome.state)
            if context.notes is not None:
                context.notes.extend(notes)
        return Outcome(
            view.world,
            " ".join(reply.verdict for reply in replies),
            # Only odds need one outcome for the whole, such as "hit then miss".
            outcome=None if context.explains else " then ".join(filter(None, (r.outcome for r in replies))) or None,
            consequences=tuple(dict.fromkeys(consequences)),
            sheets=[sheet for reply in replies for sheet in reply.sheets],
            secret=any(reply.secret for reply in replies),
            steps=replies,
            passed={name: passed for reply in replies for name, passed in reply.passed.items()},
        )
