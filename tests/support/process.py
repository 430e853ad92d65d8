"""The real command, in a process of its own."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "sayroll.interpreter"]


def sayroll(*arguments, stdin="", **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=180, **options)


def replies(run):
    return [json.loads(line) for line in run.stdout.splitlines()]
