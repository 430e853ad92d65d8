"""The odds of any command, from the rule code that plays it."""
