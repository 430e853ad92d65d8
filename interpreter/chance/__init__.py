"""Where dice, coins and cards come from."""
