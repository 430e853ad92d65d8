"""A table that also takes scripts, as files or as lines at the prompt."""

import json
from textwrap import dedent

from sayroll.interpreter.frontends.scripts.feeder import Feeder, run_file
from tests.support.table import Table


class ScriptTable(Table):
    def __init__(self, folder, game=None, **options):
        super().__init__(game, **options)
        self.folder = folder
        self.feeder = Feeder(self.shell)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    def run(self, text, name="main.dsl"):
        return self.run_path(self.write(name, text))

    def run_path(self, path):
        return _as_json(run_file(self.shell, path))

    def type(self, text):
        return _as_json(reply for line in dedent(text).strip("\n").split("\n") for reply in self.feeder.feed(line))

    def says(self, text):
        """What a script says. It must not fail."""
        replies = self.run(text)
        assert all(reply["ok"] for reply in replies), replies[-1]["text"]
        return [reply["text"] for reply in replies if reply["kind"] == "say"]

    def fails(self, text):
        *before, last = self.run(text)
        assert all(reply["ok"] for reply in before) and not last["ok"], last["text"]
        assert len(last["error"]) < 400
        return last


def _as_json(replies):
    return [json.loads(json.dumps(reply.json(), default=dict)) for reply in replies]
