"""Commands about the campaign's past: undo, explanations, export and other campaigns."""
