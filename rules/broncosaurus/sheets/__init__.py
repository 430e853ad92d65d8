"""Who is in play, and the figures on their sheets."""
