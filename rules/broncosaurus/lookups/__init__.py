"""Questions about the book: whole entries, single figures and lists."""
