"""Exact distributions of dice notation, worked out from the expression and not by trying every roll."""
