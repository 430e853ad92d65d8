"""The commands of a game: AST nodes that know their canonical words and their rule."""

from collections.abc import Sequence
from dataclasses import field, fields, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import Face, list_faces
from sayroll.grammar.nodes import DESCRIBES, SHELL_FIELDS, Node, texts_in
from sayroll.grammar.parser.words import spell
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.outcome import Outcome
from sayroll.interpreter.game.wording import worded

S = TypeVar("S")


class BaseCommand(Node):
    got: tuple[Face, ...] = field(default=(), kw_only=True)
    game: str | None = field(default=None, kw_only=True)  # filled in by the shell
    unsaid: str = field(default="", kw_only=True)  # the subject's field, if an order left it out

    destroys: ClassVar[bool] = False
    """Spoken, it needs a yes."""

    writes_files: ClassVar[bool] = False
    """It reaches a file other than the open campaign, so no script may run it."""

    confidential: ClassVar[bool] = False
    """Its words hold a secret, so a refusal or a question must not repeat them."""

    reluctance: ClassVar[int] = 0
    """Where the same words fit two commands, the less reluctant wins. Equal ones make the shell ask."""

    asks_who: ClassVar[bool] = False
    """While nobody speaks or has been addressed, `resolve` asks whom an order is for, and the shell does not."""

    once_for_a_group: ClassVar[bool] = False
    """What it changes is the whole table's, so `we lose 1 supply` is not for each in turn."""

    has_a_leader: ClassVar[bool] = False
    """One acts for all, so of a group the shell asks who."""

    suits_the_party: ClassVar[bool] = False
    """A "you" with no name beside it may mean them all, so the shell asks."""

    has_one_result: ClassVar[bool] = False
    """A number alone after it is that result, if whoever rolls says it."""

    may_be_a_result: ClassVar[bool] = False
    """Unless "then" stands before it, it may only tell what the clause before does by itself."""

    is_hostile: ClassVar[bool] = False
    """While there are foes, one of the party does not aim it at another of the party by a pronoun."""

    spares_the_party: ClassVar[bool] = False
    """From one of the party, it is not meant for them, so a target of "everyone" is refused."""

    about_the_turn: ClassVar[bool] = False
    """In it, "the guard" is the one who has the turn, if any does."""

    is_a_cue: ClassVar[bool] = False
    """It turns to whoever it names, even where it changes nothing."""

    takes_the_dead: ClassVar[bool] = False
    """A group that it names keeps its dead, as in `remove the guards`."""

    takes_an_excuse: ClassVar[bool] = False
    """A reason may follow it after a pause, and is passed over."""

    wording: ClassVar[str]
    """The template of `words`, such as `{who} shoves {target}[ dc {dc}]`."""

    def may_be_banter(self) -> bool:
        """Whether, said with a pronoun, it is as likely a figure of speech: `I'm dead`. Then it needs a name."""
        return False

    def may_be_a_jibe(self) -> bool:
        """Whether one player may say it of another in jest: `Buck is blind`."""
        return False

    def is_the_gms_word(self) -> bool:
        """Whether, from a player or as a wish, it only says what they would like: `let's kill the ogre`."""
        return False

    def may_be_the_speakers(self) -> bool:
        """Whether, with no subject, an "I" elsewhere in the line makes it the speaker's."""
        return True

    def adds_up(self) -> bool:
        """Whether it adds its number to a track, so that `I've got 3` may only say where that stands."""
        return False

    def is_order(self) -> bool:
        """Whether it bids someone act, so that narration may stand before it."""
        return bool(self.unsaid)

    def would_lose(self) -> Sequence[str]:
        """Small words that its grammar takes, but that would change its figure: the "more" of `Mae has 5 more gold`."""
        return ()

    def is_a_decision(self) -> bool:
        """Whether it is the player's to choose, so that `will you ...?` offers it and does not call for it."""
        return False

    def is_a_report(self) -> bool:
        """Whether it plainly tells what has just come about at the table, so that narration may stand before it."""
        return False

    def takes_a_remark(self) -> bool:
        """Whether it stands whatever is said of it next, so that a remark with no word of the game may follow."""
        return self.is_a_report()

    def is_literal(self) -> bool:
        """Whether it is never a figure of speech."""
        return False

    def may_follow_an_event(self) -> bool:
        """Whether, after something that happens in play, it is meant as said: `it flashes and Bo is blinded`."""
        return self.is_literal() or self.is_a_cue

    def stands_alone(self) -> bool:
        """Whether, after another command, it is likelier a part of that: the 4 of `Ann and Bob collide, 4`."""
        return False

    def words(self) -> str:
        """The one wording that stands for all others. It must parse back to this command."""
        return worded(self.wording, self, self.say)

    def say(self, who: str) -> str:
        return spell(who)

    def canonical(self) -> str:
        return f"{self.words()}, got {list_faces(self.got)}" if self.got else self.words()

    def unrolled(self) -> Self:
        return replace(self, got=())

    def needs_subject(self, state: Any) -> bool:
        """Whether this order, given with no name, is for whoever was last addressed. Otherwise it stands alone."""
        return True

    @property
    def may_split(self) -> bool:
        """Whether it names several, so that `in_turn` may have work to do."""
        return False

    def in_turn(self, state: Any) -> list[Self]:
        """A command whose subject is a tuple may make itself several: one for each team that it names, say."""
        return [self]

    def as_one_command(self, others: Sequence[Self], state: Any) -> "BaseCommand | None":
        """One command that stands for a chain of this and these, with one short reply, as a gang's attacks have."""
        return None

    def new_names(self) -> dict[str, str]:
        """Of those whom it renames, by their old ones."""
        return {}

    def does_the_same(self, other: "BaseCommand") -> bool:
        """Whether the other, said straight after it, may only echo it."""
        return self.words() == other.words()

    def only_announces(self, last: "BaseCommand", state: Any) -> bool:
        """Whether it may only tell what a command of another kind has just brought about."""
        return False

    def may_be_part_of(self, whole: "BaseCommand") -> bool:
        """Whether its roll may be one that the other makes by itself, such as the save that a spell forces."""
        return set(texts_in(self)) <= set(texts_in(whole))

    def widened(self, repeat: Self) -> Self | None:
        """With the targets of that repeat as well, if `and the troll too` is likelier to mean that than a second go."""
        return None

    def is_a_bare_roll(self) -> bool:
        """Whether it only says who rolls what, which may be the answer to an open choice."""
        return False

    def settles(self, awaited: "BaseCommand") -> bool:
        """Whether it tells how a command that still waits for its dice came out."""
        return False

    def total_for(self, act: "BaseCommand", said: "BaseCommand") -> Face:
        """The total that it gives for the other's roll, if it only tells that: `Mae gets 6 back`, of her potion.

        Here and below, `said` is this command before it was resolved.
        """
        return None

    def as_the_result_of(self, act: "BaseCommand", said: "BaseCommand") -> "BaseCommand | None":
        """One command for both, if it only tells how the clause before it came out."""
        total = None if act.got else self.total_for(act, said)
        return None if total is None else replace(act, got=(total,))

    def objection_to(self, said: "BaseCommand", other: "BaseCommand") -> str:
        """Why another command may not act while this one waits for its dice. `said` is that one as it was read."""
        return ""

    def doubt(self, state: Any) -> str:
        """A question to put first, where someone can answer. A line with "more" or "another" is not asked."""
        return ""

    def check_next(self, step: "BaseCommand") -> None:
        """Refuse the next step of a chain, if it may only tell what this command does by itself."""

    def check_narration(self, words: str) -> None:
        """Refuse words that the line would pass over, if they might have changed this command. See `check_asides`."""

    @classmethod
    def revising(cls, said: dict[str, Any], *, anew: bool, **given: Any) -> Node:
        return Revision(cls, tuple(said), tuple(said.values()), anew=anew, **given)


class Command(BaseCommand, Generic[S]):
    def resolve(self, state: S, context: Context) -> Self:
        """Bind names and settle defaults before any die falls, so that every wording becomes the same command."""
        return self

    def play(self, state: S, context: Context) -> Outcome[S]:
        """The rule. It is pure: it neither prints nor keeps anything, and it may be run many times."""
        raise NotImplementedError


class OddsQuestion(BaseCommand, Generic[S]):
    """A game's own way to ask for odds, such as `chance Rex succeeds at action`. The shell makes it `odds COMMAND`."""

    wording = "odds"

    def about(self, state: S, context: Context) -> Command[S]:
        raise NotImplementedError


class Amendment(BaseCommand, Generic[S]):
    """`that was ...`: the shell takes the last command back and plays the amended one with the dice that still fit."""

    anew: bool = field(default=False, kw_only=True)
    """As in `same again for Rex`: the last roll stands, and the amended one is made as well."""

    mistaken: str = field(default="", kw_only=True)
    """`Rex, not Max`: it only repeats what is replaced."""

    takes_an_excuse = True

    def resolve(self, state: S, context: Context) -> Self:
        """Ask for whatever its own words left out."""
        return self

    def amend(self, last: Command[S], state: S) -> Command[S]:
        """`state` is as it was before `last`. By default, each field that was said replaces the one of that name."""
        said: dict[str, Any] = {
            part.name: value
            for part in fields(self)
            if part.name not in (*SHELL_FIELDS, "anew", "mistaken")
            and (value := getattr(self, part.name)) != part.default
        }
        own = {part.name: getattr(last, part.name) for part in fields(last)}
        if any(name not in own or (type(value) is tuple and type(own[name]) is str) for name, value in said.items()):
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        return replace(last, **said)


class Revision(Amendment[S]):
    """Some of a verb's slots, said alone. Every command that is made with `_clause` can be amended so."""

    kind: type[BaseCommand]
    slots: tuple[str, ...]
    values: tuple[Any, ...]

    def words(self) -> str:
        said = (" and ".join(texts_in(value)) or value for value in self.values)
        return "that was " + ", ".join(f"{slot}: {value}" for slot, value in zip(self.slots, said, strict=True))

    def amend(self, last: Command[S], state: S) -> Command[S]:
        if not isinstance(last, self.kind):
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        said = dict(zip(self.slots, self.values, strict=True))
        replaced = {name for name, value in said.items() if value != getattr(last, name)}
        lapsed: dict[str, Any] = {
            part.name: part.default for part in fields(last) if part.metadata.get(DESCRIBES) in replaced
        }
        return replace(last, **lapsed | said)
