"""The game as the shell sees it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from sayroll.interpreter.game import CLAUSES, GRAMMARS, SUITS, Entry, Game, Sheet, Topic, Vocabulary, listed
from sayroll.rules.dino_riders import adventures, edits, lookups, naming, populated_areas, sheets, teams, wheelhouses
from sayroll.rules.dino_riders.amendments import Amend
from sayroll.rules.dino_riders.crashes import DrawCrash
from sayroll.rules.dino_riders.odds import RollOdds
from sayroll.rules.dino_riders.rolls import Flight, Roll
from sayroll.rules.dino_riders.roster import ROSTER
from sayroll.rules.dino_riders.state import STARTER, Crew, names_of
from sayroll.rules.dino_riders.tables import CRASHES, TITLE, TYPES, WHEELHOUSE_ROLES
from sayroll.rules.kit.roster import Remove

_WHEELHOUSE_ALIASES = {
    "gambling": "gamble",
    "bare knuckle": "bareknuckle",
    "market place": "marketplace",
    "repurposing": "repurpose",
    "scavenging": "scavenge",
    "blastoff": "blast off",
}
_DIENONYCHUS = ("die non i kiss", "die non nick us", "dine on a cuss", "dino nick us")


class DinoRiders(Game[Crew]):
    id = "dino-riders"
    title = TITLE
    aliases = ("dinosaur riders",)
    initial = STARTER
    roster = ROSTER
    grammar = (*CLAUSES, GRAMMARS / "phrases.lark", *sorted(Path(__file__).parent.glob("*.lark")))
    commands = (
        Roll, Flight, RollOdds, DrawCrash, Amend,
        populated_areas.CashIn, populated_areas.Bluff, populated_areas.Heal,
        adventures.DrawAdventure, adventures.DrawCard, adventures.ShowAdventure,
        teams.NewTeam, teams.Enlist, teams.ReadyTeam, teams.Rename, Remove.of(ROSTER),
        wheelhouses.RollWheelhouse, wheelhouses.SetWheelhouse,
        sheets.Show, sheets.ShowEveryone, sheets.ShowReady,
        edits.SetStat, edits.Mark, edits.StepDie,
        edits.SetInjury, edits.SetCondition, edits.Kill, edits.Revive, edits.SetType,
        lookups.AskRule, lookups.AskCard,
    )  # fmt: skip
    examples = (
        "rider and dino roll action with confidence",
        "show rider",
        "what is shame",
        naming.NEW_TEAM,
        "roll wheelhouse for Max and Rex",
        "draw an adventure",
        "Max rolls subtle in his wheelhouse",
        "Rex rolled a 7 on action",
        "that was with confidence",
        "set Max bond confidence to 6",
        "Max cashes in bond",
        "Rex bluffs action",
        "how much shame does Rex have",
        "Max and Rex land",
        "what happens on a jack",
    )
    sound_alikes = {
        "dienonychus": _DIENONYCHUS,
        "deinonychus": _DIENONYCHUS,
        "bareknuckle": ("bare knuckle",),
        "wheelhouses": ("wheel houses",),
        "stego": ("steg oh",),
        "trex": ("t rex",),
    }

    def terms(self) -> Vocabulary:
        return {
            "KIND": {phrase: kind for kind, row in TYPES.items() for phrase in (kind, *row.aliases)},
            "SPECIALTY": {name: name for name in WHEELHOUSE_ROLES} | _WHEELHOUSE_ALIASES,
            "RANK": {rank: rank for rank in CRASHES},
            "SUIT": {suit: suit for suit in SUITS},
            **naming.TERMS,
        }

    def names(self, state: Crew) -> Vocabulary:
        return naming.vocabulary(state)

    def players(self, state: Crew) -> Mapping[str, str]:
        first, *others = state.in_play
        return {name: name for name in state.members} | ({} if others else {m.role: m.name for m in first})

    def introduce(self, state: Crew, names: Sequence[str]) -> Sequence[str]:
        spare = (name for (_, (name, *_)) in teams.READY_MADE if name not in (*names, *state.members))
        rider, dino, *_ = *names, *spare, f"{names[0]} Junior"
        return [f"new team {rider} the vagabond and {dino} the iguanodon"]

    def entries(self) -> Iterable[Entry]:
        return lookups.entries().values()

    def rule_topics(self) -> Iterable[Topic]:
        return lookups.topics()

    def recap(self, state: Crew) -> str:
        ready = sheets.ready(state.members.values())
        adventure = [adventures.tell(state.adventure)] if state.adventure else []
        return " ".join([sheets.roster(state), *[f"{listed(ready)}."] * bool(ready), *adventure])

    def status(self, state: Crew) -> str:
        first, *others = state.in_play
        crew = f"{1 + len(others)} teams" if others else listed(names_of(first)) + " (dead)" * first[0].dead
        return ", ".join(filter(None, [crew, super().status(state), *sheets.ready(state.members.values())[:1]]))

    def sheets(self, state: Crew) -> Sequence[Sheet]:
        return [sheets.sheet(member) for member in state.members.values()]


GAME = DinoRiders()
