"""A game's moves as commands. Each has a subclass of one of these, with a field for each of its slots."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile
from random import Random
from typing import Any, ClassVar, Self

from sayroll.grammar.faces import FATE_DICE, Total
from sayroll.grammar.narration.harmless import check_story
from sayroll.grammar.people import Pronoun
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.trial_dice import NoDice
from sayroll.interpreter.features.added.moves.parts import Part, changes_of, passes_the_turn, rolls_in_order, rolls_of
from sayroll.interpreter.features.added.moves.running import Rules, Run
from sayroll.interpreter.features.added.moves.slots import (
    GROUP,
    LEADER,
    NAME,
    NUMBER,
    PERSON,
    TEXT,
    opening_words,
    outlined,
    plain_verb,
    worded,
    words_for,
)
from sayroll.interpreter.features.added.moves.syntax import Rule, Slot, Words
from sayroll.interpreter.features.added.moves.throws import Throw, faces_of, is_fate, sides_of_a_score
from sayroll.interpreter.features.added.schema import CHARACTER
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.syntax import walk
from sayroll.interpreter.features.macros.values import written
from sayroll.interpreter.game import (
    Amendment,
    Command,
    Context,
    Incomplete,
    Outcome,
    Purpose,
    Refusal,
    check_asides,
    keys,
)
from sayroll.interpreter.game.command import BaseCommand

_OF_THE_WORDING = ("nameless", "read_out", "aside", "story", "again", "doer", "in_story", "told", "contested")
"""The fields that tell how a move was said, and not what it is."""


class SaidMove(BaseCommand):
    nameless: bool = False
    throw: tuple[Throw, ...] = ()  # it becomes `got`
    contested: int | None = None  # the 5 of `5 vs 3 and 9`
    stated_total: int | None = None
    as_verb: str = ""  # a word of its first choice: `Tom shoots Thug`
    aside: tuple[str, ...] = ()
    story: tuple[str, ...] = ()  # of a `$story`, where the game expects any words
    again: str = ""  # a name that is said a second time
    doer: str = ""  # of a move that needs nobody
    in_story: bool = False
    told: bool = False  # in the past tense, with no subject
    read_out: bool = False  # `got 7 against 5` may as well end in an option

    rules: ClassVar[Rules]
    move: ClassVar[Rule]
    parts: ClassVar[Mapping[str, Part]]  # by variable
    own_words: ClassVar[set[str]]
    other_verbs: ClassVar[frozenset[str]] = frozenset()
    other_moves: ClassVar[Sequence[str]] = ()  # their names, such as "gather information"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # A game may give its own meaning to `Mara gains 2 stress`, but `$who helps` must not take over `help`.
        is_plain_dice = self.read_out and self.contested is None
        return (2 if self.nameless or self.doer else -2) + is_plain_dice + 5 * len(self._left_out())

    def _left_out(self) -> dict[str, Part]:
        unsaid = {name: p for name, p in self.parts.items() if not p.option and getattr(self, p.field) is None}
        if unsaid and self.move.heading and any(option.startswith("against ") for option in self.options()):
            # An option's `against 2` stands in the place of `against $defense`.
            for before, slot in pairwise(self.move.heading.pieces):
                if isinstance(before, Words) and isinstance(slot, Slot) and before.phrases[0] == "against":
                    unsaid.pop(slot.name, None)
        return unsaid

    def _asked_for(self, name: str, part: Part, state: Party, context: Context) -> str:
        """Of one thing of its kind, there is nothing to ask."""
        assert part.takes and self.move.heading
        roster, label = self.rules.roster, name.replace("_", " ")
        if part.takes is TEXT:
            if not (texts := state.all_texts()):
                raise Refusal(f"Say which, as in: {outlined(self.move.heading.pieces)}.")
            return context.choose("Which one?", texts) if texts[1:] else texts[0]
        options = words_for(roster.schema, part.takes) or roster.numbers()
        if part.takes.sheet and not (options := [who for who, kind in state.kinds.items() if kind == part.takes.sheet]):
            raise Refusal(f"There is no {part.takes.sheet} yet.")
        if part.takes.sheet:
            options = [who for who in options if self._expects(state, {name: who})] or options[:1]
        return context.choose(f"Which {label}?", options, self._people_for(part)) if options[1:] else options[0]

    def _expects(self, state: Party, values: Mapping[str, Any]) -> bool:
        """Whether these pass the `expect` lines that open it."""
        opening = takewhile(lambda line: line.keyword == "expect", self.move.silent_body)
        run = Run(self.rules, state, Context(NoDice()), {**self.arguments(), **values})
        with suppress(Refusal):
            return all(line.values[0].holds(run) for line in opening)
        return True  # they turn on something else that was left out

    def _people_for(self, word: Part) -> list[str]:
        """Its characters, from the one whose word that is. The second skill of a move is its second character's."""
        own = [part for part in self.parts.values() if part.takes and not (part.option or part.is_list)]
        people = [getattr(self, part.field) for part in own if part.takes and part.takes.sheet == CHARACTER]
        place = [part for part in own if part.takes == word.takes].index(word)
        return people[place:] + people[:place]

    def may_be_banter(self) -> bool:
        return self.in_story

    def check_narration(self, words: str) -> None:
        if words:
            check_asides([words], self.own_words)
            if keys(words)[0] in ("for", "to") and passes_the_turn(self.rules, self.move):  # `to buy the drinks`
                raise Incomplete("That sounds like a turn at something else.")
            if any(part.takes and part.takes.sheet for part in self._left_out().values()):  # it may name another
                raise Incomplete(f'I cannot tell what "{words[:60]}" does there.')
            if self.other_verbs and not rolls_of(self.rules, self.move):  # in `takes 2 stress to push`, the push pays
                check_asides([words], self.other_verbs)
            if other := next((name for name in self.other_moves if f" {name} " in f" {words.lower()} "), None):
                raise Incomplete(f'I cannot tell what "{other}" does there.')

    def __post_init__(self) -> None:
        check_story(self.aside)
        self.check_narration(" ".join((*self.aside, *self.story)))
        if self.again and self.again not in (getattr(self, p.field) for p in self.parts.values() if p.field != "who"):
            raise Incomplete(f"I cannot tell what {self.again} has to do with that.")
        if self.told and not (self.throw or self.read_out):
            raise Incomplete("")
        if self.throw:
            vars(self).update(got=self._faces(), throw=(), stated_total=None, read_out=True)
        if self.as_verb:
            self._take_the_verb()
        uncounted = (part.field for part in self._left_out().values() if part.takes is NUMBER)  # `d10`
        vars(self).update(dict.fromkeys(uncounted, 1))

    def _faces(self) -> tuple[int, ...]:
        rolls = rolls_in_order(self.rules, self.move)
        if (first := self.stated_total if self.contested is None else self.contested) is None:
            return faces_of(self.throw, rolls)
        if not (sides := sides_of_a_score(rolls[0]) if rolls else 0):
            raise Incomplete("")
        _, *others = faces_of((Throw(first), *self.throw), rolls)
        return Total(first) if self.contested is None or first > sides else first, *others

    def _take_the_verb(self) -> None:
        """Only where it is one of the move's own verbs: `Tom notices Thug` is no attack."""
        schema = self.rules.roster.schema
        verbs = schema.with_synonyms(opening_words(self.move.heading.pieces)[:1] if self.move.heading else ())
        own = (part for part in self._left_out().values() if part.takes and part.takes.is_word)
        if self.as_verb not in map(plain_verb, verbs) or not (part := next(own, None)):
            raise Incomplete("")
        vars(self).update({part.field: self.as_verb, "as_verb": ""})

    def arguments(self) -> dict[str, Any]:
        return {
            name: part.default if (said := getattr(self, part.field)) is None else said
            for name, part in self.parts.items()
        }

    def words(self) -> str:
        assert self.move.heading
        return " ".join([worded(self.rules.roster.schema, self.move.heading.pieces, self.arguments()), *self.options()])

    def options(self) -> Iterator[str]:
        for name, part in self.parts.items():
            if part.option and (value := getattr(self, part.field)) is not part.blank:
                for each in value if part.option.keyword == "options" else [value]:
                    yield worded(self.rules.roster.schema, part.option.pieces, {name: each})

    def resolve(self, state: Party, context: Context) -> Self:
        told = [word for word in " ".join(self.aside).split() if word.istitle() or word.title() in state.characters]
        check_asides(told, keys(" ".join(name for name in state.characters if name not in state.kinds)))
        is_short = 0 < len(self.got) < FATE_DICE and not isinstance(self.got[0], Total)
        if is_short and any(map(is_fate, rolls_of(self.rules, self.move)[:1])):
            raise Refusal(f'Give all {FATE_DICE} dice, or their sum as in "+1 on the dice".')
        roster = self.rules.roster
        settled: dict[str, Any] = {name: getattr(SaidMove, name) for name in _OF_THE_WORDING}
        settled |= {part.field: self._asked_for(name, part, state, context) for name, part in self._left_out().items()}
        if self.contested and self.got and not isinstance(self.got[0], Total):
            chance, roller = context.chance, Purpose(owner=getattr(self, "who", None))
            is_usual = isinstance(chance, Rolling) and chance.reports_totals(roller)
            is_the_die = not is_usual and context.choose(f"What is the {self.contested}?", ("die", "total")) == "die"
            settled["got"] = self.got if is_the_die else (Total(self.contested), *self.got[1:])
        for part in self.parts.values():
            if part.takes and (value := getattr(self, part.field)) is not None:
                for who in (value if part.is_list else [value]) if part.takes.sheet else ():
                    if (kind := roster.kind(state, who)) != part.takes.sheet:
                        raise Refusal(f"{who} is a {kind}, and that takes a {part.takes.sheet}.")
                if part.takes is GROUP:
                    settled[part.field] = tuple(dict.fromkeys(value))
                elif part.takes is NAME and not part.is_list:
                    settled[part.field] = roster.as_name(value)
                elif part.option and value == part.default:
                    settled[part.field] = None
        return replace(self, **settled)


class Move(SaidMove, Command[Party]):
    @property
    def has_a_leader(self) -> bool:  # type: ignore[override]
        return LEADER in self.parts

    def is_order(self) -> bool:
        return super().is_order() or not hasattr(self, "who")

    def is_literal(self) -> bool:
        return bool(rolls_of(self.rules, self.move)) and not (self.nameless or self._left_out())

    def is_a_decision(self) -> bool:
        return hasattr(self, "who") and not rolls_of(self.rules, self.move)

    def takes_a_remark(self) -> bool:
        return hasattr(self, "who") and self.is_literal()

    def adds_up(self) -> bool:
        return not (self.got or rolls_of(self.rules, self.move)) and any(how == "gains" for how, _ in self.changes)

    @property
    def changes(self) -> set[tuple[str, str]]:
        return changes_of(self.rules, self.move)

    def may_be_part_of(self, whole: BaseCommand) -> bool:
        """A bare roll may be: `roll plus edge`, after `face danger with edge`."""
        return self.move.name == "rolls" and super().may_be_part_of(whole)

    def is_a_bare_roll(self) -> bool:
        return self.move.name == "rolls" and not any(self.options())

    def does_the_same(self, other: BaseCommand) -> bool:
        """`tick Alarm by 2` and `add 2 ticks to Alarm` are two moves."""
        if isinstance(other, Move) and type(other) is not type(self) and not rolls_of(self.rules, self.move):
            return bool(self.changes) and (self.changes, self.arguments()) == (other.changes, other.arguments())
        return super().does_the_same(other)

    def check_next(self, step: BaseCommand) -> None:
        """`accepts a compel and gets a fate point` would give two."""
        if left_out := next(iter(self._left_out()), None):  # the next step may have been meant to give it
            raise Refusal(f"Say which {left_out.replace('_', ' ')} that is with.")
        is_plain = type(step) is not type(self) and not (isinstance(step, Move) and rolls_of(step.rules, step.move))
        is_theirs = getattr(step, "who", None) == getattr(self, "who", "")
        if is_plain and is_theirs and (twice := self.changes & getattr(step, "changes", set())):
            _, field = min(twice)
            raise Refusal(f"That move sees to {field.replace('_', ' ')} itself. Say any more on a line of its own.")

    def play(self, state: Party, context: Context) -> Outcome[Party]:
        sheets = [] if context.chance.defers else self._sheets()
        owner = next((who for who, kind in sheets if kind == CHARACTER), None) if sheets else None
        run = Run(self.rules, state, context, self.arguments(), owner)
        if context.chance.defers:
            total, outcome = run.for_players(run.explore, self.move, self)
        else:
            total, outcome = run.for_players(run.follow, self.move, {})
        verdict, data = "", run.reported
        if context.explains:
            verdict = self._told(run, total, outcome)
        if sheets and (first := next((who for who, _ in sheets if who in run.state.characters), "")):
            data = self.rules.roster.facts(run.state, first) | data
        state = state if run.state is state or run.state == state else run.state
        return Outcome(state, verdict, outcome, total, data, run.consequences())

    def _sheets(self) -> list[tuple[str, str]]:
        """Those that its first line names, each with its kind."""
        named = (part for part in self.parts.values() if not (part.option or part.is_list))
        return [
            (getattr(self, p.field), p.takes.sheet) for p in named if p.takes and (p.takes.sheet or p.takes is NAME)
        ]

    def _told(self, run: Run, total: int | None, outcome: str | None) -> str:
        """What it says, or else its result, or else what it changed."""
        result = ", ".join(written(part) for part in (outcome, total) if part is not None)
        if verdict := " ".join(run.said) or (result and f"{result[0].upper()}{result[1:]}."):
            run.tell_changes()
            return verdict
        run.tell_dice()
        return run.changes() or "Nothing on the sheets has changed."


class AmendingMove(SaidMove, Amendment[Party]):
    """It plays the last move again with the same dice, and with other values for its variables."""

    def check_narration(self, words: str) -> None:
        super().check_narration(words)
        others = (getattr(self, p.field) for p in self.parts.values() if p.takes is PERSON and p.field != "who")
        if words and any(other and not isinstance(other, Pronoun) for other in others):  # `helps Vex to his feet`
            raise Incomplete("That sounds like story.")

    def amend(self, last: Command[Party], state: Party) -> Command[Party]:
        wanted = {line.name for line in walk(self.move.body) if line.keyword == "amend"}
        if not isinstance(last, Move) or wanted.isdisjoint(last.parts):
            if getattr(last, "loses", False):  # `I spend a fate point`, and then what it is for
                raise Refusal(f'That move pays its own cost. Undo "{last.words()}" first.', suggestions=["undo"])
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        run = Run(self.rules, state, Context(Rolling(Random(0))), self.arguments())
        run.last = last.arguments()
        run.for_players(run.follow, self.move, {})
        return _amended(last, run.amended)


class Revise(SaidMove, Amendment[Party]):
    """`that was desperate`: any option of the last move, or a word of its first line."""

    reluctance = 0

    def words(self) -> str:
        return " ".join(["that was", *self.options()])

    def resolve(self, state: Party, context: Context) -> Self:
        return self

    def amend(self, last: Command[Party], state: Party) -> Command[Party]:
        said = {name: getattr(self, part.field) for name, part in self.parts.items()}
        return _amended(last, {name: value for name, value in said.items() if value is not self.parts[name].blank})


def _amended(last: Command[Party], values: Mapping[str, Any]) -> Move:
    """An option that may be said many times is added to."""
    if not isinstance(last, Move) or not values.keys() <= last.parts.keys():
        raise Refusal(f'That does not apply to the last command, "{last.words()}".')
    changes: dict[str, Any] = {}
    for name, value in values.items():
        part = last.parts[name]
        several = value if isinstance(value, tuple) else (value,)
        before = getattr(last, part.field) if part.takes is not GROUP else ()
        changes[part.field] = (*before, *several) if part.is_list else value
    return replace(last, **changes)
