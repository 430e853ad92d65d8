"""The built-in games, one package each. The shell finds them by looking here."""
