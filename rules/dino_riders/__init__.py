"""Dinosaur Riders In Space."""
