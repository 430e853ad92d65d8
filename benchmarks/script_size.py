"""Show that a script's time grows linearly: the same kinds of line at 10,000 and at 100,000 lines.

Run: python benchmarks/script_size.py
"""

import tempfile
from pathlib import Path
from time import process_time

from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.scripts.feeder import run_file

SIZES = (10_000, 100_000)

# Five lines each. `#` stands for the number of the group, so that no cache can answer for another.
KINDS = {
    "statements": "let $a = #\nif $a >= 0\nlet $b = ($a + 1) * 2\nend\nexpect $b > $a\n",
    "macros, each defined and called": "macro step # $n\nlet $m = $n + 1\nreturn $m\nend\nstep # 1\n",
    "rolls": 'roll 1d20 + #\nlet $a = $last.total\nsay "$a"\nrider rolls action\nexpect $a > 0\n',
}


def seconds(group: str, lines: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script.dsl")
        path.write_text("".join(group.replace("#", str(number)) for number in range(lines // 5)))
        start = process_time()
        for reply in run_file(Table(seed=1), path):
            if not reply.ok:
                raise SystemExit(reply.text)
        return process_time() - start


def main() -> None:
    for kind, group in KINDS.items():
        seconds(group, 50)  # loads the grammars
        small, large = (seconds(group, size) for size in SIZES)
        print(f"{kind}: {small:.1f} s and {large:.1f} s of processor time, a ratio of {large / small:.1f}", flush=True)


if __name__ == "__main__":
    main()
