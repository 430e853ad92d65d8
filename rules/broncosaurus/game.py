"""Broncosaurus Rex, assembled from its parts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from sayroll.interpreter.game import PARTY, Entry, Game, Ruling, Sheet, Topic, Vocabulary, load_rulings
from sayroll.rules.broncosaurus.book.table import TITLE
from sayroll.rules.broncosaurus.campaign.story import story
from sayroll.rules.broncosaurus.combat.turns import FIGHT, PassRounds
from sayroll.rules.broncosaurus.roster import ROSTER
from sayroll.rules.broncosaurus.sheets.modifiers import own_modifiers
from sayroll.rules.broncosaurus.sheets.naming import live_names, live_vocabulary
from sayroll.rules.broncosaurus.sheets.showing import sheet_of
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.d20 import language as d20
from sayroll.rules.kit.roster import Remove
from sayroll.rules.kit.turns import EndFight, NextTurn, WhoseTurn

PARTS = ("lookups", "sheets", "combat", "characters", "tasks", "machines", "campaign")


def _parts() -> list[Any]:
    """Each has COMMANDS, SOUND_ALIKES and terms(), and may have entries(). One line seldom needs them all."""
    return [import_module(f"{__package__}.{part}.vocabulary") for part in PARTS]


class Broncosaurus(Game[Encounter]):
    id = "broncosaurus"
    title = TITLE
    initial = Encounter()
    roster = ROSTER
    grammar = (*d20.GRAMMAR, *sorted(Path(__file__).parent.glob("*/*.lark")))
    examples = (
        "trank dart large fort dc15",
        "colt 45 plus 5 against ac 16",
        "lookup allosaurus",
        "Jesse is a level 3 soldier",
        "add 3 raptors",
        "Jesse attacks raptor 1 with the bronto gun at 100 feet",
        "raptor 2 takes 8 damage",
        "raptor 3 rolls reflex dc 15",
        "roll initiative",
        "next turn",
        "show Jesse",
        "odds raptor 3 bites Jesse",
    )

    @cached_property
    def commands(self) -> Sequence[Any]:  # type: ignore[override]
        from_the_kit = (command.of(ROSTER) for command in (Remove, WhoseTurn, NextTurn, EndFight))
        return (*(command for part in _parts() for command in part.COMMANDS), *from_the_kit, PassRounds)

    @cached_property
    def sound_alikes(self) -> Mapping[str, Sequence[str]]:  # type: ignore[override]
        return {word: forms for part in _parts() for word, forms in part.SOUND_ALIKES.items()}

    def terms(self) -> Vocabulary:
        own = {terminal: phrases for part in _parts() for terminal, phrases in part.terms().items()}
        return {**d20.terms(PARTY), **own}

    def names(self, state: Encounter) -> Vocabulary:
        modifiers = {effect.name: effect.name for who in state.combatants.values() for effect in own_modifiers(who)}
        return {**live_vocabulary(state), "MODIFIER_NAME": modifiers, "SAVED": {label: label for label in state.saved}}

    def players(self, state: Encounter) -> Mapping[str, str]:
        return {phrase: name for phrase, name in live_names(state).items() if name in state.combatants}

    def introduce(self, state: Encounter, names: Sequence[str]) -> Sequence[str]:
        return [f"{name} is a level 1 soldier" for name in names]

    def entries(self) -> Iterable[Entry]:
        return [entry for part in _parts() if hasattr(part, "entries") for entry in part.entries()]

    def rule_topics(self) -> Iterable[Topic]:
        from sayroll.rules.broncosaurus.lookups.topics import topics

        return topics()

    def rulings(self) -> Sequence[Ruling]:
        return load_rulings(Path(__file__).with_name("rulings.toml"))

    def recap(self, state: Encounter) -> str:
        has_story = state.combatants and (state.story or state.kit.day != 1)
        lately = f"{story(state, days=3)} It is now day {state.kit.day}. ".lstrip() if has_story else ""
        return lately + super().recap(state)

    def status(self, state: Encounter) -> str:
        return FIGHT.announced(state).replace(":", ",", 1).replace("Round", "round", 1) if state.order else ""

    def sheets(self, state: Encounter) -> Sequence[Sheet]:
        return [sheet_of(who) for who in state.combatants.values()]


GAME = Broncosaurus()
