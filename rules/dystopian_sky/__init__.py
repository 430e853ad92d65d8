"""Dystopian Sky: The RPG Experience."""
