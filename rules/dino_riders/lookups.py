"""Looking up the book: an entry for each rule and table row, and the questions that players ask of them."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Self

from sayroll.interpreter.game import (
    Answer,
    Card,
    Command,
    Context,
    Entry,
    Outcome,
    Sheet,
    Topic,
    listed,
    load_entries,
    load_topics,
    looked_up,
)
from sayroll.rules.dino_riders import tables
from sayroll.rules.dino_riders.adventures import adventure_of, tell
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import CATALYSTS, CRASHES, LOCATIONS, STATS, TWISTS, TYPES, Section

_TALENTS = {
    "bond": "charm, persuade, social, talk, friendliest, land, takeoff, trade",
    "action": "fight, fighter, strongest, toughest, shoot, attack",
    "subtle": "sneak, steal, hide",
}


@cache
def entries() -> dict[str, Entry]:
    sheets = _sheets()
    rules = load_entries(Path(__file__).with_name("entries.toml"), tables.TITLE)
    rules = [replace(entry, sheets=sheets.get(entry.name, ())) for entry in rules]
    rows = [*map(_type, TYPES), *_wheelhouses(), *map(_crash, CRASHES), *map(_catalyst, CATALYSTS), *map(_suit, TWISTS)]
    return {entry.name.lower(): entry for entry in (*rules, *rows)}


def topics() -> Iterator[Topic]:
    for kind, (role, dice, _) in TYPES.items():
        figures = [
            Answer(f"{stat.title()} d{die}.", f"{stat}, {_TALENTS[stat]}, die, stat", measure=stat, amount=die)
            for stat, die in zip(STATS, dice, strict=True)
        ]
        yield Topic(kind, [Answer(cues="stats, dice, best stat, worst stat, good at"), *figures], kinds=f"{role}, type")
    for rank in CRASHES:
        cues = f"draw {rank}, crash {rank}, {rank} bad landing, {rank} fail takeoff"
        yield Topic(f"crash card {rank}", [Answer(cues=cues)], kinds="card")
    for rank in CATALYSTS:
        cues = f"{rank} adventure, {rank} catalyst, {rank} hook"
        yield Topic(f"adventure card {rank}", [Answer(cues=cues)], kinds="card")
    for suit in TWISTS:
        yield Topic(
            suit, [Answer(cues=f"{suit} twist, {suit} location, {suit} adventure, draw {suit}, card")], kinds="suit"
        )
    yield from load_topics(Path(__file__).with_name("answers.toml"), tables.TITLE)


def _sheets() -> dict[str, tuple[Sheet, ...]]:
    riders, dinos = map(_types, tables.ROLES)
    columns = zip(range(1, 7), *tables.WHEELHOUSES.values(), strict=True)
    return {
        "Riders": (riders,),
        "Dinosaur types": (dinos,),
        "Teams": (riders, dinos),
        "Wheelhouse": (Sheet("", ("d6", "Rider", "Dino"), [(n, r.title(), d.title()) for n, r, d in columns]),),
        "Crash cards": (Sheet("", (), [(rank.title(), crash.text) for rank, crash in CRASHES.items()]),),
        "Adventures": (
            Sheet("", ("Suit", "Place", "Twist"), [(suit.title(), LOCATIONS[suit], TWISTS[suit]) for suit in TWISTS]),
            Sheet("", (), [(rank.title(), catalyst) for rank, catalyst in CATALYSTS.items()]),
        ),
    }


def _types(role: str) -> Sheet:
    rows = [(kind.title(), *(f"d{die}" for die in TYPES[kind].dice)) for kind in tables.KINDS[role]]
    return Sheet("", (role.title(), *map(str.title, STATS)), rows)


def _type(kind: str) -> Entry:
    role, dice, aliases = TYPES[kind]
    stats = dict(zip(STATS, dice, strict=True))
    text = f"The {kind.title()} is a {role} with {listed(f'{stat.title()} d{die}' for stat, die in stats.items())}."
    related = ("Riders" if role == tables.RIDER else "Dinosaur types",)
    return Entry(kind.title(), text, Section.TEAM, aliases, {"role": role, **stats}, related=related)


def _wheelhouses() -> list[Entry]:
    return [
        Entry(
            f"{name.title()} wheelhouse",
            f"{name.title()} is a {role}'s wheelhouse ({face} on the d6): within it, roll twice and keep the higher."
            "\nThe book gives only the name, so the GM says what it covers.",
            Section.WHEELHOUSE,
            (name, f"{role} wheelhouse {face}"),
            {"role": role, "roll": face},
            related=("Wheelhouse",),
        )
        for role, column in tables.WHEELHOUSES.items()
        for face, name in enumerate(column, 1)
    ]


def _crash(rank: str) -> Entry:
    crash = CRASHES[rank]
    adventure = f"the catalyst is {CATALYSTS[rank]}" if rank in CATALYSTS else "draw again and add a twist by suit"
    text = f"Crash card {rank}: {crash.text}.\nDrawn for an adventure instead, {adventure}."
    aliases = (f"crash {rank}", f"{rank} crash card", *[rank] * rank.isalpha())
    data = {"rank": rank, "effect": crash.text, "injury": crash.injury}
    return Entry(f"Crash card {rank}", text, Section.FLIGHT, aliases, data, related=("Crash cards",))


def _catalyst(rank: str) -> Entry:
    text = f"Adventure card {rank}: the catalyst is {CATALYSTS[rank]}."
    data = {"rank": rank, "catalyst": CATALYSTS[rank]}
    return Entry(f"Adventure card {rank}", text, Section.ADVENTURES, (f"adventure {rank}",), data, (), ("Adventures",))


def _suit(suit: str) -> Entry:
    text = f"With {suit}, the place is {LOCATIONS[suit]}; after the Joker, the twist is that {TWISTS[suit]}."
    data = {"location": LOCATIONS[suit], "twist": TWISTS[suit]}
    return Entry(suit.title(), text, Section.ADVENTURES, (f"{suit} twist",), data, related=("Adventures",))


class AskRule(Command[Crew]):
    """A question whose wording picks the entry that answers it."""

    topic: str

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return -1 if self.topic in TYPES else 1  # a type's dice are the book's, and otherwise `lookup` comes first

    def words(self) -> str:
        return f"lookup {entries()[self.topic].name}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        return looked_up(state, entries()[self.topic], context)


class AskCard(Command[Crew]):
    """What a card would mean. Nothing is drawn."""

    rank: str = ""
    suit: str = ""
    table: str = ""

    reluctance = 1
    wording = "what does {rank}[ of {suit}] mean[ for {table}]"

    def resolve(self, state: Crew, context: Context) -> Self:
        table = self.table or ("adventure" if self.suit else "crash")
        return replace(self, table=table, suit="" if table == "crash" or self.rank == "joker" else self.suit)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if not self.suit:
            is_twist = (self.table, self.rank) == ("adventure", "joker")
            return looked_up(state, entries()["twists" if is_twist else f"{self.table} card {self.rank}"], context)
        adventure = adventure_of(Card(self.rank, self.suit))
        context.tell(f"After the Joker, the twist would be that {TWISTS[self.suit]}.")
        context.tell(f"As a crash card instead: {CRASHES[self.rank].text}.")
        return Outcome(state, tell(adventure), data=asdict(adventure), kind="lookup", source=Section.ADVENTURES)
