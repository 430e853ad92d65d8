"""The book's tables as typed rows. Each is read from `data/` and checked when it is first used."""
