"""Start the shell."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.cli.arguments import parser
from sayroll.interpreter.cli.output import Output
from sayroll.interpreter.journal.campaigns import current_campaign
from sayroll.interpreter.journal.store import Journal
from sayroll.interpreter.macros.scripts import Feeder, run_file
from sayroll.interpreter.shell.catalog import Catalog
from sayroll.interpreter.shell.reply import Reply
from sayroll.interpreter.shell.session import Session


def main(argv: Sequence[str] | None = None) -> int:
    cli = parser()
    options = cli.parse_intermixed_args(argv)
    if options.version:
        from importlib.metadata import version

        print(f"sayroll {version('sayroll')}")
        return 0
    _tolerate_any_text()
    catalog = Catalog()
    try:
        game = catalog.get(options.game).id if options.game else None
    except Refusal as refusal:
        cli.error(refusal.message)
    output = Output(as_json=options.json)
    try:
        return _run(options, output, catalog, game)
    except Refusal as refusal:
        output.reply(Reply.refusing(refusal))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1


def _run(options: Namespace, output: Output, catalog: Catalog, game: str | None) -> int:
    scripted = bool(options.files or options.commands or options.audio)
    at_keyboard = sys.stdin is not None and sys.stdin.isatty() and (options.listen or not scripted)
    preferred = None
    if at_keyboard or options.listen:
        from sayroll.interpreter.repl.preferences import apply_preferences

        preferred = apply_preferences(options, catalog)
    campaign = options.campaign or (current_campaign() if at_keyboard or options.listen else None)
    session = Session(Journal(campaign), game=game, seed=options.seed, catalog=catalog)
    if preferred and not (session.last_game or scripted):
        session.pinned = session.last_game = preferred
    with closing(session):
        for reply in _scripted(session, options):
            output.reply(reply)
            if output.failed or session.finished:
                return int(output.failed)
        if options.audio:
            from sayroll.interpreter.voice.entry import hear_recordings

            for reply in hear_recordings(session, options):
                output.reply(reply)
        if not scripted or options.listen:
            _converse(session, options, output, at_keyboard)
    return int(output.failed and not at_keyboard)


def _converse(session: Session, options: Namespace, output: Output, at_keyboard: bool) -> None:
    with ExitStack() as stack:
        companion = None
        if options.listen:
            from sayroll.interpreter.voice.entry import Microphone

            companion = stack.enter_context(closing(Microphone(session, options)))
        if at_keyboard and not options.json:
            from sayroll.interpreter.repl.start import run_repl

            run_repl(session, companion, plain=bool(options.plain))
        else:
            from sayroll.interpreter.cli.lines import read_lines

            read_lines(session, output, companion)


def _scripted(session: Session, options: Namespace) -> Iterator[Reply]:
    for path in options.files:
        yield from run_file(session, path)
    feeder = Feeder(session)
    for command in options.commands:
        for line in command.split("\n"):
            yield from feeder.feed(line)
    yield from feeder.close()


def _tolerate_any_text() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
