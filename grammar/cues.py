"""What a line's wording hints at, however it is read. The core asks or refuses on these where the context fits."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sayroll.grammar.parser.line import Line

_TO_ALL = re.compile(r"\bevery(one|body)( make\b| roll\b| give\b|,)(?!.*\binit)", re.IGNORECASE)
_RESTATING = re.compile(r"\bso,? (that|it)('s| is)\b", re.IGNORECASE)
_A_BONUS_FOR = re.compile(r"^(\w+:)?\W*\d+\W+plus \d+ (for|from) \D+$", re.IGNORECASE)
_IT_IS = re.compile(r", it's (an? )?\d+\W*$", re.IGNORECASE)
_A_STAT_IS = re.compile(r"\b(my|your|his|her) \w+ is\b", re.IGNORECASE)
_HAS_IN_A_STAT = re.compile(r"\bi( have|'ve got| have got) (an? )?\W?\w+ in\b", re.IGNORECASE)
_LOOKING = re.compile(r"\b(let me|i'll) check (my|\w+'s) \w+\W*$", re.IGNORECASE)  # at a sheet
_CLAIMING = re.compile(
    r"^(\w+: )?i( should get| get| have|'ve got) (a )?(plus \w+|\+\d+|(dis)?advantage) (in|for|on) \w+\W*$",
    re.IGNORECASE,
)
_ASKING_LEAVE = re.compile(
    r"\b((can|could|may|(?<!what )if|chance) i)\W+"
    r"((could|just|maybe|like|please|also|quickly)\W+)*(roll|make|do|try|give)\b",
    re.IGNORECASE,
)
_WAITING = re.compile(r"\bi(('m| am) (up )?next|('d| would) love to (?!make|roll))\b", re.IGNORECASE)
_BIDDING = re.compile(r"[^:]+: *([A-Z][\w ]*),")
_OWN_BONUS = re.compile(
    r"\b(i have|i've got|that's) (a )?(plus|\+) ?\d|(plus|\+) ?\d+ (to hit|(for|from) (my|your|his|her) )",
    re.IGNORECASE,
)
_STATING = re.compile(r"^(\w+: )?(we (need|have) to\b|my \w+ is (plus |\+)\w+\W*$)|\bon \w+ rolls\W*$", re.IGNORECASE)
_OF_SELF = re.compile(r"\b(i'm|i am|leaves me)\b\D*$|\bi'll take \w+( too| as well)?\W*$", re.IGNORECASE)
_HALF = re.compile(r"\btakes? (only )?half( of that| of it| damage)?\W*$", re.IGNORECASE)
_TO_HIT = re.compile(r"\d (to )?hit\b")
_AN_AC = re.compile(r"\b(against|versus|vs\.?) (ac|armor class) ?\w", re.IGNORECASE)
_ANOTHER_ATTACK = re.compile(r"\b((second|third|other|next) attack|off hand)\b", re.IGNORECASE)
_BROKEN_DOWN = re.compile(r"\d (total|in total|in all|altogether), \d+ [a-z]", re.IGNORECASE)
_MADE_IT = re.compile(r"\bmade (my|your|his|her|their|its|the)\b", re.IGNORECASE)
_ASSENTING = re.compile(r"([^:]+:)?\W*(yes|yeah|yep|yup|right|sure)\b", re.IGNORECASE)
_WISHING = re.compile(r"\b(let's|let me|(i|we)('ll|'d like to| will| want to| need to|'m going to))\b", re.IGNORECASE)
THE_NEXT = -1
_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "other": THE_NEXT, "next": THE_NEXT}
_A_PLACE = re.compile(rf"(?<!one )(?<!a )\b({'|'.join(_PLACES)})\b", re.IGNORECASE)
_TALLYING = re.compile(r"\banother \w+\W+(so|that's|for|makes|which)\b.*\d", re.IGNORECASE)
_STANDING = re.compile(r"\bi('m| am) at\b", re.IGNORECASE)
_A_TEST = re.compile(r"\b(he|she|it|they) (rolls|roll|rolled|gets|get|got)\b|\b(fail|succe)", re.IGNORECASE)
_A_ROLL = re.compile(r"\b(roll(s|ed)?|nat(ural)?|(got|gets) an?)\b", re.IGNORECASE)
_VERDICTS = frozenset(("hits", "misses", "miss", "fails", "succeeds", "saves", "passes"))
_ONCE_MORE = frozenset(("again", "another", "more", "second", "too", "also", "twice", "additional", "extra"))
_ECHOING = frozenset(
    ("so", "yeah", "yep", "that", "okay", "ok", "gm", "dm", "right", "good", "nice", "ouch", "oof", "wow")
)


class Cues(NamedTuple):
    repeats: bool = False  # `again`, `another`: it is meant once more
    adds_one: bool = False  # `that was Tex too`
    echoes: bool = False  # it opens as one that only repeats the news would: `so`, `yeah`, `that's`
    assents: bool = False  # `yes, undo that`
    restates: bool = False  # `so that's`
    tells_success: bool = False  # `Vex made her stealth check`
    unsure: bool = False  # `we need to` and `I get plus 2 for brawn` may not mean it now
    to_all: bool = False  # `everybody make a listen check`
    names_a_stat: bool = False  # `my brawn is 5`, which may as well be a roll
    reads_a_sheet: bool = False  # `I have a 5 in brawn`
    looks: bool = False  # `let me check my stealth`
    bidden: str = ""  # the Ada of `Bo: Ada, attack!`
    quotes_a_bonus: bool = False  # `plus 5 for your agility`
    asks_leave: bool = False  # `can I make a spot check?`
    wishes: bool = False  # `I want to`, `let's`
    ends_in_it_is: bool = False  # `pick the lock, it's a 15`
    tells_of_self: bool = False  # `I'm lost`, `I'll take two`
    takes_half: bool = False
    says_takes: bool = False
    tells_a_hit: bool = False  # `19 to hit the ogre`
    # The rest cast no doubt on a command. Most bear on answers alone.
    names_an_ac: bool = False  # `18 against AC 16`
    names_another_attack: bool = False  # `second attack is 22`
    breaks_a_total_down: bool = False  # `13 total, 4 fire`
    place: int = 0  # 2 for `14 for the second`
    names_a_roll: bool = False  # `the ogre rolls a 12`
    keeps_a_tally: bool = False  # `another 6, so 13`
    tells_a_standing: bool = False  # `I'm at 44`
    tells_of_a_test: bool = False  # `he rolls a 12`, `6, fail`
    gives_a_verdict: bool = False  # `9, that misses`
    says_we: bool = False
    names_a_bonus: bool = False  # `8, plus 2 for rage`
    adds_two: bool = False  # `4 and 4`
    is_own_news: bool = False  # `I roll spot`, and not `heal me` or `I roll spot for you`
    last_word: str = ""

    @property
    def bear_on_a_command(self) -> bool:
        return any(self[: self._fields.index("names_an_ac")])


@lru_cache(maxsize=4)
def cues_of(line: Line) -> Cues:
    words = [word.key for word in line.words]
    return Cues(
        repeats=not _ONCE_MORE.isdisjoint(words),
        adds_one=not {"too", "also"}.isdisjoint(words) or words[-2:] == ["as", "well"],
        echoes=words[0] in _ECHOING or words[-1] in ("okay", "ok", "nice", "good", "great"),
        assents=bool(_ASSENTING.match(line.text)),
        restates=bool(_RESTATING.search(line.text)),
        tells_success=bool(_MADE_IT.search(line.text)),
        unsure=any(pattern.search(line.text) for pattern in (_STATING, _CLAIMING, _WAITING)),
        to_all=bool(_TO_ALL.search(line.text)),
        names_a_stat=bool(_A_STAT_IS.search(line.text)),
        reads_a_sheet=bool(_HAS_IN_A_STAT.search(line.text)),
        looks=bool(_LOOKING.search(line.text)),
        names_an_ac=bool(_AN_AC.search(line.text)),
        names_another_attack=bool(_ANOTHER_ATTACK.search(line.text)),
        breaks_a_total_down=bool(_BROKEN_DOWN.search(line.text)),
        bidden=found[1] if (found := _BIDDING.match(line.text)) else "",
        quotes_a_bonus=bool(_OWN_BONUS.search(line.text)),
        asks_leave=bool(_ASKING_LEAVE.search(line.text)) and not {"what", "how", "when"}.intersection(words[:1]),
        wishes=bool(_WISHING.search(line.text)),
        place=_PLACES[found[1].lower()] if (found := _A_PLACE.search(line.text)) else 0,
        names_a_roll=bool(_A_ROLL.search(line.text)),
        keeps_a_tally=bool(_TALLYING.search(line.text)),
        tells_a_standing=bool(_STANDING.search(line.text)),
        tells_of_a_test=bool(_A_TEST.search(line.text)),
        gives_a_verdict=not _VERDICTS.isdisjoint(words),
        says_we="we" in words,
        last_word=words[-1],
        adds_two="and" in words[1:],
        is_own_news="i" in words and "me" not in words and ("for", "you") not in pairwise(words),
        names_a_bonus=bool(_A_BONUS_FOR.search(line.text)),
        ends_in_it_is=bool(_IT_IS.search(line.text)),
        tells_of_self=bool(_OF_SELF.search(line.text)),
        takes_half=bool(_HALF.search(line.text)),
        says_takes=not {"take", "takes", "suffers"}.isdisjoint(words),
        tells_a_hit=bool(_TO_HIT.search(line.text)),
    )
