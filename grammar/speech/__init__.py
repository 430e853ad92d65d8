"""The grammar as the recogniser needs it."""
