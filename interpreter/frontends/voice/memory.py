"""Giving freed memory back to the system."""

import ctypes
import sys


def return_memory() -> None:
    """glibc keeps what a freed graph or grammar occupied, and the next one does not fit the same gaps."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
