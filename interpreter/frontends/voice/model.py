"""Find the Vosk model."""

import os
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.folders import data_folder

NAME = "vosk-model-small-en-us-0.15"


def _chosen(named: Path | None) -> Path | None:
    """The folder that the user has named, if any."""
    folder = named or os.environ.get("SAYROLL_MODEL")
    return Path(folder).expanduser() if folder else None


def own_model() -> Path:
    return data_folder() / NAME


def wants_fetching(named: Path | None) -> bool:
    return not _chosen(named) and not own_model().exists()


def find_model(named: Path | None) -> Path:
    folder = _chosen(named) or own_model()
    if (folder / NAME).is_dir():  # unzipped into a folder of its own
        folder /= NAME
    if not (folder / "am" / "final.mdl").is_file():
        raise Refusal(
            f"There is no speech model in {folder}. Name an unzipped Vosk model with --model, "
            "or fetch one with sayroll --fetch-model."
        )
    if not all((folder / "graph" / name).is_file() for name in ("HCLr.fst", "Gr.fst")):
        raise Refusal(
            f"The model in {folder} cannot take a grammar: it lacks graph/HCLr.fst or graph/Gr.fst. "
            f"Use a small one, such as {NAME}."
        )
    return folder
