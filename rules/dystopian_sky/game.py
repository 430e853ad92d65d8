from collections.abc import Iterable, Sequence

from sayroll.interpreter.game import CLAUSES, EVERYONE, GRAMMARS, Entry, Game, Sheet, Topic, Vocabulary, listed
from sayroll.rules.dystopian_sky import characters, checks, lookups, showing, skills
from sayroll.rules.dystopian_sky.amendments import AmendRoll
from sayroll.rules.dystopian_sky.attacks import AskHit, Attack
from sayroll.rules.dystopian_sky.odds import Needs, RollOdds
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.skills import BOOK, DEEDS, FOLDER, QUALITIES, SKILL_NAMES, STATS, entries, topics
from sayroll.rules.dystopian_sky.state import Crew
from sayroll.rules.kit.roster import Remove

THE_CREW = (
    "everyone", "all", "crew", "party", "whole crew", "whole party", "whole team", "the team", "we all", "you all",
    "all of us", "all of you",
)  # fmt: skip
A_CREW_OF_TWO = ("both of us", "both of you", "both of them")


class DystopianSky(Game[Crew]):
    id = "dystopian-sky"
    title = BOOK
    aliases = ("dystopian",)
    initial = Crew()
    roster = ROSTER
    grammar = (*CLAUSES, GRAMMARS / "phrases.lark", *sorted(FOLDER.glob("*.lark")))
    commands = (
        checks.Check, checks.CheckWithNumber, checks.Opposed, checks.SetDifficulty, Attack, AmendRoll, Needs, RollOdds,
        AskHit, checks.EdgeRemark,
        characters.NewCharacter, characters.SetSheet, characters.ReadyMadeCrew, characters.AdjustStat,
        characters.RemoveDetail, Remove.of(ROSTER),
        showing.Show, showing.ShowEveryone, showing.ShowBest, showing.ShowDifficulty,
        lookups.AskRule, lookups.AskSkill, lookups.AskModifier,
    )  # fmt: skip
    examples = (
        "ready-made crew",
        "Nova rolls stealth dc 15",
        "what do I roll to fly a ship",
        "Atlas rolls intimidation dc 12, got 9",
        "that was with advantage",
        "everyone rolls perception dc 14",
        "Echo rolls deception against Nova's insight",
        "the drone attacks Atlas plus 2",
        "new character Sam with agility 12 brawn 3 focus 1 tech 4",
        "Sam's trauma is a fear of heights",
        "show Sam",
    )
    sound_alikes = {
        "sneakiest": ("sneaky est", "sneak east"),
        "lockpicking": ("lock picking",),
        "lockpick": ("lock pick",),
        "criticals": ("critical",),
        "crits": ("crit",),
        "disadv": ("disadvantage",),
        "npcs": ("n p c s",),
        "pickpocketed": ("pick pocketed",),
        "premade": ("pre made",),
        "pregenerated": ("pre generated",),
    }

    def terms(self) -> Vocabulary:
        stats = {stat: stat for stat in STATS} | {"technology": "tech"}
        return {
            "SKILL": SKILL_NAMES,
            "DEED": DEEDS,
            "DEED_TYPED": skills.TYPED_DEEDS,
            "QUALITY": QUALITIES,
            "STAT": stats,
            "BARE_STAT": {word: stat for word, stat in stats.items() if stat != "focus"},
            "DETAIL": {detail + end: detail for detail in ("background", "trauma") for end in ("", "s")},
            "CREW": dict.fromkeys(THE_CREW, EVERYONE),
            "CREW_TYPED": {"team": EVERYONE},  # "sixteen" would be heard as "six team"
        }

    def names(self, state: Crew) -> Vocabulary:
        is_pair = sum(not character.npc for character in state.characters.values()) == 2
        return {**super().names(state), "CREW": dict.fromkeys(A_CREW_OF_TWO * is_pair, EVERYONE)}

    def introduce(self, state: Crew, names: Sequence[str]) -> Sequence[str]:
        return [f"new character {name}" for name in names]

    def entries(self) -> Iterable[Entry]:
        return entries().values()

    def rule_topics(self) -> Iterable[Topic]:
        return topics()

    def recap(self, state: Crew) -> str:
        crew = f"The crew: {listed(state.characters)}." if state.characters else ""
        return crew if state.dc is None else f"{crew} The standing DC is {state.dc}.".strip()

    def status(self, state: Crew) -> str:
        return ", ".join(filter(None, (super().status(state), "" if state.dc is None else f"DC {state.dc}")))

    def sheets(self, state: Crew) -> Sequence[Sheet]:
        return [character.sheet(name) for name, character in state.characters.items()]


GAME = DystopianSky()
