"""Who is meant by "I", "you", "he" and "everyone but Mae", and how the seat follows the conversation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.guards import MAX_CLAUSES
from sayroll.grammar.nodes import INCIDENTAL, SHELL_FIELDS, texts_in
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import (
    EACH_OF_THEM,
    FAILED,
    HIM,
    HIMSELF,
    IT,
    ME,
    OTHERS,
    PASSED,
    SAME,
    SAME_TARGET,
    THEM,
    THEM_BOTH,
    YOU,
    YOU_ALL,
    YOU_BOTH,
    AllOf,
    Counted,
    Either,
    Group,
    OneOf,
    Pronoun,
    Relative,
)
from sayroll.grammar.sentence import Address, Clause
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import Amendment, BaseCommand, OddsQuestion
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.definition import roster_of, whose_turn
from sayroll.interpreter.game.kit import PARTY
from sayroll.interpreter.game.prose import listed

MAX_DOUBTED = 300  # characters
_SUBJECTS = ("attacker", "who")  # the fields that games give to whoever rolls


def following(seat: Seat, sides: Mapping[str, str], command: BaseCommand, *, acts: bool = True) -> Seat:
    """The seat once this command has been made. "You" is never a foe, and is nobody after a command for several."""
    if isinstance(command, Chain):
        for step in command.steps:
            seat = following(seat, sides, step, acts=acts)
        return seat
    roles = [[name for name in texts_in(getattr(command, field.name)) if name in sides] for field in fields(command)]
    named = tuple(dict.fromkeys(name for role in roles for name in role))
    players = next(filter(None, ([name for name in role if sides[name] == PARTY] for role in roles)), None)
    if players and acts:
        seat = replace(seat, addressed=players[0] if len(players) == 1 else None)
    if acts and len(named) == 2 and sides[named[0]] != sides[named[1]]:
        is_aimed = named[1] in texts_in(tuple(getattr(command, name, ()) for name in ("target", "rival")))
        seat = replace(seat, aim=(named[0], named[1])) if is_aimed else seat
    return seat.mentioning(named)


def in_doubt_after(view: View, line: str) -> Seat:
    """The seat after a line that did nothing. If it names someone else, "you" and "she" may now be that one."""
    seat, words = view.seat, f" {' '.join(keys(line[:MAX_DOUBTED]))} "
    named = dict.fromkeys(name for said, name in view.players().items() if f" {' '.join(keys(said))} " in words)
    latest = seat.mentioned[0] if seat.mentioned else ()
    if named.keys() <= set(latest):
        return seat
    sides = view.sides(seat.pinned or seat.last_game)
    has_turned = any(sides.get(name) == PARTY and name != seat.addressed for name in named)
    seat = replace(seat, addressed=None) if has_turned else seat
    return replace(seat, mentioned=((*dict.fromkeys((*latest, *named)),), *seat.mentioned[1:])) if latest else seat


def subject_of(command: BaseCommand) -> Any:
    """Whoever rolls, as the command has it: a name, a pronoun or several. None if it has nobody."""
    return next(filter(None, (getattr(command, name, None) for name in _SUBJECTS)), None)


def asks_odds(command: BaseCommand) -> bool:
    return isinstance(command, OddsQuestion) or (isinstance(command, WorldCommand) and command.looks_only)


def _about(command: Any, subject: Pronoun, *, is_asked: bool = False) -> Any:
    """With this subject where it has none. Odds are then of that one's roll."""
    if asks_odds(command):
        for name, value in vars(command).items():
            if isinstance(value, BaseCommand):
                return replace(command, **{name: _about(value, subject, is_asked=True)})
            if value and isinstance(value, tuple) and isinstance(value[0], BaseCommand):
                return replace(command, **{name: tuple(_about(roll, subject, is_asked=True) for roll in value)})
        is_asked = True
    place = command.unsaid or next((name for name in _SUBJECTS if is_asked and hasattr(command, name)), "")
    if not place or (not command.unsaid and getattr(command, place)):
        return command
    return replace(command, **{place: (subject,) if isinstance(getattr(command, place), tuple) else subject})


def _counted(names: list[str], how_many: int | None) -> list[str]:
    if how_many not in (None, len(names)):
        raise Refusal(f"That would be {listed(names)}, and not {how_many}. Name them.")
    return names


class Binder:
    """Binds the clauses of one line, in order."""

    def __init__(self, view: View, context: Context, speaker: str | None) -> None:
        self._view, self._context, self._line_speaker = view, context, speaker
        self._seat = replace(view.seat, speaker=speaker or view.seat.speaker)
        self._sides: Mapping[str, str] = {}
        self._is_out: Callable[[str], bool] = lambda name: False
        self._is_thing: Callable[[str], bool] = lambda name: False
        self._address: Sequence[str] = ()
        self._named: set[str] = set()  # in the clause, so that "him" is someone else
        self._subjects: Sequence[str] = ()  # of the clause before
        self._struck: str | None = None  # the player's character whom a foe attacked in the clause before
        self._is_first = True
        self._foes: Sequence[str] = ()
        self._command = BaseCommand()  # of the clause
        self._likeliest: Sequence[str | None] = ()  # of several who are called alike, in order

    def bound(self, clause: Clause) -> list[BaseCommand]:
        """One command, or one for each of a group."""
        command: BaseCommand = clause.command
        self._sides = self._view.sides(command.game)
        game = self._view.catalog.get(command.game) if command.game else None
        roster, state = game and roster_of(game), self._state(command)
        leaves_out = roster and not command.takes_the_dead and partial(roster.turns.is_out, state)
        self._is_out = leaves_out or (lambda name: False)
        self._is_thing = partial(roster.is_thing, state) if roster else lambda name: False
        self._likeliest = [whose_turn(game, state)] if game and command.about_the_turn else []
        if roster and command.is_a_cue:  # `it's the guard's turn` is the next one's, unless a guard is up already
            order = roster.turns.order(state)
            is_restated = any(order.turn in getattr(text, "members", ()) for text in texts_in(command))
            self._likeliest = [] if is_restated else [*roster.turns.waiting(state), *order.counts]
        in_turn = game is not None and game.talks_in_turn
        if game and in_turn and self._is_first:
            self._seat = replace(self._seat, addressed=whose_turn(game, self._view.world.get(game)))
        self._address = [name for address in clause.address for name in address.player or self._all_of(address)]
        if command.game and (strangers := set(self._address) - set(self._sides)):
            raise Refusal(f"{min(strangers)} has no sheet in this game.")
        if isinstance(clause.goes_on, Pronoun) and SAME in set(texts_in(command)):
            self._named = set(texts_in(command))
            self._subjects = self._meant_by(clause.goes_on)
        is_own = (clause.own_wish or bool(self._line_speaker)) and not self._address
        is_next_in_turn = in_turn and not (self._is_first or is_own or self._address)  # `heads, then tails`
        is_own_turn = bool(self._line_speaker and command.about_the_turn and command.unsaid)
        if is_own and (clause.own_wish or is_own_turn) and self._speaker() and command.may_be_the_speakers():
            command = _about(command, ME)
        elif command.unsaid and clause.goes_on == YOU:
            command = _about(command, YOU)
        elif command.unsaid and (
            getattr(command, command.unsaid) or (not is_next_in_turn and self._wants_subject(command))
        ):
            command = _about(command, ME if is_own else YOU)
        self._named = set(texts_in(command))
        self._foes = self._foes_of(command)
        self._command = command
        self._check_target(command)
        if hasattr(command, "said_by"):
            speaker = self._speaker() if command.game else self._seat.speaker
            if isinstance(command, Amendment) and len(self._address) == 1:  # `Mae, that was a 7`
                speaker = self._address[0]
            command = replace(command, said_by=speaker or "")  # type: ignore[call-arg]
        commands: list[BaseCommand] = self._each(replace(command, unsaid=""))
        if command.is_hostile and subject_of(command) == IT and self._is_on_its_own_side(commands[0]):
            raise Refusal('Who is "it"? Say it with a name.')  # it may be a spell, or a beast with no sheet
        by_name = {name for address in clause.address for name in address.player}
        if command.game and (unused := by_name - set(texts_in(tuple(commands)))):
            raise Refusal(f"I cannot tell what {min(unused)} has to do with that.", suggestions=[commands[0].words()])
        if command.has_a_leader and commands[1:]:
            by_leader = {self._subjects_of(each)[0]: replace(each, got=command.got) for each in commands}
            commands = [by_leader[self._context.choose("Who does that for the party?", list(by_leader))]]
        parts = [each.in_turn(self._state(each)) for each in commands]
        commands = [step for at, steps in enumerate(parts) for step in steps if not (at and step.once_for_a_group)]
        self._is_first = False
        if {FAILED, PASSED}.isdisjoint(texts_in(command)):  # it may be a roll, which has no result yet
            self._seat = replace(self._seat, passed=())
        self._subjects = list(dict.fromkeys(name for each in commands for name in self._subjects_of(each)))
        self._seat = following(self._seat, self._sides, Chain.of(commands))
        target = self._seat.aim[1] if self._seat.aim and command.is_hostile and not commands[1:] else None
        self._struck = target if target in texts_in(commands[0]) and self._sides.get(target or "") == PARTY else None
        return commands

    def _check_target(self, command: BaseCommand) -> None:
        """As a subject, "everyone" is the party. Nobody means that by `a fireball at everyone`."""
        if not command.spares_the_party:
            return
        targets = texts_in(getattr(command, "target", ()))
        party = {name for name, side in self._sides.items() if side == PARTY}
        is_at_all = any(
            each in (YOU_ALL, OTHERS) or (isinstance(each, Group) and (each.but or party == set(each.members)))
            for each in targets
        )
        if is_at_all and self._is_by_the_party(command):
            raise Refusal("Name those whom it catches.")

    def _is_on_its_own_side(self, command: BaseCommand) -> bool:
        sides = [self._sides[name] for name in texts_in(command) if name in self._sides]
        return len(sides) > 1 and len(set(sides)) == 1

    def _foes_of(self, command: BaseCommand) -> list[str]:
        """If it is an attack by one of the party, those whom "him" may mean."""
        sides = self._sides if self._is_an_attack_by_the_party(command) else {}
        return [name for name, side in sides.items() if side != PARTY and not self._is_out(name)]

    def _is_an_attack_by_the_party(self, command: BaseCommand) -> bool:
        return command.is_hostile and self._is_by_the_party(command)

    def _is_by_the_party(self, command: BaseCommand) -> bool:
        subject = subject_of(command) or YOU
        return subject in (ME, YOU) or self._sides.get(subject) == PARTY

    def _subjects_of(self, command: BaseCommand) -> list[str]:
        """Those in the first field that names anyone."""
        roles = (texts_in(getattr(command, part.name)) for part in fields(command) if part.name not in SHELL_FIELDS)
        named = ([name for name in role if name in self._sides] for role in roles)
        return next(filter(None, named), [])

    def _all_of(self, address: Address) -> list[str]:
        return _counted(self._party(), getattr(address.you_all_typed, "how_many", None))

    def _wants_subject(self, command: BaseCommand) -> bool:
        if command.asks_who and not (self._address or self._seat.speaker or self._seat.addressed in self._sides):
            return False
        likeliest = self._line_speaker or self._seat.addressed
        is_free = PARTY in self._sides.values() and likeliest not in set(texts_in(command))
        return bool(self._address) or (is_free and command.needs_subject(self._state(command)))

    def _state(self, command: BaseCommand) -> Any:
        return command.game and self._view.world.get(self._view.catalog.get(command.game))

    def _each(self, value: Any) -> list[Any]:
        """The value with its people bound. Where several stand in the place of one, it is repeated for each."""
        if isinstance(value, Pronoun | Group):
            return self._people(value)
        if not any(isinstance(text, Pronoun | Group) for text in texts_in(value)):
            return [value]
        if isinstance(value, tuple):
            chained = [[Chain.of(self._each(v))] if isinstance(v, BaseCommand) else self._each(v) for v in value]
            items = [item for items in chained for item in items]
            return [tuple(dict.fromkeys(items) if self._sides.keys() >= set(items) else items)]  # `the party and Mae`
        copies = [value]
        for field in fields(value):
            try:
                options = self._each(getattr(value, field.name))
            except (Refusal, NeedChoice):
                if not (field.metadata.get(INCIDENTAL) and getattr(value, field.name) == (IT,)):
                    raise
                options = [field.default]
            copies = [replace(copy, **{field.name: option}) for copy in copies for option in options]
            if len(copies) > MAX_CLAUSES:
                raise Refusal(f"That comes to more than {MAX_CLAUSES} commands, which is the limit for one line.")
        # Faces are given once, for all of them in turn.
        return [copies[0], *(replace(copy, got=()) if isinstance(copy, BaseCommand) else copy for copy in copies[1:])]

    def _people(self, said: Pronoun | Group) -> list[str]:
        if isinstance(said, Pronoun):
            names = self._meant_by(said)
            self._named.update(names)
            return _counted(names, said.how_many if isinstance(said, Counted) else None)
        if isinstance(said, AllOf):
            names = [name for name in said.members if not self._is_out(name)] or list(said.members)
            if isinstance(said, OneOf):
                return self._one_of([name for name in self._likeliest if name in names][:1] or names, "Which one?")
            return _counted(names, said.how_many)
        members = list(dict.fromkeys(name for member in said.members for name in self._each(member)))
        if not said.but:
            return members
        if strangers := [name for name in members if name not in self._sides]:
            raise Refusal(f'Name each one to leave out: "{strangers[0]}" is not one sheet.')
        party = self._party()
        others = [name for name in (party if set(members) <= set(party) else self._sides) if name not in members]
        if not others:
            raise Refusal("That leaves nobody.")
        return others

    def _meant_by(self, pronoun: Pronoun) -> list[str]:
        seat = self._seat
        if isinstance(pronoun, Either):
            return [pronoun.options[said] for said in self._one_of(list(pronoun.options), "Which?")]
        if isinstance(pronoun, Relative):
            owner = self._owner(pronoun.whose)
            return [pronoun.of_owner.format(owner) if owner else str(pronoun)]
        if pronoun == ME and seat.speaker:
            if not (speaker := self._speaker()):
                raise Refusal(f'You speak as "{seat.speaker[:60]}", who has no sheet in this game.')
            return [speaker]
        if self._address and (pronoun in (ME, YOU) or (pronoun in (YOU_ALL, YOU_BOTH) and self._address[1:])):
            return list(self._address)
        if pronoun == YOU and self._line_speaker and seat.addressed == self._speaker():  # nobody calls himself that
            return self._one_of([name for name in self._party() if name != seat.addressed], "Who?")
        if pronoun in (ME, YOU):
            if seat.addressed in self._sides:
                return self._or_the_party(str(seat.addressed)) if pronoun == YOU else [str(seat.addressed)]
            return self._meant_by(ME) if self._speaker() else self._one_of(self._party(), "Who?")
        if pronoun == YOU_BOTH and len(self._party()) != 2:
            pairs = ([name for name in names if name in self._party()] for names in seat.mentioned[:1])
            return next((pair for pair in pairs if len(pair) == 2), None) or self._one_of([], "Which two?")
        if pronoun in (YOU_ALL, YOU_BOTH):
            return self._party()
        if pronoun == OTHERS:
            party = self._party()
            known = (self._named, *seat.mentioned)
            apart = next((names for names in known if not set(names).isdisjoint(party)), party)
            return [name for name in party if name not in apart] or self._one_of([], "Who else?")
        if pronoun in (FAILED, PASSED):
            return self._by_result(has_passed=pronoun == PASSED)
        if pronoun == SAME_TARGET:
            return self._same_target()
        if pronoun == THEM_BOTH:
            return self._latest_two()
        if pronoun == EACH_OF_THEM:
            names = self._latest(THEM)
            return names if names[1:] else self._one_of([], 'Who are "they"?')
        if pronoun == HIMSELF:
            return self._one_of(sorted(self._named & self._sides.keys()), 'Who is "himself"?')
        if pronoun == SAME:
            return list(self._subjects or self._address) or self._meant_by(HIM)
        return self._latest(pronoun)

    def _or_the_party(self, addressed: str) -> list[str]:
        """`you rest for the night` is seldom for only the last who rolled."""
        is_open = self._command.suits_the_party and self._context.attended and self._is_first and self._party()[1:]
        is_for_all = is_open and self._context.choose("Who?", ["the party", addressed]) != addressed
        return self._party() if is_for_all else [addressed]

    def _same_target(self) -> list[str]:
        """Not once the other side has attacked since."""
        attacker, target = self._seat.aim or ("", "")
        subject = subject_of(self._command) or YOU
        subject = subject[0] if isinstance(subject, tuple) else subject
        side = self._sides.get(subject.members[0] if isinstance(subject, Group) else subject, PARTY)
        fits = target in self._sides and (subject == SAME_TARGET or self._sides.get(attacker) == side)
        return self._one_of([target] * fits, "Which target?")

    def _by_result(self, *, has_passed: bool) -> list[str]:
        if not self._seat.passed or any(isinstance(each.need, NeedFace) for each in self._seat.questions):
            raise Refusal("I cannot tell who passed and who failed. Say it with their names.")
        if names := [name for name, passed in self._seat.passed if passed == has_passed and name in self._sides]:
            return names
        raise Refusal(f"Nobody {'passed' if has_passed else 'failed'}, so nothing was done.")

    def _owner(self, whose: str) -> str | None:
        """Of "my dino", "your dino" or "her dino", if that is plain."""
        if whose == ME:
            return self._speaker()
        latest = self._address or next(iter(self._seat.mentioned), ())
        return latest[0] if len(latest) == 1 and latest[0] in self._sides else None

    def _speaker(self) -> str | None:
        known = {keys(phrase): name for phrase, name in self._view.players().items() if name in self._sides}
        return known.get(keys(self._seat.speaker or ""))

    def _latest(self, pronoun: Pronoun) -> list[str]:
        for mention in (self._seat.just_made * self._is_first, *self._seat.mentioned):
            names = [name for name in mention if name in self._sides and name not in self._named]
            names = [name for name in names if pronoun == IT or not self._is_thing(name)]
            foes = [name for name in names if self._sides[name] != PARTY]
            if pronoun == THEM and names[1:] and len(foes) in (0, len(names)):
                return names
            if pronoun == THEM and foes[1:]:
                return foes
            if pronoun == THEM and (foes or (names and self._are_several_foes())):  # else one player may be "they"
                break
            if struck := [
                name for name in names if name == self._struck and self._command.may_be_a_result and pronoun != IT
            ]:
                return struck
            if fitting := foes if pronoun == IT or self._foes else names:
                (name,) = self._one_of(fitting, f'Who is "{pronoun}"?')
                if self._context.attended and not foes and self._is_an_attack_by_the_party(self._command):
                    self._context.insist(f"No foe is in play. Attack {name}?")
                return [name]
        return self._one_of(self._foes if pronoun != THEM else [], f'Who is "{pronoun}"?')

    def _are_several_foes(self) -> bool:
        return sum(side != PARTY and not self._is_thing(name) for name, side in self._sides.items()) > 1

    def _latest_two(self) -> list[str]:
        """A pair from one command, or one from each of the last two."""
        recent = [[name for name in names if name in self._sides] for names in self._seat.mentioned[:2]]
        if [len(names) for names in recent] == [1, 1] and recent[0] != recent[1]:
            return [*recent[1], *recent[0]]
        names = self._latest(THEM)
        return names if len(names) == 2 else self._one_of([], "Which two?")

    def _one_of(self, names: Sequence[str], prompt: str) -> list[str]:
        if not names:
            raise Refusal(f"{prompt} Say it with a name.")
        return [names[0] if len(names) == 1 else self._context.choose(prompt, names)]

    def _party(self) -> list[str]:
        party = [name for name, side in self._sides.items() if side == PARTY]
        if not party:
            raise Refusal("Nobody is in the party yet. Say it with a name.")
        return party
