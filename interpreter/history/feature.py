from collections.abc import Sequence
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.lexicon import Lexicon
from sayroll.interpreter.history.campaigns import ListCampaigns, NewCampaign, OpenCampaign, SaveCampaign
from sayroll.interpreter.history.export import Export, file_name
from sayroll.interpreter.history.listing import History
from sayroll.interpreter.history.recap import Recap
from sayroll.interpreter.history.repeating import Again, Repeat
from sayroll.interpreter.history.undo import Redo, Undo
from sayroll.interpreter.history.why import Why
from sayroll.interpreter.journal.campaigns import campaign_names
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.shell.amending import CorrectFaces, Reroll
from sayroll.interpreter.shell.features import Feature
from sayroll.interpreter.shell.language import lexicon_of

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


def _lexicons(session: "Session", world: World) -> Sequence[Lexicon]:
    # For completion and speech. Any other name is read as a new one, so a shell in memory need not list a folder.
    names = campaign_names() if session.journal.path else ()
    return [lexicon_of({"CAMPAIGN": {name: name for name in names}})]


FEATURE = Feature(
    [FOLDER / "history.lark"],
    [
        *(Undo, Redo, Why, Repeat, Again, Reroll, CorrectFaces, History, Recap, Export),
        *(ListCampaigns, OpenCampaign, NewCampaign, SaveCampaign),
    ],
    _lexicons,
    {"FILE": file_name},
    sound_alikes={"json": ["jason"], "markdown": ["mark down"], "reroll": ["re roll"]},
    examples=["roll 2d6", "why", "that was 3 and 4", "undo", "redo", "same roll again", "history", "campaigns"],
)
