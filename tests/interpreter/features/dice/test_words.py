import pytest

from tests.support.table import Table

WORDINGS = {
    "4d6dl1": ["four dee six drop lowest", "roll 4d6 drop the lowest", "roll four d six and drop the lowest one"],
    "4d6kh3": ["roll four dee six keep the highest three", "roll 4d6 keep 3 highest", "roll four d6 take the best 3"],
    "2d20kh1+5": ["roll a d20 plus five with advantage", "roll 1d20+5 adv", "two dee twenty keep highest plus 5"],
    "2d20kl1+1d4": ["roll d20 with disadvantage plus a d4"],
    "3d6": ["roll three six sided dice", "roll 3 dice", "throw three d six", "/r 3d6", "roll me three d6"],
    "4dF-1": ["roll four fate dice minus one"],
    "1d100": ["roll percentile dice", "roll a dee one hundred", "roll dee percent"],
    "3d6!": ["roll three exploding dee six", "roll 3d6 exploding", "three dee six explode on sixes"],
    "2d6!!kh1": ["roll two dee six compounding keep highest"],
    "1d6!p": ["roll a dee six penetrating"],
    "5d10!>=9>=8": ["roll five dee ten explode on nine or more count successes eight or more"],
    "5d10!t>=8": ["roll 5d10 exploding count 8 or higher"],
    "6d6=6": ["roll six dee six count sixes", "roll 6d6 count 6"],
    "6d10>=8": ["6d10t8"],
    "6d6>4": ["roll six dee six count hits over four"],
    "2d6ro1ro2": ["roll two dee six reroll ones and twos once", "roll 2d6 reroll 1s and 2s once"],
    "4d6r1dl1": ["roll 4d6 reroll ones and drop the lowest"],
    "1d10r<4": ["roll a dee ten reroll anything under four"],
    "2d6min2": ["roll two dee six minimum two"],
    "3d6u": ["roll three dee six all different"],
    "(8d6+1)/2": ["roll half of 8d6 plus 1", "roll eight dee six plus one halved"],
    "2d6*10": ["roll two dee six times ten"],
    "2d6+1d4": ["roll 2d6 and 1d4", "roll two dee six plus a dee four"],
    "1d20+5 >= 15": ["roll dee twenty plus five against dee see fifteen", "roll 1d20+5 at least 15"],
    "4d6dl1, 6 times": ["roll four dee six drop lowest six times"],
}


@pytest.mark.parametrize(("words", "notation"), [(words, key) for key, some in WORDINGS.items() for words in some])
def test_words_come_to_the_same_command_as_notation(words, notation):
    assert Table().ok(words)["command"] == f"roll {notation}"
