"""Named campaigns, kept in the user's data folder."""

from contextlib import suppress
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.folders import data_folder

SUFFIX = ".sayroll"
DEFAULT = "default"


def folder() -> Path:
    path = data_folder() / "campaigns"
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Could not make {path}: {error.strerror}. Name a file with --campaign.") from error
    return path


def campaign_names() -> list[str]:
    return sorted(path.stem for path in (data_folder() / "campaigns").glob(f"*{SUFFIX}"))


def campaign_file(name: str) -> Path:
    """The file of this name, in any letter case, or where a new one would go."""
    if not name[:1].isalnum() or not all(letter.isalnum() or letter in " -_'" for letter in name):
        raise Refusal("A campaign's name may have letters, digits, spaces, hyphens and apostrophes.")
    known = next((known for known in campaign_names() if keys(known) == keys(name)), name)
    return folder() / f"{known}{SUFFIX}"


def current_campaign() -> Path:
    """The campaign that was last switched to."""
    marker = folder() / "current"
    name = marker.read_text("utf-8", "replace") if marker.is_file() else DEFAULT
    return campaign_file(name if name in campaign_names() else DEFAULT)


def make_current(path: Path) -> None:
    with suppress(OSError):  # the switch itself has worked; the next start opens the earlier campaign
        (folder() / "current").write_text(path.stem, "utf-8")
