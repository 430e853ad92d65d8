"""Find and load the Vosk model."""

import os
from pathlib import Path
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.shell.folders import data_folder

NAME = "vosk-model-small-en-us-0.15"
URL = f"https://alphacephei.com/vosk/models/{NAME}.zip"


def load_model(named: Path | None) -> Any:
    folder = Path(named or os.environ.get("SAYROLL_MODEL") or data_folder() / NAME)
    if not (folder / "am").is_dir():
        raise Refusal(f"There is no speech model in {folder}. Unzip {URL} and name its folder with --model.")
    if not (folder / "graph" / "Gr.fst").is_file():
        raise Refusal(f"The model in {folder} cannot take a grammar. Use a small one, such as {NAME}.")
    try:
        import vosk
    except (ImportError, OSError) as error:
        raise Refusal("Vosk is not installed: try pip install vosk. Typing works without it.") from error
    vosk.SetLogLevel(-2)
    try:
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing narrower
        raise Refusal(f"The speech model in {folder} is damaged. Unzip {URL} again.") from error
