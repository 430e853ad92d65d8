"""Skills, feats and new levels."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import PARTY, Context, Incomplete, Outcome, Purpose, Refusal, fold, listed, quote
from sayroll.rules.broncosaurus.book.characters import CLASSES, FEATS, SKILLS
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.characters import allowances
from sayroll.rules.broncosaurus.characters.creation import tell_choices
from sayroll.rules.broncosaurus.characters.overruling import Bounded, Personal, when
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.attack_profile import UNARMED
from sayroll.rules.broncosaurus.sheets.hardiness import in_step
from sayroll.rules.broncosaurus.sheets.naming import EVERYONE, NAMES, Deed, find, say
from sayroll.rules.broncosaurus.sheets.showing import facts_of, title_of
from sayroll.rules.broncosaurus.sheets.specialties import BY_SKILL
from sayroll.rules.broncosaurus.sheets.training import weapon_family
from sayroll.rules.broncosaurus.state import SPECIALTIES, Combatant, Encounter, class_named
from sayroll.rules.d20.basics import ABILITIES, SRD, ability_modifier, sum_of
from sayroll.rules.d20.experience import experience_for
from sayroll.rules.d20.maneuvers import is_light

FAMILIES = ("sonic", "laser", "plasma", "freeze", "gravity")
HIGH_TECH, ALIEN = "high tech weapon proficiency", "alien weapon proficiency"
SKILL_FOCUS = "skill focus"
HIGHEST_LEVEL = 20

_FOR_ONE_WEAPON = ("weapon focus", "weapon specialization", "weapon finesse", "improved critical", ALIEN)


class Study(Bounded):
    number: int
    skill: str
    specialty: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.specialty and self.specialty not in BY_SKILL.get(self.skill, ()):
            raise Refusal(f"{self.specialty.capitalize()} is no specialty of {self.skill.title()}.")


class LearnSkills(Personal):
    """`has 4 ranks` sets them, `takes 4 ranks` adds, and `puts 4 points` buys what they will."""

    study: tuple[Study, ...]
    outright: bool = False
    in_points: bool = False

    wording = "{who} [{in_points?}puts|{outright?}has|takes] {studies}"

    def __post_init__(self) -> None:
        if stray := next((lesson.skill for lesson in self.study if lesson.skill not in SKILLS), None):
            raise Incomplete(f"Ranks are for skills, and {ABILITIES.get(stray, stray)} is not one.")

    @property
    def studies(self) -> tuple[str, ...]:
        unit = "points" if self.in_points else "ranks"
        return tuple(f"{each.number} {unit} in {each.skill} {each.specialty}".strip() for each in self.study)

    def change(self, who: Combatant, context: Context) -> tuple[Combatant, str]:
        before = who
        for lesson in self.study:
            bought = lesson.number / allowances.rank_cost(who, lesson.skill) if self.in_points else lesson.number
            ranks = bought + (0 if self.outright else who.ranks.get(lesson.skill, 0))
            who = replace(who, ranks=who.ranks.set(lesson.skill, ranks) if ranks else who.ranks.without(lesson.skill))
            if lesson.specialty:
                who = (who.also_noting if ranks else who.unnoting)(SPECIALTIES, lesson.specialty)
                context.because("A skill's ranks count for each of its specialties.", ruling="specialties")
        skills = list(dict.fromkeys(lesson.skill for lesson in self.study))
        if raised := [skill for skill in skills if who.ranks.get(skill, 0) > before.ranks.get(skill, 0)]:
            barred = [allowances.against_skill(who, skill) for skill in raised]
            self.uphold(context, *barred, allowances.overspent(who, "skill point"))
        if crossed := [SKILLS[skill].name for skill in raised if allowances.rank_cost(who, skill) > 1]:
            context.tell(f"Cross-class, at 2 points a rank: {listed(crossed)}.", source=SRD)
        tell_choices(context, who)
        told = (
            f"{who.ranks.get(name, 0):g} in {SKILLS[name].name} ({sum_of(figures.skill(who, name)):+})"
            for name in skills
        )
        return who, f"{who.name}'s ranks are now {listed(told)}."


class Pick(Bounded):
    """A feat, with the weapon or the kind of weapon that it is for."""

    feat: str = ""
    choice: str | None = None
    new_name: str = ""  # of a core feat that the book does not name

    @property
    def key(self) -> str:
        """As the sheet keeps it."""
        return f"{self.feat}: {self.choice}" if self.choice else self.feat or fold(self.new_name)

    def words(self) -> str:
        return f"{self.feat} with {self.choice}" if self.choice else self.feat or f"the feat {quote(self.key)}"

    def settled(self, who: Combatant, context: Context) -> "Pick":
        feat, choice = self.feat or FEATS.phrases().get(self.key, ""), self.choice
        if not feat:
            return self
        weapon = WEAPONS.get(choice or "")
        if feat == HIGH_TECH:
            family = weapon_family(weapon) if weapon and weapon.category == "high-tech" else choice
            choice = family or context.choose("For which kind of weapon?", FAMILIES)
            fits = choice in FAMILIES
        elif FEATS[feat].assumed and not choice and feat in (*_FOR_ONE_WEAPON, SKILL_FOCUS):
            missing = "skill" if feat == SKILL_FOCUS else "weapon"
            context.tell(f'{FEATS[feat].name} does nothing until it is taken "with" a {missing}.')
            fits = True
        elif feat == SKILL_FOCUS:
            fits = choice in SKILLS
        elif feat == "weapon finesse":
            fits = choice == UNARMED or bool(weapon and weapon.use == "melee" and is_light(weapon.size, who.size))
        elif feat in _FOR_ONE_WEAPON and choice == UNARMED:
            fits = feat in ("weapon focus", "improved critical")
        elif feat in _FOR_ONE_WEAPON:
            fits = bool(weapon) and (feat != ALIEN or bool(weapon and weapon.category == "alien"))
        else:
            fits = choice is None
        if not fits:
            example = {HIGH_TECH: "laser", ALIEN: "dust gun", SKILL_FOCUS: "spot", "weapon finesse": "knife"}.get(
                feat, who.wielding or "colt 45"
            )
            example = Pick(feat, example if feat in (HIGH_TECH, SKILL_FOCUS, *_FOR_ONE_WEAPON) else None).words()
            problem = f"cannot be for {choice}" if choice else "is for one weapon, so name it"
            raise Refusal(f"{FEATS[feat].name} {problem}.", suggestions=[f"{say(who.name)} learns {example}"])
        return Pick(feat, choice)


class LearnFeats(Personal):
    pick: tuple[Pick, ...]
    forgets: bool = False

    reluctance = 1  # `takes a trick shot` is an attack
    wording = "{who} [{forgets?}forgets|learns] {pick}"

    def settled(self, who: Combatant, context: Context) -> Self:
        return replace(self, pick=tuple(pick.settled(who, context) for pick in self.pick))

    def change(self, who: Combatant, context: Context) -> tuple[Combatant, str]:
        feats = [pick.key for pick in self.pick]
        for feat in feats:
            if self.forgets and feat not in who.feats:
                raise Refusal(f"{feat.title()} is not one of the feats that {who.name} chose.")
            if not self.forgets and who.has(feat) and feat != "toughness":
                raise Refusal(f"{who.name} already has {feat.title()}.")
            at = who.feats.index(feat) if self.forgets else 0
            who = in_step(
                replace(who, feats=who.feats[:at] + who.feats[at + 1 :] if self.forgets else (*who.feats, feat))
            )
        if not self.forgets:
            unmet = []
            for pick in self.pick:
                objections = list(allowances.against_feat(who, pick.key))
                if objections and FEATS[pick.feat].assumed:
                    context.tell(f"Not by the book: {' '.join(objections)}")
                else:
                    unmet += objections
            self.uphold(context, *unmet, allowances.overspent(who, "feat"))
            for pick in self.pick:
                row = FEATS.get(pick.feat)
                text = row.text if row else f"The book does not describe {pick.key.title()}, so it is only noted."
                context.tell(text, source=row.source if row else None)
        tell_choices(context, who)
        return who, f"{who.name} {'no longer has' if self.forgets else 'has'} {listed(map(str.title, feats))}."


class WhoHasFeat(Deed):
    feat: str
    who: str = ""

    reluctance = -1  # `does Jesse have Gearhead` is not a way to take it
    wording = "[does {who} have|who has] {feat}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        sheets = [find(state, self.who)] if self.who else state.combatants.values()
        names = [who.name for who in sheets if any(each.partition(":")[0] == self.feat for each in who.talents)]
        nobody = f"{self.who} does not have" if self.who else "Nobody in play has"
        holders = f"{listed(names)} {'have' if names[1:] else 'has'}" if names else nobody
        return Outcome(state, f"{holders} {FEATS[self.feat].name}.", data={"names": names})


class LevelUp(Personal):
    trade: str | None = None
    raised: str | None = None  # the ability that gains a point, at every fourth level
    reached: int | None = None  # the new level, if it was said
    average: bool = False  # hit points, in place of the roll

    suits_the_party = True
    wording = "{who} levels up[ as {trade}][ raising {ability}][{average?} taking average]"

    @property
    def may_split(self) -> bool:
        return self.who in (PARTY, EVERYONE)

    def in_turn(self, state: Encounter) -> list[Self]:
        if not self.may_split:
            return [self]
        party = [name for name, who in state.combatants.items() if who.levels and NAMES.side(state, name) == PARTY]
        living = [name for name in party if not state.combatants[name].is_dead]
        return [replace(self, who=name, got=() if place else self.got) for place, name in enumerate(living)] or [self]

    @property
    def ability(self) -> str:
        return ABILITIES.get(self.raised or "", self.raised or "").lower()

    def settled(self, who: Combatant, context: Context) -> Self:
        classes = list(who.levels)
        if not classes or (self.trade and (self.trade in CLASSES) == bool(who.species)):
            raise Refusal(f"{who.name} has no class of that kind to advance in.")
        if self.reached not in (None, following := sum(who.levels.values()) + 1):
            jump = f"set {say(who.name)}'s level to {self.reached}"
            raise Refusal(f"{who.name}'s next level is {following}.", suggestions=[jump])
        trade = self.trade or (classes[0] if len(classes) == 1 else context.choose("In which class?", classes))
        if who.levels.get(trade, 0) >= len(class_named(trade).levels) or following > HIGHEST_LEVEL:
            raise Refusal(f"{who.name} is at the highest level that the book has.")
        is_due = following % 4 == 0
        if self.raised and not (is_due and self.raised in ABILITIES):
            raise Refusal("One of the six abilities rises at every fourth level, and nothing else does.")
        raised = self.raised
        if is_due and not raised:
            raised = context.choose("Which ability rises by 1?", list(ABILITIES.values()))[:3].lower()
        return replace(self, trade=trade, raised=raised, reached=None)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        before, row = state.combatants[self.who], class_named(self.trade or "")
        level = before.levels.get(row.id, 0) + 1
        who = replace(before, levels=before.levels.set(row.id, level))
        earlier = set(allowances.against_class(before))
        self.uphold(context, *(when(each not in earlier, each) for each in allowances.against_class(who)))
        if self.raised:
            who = replace(who, scores=who.scores.set(self.raised, who.scores[self.raised] + 1))
            context.tell(f"{ABILITIES[self.raised]} rises to {who.scores[self.raised]}.", source=SRD)
        gain = self._hit_points(context, before, who, row.hit_die)
        who = in_step(replace(who, max_hp=who.max_hp + gain, hp=who.hp + gain))
        if who.xp is not None and who.xp < (needed := experience_for(who.level)):
            context.tell(f"Level {who.level} takes {needed:,} xp, and {who.name} has {who.xp:,}.", ruling="experience")
        reached = row.levels[level - 1]
        if reached.specials:
            guess = " The level is our guess." * reached.guessed
            context.tell(f"New: {listed(reached.specials)}.{guess}", source=row.source)
        tell_choices(context, who)
        verdict = f"{who.name} ({title_of(who)}) gains {gain} hp, for {who.max_hp}."
        return Outcome(state.put(who), verdict, total=gain, data=facts_of(who))

    def _hit_points(self, context: Context, before: Combatant, who: Combatant, die: int) -> int:
        """The average of an even die ends in a half, so it is rounded down and up by turns."""
        average = (die + who.level % 2 * 2) // 2
        face = average if self.average else context.chance.die(die, Purpose("hit points", who.name))
        bonus = ability_modifier(who.scores["con"])
        context.work(f"Hit points: {'average' if self.average else f'd{die}'} {face} {bonus:+} for Constitution.")
        return max(1, face + bonus) + before.level * (bonus - ability_modifier(before.scores["con"]))
