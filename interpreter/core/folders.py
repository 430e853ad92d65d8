"""Where the user's own files live. SAYROLL_HOME moves the data and config folders, as for a portable install."""

import os
from pathlib import Path


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("SAYROLL_HOME") or user_data_path("sayroll", appauthor=False))


def config_folder() -> Path:
    from platformdirs import user_config_path

    return Path(os.environ.get("SAYROLL_HOME") or user_config_path("sayroll", appauthor=False))


def preferences_file() -> Path:
    return config_folder() / "preferences.toml"
