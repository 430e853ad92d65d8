"""Lark's own expansion is the oracle: both must accept the same strings of words."""

from itertools import product

import pytest
from lark import Lark, UnexpectedInput

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.line import Line


def accepts(grammar, words):
    line, positions = Line(" ".join(words)), [grammar.beginning]
    for at in range(len(words)):
        terminals = [match.terminal for match in line.phrases_at(grammar.lexicon, at)]
        positions = [here.after(each) for here in positions for each in terminals if each in here.wanted]
    return any(here.finished for here in positions)


def lark_accepts(parser, words):
    try:
        parser.parse("".join(words))
    except UnexpectedInput:
        return False
    return True


@pytest.mark.parametrize(
    "source",
    [
        'start: "x" ("y" | "z" "x")? ["z"]',
        'start: ("x" | "y" "z"?)+ "z"*',
        'start: "x"~2 | "y"~1..3 "z"',
        'start: "x" -> one\n%extend start: "y" "y" -> two',
        'start: a\na: "x"\n%override a: "y" a?',
        'start: pair{X, twice{"y"}}\npair{a, b}: a b | b a\ntwice{c}: c c\nX: "x" | "z"',
        'start: with{twice, Z}\nwith{form, a}: "x" form{a}\ntwice{c}: c c\nZ: "z"',
    ],
)
def test_it_accepts_what_lark_accepts(source):
    ours, theirs = Grammar(source, ["start"]), Lark(source)
    lines = [words for length in range(1, 6) for words in product("xyz", repeat=length)]
    expected = [words for words in lines if lark_accepts(theirs, words)]
    assert expected and [words for words in lines if accepts(ours, words)] == expected


@pytest.mark.parametrize(
    "source, told",
    [('other: "x"', "has no rule"), ("start: /x+/", "no regular expression"), ("start: a", "not defined")],
)
def test_a_fault_is_named(source, told):
    with pytest.raises(GrammarFault, match=told):
        Grammar(source, ["start"])
