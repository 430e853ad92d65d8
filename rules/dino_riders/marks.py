"""Confidence & Shame: the changes that one command makes to the sheets, and what the table must hear of them."""

from dataclasses import replace
from typing import Any

from sayroll.interpreter.game import Context, Outcome, Refusal, listed
from sayroll.rules.dino_riders.state import Crew, Stat
from sayroll.rules.dino_riders.tables import DICE, FULL, Section


class Marks:
    def __init__(self, crew: Crew, context: Context) -> None:
        self.crew = crew
        self.context = context
        self.consequences: list[str] = []  # for odds to weigh, beside the news; the verdict has them in other words
        self.dice: list[str] = []  # for the line under the verdict
        self.effects: list[str] = []  # sentences for the line after that, which ends with each stat that was touched
        self._news: list[str] = []  # for the verdict
        self._touched: dict[tuple[str, str], None] = {}

    def stat(self, name: str, stat: str) -> Stat:
        return self.crew.members[name].stats[stat]

    def set(self, name: str, stat: str, **values: int) -> None:
        stats = self.crew.members[name].stats
        self.change(name, stats=stats.set(stat, replace(stats[stat], **values)))
        self._touched[name, stat] = None

    def change(self, name: str, **values: Any) -> None:
        self.crew = self.crew.changed(name, **values)

    def gain_confidence(self, name: str, stat: str, marks: int = 1) -> None:
        confidence = self.stat(name, stat).confidence + marks
        if confidence > FULL and self.context.ruling("confidence cap"):
            confidence = FULL
            self.context.because(f"{name}'s Confidence stops at {FULL}.", ruling="confidence cap")
        self.set(name, stat, confidence=confidence)

    def take_shame(self, name: str, stat: str, marks: int = 1) -> None:
        if self.crew.members[name].shaken:
            marks += 1
            self.change(name, shaken=False)
            self.effects.append(f"{name} was shaken, and takes 1 extra Shame.")
            self.context.because("Crash card 7 adds 1 to the next Shame.", source=Section.FLIGHT)
        self.set_shame(name, stat, self.stat(name, stat).shame + marks)

    def set_shame(self, name: str, stat: str, shame: int) -> None:
        if shame < FULL:
            self.set(name, stat, shame=shame)
            return
        self._news.append(f"{name}'s Confidence is knocked in {stat.title()}")
        self.context.because(
            f"{FULL} Shame costs all Confidence in the stat, or a die size if there is none.", source=Section.MARKS
        )
        left = 0 if self.context.ruling("clean slate") else shame % FULL
        self.context.because(f"After the knock, {name}'s Shame is {left}.", ruling="clean slate")
        self.set(name, stat, shame=left)
        self.lose_confidence(name, stat, self.stat(name, stat).confidence)

    def lose_confidence(self, name: str, stat: str, marks: int) -> None:
        """With none to lose, the die goes down instead."""
        if confidence := self.stat(name, stat).confidence:
            self.set(name, stat, confidence=max(0, confidence - marks))
            self.effects.append(f"{name} loses {min(marks, confidence)} Confidence.")
        else:
            self.step_die(name, stat, -1)

    def step_die(self, name: str, stat: str, steps: int) -> None:
        place = DICE.index(self.stat(name, stat).die) + steps
        if place < 0:
            self.effects.append(f"{name}'s {stat.title()} stays at d{DICE[0]}, the lowest die.")
            return
        self.set(name, stat, die=DICE[place])
        self._news.append(f"{name}'s {stat.title()} {'rises' if steps > 0 else 'drops'} to d{DICE[place]}")

    def require_room(self, name: str, stat: str) -> None:
        if self.stat(name, stat).die == DICE[-1]:
            raise Refusal(f"{name}'s {stat.title()} is already d{DICE[-1]}, the highest die. The Confidence is kept.")

    def outcome(self, verdict: str, kind: str = "change", **details: Any) -> Outcome[Crew]:
        """Close the command: report each stat that it touched, and any threshold that is now met."""
        for name, stat in self._touched:
            now = self.stat(name, stat)
            if now.can_cash_in and not self.crew.members[name].dead:
                self._news.append(f"{name} can cash in {stat.title()}")
            if self.context.explains:
                warning = " One more Shame is a knock." if now.shame == FULL - 1 else ""
                self.effects.append(f"{name}'s {stat.title()}: {now}.{warning}")
        for line in filter(None, ("; ".join(self.dice), " ".join(self.effects))):
            self.context.tell(line)
        news = list(dict.fromkeys(self._news))
        sentence = f"{verdict}; {listed(news)}." if news else f"{verdict}."
        return Outcome(self.crew, sentence, consequences=(*news, *self.consequences), kind=kind, **details)
