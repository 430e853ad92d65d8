"""What a script may use. docs/scripts.md states each limit."""

from collections.abc import Callable
from time import monotonic

from sayroll.grammar.errors import Refusal

MAX_STEPS = 500_000
MAX_REPLIES = 25_000
MAX_SECONDS = 5
MAX_DEPTH = 128  # blocks and calls inside one another
MAX_BRACKETS = 32
MAX_CHARACTERS = 16_000_000  # of a file, with all that it includes
MAX_INCLUDES = 500
MAX_TEXT = 10_000
MAX_OUTPUT = 5_000_000
MAX_NUMBER = 10**15

_RUNAWAY = "Does a loop never end?"


class Budget:
    """The work left to one top-level statement, with everything that it calls."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.deadline = clock() + MAX_SECONDS
        self._clock = clock
        self.steps = 0
        self.replies = 0
        self._output = 0

    def step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise Refusal(f"That took more than {MAX_STEPS:,} steps, which is the limit. {_RUNAWAY}")
        if self._clock() > self.deadline:
            raise Refusal(f"That took more than {MAX_SECONDS} seconds, which is the limit. {_RUNAWAY}")

    def reply(self, verdict: str) -> None:
        self.replies += 1
        if self.replies > MAX_REPLIES:
            raise Refusal(f"That gave more than {MAX_REPLIES:,} replies, which is the limit. {_RUNAWAY}")
        self.write(verdict)

    def write(self, text: str) -> None:
        self._output += len(text)
        if self._output > MAX_OUTPUT:
            raise Refusal(f"That said more than {MAX_OUTPUT:,} characters, which is the limit. {_RUNAWAY}")


def too_deep() -> Refusal:
    return Refusal(f"Blocks and calls go too deep here: the limit is {MAX_DEPTH}. Does a macro call itself for ever?")
