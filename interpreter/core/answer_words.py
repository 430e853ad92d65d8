"""The phrases that fill the terminals of answers.lark, for one question."""

import re
from collections.abc import Mapping, Sequence

from sayroll.grammar.faces import DAMAGE, FATE_DIE, alike_faces, alike_fate_faces, fate_answers
from sayroll.grammar.parser.lexicon import Vocabulary
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import group_of, kind_of, numbered
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.rolling import NeedFace

_SYNONYMS = {"yes": ("yeah", "yep", "do it"), "no": ("nope",)}
_TYPED_SYNONYMS = {
    "yes": (
        "y",
        "yup",
        "sure",
        "correct",
        "that's right",
        "go ahead",
        "go for it",
        "you can",
        "you may",
        "of course",
        "absolutely",
    ),
    "no": ("n", "don't", "leave it"),
}
_NO_ROLLS = ("and", "the", "with", "for", "against", "rolls", "attacks", "takes", "then", "got", "hit", "hits")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_WHETHER_IT_HITS = (
    *(
        f"{verb} {it} hit{whom}"
        for verb in ("does", "did", "will")
        for it in ("that", "it", "this")
        for whom in ("", " it", " him", " her", " you")
    ),
    *(f"does that {verb}" for verb in ("get him", "get her", "get it", "land", "connect")),
    *("is that a hit", "do i hit", "did i hit"),
)
_BEFORE_A_VERDICT = ("", "that ", "which ", "so that ", "so he ", "so she ", "so it ")
_OF_AN_ATTACK = ("hits", "misses")
_OF_A_SAVE = ("fails", "saves", "succeeds", "passes", "makes it")
_BY_LABEL: Mapping[str, Mapping[str, Sequence[str]]] = {
    DAMAGE: {
        "_AWAITED_DAMAGE": (DAMAGE,),
        "_DEALS_TYPED": ("do", "does", "did", "deal", "deals", "dealt", "hits for"),
        "_SUFFERS_TYPED": ("it takes", "he takes", "she takes", "they take", "it suffers"),
    },
    "attack": {
        "_HITS_AC_TYPED": ("hit ac", "hits ac", "hit armor class", "hits armor class"),
        "_DOES_THAT_HIT_TYPED": _WHETHER_IT_HITS,
        "_HIT_OR_MISS_TYPED": [lead + verb for lead in _BEFORE_A_VERDICT for verb in _OF_AN_ATTACK],
        "_HITS_WITH_TYPED": [f"{verb} with" for verb in _OF_AN_ATTACK],
    },
    "save": {
        "_SAVED_OR_NOT_TYPED": [lead + verb for lead in _BEFORE_A_VERDICT for verb in _OF_A_SAVE],
        "_SAVES_WITH_TYPED": [f"{verb} with" for verb in _OF_A_SAVE],
    },
    "confirming": {"_TO_CONFIRM_TYPED": ("roll to confirm", "roll to confirm it", "confirm it", "confirm that")},
    "initiative": {
        "_GOES_ON_TYPED": (
            "go on",
            "goes on",
            "act on",
            "acts on",
            "go at",
            "goes at",
            "are on",
            "are at",
            "is at",
            "is on",
            "'s at",
            "'s on",
        )
    },
}
"""Those that answer only a roll with this word in its label."""
_OF_HEALING = ("points", "hit points", "hp", "healing", "points of healing")
_NEITHER = ("neither", "neither of them", "none of them", "none of those")
_KINDS_OF_TEST = ("check", "save", "saving throw")


def vocabulary_of(question: Question, players: Mapping[str, str]) -> Vocabulary:
    need = question.need
    if isinstance(need, NeedFace):
        return _for_a_roll(question, need, players)
    return _for_a_choice(need.options, question.without_faces)


def _for_a_roll(question: Question, need: NeedFace, players: Mapping[str, str]) -> Vocabulary:
    label = keys(need.purpose.label)
    named = {whom for whom in players.values() if re.search(rf"\b{re.escape(whom)}\b", question.command)}
    others = [name for name, whom in players.items() if whom in named and not question.awaits(whom)]
    own = {
        terminal: dict.fromkeys(said if word in label else ())
        for word, terminals in _BY_LABEL.items()
        for terminal, said in terminals.items()
    }
    if DAMAGE in label:  # `Buck takes 13` is the damage that is awaited, and not more of it
        in_party = named.intersection(question.party)
        strikes_the_party = len(in_party) == 1 and not question.awaits(*in_party)
        takers = [f"{name} {verb}" for name in others for verb in ("takes", "you take")]
        own["_SUFFERS_TYPED"] |= dict.fromkeys(takers + ["you take"] * strikes_the_party)
    targets = [*others, *filter(None, map(kind_of, others))]
    targets += ["me", "us"] * any(players[name] in question.party for name in others)
    may_heal = need.offer and not need.offer.of and need.die not in ("d20", FATE_DIE)
    kinds = numbered({name: name for name in question.together})["NUMBERED"]
    return {
        **own,
        "ROLLER": players,
        "ROLLER_TYPED": {
            kind: group_of(name for _, name in members) for kind, members in kinds.items() if kind[-1] == "s"
        },
        "_THE_ROLL": dict.fromkeys(_names_of_the_roll(label, _its_step(question.command, label), players)),
        "_HEALING_UNIT_TYPED": dict.fromkeys(_OF_HEALING if may_heal else ()),
        "_A_TEST_TYPED": dict.fromkeys(_KINDS_OF_TEST if {DAMAGE, "attack"}.isdisjoint(label) else ()),
        "_ITS_TARGET": dict.fromkeys(targets),
        "ALIKE_TYPED": alike_faces() if need.handful > 1 else {},
        **(_for_fate_dice(question, need) if need.die == FATE_DIE else {}),
    }


def _its_step(command: str, label: Sequence[str]) -> Sequence[str]:
    """Of a chain, the words of the step that makes this roll."""
    steps = map(keys, command.split(", then "))
    return next((words for words in steps if set(label[:1]) & set(words)), keys(command))


def _names_of_the_roll(label: Sequence[str], command: Sequence[str], players: Mapping[str, str]) -> list[str]:
    """`19 on hide` answers only a question about that roll."""
    in_names = {word for name in players for word in keys(name)}
    runs = {words[at : at + n] for words in (label, command[1:]) for at in range(len(words)) for n in (1, 2)}
    telling = (run for run in runs if run[0].isalpha() and len(run[0]) > 2 and run[0] not in (*_NO_ROLLS, *in_names))
    short = (word[: 3 + word.startswith("for")] for word in label if word[7:])  # `con`, `dex`, `fort`
    return sorted({*map(" ".join, telling), *short})


def _for_fate_dice(question: Question, need: NeedFace) -> Vocabulary:
    """At a table, `plus one` is what all four come to. A program may give them one by one."""
    sums_from = None if not need.are_four_fate_dice else 1 if question.attempt.attended else 2
    several = {said: faces for said, faces in alike_fate_faces().items() if faces[1:]}  # `1 minus` is two dice
    return {"MINUS_ONE": fate_answers(totals=question.wants_a_total, sums_from=sums_from), "ALIKE_TYPED": several}


def _for_a_choice(options: Sequence[str], command: str) -> Vocabulary:
    phrases: dict[str, str] = {}
    # Places stand for options only where no option is itself a number.
    if not any(keys(option)[0].isdigit() and len(keys(option)) < 3 for option in options) and "yes" not in options:
        for place, option in enumerate(options):
            names = [str(place + 1), f"number {place + 1}", f"option {place + 1}"]
            names += [f"{word}{tail}" for word in _ORDINALS[place : place + 1] for tail in ("", " one")]
            phrases |= dict.fromkeys(names, option)
    for option in options:  # `Max` picks `Max and Rex`, and `15` picks `dc 15`
        for word in keys(option):
            telling = (word.isalpha() and len(word) > 2) or (word.isdigit() and word not in phrases)
            if telling and sum(word in keys(other) for other in options) == 1:
                phrases[word] = option
        for name in _parts(option):  # whole names, however short or long
            if keys(name) and sum(name in _parts(other) for other in options) == 1:
                phrases[name] = option
    for option in options:
        phrases |= dict.fromkeys((option, *_SYNONYMS.get(option, ())), option)
    typed = {said: option for option in options for said in _TYPED_SYNONYMS.get(option, ()) if said not in phrases}
    typed |= {f"yes {command}": "yes"} if "yes" in options else {}  # `yes, undo`
    return {"OPTION": phrases, "OPTION_TYPED": typed, "_NEITHER_TYPED": dict.fromkeys(_NEITHER)}


def _parts(option: str) -> list[str]:
    return option.replace(", ", " and ").split(" and ")
