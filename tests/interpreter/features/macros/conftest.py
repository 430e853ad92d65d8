import pytest

from tests.support.scripts import ScriptTable


@pytest.fixture
def table(tmp_path):
    return ScriptTable(tmp_path)
