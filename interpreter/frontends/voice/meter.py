"""Sound levels, and bars in plain characters for any terminal."""

# In dB below full scale.
SILENCE = -90.0  # nothing but zeros
QUIETEST = -60.0  # an empty bar

NO_PERMISSION = (
    "The microphone sends only zeros. Check that it is not muted, and that this terminal may use it "
    "(macOS: System Settings, Privacy & Security, Microphone; Windows: Settings, Privacy, Microphone)."
)


def bar(share: float, width: int) -> str:
    filled = round(width * min(max(share, 0), 1))
    return f"[{'#' * filled}{'-' * (width - filled)}]"


def meter(level: float, width: int) -> str:
    return bar(1 - level / QUIETEST, width)
