"""Whether a command, once read, may stand where it does in its sentence."""

import re
from itertools import islice, pairwise, takewhile

from sayroll.grammar.builder import builder_of
from sayroll.grammar.narration import deeds, tails
from sayroll.grammar.narration.known_words import BEINGS, is_player
from sayroll.grammar.nodes import Node, texts_in
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.skipped import is_broken
from sayroll.grammar.parser.verbs import THIRD
from sayroll.grammar.people import YOU

_BARE_NUMBERS = re.compile(r"[-+ ]*\d+(,? (and|plus|minus) \d+|-- \d+|/\d+)*")
_A_TIME = re.compile(r"(^|[,:] |and )(next (turn|round)|end of (your|his|her|its) turn)$")
_TO_THE_SAME_ONE = re.compile(r"(you|he|she|it) (takes?|gets?|heals?)|(make|give me) |(i|we)\b|roll .*(save|saving)")
_PUTTING = ("add", "put", "place", "mark")
_AFTER_A_DEED = ("_PAUSE", "_LEADS_TO_TYPED", "_IN_ORDER_TO_TYPED", "_BY_MEANS_OF_TYPED")


def may_stand(line: Line, fork: Fork, at: int, match: Match) -> bool:
    if at and any(check(line, at, match) for check in (is_no_sum, _leaves_all_out, _offers_help)):
        return False
    if match.end > at + 1 and line.words[match.end - 2].key == "'s" and _tells_whose_it_is(match.value):
        return False
    if not at and ":" in line.text and _speaks_to_itself(line, match.value):
        return False
    is_astray = ("," in line.text or is_broken(line.text)) and (
        _takes_a_stray_name(line, fork, match.value)
        or _tells_of_others(line, fork, match)
        or _lists_a_hearer(line, match.value)
        or _makes_a_demand(line, match.value)
    )
    return _fits_its_joint(line, fork, match) and not (is_astray or _passes_over_a_receiver(line, match.value))


def is_no_sum(line: Line, at: int, command: Match) -> bool:
    """Bare numbers are notation only as a line of their own, and not in `okay, 5`, `so 6 and 2` or `Alarm +1`."""
    return command.value.start == "roll_dice" and bool(_BARE_NUMBERS.fullmatch(line.raw(at, command.end)))


def _tells_whose_it_is(command: Fork) -> bool:
    """`that's nature` calls for a roll, and `that's Bram's nature` does not."""
    terminals = list(islice(command.terminals(), 5))
    return len(terminals) == 4 and terminals[:3] == ["_CALL_FOR_TYPED", "WHO", "_OWNS"]


def _offers_help(line: Line, at: int, command: Match) -> bool:
    """`I'll help` is said to another player, and does not ask for the shell's."""
    is_willing = line.words[at - 1].key in ("'ll", "will", "me") and not line.words[at].after_pause
    return is_willing and line.words[at].key == "help" and "game" not in command.value.dialect.given


def _leaves_all_out(line: Line, at: int, command: Match) -> bool:
    """`everyone roll stealth, Nova with advantage` is not for Nova alone."""
    is_to_all = line.words[at - 1].key in ("everyone", "everybody") and not line.words[at].after_pause
    return is_to_all and "WHO" in command.value.terminals() and not _orders(line, command.value)


def _tells_of_others(line: Line, frame: Fork, command: Match) -> bool:
    """In `Jo, everyone is watching, roll subtle`, the roll is hers alone."""
    if not (frame.match and frame.match.terminal == "PLAYER"):
        return False
    opens_with_all = line.words[command.value.matches()[0][0]].key in ("everyone", "everybody")
    return opens_with_all and "ASIDE" in islice(command.value.terminals(), 2)


def _speaks_to_itself(line: Line, command: Fork) -> bool:
    """`Ruth, that's 2 stress` gives her some. `Ruth: that's 2 stress` is her own remark."""
    (_, name), *rest = command.matches()
    says_that = any(match.terminal == "_THAT_IS_TYPED" for _, match in rest[:2])
    return name.terminal == "WHO" and says_that and ":" in line.gap_before(name.end)


def _makes_a_demand(line: Line, command: Fork) -> bool:
    """`orcs, surrender!` is not yet done."""
    verbs = (at for at, match in command.matches() if match.terminal.startswith(("_SURRENDER", "_FLEE")))
    return any("," in line.gap_before(at) for at in verbs)


def _lists_a_hearer(line: Line, command: Fork) -> bool:
    """In `Doc, Buck takes 4` and `Doc, and you take 4`, the verb is for one."""
    matches = command.matches()
    names = len(list(takewhile(lambda each: each[1].terminal == "WHO", matches)))
    if names == 1 and matches[2:] and matches[2][1].value == YOU and line.words[matches[1][0]].key == "and":
        return line.words[matches[1][0]].after_pause
    if not 1 < names < len(matches) or "," not in line.gap_before(matches[names - 1][0]):
        return False
    at, verb = matches[names]
    return verb.terminal.endswith(THIRD) or line.words[at].key in ("is", "'s")


def _takes_a_stray_name(line: Line, frame: Fork, command: Fork) -> bool:
    """In `roll damage, Mae`, she is spoken to, and is not the target. In `Buck-- Mae falls`, Buck is a slip."""
    for (_, before), (at, name) in pairwise(command.matches()):
        if name.terminal == before.terminal == "WHO" and is_broken(line.gap_before(at)):
            return True
        follows_a_foe = line.words[at - 1].key.isdigit() and not line.words[name.end - 1].key.isdigit()
        is_listed = before.terminal == "WHO" and not (follows_a_foe and name.end == len(line.words))
        if name.terminal == "WHO" and "," in line.gap_before(at) and not is_listed and is_player(line, frame, at):
            if before.value == YOU and name.end == len(line.words):  # `it bites you, Buck`
                return True
            return any(name.value in texts_in(order) for order in _orders(line, command))
    return False


def _orders(line: Line, command: Fork) -> list[Node]:
    """Its readings that name no subject."""
    return [node for node in builder_of(line).nodes(command, []) if getattr(node, "unsaid", "")]


def _fits_its_joint(line: Line, fork: Fork, match: Match) -> bool:
    """`while Mae is prone` and `before it bites` only say when, and `so that's 2 stress` what a command has done."""
    joint = fork.match.terminal if fork.match else ""
    command: Fork = match.value
    if joint == "_BEFORE_TYPED":
        return next(command.terminals()) == "_CONTINUED"
    if joint == "_PAUSE_NEXT" and _only_says_when(line, fork.at, match.end):
        return False
    if joint == "_WHILE_TYPED":
        terminals = command.terminals()
        return next(terminals) == "WHO" and next(terminals, "").endswith(THIRD)
    if fork.commands() and list(islice(command.terminals(), 2)) in (["_THAT_IS_TYPED", n] for n in ("NUMBER", "_ONE")):
        return "_THEN_NEXT" in fork.terminals()
    deed = fork.before if joint in _AFTER_A_DEED else None
    if deed and deed.match and deed.match.terminal == "DEED_TYPED":
        if joint == "_IN_ORDER_TO_TYPED" and not deeds.goes_somewhere(deed.match.value):
            return False
        # `picks the lock with finesse`, but not `struggles with empathy` or `agrees with the spot check`.
        is_means = deed.match.end > deed.at + 2 and "_AFTER_WITH_TYPED" in command.terminals()
        return is_means == (joint == "_BY_MEANS_OF_TYPED") and deeds.may_lead_to(line, deed.at, deed.match, command)
    return True


def _only_says_when(line: Line, at: int, end: int) -> bool:
    """`end of your turn, make a con save` and `next turn, you take 5` pass no turn."""
    return bool(_A_TIME.search(line.raw(0, at).lower()) and _TO_THE_SAME_ONE.match(line.raw(at, end).lower()))


def may_be_a_tail(line: Line, fork: Fork, at: int, tail: Match) -> bool:
    return tails.may_follow(line, fork, at, tail) and not _names_a_receiver(line, fork.commands()[-1], at)


def _passes_over_a_receiver(line: Line, command: Fork) -> bool:
    if "ASIDE" not in command.terminals():
        return False
    leads = (at for (at, _), (_, following) in pairwise(command.matches()) if following.terminal == "ASIDE")
    return any(_names_a_receiver(line, command, at) for at in leads)


def _names_a_receiver(line: Line, command: Fork, at: int) -> bool:
    """`mark 2 stress on the guard` and `roll stealth for the guard` are not for whoever acted last."""
    opener, *rest = (word.key for word in line.words[at : at + 4])
    verb = line.words[start := command.matches()[0][0]].key
    is_put = opener in ("to", "on", "onto") and (line.words[start + 1].key if verb == "i" else verb) in _PUTTING
    is_for = opener == "for" and "'s" not in rest and not BEINGS.isdisjoint(word.removesuffix("s") for word in rest)
    is_own = not {"i", "me"}.isdisjoint(word.key for word in line.words[:at])  # it may be the GM's "I"
    return (is_put and verb == "i") or (is_for and is_own) or ((is_put or is_for) and bool(_orders(line, command)))
