"""The errors that a player can cause."""

from collections.abc import Iterable


class Refusal(Exception):
    """A command that cannot be carried out. The message is for the player, and nothing has changed."""

    line: int | None = None  # of a script
    details: tuple[str, ...] = ()  # lines to show under the message

    def __init__(self, message: str, *, suggestions: Iterable[str] = (), column: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.suggestions = tuple(suggestions)
        self.column = column


class NotUnderstood(Refusal):
    """Words that no grammar reads."""


class Incomplete(Refusal):
    """A phrase that leaves out a part that its command needs. Other readings of the same words are still tried."""


class GrammarFault(Exception):
    """A mistake in a grammar or its command classes, for the game's author to mend."""
