"""Fifth edition, assembled from its parts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sayroll.interpreter.game import Entry, Game, Topic, Vocabulary
from sayroll.rules.d20 import language as d20
from sayroll.rules.d20.turns import ListInitiative, SetInitiative
from sayroll.rules.fifth_edition import entries, vocabulary
from sayroll.rules.fifth_edition.book import MONSTERS
from sayroll.rules.fifth_edition.play import (
    attacks,
    blows,
    checks,
    conditions,
    experience,
    hit_points,
    morale,
    rests,
    spells,
    turns,
)
from sayroll.rules.fifth_edition.roster import ROSTER
from sayroll.rules.fifth_edition.sheets import creation, editing
from sayroll.rules.fifth_edition.state import Adventure
from sayroll.rules.kit.roster import Remove
from sayroll.rules.kit.turns import EndFight, NextTurn, PassRounds, WhoseTurn


class FifthEdition(Game[Adventure]):
    id = "fifth-edition"
    title = "Fifth Edition"
    aliases = ("5e", "5th edition")
    initial = Adventure()
    roster = ROSTER
    grammar = (*d20.GRAMMAR, *sorted(Path(__file__).parent.glob("*/*.lark")))
    commands = (
        creation.QuickCharacter, creation.AddCreatures,
        editing.SetStats, editing.Train, editing.Equip, editing.SetDefense,
        checks.SkillCheck, checks.RollSave, conditions.SetCondition,
        hit_points.Damage, hit_points.Heal, hit_points.AdjustHitPoints, hit_points.GainTemporary,
        hit_points.DrinkPotion, hit_points.Fall,
        attacks.Attack, attacks.RollDamage, blows.SaveOrDamage, spells.Cast, spells.EndSpell,
        turns.RollInitiative, SetInitiative.of(turns.FIGHT), ListInitiative.of(turns.FIGHT),
        morale.Quit, morale.Rejoin, rests.Rest, rests.SpendHitDice, rests.PassTime,
        experience.AwardExperience, experience.AwardVictory, experience.RateEncounter,
        *(command.of(ROSTER) for command in (Remove, WhoseTurn, NextTurn, PassRounds, EndFight)),
    )  # fmt: skip
    sound_alikes = vocabulary.WORDS["sound_alikes"]
    examples = vocabulary.WORDS["examples"]

    def terms(self) -> Vocabulary:
        return vocabulary.terms()

    def names(self, state: Adventure) -> Vocabulary:
        return dict.fromkeys(("WHO", "SOMEONE"), ROSTER.phrases(state)) | dict(vocabulary.names(state))

    def introduce(self, state: Adventure, names: Sequence[str]) -> Sequence[str]:
        return [f"add 1 {name}" if name.lower() in MONSTERS else f"{name} is a level 1 fighter" for name in names]

    def entries(self) -> Iterable[Entry]:
        return entries.entries()

    def rule_topics(self) -> Iterable[Topic]:
        return entries.topics()


GAME = FifthEdition()
