"""The players and their seats, for the kit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sayroll.interpreter.game import DOWN, Context, Frozen, Order, Outcome, Refusal, Roster, Turns
from sayroll.rules.kaleidoscope.characters import described
from sayroll.rules.kaleidoscope.state import ALIVE, DEAD, LOST, Voyage, settled, whose_turn


class Seating(Turns[Voyage]):
    """Turns go round the table for as long as the game lasts, and nobody counts the rounds."""

    def order(self, state: Voyage) -> Order:
        if state.over:
            return Order()
        return Order(Frozen(dict.fromkeys(state.players, 0)), state.turn, begun=bool(state.tails or state.disaster))

    def with_order(self, state: Voyage, order: Order) -> Voyage:
        if set(order.counts) != set(state.players):
            raise Refusal("Every player keeps a seat until the game ends. To reseat them, name them all.")
        players = Frozen((name, state.players[name]) for name in order.counts)
        state = replace(state.turn_of(order.turn), players=players)
        return state.after(order.turn) if self.is_out(state, order.turn) and state.alive else state

    def no_order(self, state: Voyage) -> Refusal:
        return state.not_in_play()

    def is_out(self, state: Voyage, name: str) -> bool:
        return state.players[name].fate != ALIVE

    def is_lasting(self, state: Voyage) -> bool:
        return False

    def next_turn(self, state: Voyage, context: Context) -> Voyage:
        return state.after(state.turn)

    def passed(self, before: Voyage, after: Voyage, context: Context, opening: str) -> Outcome[Voyage]:
        return self.shown(after) if after is before else settled(after, context, f"{before.turn}'s turn ends.")

    def shown(self, state: Voyage) -> Outcome[Voyage]:
        if not (state.turn or state.over):
            raise self.no_order(state)
        return Outcome(state, whose_turn(state), data=state.facts())


class Players(Roster[Voyage]):
    turns = Seating()

    def conditions(self) -> Mapping[str, str]:
        return {fate: fate for fate in (ALIVE, DEAD, LOST)}

    def ailments(self, state: Voyage, name: str) -> Sequence[str]:
        return {LOST: (DOWN, LOST), DEAD: (DEAD,)}.get(state.players[name].fate, ())

    def health(self, state: Voyage, name: str) -> str:
        return ", ".join([state.players[name].standing, *self.effects(state, name)])

    def renamed(self, state: Voyage, names: Mapping[str, str]) -> Voyage:
        state = super().renamed(state, names)
        for player in state.players.values():
            state = state.changed(player.name, proxy=names.get(player.proxy, player.proxy))
        return replace(state, turn=names.get(state.turn, state.turn), near=names.get(state.near, state.near))

    def without(self, state: Voyage, names: Sequence[str]) -> Voyage:
        for name in names:
            state = state.after(name) if state.turn == name else state
            state = super().without(replace(state, turn="" if state.turn == name else state.turn), [name])
        return state if state.players else Voyage(kit=state.kit)

    def changed(self, state: Voyage, context: Context, news: str) -> Outcome[Voyage]:
        return settled(state, context, news) if state.players else Outcome(state, news)

    def glance(self, state: Voyage, name: str) -> Mapping[str, str]:
        return {"Character": state.players[name].character}

    def status(self, state: Voyage, name: str) -> list[str]:
        return [state.players[name].standing, *super().status(state, name)]

    def show(self, state: Voyage, name: str) -> Outcome[Voyage]:
        player = state.players[name]
        return Outcome(state, f"{described(player)}, and is {player.standing}.")


ROSTER = Players("players")
