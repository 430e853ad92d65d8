"""Bars in plain characters, for any terminal."""

QUIETEST = -60.0  # dB below full scale


def bar(share: float, width: int) -> str:
    filled = round(width * min(max(share, 0), 1))
    return f"[{'#' * filled}{'-' * (width - filled)}]"


def meter(level: float, width: int) -> str:
    return bar(1 - level / QUIETEST, width)
