"""The words that start a statement, each with an example for its errors."""

KEYWORDS = {
    "macro": "macro volley $shots $dc=15",
    "table": "table weather by d6",
    "let": "let $hits = 0",
    "say": 'say "$hits hits"',
    "expect": "expect $last.total >= 1",
    "return": "return $hits",
    "include": 'include "party.dsl"',
    "load": 'load "party.dsl"',
    "if": "if $last.outcome is success",
    "else": "else",
    "while": "while $hits < 3",
    "repeat": "repeat 3 times",
    "for": "for $who in Max, Rex",
    "end": "end",
}
