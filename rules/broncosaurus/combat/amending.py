"""`that was at 100 feet`, `actually dc 12`: corrections to the last command."""

from dataclasses import field, fields, replace
from typing import Any

from sayroll.interpreter.game import Amendment, Command, Refusal
from sayroll.rules.broncosaurus.combat.attack_command import Attack
from sayroll.rules.broncosaurus.combat.attack_talk import Restated, figures
from sayroll.rules.broncosaurus.combat.mounted_combat import MOUNTED_COMBAT
from sayroll.rules.broncosaurus.sheets.attack_profile import COVER, EXCLUSIVE, IMPLIED, with_implied, worded
from sayroll.rules.broncosaurus.sheets.naming import say, say_all
from sayroll.rules.broncosaurus.sheets.weapon_kinds import suits
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.d20.amounts import Amount


def _is_person(state: Encounter, names: str | tuple[str, ...] | None) -> bool | None:
    """Of the first of them, if there is one."""
    who = state.combatants.get(names[0] if names and isinstance(names, tuple) else str(names))
    return bool(who and not who.species) if names else None


class Amend(Amendment[Encounter]):
    arm: tuple[str, ...] = ()
    target: tuple[str, ...] = ()
    aimed: bool = False  # "at" or "against" came before the name
    size: str | None = None
    stated: tuple[str | int, ...] = ()
    ac: int | None = None
    dc: int | None = None
    distance: int | None = None
    yards: int | None = None
    extra: int | None = None
    way: tuple[str, ...] = ()
    points: int | None = None
    penalty: tuple[int, ...] = ()
    reason: tuple[str, ...] = ()
    restated: tuple[Restated, ...] = ()
    own_cover: bool = False  # the attacker's, so the target had none
    forgotten: bool = False  # its number is on top of the one that the command had

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return -bool(self.restated or self.own_cover)

    def words(self) -> str:
        parts = [f"with {arm}" for arm in self.arm] + ["at " * self.aimed + say_all(self.target)]
        more, ways = figures(self.penalty, self.restated)
        parts += [self.size or "", *(word if isinstance(word, str) else f"{word:+}" for word in (*more, *self.stated))]
        numbers = {"against ac {}": self.ac, "dc {}": self.dc, "at {} feet": self.distance}
        numbers |= {"at {} yards": self.yards, "with {:+} damage": self.extra, "{} points": self.points}
        parts += [form.format(number) for form, number in numbers.items() if number is not None]
        opening = "I forgot" if self.forgotten else "that was"
        return " ".join(filter(None, [opening, *parts, "from cover" * self.own_cover, *worded((*self.way, *ways))]))

    def amend(self, last: Command[Encounter], state: Encounter) -> Command[Encounter]:
        if self.penalty or self.reason or self.restated or self.forgotten:
            numbers, ways = figures(self.penalty, self.restated)
            stated = (*numbers, *self.stated)
            if self.forgotten and (more := [number for number in stated if isinstance(number, int)]):
                stated = (sum(more) + (getattr(last, "bonus", 0) or 0),)
            more_damage = self.extra and self.extra + self.forgotten * getattr(last, "extra", 0)
            plain = replace(self, stated=stated, way=(*self.way, *ways), extra=more_damage)
            return replace(plain, penalty=(), reason=(), restated=(), forgotten=False).amend(last, state)
        slots = [part for part in fields(self) if part.name not in ("got", "game", "aimed", "target")]
        said = {part.name: value for part in slots if (value := getattr(self, part.name)) != part.default}
        changes = self._of_attack(last, said) if isinstance(last, Attack) else self._of_other(last, said)
        changes |= self._recast(last, state) if self.target else {}
        if not changes.keys() <= {part.name for part in fields(last)}:
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        return replace(last, **changes)

    def _recast(self, last: Command[Encounter], state: Encounter) -> dict[str, Any]:
        """Whose place the name takes. A bare name stands in for its like: a person for a person."""
        doer = "attacker" if isinstance(last, Attack) else "who"
        other = next((role for role in ("target", "rival") if hasattr(last, role)), doer)
        mine, theirs = (_is_person(state, getattr(last, role, None)) for role in (doer, other))
        new = _is_person(state, self.target)
        is_doer = (new == mine and new != theirs) or (other == "rival" and (theirs is None or new == mine))
        role = doer if is_doer and not self.aimed else other
        takes_several = isinstance(getattr(last, role, None), tuple)
        if not takes_several and len(self.target) > 1:
            raise Refusal(f'The last command, "{last.words()}", is for one at a time.')
        sizeless = {"size": self.size} if role == "target" and hasattr(last, "size") else {}
        first = state.combatants.get(getattr(last, "attacker", None) or "") if role == "attacker" else None
        own_arm = {"arm": ()} if first and not self.arm and first.wielding in getattr(last, "arm", ()) else {}
        return {**sizeless, **own_arm, role: self.target if takes_several else self.target[0]}

    def _of_attack(self, last: Attack, said: dict[str, Any]) -> dict[str, Any]:
        displaced = {way for group in EXCLUSIVE if set(group) & with_implied(self.way) for way in group}
        displaced |= set(COVER) if said.pop("own_cover", False) else set()
        displaced |= {way for way, implied in IMPLIED.items() if displaced & set(implied)}
        changes = {**said, "way": (*(way for way in last.way if way not in displaced), *self.way)}
        if self.yards is not None:
            changes = {"distance": None, **changes}
        if self.size:
            changes["target"] = ()
        # A lone number corrects the one bonus that the command had.
        if last.save_bonus is not None and last.bonus is None and self.stated and isinstance(self.stated[0], int):
            changes |= {"stated": self.stated[1:], "save_bonus": self.stated[0]}
        return changes

    def _of_other(self, last: Command[Encounter], said: dict[str, Any]) -> dict[str, Any]:
        """Saves, checks, damage and healing name their parts differently."""
        changes = {name: value for name, value in said.items() if name not in ("stated", "way", "points", "ac")}
        changes |= {"save" if isinstance(word, str) else "bonus": word for word in self.stated}
        changes |= {} if self.ac is None else {"dc": self.ac}
        changes |= {} if self.points is None else {"amount": Amount(self.points)}
        flags = {"subdual": ("subdual", True), "lethal": ("subdual", False), "lucky cuss": ("lucky", True)}
        return changes | dict(flags.get(way, (way, True)) for way in self.way)


class AttackAgain(Amendment[Encounter]):
    who: str
    style: str = ""

    anew: bool = field(default=True, kw_only=True)

    def words(self) -> str:
        return f"{say(self.who)} attacks again"

    def amend(self, last: Command[Encounter], state: Encounter) -> Command[Encounter]:
        attacker = state.combatants.get(last.attacker or "") if isinstance(last, Attack) else None
        if not (isinstance(last, Attack) and attacker) or self.who not in (attacker.name, attacker.species):
            raise Refusal(f'The last roll, "{last.words()}", was no attack of {self.who}\'s. Name the target.')
        return last if attacker.species or suits(last.arm[0], self.style) else replace(last, arm=(), style=self.style)


class SecondChance(Amendment[Encounter]):
    """The last roll is made again: with a second d20 for Lucky Cuss, or against a Ride check for Mounted Combat."""

    who: str
    way: str = "lucky cuss"

    reluctance = -1

    def words(self) -> str:
        return f"{say(self.who)} uses {self.way}"

    def amend(self, last: Command[Encounter], state: Encounter) -> Command[Encounter]:
        if self.way == MOUNTED_COMBAT:
            rider = state.combatants.get(self.who)
            if not (isinstance(last, Attack) and rider and last.target[:1] == (rider.mount,)):
                raise Refusal(f'The last command, "{last.words()}", was no attack on a mount of {self.who}\'s.')
        elif getattr(last, "attacker", getattr(last, "who", None)) not in (self.who, (self.who,)):
            raise Refusal(f'The last command, "{last.words()}", was not a roll of {self.who}\'s.')
        if getattr(last, "lucky", False) or self.way in getattr(last, "way", ()):
            raise Refusal("That Ride check stands." if self.way == MOUNTED_COMBAT else "The second roll stands.")
        return Amend(way=(self.way,)).amend(last, state)
