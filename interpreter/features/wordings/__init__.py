"""Lines that were not understood, and wordings that a table teaches its campaign."""
