"""The shell: everything between a parsed command and a game's rules."""
