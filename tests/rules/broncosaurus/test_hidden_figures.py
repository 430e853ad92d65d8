"""With a screen that players see, no reply gives a foe's figures away."""

import re

import pytest

from tests.support.table import Table

# No other number in these replies is the rustler's 73 hit points, or what a blow leaves of them, or AC 27.
GIVEAWAYS = ("73", "68", "27")
DATE = re.compile(r"\d{4}-\d\d-\d\d")  # a recap gives today's, which may hold any of them


@pytest.fixture
def table():
    lines = ("Ada is a level 3 soldier", "add Rustler with hp 73 and ac 27", "save Rustler as outlaw")
    return Table("broncosaurus", *lines, "hide enemy figures")


@pytest.mark.parametrize(
    "lines",
    [
        "show Rustler",
        "show everyone",
        "what is Rustler's AC",
        "how many hit points does Rustler have",
        "what is everyone's AC",
        "compare Ada and Rustler",
        "Ada shoots Rustler, got 20, 2, 5",
        "Ada shoots Rustler, got 2",
        "Ada reports totals; Ada shoots Rustler; 30",
        "Ada trips Rustler",
        "Rustler takes 5 damage; who is hurt",
        "Rustler takes 5 damage; heal Rustler for 1",
        "Rustler takes 5 damage; 1 day passes",
        "Rustler takes 5 subdual",
        "Rustler catches fire; next round",
        "Rustler wields a knife",
        "Rustler is prone",
        "Rustler takes 2 con damage",
        "add 2 outlaws; show outlaw 1",
        "add 2 rustlers",
        "add a raptor with hp 73",
        "add Thug with hp 73; show Thug",
        "recap",
    ],
)
def test_a_reply_hides_them(table, lines):
    for line in lines.split("; "):
        text = DATE.sub("", table.ok(line)["text"])
        assert [figure for figure in GIVEAWAYS if figure in text] == [], text


def test_the_gm_can_peek_and_lift_the_screen(table):
    peek = table.ok("peek at Rustler")
    assert peek["secret"]
    assert "73 of 73" in peek["text"]
    assert "of 21" in table.ok("show Ada")["text"]
    table.ok("Rustler joins the party")
    assert "73 of 73" in table.ok("show Rustler")["text"]
    table.ok("Rustler is an enemy")
    assert table.ok("Rustler takes 40 damage")["text"] == "Rustler takes 40 damage (bad wounds)."
    table.ok("reveal enemy figures")
    assert "33 of 73" in table.ok("show Rustler")["text"]
