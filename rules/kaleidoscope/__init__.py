"""Kaleidoscope: Deep-Space Survival RPG, by Henry Castle."""
