"""Replies as plain lines or JSON."""

import json
import sys

from sayroll.interpreter.core.reply import Reply, printable


class Output:
    def __init__(self, *, as_json: bool) -> None:
        self.as_json = as_json
        self.failed = False

    def reply(self, reply: Reply) -> None:
        self.failed |= reply.kind == "error"
        if self.as_json:
            print(json.dumps(reply.json(), default=dict), flush=True)
        else:
            if heard := reply.extra.get("heard"):
                print(f"Heard: {heard}")
            print(printable(reply.text), file=sys.stderr if reply.kind == "error" else sys.stdout, flush=True)

    def notice(self, text: str) -> None:
        """A message that answers no command."""
        print(printable(text), file=sys.stderr, flush=True)
