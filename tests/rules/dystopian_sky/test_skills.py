import pytest

from tests.support.table import Table

BOOK = {
    ("agility", 5): "Acrobatics, Dodge, Performance, Piloting, Sleight of Hand, Stealth",
    ("brawn", 2): "Breaking Objects, Labor, Intimidation, Push, Strength",
    ("focus", 3): "Deception, Insight, Investigation, Perception, Persuasion, Survival, Tactics",
    ("tech", 4): "Cybernetics, Hacking, History, Lockpicking, Medicine, Nature, Religion, Repair, Robotics, Tinker",
}


@pytest.mark.parametrize(("stat", "modifier"), BOOK)
def test_each_skill_adds_its_stat(stat, modifier):
    table = Table("dystopian-sky", "Nova has agility 13 brawn 2 focus 3 tech 4")
    for skill in BOOK[stat, modifier].split(", "):
        assert table.ok(f"Nova rolls {skill}, got 10")["total"] == 10 + modifier
        entry = table.ok(f"lookup {skill}")
        assert (entry["data"]["stat"], entry["source"]) == (stat, f"Dystopian Sky, {stat.title()}")
