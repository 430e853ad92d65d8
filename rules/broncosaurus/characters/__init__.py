"""Making, equipping and advancing characters."""
