"""Try a line without saving it, so that an error offers only lines that would run, and speech can be weighed."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from random import Random

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.dispatch import carry_out
from sayroll.interpreter.core.questions import Attempt
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.reply import MAX_ERROR, Reply
from sayroll.interpreter.core.secrets import is_secret
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand

MAX_OFFERED = 3
MAX_TRIED = 6


class Trial:
    """Among a view's resources, it tells a costly command that nobody will read its figures."""


def is_trial(view: View) -> bool:
    return Trial in view.resources


def vetted(view: View, reply: Reply) -> Reply:
    """An error with only the suggestions that would run now. A script's are for its author, and stay."""
    refusal = reply.refusal
    if not refusal or refusal.line or not reply.suggestions:
        return reply
    tried: dict[str, Reply] = {}
    for line in list(dict.fromkeys(reply.suggestions))[:MAX_TRIED]:
        if line != "help" and sum(each.ok for each in tried.values()) < MAX_OFFERED:
            tried[line] = _tried(view, line)
    offered = tuple(line for line, result in tried.items() if result.ok)
    if not offered and (isinstance(refusal, NotUnderstood) or "help" in reply.suggestions):
        offered = ("help",)
    refusal.suggestions = offered  # a script raises it again, with its place
    reply = replace(reply, suggestions=offered)
    return _with_nearest(reply, refusal, *next(iter(tried.items()))) if tried and isinstance(refusal, Unread) else reply


def _with_nearest(reply: Reply, error: Unread, line: str, result: Reply) -> Reply:
    """What the nearest line would ask, or why it would be refused, may be what the player needs to know."""
    if is_secret(result):
        return reply
    if result.kind == "question" and "options" in result.data:
        return replace(reply, verdict=f'{reply.verdict} "{line}" would ask: {result.verdict}'[:MAX_ERROR])
    if reply.suggestions == ("help",) and line in error.respelt:
        return replace(reply, lines=[*reply.lines, f'If you meant "{line}": {result.verdict}'])
    return reply


def rehearsed(view: View, commands: Sequence[BaseCommand]) -> tuple[Reply, View]:
    """The reply that these readings would get, and the campaign after it. Nothing is kept."""
    # Running it is what would write. A restricted table refuses it before that.
    if any(command.writes_files for command in commands) and not view.seat.restricted:
        return Reply("change", "", command=commands[0].canonical()), view
    # A command changes nothing but its view's resources, and those are copies here.
    resources = {kind: copy(resource) for kind, resource in view.resources.items()}
    view = replace(view, resources={**resources, Trial: Trial()})
    try:
        directive = carry_out(view, Attempt(tuple(commands), head=view.journal.head), Random(0))
    except Refusal as refusal:
        return Reply("error", refusal.message), view
    return directive.reply, view.at(directive.entry[1]) if directive.entry else view


def _tried(view: View, line: str) -> Reply:
    try:
        return rehearsed(view, readings(view, line))[0]
    except Refusal as refusal:
        return Reply("error", refusal.message)
