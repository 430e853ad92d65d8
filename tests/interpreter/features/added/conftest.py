import pytest

from sayroll.interpreter import Table
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.added.finding import from_file

HEAD = 'title "Trial"\nstats grit, wit from 0 to 5\ncounter strain from 0 to 4\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "trial.dsl"


@pytest.fixture
def play(file):
    def table(source, *lines, **options):
        file.write_text(HEAD + source, "utf-8")
        catalog = Catalog()
        catalog.add(from_file(file))
        table = Table(game="trial", catalog=catalog, seed=1, **options)
        for line in lines:
            assert (reply := table.say(line)).ok, reply.text
        return table

    return table
