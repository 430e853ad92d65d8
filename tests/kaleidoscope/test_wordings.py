import pytest

from tests.support.table import Table

WORDINGS = {
    "new game with Alice, Bob and Carol": ("start a game with Alice, Bob and Carol", "new game same players"),
    "Alice flips": ("flip a coin", "toss for Alice"),
    "Bob flips, got tails": ("Bob got tails", "tails for Bob", "Bob flipped a tail"),
    "Bob falls off the table": ("Bob fell off the table", "Bob's coin went off the edge"),
    "Bob knocks Alice off the table": ("Alice got knocked off the table by Bob", "Bob knocked Alice's coin off"),
    "Alice grabs the pod": ("Alice made it to the pod", "I reached the life-pod", "Alice landed next to the pod"),
    "Alice and Carol grab the pod": ("Alice and Carol are both on the pod",),
    "Bob collides with Carol": ("roll the collision for Bob and Carol", "Bob bumps into Carol"),
    "Bob collides with Carol, got 4": ("Bob rolled a four against Carol", "Bob hit Carol and rolled a 4"),
    "roll job for Carol": ("give Carol a random job", "reroll Carol's job"),
    "show Alice": ("what is Alice's character", "is Alice still alive"),
    "who won": ("did anyone win", "is the game over"),
    "what is 4 on the encounter table": ("what does a four mean on a collision", "what happens on a 4"),
}


@pytest.mark.parametrize("canonical", WORDINGS)
def test_wordings_come_to_one_command(canonical):
    for wording in WORDINGS[canonical]:
        assert Table("kaleidoscope", "new game with Alice, Bob and Carol").ok(wording)["command"] == canonical
