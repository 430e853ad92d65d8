"""The campaign, the seat and the path of a line."""
