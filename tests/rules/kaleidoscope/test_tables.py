import pytest

from tests.support.table import Table

ROWS = [
    (1, "neurotic", "scientist", "terminally", "meltdown", ["Alice"]),
    (2, "thickly-accented", "engineer", "engaged", "mutiny", ["Alice", "Bob"]),
    (3, "belligerent", "pilot", "retirement", "malfunction", []),
    (4, "superstitious", "passenger", "baby", "storm", []),
    (5, "cowardly", "linguist", "owner", "squid", ["Bob"]),
    (6, "robot", "medic", "spy", "space-time", ["Bob"]),
]


@pytest.mark.parametrize(("face", "trait", "job", "secret", "disaster", "dead"), ROWS)
def test_each_row_of_each_table(face, trait, job, secret, disaster, dead):
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol")
    character = table.ok(f"roll a character for Bob, got {face}, {face}, {face}")["data"]
    assert (character["trait"], character["job"]) == (trait, job)
    assert secret in table.ok("show Bob secret")["data"]["secret"]
    assert disaster in table.ok(f"roll the disaster, got {face}")["data"]["disaster"]
    assert table.ok(f"Alice collides with Bob, got {face}")["data"]["dead"] == dead
    for name, text in (("trait", trait), ("job", job), ("secret", secret), ("disaster", disaster)):
        assert text in table.ok(f"what is {face} on the {name} table")["text"]
