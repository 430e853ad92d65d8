"""The turn order. A game's `Turns` says where it is stored, and what a turn does."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Frozen, Incomplete, Order, Outcome, Refusal, count, keys, listed
from sayroll.rules.kit.command import KitCommand

MOST_ROUNDS = 100


class TurnCommand(KitCommand):
    """Each refuses in `resolve`, so that with no game pinned it goes to the game that has an order."""

    def needs_subject(self, state: Any) -> bool:
        return False

    def acting(self, state: Any, who: str = "") -> str:
        """Whose turn it is. If someone was named, it must be theirs."""
        turn = self.turns.order(state).turn
        if not turn:
            raise self.turns.no_order(state)
        if who and not (self.roster.could_mean(state, who, turn) or self.turns.order(state).is_up(who)):
            raise Refusal(f"It is {turn}'s turn, not {who}'s.", suggestions=["next turn"])
        return turn

    def able(self, state: Any) -> list[str]:
        """Those who still take turns, in their order."""
        return [name for name in self.turns.order(state).counts if not self.turns.is_out(state, name)]

    def passed(self, before: Any, after: Any, context: Context, rounds: int = 1) -> Outcome[Any]:
        for name, margin in before.kit.margins.items():
            for effect in margin.effects:
                if effect not in after.kit.margin(name).effects:
                    context.tell(f"{name} is no longer {effect}.")
        opening = self.turns.announced(after) if self.turns.order(before) else f"{count(rounds, 'round')} on"
        return self.turns.passed(before, after, context, opening)


class SetOrder(TurnCommand):
    """Once a turn has passed, the round and the turn stay as they are."""

    who: tuple[str, ...] = ()  # none means everyone, as listed

    wording = "turn order [{who}|everyone]"

    def resolve(self, state: Any, context: Context) -> Self:
        names = self.everyone(state, context, self.who) or tuple(self.roster.members(state))
        if not names:
            raise Refusal("There are no characters yet.", suggestions=["help"])
        return replace(self, who=names)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        counts = Frozen((name, len(self.who) - place) for place, name in enumerate(self.who))
        old = self.turns.order(state)
        order = replace(old, counts=counts) if old.begun and old.turn in counts else Order(counts, self.who[0], 1)
        return self.turns.shown(self.turns.with_order(state, order))


class WhoseTurn(TurnCommand):
    someone: str = ""  # `what is Jesse's initiative`, which the whole order answers

    wording = "whose turn is it"

    def resolve(self, state: Any, context: Context) -> Self:
        self.turns.shown(state)
        return replace(self, someone="")

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        return self.turns.shown(state)


class WhenTurn(TurnCommand):
    """Where someone stands in the order, or who is beside them in it."""

    who: str = ""
    after: bool = False
    before: bool = False
    last: bool = False

    reluctance = 1
    wording = "[{last?}who goes last|{after?}who goes after {who}|{before?}who goes before {who}|when does {who} go]"

    def resolve(self, state: Any, context: Context) -> Self:
        if not self.turns.order(state):
            self.turns.shown(state)
        return replace(self, who=self.who and self.one(state, context, self.who))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        order = self.turns.order(state)
        able = self.able(state)
        if not able or self.turns.is_open(state):
            return self.turns.shown(state)
        return Outcome(state, f"{self._answer(order, able)}.", data=order.facts())

    def _answer(self, order: Order, able: list[str]) -> str:
        if self.last:
            return f"{able[-1]} goes last"
        if self.who not in able:
            return f"{self.who} has no turn to come"
        place = able.index(self.who)
        if self.after:
            return f"{able[(place + 1) % len(able)]} goes after {self.who}"
        if self.before:
            return f"{able[place - 1]} goes before {self.who}"
        if order.is_up(self.who):
            return f"It is {self.who}'s turn now"
        when = "this" if order.is_ahead(self.who) else "next"
        return f"It is {order.turn}'s turn. {self.who} goes {when} round, after {able[place - 1]}"


class WhoIsWaiting(TurnCommand):
    wording = "who has not gone this round"

    def resolve(self, state: Any, context: Context) -> Self:
        self.acting(state)
        return self

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        order, names = self.turns.order(state), self.turns.waiting(state)
        verdict = f"It is {order.turn}'s turn. Still to go this round: {listed(names) or 'nobody'}."
        return Outcome(state, verdict, data=order.facts() | {"names": names})


class NextTurn(TurnCommand):
    """While there is no order, a turn is a round for everyone."""

    who: str = ""  # has finished, so it must be their turn
    own_word: bool = False  # `I'm done`, which ends a turn only once the speaker is known

    about_the_turn = True
    wording = "[{who} ends their turn|next turn]"

    def is_a_report(self) -> bool:
        return bool(self.who)

    def may_be_banter(self) -> bool:
        return self.own_word

    def as_one_command(self, others: Sequence[Self], state: Any) -> Self | None:
        """Those who share a turn end it once."""
        names = [each.who for each in (self, *others)]
        return self if len(set(names)) == len(names) and all(map(self.turns.order(state).is_up, names)) else None

    def resolve(self, state: Any, context: Context) -> Self:
        if self.who or not self.turns.is_lasting(state):
            self.acting(state, self.who)
        return replace(self, who="", own_word=False)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        step = self.turns.next_turn if self.turns.order(state) else self.turns.next_round
        return self.passed(state, step(state, context), context)


class GoToTurn(TurnCommand):
    """Play on until it is their turn. If it already is, nothing changes."""

    who: str = ""
    top: bool = False  # of the round
    cued: bool = False  # `Mae, you're up` may be late, or meant for someone else, so it passes nobody over unasked
    on_deck: str = ""  # only a warning to whoever comes after
    ended: str = ""  # `at the end of Buck's turn`
    round: int | None = None  # `top of round 2`

    is_a_cue = True
    wording = "it is {who}'s turn"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return self.cued

    def takes_a_remark(self) -> bool:
        return self.cued

    def check_next(self, step: Any) -> None:
        if self.cued and self.who and getattr(step, "cued", False) and getattr(step, "who", "") not in ("", self.who):
            raise Refusal("That names two turns. Say whose it is now.", suggestions=[self.words()])

    def check_narration(self, words: str) -> None:
        opener, verb, *_ = *keys(words), ""
        is_to_act = verb in ("go", "act", "move", "play", "attack", "shoot", "fight", "try")
        if opener == "for" or (opener == "to" and not is_to_act):
            raise Incomplete("That sounds like a turn at something else.")  # `to buy the drinks`
        if (
            self.cued
            and opener in ("on", "in", "against")
            and keys(words)[-1] not in ("order", "initiative", "list", "fight")
        ):
            raise Incomplete("That sounds like where they are.")  # `Mae is up on the roof`

    def resolve(self, state: Any, context: Context) -> Self:
        turn, order = self.acting(state), self.turns.order(state)
        if self.ended and not self.roster.could_mean(state, self.who, turn):
            self.acting(state, self.ended)
        able = self.able(state)
        first = able[0] if able else turn
        who = self.who or first
        fitting = [name for name in able if self.roster.could_mean(state, who, name)]
        if self.roster.could_mean(state, who, turn) or any(map(order.is_up, fitting)):
            name = turn
        elif fitting:
            name = next(filter(order.is_ahead, fitting), fitting[0])
        else:
            name = self.one(state, context, who)
        if self.round not in (None, order.round + (name != turn)):
            raise Refusal(f"This is round {order.round}.", suggestions=["whose turn is it"])
        if (self.top or self.round) and name != first:
            raise Refusal(f"{first} is at the top of the round, and not {name}.")
        if name not in able:
            raise Refusal(f"{name} has no turn to come.", suggestions=["whose turn is it"])
        following = next(filter(order.is_ahead, able), first)
        skips = self.cued and name not in (turn, following)
        if skips and not context.confirm(f"It is {turn}'s turn, and {name} is not next. Play on to {name}?"):
            name = turn
        return replace(self, who=name, top=False, cued=False, ended="", round=None)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        after = state
        while not (self.turns.order(after).is_up(self.who) or self._has_left(after)):
            after = self.turns.next_turn(after, context)
        return self.passed(state, after, context)

    def _has_left(self, state: Any) -> bool:
        return self.turns.is_out(state, self.who) or self.who not in self.turns.order(state).counts


class PassRounds(TurnCommand):
    """Play on to the top of a later round."""

    rounds: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise Refusal(f"From 1 to {MOST_ROUNDS} rounds can pass at once.")

    def resolve(self, state: Any, context: Context) -> Self:
        if not self.turns.is_lasting(state):
            self.acting(state)
        return self

    def only_announces(self, last: Any, state: Any) -> bool:
        """The round that the last turn's end has begun."""
        order = self.turns.order(state)
        follows_a_turn = isinstance(last, NextTurn | GoToTurn) and self.rounds == 1
        return follows_a_turn and order.round > 1 and self.able(state)[:1] == [order.turn]

    def words(self) -> str:
        return "next round" if self.rounds == 1 else f"{self.rounds} rounds pass"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        after = state
        for _ in range(self.rounds):
            after = self._round_out(after, context)
        return self.passed(state, after, context, self.rounds)

    def _round_out(self, state: Any, context: Context) -> Any:
        if not self.turns.order(state):
            return self.turns.next_round(state, context)
        while True:
            before = self.turns.order(state)
            state = self.turns.next_turn(state, context)
            if not before.is_ahead(self.turns.order(state).turn):
                return state


class EndFight(TurnCommand):
    wording = "end the fight"

    def resolve(self, state: Any, context: Context) -> Self:
        self.acting(state)
        self.turns.with_order(state, Order())  # a game whose turns never stop refuses this
        return self

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        rounds = count(max(1, self.turns.order(state).round), "round")
        if self.turns.is_lasting(state):
            context.tell('Something still lasts. "Next round" plays it out.')
        return Outcome(self.turns.with_order(state, Order()), f"The fight ends after {rounds}.")
