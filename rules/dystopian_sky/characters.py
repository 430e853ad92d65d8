"""Making characters and changing their sheets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import (
    FOES,
    NOT_NAMES,
    Command,
    Context,
    Frozen,
    Incomplete,
    Node,
    Outcome,
    Refusal,
    closest,
    fold,
    keys,
    listed,
    party_table,
    quote,
    spell,
)
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.skills import STATS, modifier
from sayroll.rules.dystopian_sky.state import Character, Crew
from sayroll.rules.kit.remarks import is_occupation

READY_MADE = (
    ("Nova", (13, 2, 3, 4), "salvage pilot", "claustrophobia"),
    ("Atlas", (10, 5, 2, 2), "dock hand", "left a crew behind"),
    ("Echo", (15, 1, 4, 2), "courier", "fear of drones"),
)


class Score(Node):
    stat: str
    value: int
    plus: bool = False
    minus: bool = False
    bracketed: int | None = None  # the 5 of `13 (5)`

    def __post_init__(self) -> None:
        if self.plus and self.stat == "agility":
            raise Refusal("Give Agility as its score, such as 13. The modifier follows from that.")
        if self.bracketed not in (None, right := modifier(self.stat, self.amount)):
            raise Refusal(f"{self.stat.title()} {self.amount} has a modifier of {right}, not {self.bracketed}.")

    @property
    def amount(self) -> int:
        return -self.value if self.minus else self.value


class SetSheet(Command[Crew]):
    """A name that the campaign does not know yet gets a new sheet."""

    name: str = ""
    score: tuple[Score, ...] = ()
    background: tuple[str, ...] = ()
    trauma: tuple[str, ...] = ()
    also: bool = False  # beside the Background or Trauma that is there
    described: str = ""  # `Nova is a smuggler`
    terse: bool = False  # it has no verb

    def __post_init__(self) -> None:
        words = keys(self.name) if type(self.name) is str else ()  # a pronoun is bound later
        is_score = words[1:] and words[0] in STATS and words[-1].isdigit()
        if "'s" in words[-1:] or NOT_NAMES.intersection(words[:1]) or is_score:
            raise Incomplete("Name the character.", suggestions=["new character Nova"])
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("That gives one stat twice. Say it once.")

    def doubt(self, state: Crew) -> str:
        """`Nova, tech 15` may as well call for a roll, or report one."""
        old = state.characters.get(self.name)
        replaces = self.terse and len(self.score) == 1 and old and self.score[0].stat in old.stats
        return f'Do you mean to change the sheet: "{self.words()}"?' if replaces else ""

    def would_lose(self) -> Sequence[str]:
        return () if self.background or self.trauma or self.described else ("another",)

    def words(self) -> str:
        if not self.name:
            return f"set{self.fact_words()}"
        if self.described:
            return f"{spell(self.name)} is a {quote(self.described)}"
        return f"{spell(self.name)} {'also has' if self.also else 'has'}{self.fact_words()}"

    def fact_words(self) -> str:
        scores = "".join(f" {score.stat} {score.amount}" for score in self.score)
        texts = [f" background {quote(text)}" for text in self.background]
        return scores + "".join(texts + [f" trauma {quote(text)}" for text in self.trauma])

    def resolve(self, state: Crew, context: Context) -> Self:
        name = ROSTER.find(state, self.name) or self.name or state.someone(context, "Whose sheet?")
        scores = tuple(sorted(self.score, key=lambda score: STATS.index(score.stat)))
        if self.described:  # it may be a passing remark, so it never replaces a Background
            if not is_occupation(self.described):
                context.insist(f"Is that {name}'s Background, and not only talk?")
            also = bool(state.characters[name].backgrounds)
            return replace(self, background=(self.described,), described="", also=also)
        if type(self) is SetSheet and name not in state.characters:
            self._refuse_a_slip(state)
            ROSTER.check_name(state, name)
        return replace(self, name=name, score=scores, terse=False)

    def _refuse_a_slip(self, state: Crew) -> None:
        """Someone's name with a stray word, or one fact for a name that is nearly theirs, makes no new character."""
        known = {fold(name): name for name in state.characters}
        close = [name for name in known if name == fold(self.name.split()[-1])]
        if close := close or closest(fold(self.name), known) * (len(self.score) < 2):
            meant = [replace(self, name=known[name]).words() for name in close]
            new = f"new character {spell(self.name)}{self.fact_words()}"
            raise Refusal(f"There is no character called {self.name}.", suggestions=[*meant, new])

    def filled(self, old: Character) -> Character:
        def merged(texts: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys((*texts, *new))) if self.also else new or texts

        return replace(
            old,
            stats=Frozen({**old.stats, **{score.stat: score.amount for score in self.score}}),
            backgrounds=merged(old.backgrounds, self.background),
            traumas=merged(old.traumas, self.trauma),
        )

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        old = state.characters.get(self.name) or Character(self.name)
        character = self.filled(old)
        stats = [stat.title() for stat, score in old.stats.items() if character.stats[stat] != score]
        texts = {*old.backgrounds, *old.traumas} - {*character.backgrounds, *character.traumas}
        if wiped := (stats if stats[1:] else []) + sorted(map(quote, texts)):  # one stat is a plain correction
            context.before_wiping(f"{self.name}'s {listed(wiped)}")
        facts = [f"{score.stat.title()} {character.shown(score.stat)}" for score in self.score]
        facts += [f"the Background {quote(text)}" for text in character.backgrounds if self.background]
        facts += [f"the Trauma {quote(text)}" for text in character.traumas if self.trauma]
        new = "" if self.name in state.characters else ", a new character,"
        return changed(state, character, f"{self.name}{new} has {listed(facts)}.")


class NewCharacter(SetSheet):
    npc: bool = False
    enemy: bool = False
    newcomer: str = ""  # `add Juno`: only its capital shows that this is a name

    def __post_init__(self) -> None:
        if self.newcomer.islower() and not self.score:
            raise Incomplete("Say what is new.", suggestions=[f"new character {spell(self.newcomer)}"])
        super().__post_init__()

    def words(self) -> str:
        role = "enemy" if self.enemy else "npc" if self.npc else "character"
        return f"new {role} {spell(self.name or self.newcomer)}{self.fact_words()}"

    def resolve(self, state: Crew, context: Context) -> Self:
        ROSTER.check_name(state, self.name or self.newcomer)
        return SetSheet.resolve(replace(self, name=self.name or self.newcomer, newcomer=""), state, context)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        character = self.filled(Character(self.name, npc=self.npc or self.enemy))
        if self.enemy:
            state = ROSTER.with_side(state.with_character(character), self.name, FOES)
        if unset := [stat for stat in STATS if stat not in character.stats]:
            example = " ".join(f"{stat} {13 if stat == 'agility' else 2}" for stat in unset)
            context.hint(f"Give the stats like this: {spell(self.name)} has {example}", "stats")
            context.because("The book gives no starting stats.", ruling="starting stats")
        return changed(state, character, f"{self.name} is a new {'NPC' if character.npc else 'character'}.")


class ReadyMadeCrew(Command[Crew]):
    wording = "ready-made crew"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        added = [
            Character(name, Frozen(zip(STATS, scores, strict=True)), (background,), (trauma,))
            for name, scores, background, trauma in READY_MADE
            if not ROSTER.find(state, name)
        ]
        if not added:
            raise Refusal("The ready-made crew is here already.", suggestions=["show the crew"])
        for character in added:
            state = state.with_character(character)
        names = [character.name for character in added]
        sheets = [party_table(ROSTER, state, names)]
        return Outcome(state, f"Added {listed(names)}.", data={"characters": names}, sheets=sheets)


class AdjustStat(Command[Crew]):
    who: str
    stat: str
    number: int = 1
    down: bool = False

    wording = "[lower{down:?}|raise] {who}'s {stat} by {number}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        value = state.characters[self.who].score(self.stat) + (-self.number if self.down else self.number)
        return SetSheet(self.who, (Score(self.stat, value),)).play(state, context)


class RemoveDetail(Command[Crew]):
    who: str
    detail: str
    which: str = ""

    destroys = True
    wording = "remove {who}'s {detail}[ {which:quote}]"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        old = state.characters[self.who]
        texts = old.traumas if self.detail == "trauma" else old.backgrounds
        kept = tuple(text for text in texts if self.which and fold(text) != fold(self.which))
        if kept == texts:
            raise Refusal(f"{self.who} has no such {self.detail.title()}.", suggestions=[f"show {spell(self.who)}"])
        new = replace(old, traumas=kept) if self.detail == "trauma" else replace(old, backgrounds=kept)
        gone = listed(quote(text) for text in texts if text not in kept)
        return changed(state, new, f"{self.who} no longer has the {self.detail.title()} {gone}.")


def changed(state: Crew, character: Character, verdict: str) -> Outcome[Crew]:
    state = state.with_character(character)
    return Outcome(state, verdict, data=ROSTER.facts(state, character.name))
