"""Duel: the smallest whole game."""
