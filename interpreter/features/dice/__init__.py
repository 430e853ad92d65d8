"""Plain dice, outside any game."""
