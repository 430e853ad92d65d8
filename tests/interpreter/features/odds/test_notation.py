"""Generated expressions, against icepool and against rolling them."""

from collections import Counter
from math import fsum
from operator import add, floordiv, mul, sub
from random import Random

import icepool
import pytest

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.roll import Roll
from sayroll.interpreter.features.odds.budget import Budget, OverBudget
from sayroll.interpreter.features.odds.notation.bounds import bounds
from sayroll.interpreter.features.odds.notation.solving import totals
from sayroll.interpreter.features.odds.weights import ENDLESS

OPERATORS = {"+": add, "-": sub, "*": mul, "//": floordiv}
MODIFIERS = "kh2 kl1 dl1 dh1 dl2 k>2 d=1 d<3 r1 ro<3 rol1 roh2 ra4 ral1 ! !>3 !! !p !!p eh1 min2 max3 u uo sd cs>2"


def pool_and_oracle(random):
    count, sides = random.randint(1, 5), random.choice((4, 6, 8, 10))
    plain, n = icepool.d(sides), random.randint(2, sides - 1)
    spelled, die = random.choice(
        [
            ("", plain),
            (f"r<{n}", plain.reroll(range(1, n), depth="inf")),
            (f"ro{n}", plain.reroll([n], depth=1)),
            (f"mi{n}", plain.clip(n, None)),
            (f"ma{n}", plain.clip(None, n)),
            (f"!!{sides}ma12", plain.explode(depth=3).clip(None, 12)),
        ]
    )
    keep = random.randint(1, count)
    ending, oracle = random.choice(
        [
            ("", lambda: count @ die),
            (f"kh{keep}", lambda: die.pool(count).highest(keep).sum()),
            (f"kl{keep}", lambda: die.pool(count).lowest(keep).sum()),
            (f"dl{keep - 1}", lambda: die.pool(count).highest(count - keep + 1).sum()),
            (f">={n}", lambda: count @ die.map(lambda face: int(face >= n))),
        ]
    )
    return f"({count}d{sides}{spelled}{ending})", oracle()


@pytest.mark.parametrize("seed", range(120))
def test_distributions_equal_icepools(seed):
    random = Random(seed)
    (left, a), (right, b) = pool_and_oracle(random), pool_and_oracle(random)
    sign = random.choice(list(OPERATORS))
    text, oracle = random.choice(
        [
            (f"{left}{sign}({right}+1)", lambda: OPERATORS[sign](a, b + 1)),
            (f"max({left},{right})", lambda: icepool.highest(a, b)),
            (f"{{{left},{right},5}}dl1", lambda: icepool.highest(a, b, 5, keep=2)),
            (f"{left} >= {right}", lambda: (a >= b).if_else(1, 0)),
        ]
    )
    die = oracle()
    expected = {value: float(die.probability(value)) for value in die.outcomes()}
    assert totals(text, 1, Budget()) == pytest.approx(expected, abs=1e-12), text


def test_exploding_sums_equal_icepools():
    oracle, ours = 10 @ icepool.d6.explode(depth=20), totals("10d6!", 1, Budget())
    assert all(ours.get(n, 0) == pytest.approx(float(oracle.probability(n)), abs=1e-13) for n in range(10, 200))


@pytest.mark.parametrize("seed", range(200))
def test_any_run_of_modifiers_rolls_as_its_odds_say(seed):
    random, rolls = Random(seed), 600
    while True:
        pool = f"{random.randint(1, 3)}d4" + "".join(random.sample(MODIFIERS.split(), random.randint(1, 3)))
        text = random.choice(("{}", "{}t>=3", "{{{}+1d3}}kh2", "{}/2-1d2")).format(pool)
        try:
            table = totals(text, 1, Budget(100_000))
            break
        except (Refusal, OverBudget):
            continue
    assert totals(parse(text).text(), 1, Budget()) == table, "the canonical notation means something else"
    assert sum(table.values()) == pytest.approx(1, abs=1e-11), text
    assert bounds(text, 1) in (None, ends(table)), text
    chance = Rolling(random)
    seen = Counter(Roll(text, chance).total for _ in range(rolls))
    assert seen.keys() <= table.keys(), text
    gap = 0
    for total in sorted(table.keys() - ENDLESS):
        gap += table[total] - seen[total] / rolls
        assert abs(gap) < 2.3 / rolls**0.5, text  # Kolmogorov-Smirnov, at one in 20,000


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("-1d6!", None, -1),
        ("1d6!-1d6!", None, None),
        ("100d6!", 100, None),
        ("20d6!kh3", 3, 18),
        ("4d6!dl1", 3, None),
        ("min(1d6!,20)", 1, 20),
        ("1d6!%6", 1, 5),
        ("1d6!/2", 0, None),
        ("3d6!t>=5", 0, None),
        ("3d6!t<3", 0, 3),
        ("1000d6", 1000, 6000),
        ("1d6! > 900", 0, 1),
    ],
)
def test_bounds_are_true_bounds(text, low, high):
    assert ends(totals(text, 1, Budget())) == (low, high)


def ends(table):
    return tuple(None if end in ENDLESS else end for end in (min(table), max(table)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("500d100kh50", (50, 5000)),
        ("(1d6!)d6", (1, None)),
        ("(1d3-2)*1d6!", (None, None)),
        ("(1d3-1)*1d6!", (0, None)),
        ("10-ceil(3d1000000/1d4)", (-2999990, 9)),
        ("max(5, 1d6!-1d6!)", (5, None)),
        ("900d10r1>=8f2", (-900, 900)),
        ("1d1000000%7", None),
        ("6/(2*1d6-7)", None),
    ],
)
def test_bounds_without_chances(text, expected):
    assert bounds(text, 1) == expected


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("30d6dl1", lambda: icepool.d6.pool(30).highest(29).sum()),
        ("45d8dh2", lambda: icepool.d8.pool(45).lowest(43).sum()),
        ("70d20dl3>=15", lambda: icepool.d20.map(lambda face: int(face >= 15)).pool(70).highest(67).sum()),
        ("44d6ro1kh42", lambda: icepool.d6.reroll([1], depth=1).pool(44).highest(42).sum()),
    ],
)
def test_dropping_a_few_of_many_equals_icepools(text, oracle):
    die, ours = oracle(), totals(text, 1, Budget())
    assert ends(ours) == (die.min_outcome(), die.max_outcome())
    assert all(ours.get(n, 0) == pytest.approx(float(die.probability(n)), abs=1e-12) for n in die.outcomes())


def test_a_huge_sum_has_the_mean_and_variance_of_its_dice():
    table = totals("1000d1000", 1, Budget())
    assert fsum(table.values()) == pytest.approx(1, abs=1e-11)
    assert fsum(p * (n - 500_500) for n, p in table.items()) == pytest.approx(0, abs=1e-7)
    assert fsum(p * (n - 500_500) ** 2 for n, p in table.items()) == pytest.approx(1000 * (1000**2 - 1) / 12, rel=1e-9)
