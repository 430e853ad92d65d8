"""`odds COMMAND` and `compare A or B`."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.faces import PLURALS
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.features import Feature, FeatureCommand, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.trial import is_trial
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.feature import Notation
from sayroll.interpreter.features.odds import report
from sayroll.interpreter.features.odds.budget import Allowance
from sayroll.interpreter.features.odds.figures import Figures, Target, tidy
from sayroll.interpreter.game import Context, Outcome
from sayroll.interpreter.game.command import Amendment, BaseCommand, OddsQuestion

LETTERS = "ABCD"
_ONE_DIE = re.compile(r"(1d\d+|\d+d\d+k[hl]1)(?:[-+]\d+)*")
FACE_WORDS = Lexicon(
    {"FACES": PLURALS, "PAIR": {"snake eyes": 1, "boxcars": 6}, "TIMES": {"no": 0, "any": 1, "double": 2, "triple": 3}}
)


class _Asking(WorldCommand):
    command: tuple[Any, ...]
    target: Target | None = None

    looks_only = True

    def __post_init__(self) -> None:
        games = {command.game for command in self.command} - {None}
        object.__setattr__(self, "game", games.pop() if len(games) == 1 else None)

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # `at least 15` is the question's own, even where the command could take those words too.
        return sum(int(command.reluctance) for command in self.command) - bool(self.target)

    def resolve(self, view: View, context: Context) -> BaseCommand:
        subjects = tuple(_subject(view, command, context) for command in self.command)
        if self.target and self.target.natural:
            return replace(self, command=tuple(map(_die_alone, subjects)), target=Target(self.target.amount))
        return replace(self, command=subjects)

    def words(self) -> str:
        commands = " or ".join(command.words() for command in self.command)
        return f"{self.rule()} {commands}" + (f", {self.target}" if self.target else "")

    def _data(self, figures: Figures) -> dict[str, Any]:
        return figures.data() | ({"probability": tidy(self.target.chance(figures))} if self.target else {})


class Odds(_Asking):
    def play(self, view: View, context: Context) -> Outcome[World]:
        figures = _figures(view, self.command[0], context)
        for line in (*report.consequences(figures), *report.remarks(figures)):
            context.tell(line)
        said = report.sentence(figures, self.target)
        verdict, sheets = f"{said[0].upper()}{said[1:]}.", report.histogram(figures)
        return Outcome(view.world, verdict, data=self._data(figures), sheets=sheets, kind="odds", secret=figures.secret)


class Compare(_Asking):
    with_first: bool = False  # `with or without luck` names the second command first

    def __post_init__(self) -> None:
        super().__post_init__()
        # In `stealth dc 15 or 12`, the 12 is another DC and not a roll of 12.
        if self.game and any(re.fullmatch(r"roll [-+]*\d+", command.words()) for command in self.command[1:]):
            raise Incomplete("Give the second command in full.")

    def resolve(self, view: View, context: Context) -> BaseCommand:
        if self.with_first:
            return replace(self, command=self.command[::-1], with_first=False).resolve(view, context)
        return super().resolve(view, context)

    def play(self, view: View, context: Context) -> Outcome[World]:
        if len(self.command) > len(LETTERS):
            raise Refusal(f"Compare up to {len(LETTERS)} commands at a time.")
        allowance = Allowance(len(self.command))
        columns = [_figures(view, command, context, allowance) for command in self.command]
        said, options = [], []
        for letter, command, figures in zip(LETTERS, self.command, columns, strict=False):
            context.tell(" ".join([f"{letter}: {command.words()}.", *report.remarks(figures)]))
            said.append(f"{letter}: {report.sentence(figures, self.target)}.")
            options.append({"command": command.words(), **self._data(figures)})
        data = {"exact": all(figures.exact for figures in columns), "options": options}
        sheet = report.side_by_side(columns, self.target, LETTERS[: len(columns)])
        secret = any(figures.secret for figures in columns)
        return Outcome(view.world, " ".join(said), data=data, sheets=[sheet], kind="odds", secret=secret)


class OddsOfFaces(FeatureCommand):
    """About the dice's faces and not their total: `snake eyes`, `at least one 6 on 4d6`."""

    face: int | None = None  # with none, two dice must match
    times: int = 2
    bound: str = "at least"
    count: int = 2
    sides: int = 6

    reluctance = 2  # `odds of a 6 on 2d6` is about the total

    def __post_init__(self) -> None:
        if self.face is None and self.count != 2:
            raise Incomplete("Doubles are for two dice.")

    def words(self) -> str:
        return self._odds().words()

    def resolve(self, view: View, context: Context) -> BaseCommand:
        return self._odds().resolve(view, context)

    def _odds(self) -> Odds:
        if self.face is None:
            return Odds((Notation(f"1d{self.sides} == 1d{self.sides}"),), got=self.got)
        target = Target((self.times,), self.bound if self.times else "exactly")
        return Odds((Notation(f"{self.count}d{self.sides}={self.face}"),), target, got=self.got)


class _GamesOwnQuestion(FeatureCommand):
    question: OddsQuestion[Any]

    def resolve(self, view: View, context: Context) -> BaseCommand:
        game = view.catalog.get(self.question.game or "")
        subject = self.question.about(view.world.get(game), playing.in_game(view, game, context))
        return Odds((replace(subject, game=game.id),), got=self.question.got).resolve(view, context)


def _subject(view: View, command: BaseCommand, context: Context) -> BaseCommand:
    """The resolved command whose odds are wanted."""
    if command.game and command.may_split:
        command = Chain.of(command.in_turn(view.world.get(view.catalog.get(command.game))))
    command = playing.resolve(view, command, context)
    if isinstance(command, _Asking):
        raise Refusal("Odds have no odds of their own.", suggestions=[command.words()])
    if command.got:
        raise Refusal("Odds are for dice that have yet to fall.", suggestions=[f"odds {command.words()}"])
    return command


def _die_alone(command: BaseCommand) -> Notation:
    """A natural 20 is the die's face, whatever is added to it."""
    if isinstance(command, Notation) and command.times == 1 and (roll := _ONE_DIE.fullmatch(command.expression)):
        return Notation(roll[1])
    raise Refusal("A natural number is the face of one die.", suggestions=["odds of at least one 20 on 2d20"])


def _figures(view: View, command: BaseCommand, context: Context, allowance: Allowance | None = None) -> Figures:
    from sayroll.interpreter.features.odds.reckoning import TRIALS, Play, reckon, sampled

    play: Play = partial(playing.play, view, command)
    if isinstance(command, Amendment):
        from sayroll.interpreter.features.odds.amendments import as_amended

        play = as_amended(view, command, context)
    figures = (
        sampled(play, context.choices, TRIALS // 10)
        if is_trial(view)
        else reckon(command, play, context.choices, allowance)
    )
    if figures.empty:
        raise Refusal(f'"{command.words()}" has no outcome or total to give the odds of.')
    return figures


FEATURE = Feature(
    [Path(__file__).with_name("odds.lark")],
    [Odds, Compare, OddsOfFaces],
    lambda view: [FACE_WORDS],
    sound_alikes={"odds": ["odd", "ads"]},
    examples=["odds roll 3d6 at least 15", "compare roll 2d6 or roll 1d12"],
    adopt=lambda command: _GamesOwnQuestion(command) if isinstance(command, OddsQuestion) else None,
)
