"""Narration holds no name, and no word that the game or the command has a use for."""

from sayroll.grammar.narration.harmless import SUBJECTS
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.verbs import plain_terminal

BEINGS = frozenset(
    ("guard", "thug", "bandit", "pirate", "soldier", "captain", "pilot", "driver", "prisoner", "villager", "cultist",
     "npc", "guy", "man", "men", "woman", "kid", "boss", "enemy", "enemies", "monster", "creature", "beast", "horse",
     "pony", "mount", "dog", "wolf", "wolves", "bear", "familiar", "companion", "pet", "robot", "drone")
)  # fmt: skip
"""Those who often act with no sheet."""

_MAY_BE_STORY = frozenset(("PRONOUN", "PRONOUN_TYPED", "POSSESSIVE", "DOER_TYPED", "IN_DAMAGE_TYPED"))
_PEOPLE = SUBJECTS | {"me", "him", "her", "us", "them", "everyone", "fight", "combat", "scene", "clock", "crew"}
_SMALL_WORDS = frozenset(("and", "it", "its", "'s", "of", "in", "at", "there", "is", "are", "be", "do", "does"))


def names_nobody(line: Line, fork: Fork, at: int, narration: Match) -> bool:
    """A capital may be the name of someone who has no sheet."""
    for index in range(at, narration.end):
        word = line.raw(index, index + 1)
        is_capital = word.istitle() and word != "I" and index and "." not in line.gap_before(index)
        if is_capital or is_player(line, fork, index):
            return False
    return True


def is_player(line: Line, frame: Fork, at: int) -> bool:
    matches = (match for lexicon in frame.dialect.lexicons for match in line.phrases_at(lexicon, at))
    return any(match.terminal == "PLAYER" for match in matches)


def has_own_word(line: Line, command: Fork, at: int, end: int, *, may_go_on: bool) -> bool:
    """One that could fill a field of the command or, with `may_go_on`, one that could carry it on."""
    dialect = command.dialect
    own = dialect.grammar.rules.symbols_of(command.start) - _MAY_BE_STORY
    lexicons = [lexicon for lexicon in dialect.all_lexicons if lexicon.may_offer(own, "")]
    for index in range(at, end):
        for match in (match for lexicon in lexicons for match in line.phrases_at(lexicon, index)):
            goes_on = may_go_on and index == at and match.terminal in command.position.wanted
            has_value = match.terminal[0] != "_" and match.terminal == plain_terminal(match.terminal)
            is_a_verb = index > at and line.words[index - 1].key in SUBJECTS  # `as you climb the wall`
            if goes_on or (has_value and match.terminal in own and not is_a_verb):
                return True
    return False


def _is_about_the_scenery(line: Line, command: Fork, at: int, end: int) -> bool:
    words = [word.key for word in line.words[at:end]]
    if words[words[0] == "and" :][:1] not in (["the"], ["this"], ["these"]) or not _PEOPLE.isdisjoint(words):
        return False
    lexicons = command.dialect.all_lexicons
    found = (match for index in range(at, end) for lexicon in lexicons for match in line.phrases_at(lexicon, index))
    return {"WHO", "NUMBERED"}.isdisjoint(match.terminal for match in found)


def has_game_word(line: Line, command: Fork, at: int, end: int) -> bool:
    """One with a value, or one of its verbs where a clause would have it. `the wind picks up` is no command."""
    dialect = command.dialect
    if _is_about_the_scenery(line, command, at, end):
        return has_own_word(line, command, at, end, may_go_on=False)
    for index in range(at, end):
        matches = (match for lexicon in dialect.all_lexicons for match in line.phrases_at(lexicon, index))
        found = {match.terminal for match in matches if line.raw(index, match.end).lower() not in _SMALL_WORDS}
        has_verb = line.words[index - 1].key in SUBJECTS | {"and"} and not found.isdisjoint(dialect.grammar.verbs)
        if has_verb or any(terminal[0] != "_" for terminal in found - _MAY_BE_STORY):
            return True
    return False
