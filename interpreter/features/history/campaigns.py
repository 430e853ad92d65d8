"""List, start, copy and switch campaigns."""

from dataclasses import replace
from pathlib import Path
from typing import Self

from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.features import Directive, ShellCommand
from sayroll.interpreter.core.journal.campaigns import campaign_file, campaign_names, make_current
from sayroll.interpreter.core.journal.store import Journal
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.history.listing import recap
from sayroll.interpreter.game import Context, Refusal, listed, spell


class Campaigns(ShellCommand):
    def run(self, view: View, context: Context) -> Reply:
        names, path = campaign_names(), view.journal.path
        lines = [f"Saved campaigns: {listed(names)}."] if names else []
        lines.append('"campaign NAME" switches, and "new campaign NAME" starts one.')
        data = {"campaigns": names, "current": view.journal.name if path else None}
        return Reply("show", _where(view.journal), lines, data=data)


class OpenCampaign(ShellCommand):
    campaign: str = ""
    new_name: str = ""
    writes_files = True
    wording = "campaign [{campaign:spell}|{new_name:spell}]"

    def resolve(self, view: View, context: Context) -> Self:
        path = campaign_file(self.campaign or self.new_name)
        if not path.exists():
            suggestions = [f"new campaign {spell(path.stem)}", "campaigns"]
            raise Refusal(f'There is no campaign called "{path.stem}".', suggestions=suggestions)
        return replace(self, campaign=path.stem, new_name="")

    def run(self, view: View, context: Context) -> Directive:
        there = _opened(view, campaign_file(self.campaign))
        reply = Reply("change", f'The campaign is "{self.campaign}".', recap(there)[1:])
        return Directive(reply, there.seat, campaign=there.campaign)


class NewCampaign(ShellCommand):
    new_name: str
    writes_files = True
    wording = "new campaign {new_name:spell}"

    def run(self, view: View, context: Context) -> Directive:
        there, game = _opened(view, _unused(self.new_name)), view.seat.pinned
        reply = Reply("change", f'Started the campaign "{self.new_name}".')
        return Directive(reply, there.seat.pinning(game), campaign=there.campaign, stores_pin=bool(game))


class SaveCampaign(ShellCommand):
    new_name: str = ""
    writes_files = True
    wording = "save campaign[ as {new_name:spell}]"

    def run(self, view: View, context: Context) -> Reply | Directive:
        if not self.new_name:
            return Reply("show", _where(view.journal), ['"save campaign as NAME" carries on in a copy.'])
        path = _unused(self.new_name)
        view.journal.copy_to(path)
        there = _opened(view, path)
        reply = Reply("change", f'The campaign is now "{self.new_name}", a copy with the whole history.')
        return Directive(reply, there.seat.pinning(view.seat.pinned), campaign=there.campaign)


def _where(journal: Journal) -> str:
    if journal.path:
        return f'The campaign is "{journal.name}", saved after every command in {journal.path}.'
    return "This campaign is in memory only, and ends with the shell."


def _unused(name: str) -> Path:
    path = campaign_file(name)
    if path.exists():
        raise Refusal(f'There is already a campaign "{path.stem}".', suggestions=[f"campaign {spell(path.stem)}"])
    return path


def _opened(view: View, path: Path) -> View:
    campaign = Campaign(Journal(path), view.catalog)  # a file that will not open leaves the old campaign in play
    make_current(path)
    return replace(view, campaign=campaign, seat=view.seat.moved_to(campaign), world=campaign.world)
