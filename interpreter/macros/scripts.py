"""Run a script's lines."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.grammar.words import split
from sayroll.interpreter.shell.reply import Reply
from sayroll.interpreter.shell.session import Session


class Feeder:
    """Takes lines one at a time, from a pipe, `-c` or the prompt."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._number = 0

    @property
    def in_block(self) -> bool:
        """Whether the lines so far need more before they can run."""
        return False

    def feed(self, line: str) -> Iterator[Reply]:
        self._number += 1
        if split(line):
            reply = self._session.execute(line)
            yield reply if reply.ok else replace(reply, line=self._number)

    def close(self) -> Iterator[Reply]:
        """No more lines will come."""
        yield from ()


def run_file(session: Session, path: Path) -> Iterator[Reply]:
    """The caller stops at the first error."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        yield Reply.refusing(Refusal(f"{path.name} is not UTF-8 text. Save it as UTF-8."))
    except OSError as error:
        yield Reply.refusing(Refusal(f"Could not read {path}: {error.strerror}."))
    else:
        feeder = Feeder(session)
        for line in lines:
            yield from feeder.feed(line)
        yield from feeder.close()
