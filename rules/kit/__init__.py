"""The commands that every game with a Roster has: the roster, questions, notes, money, gear, turns and effects."""
