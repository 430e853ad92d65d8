"""Commands about what has happened: undo, redo, why, history and export."""
