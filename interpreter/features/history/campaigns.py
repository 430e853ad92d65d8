"""List, start, copy and switch campaigns."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.journal.campaigns import campaign_file, campaign_names, make_current
from sayroll.interpreter.core.journal.store import Journal
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.features.history.recap import recap
from sayroll.interpreter.game import Context, Refusal, listed, spell

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


@dataclass(frozen=True)
class ListCampaigns(ShellCommand):
    def words(self) -> str:
        return "campaigns"

    def run(self, session: "Session", context: Context) -> Reply:
        names, path = campaign_names(), session.journal.path
        lines = [f"Saved campaigns: {listed(names)}."] if names else []
        lines.append('"campaign NAME" switches, and "new campaign NAME" starts one.')
        data = {"campaigns": names, "current": session.journal.name if path else None}
        return Reply("show", _where(session.journal), lines, data=data)


@dataclass(frozen=True)
class OpenCampaign(ShellCommand):
    campaign: str = ""
    new_name: str = ""
    writes_files = True

    def words(self) -> str:
        return f"campaign {spell(self.campaign or self.new_name)}"

    def resolve(self, session: "Session", world: World, context: Context) -> Self:
        path = campaign_file(self.campaign or self.new_name)
        if not path.exists():
            suggestions = [f"new campaign {spell(path.stem)}", "campaigns"]
            raise Refusal(f'There is no campaign called "{path.stem}".', suggestions=suggestions)
        return replace(self, campaign=path.stem, new_name="")

    def run(self, session: "Session", context: Context) -> Reply:
        _switch(session, campaign_file(self.campaign))
        return Reply("change", f'The campaign is "{self.campaign}".', recap(session)[1:])


@dataclass(frozen=True)
class NewCampaign(ShellCommand):
    new_name: str
    writes_files = True

    def words(self) -> str:
        return f"new campaign {spell(self.new_name)}"

    def run(self, session: "Session", context: Context) -> Reply:
        game = session.pinned
        _switch(session, _unused(self.new_name))
        if game:
            session.journal.pin(game)
            session.pinned = session.last_game = game
        return Reply("change", f'Started the campaign "{self.new_name}".')


@dataclass(frozen=True)
class SaveCampaign(ShellCommand):
    new_name: str = ""
    writes_files = True

    def words(self) -> str:
        return f"save campaign as {spell(self.new_name)}" if self.new_name else "save campaign"

    def run(self, session: "Session", context: Context) -> Reply:
        if not self.new_name:
            return Reply("show", _where(session.journal), ['"save campaign as NAME" carries on in a copy.'])
        path, game = _unused(self.new_name), session.pinned
        session.journal.copy_to(path)
        _switch(session, path)
        session.pinned = game
        return Reply("change", f'The campaign is now "{self.new_name}", a copy with the whole history.')


def _where(journal: Journal) -> str:
    if journal.path:
        return f'The campaign is "{journal.name}", saved after every command in {journal.path}.'
    return "This campaign is in memory only, and ends with the shell."


def _unused(name: str) -> Path:
    path = campaign_file(name)
    if path.exists():
        raise Refusal(f'There is already a campaign "{path.stem}".', suggestions=[f"campaign {spell(path.stem)}"])
    return path


def _switch(session: "Session", path: Path) -> None:
    journal = Journal(path)  # first, so that a file that will not open leaves the old campaign in play
    make_current(path)
    session.close()
    session.attach(journal)
