import pytest

from sayroll.interpreter.game import Command


class Shove(Command):
    who: str = ""
    target: tuple[str, ...] = ("Mae",)
    bonus: int | None = None
    quietly: bool = False
    shout: str = ""

    wording = "[{who} shoves|shove] {target}[ {bonus:+}][{quietly?} quietly][ shouting {shout:quote}]"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (Shove(), "shove Mae"),
        (Shove("Buck", ("Mae", "Doc"), quietly=True), "Buck shoves Mae and Doc quietly"),
        (Shove(bonus=0), "shove Mae +0"),
        (Shove(shout="{who} [a|b]"), 'shove Mae shouting "{who} [a|b]"'),
    ],
)
def test_a_template_gives_the_canonical_words(command, words):
    assert command.words() == words
