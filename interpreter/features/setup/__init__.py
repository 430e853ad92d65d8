"""Commands about the table itself: the game in play, real dice and rulings."""
