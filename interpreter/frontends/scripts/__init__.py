"""Lines and .dsl files, fed to a table one command at a time."""
