"""Things that someone carries, to which the game gives no rules."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Outcome, Refusal, keys, listed_gear
from sayroll.rules.kit.command import OnSheet


def items(state: Any) -> dict[str, str]:
    """Each thing that anyone has, as it is written and with or without a plural's "s"."""
    held = [item for margin in state.kit.margins.values() for item in margin.gear]
    others = {item.removesuffix("s") if item.endswith("s") else f"{item}s": item for item in held if item[1:]}
    return others | {item: item for item in held}


class ChangeGear(OnSheet):
    item: str
    number: int = 1
    drops: bool = False

    wording = "{who} [{drops?}drops|gets] {number} {item:quote}"

    def __post_init__(self) -> None:
        if self.number < 1 or not keys(self.item):
            raise Refusal("Name a thing, and 1 or more of it.")

    def resolve(self, state: Any, context: Context) -> Self:
        who = self.one(state, context, self.who)
        item = {keys(phrase): item for phrase, item in items(state).items()}.get(keys(self.item), self.item)
        held = state.kit.margin(who).gear.get(item, 0)
        if self.drops and held < self.number:
            raise Refusal(f"{who} has {f'only {held} of that' if held else f'no {item}'}.")
        self.roster.check_item(who, item)
        return replace(self, who=who, item=item)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        gear = state.kit.margin(self.who).gear
        held = gear.get(self.item, 0) + (-self.number if self.drops else self.number)
        gear = gear.set(self.item, held) if held else gear.without(self.item)
        state = self.roster.with_margin(state, self.who, gear=gear)
        carried = listed_gear(self.roster.carried(state, self.who))
        return self.written(state, f"{self.who} now carries {carried or 'nothing'}.")


class ShowGear(OnSheet):
    wording = "what does {who} carry"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        gear = listed_gear(self.roster.carried(state, self.who))
        return self.written(state, f"{self.who} carries {gear or 'nothing'}.")
