import pytest

from tests.support.table import Table

WORDINGS = {
    "Nova rolls stealth dc 15": (
        "stealth check for Nova difficulty fifteen",
        "have Nova roll stealth versus 15",
        "Nova rolls DC15 stealth",
        "Nova sneaks past the guard dc 15",
        "Nova rolls stealth, she needs a 15",
    ),
    "Echo rolls focus": ("give me a focus roll for Echo", "Echo, focus check please"),
    "Nova rolls piloting minus 2": ("Nova rolls piloting with a -2 penalty", "roll piloting for Nova with a minus two"),
    "Nova rolls hacking with advantage": ("Echo helps Nova with hacking", "Nova rolls hacking at advantage"),
    "Nova rolls tinker, got 1": ("natural one on Nova's tinker check", "Nova's tinker roll was 1"),
    "Nova rolls insight with advantage, got 6, 17": ("Nova rolled 6 and 17 with advantage on insight",),
    "Nova rolls push opposed by Atlas rolling push": ("Nova and Atlas roll opposed push",),
    "enemy attacks Nova": ("roll an attack against Nova", "Nova is attacked"),
    "Nova has tech 5": ("set Nova's tech to five", "give Nova 5 tech", "Nova's tech is now 5"),
    "that was dc 12": ("actually the DC was twelve", "make it dc 12"),
    "that was plus 2": ("I forgot the plus two", "add 2 to that"),
    "show Nova's tech": ("how much tech does Nova have", "what's Nova's tech modifier"),
    "what does the book say about focus": ("list the focus skills", "which skills use focus"),
    "odds Nova rolls stealth dc 15": ("chance Nova passes a dc 15 stealth check", "odds of Nova beating 15 on stealth"),
}


def table():
    return Table("dystopian-sky", "ready-made crew", "Atlas rolls labor dc 10")


@pytest.mark.parametrize("canonical", WORDINGS)
def test_wordings_come_to_one_command(canonical):
    for wording in WORDINGS[canonical]:
        assert table().ok(wording)["command"] == canonical


@pytest.mark.parametrize("talk", ["everyone focus", "Nova, focus", "stealth", "she has agility 13"])
def test_talk_is_no_command(talk):
    assert table()(talk)["kind"] not in ("roll", "change")
