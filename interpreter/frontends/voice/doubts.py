"""A line that an utterance may have been, and whether it is sure enough to act on without asking."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.frontends.voice.messages import Guess, Kind
from sayroll.interpreter.frontends.voice.phonetics import shared_sounds
from sayroll.interpreter.frontends.voice.wordings import OPENS_A_MODIFIER, TALK_WORDS, Wording
from sayroll.interpreter.game.command import BaseCommand

# In the decoder's scores. `python -m benchmarks.voice` shows what a change does.
CLOSE = 0.8  # within this of the best, a different command is as likely as makes no matter
GARBLED = 3.0  # how far a command may be behind a guess that is none, and still be sure
GARBLED_TALK = 2.0  # likewise, behind other words altogether
REFUSED = 2.0  # the cost of making no sense with these sheets

SAME_SOUND = 0.9  # the share of their letters that two spellings of one sound have in common
SOUNDS_ALIKE = 0.88  # likewise of their sounds, for a command and the talk that it was heard as

_NUMBER_HOMOPHONES = {"to": "two", "too": "two", "free": "three", "for": "four"}
_ASKING = frozenset(("can", "did", "does", "is", "was", "has", "will", "shall", "should", "when", "once", "why"))
_TELLING = frozenset(
    ("no", "not", "never", "cannot", "if", "unless", "would", "could", "might", "maybe", "almost", "nearly", "without",
     "plus", "minus", "advantage", "disadvantage", *NUMBER_WORDS)
)  # fmt: skip
FIRST_PERSON = frozenset(("i", "me", "my", "myself", "i'm", "i'll", "i've"))
_PEOPLE = FIRST_PERSON | {"we", "us", "you", "he", "him", "she", "her", "they", "them", "everyone", "all"}
_ODD_DICE = re.compile(r"roll (.*\dd[3-9]0(?!\d)|[-+\d]+$)")  # a d60 is sooner a d6, and `roll 74` is `roll 7d4`
_NEVER_LAST = frozenset(("and", "or", "the", "a", "an", "of", "with", "is", "are", "got", "against", "from", "by"))
_ARTICLE_AND_VERB = re.compile(r"(an?|the) (make|roll|take|give|attack|cast|shoot)s? (?!for|of|was|is|on)")
_ARTICLE = re.compile(r"\b(an?|the) ")


class Reading(NamedTuple):
    wording: Wording
    commands: Sequence[BaseCommand]
    score: float
    meaning: str  # its canonical words
    kind: str  # of the reply that it would get
    has_free_words: bool = False
    new_names: Sequence[str] = ()

    @property
    def guesses_a_name(self) -> bool:
        """An invented name is heard as the nearest English words, and its letters are easily confused."""
        return len(self.new_names) > len(self.new_creatures) and self.wording.guess.kind is Kind.TALK

    @property
    def new_creatures(self) -> list[tuple[str, ...]]:
        """The words of each new name that ends in a number."""
        return [words for words in map(keys, self.new_names) if words[-1].isdigit()]


def is_sure(best: Reading, guesses: Sequence[Guess]) -> bool:
    """Whether the command accounts for all that was heard."""
    wording, first = best.wording, guesses[0]
    is_first = wording.score > first.score - CLOSE
    if wording.is_cut_short or best.guesses_a_name or _passes_over_a_part(best) or _brings_in_a_stranger(best):
        return False
    if _may_have_lost_its_subject(best):
        return False
    if _ODD_DICE.match(best.meaning) or _may_have_lost_its_end(best, guesses) or _splits_a_creature(best):
        return False
    if _differs_by_a_stray_article(first.words, wording.guess.words) or _only_sounds_like_talk(best, first):
        return True
    is_respelt = SequenceMatcher(None, first.words, wording.guess.words).ratio() > SAME_SOUND
    has_same_numbers = NUMBER_WORDS.keys() & first.words.split() == NUMBER_WORDS.keys() & wording.guess.words.split()
    score = wording.score if is_respelt and has_same_numbers else best.score + REFUSED * (best.kind == "error")
    return is_first or score > first.score - (GARBLED if is_respelt or first.kind is not Kind.TALK else GARBLED_TALK)


def _only_sounds_like_talk(best: Reading, first: Guess) -> bool:
    """`me costs fire both the ogre` is English for `Mae casts fireball at the ogre`. Free words fit any sound."""
    words = best.wording.text.lower().replace(",", "").split()
    if first.kind is not Kind.TALK or not first.woken or best.has_free_words or best.kind == "error":
        return False
    is_vague = not _PEOPLE.union(("it",)).isdisjoint(words) and not any(map(str.istitle, best.wording.text.split()))
    is_alike = shared_sounds(first.words, " ".join(words)) > SOUNDS_ALIKE
    return is_alike and not is_vague and _has_the_same_small_words(words, first.words.split())


def _has_the_same_small_words(words: Sequence[str], heard: Sequence[str]) -> bool:
    """A number, a denial or an "if" is little of a line's sound, and much of its sense."""
    lost, gained = set(heard) - set(words), set(words) - set(heard)
    gained -= {_NUMBER_HOMOPHONES.get(word) for word in lost}
    opens_a_question = heard[0] in lost and heard[0] in _ASKING
    has_lost_its_dis = "advantage" in words and not {"this", "his", "is"}.isdisjoint(lost)
    return not (opens_a_question or has_lost_its_dis or any(w in _TELLING or w.endswith("n't") for w in lost | gained))


def _may_have_lost_its_end(best: Reading, guesses: Sequence[Guess]) -> bool:
    """`set tails two` may as well be `set tails to`, with a number that was swallowed."""
    heard = best.wording.guess
    if best.kind in ("roll", "change") and best.wording.text.rpartition(" ")[2] in _NEVER_LAST:
        return True
    if not heard.words.endswith(" two") or best.kind != "change":
        return False
    with_to = heard.words.removesuffix("two") + "to"
    broken = (each for each in guesses if each.kind is Kind.UNFINISHED and each.words == with_to)
    return any(each.score > heard.score - CLOSE for each in broken)


def _may_have_lost_its_subject(best: Reading) -> bool:
    """`the make a spot check`: a short name was heard as an article, and the roll would go to the last who acted."""
    first = best.commands[0]
    opens_oddly = _ARTICLE_AND_VERB.match(best.wording.text) and best.kind in ("roll", "change")
    return bool(opens_oddly and isinstance(first, Said) and first.sentence.clause[0].command.unsaid)


def _differs_by_a_stray_article(first: str, other: str) -> bool:
    """A drawn-out word may leave an "a" behind it. Beside a number, that may be a part of the number."""
    near = (word for pair in pairwise(first.split()) if _ARTICLE.search(f"{pair[0]} {pair[1]} ") for word in pair)
    return _ARTICLE.sub("", first) == _ARTICLE.sub("", other) and NUMBER_WORDS.keys().isdisjoint(near)


def _passes_over_a_part(best: Reading) -> bool:
    """What passes for narration may be a misheard modifier."""
    first = best.commands[0]
    passed_over = first.sentence.passed_over if isinstance(first, Said) else ()
    return any(len(words.split()) < TALK_WORDS or words.split()[0] in OPENS_A_MODIFIER for words in passed_over)


def _brings_in_a_stranger(best: Reading) -> bool:
    """A misheard name may be some creature's nickname, and a command about that creature would add one."""
    kinds = [words[0] for words in best.new_creatures]
    return not best.meaning.startswith("add") and any(
        kind not in best.wording.guess.words for kind in kinds if kind[1:]
    )


def _splits_a_creature(best: Reading) -> bool:
    """`a troll` may be heard as `a drow owl`. A true list has an "and", or a count for each."""
    words = best.wording.guess.words.split()
    counts = sum(word in NUMBER_WORDS or word in ("a", "an") for word in words)
    kinds = {name[:-1] for name in best.new_creatures}
    return best.meaning.startswith("add") and "and" not in words and len(kinds) > max(counts, 1)


def is_rival(other: Reading, best: Reading) -> bool:
    """Nobody wants to choose between two spellings of a note, or to be offered what is refused or incomplete."""
    is_same_kind = best.has_free_words and other.has_free_words and best.meaning.split()[0] == other.meaning.split()[0]
    is_respelling = is_same_kind and best.kind != "roll" and (best.guesses_a_name or not best.new_names)
    is_a_last_resort = other.meaning.startswith("search") and not best.meaning.startswith("search")
    is_alike = (other.kind == "answer") == (best.kind == "answer")
    is_its_start = other.wording.is_cut_short and other.wording.guess is best.wording.guess
    asks_more = other.kind == "question" and best.kind != "question"
    is_incomplete = asks_more and _PEOPLE.isdisjoint(other.wording.text.lower().split())
    is_lacking = is_incomplete or _only_lacks_a_name(other, best)
    is_idle = is_respelling or is_a_last_resort or is_its_start or is_lacking
    return other.kind != "error" and is_alike and not is_idle


def _only_lacks_a_name(other: Reading, best: Reading) -> bool:
    """A name that was made out is better evidence than none: `Kaelen rolls religion`, and not `roll religion`."""
    said, others = (set(each.wording.text.split()) for each in (best, other))
    lacking = {word for word in said - others if word.istitle()} - {"I"}
    has_someone_else = any(word.istitle() or word in _PEOPLE for word in others - said)
    stems, their_stems = ({word.removesuffix("s") for word in words} for words in (said - lacking, others))
    return bool(lacking) and stems <= their_stems and not has_someone_else
