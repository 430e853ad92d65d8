"""Heist: the smallest game with characters. Its roster gives it the kit."""
