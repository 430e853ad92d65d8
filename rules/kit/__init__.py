"""The commands that every game with a Roster has: rename, remove, show, sides, notes, gear, turns and effects."""
