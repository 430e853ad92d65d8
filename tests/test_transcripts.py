from pathlib import Path

import pytest

from tests.support import transcripts

FOLDER = Path(__file__).parent / "transcripts"
CASES = [
    pytest.param(game, steps, id=f"{path.relative_to(FOLDER).with_suffix('').as_posix()}: {title}")
    for path in sorted(FOLDER.rglob("*.txt"))
    for game, title, steps in transcripts.read(path)
]


@pytest.mark.parametrize(("game", "steps"), CASES)
def test_transcript(game, steps):
    transcripts.play(game, steps)
