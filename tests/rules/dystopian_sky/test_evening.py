from tests.support.paths import ROOT
from tests.support.table import Table


def test_the_example_evening():
    table = Table()
    lines = (ROOT / "examples/dystopian-sky-evening.dsl").read_text("utf-8").splitlines()
    replies = [table.ok(line) for line in lines if line and not line.startswith("#")]
    outcomes = [reply["outcome"] for reply in replies if "outcome" in reply]
    assert outcomes == ["success", "failure", "success", "failure", "hit", "hit", "failure"]
    assert replies[-1]["data"]["trauma"] == "claustrophobia; stuck in a vent"
