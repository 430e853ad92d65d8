"""The players and the rocket, and what follows every move: a winner, or the next turn."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from sayroll.interpreter.game import SECRET, Command, Context, Frozen, Kit, Outcome, Refusal, Sheet, listed, spell
from sayroll.rules.kaleidoscope.tables import WINNING

ALIVE, LOST, DEAD = FATES = ("alive", "lost", "dead")


@dataclass(frozen=True)
class Player:
    name: str
    trait: str = ""
    job: str = ""
    secret: str = field(default="", metadata=SECRET, repr=False)
    fate: str = ALIVE
    on_pod: bool = False
    proxy: str = ""  # who flicks for them

    @property
    def character(self) -> str:
        return f"{self.trait} {self.job}".strip()

    @property
    def standing(self) -> str:
        return "holding the pod" if self.on_pod else "lost in space" if self.fate == LOST else self.fate

    def facts(self) -> dict[str, Any]:
        """Never the secret."""
        texts = {"trait": self.trait or None, "job": self.job or None, "proxy": self.proxy or None}
        return {"name": self.name, "status": self.fate, "on_pod": self.on_pod, **texts}


@dataclass(frozen=True)
class Voyage:
    players: Frozen[Player] = field(default_factory=Frozen)  # as seated
    turn: str = ""
    tails: int = 0
    disaster: str = ""
    near: str = ""  # the suit that the flicker has stopped by, and must push away from or meet
    pushed: bool = False  # the flicker has pushed away this turn
    over: bool = False
    kit: Kit = field(default_factory=Kit)

    def having(self, fate: str) -> list[str]:
        return [name for name, player in self.players.items() if player.fate == fate]

    @property
    def alive(self) -> list[str]:
        return self.having(ALIVE)

    @property
    def holders(self) -> list[str]:
        return [name for name, player in self.players.items() if player.on_pod]

    @property
    def rivals(self) -> list[str]:
        """Those whom the flicker must push away from, or meet."""
        sharing = [name for name in self.holders if name != self.turn] if self.turn in self.holders else []
        return [] if self.over else [self.near] if self.near else sharing

    @property
    def winner(self) -> str | None:
        return next(iter(self.alive), None) if self.over else None

    @property
    def flips_count(self) -> bool:
        return bool(self.players) and not self.disaster and not self.over

    @property
    def action(self) -> str:
        return "flick" if self.disaster else "flip"

    def changed(self, name: str, **changes: Any) -> "Voyage":
        return replace(self, players=self.players.set(name, replace(self.players[name], **changes)))

    def with_fate(self, name: str, fate: str) -> "Voyage":
        return self.changed(name, fate=fate, on_pod=self.players[name].on_pod and fate == ALIVE)

    def leaving_only(self, name: str) -> "Voyage":
        """One survivor takes the pod, and the rest are lost."""
        state = self.changed(name, on_pod=True)
        for other in self.alive:
            state = state if other == name else state.with_fate(other, LOST)
        return state

    def let_go(self, name: str) -> "Voyage":
        if name not in self.holders:
            raise Refusal(f"{name} is not holding the pod.", suggestions=["who has the pod"])
        return replace(self.changed(name, on_pod=False), near="" if name in (self.turn, self.near) else self.near)

    def turn_of(self, name: str) -> "Voyage":
        """A report may name anyone, and it is then their turn."""
        return self if name == self.turn else replace(self, turn=name, near="", pushed=False)

    def after(self, name: str) -> "Voyage":
        """The turn passes to the next survivor round the table."""
        seats = list(self.players)
        start = seats.index(name) + 1
        turn = next((seat for seat in seats[start:] + seats[:start] if self.players[seat].fate == ALIVE), "")
        kit = self.kit.turn_ended(name).turn_begun(turn)
        return replace(self, turn=turn, near="", pushed=False, kit=kit)

    def not_in_play(self) -> Refusal:
        if self.over:
            return Refusal(f"The game is over: {self.winner or 'nobody'} won.", suggestions=["new game same players"])
        return Refusal("No game of Kaleidoscope has begun.", suggestions=["new game with Alice, Bob and Carol"])

    def check_started(self) -> None:
        if not self.players:
            raise self.not_in_play()

    def survivor(self, name: str = "") -> str:
        """This player, or else the one whose turn it is, provided that they can still act."""
        if self.over or not self.players:
            raise self.not_in_play()
        player = self.players[name or self.turn]
        if player.fate != ALIVE:
            raise Refusal(f"{player.name} is {player.standing}.", suggestions=[f"{spell(player.name)} is alive"])
        return player.name

    def facts(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "turn": None if self.over else self.turn or None,
            "tails": self.tails,
            "disaster": self.disaster or None,
            **{fate: self.having(fate) for fate in FATES},
            "pod": self.holders,
            "winner": self.winner,
            "over": self.over,
        }

    def sheet(self, title: str = "") -> Sheet:
        rows = [(name, player.character, player.standing) for name, player in self.players.items()]
        return Sheet(title, ("Player", "Character", "Status"), rows)


class InGame(Command[Voyage]):
    def resolve(self, state: Voyage, context: Context) -> Self:
        state.check_started()
        return self


def whose_turn(state: Voyage) -> str:
    if state.over:
        return f"{state.winner} is the last survivor, and wins." if state.winner else "Nobody survives, so nobody wins."
    player = state.players[state.turn]
    if state.rivals:
        return f"{player.name} must push away from {listed(state.rivals, 'or')}, or roll the encounter."
    proxy = f", and {player.proxy} flicks for them" if player.proxy and state.disaster else ""
    return f"It is {player.name}'s turn to {'flick again' if state.pushed else state.action}{proxy}."


def settled(state: Voyage, context: Context, news: str, outcome: str | None = None, **data: Any) -> Outcome[Voyage]:
    """Say what happened, then who has won or who is next."""
    alive = state.alive
    over = not alive or (len(alive) == 1 and (context.ruling("last survivor") or bool(state.holders)))
    state = replace(state, over=over, near=state.near if state.near in alive else "")
    if state.turn not in alive:
        state = state.after(state.turn or list(state.players)[-1])
    if over:
        context.because("The last survivor wins.", source=WINNING)
        context.because("The pod is not needed, and if the last two go together nobody wins.", ruling="last survivor")
    else:
        context.because("Turns go round as seated, and skip anyone who is out.", ruling="seating")
    return Outcome(state, f"{news} {whose_turn(state)}".strip(), outcome, data=state.facts() | data)
