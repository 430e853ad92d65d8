"""What would fit where a line stops making sense."""
