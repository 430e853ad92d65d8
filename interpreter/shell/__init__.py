"""The path of one command, from text to a saved reply."""
