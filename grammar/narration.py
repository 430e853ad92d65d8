"""Narration that a line may pass over: a tail after a command, a scene before a call, or the deed that leads to a roll.

It holds nothing that could change a result: no number, name, denial, condition or word of the command's own.
A reason, after "because" or "since", may deny something or tell of the past.
"""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST, PASSED_OVER_COST
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.story import NEVER_IN_ASIDES, is_count
from sayroll.grammar.parser.verbs import ING, PAST, THIRD, inflected, plain_forms, plain_terminal
from sayroll.grammar.parser.words import keys

MAX_WORDS = 20

_OPENERS = frozenset(("as", "because", "cause", "since", "while", "which", "to"))
_PLACES = frozenset(
    ("from", "for", "in", "into", "on", "onto", "at", "by", "across", "through", "off", "over", "against", "with")
)
_DETERMINERS = frozenset(("the", "a", "an", "that", "this", "those", "these", "his", "her", "its", "their", "your"))
_SUBJECTS = frozenset(("i", "you", "he", "she", "it", "we", "they"))
_NO_NAMES = _SUBJECTS | {"there", "something", "everything", "someone", "suddenly", "as"}
_MAY_BE_STORY = frozenset(("PRONOUN", "PRONOUN_TYPED", "POSSESSIVE", "DOER_TYPED", "IN_DAMAGE_TYPED"))
_NOT_DEEDS = frozenset(
    ("is", "was", "has", "does", "wants", "needs", "plans", "hopes", "intends", "thinks", "considers", "wishes", "asks",
     "pretends", "dreams", "imagines", "suggests", "offers", "threatens", "promises", "refuses", "remembers", "recalls",
     "hates", "likes", "loves", "prefers", "forgets", "skips", "avoids", "brags", "boasts", "claims", "jokes", "helps")
)  # fmt: skip
_NOT_OWN_DEEDS = frozenset(("am", "are", "will", "shall", "must", "know", "see", "mean", "say", "guess", "bet"))
_NO_EVENTS = frozenset(
    ("way", "idea", "plan", "story", "movie", "film", "book", "script", "rules", "dream", "question", "wrong", "right",
     "incorrect", "mistaken", "false", "backwards", "fake", "hypothetical", "vision", "prophecy", "reads",
     "shows", "shouts", "reports", "assumes", "predicts")
)  # fmt: skip
_EVENT_OPENINGS = (("everything", "goes"), ("you", "manage"), ("you", "feel"))
_WHEREABOUTS = frozenset(("in", "into", "around", "through", "across", "behind", "under", "among", "towards"))
_GOING = frozenset(("go", "goes", "head", "walk", "run", "return", "travel", "ride", "sneak", "climb", "retire"))
_NOT_YET = frozenset(("for", "position", "place", "spot", "range", "way", "chance", "ready", "mood", "urge", "plan"))
_CHANGES_THE_SENSE = (NEVER_IN_ASIDES - {"got"}) | {
    *("when", "whenever", "until", "before", "after", "next", "later", "last", "earlier", "ago", "tomorrow", "once"),
    *("should", "can", "may", "suppose", "imagine", "pretend", "example", "normally", "usually", "or", "except"),
    *("half", "halved", "halves", "double", "doubled", "extra", "more", "less", "each", "every", "only", "both", "all"),
    *("advantage", "disadvantage", "bonus", "penalty", "modifier", "add", "adding", "dc", "critical", "crit"),
    *("damage", "turn", "round", "rounds", "fail", "fails", "failure", "miss", "misses", "said", "says"),
    *("told", "yesterday", "tonight", "morning", "game", "session", "campaign"),
    *("failed", "success", "successful", "joke", "jest", "theory", "dreams", "imagination", "feet", "future"),
    *("rule", "habit", "always", "often", "sometimes", "event", "case", "dead"),
    *("episode", "time", "week", "month", "year", "spring", "summer", "autumn", "winter"),
}
_PURPOSE = re.compile(
    r"((to|(and )?(we 'll|let 's)) (see|decide|determine|find out)|for) (if|whether|how|who|what|which|where)\b"
)
_REASONS = ("because", "cause", "since")
_FINE_IN_A_REASON = frozenset(
    ("not", "never", "cannot", "can", "could", "before", "after", "last", "earlier", "ago", "once", "said", "told",
     "only", "all", "both", "failed", "always", "rolled", "using", "without", "nearly", "almost", "yesterday",
     "damage", "turn", "round", "fail", "fails", "failure", "miss", "misses", "success", "time", "more", "less")
)  # fmt: skip
_FINE_BEFORE_A_CALL = frozenset(("before", "can", "both", "all", "more"))
_TO_SEVERAL = re.compile(r"\b(you( 're| are)? (both|all|guys|two)|(both|all|each) of you|y'all|everyone|everybody)\b")
_TURN_BEGINS = re.compile(r"((at|it 's|it is) )?the (start|beginning|top|end) of (your|this|that) turn\b")
_TAKES_IT_BACK = frozenset(
    ("kidding", "joking", "wish", "lied", "lying", "lie", "wrong", "cocked", "count", "counts", "reroll", "rerolling",
     "mean", "meant", "need", "needs", "needed", "want", "wanted", "hope", "hoping", "luck", "lucky", "inspiration",
     "use", "using", "ac", "armor", "old", "level", "left", "hp", "health", "points", "last", "earlier", "ago", "said",
     "told", "once", "yesterday", "always", "nearly", "almost", "resist", "resists", "absorbs", "really", "true",
     "added", "adding", "modifiers", "mods", "natural", "nat", "die", "dice", "crits", "unmodified", "raw", "before",
     "rage", "raging", "smite", "smiting", "sneak", "mark", "still", "immune", "resistant", "ignores", "shrugs",
     "beat", "number", "target", "ready")
)  # fmt: skip
_WISHING = frozenset(
    ("come", "c'mon", "please", "give", "gimme", "let", "money", "baby", "daddy", "mama", "show", "fingers", "pray",
     "bet", "guess", "what", "how", "which", "who", "when", "where", "page", "room", "time", "for", "on", "to")
)  # fmt: skip


def _harmless_until(
    line: Line, at: int, *, is_deed: bool = False, is_reason: bool = False, fine: Container[str] = ()
) -> Iterator[int]:
    """Each place at which narration from here could end."""
    ends = ("and", "with", "using", "to", "(") if is_deed else ("and",)
    for index, word in enumerate(line.words[at : at + MAX_WORDS], at):
        is_number = any(numbers_at(line.words, index))
        if is_number and index > at + 1 and (line.words[at].key == "to" or is_deed) and is_count(line, index):
            continue
        is_number = is_number and not (index and line.words[index - 1].key in _DETERMINERS | {"which"})  # `the one`
        if word.kind != "word" or not word.key.replace("'", "").isalpha() or is_number:
            return
        is_denial = word.key.endswith("n't")
        is_excused = is_reason and (is_denial or word.key in _FINE_IN_A_REASON)  # `because he doesn't see you`
        if (is_denial or word.key in _CHANGES_THE_SENSE) and not (is_excused or word.key in fine):
            return
        following = line.words[index + 1 : index + 2]
        if is_reason and following and following[0].after_pause:
            is_reason = False  # what follows is a new thought
        if not following or following[0].after_pause or following[0].key in ends:
            yield index + 1


def _passed_over(line: Line, at: int, ends: Iterable[int]) -> Iterator[tuple[Any, int, int]]:
    return ((line.raw(at, end), end, PASSED_OVER_COST * (end - at)) for end in ends)


def check_story(asides: Iterable[str]) -> None:
    """Hold the narration inside a command to the same test."""
    if changing := _CHANGES_THE_SENSE.intersection(keys(" ".join(asides))):
        raise Incomplete(f'I cannot tell what "{min(changing)}" does there.')


def tail_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    opener, *rest = (word.key for word in line.words[at : at + 2])
    is_condition = opener == "on" and rest[:1] == ["a"]  # `on a hit`
    if purpose := _purpose_length(line, at):
        yield from _passed_over(line, at, _harmless_until(line, at + purpose, is_reason=True))
    elif rest and not is_condition and (opener in _OPENERS or _opens_a_place(opener, rest[0])):
        ends = (end for end in _harmless_until(line, at, is_reason=opener in _REASONS) if end > at + 1)
        yield from _passed_over(line, at, ends)


def _opens_a_place(opener: str, word: str) -> bool:
    """Or a cause: `from hauling the wagon`, `for my shield`."""
    is_cause = opener in ("for", "from", "by") and (word in ("my", "our") or word.endswith("ing"))
    return is_cause or (opener in _PLACES and word in _DETERMINERS)


def _purpose_length(line: Line, at: int) -> int:
    """Of `to see if` or its like, which opens a question that the roll settles."""
    found = _PURPOSE.match(" ".join(word.key for word in line.words[at : at + 6]))
    return len(found[0].split()) if found else 0


def excuse_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].after_pause and line.words[at].key in _DETERMINERS | _NO_NAMES:
        ends = (end for end in _harmless_until(line, at) if end == len(line.words) and end > at + 2)
        yield from _passed_over(line, at, ends)


def remark_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """What ends a report or a piece of news, and does not take it back: `, I see nothing`, `and it screeches`."""
    words = [word.key for word in line.words[at:]]
    is_apart = line.words[at].after_pause and words[0] in _DETERMINERS | _NO_NAMES | {"which", "so", "right"}
    if ((is_apart and words[2:]) or (words[0] == "and" and words[1:])) and _TAKES_IT_BACK.isdisjoint(words):
        ends = _harmless_until(line, at, is_reason=True)
        yield from _passed_over(line, at, (end for end in ends if end == len(line.words)))


def scene_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Any that something could follow. `leeway_of` says what."""
    for end in _harmless_until(line, at, is_reason=True, fine=_FINE_BEFORE_A_CALL):
        is_over = end < len(line.words) and line.words[end].after_pause and "?" not in line.gap_before(end)
        goes_on = end < len(line.words) and line.words[end].key == "and" and is_event(line.raw(at, end))
        if (is_over or goes_on) and not _may_open_with_stranger(line, at, end):
            yield from _passed_over(line, at, [end])


class Leeway(NamedTuple):
    """What a scene may stand before."""

    statement: bool = True
    call: bool = True
    number: bool = True
    hearers: str = ""  # "both" or "all", if it is said to several


def leeway_of(scene: str, next_word: str) -> Leeway:
    """Before "so", it is a reason, which may deny something. `Come on, 20!` only wishes for a number."""
    words = keys(scene)
    changing = {word for word in words if word in _CHANGES_THE_SENSE or word.endswith("n't")}
    fine = _FINE_BEFORE_A_CALL | {"turn"} if _TURN_BEGINS.match(" ".join(words)) else _FINE_BEFORE_A_CALL
    is_about_it = _TAKES_IT_BACK.isdisjoint(words) and _WISHING.isdisjoint(words)
    is_condition = words[:2] == ("on", "a")  # `on a weak hit`
    may_call = (changing <= fine or next_word == "so") and not is_condition
    several = _TO_SEVERAL.search(" ".join(words))
    hearers = "" if not several else "both" if {"both", "two"}.intersection(several[0].split()) else "all"
    return Leeway(not (changing or is_condition or several), may_call, is_about_it, hearers)


def is_event(scene: str) -> bool:
    """`the spear hits` and `that was loud` happen in play. `in the movie` and `the way it works` do not."""
    words = keys(scene)
    if not _NO_EVENTS.isdisjoint(words):
        return False
    has_verb = any(word.endswith("s") and word.isalpha() for word in set(words[2:]) - _NOT_DEEDS - _DETERMINERS)
    opens_so = words[:2] in _EVENT_OPENINGS or (words[0] == "it" and "your" in words)
    return (words[0] in _DETERMINERS and has_verb) or opens_so or (words[:2] == ("that", "was") and len(words) == 3)


def goes_somewhere(deed: str) -> bool:
    """`hides in the reeds` leads to what follows its "to". `waits for a chance` and `waves to the guide` do not."""
    words = keys(deed)
    if len(words) < 4 or words[2] not in _DETERMINERS or not _NOT_YET.isdisjoint(words):
        return False
    return words[1] in _WHEREABOUTS or (words[1] == "to" and not _GOING.isdisjoint((words[0], words[0][:-1])))


def deed_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """What someone does in the story: `Jo palms the keycard, subtle roll`, `Jo palms it and rolls subtle`."""
    verb = line.words[at]
    is_own = _takes_a_plain_verb(line, at) and not (verb.key in _NOT_OWN_DEEDS or any(plain_forms(verb.key)))
    third = next(iter(inflected(verb.key, THIRD)), "") if is_own else verb.key
    is_deed = third not in _NOT_DEEDS or [word.key for word in line.words[at + 1 : at + 2]] == ["around"]  # `asks`
    if third.endswith("s") and third.isalpha() and not verb.after_pause and is_deed:
        ends = (end for end in _harmless_until(line, at, is_deed=True) if end < len(line.words))
        yield from _passed_over(line, at, ends)


def _takes_a_plain_verb(line: Line, at: int) -> bool:
    return line.words[at - 1].key in ("i", "you", "both", "all")


def may_lead_to(line: Line, at: int, deed: Match, command: Fork) -> bool:
    """Not if the game has that verb, or a word of the command's own is in it: it may be a command that failed."""
    dialect, said, start = command.dialect, line, at
    if _takes_a_plain_verb(line, at):
        said, start = Line(" ".join([*inflected(line.words[at].key, THIRD), line.raw(at + 1, deed.end)])), 0
    matches = (match for lexicon in dialect.all_lexicons for match in said.phrases_at(lexicon, start))
    deed_words = keys(deed.value)
    is_a_mishap = deed_words[1:3] in (("into", "the"), ("onto", "the"))  # `slams into the wall` attacks nobody
    is_known = not is_a_mishap and any(match.terminal in dialect.grammar.verbs for match in matches)
    return "game" in dialect.given and not is_known and not _has_own_word(line, command, at, deed.end, may_go_on=False)


def _may_open_with_stranger(line: Line, at: int, end: int) -> bool:
    """In `Amos, roll ride` and `Amos slips, roll ride`, the roll is his, though he has no sheet."""
    if line.words[at].key in _DETERMINERS | _NO_NAMES:
        return False
    has_verb = any(word.key.endswith("s") for word in line.words[at + 1 : min(end, at + 3)])  # `Odo sweet-talks`
    return end == at + 1 or (line.raw(at, at + 1).istitle() and has_verb)


def may_follow(line: Line, fork: Fork, at: int, tail: Match) -> bool:
    """Not where the command could have gone on: `with the spork` may be a weapon that the game lacks."""
    if not fork.commands():  # a script's variable stands for it
        return False
    command = fork.commands()[-1]
    if command.cost >= NEW_NAME_COST or not names_nobody(line, fork, at, tail):
        return False
    # `Buck is prone to boasting`, `what do you have to do`
    is_state = "_BE" in command.terminals() and not any(terminal.endswith(ING) for terminal in command.terminals())
    if line.words[at].key == "to" and (is_state or line.words[at - 1].key in ("have", "has")):
        return False
    is_source = line.words[at].key == "from"  # `from a falling branch`: an unknown one changes no figure
    is_answer = command.start == "face_answer"  # `22 to hit with a bite`: the roll is settled already
    if line.words[at].key == "with" and not is_answer:  # `out with the flu`
        return False
    if tail.terminal == "REMARK_TYPED" and not is_answer:
        return not _has_game_word(line, command, at, tail.end)  # or it may be a second command that failed
    purpose = _purpose_length(line, at)
    is_apart = is_source or is_answer or tail.terminal == "EXCUSE_TYPED" or purpose
    return not _has_own_word(line, command, at + purpose, tail.end, may_go_on=not is_apart)


def _has_own_word(line: Line, command: Fork, at: int, end: int, *, may_go_on: bool) -> bool:
    """One that could fill a field of the command or, with `may_go_on`, one that could carry it on."""
    dialect = command.dialect
    own = dialect.grammar.rules.symbols_of(command.start) - _MAY_BE_STORY
    lexicons = [lexicon for lexicon in dialect.all_lexicons if lexicon.may_offer(own, "")]
    for index in range(at, end):
        for match in (match for lexicon in lexicons for match in line.phrases_at(lexicon, index)):
            goes_on = may_go_on and index == at and match.terminal in command.position.wanted
            has_value = match.terminal[0] != "_" and match.terminal == plain_terminal(match.terminal)
            is_a_verb = index > at and line.words[index - 1].key in _SUBJECTS  # `as you climb the wall`
            if goes_on or (has_value and match.terminal in own and not is_a_verb):
                return True
    return False


def _has_game_word(line: Line, command: Fork, at: int, end: int) -> bool:
    """One with a value, or one of its verbs where a clause would have it."""
    dialect = command.dialect
    for index in range(at, end):
        found = {match.terminal for lexicon in dialect.all_lexicons for match in line.phrases_at(lexicon, index)}
        has_verb = line.words[index - 1].key in _SUBJECTS | {"and"} and not found.isdisjoint(dialect.grammar.verbs)
        if has_verb or any(terminal[0] != "_" for terminal in found - _MAY_BE_STORY):
            return True
    return False


def is_table_talk(line: Line, terminals: list[str]) -> bool:
    """`I shot him` is a story, with no name, number or thing to tie it to the game. In `go for it`, "it" is nobody."""
    keys = [word.key for word in line.words]
    ending = takewhile(lambda terminal: not terminal.endswith(PAST), reversed(terminals))
    has_thing = _DETERMINERS.intersection(keys[1:-1]) or any(terminal[0] == "_" for terminal in ending)
    is_past = any(terminal.endswith(PAST) for terminal in terminals) and "_HAS_DONE_TYPED" not in terminals
    is_tied = (has_thing and "TAIL" not in terminals) or {"WHO", "PLAYER", "NUMBER"}.intersection(terminals)
    return "PRONOUN" in terminals and ((is_past and not is_tied) or keys[-2:] == ["for", "it"])


def names_nobody(line: Line, fork: Fork, at: int, narration: Match) -> bool:
    """A capital may be the name of someone who has no sheet."""
    for index in range(at, narration.end):
        matches = (match for lexicon in fork.dialect.lexicons for match in line.phrases_at(lexicon, index))
        word = line.raw(index, index + 1)
        is_capital = word.istitle() and word != "I" and index and "." not in line.gap_before(index)
        if is_capital or any(match.terminal == "PLAYER" for match in matches):
            return False
    return True
