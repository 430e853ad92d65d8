"""Attacks, saves, damage and turns."""
