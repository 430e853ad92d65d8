"""Skill checks, ability checks and opposed checks."""

from dataclasses import replace
from functools import cache
from typing import Any, Self

from sayroll.interpreter.game import Amendment, Context, Incomplete, Outcome, Refusal, check_asides, keys
from sayroll.rules.broncosaurus.book.characters import SKILLS
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.combat.damage_and_healing import FirstAid
from sayroll.rules.broncosaurus.combat.saves import sheets_or_nobody
from sayroll.rules.broncosaurus.sheets.naming import bind, bind_all, find, live_names
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.broncosaurus.tasks import circumstances
from sayroll.rules.broncosaurus.tasks.attempt import Attempt, Made
from sayroll.rules.broncosaurus.tasks.circumstances import ANY_SKILL, CIRCUMSTANCES, name_of
from sayroll.rules.d20.basics import ABILITIES, SRD, Modifier
from sayroll.rules.d20.commands import CheckTalk
from sayroll.rules.d20.rolls import Rolled, Test, judged, roll

OPPOSED_BY = {
    "hide": "spot", "spot": "hide", "move silently": "listen", "listen": "move silently", "bluff": "sense motive",
    "sense motive": "bluff", "disguise": "spot", "pick pocket": "spot", "escape artist": "use rope",
    **{name: name for name in ("forgery", "pilot", "drive", "ciphers", "diplomacy", *ABILITIES)},
}  # fmt: skip
BORROWED = {
    "perception": ("spot", "listen"), "stealth": ("hide", "move silently"), "athletics": ("climb", "jump", "swim"),
    "acrobatics": ("balance", "tumble"), "insight": ("sense motive",), "persuasion": ("diplomacy",),
    "deception": ("bluff",), "investigation": ("search",), "sleight of hand": ("pick pocket",),
}  # fmt: skip
"""The skills of later editions, which tables call for out of habit."""

_NEVER_NARRATION = (
    "ambush native enemy confederates tools alien unfamiliar hungry luck lucky taking anyway opposed bonus penalty "
    "obstacles storm terrain train tame herd stabilize dc difficulty advantage disadvantage aided assisted helped "
    "dark blind blinded blindfolded deafened entangled untrained secretly attacks shoots fires damage versus vs"
)


@cache
def _meaningful(skill: str) -> frozenset[str]:
    """Words that would change the check, or make it another command, if they were understood."""
    creatures = (phrase for phrase in CREATURES.phrases() if " " not in phrase)
    cues = (word for rule in CIRCUMSTANCES.values() if skill in rule.skills for word in rule.cues.split())
    return frozenset([*creatures, *cues, *_NEVER_NARRATION.split()])


def _spoken(skill: str) -> str:
    return ABILITIES.get(skill, skill).lower()


class SkillCheck(Attempt, CheckTalk[Encounter]):
    """`Jesse rolls spot dc 15`, `hide +5 against spot +3`."""

    borrowed: str = ""  # in place of the skill

    def __post_init__(self) -> None:
        super().__post_init__()
        check_asides(self.aside, _meaningful(self.skill))
        is_everyday = self.aside or self.skill in ("ride", "swim", "disguise")  # `Jesse needs a ride to town`
        if self.wanted and is_everyday and not self.named_check and self.dc is None:
            raise Incomplete('Say "check" if that calls for a roll.')
        figures = sum(figure is not None for figure in (self.dc, self.bonus, self.take))
        self.check_meant(figures, self.borrowed or _spoken(self.skill))

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return bool(self.borrowed)  # it is another game's own word

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.borrowed:
            skill, *others = BORROWED[self.borrowed]
            if others:
                skill = context.choose(f"This game has no {self.borrowed.title()}. Which?", [skill, *others])
            return replace(self, skill=skill, borrowed="").resolve(state, context)
        who, rival = bind_all(state, context, self.who), self.rival and bind(state, context, self.rival)
        self._check_narrated_names(state, who)
        is_plain = len(who) == 1 and {self.dc, self.bonus, self.take} == {None}
        if rival and is_plain and self.skill == "heal" and "dying" in find(state, rival).conditions:
            first_aid: Any = FirstAid(who[0], rival, got=self.got)
            return first_aid.resolve(state, context)  # type: ignore[no-any-return]
        contested = self.dc is None and (rival or self.rival_bonus is not None)
        rival_skill = self.rival_skill or (OPPOSED_BY.get(self.skill) if contested else None)
        if (self.opposed or self.rival_bonus is not None) and not rival_skill:
            rival_skill = self.skill if rival else ANY_SKILL
        if rival_skill and self.dc is not None:
            raise Refusal("An opposed check has no DC: the other side's roll takes its place.")
        if (who and self.skill == ANY_SKILL) or (rival and rival_skill == ANY_SKILL):
            raise Refusal("Name the skill, so that the sheet can give its bonus.")
        if self.lucky and len(who) != 1:
            raise Refusal("Lucky Cuss is for one character's own roll.")
        if rival in state.combatants and not (who := tuple(name for name in who if name != rival)) and self.who:
            raise Refusal(f"{rival} is on both sides of that check.")
        return self.plainly(who=who, rival=rival, rival_skill=rival_skill)

    def needs_subject(self, state: Encounter) -> bool:
        return self.bonus is None and self.skill != ANY_SKILL

    def check_narration(self, words: str) -> None:
        is_reason = words.lower().startswith(("because", "since"))  # `because you took damage`
        check_asides([words], _meaningful(self.skill) - ({"damage", "taking"} if is_reason else set()))

    def _check_narrated_names(self, state: Encounter, who: tuple[str, ...]) -> None:
        """Someone named in passing may be the other side, whose sheet would count."""
        if not (self.aside and (self.skill in OPPOSED_BY or circumstances.depends_on_other(self.skill))):
            return
        narration = f" {' '.join(keys(' '.join(self.aside)))} "
        for phrase, name in live_names(state).items():
            if name not in who and f" {' '.join(keys(phrase))} " in narration:
                meant = [replace(self, who=who, rival=rival, called_for=True).words() for rival in (name, None)]
                raise Refusal(f"I cannot tell whether that check is aimed at {name}.", suggestions=meant)

    @property
    def wording(self) -> str:  # type: ignore[override]
        skills = self.borrowed or " and ".join(map(_spoken, (self.skill, *self.also)))
        opening = f"[{{who}} ]{'rolls' if len(self.who) == 1 else 'roll'} {skills} check{{details}}"
        if not self.rival_skill:
            return opening + "[ on {rival:name}]"
        bonus = f" {self.rival_bonus:+}" if self.rival_bonus else ""
        return opening + " against [{rival:name}'s ]" + _spoken(self.rival_skill) + bonus

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if harder := next((name for name in self.said if CIRCUMSTANCES[name].dc), None):
            raise Refusal(f'"{harder}" changes the DC of a named task.', suggestions=[f"make a tight turn +5 {harder}"])
        if self.skill in SKILLS:
            context.because(f"{name_of(self.skill)}.", source=SKILLS[self.skill].source)
        made: list[Made] = []
        for who in sheets_or_nobody(state, self.who):
            other = self.rival or (who.mount if who and self.skill == "ride" else "")
            test = self.test(context, who, self.skill, find(state, other) if other else None)
            risky = bool(self.rival_skill) or self.skill == "animal empathy"
            made.append(self.make(state, context, test, self.dc, risky=risky))
            state = made[-1].state
        if self.rival_skill:
            return self._opposed(state, context, made, self.rival_skill)
        rolls = [(each.test, Rolled(each.total, each.passed)) for each in made]
        return judged(state, rolls, f" against DC {self.dc}" * (self.dc is not None), dc=self.dc)

    def _opposed(self, state: Encounter, context: Context, made: list[Made], skill: str) -> Outcome[Encounter]:
        """The other side rolls once. A tie goes to the higher bonus, and then to them."""
        rival = find(state, self.rival) if self.rival else None
        watched = find(state, self.who[0]) if len(self.who) == 1 else None
        parts = [*circumstances.modifiers(rival, skill, watched), Modifier("as stated", self.rival_bonus or 0)]
        theirs = Test(f"{'' if rival else 'opposing '}{name_of(skill)} check", parts, rival.name if rival else None)
        mark = roll(context, theirs).total
        context.because("The higher total wins. A tie goes to the higher bonus, then to the other side.", source=SRD)
        rolls = [(each.test, Rolled(each.total, (each.total, each.test.bonus) > (mark, theirs.bonus))) for each in made]
        against = f" against {mark} for {theirs.title if rival else 'the ' + theirs.label}"
        return judged(state, rolls, against, opposed=mark)


class AmendCheck(Amendment[Encounter]):
    """`that was a listen check`, `that was without tools`. A DC, a bonus or a name is combat/amending.py's."""

    skill: str | None = None
    take: int | None = None
    circumstance: tuple[str, ...] = ()

    reluctance = 1

    def words(self) -> str:
        parts = [self.skill and f"{_spoken(self.skill)} check", f"taking {self.take}" * bool(self.take)]
        return " ".join(filter(None, ["that was", *parts, *self.circumstance]))

    def amend(self, last: Any, state: Encounter) -> Any:
        if not isinstance(last, SkillCheck if self.skill else Attempt):
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        changes: dict[str, Any] = {"circumstance": (*last.circumstance, *self.circumstance)}
        changes |= {"take": self.take} if self.take is not None else {}
        if isinstance(last, SkillCheck) and self.skill:
            usual = last.rival_skill == OPPOSED_BY.get(last.skill)
            changes |= {"skill": self.skill, "rival_skill": None if usual else last.rival_skill}
        return replace(last, **changes)
