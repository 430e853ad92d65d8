"""Looking rules up, and help."""
