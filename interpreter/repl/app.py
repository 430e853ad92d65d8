"""The prompt."""

from argparse import Namespace

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.patch_stdout import patch_stdout

from sayroll.interpreter.macros.scripts import Feeder
from sayroll.interpreter.shell.companion import Companion, Job
from sayroll.interpreter.shell.reply import Reply, printable
from sayroll.interpreter.shell.session import Session


def run_repl(session: Session, options: Namespace, companion: Companion | None = None) -> None:
    import asyncio

    asyncio.run(_converse(session, companion))


async def _converse(session: Session, companion: Companion | None) -> None:
    import asyncio

    loop = asyncio.get_running_loop()
    prompt: PromptSession[str] = PromptSession("sayroll> ", bottom_toolbar=companion.status if companion else None)
    feeder = Feeder(session)

    def show(reply: Reply | None) -> None:
        if reply:
            print(printable(reply.text))
            if companion:
                companion.replied(reply)
        prompt.app.invalidate()

    def post(job: Job) -> None:
        loop.call_soon_threadsafe(lambda: show(job()))

    print_formatted_text('sayroll. Try "rider and dino roll action with confidence", or "help".')
    if companion:
        companion.start(post, lambda text: print(printable(text)))
    with patch_stdout():
        while not session.finished:
            try:
                line = await prompt.prompt_async()
            except KeyboardInterrupt:
                continue
            except EOFError:
                return
            for reply in feeder.feed(line):
                show(reply)
