"""Everything that a rule may reach besides its state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sayroll.interpreter.game.chance import Chance


class Note(NamedTuple):
    text: str
    shown: bool = True  # part of the reply; otherwise only of `why`
    source: str | None = None  # the book's section or page
    ruling: str | None = None  # the id of our ruling, where the book is silent
    hint: str = ""  # what it is a hint about: a seat shows only its first on that
    working: bool = False  # it gives way to `why` when the reply would be long


class NeedChoice(Exception):
    def __init__(self, prompt: str, options: Sequence[str], people: Sequence[str] = ()) -> None:
        self.prompt, self.options = prompt, tuple(options)
        self.people = tuple(people)  # whose word it is, and then the command's others


class NeedConsent(NeedChoice):
    """A no ends the command."""


class Declined(Exception):
    """The table said no, so the command ends with nothing changed."""


@dataclass(frozen=True)
class Context:
    chance: Chance
    choices: Mapping[str, str] = field(default_factory=dict)  # the answers so far, by prompt
    switches: Mapping[str, bool] = field(default_factory=dict)
    notes: list[Note] | None = field(default_factory=list)  # None under odds, where nobody reads them
    cautious: bool = False  # the command was spoken, so destroying anything needs a yes
    attended: bool = False  # someone is there to answer, as they are not in a pipe or a script
    discreet: bool = False  # its working would give away hidden figures, so that is kept for `why`

    @property
    def explains(self) -> bool:
        """False under odds: a rule may then skip the work of wording its notes."""
        return self.notes is not None

    def tell(self, text: str, *, source: str | None = None, ruling: str | None = None) -> None:
        """Add a line under the verdict: the dice, then what followed."""
        if self.notes is not None:
            self.notes.append(Note(text, True, source, ruling))

    def work(self, text: str) -> None:
        """Add a line of working, such as a roll. It is shown if the reply stays short, and otherwise kept for `why`."""
        if self.notes is not None:
            self.notes.append(Note(text, not self.discreet, working=True))

    def hint(self, text: str, about: str = "") -> None:
        """Tell a newcomer what to say. A seat shows it once; give `about` if the text varies, as with a name in it."""
        if self.notes is not None:
            self.notes.append(Note(text, False, hint=about or text))

    def because(self, text: str, *, source: str | None = None, ruling: str | None = None) -> None:
        """Record a modifier or rule for `why`."""
        if self.notes is not None:
            self.notes.append(Note(text, False, source, ruling))

    def choose(self, prompt: str, options: Sequence[str], people: Sequence[str] = ()) -> str:
        """Ask the table. The command runs again from its start, with the same dice, once there is an answer."""
        if self.choices.get(prompt) not in options:
            raise NeedChoice(prompt, options, people)
        return self.choices[prompt]

    def confirm(self, prompt: str) -> bool:
        return self.choose(prompt, ("yes", "no")) == "yes"

    def insist(self, prompt: str) -> None:
        """Go on only with a yes."""
        if prompt not in self.choices:
            raise NeedConsent(prompt, ("yes", "no"))
        if not self.confirm(prompt):
            raise Declined

    def before_wiping(self, figures: str) -> None:
        """Call it before overwriting what a table has built up, such as "Buck's levels and skills"."""
        if self.attended:
            self.insist(f"That replaces {figures}. Go on?")

    def ruling(self, ruling: str) -> bool:
        """Whether one of this game's switchable rulings is on."""
        return self.switches[ruling]
