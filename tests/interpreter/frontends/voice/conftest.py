import pytest

from benchmarks.voice.listeners import Ours


@pytest.fixture(scope="session")
def ours():
    """One decoder in this process, since loading it is most of a test's cost."""
    return Ours()
