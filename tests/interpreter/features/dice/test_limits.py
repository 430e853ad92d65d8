import pytest

from sayroll.interpreter.features.dice.limits import MAX_NESTING
from tests.support.table import Table


def test_ten_thousand_dice_are_all_shown():
    reply = Table().ok("roll 10000d6kh9000")
    assert reply["total"] == sum(sorted(roll["face"] for roll in reply["rolls"])[1000:])
    assert reply["text"].count(" dropped") == 1000


@pytest.mark.parametrize("plus", ["+", " + ", " plus "])
def test_a_sum_of_over_two_thousand_characters(plus):
    table, text = Table(), plus.join(["1d4", "2"] * 350)
    reply = table.ok(f"roll {text}, got 4")
    assert reply["total"] == 700 + sum(roll["face"] for roll in reply["rolls"])
    assert table.ok(f"odds roll {text}")["data"]["mean"] == pytest.approx(350 * 4.5)


@pytest.mark.parametrize("layer", ["({})", "(1+{})", "-(-1*{})[x]", "max(0, 1*{})", "{{{},1}}kh1", "({})d1"])
def test_brackets_nest_to_the_limit_and_no_further(layer):
    text = "1d1"
    for _ in range(MAX_NESTING):
        text = layer.format(text)
    table = Table()
    assert table.ok(f"roll {text}")["total"] == table.ok(f"odds roll {text}")["data"]["mean"]
    assert str(MAX_NESTING) in table.refused(f"roll {layer.format(text)}")["error"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("100001d6", "100,000 dice"),
        ("(1000*1000)d6", "100,000 dice"),
        ("100000d6+100000d6+1d6", "200,000 dice"),
        ("1d1000000000r>1", "10,000 rolls"),
        ("1d1000000000!>1", "10,000 rolls"),
        ("1d1000000001", "1,000,000,000 sides"),
        ("50000d6" + "dl1" * 30, "1,000,000"),
        ("9" * 5000 + "d6", "18 digits"),
        ("1d6" + "*99999" * 9, "18 digits"),
        ("1d6" + "/99991" * 30, "100 digits"),
        ("1" + "^1" * 3000, "64 deep"),
        ("(" * 4000 + "1" + ")" * 4000, "64 deep"),
        ("1d6+" * 3000 + "1", "10,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_limit(text, named):
    assert named in Table().refused(f"roll {text}")["error"]
