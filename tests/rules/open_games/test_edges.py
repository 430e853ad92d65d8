"""Rulings where a character is on the way out, and amendments whose odds a player weighs."""

import pytest

from tests.support.scenes import last_reply

SMOKE = 'Bo is an enemy | Ada creates an advantage "Smoke" with notice against fair, got 1, 1, 1, 0'
FOES_SMOKE = 'Bo creates an advantage "Smoke" with notice against fair, got 1, 1, 1, 0'
TOLD = "everyone reports totals | Ada attacks Bo with fight against athletics | 3 | 2"
ATTACK = "Bo attacks Ada with fight against athletics"


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        (
            "blades",
            "set Ada's stress to 8 | set Ada's trauma to 3 | Ada rolls prowl pushing, got 1, 2, 6",
            "Ada retires",
        ),
        ("blades", "set Ada's trauma to 4 | Bo leads everyone in prowl, got 5", "best is 5"),
        ("blades", "Bo rolls prowl, got 2 | Bo takes a devil's bargain, got 6", "Success with 6"),
        ("fate", f'{SMOKE} | {ATTACK} | Bo invokes "Smoke"', "Bo now has fate points 2."),
        ("fate", f'{SMOKE} | {ATTACK} | Ada invokes "Smoke"', "no free invokes"),
        ("fate", f"Bo is taken out | {ATTACK}", "Bo is taken out."),
        ("fate", "Ada attacks Bo with fight +2 against athletics, got 0, 0, 0, 0, 0, 0, 0, 0", "6 against Bo's 0"),
        ("fate", 'Ada rolls fight | Ada invokes "Tall" to reroll | that was 1, 1, 1, 1', "Ada rolls 8"),
        ("fate", f"{ATTACK} | that was +1, +1, 0, -1", "given twice"),
        ("fate", f'{SMOKE} | {FOES_SMOKE} | {ATTACK} | Ada invokes "Smoke"', 'now has free invokes "Smoke".'),
        ("fate", f'{TOLD} | Ada invokes "Tall" to reroll | 7 | Bo: mine was a 5', "Ada's 7 against Bo's 5"),
        ("ironsworn", "Ada: supply +1", "Which do you mean?"),
        ("ironsworn", "Ada rolls iron | supply -1", "supply is 4"),
        ("ironsworn", "Ada rolls iron | health -1", "Ada's health is 4"),
        ("ironsworn", "Ada is unprepared | Bo resupplies, got 1, 10, 10", "Ada is unprepared"),
    ],
)
def test_its_reply(game, talk, text):
    assert text in last_reply(game, talk)["text"]


@pytest.mark.parametrize(
    ("game", "talk", "outcome", "chance"),
    [
        ("fate", 'Ada rolls fight against 5, got 0, 0, 0, -1 | odds Ada invokes "Tall"', "tie", 1),
        ("fate", 'Ada rolls fight against 5 | odds Ada invokes "Tall" to reroll', "tie", 16 / 81),
        ("blades", "Ada rolls prowl, got 6, 1 | odds Ada pushes", "critical", 1 / 6),
        ("fifth-edition", "Ada attacks the ogre, got 2 | odds that was with advantage", "miss", 6 / 20),
    ],
)
def test_the_odds_of_an_amendment_keep_the_dice_that_fell(game, talk, outcome, chance):
    data = last_reply(game, talk)["data"]
    assert data["exact"] and data["outcomes"][outcome] == pytest.approx(chance)
