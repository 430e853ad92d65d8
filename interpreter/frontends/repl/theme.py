"""Colours: the terminal's own, to suit a light or a dark scheme. None is the only sign of anything."""

from prompt_toolkit.styles import Style

# No blue, which many dark schemes lose, and no yellow or white, which light ones do.
STYLE = Style.from_dict(
    {
        "prompt": "bold",
        "quiet": "dim",
        "keyword": "bold",
        "term": "ansigreen",
        "name": "ansicyan",
        "number": "ansibrightmagenta",
        "text": "italic",
        "unknown": "ansired underline",
        "verdict": "bold",
        "good": "ansigreen bold",
        "bad": "ansired bold",
        "question": "ansibrightmagenta bold",
        "error": "ansired bold",
        "heading": "bold",
        "meter": "ansicyan",
        "command": "ansicyan",
        "auto-suggestion": "fg:default dim",
    }
)
