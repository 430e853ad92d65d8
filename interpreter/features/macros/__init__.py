"""Scripts: .dsl files, and lines from a pipe or the prompt."""
