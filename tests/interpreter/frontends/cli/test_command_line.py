import pytest

from tests.support.process import replies, sayroll, sayroll_here

PHRASES = ["rider and dino roll action with confidence, got 5 and 8", "trank dart large fort dc15, got 4, 12, 3, 13"]


@pytest.mark.parametrize("way", ["file", "-c", "pipe"])
def test_both_phrases_run_from_a_script(way, tmp_path):
    script = tmp_path / "an evening.dsl"
    script.write_text("# both\r\n\r\n" + "\r\n".join(PHRASES), "utf-8-sig")
    arguments = {"file": [script], "-c": ["-c", PHRASES[0], "-c", PHRASES[1]], "pipe": []}[way]
    run = sayroll("--json", *arguments, stdin=script.read_text("utf-8"))
    assert [(reply["game"], reply["total"]) for reply in replies(run)] == [("dino-riders", 13), ("broncosaurus", 7)]
    assert run.returncode == 0


def test_commands_stop_at_an_error_and_a_pipe_carries_on():
    stopped = sayroll_here("--json", "-c", "rider rolls acton", "-c", "roll 1d6")
    assert ([reply["ok"] for reply in replies(stopped)], stopped.returncode) == ([False], 1)
    piped = sayroll_here("--json", stdin="roll 1d6\nrider rolls acton\nroll 1d6\n")
    assert ([reply["ok"] for reply in replies(piped)], piped.returncode) == ([True, False, True], 1)
    assert (replies(piped)[1]["line"], replies(piped)[1]["column"]) == (2, 13)


def test_a_seed_fixes_the_dice():
    first, same, other = (sayroll_here("--seed", seed, "-c", "roll 30d20").stdout for seed in (7, 7, 8))
    assert first == same != other


@pytest.mark.parametrize("arguments", [["--nonsense"], ["--game", "chess"], ["--seed", "x"]])
def test_wrong_usage_exits_with_2(arguments):
    run = sayroll_here(*arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert "Traceback" not in run.stderr


def test_an_unreadable_file_is_an_error_reply(tmp_path):
    (tmp_path / "wide.dsl").write_text("roll 1d6", "utf-16")
    assert "UTF-8" in replies(sayroll_here("--json", tmp_path / "wide.dsl"))[0]["error"]
    assert "missing.dsl" in replies(sayroll_here("--json", tmp_path / "missing.dsl"))[0]["error"]


def test_control_characters_never_reach_the_terminal():
    run = sayroll_here("-c", "rider rolls \x1b[2J")
    assert "\x1b" not in run.stdout + run.stderr
    assert "column 13" in run.stderr
