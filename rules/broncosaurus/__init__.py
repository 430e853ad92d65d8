"""Dinosaur Planet: Broncosaurus Rex, by Joseph Goodman (Goodman Games, 2001). Unofficial."""
