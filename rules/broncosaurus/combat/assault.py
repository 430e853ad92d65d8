"""Carry out an attack command: check that it can be made, strike, and put the sheets back."""

from dataclasses import replace
from typing import NamedTuple

from sayroll.interpreter.game import Context, Outcome, Refusal, listed
from sayroll.rules.broncosaurus.book.arms import WEAPONS
from sayroll.rules.broncosaurus.book.checking import Dice
from sayroll.rules.broncosaurus.combat.ammunition import fired
from sayroll.rules.broncosaurus.combat.arms import ANCHORCLAW, UNARMED, Arm, Grip, arm_of, full_attack
from sayroll.rules.broncosaurus.combat.daily import require, spend
from sayroll.rules.broncosaurus.combat.harm import consequences, lost, new_conditions
from sayroll.rules.broncosaurus.combat.holds import saddle_checks
from sayroll.rules.broncosaurus.combat.landing import Landing, Report, Victim
from sayroll.rules.broncosaurus.combat.strike import Exchange, Strike
from sayroll.rules.broncosaurus.sheets import naming
from sayroll.rules.broncosaurus.sheets.conditions import check_able, conditions, described, is_dead
from sayroll.rules.broncosaurus.sheets.figures import beyond_tech_level, score
from sayroll.rules.broncosaurus.sheets.showing import health_of
from sayroll.rules.broncosaurus.sheets.stats import shots_left
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.attacks import OUTCOMES, longest_range, range_penalty
from sayroll.rules.d20.basics import Modifier, size_steps
from sayroll.rules.d20.rolls import Test, outcome_of, passes

TRICK_SHOT_DC, TRICK_SHOT_BONUS = 10, 8
HOWZER_STRENGTH = 17
_TO_HIT = {"charging": 2, "flanking": 2, "jumpclaw": 2, "off hand": -4}


class Plan(NamedTuple):
    weapon: str
    attacker: str | None
    targets: tuple[str, ...]
    size: str | None
    bonus: int
    save_bonus: int | None
    ac: int | None
    dc: int | None
    distance: int | None
    dice: Dice | None
    extra: int
    ways: tuple[str, ...]
    has_hit: bool


def carry_out(plan: Plan, state: Encounter, context: Context) -> Outcome[Encounter]:
    state, attacker, targets = _cast(plan, state)
    ways = plan.ways + ("mounted",) * bool(attacker and attacker.mount)
    ways += ("flat footed",) * bool(targets and state.order.yet_to_act(targets[0].name))
    grip = Grip(ways, plan.distance or 0, context.ruling("soldier melee"))
    arm = arm_of(attacker, plan.weapon, grip)
    _check(plan, arm, attacker, targets)
    arms = full_attack(attacker, arm, grip) if attacker and "full attack" in ways else [arm]
    if attacker and (not plan.has_hit or arm.procedure.unerring):
        attacker, arms = _commit(plan, state, context, attacker, arms)
    context.because(f"Figures for the {arm.name}.", source=arm.source)
    if plan.has_hit and not attacker:
        context.because("With no attacker or attack bonus, it is taken to have hit.")
    if plan.distance is None and len(arm.procedure.blows) > 1 and not arm.procedure.located:
        context.tell("No distance was given, so this is at the closest range.")

    report = Report()
    owner = attacker.name if attacker else None
    landing = Landing(context, arm, report, owner, grip.distance, plan.dc, "windy" in ways, bool(state.order))
    strike = Strike(landing, ways, plan.ac, plan.has_hit)
    victims = tuple(Victim(who, None, plan.save_bonus) for who in targets) or (
        Victim(None, plan.size, plan.save_bonus),
    )

    def one(before: Exchange, each: Arm) -> tuple[Exchange, int]:
        after, damage = strike.with_arm(_adjusted(plan, context, each)).make(before)
        best = max(filter(None, (before.outcome, after.outcome)), key=OUTCOMES.index, default=None)
        return after._replace(outcome=best), damage

    start = Exchange(attacker, victims)
    result, total = one(start, arms[0]) if len(arms) == 1 else context.chance.each(arms, one, start)

    struck = [(who, victim.sheet or who) for who, victim in zip(targets, result.victims, strict=False)]
    state = _put_back(state, context, result.attacker, struck)
    if result.attacker and arm.id == "head butt":
        state = saddle_checks(state, context, result.attacker, charging="charging" in ways)
    outcome = outcome_of(result.saved) if plan.has_hit and result.saved is not None else result.outcome
    following = tuple(clause for before, after in struck for clause in consequences(before, after))
    verdict = _verdict(plan, arm, result, total, report, struck) if context.explains else ""
    return Outcome(state, verdict, outcome, total, report.data, following, kind="roll")


def _cast(plan: Plan, state: Encounter) -> tuple[Encounter, Combatant | None, list[Combatant]]:
    """A creature named by its kind joins the encounter when it deals with someone who is in it."""
    names = [*filter(None, [plan.attacker]), *plan.targets]
    is_kept = len(names) > 1 and any(name in state.combatants for name in names)
    cast = []
    for name in names:
        state, who = naming.enter(state, name) if is_kept or state.order else (state, naming.find(state, name))
        cast.append(who)
    return (state, cast[0], cast[1:]) if plan.attacker else (state, None, cast)


def _check(plan: Plan, arm: Arm, attacker: Combatant | None, targets: list[Combatant]) -> None:
    if arm.increment:
        longest = arm.procedure.longest_ft or longest_range(arm.increment, thrown=arm.thrown)
        if (plan.distance or 0) > longest:
            raise Refusal(f"The {arm.name} reaches {longest:,} ft. at most.")
    elif arm.weapon and (plan.distance or 0) > (10 if arm.weapon.reach else 5):
        raise Refusal(f"The {arm.name} is for melee, and does not reach {plan.distance} ft.")
    for size in [who.size for who in targets] or filter(None, [plan.size]):
        if arm.largest and size_steps(size, arm.largest) > 0:
            raise Refusal(f"The {arm.name} works on nothing larger than {arm.largest.title()}.")
    melee = {"charging", "flanking", "lethal" if arm.subdual else "subdual"} & set(plan.ways)
    if arm.increment and melee:
        raise Refusal(f'"{min(melee)}" is for melee attacks.')
    if "critical" in plan.ways and not arm.threat_at(plan.distance or 0):
        raise Refusal(f"The {arm.name} cannot score a critical hit{' there' if plan.distance else ''}.")
    if not attacker and (personal := {"full attack", "trick shot", "lucky cuss", "jumpclaw"} & set(plan.ways)):
        raise Refusal(f'"{min(personal)}" needs an attacker with a sheet.', suggestions=["Jesse is a level 6 soldier"])
    if "full attack" in plan.ways and (plan.has_hit or not (targets or plan.ac is not None)):
        raise Refusal("A full attack is rolled against a target or an AC.")


def _commit(
    plan: Plan, state: Encounter, context: Context, who: Combatant, arms: list[Arm]
) -> tuple[Combatant, list[Arm]]:
    """What making the attack costs the attacker."""
    arm, now, in_fight = arms[0], conditions(who), bool(state.order)
    check_able(who, attacking=True)
    if "full attack" in plan.ways and (limit := {"staggered", "disabled"} & set(now)):
        raise Refusal(f"{who.name} is {min(limit)}, and has only a partial action.")
    weapon = arm.weapon
    if "swallowed" in now and not (weapon and weapon.size in ("tiny", "small") and "slashing" in weapon.type):
        raise Refusal(f"Inside a gullet, {who.name} can use only a Small or Tiny slashing weapon.")
    if arm.id == "howzer" and "mounted" not in plan.ways and not who.mount and score(who, "str") < HOWZER_STRENGTH:
        raise Refusal(f'{who.name} needs Strength {HOWZER_STRENGTH} to carry a howzer. On a vehicle, add "mounted".')
    if (anchor := who.effect("anchored")) and arm.id != ANCHORCLAW:
        letting_go = f"{naming.say(who.name)} releases {naming.say(anchor.source)}"
        raise Refusal(f"While anchored, {who.name} can make only anchored rakes.", suggestions=[letting_go])
    if "jumpclaw" in plan.ways:
        require(who, "jumpclaw")
    if weapon:
        if warning := beyond_tech_level(who, weapon):
            context.tell(warning)
        if 0 < (shots := shots_left(who, weapon.id) or 0) < len(arms):
            context.tell(f"There is ammunition for only {shots} of {len(arms)} attacks.")
            arms = arms[:shots]
        who = fired(who, WEAPONS["grenade launcher"], 1, in_fight) if "grenade launcher" in plan.ways else who
        who = fired(who, weapon, len(arms), in_fight)
    if "trick shot" in plan.ways:
        who = spend(who, "trick shot")
        context.because("Trick Shot's check is a bare d20.", ruling="feat checks")
        if passes(context, Test("Trick Shot check", [], who.name), TRICK_SHOT_DC):
            arms = [arm.adding(Modifier("Trick Shot", TRICK_SHOT_BONUS))]
    if "charging" in plan.ways and in_fight:
        who = who.gaining(Effect("charging"))
    if "full attack" in plan.ways and in_fight and "spy" in who.levels:
        who = who.gaining(Effect("committed"))
    if "disabled" in now:
        context.tell(f"The effort costs {who.name} a hit point.")
        who = replace(who, hp=who.hp - 1)
    return who, arms


def _adjusted(plan: Plan, context: Context, arm: Arm) -> Arm:
    """With everything that the command itself says."""
    more = [Modifier("as stated", plan.bonus), *(Modifier(way, _TO_HIT[way]) for way in plan.ways if way in _TO_HIT)]
    if arm.increment and plan.distance and not arm.procedure.longest_ft:
        more.append(range_penalty(plan.distance, arm.increment))
    subdual = "subdual" in plan.ways or (arm.subdual and "lethal" not in plan.ways)
    # A laser prod has a setting for each, and a two-fister's fists deal either.
    if subdual != arm.subdual and arm.id != "laser prod" and not (arm.id == UNARMED and subdual):
        more.append(Modifier(f"dealing {'subdual' if subdual else 'normal'} damage", -4))
    by_table = arm.weapon and arm.id == "frag grenade" and not context.ruling("frag radius")
    return replace(
        arm.adding(*more),
        damage=plan.dice or arm.damage,
        subdual=subdual,
        to_damage=(*arm.to_damage, Modifier("as stated", plan.extra)),
        radius=arm.weapon.radius_ft if arm.weapon and by_table else arm.radius,
    )


def _put_back(
    state: Encounter, context: Context, attacker: Combatant | None, struck: list[tuple[Combatant, Combatant]]
) -> Encounter:
    for before, who in struck:
        # Something that will tick needs a sheet to tick on.
        if who.name not in state.combatants and any(effect.rounds for effect in who.effects) and not is_dead(who):
            state = state.put(who := naming.numbered(state, who))
        state = state.keep(who)
        if context.explains and who != before:
            kept = who.name in state.combatants
            context.tell(f"{who.name} has {health_of(who)}" + ("." if kept else ", but is on no sheet."))
    return state.keep(attacker) if attacker else state


def _verdict(
    plan: Plan, arm: Arm, result: Exchange, total: int, report: Report, struck: list[tuple[Combatant, Combatant]]
) -> str:
    normal, subdual = report.data.get("normal", 0), report.data.get("subdual", 0)
    is_split = normal and subdual and normal + subdual == total
    damage = f"{subdual} subdual and {normal} normal" if is_split else f"{total}{' subdual' * (subdual > 0)}"
    damage += " damage"
    name = "full attack" if "full attack" in plan.ways else arm.name
    subject = f"{result.attacker.name}'s {name}" if result.attacker else f"The {name}"
    target = f" {struck[0][0].name}" if struck else ""
    if result.outcome == "miss":
        opening = f"{subject} misses{target}" + (f", but the blast deals {damage}" if total else "")
    else:
        verb = "critically hits" if result.outcome == "critical" or "critical" in plan.ways else "hits"
        opening = f"{subject} {verb}{target}{report.reach and ' ' + report.reach}" + (f" for {damage}" if total else "")
    others = [f"{after.name} takes {lost(before, after)}" for before, after in struck[1:] if lost(before, after)]
    changes = [
        f"{after.name} is {listed(line for line in described(after) if line.startswith(tuple(now)))}"
        for before, after in struck
        if (now := new_conditions(before, after))
    ]
    return "; ".join([opening, *others, *report.after, *changes]) + "."
