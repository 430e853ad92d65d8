"""Where the decoder's times show a pause."""

import pytest

from sayroll.interpreter.frontends.voice.recogniser.transcripts import Transcript


def heard(line):
    """A number is a gap in seconds, and "=" marks a word of a usual wording."""
    words, clock = [], 0
    for word in f"[woken] {line}".split():
        if word[0].isdigit():
            clock += float(word)
        else:
            words.append({"word": word, "start": clock, "end": (clock := clock + 0.3)})
    return Transcript.of({"result": words, "confidence": 0}).guess()


@pytest.mark.parametrize(
    "line, pauses",
    [
        ("=show =nova 0.06 my bike is fixed", (2,)),
        ("=show =nova 0.06 =the =dice went missing", (2,)),
        ("=show =nova 0.03 my bike is fixed", ()),
        ("=show 0.06 =nova", ()),
        ("=show =nova my bike 0.06 is fixed", ()),
        ("=show =nova my bike 0.09 is fixed", (4,)),
    ],
)
def test_a_short_gap_is_a_pause_only_where_a_usual_wording_gives_way_to_talk(line, pauses):
    assert heard(line).pauses == pauses
