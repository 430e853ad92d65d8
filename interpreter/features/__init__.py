"""The shell's own commands. Each package lists them in its `feature.py`."""
