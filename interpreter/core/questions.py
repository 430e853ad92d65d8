"""Questions are re-runs: the shell keeps the attempt, and makes it again with the answer added."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import Face, list_faces
from sayroll.grammar.parser.lexicon import Vocabulary
from sayroll.grammar.parser.words import keys, spell
from sayroll.interpreter.core.rolling import NeedFace, check_face
from sayroll.interpreter.game.chance import Draw
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import NeedChoice
from sayroll.interpreter.game.prose import listed

_SYNONYMS = {"yes": ("yeah", "yep", "do it"), "no": ("nope",)}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def _parts(option: str) -> list[str]:
    return option.replace(", ", " and ").split(" and ")


@dataclass(frozen=True)
class Attempt:
    """A command, with everything that has been settled about it so far."""

    commands: tuple[BaseCommand, ...]  # several while the words have more than one reading
    choices: Mapping[str, str] = field(default_factory=dict)
    kept: tuple[Draw, ...] = ()
    given: tuple[Face, ...] | None = None  # in place of the command's own `got`, once a run has used those
    confirm: bool = False  # ask for a yes before destroying anything
    head: int | None = None  # the journal entry that was in force when it was first made


@dataclass(frozen=True)
class Answer(BaseCommand):
    reluctance = -10


@dataclass(frozen=True)
class FaceAnswer(Answer):
    def words(self) -> str:
        return list_faces(self.got)

    def canonical(self) -> str:
        return self.words()


@dataclass(frozen=True)
class ChoiceAnswer(Answer):
    option: str

    def words(self) -> str:
        return spell(self.option)


@dataclass(frozen=True)
class Cancel(Answer):
    def words(self) -> str:
        return "cancel"


@dataclass(frozen=True)
class RollForMe(Answer):
    def words(self) -> str:
        return "roll it for me"


@dataclass(frozen=True)
class Question:
    attempt: Attempt
    need: NeedFace | NeedChoice
    command: str  # canonical words

    @property
    def prompt(self) -> str:
        need = self.need
        if isinstance(need, NeedChoice):
            if any(len(option.split()) > 2 for option in need.options):
                return f"{need.prompt} " + "; ".join(f"{n}: {option}" for n, option in enumerate(need.options, 1))
            return f"{need.prompt} {listed(need.options, 'or')}?"
        action = {"card": "draw a card", "coin": "flip a coin"}.get(need.die, f"roll a {need.die}")
        action = f"{need.purpose.owner}, {action}" if need.purpose.owner else action.capitalize()
        return f"{action}{' for ' + need.purpose.label if need.purpose.label else ''}. What did you get?"

    def answers(self) -> Sequence[type[Answer]]:
        return (FaceAnswer, RollForMe, Cancel) if isinstance(self.need, NeedFace) else (ChoiceAnswer, Cancel)

    def vocabulary(self) -> Vocabulary:
        if isinstance(self.need, NeedFace):
            return {}
        options = self.need.options
        phrases: dict[str, str] = {}
        # Places stand for options only where no option is itself a number.
        if not any(keys(option)[0].isdigit() and len(keys(option)) < 3 for option in options) and "yes" not in options:
            for place, option in enumerate(options):
                names = [str(place + 1), f"number {place + 1}", f"option {place + 1}"]
                names += [f"{word}{tail}" for word in _ORDINALS[place : place + 1] for tail in ("", " one")]
                phrases |= dict.fromkeys(names, option)
        for option in options:  # `Max` picks `Max and Rex`, and `15` picks `dc 15`
            for word in keys(option):
                telling = (word.isalpha() and len(word) > 2) or (word.isdigit() and word not in phrases)
                if telling and sum(word in keys(other) for other in options) == 1:
                    phrases[word] = option
            for name in _parts(option):  # whole names, however short or long
                if keys(name) and sum(name in _parts(other) for other in options) == 1:
                    phrases[name] = option
        for option in options:
            phrases |= dict.fromkeys((option, *_SYNONYMS.get(option, ())), option)
        return {"OPTION": phrases}

    def answered(self, answer: Answer) -> Attempt:
        attempt, need = self.attempt, self.need
        if isinstance(answer, ChoiceAnswer) and isinstance(need, NeedChoice) and not answer.got:
            return replace(attempt, choices={**attempt.choices, need.prompt: answer.option})
        if isinstance(answer, RollForMe) or (isinstance(answer, FaceAnswer) and answer.got[0] is None):
            return replace(attempt, given=answer.got or (None,))
        if isinstance(answer, FaceAnswer) and isinstance(need, NeedFace):
            draw = Draw(need.die, check_face(answer.got[0], need.die, need.faces, need.purpose), need.purpose, True)
            return replace(attempt, kept=(*attempt.kept, draw), given=answer.got[1:])
        raise Refusal(f"That does not answer the question. {self.prompt}", suggestions=["cancel"])
