"""A macro under odds. It tells Chance where its loops and statements begin, so that equal states merge there."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from sayroll.interpreter.game import Refusal, Step
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.macros import syntax
from sayroll.interpreter.macros.running import MacroRun
from sayroll.interpreter.macros.values import Value
from sayroll.interpreter.macros.walker import Items, Returned
from sayroll.interpreter.shell.reply import Reply


@dataclass(frozen=True, slots=True)
class Moment:
    """All that the rest of the macro can depend on."""

    world: World
    variables: tuple[tuple[str, type, Value], ...]  # with types, since true equals 1
    game: str | None
    consequences: tuple[str, ...]
    commanded: bool
    secret: bool
    seen: Hashable  # as much of `$last` as may still be read
    returned: tuple[Value, ...] | None
    last: Reply | None = field(compare=False)
    steps: int = field(compare=False)


class Weighing(MacroRun):
    def sequence(self, body: Sequence[syntax.Statement]) -> Iterator[Reply]:
        def step(moment: Moment, at: int) -> tuple[Moment, int]:
            return self._after(moment, lambda: self.statement(body[at]), lambda: body[at + 1 :]), 0

        if len(body) < 2:
            yield from super().sequence(body)
        else:
            self._resume(self.context.chance.each(range(len(body)), step, self._moment())[0])

    def loop(self, loop: syntax.Loop, items: Items) -> Iterator[Reply]:
        def step(at: tuple[int, Moment]) -> Step[tuple[int, Moment]]:
            turn, goes_on = at[0] + (items is not None), False

            def work() -> Iterator[Reply]:
                nonlocal goes_on
                yield from self.block(loop.body)
                goes_on = self.begins(loop, items, turn)

            moment = self._after(at[1], work, lambda: loop.body if goes_on else ())
            return Step((turn, moment), done=not goes_on)

        if self.begins(loop, items, 0):
            self._resume(self.context.chance.repeat(step, (0, self._moment()))[0][1])
        yield from ()

    def _after(
        self, moment: Moment, work: Callable[[], Iterable[Reply]], ahead: Callable[[], Sequence[syntax.Statement]]
    ) -> Moment:
        if moment.returned is not None:
            return moment
        self._resume(moment)
        try:
            for _ in work():
                pass
        except Returned as returned:
            return replace(self._moment(reads_last=not returned.values), returned=returned.values)
        return self._moment(reads_last=self.space.reads_callers_last(self.state) or syntax.reads_last(ahead()))

    def _moment(self, *, reads_last: bool = True) -> Moment:
        last = self.last if reads_last else None
        seen = last and (last.total, last.outcome, *map(self._peek, self.space.last_paths(self.state)))
        variables = tuple((name, type(value), value) for name, value in self.variables.items())
        so_far = (self.game, self.consequences, self.commanded, self.secret)
        return Moment(self.state, variables, *so_far, seen, None, last, self.budget.steps)

    def _peek(self, path: tuple[str, ...]) -> Value:
        try:
            return self.variable(path)
        except Refusal:
            return None

    def _resume(self, moment: Moment) -> None:
        self.state, self.game, self.last, self.budget.steps = moment.world, moment.game, moment.last, moment.steps
        self.consequences, self.commanded, self.secret = moment.consequences, moment.commanded, moment.secret
        self.variables = {name: value for name, _, value in moment.variables}
        if moment.returned is not None:
            raise Returned(moment.returned)
