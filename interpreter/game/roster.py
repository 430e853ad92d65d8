"""Who is in play. A game that has a Roster gets the kit: rename, remove, show, sides, notes, gear, turns, effects."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, Generic, TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import keys, spell
from sayroll.grammar.people import both_of, group_of
from sayroll.interpreter.game.command import Command
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.frozen import Frozen
from sayroll.interpreter.game.kit import ALLIES, COMMON, DEAD, DOWN, PARTY, Held
from sayroll.interpreter.game.outcome import Cell, Figure, Outcome, Sheet
from sayroll.interpreter.game.prose import count, listed
from sayroll.interpreter.game.turns import Turns, kit_of, with_kit

S = TypeVar("S")

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
NOT_NAMES = frozenset(
    ("i", "me", "my", "you", "he", "she", "it", "we", "us", "they", "this", "that", "there", "who", "what", "someone",
     "everyone", "nobody", COMMON)
)  # fmt: skip


class Roster(Generic[S]):
    """`Roster("heroes")` suits a state with `heroes: Frozen[Hero]`, by name, and `kit: Kit = Kit()`.

    A game that differs overrides a method.
    """

    limit = 1000
    turns: Turns[S] = Turns()

    roll_kinds: Mapping[str, str] = {}
    """Phrase -> a kind of roll that a modifier may be held for. A game whose rolls call `spend_held` lists some."""

    has_advantage = False
    can_hide = False
    """Whether the game's own replies leave out the figures of anyone who `is_hidden`."""

    def __init__(self, field: str) -> None:
        self._field = field

    def members(self, state: S) -> Frozen[Any]:
        members: Frozen[Any] = getattr(state, self._field)
        return members

    # Naming

    def phrases(self, state: S) -> Mapping[str, Any]:
        """Each way to speak of someone in play -> a `group_of` names, or a reference that `bind` takes."""
        found: dict[str, Any] = {}
        for kind, names in (kinds := self._by_kind(state)).items():
            many = self.plural(kind)
            found |= dict.fromkeys((many, f"all {many}", f"each {kind}"), group_of(names))
            found[f"both {many}"] = both_of(names)
            if not any(f"{kind} {other}" in kinds for other in kinds):  # or `giant bat` is a giant and a bat
                found[kind] = group_of(names, one=True)
            numbers = [name.rpartition(" ")[2] for name in names]
            for name, number in zip(names, numbers, strict=True):
                if number.isdecimal() and numbers.count(number) == 1:
                    ordinal = [f"{word} {kind}" for word in ORDINALS[int(number) - 1 : int(number)]]
                    found |= dict.fromkeys((f"{kind} {number}", *ordinal), name)
        taken = {name.lower() for name in self.members(state)}
        return {said: who for said, who in found.items() if said not in taken} | {n: n for n in self.members(state)}

    def kinds_of(self, state: S, name: str) -> Sequence[str]:
        """What they are one of. `Guard 2` is a guard."""
        kind, _, number = name.lower().rpartition(" ")
        return [kind] if kind and number.isdecimal() else []

    def is_thing(self, state: S, name: str) -> bool:
        """Whether this sheet is of something that is never "he" or "she", such as a clock."""
        return False

    def plural(self, kind: str) -> str:
        return f"{kind}s"

    def _by_kind(self, state: S) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.members(state):
            for kind in self.kinds_of(state, name):
                found.setdefault(kind, []).append(name)
        return found

    def bind(self, state: S, context: Context, who: str) -> tuple[str, ...]:
        """The names that a reference means: one, or all of a group. It may ask."""
        return (who,)

    def is_group(self, who: str) -> bool:
        """Whether a reference means all who fit it, and not one of them."""
        return False

    def could_mean(self, state: S, who: str, name: str) -> bool:
        """Whether a reference fits this name, with no question asked."""
        return who == name

    def say(self, who: str) -> str:
        """A reference in canonical words."""
        return spell(who)

    def find(self, state: S, name: str) -> str | None:
        """Who already answers to a name, however it is typed."""
        members, words = self.members(state), keys(name)
        return name if name in members else next((known for known in members if keys(known) == words), None)

    def is_reserved(self, name: str) -> bool:
        return " ".join(keys(name)) in NOT_NAMES

    def as_name(self, typed: str) -> str:
        """A new name as the sheet will have it."""
        return typed

    def check_room(self, state: S) -> None:
        if len(self.members(state)) >= self.limit:
            raise Refusal(f"The limit is {count(self.limit, 'sheet')}. Remove someone first.")

    def check_name(self, state: S, name: str, *, replacing: Collection[str] = ()) -> None:
        """Refuse a name for a newcomer, or for those being renamed, that is taken or means something else."""
        if not replacing:
            self.check_room(state)
        if self.is_reserved(name):
            raise Refusal(f'"{name}" already means something else here. Choose another name.')
        if (known := self.find(state, name)) and known not in replacing:
            raise Refusal(
                f"{known} is already in play, so that name is taken.", suggestions=[f"show {self.say(known)}"]
            )

    # Renaming and removing

    def renamed(self, state: S, names: Mapping[str, str]) -> S:
        """With each old name made new at once. Override it if a name is stored anywhere else."""
        members = self.members(state).renamed(names)
        for name in names.values():
            if hasattr(members[name], "name"):
                members = members.set(name, replace(members[name], name=name))
        state = with_kit(state, kit_of(state).renamed(names), **{self._field: members})
        return self.turns.renamed(state, names)

    def without(self, state: S, names: Sequence[str]) -> S:
        state = self.turns.without(state, names)
        members = Frozen((name, sheet) for name, sheet in self.members(state).items() if name not in names)
        return with_kit(state, kit_of(state).only(members), **{self._field: members})

    def leaving(self, state: S, context: Context, who: Sequence[str]) -> tuple[str, ...]:
        """Those whom `remove` takes away."""
        if names := tuple(dict.fromkeys(name for each in who for name in self.bind(state, context, each))):
            return names
        raise Refusal("Nobody like that is in play.", suggestions=["show everyone"])

    def changed(self, state: S, context: Context, news: str) -> Outcome[S]:
        """The reply to a rename or a removal."""
        return Outcome(state, news, kind="change")

    def aftermath(self, before: S, outcome: Outcome[S], context: Context) -> Outcome[S]:
        """After any command of the game or the kit: whatever follows by itself, as when the dead let go."""
        return outcome

    # Sides, gear and effects

    def with_margin(self, state: S, name: str, **changes: Any) -> S:
        return with_kit(state, kit_of(state).changed(name, **changes))

    def usual_side(self, state: S, name: str) -> str:
        return PARTY

    def side(self, state: S, name: str) -> str:
        return kit_of(state).margin(name).side or self.usual_side(state, name)

    def with_side(self, state: S, name: str, side: str) -> S:
        return self.with_margin(state, name, side=side)

    def is_hidden(self, state: S, name: str) -> bool:
        """Whether their figures are kept off the screen."""
        return kit_of(state).screened and self.side(state, name) not in (PARTY, ALLIES)

    def carried(self, state: S, name: str) -> Mapping[str, float]:
        return kit_of(state).margin(name).gear

    def goods(self) -> Mapping[str, str]:
        """Phrase -> a thing or a currency that the game keeps itself, by overriding `carried` and `with_more`."""
        return {}

    def with_more(self, state: S, name: str, item: str, number: float) -> S:
        """With that many more of a thing, or fewer. The name may be COMMON."""
        gear = kit_of(state).margin(name).gear
        held = gear.get(item, 0) + int(number)
        return self.with_margin(state, name, gear=gear.set(item, held) if held else gear.without(item))

    def handed_over(self, state: S, giver: str, taker: str, item: str, number: float) -> S:
        return self.with_more(self.with_more(state, giver, item, -number), taker, item, number)

    def takes_a_share(self, state: S, name: str) -> bool:
        """Whether this one of the party is paid when money is split, as an animal is not."""
        return True

    def is_at_mercy(self, state: S, name: str) -> bool:
        """Whether they can be looted."""
        return not {DEAD, DOWN}.isdisjoint(self.ailments(state, name))

    def conditions(self) -> Mapping[str, str]:
        """Phrase -> a condition to which the game gives rules, so that no mere reminder may take its name."""
        return {}

    def effects(self, state: S, name: str) -> Mapping[str, int | None]:
        return kit_of(state).margin(name).effects

    def with_effect(self, state: S, name: str, effect: str, rounds: int | None) -> S:
        return self.with_margin(state, name, effects=kit_of(state).margin(name).effects.set(effect, rounds))

    def without_effect(self, state: S, name: str, effect: str) -> S:
        return self.with_margin(state, name, effects=kit_of(state).margin(name).effects.without(effect))

    def spend_held(self, state: S, context: Context, name: str, *kinds: str) -> tuple[S, Held]:
        """All that was held for a roll of these kinds, as one, and the state without it."""
        held = kit_of(state).margin(name).held
        spent = [each for each in held if each.kind in ("roll", *kinds)]
        if not spent:
            return state, Held()
        context.tell(f"{name} uses the {listed(spent)} held for this roll.")
        edges = any(each.advantage for each in spent), any(each.disadvantage for each in spent)
        state = self.with_margin(state, name, held=tuple(each for each in held if each not in spent))
        return state, Held(sum(each.modifier for each in spent), *edges)

    # Preparation

    def saved(self, state: S) -> Frozen[Frozen[Any]] | None:
        """Sheets that are put by, under each name. A game offers that with a field `saved: Frozen[Frozen[Hero]]`."""
        return getattr(state, "saved", None)

    def with_copies(self, state: S, sheets: Mapping[str, Any]) -> S:
        """With a copy of each of these saved sheets in play, under its key."""
        members = self.members(state)
        for name, sheet in sheets.items():
            members = members.set(name, replace(sheet, name=name) if hasattr(sheet, "name") else sheet)
        return with_kit(state, kit_of(state), **{self._field: members})

    # What a question may ask

    def kinds(self, state: S) -> Mapping[str, Sequence[str]]:
        """Groups other than sides, by a plural. By default, `Guard 1` and `Guard 2` are the "guards"."""
        return {self.plural(kind): names for kind, names in self._by_kind(state).items()}

    def mounts(self, state: S) -> Mapping[str, str]:
        """Rider -> mount."""
        return {}

    def figures(self) -> Mapping[str, str]:
        """Phrase -> a figure, the main ones first. Each is also a phrase. By default they are those of `own_facts`."""
        return {}

    def figure(self, state: S, name: str, figure: str) -> Figure:
        value = self.facts(state, name).get(figure)
        number = value if isinstance(value, int | float) else None
        return Figure(figure.replace("_", " "), number, "not set" if value in (None, "") else str(value))

    def own_question(self, name: str, figure: str) -> Command[S] | None:
        """The game's own command for one figure, if it has one. The kit's wordings then come to that."""
        return None

    def holders(self, state: S, figure: str, names: Sequence[str]) -> Sequence[str]:
        """Whose figure is meant when a group is asked for it. `our heat` may be on a sheet of its own."""
        return names

    def ailments(self, state: S, name: str) -> Collection[str]:
        """Which of HURT, DOWN, DEAD and the game's `conditions` hold of them."""
        return (DEAD,) if self.turns.is_out(state, name) else ()

    def health(self, state: S, name: str) -> str:
        """How they are, in a few words: `12 of 20 hp, prone`."""
        return ", ".join([*self.ailments(state, name), *self.effects(state, name)]) or "unhurt"

    # Showing

    def own_facts(self, state: S, name: str) -> Mapping[str, Any]:
        """The game's own values on a sheet. By default its `facts()`, or else its plain fields that are not secret."""
        sheet = self.members(state)[name]
        if callable(getattr(sheet, "facts", None)):
            return dict(sheet.facts())
        names = [part.name for part in fields(sheet) if not part.metadata.get("secret")] if is_dataclass(sheet) else []
        return {key: value for key in names if isinstance(value := getattr(sheet, key), str | int | float)}

    def show(self, state: S, name: str) -> Outcome[S]:
        """The game's own part of `show NAME`."""
        values = listed(f"{key} {value}" for key, value in self.own_facts(state, name).items() if key != "name")
        return Outcome(state, f"{name} has {values or 'a blank sheet'}.")

    def glance(self, state: S, name: str) -> Mapping[str, Cell]:
        """The game's columns of the party table, by header. The last give way first on a narrow screen."""
        return {key: value for key, value in self.own_facts(state, name).items() if key != "name"}

    def status(self, state: S, name: str) -> list[str]:
        """Conditions and effects, for the party table."""
        return [effect + _still_to_run(left) for effect, left in self.effects(state, name).items()]

    def facts(self, state: S, name: str) -> dict[str, Any]:
        """A sheet's `data`."""
        return {
            "name": name,
            "side": self.side(state, name),
            **kit_of(state).margin(name).facts(),
            "effects": dict(self.effects(state, name)),
            **self.own_facts(state, name),
        }

    def open_facts(self, state: S) -> dict[str, dict[str, Any]]:
        """Every sheet's `data`, by name, with no figures of anyone who is hidden."""
        return {
            name: {"name": name, "side": self.side(state, name), "hidden": True}
            if self.is_hidden(state, name)
            else self.facts(state, name)
            for name in self.members(state)
        }

    def has_secret(self, state: S, name: str) -> bool:
        sheet = self.members(state)[name]
        parts = fields(sheet) if is_dataclass(sheet) else ()
        return any(part.metadata.get("secret") and getattr(sheet, part.name) for part in parts)

    def margins(self, state: S, names: Collection[str]) -> list[Sheet]:
        """What the kit has on these sheets, for those that have anything."""
        sheets = []
        for name in names:
            margin = kit_of(state).margin(name)
            facts = margin.facts()
            money = ", ".join(f"{total:,} {currency}" for currency, total in facts["money"].items())
            rows = [("Side", margin.side), ("Money", money), ("Gear", listed_gear(facts["gear"]))]
            rows += [("Effect", effect + _still_to_run(left)) for effect, left in margin.effects.items()]
            rows += [(f"Next {each.kind}", str(each)) for each in margin.held]
            rows += [("Note", note) for note in margin.notes]
            if filled := [(label, text) for label, text in rows if text]:
                sheets.append(Sheet("The campaign" if name == COMMON else f"Also for {name}", (), filled))
        return sheets


def listed_gear(gear: Mapping[str, float]) -> str:
    return ", ".join(item if number == 1 else f"{item} ({number})" for item, number in gear.items() if number)


def _still_to_run(rounds: int | None) -> str:
    return "" if rounds is None else f" ({count(rounds, 'round') if rounds else 'last round'})"
