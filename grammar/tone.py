"""What one reading of a line shows, in its words and punctuation."""

import re
from itertools import takewhile
from typing import NamedTuple

from sayroll.grammar.cues import Cues, cues_of
from sayroll.grammar.denials import is_a_thing_after
from sayroll.grammar.narration.harmless import DETERMINERS
from sayroll.grammar.narration.scenes import Leeway, is_event, leeway_of
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.verbs import PAST, plain_terminal

_IDIOM_ENDINGS = (("for", "it"), ("yourself", "out"), ("takes", "two"))
_OBLIGING = re.compile(r"\byou( 're| are| 'll)?( all| both| each)?( going to)?( need to| have to| must) (make|roll)\b")
_OFFERING = re.compile(r"\b(will|would) you\b", re.IGNORECASE)
_A_SAYING = re.compile(r"\b((makes|made|making)|^(well|so|oh)?\W*(that|it)('s| is)) history\W*$", re.IGNORECASE)
_OF_ANY_SUCH = re.compile(r"an? [a-z -]+ has \w+ (hp|hit points)\W*$", re.IGNORECASE)  # `a t-rex has 171 hp`
_ARRIVING = frozenset(("come", "comes", "burst", "bursts"))
_QUALIFIERS = ("no", "mind", "nice", "good", "great", "cool", "bad", "terrible", "awful")
_SPANS = ("rounds", "turns", "minutes", "hours", "days")


class Tone(NamedTuple):
    cues: Cues
    asks: bool  # it has a question mark
    is_talk: bool
    says_i: bool  # so an order that names nobody is the speaker's
    tallies: bool  # `I've got 3`, `that's 3 now`
    obliges: bool  # `you need to make`
    rewords: bool  # no two of its commands are said in the same way
    sets_scene: bool  # a full stop follows its scene
    tells_event: bool  # its scene is something that happens in play
    leeway: Leeway  # of its scene
    has_figure: bool
    words: list[set[str]]  # of each command
    qualifier: str  # of the first, where it is no mere lead: `no landing`, `nice landing`, `or you take 12`
    hedges: bool  # `I think`
    pleads: bool  # `please, a 6` wishes for a roll
    picks: bool  # `I'll take the 18`
    offers: bool  # `will you accept a compel?`


def tone_of(line: Line, fork: Fork, terminals: list[str]) -> Tone:
    words, cues = {word.key for word in line.words}, cues_of(line)
    scenes = [match for _, match in fork.matches() if match.terminal == "SCENE"]
    # After an event, "he" is someone in the event.
    spans = fork.command_matches()
    own_words = [{word.key for word in line.words[at : match.end]} for at, match in spans]
    has_it = "PRONOUN" in terminals and any("it" in each for each in own_words)
    is_exact = words.isdisjoint(("he", "she", "they")) and not has_it
    return Tone(
        cues,
        asks=cues.looks or _asks(line, terminals),
        is_talk=_is_table_talk(line, terminals),
        says_i=not words.isdisjoint(("i", "me", "my", "myself")) and "_LEAD_TYPED" not in terminals,
        tallies=_tallies([word.key for word in line.words], terminals),
        obliges=bool(scenes and _OBLIGING.search(" ".join(word.key for word in line.words[scenes[0].end :]))),
        rewords=1 < len(spans) == len({tuple(match.value.terminals()) for _, match in spans}),
        sets_scene=any(line.gap_before(scene.end).strip() in (".", "!") for scene in scenes),
        tells_event=any(_leads_on(line, scene) or (is_exact and is_event(scene.value)) for scene in scenes),
        leeway=next((leeway_of(scene.value, line.words[scene.end].key) for scene in scenes), Leeway()),
        has_figure="NUMBER" in terminals,
        words=own_words,
        qualifier=_qualifier(line, *spans[0]) if spans else "",
        hedges="basically" in words or ("i" in words and not words.isdisjoint(("think", "believe", "guess"))),
        pleads=any(word.key == "please" for word in line.words[:-1][:2]) and words.isdisjoint(("got", "rolled")),
        picks="_TAKE" in map(plain_terminal, terminals) and _picks_a_number(line),
        offers=bool(_OFFERING.search(line.text)) and "NUMBER" not in terminals and words.isdisjoint(("please", "me")),
    )


def _qualifier(line: Line, at: int, command: Match) -> str:
    if not at or "game" not in command.value.dialect.given:
        return ""
    before = line.words[at - 1].key
    has_subject = next((each for each in command.value.terminals() if each != "_TYPED"), "") in ("WHO", "NUMBERED")
    is_the_alternative = before == "or" and not line.words[at].after_pause
    return before if is_the_alternative or (not has_subject and is_a_thing_after(line, at, _QUALIFIERS)) else ""


def _asks(line: Line, terminals: list[str]) -> bool:
    """A question mark counts, unless it belongs to a note's text or to a question in the story."""
    if "AFTER_COLON_TYPED" in terminals:
        return False
    ends = range(len(line.words) if "QUESTION_TYPED" in terminals else 1, len(line.words) + 1)
    return "_QUERYING_TYPED" in terminals or ("?" in line.text and any("?" in line.gap_before(end) for end in ends))


def _leads_on(line: Line, scene: Match) -> bool:
    """`he comes back at me, so I clash`."""
    return [word.key for word in line.words[scene.end : scene.end + 2]] == ["so", "i"]


def _tallies(words: list[str], terminals: list[str]) -> bool:
    """Whether its number may be how many there are, and not how many more."""
    has_got = "got" in words and any(terminal.endswith(PAST) for terminal in terminals)
    sums_up = "that" in words and words[-1] in ("now", "total", "altogether", "far")
    is_more = not {"more", "another", "back", "healing"}.isdisjoint(words)
    return (
        not {"NUMBER", "SIGNED"}.isdisjoint(terminals)
        and not is_more
        and (has_got or sums_up or "_HAS_DONE_TYPED" in terminals)
    )


def _picks_a_number(line: Line) -> bool:
    """`I'll take the 18`, `take the one on the left` and `I take 10 on that` are no damage."""
    words = [word.key for word in line.words]
    at = next((at for at, word in enumerate(words) if word in ("take", "takes", "took", "taking")), len(words)) + 1
    has_article = words[at : at + 1] in (["the"], ["a"], ["an"])
    if at + has_article >= len(words) or not (number := max(numbers_at(line.words, at + has_article), default=None)):
        return False
    value, rest = number[0], words[number[1] :][:2]
    is_time = value in (10, 20) and rest in (["on", "that"], ["on", "this"], ["on", "it"])
    return is_time or (has_article and rest[:1] in ([], ["on"], ["then"], ["please"], ["thanks"], ["instead"]))


def _is_table_talk(line: Line, terminals: list[str]) -> bool:
    """`I shot him` is a story, with no name, number or thing to tie it to the game. In `go for it`, "it" is nobody."""
    keys = [word.key for word in line.words]
    ending = takewhile(lambda terminal: not terminal.endswith(PAST), reversed(terminals))
    has_thing = DETERMINERS.intersection(keys[1:-1]) or any(terminal[0] == "_" for terminal in ending)
    is_past = any(terminal.endswith(PAST) for terminal in terminals) and "_HAS_DONE_TYPED" not in terminals
    has_figure = "NUMBER" in terminals and keys[-1] != "hours"  # `I slept 4 hours`
    is_tied = (has_thing and "TAIL" not in terminals) or has_figure or {"WHO", "PLAYER"}.intersection(terminals)
    if "_HAS_BEEN_TYPED" in terminals and keys[-1] in _SPANS:  # `has been prone for 3 rounds` starts nothing
        return True
    stalls = keys[-2:] in (["hang", "on"], ["hold", "on"]) and "PRONOUN" not in terminals and len(keys) < 4
    is_known = keys[0] == "the" and "NUMBER" not in terminals and _ARRIVING.isdisjoint(keys)
    leaves = is_known and "into" in keys and any(each.startswith("_COME_TYPED") for each in terminals)
    is_a_break = keys[-2:] == ["take", "five"] and not {"everyone", "everybody", "guys", "folks"}.isdisjoint(keys)
    if (stalls and ":" in line.text) or leaves or is_a_break:  # `Mae: hang on`, `the wolves run into the woods`
        return True
    names_a_skill = not {"SKILL", "_I_MEANT"}.isdisjoint(terminals)  # and is no note, name or aspect
    if (names_a_skill and _A_SAYING.search(line.text)) or (_OF_ANY_SUCH.match(line.text) and terminals[0] == "WHO"):
        return True
    may_be_a_die = "it" in keys and keys[-1] == "floor"  # `it's on the floor`
    return "PRONOUN" in terminals and ((is_past and not is_tied) or tuple(keys[-2:]) in _IDIOM_ENDINGS or may_be_a_die)
