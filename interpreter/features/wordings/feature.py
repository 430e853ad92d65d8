"""List and forget a campaign's wordings, and list the lines that it missed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.parser.line import Line
from sayroll.interpreter.core.features import Directive, Feature, ShellCommand, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.missed import missed_lines
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.secrets import may_hold_secret
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.wordings.teaching import Teach, own_meaning
from sayroll.interpreter.features.wordings.using import Taught, lexicons, reworded, translate
from sayroll.interpreter.features.wordings.wording import WORDINGS, Wordings
from sayroll.interpreter.game import Context, Outcome, Refusal, closest, count, keys, quote

_HOW_TO_TEACH = 'To teach a wording: when I say "WORDS" do COMMAND'
_UNQUOTED = re.compile(r"\s*when i say (?P<said>[^\"]{1,80}?),? do (?P<meaning>.{1,300})", re.IGNORECASE)


class ListWordings(WorldCommand):
    looks_only = True
    wording = "wordings"

    def play(self, view: View, context: Context) -> Outcome[World]:
        taught = view.world.get(WORDINGS).taught
        for each in taught:
            taken = own_meaning(view, each.said)  # a macro or a name may have come since
            context.tell(f"{quote(each.said)}: {each.meaning}" + (f" (unused: it now means {taken})" if taken else ""))
        if not taught:
            context.tell(_HOW_TO_TEACH)
        data = {"wordings": [{"said": each.said, "meaning": each.meaning} for each in taught]}
        return Outcome(view.world, f"This campaign has been taught {count(len(taught), 'wording')}.", data=data)


class ForgetWording(WorldCommand):
    said: str

    wording = "forget wording {said:quote}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        taught = view.world.get(WORDINGS).taught
        kept = tuple(each for each in taught if keys(each.said) != keys(self.said))
        if kept == taught:
            near = [ForgetWording(said).words() for said in closest(self.said[:80], [each.said for each in taught], 3)]
            raise Refusal(f"No wording {quote(self.said[:80])} has been taught.", suggestions=near or ["wordings"])
        return Outcome(view.world.put(WORDINGS, Wordings(kept)), f"Forgot the wording {quote(self.said)}.")


class ListMissed(ShellCommand):
    looks_only = True
    wording = "missed lines"  # in Kaleidoscope, `missed` alone is also a flick

    def run(self, view: View, context: Context) -> Reply:
        # A game with secrets may have begun since a line was typed.
        lines = {line: n for line, n in missed_lines(view.journal).items() if not may_hold_secret(view, line)}
        if view.world.get(WORDINGS).taught:
            lines = {line: times for line, times in lines.items() if reworded(view, line) == line}
        data = {"missed": list(lines)}
        if not lines:
            return Reply("show", "No typed line has been missed.", data=data)
        shown = [line if times == 1 else f"{line} ({times} times)" for line, times in lines.items()]
        verdict = f"{count(len(lines), 'typed line was', 'typed lines were')} not understood."
        return Reply("show", verdict, shown, data=data, hints={"teaching": _HOW_TO_TEACH})


class ClearMissed(ShellCommand):
    acts = True
    wording = "clear missed"

    def run(self, view: View, context: Context) -> Directive:
        cleared = count(len(missed_lines(view.journal)), "missed line")
        return Directive(Reply("change", f"Cleared {cleared}."), clears_missed=True)


def _at_opening(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if at == 0:
        yield None, at, 0


def _explain(view: View, text: str, error: NotUnderstood) -> None:
    """Without its quotes it teaches nothing, since people say such things to each other."""
    if match := _UNQUOTED.fullmatch(text):
        suggestion = Teach(match["said"].strip("'\u2018\u2019"), match["meaning"]).words()
        raise Refusal("To teach a wording, put it in double quotes.", suggestions=[suggestion])


FEATURE = Feature(
    [Path(__file__).with_name("wordings.lark")],
    [Taught, Teach, ListWordings, ForgetWording, ListMissed, ClearMissed],
    lexicons,
    {"_OPENING_TYPED": _at_opening},
    examples=['when I say "luck" do roll 1d100', "missed"],
    helps=lambda view: (f"{quote(each.said)}: {each.meaning}" for each in view.world.get(WORDINGS).taught),
    translate=translate,
    rescue=_explain,
)
