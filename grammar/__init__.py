"""From text to a typed command: words, phrases, Lark grammars and the AST builder."""
