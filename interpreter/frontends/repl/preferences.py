"""The preferences file. It fills in flags for a table at the keyboard or the microphone, and never for a script."""

from argparse import Namespace
from typing import Any

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.folders import preferences_file
from sayroll.interpreter.frontends.cli.arguments import MIC_MODES
from sayroll.interpreter.game import Refusal, closest, fold, listed, load_toml

_EXAMPLES = {
    "game": '"dino-riders"',
    "plain": "true",
    "speak": "true",
    "mic": '"push"',
    "wake_word": '"referee"',
    "device": '"USB"',
}
_SWITCHES = ("plain", "speak")


def apply_preferences(options: Namespace, catalog: Catalog) -> str | None:
    """Fill the options that no flag set, and return the preferred game's id."""
    path = preferences_file()
    try:
        preferred = dict(_checked(name, value) for name, value in load_toml(path).items() if value != "")
        game = catalog.get(preferred.pop("game")).id if "game" in preferred else None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Refusal(f"Could not read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except ValueError as error:
        raise Refusal(f'{path}: {error}. Lines look like game = "dino-riders" or plain = true.') from error
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal.message}") from refusal
    for name, value in preferred.items():
        if getattr(options, name, None) is None:
            setattr(options, name, value)
    return game


def _checked(key: str, value: Any) -> tuple[str, Any]:
    name = key.lower().replace("-", "_").replace(" ", "_")
    if name not in _EXAMPLES:
        close = closest(name, _EXAMPLES, 3)
        hint = f'Did you mean "{close[0]}"?' if close else f"There are {listed(_EXAMPLES)}."
        raise Refusal(f'There is no preference called "{key}". {hint}')
    if name == "device" and type(value) is int:
        value = str(value)
    if not (isinstance(value, bool) if name in _SWITCHES else isinstance(value, str) and value.strip()):
        raise Refusal(f"{value!r} does not suit {name}. Write it like {name} = {_EXAMPLES[name]}.")
    if isinstance(value, str):
        value = " ".join((fold(value) if name == "mic" else value).split())
    if name == "mic" and value not in MIC_MODES:
        raise Refusal(f"mic is {listed(MIC_MODES, 'or')}, not {value!r}.")
    return name, value
