"""The entry point. It imports nothing until it knows what is needed, since start-up is most of a lone roll's time."""

import gc
import sys

from sayroll.interpreter.frontends.cli.streams import prepare_streams, report_failure

FORMATS = ("--json", "--plain")


def start() -> int:
    gc.set_threshold(50_000, 20, 100)  # loading makes a great many objects that are kept, and no garbage
    prepare_streams()
    try:
        return _run()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename:  # a stream's failure names no file, so this is a fault of our own
            raise
        report_failure(error)
        return 1
    finally:
        gc.freeze()  # or Python searches it all once more as it exits


def _run() -> int:
    rest = [argument for argument in sys.argv[1:] if argument not in FORMATS]
    if len(rest) == 2 and rest[0] == "-c" and rest[1] == sys.argv[sys.argv.index("-c") + 1]:
        from sayroll.interpreter.frontends.cli.lone_roll import answer

        if answer(rest[1], as_json="--json" in sys.argv):
            return 0
    from sayroll.interpreter.frontends.cli.main import main

    try:
        return main()
    finally:
        sys.stdout.flush()  # while a failure can still be reported
