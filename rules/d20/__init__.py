"""The general rules of the d20 System, 3.0, free of any setting. They know numbers, not sheets."""
