"""A shell in this process that checks, for every command, what must hold of all of them."""

import json

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.game import Context, Refusal
from sayroll.interpreter.game.context import NeedChoice


class Table:
    def __init__(self, game=None, *lines, campaign=None, seed=1):
        self.shell = Shell(campaign=campaign, game=game, seed=seed)
        for line in lines:
            self.ok(line)

    def __call__(self, line):
        """The JSON reply to one line."""
        shell = self.shell
        before, asked = shell.campaign.world, shell.seat.question
        reply = json.loads(json.dumps(shell.say(line).json(), default=dict))
        if not reply["ok"] and not shell.campaign.journal.path:
            assert shell.campaign.world.stored == before.stored, f"{line!r} was refused, yet changed the campaign"
        if reply["ok"] and reply["kind"] != "question" and not asked and reply["command"] != SECRET_COMMAND:
            self._check_canonical(reply["command"], before)
        if reply["game"] and shell.campaign.world is not before:
            game = shell.campaign.catalog.get(reply["game"])
            state = shell.campaign.world.get(game)
            assert World(json.loads(json.dumps(shell.campaign.world.stored))).get(game) == state, (
                "the state cannot be stored"
            )
            hash(state)
        return reply

    def ok(self, line):
        reply = self(line)
        assert reply["ok"], f"{line!r}: {reply['text']}"
        return reply

    def refused(self, line):
        reply = self(line)
        assert not reply["ok"], f"{line!r}: {reply['text']}"
        return reply

    def _check_canonical(self, words, world):
        view = self.shell.view.at(world)
        try:
            again = playing.settle(view, readings(view, words), Context(Rolling(None)))
        except NeedChoice as need:
            raise AssertionError(f"{words!r} is ambiguous: {need.prompt} {need.options}") from None
        except Refusal as refusal:
            raise AssertionError(f"{words!r} does not read back: {refusal.message}") from None
        assert again.canonical() == words
