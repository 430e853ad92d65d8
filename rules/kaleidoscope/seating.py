"""Who is playing."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Frozen, Incomplete, Outcome, Refusal, keys, listed, spell
from sayroll.rules.kaleidoscope.roster import ROSTER
from sayroll.rules.kaleidoscope.state import ALIVE, DEAD, Player, Voyage, settled
from sayroll.rules.kaleidoscope.tables import FEWEST_PLAYERS

_FATE_OF = {"kill": DEAD, "dies": DEAD, "revive": ALIVE, "revived": ALIVE, "back": ALIVE}
_NOT_NAMES = frozenset(("i", "me", "you", "us", "he", "she", "we", "they", "same", "players", "everyone", "are", "who"))


class NewGame(Command[Voyage]):
    name: tuple[str, ...] = ()  # none means the same players
    headcount: int | None = None
    bare: bool = False  # `we have Ann and Bob`: only their capitals show that these are names

    destroys = True

    def __post_init__(self) -> None:
        _check_names(self.name)
        if self.bare and any(name.islower() for name in self.name):
            raise Incomplete("")
        if self.headcount not in (None, len(self.name)):
            raise Incomplete(f"Name all {self.headcount} players, with commas between them.")

    def words(self) -> str:
        return f"new game with {listed(map(spell, self.name)) or 'the same players'}"

    def resolve(self, state: Voyage, context: Context) -> Self:
        names = self.name or tuple(state.players)
        if len(set(map(keys, names))) < len(names):
            raise Refusal("Two players have the same name. Give each their own.")
        if len(names) < FEWEST_PLAYERS:
            example = "new game with Alice, Bob and Carol"
            raise Refusal(f"Kaleidoscope needs {FEWEST_PLAYERS} or more players.", suggestions=[example])
        return replace(self, name=names)

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        players = Frozen((name, Player(name)) for name in self.name)
        if not state.over and (state.tails or state.disaster or any(p.character for p in state.players.values())):
            context.before_wiping("the game in progress, and its characters")
        context.hint('"make characters for everyone" rolls who they are. Chat over the radio for a while, then flip.')
        return settled(
            Voyage(players, self.name[0], kit=state.kit.only(players)),
            context,
            f"{listed(self.name)} board the rocket.",
        )


class AddPlayer(Command[Voyage]):
    new_name: tuple[str, ...]
    bare: bool = False  # `add Dave`: only its capital shows that this is a name

    def __post_init__(self) -> None:
        _check_names(self.new_name)
        if self.bare and any(name.islower() for name in self.new_name):
            raise Incomplete("Say what to add.", suggestions=[self.words()])

    wording = "add player {new_name:name}"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if not state.players and len(self.new_name) >= FEWEST_PLAYERS:
            return NewGame(self.new_name).resolve(state, context).play(state, context)
        state.check_started()
        for name in self.new_name:
            ROSTER.check_name(state, name)
            state = replace(state, players=state.players.set(name, Player(name)))
        return settled(state, context, f"{listed(self.new_name)} {'join' if self.new_name[1:] else 'joins'} the crew.")


class SetFate(Command[Voyage]):
    who: tuple[str, ...]
    fate: str
    said_by: str = ""

    def may_be_banter(self) -> bool:
        return True

    def words(self) -> str:
        return f"{' and '.join(map(spell, self.who))} {'are' if self.who[1:] else 'is'} {self.fate}"

    def resolve(self, state: Voyage, context: Context) -> Self:
        if self.said_by and self.fate == "kill":  # `Ann: kill Bob!`
            raise Refusal("From a player, that sounds like talk over the radio, so nothing was done.")
        return replace(self, who=tuple(dict.fromkeys(self.who)), fate=_FATE_OF.get(self.fate, self.fate), said_by="")

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        for name in self.who:
            state = state.with_fate(name, self.fate)
        return settled(state, context, f"{listed(self.who)} {'are' if self.who[1:] else 'is'} {self.fate}.")


class SetWinner(Command[Voyage]):
    who: str

    destroys = True
    wording = "{who} is the winner"

    def may_be_banter(self) -> bool:
        return True

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        state = state.with_fate(self.who, ALIVE).leaving_only(self.who)
        return settled(state, context, f"{self.who} takes the pod, and any others are lost.")


class SetProxy(Command[Voyage]):
    who: str
    proxy: str = ""

    wording = "[{proxy:name} flicks for {who}|{who} flicks for themselves]"

    def resolve(self, state: Voyage, context: Context) -> Self:
        return replace(self, proxy="") if self.proxy == self.who else self

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        state = state.changed(self.who, proxy=self.proxy)
        verdict = f"{self.proxy} flicks {self.who}'s suit." if self.proxy else f"{self.who} flicks their own suit."
        return Outcome(state, verdict, data=state.players[self.who].facts())


def _check_names(names: tuple[str, ...]) -> None:
    if any(_NOT_NAMES.intersection(keys(name)) or keys(name)[0].isdigit() for name in names):
        raise Incomplete("Give each player's own name.", suggestions=["new game with Alice, Bob and Carol"])
