"""The four stats and their 28 skills, and the book's entries."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from sayroll.interpreter.game import Answer, Entry, Sheet, Topic, listed, load_entries, load_toml, load_topics

FOLDER = Path(__file__).parent
BOOK = "Dystopian Sky"
SKILL_CHECKS = f"{BOOK}, Skill Checks"

SKILLS = {
    "agility": ("acrobatics", "dodge", "performance", "piloting", "sleight of hand", "stealth"),
    "brawn": ("breaking objects", "labor", "intimidation", "push", "strength"),
    "focus": ("deception", "insight", "investigation", "perception", "persuasion", "survival", "tactics"),
    "tech": (
        "cybernetics", "hacking", "history", "lockpicking", "medicine",
        "nature", "religion", "repair", "robotics", "tinker",
    ),
}  # fmt: skip
STATS = tuple(SKILLS)
STAT_OF = {skill: stat for stat, skills in SKILLS.items() for skill in skills}

NICKNAMES = {
    "acrobatics": ("acrobatic",),
    "dodge": ("dodging", "dodges"),
    "performance": ("perform", "performing"),
    "piloting": ("pilot", "flying", "driving"),
    "sleight of hand": ("slight of hand", "sleight", "pickpocket", "pickpocketing"),
    "stealth": ("sneak", "sneaking", "hide", "hiding"),
    "breaking objects": ("breaking", "break objects", "break object", "breaking object"),
    "labor": ("labour",),
    "intimidation": ("intimidate",),
    "push": ("pushing", "shove"),
    "deception": ("deceive",),
    "investigation": ("investigate",),
    "persuasion": ("persuade",),
    "hacking": ("hack",),
    "lockpicking": ("lock picking", "lockpick", "lock pick", "pick lock", "pick locks", "pick the lock", "pick a lock"),
    "medicine": ("medical", "first aid"),
    "repair": ("repairs", "repairing"),
    "tinker": ("tinkering",),
}
DEEDS = {
    "sneak": "stealth", "hide": "stealth", "hack": "hacking", "pick the lock": "lockpicking", "fly": "piloting",
    "drive": "piloting", "pilot": "piloting", "intimidate": "intimidation", "threaten": "intimidation",
    "persuade": "persuasion", "convince": "persuasion", "deceive": "deception", "lie": "deception",
    "investigate": "investigation", "search": "investigation", "notice": "perception", "spot": "perception",
    "fix": "repair", "repair": "repair", "push": "push", "shove": "push", "dodge": "dodge", "tinker": "tinker",
    "perform": "performance", "pickpocket": "sleight of hand", "break": "breaking objects", "smash": "breaking objects",
}  # fmt: skip
TYPED_DEEDS = {
    verb: skill
    for skill, verbs in {
        "acrobatics": "jump, leap, vault, tumble, balance, somersault",
        "dodge": "duck, evade, sidestep",
        "performance": "sing, dance",
        "piloting": "steer",
        "sleight of hand": "steal, palm",
        "stealth": "creep, tiptoe, slip past",
        "breaking objects": "bash, kick down, kick in, kick open, force open, bust",
        "labor": "dig, haul",
        "intimidation": "scare, frighten, bully, menace",
        "strength": "lift, drag, bend, pry",
        "deception": "bluff, trick, fool, con",
        "investigation": "examine, inspect",
        "perception": "listen, look around, keep watch, keep an eye out",
        "persuasion": "charm, negotiate, haggle, sweet talk, bargain, coax",
        "survival": "track, hunt, forage",
        "hacking": "decrypt",
        "lockpicking": "crack the safe, pick a lock",
        "medicine": "treat, bandage, diagnose, patch up, stitch up",
        "repair": "mend, rewire",
    }.items()
    for verb in verbs.split(", ")
}
"""More verbs, which are too common in talk to listen for."""
QUALITIES = {
    "strong": "brawn", "strongest": "brawn", "agile": "agility", "quick": "agility", "quickest": "agility",
    "stealthy": "stealth", "sneakiest": "stealth", "hacker": "hacking", "pilot": "piloting", "medic": "medicine",
    "fast": "agility", "tough": "brawn", "perceptive": "perception", "persuasive": "persuasion",
}  # fmt: skip
SKILL_NAMES = {name: skill for skill in STAT_OF for name in (skill, *NICKNAMES.get(skill, ()))}


def modifier(stat: str, score: int) -> int:
    """Agility counts for a third, rounded up. The other stats add whole."""
    return -(-score // 3) if stat == "agility" else score


def titled(name: str) -> str:
    return name.title().replace(" Of ", " of ")


def topics() -> Iterator[Topic]:
    yield from (Topic(skill, kinds="task, skill") for skill in STAT_OF)
    for stat, skills in SKILLS.items():
        figure = Answer(f"{len(skills)} skills.", "skills", measure="skills", amount=len(skills))
        yield Topic(stat, [figure], kinds="task")
    yield from load_topics(FOLDER / "answers.toml", BOOK)


@cache
def entries() -> dict[str, Entry]:
    """By name, in lower case."""
    book = load_toml(FOLDER / "skills.toml")
    found = load_entries(FOLDER / "entries.toml", BOOK)
    for stat, skills in SKILLS.items():
        text = f"{stat.title()} has {len(skills)} skills: {listed(map(titled, skills))}.\n{book['stats'][stat]}"
        data = {"stat": stat, "skills": list(skills)}
        aliases = (f"{stat} skills", f"{stat} stat")
        found.append(Entry(stat.title(), text, f"{BOOK}, {stat.title()}", aliases, data, related=("Skills",)))
    for skill, stat in STAT_OF.items():
        row = book["skills"][skill]
        text = f"{titled(skill)} uses {stat.title()}: {row['covers']}."
        entry = Entry(titled(skill), text, f"{BOOK}, {stat.title()}", NICKNAMES.get(skill, ()))
        data = {"skill": skill, "stat": stat}
        found.append(replace(entry, data=data, related=(stat.title(),), keywords=tuple(row["words"].split())))
    sheet = Sheet("", (), [(stat.title(), ", ".join(map(titled, skills))) for stat, skills in SKILLS.items()])
    text = f"There are {len(STAT_OF)} skills. Each picks the stat for a check, and adds nothing itself."
    found.append(Entry("Skills", text, SKILL_CHECKS, ("skill list", "all skills"), SKILLS, (sheet,)))
    return {entry.name.lower(): entry for entry in found}
