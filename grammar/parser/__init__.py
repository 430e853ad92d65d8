"""Words, phrases and the parser that reads them."""
