import pytest

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.frontends.repl.completion import complete
from sayroll.interpreter.frontends.repl.highlight import highlight
from tests.support.table import Table


def offered(table, text):
    """Each line that completion would make, with its hint."""
    shell = table.shell
    offers = complete(language_of(shell.view), text, shell.view.games()[0].examples)
    return {text[: offer.start] + offer.text: offer.hint for offer in reversed(offers)}


def every_prefix(table, examples):
    for example in examples:
        reader = language_of(table.shell.view)
        for end in range(len(example) + 1):
            text = example[:end]
            assert all(0 <= offer.start <= end and offer.hint for offer in complete(reader, text))
            spans = highlight(reader, text)
            assert "".join(part for _, part in spans) == text
        assert "unknown" not in dict(spans), example
        table(example)


@pytest.mark.parametrize("game", Catalog().ids())
def test_every_prefix_of_a_games_examples(game):
    every_prefix(Table(game), Catalog().get(game).examples)


def test_every_prefix_of_the_shells_examples():
    every_prefix(Table("dino-riders"), [example for feature in features() for example in feature.examples])


@pytest.mark.parametrize("text", ['"', "$", "$x ", "# note", "\x00 ", "é", "İ r", "( " * 90, "rider " * 500, ", , "])
def test_odd_text_is_left_as_typed(text):
    reader = language_of(Table("dino-riders").shell.view)
    complete(reader, text)
    assert "".join(part for _, part in highlight(reader, text)) == text


def test_only_what_fits_is_offered():
    lines = offered(Table("dino-riders"), "rider rolls ")
    assert {"rider rolls action", "rider rolls bond", "rider rolls subtle"} <= lines.keys()
    assert "rider rolls undo" not in lines


def test_names_are_live():
    table = Table("dystopian-sky")
    assert "roll stealth for Nova" not in offered(table, "roll stealth for no")
    table.ok("ready-made crew")
    assert offered(table, "roll stealth for no")["roll stealth for Nova"] == "character"


def test_a_phrase_is_finished_from_its_middle_or_from_a_slip():
    table = Table("broncosaurus")
    assert "lookup flak jacket" in map(str.lower, offered(table, "lookup flak j"))
    assert "lookup allosaurus" in map(str.lower, offered(table, "lookup alosau"))


def test_what_only_the_player_knows_is_described():
    assert offered(Table("dystopian-sky"), "roll stealth dc ")["roll stealth dc "] == "a number"


def test_answers_come_first_while_a_question_is_open():
    table = Table("dystopian-sky", "ready-made crew", "Nova rolls cooking")
    first = [offer.text for offer in complete(language_of(table.shell.view), "")[:8]]
    assert {"agility", "brawn", "focus", "tech", "cancel"} <= set(first)


def test_words_are_coloured_by_what_they_are():
    reader = language_of(Table("dino-riders").shell.view)
    styles = {text: style for style, text in highlight(reader, "rider rolls action, got 7")}
    assert [styles[word] for word in ("rider", "rolls", "action", "7")] == ["name", "keyword", "term", "number"]


@pytest.mark.parametrize(
    ("text", "marked"), [("rider rolls xyz", False), ("rider rolls xyz ", True), ("can I xyz it", False)]
)
def test_a_word_is_marked_once_it_is_finished_and_leads_nowhere(text, marked):
    assert (("unknown", "xyz") in highlight(language_of(Table("dino-riders").shell.view), text)) == marked


@pytest.mark.parametrize("game", Catalog().ids())
def test_no_hint_is_a_name_from_inside_a_grammar(game):
    table = Table(game, *Catalog().get(game).examples[:3])
    reader = language_of(table.shell.view)
    kinds = {offer.hint.partition(":")[0] for text in ("", "show ", "roll ", "w") for offer in complete(reader, text)}
    inner = {rule.name.replace("_", " ") for each in reader.dialects for rule in each.grammar.rules.all}
    inner |= {name.lower().replace("_", " ") for each in reader.dialects for name in each.grammar.lexicon.terminals}
    assert {game, "any game"} <= kinds
    assert not {kind for kind in kinds & inner if " " in kind} - {"any game", "real dice"}
    assert not any("_" in kind or "typed" in kind for kind in kinds)
