import pytest

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.frontends.cli.arguments import parser
from sayroll.interpreter.frontends.repl.preferences import apply_preferences
from tests.support.process import replies, sayroll_here


def applied(home, content, *flags):
    (home / "preferences.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    options = parser().parse_args(flags)
    return apply_preferences(options, Catalog()), options


def test_a_flag_wins_over_a_preference(home):
    text = 'game = "dinosaur riders"\nmic = "push"\nspeak = true\nwake_word = "oracle"\ndevice = 2\n'
    game, options = applied(home, text, "--mic", "open")
    assert game == "dino-riders"
    assert (options.mic, options.speak, options.wake_word, options.device) == ("open", True, "oracle", "2")


def test_a_file_as_notepad_saves_it(home):
    _, options = applied(home, b'\xef\xbb\xbfWake-Word = "oracle"  \r\n\r\nplain=true\r\nmic="PUSH"\r\ndevice=""')
    assert (options.wake_word, options.plain, options.mic) == ("oracle", True, "push")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("plian = true", 'Did you mean "plain"'),
        ('plain = "no"', "plain = true"),
        ('mic = "loud"', "wake, open or push"),
        ('game = "chess"', 'no game called "chess"'),
        ("plain = true\ngame = dino-riders", "line 2"),
        ('game = "dino-riders"'.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(home, content, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        applied(home, content)
    assert "preferences.toml" in caught.value.message


def test_a_script_means_the_same_whatever_the_preferences(home):
    (home / "preferences.toml").write_text('game = "dystopian-sky"')
    assert replies(sayroll_here("--json", "-c", "rider rolls action"))[0]["game"] == "dino-riders"
    (home / "preferences.toml").write_text("not toml")
    assert replies(sayroll_here("--json", stdin="rider rolls action\n"))[0]["ok"]
