from tests.support.paths import ROOT
from tests.support.table import Table


def test_the_example_evening():
    script = (ROOT / "examples/kaleidoscope-evening.dsl").read_text("utf-8")
    table = Table(None, *(line for line in script.splitlines() if line and not line.startswith("#")))
    ending = table.ok("show table")["data"]
    assert (ending["winner"], ending["lost"], ending["dead"]) == ("Alice", ["Bob"], ["Carol", "Dave"])
