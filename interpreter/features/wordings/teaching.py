"""Teach a wording, if it is free and its meaning is understood."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.mood import Mood
from sayroll.grammar.parser.words import is_printable, split, without_comment
from sayroll.interpreter.core.completing import FollowUp
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import follow_up_language, language_of
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.secrets import may_hold_secret
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.wordings.using import reworded, untaught
from sayroll.interpreter.features.wordings.wording import WORDINGS, Wording, Wordings, cut_at_names
from sayroll.interpreter.game import Context, Outcome, quote
from sayroll.interpreter.game.command import BaseCommand

MAX_WORDINGS = 200
MAX_SAID = 80
MAX_MEANING = 300
_IDLE = (Mood.DENIAL, Mood.SUPPOSITION, Mood.PLAN)


class Teach(WorldCommand):
    said: str
    meaning: str

    wording = "when I say {said:quote} do {meaning:quote}"

    def resolve(self, view: View, context: Context) -> BaseCommand:
        if len(self.said) > MAX_SAID or len(self.meaning) > MAX_MEANING:
            raise Refusal(f"A wording may have {MAX_SAID} characters, and its meaning {MAX_MEANING}.")
        if may_hold_secret(view, f"{self.said} {self.meaning}") or _is_confidential(view, self.meaning):
            return SecretWording()
        said = " ".join(self.said.split()).rstrip(".!?,")
        if not all(word.kind == "word" for word in split(said)) or "#" in said or not is_printable(said):
            raise Refusal("A wording is plain words, with no quotation, variable or comment.")
        meaning = " ".join(without_comment(self.meaning).split())  # which would hide what follows the wording
        if view.world.get(WORDINGS).taught and not own_meaning(view, meaning):
            meaning = reworded(view, meaning)
        return replace(self, said=said, meaning=meaning)

    def play(self, view: View, context: Context) -> Outcome[World]:
        new = Wording(self.said, self.meaning, self._shared_names(view))
        if not any(letter.isalpha() for words in new.pattern for letter in words or ""):
            raise Refusal("A wording needs a word of its own, besides names and numbers.")
        if taken := own_meaning(view, self.said):
            raise Refusal(f"{quote(self.said)} already means {taken}. Choose other words.")
        self._check_meaning(untaught(view))
        known = view.world.get(WORDINGS).taught
        others = tuple(wording for wording in known if wording.pattern != new.pattern)
        if len(others) >= MAX_WORDINGS:
            raise Refusal(f"The limit is {MAX_WORDINGS} wordings. Forget one first.", suggestions=["wordings"])
        for old in set(known).difference(others, [new]):
            context.tell(f"Until now, {quote(old.said)} meant: {old.meaning}")
        with suppress(Refusal):
            context.tell(f"Until now, that was: {readings(untaught(view), self.said)[0].words()}")
        if new.names:
            context.tell(f"Anyone may stand in for {' or '.join(new.names)}.")
        world = view.world if new in known else view.world.put(WORDINGS, Wordings((*others, new)))
        data = {"said": self.said, "meaning": self.meaning}
        return Outcome(world, f"{quote(self.said)} now means: {self.meaning}", data=data, kind="change")

    def _shared_names(self, view: View) -> tuple[str, ...]:
        """Those that the meaning has too. One that is said twice, or right after another, stays as it is."""
        everyone = view.players()
        meant = {name for _, name in cut_at_names(self.meaning, everyone)}
        said = ["", *(name for text, name in cut_at_names(self.said, everyone) if split(text))]
        return tuple(
            name for before, name in pairwise(said) if name and not before and name in meant and said.count(name) == 1
        )

    def _check_meaning(self, view: View) -> None:
        try:
            sentence: Any = language_of(view).read(self.meaning)[0].node
        except NotUnderstood as error:
            lines = [line for line in _lines_like(view, self.meaning) if line != "help"]
            suggestions = [replace(self, meaning=line).words() for line in lines]
            message = f"Nothing was taught, since {quote(self.meaning[:80])} is no command. {error.message}"
            raise Refusal(message, suggestions=suggestions) from None
        if sentence.mood in _IDLE:
            raise Refusal(f"Nothing was taught, since that meaning sounds like {sentence.mood.value}.")
        if any(isinstance(clause.command, Teach) for clause in sentence.clause):
            raise Refusal("Nothing was taught, since one wording cannot teach another.")


class SecretWording(WorldCommand):
    """A refusal that does not repeat its line."""

    confidential = True

    def words(self) -> str:
        return SECRET_COMMAND

    def play(self, view: View, context: Context) -> Outcome[World]:
        raise Refusal("That may hold a secret, and a wording is there for all to read. Nothing was taught.")


def _is_confidential(view: View, meaning: str) -> bool:
    with suppress(Refusal):
        sentences: Any = language_of(view).read(meaning)
        return any(clause.command.confidential for sentence, _ in sentences for clause in sentence.clause)
    return False


def own_meaning(view: View, said: str) -> str | None:
    """What these words are to the shell without any wording."""
    from sayroll.interpreter.features.macros.talk import is_statement

    if is_statement(said):
        return "a statement of a script"
    with suppress(Refusal):
        sentence: Any = language_of(untaught(view)).read(said)[0].node
        return quote(", then ".join(clause.command.words() for clause in sentence.clause)[:200])
    with suppress(Refusal):
        follow_ups: Any = follow_up_language(view, view.seat.last_game, FollowUp).read(said)
        if any(node.clause[0].command.who for node, _ in follow_ups):
            return "the last command for someone else"
    return None


def _lines_like(view: View, text: str) -> list[str]:
    """The command that a question about the rules comes to, or else what the error would suggest."""
    try:
        return [readings(view, text)[0].words()]
    except Refusal as refusal:
        return list(refusal.suggestions)
