"""The AST of a whole line, as sentence.lark reads it: what was said, before anything is bound to the sheets."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from sayroll.grammar.cues import Cues
from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.faces import Face, is_its_total
from sayroll.grammar.mood import Mood, implied_mood, stated_mood
from sayroll.grammar.narration.harmless import TAKES_IT_BACK
from sayroll.grammar.nodes import Node, texts_in
from sayroll.grammar.parser.costs import COSTLY_JOINTS
from sayroll.grammar.parser.verbs import PAST
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import ME, SAME, THEM, YOU, YOU_ALL, YOU_BOTH, Group, Pronoun, you_all
from sayroll.grammar.tone import Tone

_CALLS_OR_REPORTS = frozenset(
    ("_I_NEED_TYPED", "_IT_WAS", "_IT_WAS_TYPED", "_HAS_GOT", "_CAME_TO_TYPED", "_TOTAL_IS_TYPED")
)
_RETHINKING = frozenset(("_SECOND_THOUGHT_TYPED", "_WRONG_TYPED", "_INSTEAD_TYPED"))
_FIRM_JOINTS = frozenset(("_THEN_NEXT", *COSTLY_JOINTS)) - {"_PAUSE_NEXT", "_AND_NEXT", "_SO_NEXT_TYPED"}
_OF_ROLLERS = frozenset(
    ("i", "you", "we", "too", "also", "well", "same", "help", "helps", "helping", "assists", "assisting")
)
_EVERYONE = (YOU_ALL, YOU_BOTH, THEM, "everyone", "party", "the party")


class Address(Node):
    player: tuple[str, ...] = ()
    you_all_typed: str | None = None


class Share(Node):
    """One player's dice, for an order that several follow."""

    player: str
    got: tuple[Face, ...]


class Clause(Node):
    command: Any
    got: tuple[Face, ...] = ()
    address: tuple[Address, ...] = ()
    own_wish: bool = False  # `let me`, `I'd like to`: with no other subject, it is about the speaker
    tail: tuple[str, ...] = ()
    deed: str = ""  # of whoever is addressed, in the story
    to_them: str = ""  # story for whoever is addressed, in which "you" is that same one
    excuse: str = ""  # `make that dc 13, the crate is full`
    remark: str = ""  # `that's a 4, I see nothing`
    goes_on: str = ""  # the pronoun whose deed that was, and so must the command be
    left_out: tuple[str, ...] = ()  # `everyone rolls spot, except Mae`
    meant_for: bool = False  # its address follows "for"
    share: tuple[Share, ...] = ()

    def shared_out(self) -> list["Clause"]:
        own = [replace(self, address=(Address((each.player,)),), got=each.got, share=()) for each in self.share]
        return own or [self]

    def _takes_its_excuse(self) -> bool:
        """A check or a save may have one too, unless it speaks to the roller: `roll balance, the deck is tilting`."""
        words = keys(self.excuse)
        is_of_the_scene = TAKES_IT_BACK.isdisjoint(words) and _OF_ROLLERS.isdisjoint(words)
        is_a_test = self.command.has_one_result and not self.command.is_hostile
        return bool(self.command.takes_an_excuse or (is_a_test and is_of_the_scene))

    def __post_init__(self) -> None:
        if self.share and (self.command.got or not self.command.unsaid):
            raise Incomplete("")
        if self.got and self.command.got and is_its_total(self.command.got[-1], self.got[0]):
            raise Incomplete("")
        if (self.excuse and not self._takes_its_excuse()) or (self.remark and not self.command.takes_a_remark()):
            raise Incomplete("")
        if len(self.address) > 1:
            raise Incomplete("Say once whom that is for.")
        is_about_another = self.goes_on in (ME, YOU) and not {"him", "her", "them"}.isdisjoint(keys(self.deed))
        if is_about_another and SAME in set(texts_in(self.command)):  # `I touch him and heal 7`
            raise Incomplete("")
        is_to_another = not self.goes_on and "you" in keys(self.deed)  # `Rex roars at you, roll bond`
        may_be_ordered = self.command.unsaid and self.goes_on in ("", ME, YOU) and not is_to_another
        if self.deed and not (may_be_ordered or {SAME, self.goes_on or SAME}.intersection(texts_in(self.command))):
            raise Incomplete("")
        if self.to_them and not (self.command.unsaid or YOU in set(texts_in(self.command))):
            raise Incomplete("")
        names = {name for address in self.address for name in address.player}
        # A secret is refused once it is bound, where the reply can be marked as one.
        if names and self.command.game and not (self.command.unsaid or self.command.confidential):
            texts = set(texts_in(self.command))
            if self.meant_for and _is_for_several(self.command):  # `everyone rolls spot, +2 for Mae`
                raise Refusal(f"That would apply to all of them. Give {min(names)} a line of their own.")
            if not (names <= texts or any(isinstance(text, Pronoun | Group) for text in texts)):
                raise Incomplete(f"I cannot tell what {min(names - texts)} has to do with that.")


def _is_for_several(command: Any) -> bool:
    who = getattr(command, "who", ())
    people = (who,) if isinstance(who, str) else tuple(who or ())
    return len(people) > 1 or any(isinstance(each, Group) or each in _EVERYONE for each in people)


class Sentence(Node):
    clause: tuple[Clause, ...]
    speaker: str | None = None
    thanked: str = ""  # `thank you, Buck, Mae is up`
    scene: str | None = None
    mood: Mood = Mood.ORDER
    marked: bool = False  # its words show that it does not act, and not only a question mark
    may_restate: bool = False  # no "then" joins its clauses, so one may repeat another: `Ann hits Bob, roll for it`
    rewords: bool = False  # so the same command twice is one: `fulfill my vow, progress roll for it`
    may_echo: bool = False  # so the command just made is not made again unasked
    instead: bool = False
    is_past: bool = False
    cues: Cues = Cues()
    has_and: bool = False  # then it may repeat another only to give its dice
    second_thought: bool = False  # it opens with `sorry` or `no wait`, so it may be meant in place of the line before

    def __post_init__(self) -> None:
        if any(clause.command.stands_alone() for clause in self.clause[1:]):
            raise Incomplete('Put "got" before a die, or "roll" and its dice.')

    def in_mood(self, terminals: Collection[str], tone: Tone) -> "Sentence":
        mood = stated_mood(terminals)
        is_order = self.clause[0].command.is_order()
        is_past = any(terminal.endswith(PAST) for terminal in terminals)
        is_called_for = mood is Mood.CALL or not _CALLS_OR_REPORTS.isdisjoint(terminals) or is_order or tone.obliges
        if self.scene and not self._may_follow_its_scene(tone, is_called_for=is_called_for, is_past=is_past):
            raise Incomplete(f'I do not understand "{self.scene[:60]}".')
        if not self._may_end_in_its_number(terminals):
            raise Incomplete('Say "got" before a result, or "dc" before the number to beat.')
        for clause, words in zip(self.clause, tone.words, strict=False):
            if lost := words.intersection(clause.command.would_lose()):
                raise Refusal(f'I cannot tell what "{min(lost)}" does there. Give the figure that it all comes to.')
        mood = implied_mood(mood, tone, self.clause[0].command)
        unmarked = Mood.QUESTION if tone.asks else Mood.ORDER
        is_own = tone.says_i and not mood
        clauses = tuple(replace(each, own_wish=True) if is_own or each.goes_on == ME else each for each in self.clause)
        if tone.leeway.hearers and is_order and not clauses[0].address:  # `as you all enter, roll spot`
            hearers = Address(you_all_typed=you_all(tone.leeway.hearers))
            clauses = (replace(clauses[0], address=(hearers,)), *clauses[1:])
        marked = mood not in (None, Mood.CALL)
        sentence = replace(self, clause=clauses, mood=mood or unmarked, marked=marked, has_and="_AND_NEXT" in terminals)
        may_restate = not tone.cues.repeats and _FIRM_JOINTS.isdisjoint(terminals)
        second_thought = not _RETHINKING.isdisjoint(terminals)
        may_echo = (tone.cues.echoes or is_past or bool(self.speaker)) and not (tone.cues.repeats or mood)
        return replace(
            sentence,
            second_thought=second_thought,
            may_restate=may_restate,
            may_echo=may_echo,
            rewords=tone.rewords,
            cues=tone.cues,
            instead="_INSTEAD_TYPED" in terminals,
            is_past=is_past,
        )

    def _may_end_in_its_number(self, terminals: Collection[str]) -> bool:
        """From the GM, `roll spot, 14` may give the DC. An attack has none."""
        last, is_told = self.clause[-1].command, "_THAT_IS_A_TYPED" in terminals
        is_to_hit = is_told and last.is_hostile and last.has_one_result
        return is_to_hit or not (is_told or "_PAUSE_RESULT" in terminals) or self._is_ones_own_roll()

    def _is_ones_own_roll(self) -> bool:
        clause, *others = self.clause
        is_own = ME in (clause.goes_on, *texts_in(clause.command)) or (self.speaker and clause.command.unsaid)
        return bool(is_own and clause.command.has_one_result) and not (others or clause.address)

    def _may_follow_its_scene(self, tone: Tone, *, is_called_for: bool, is_past: bool) -> bool:
        """Not in `in the movie, Buck takes 5 damage`."""
        first = self.clause[0].command
        if (first.is_a_report() and tone.leeway.number) or (is_called_for and tone.leeway.call):
            return True
        follows = tone.tells_event and (tone.has_figure or first.may_follow_an_event())  # or it may be an idiom
        return bool((tone.sets_scene or follows) and tone.leeway.statement and first.game and not is_past)

    @property
    def passed_over(self) -> tuple[str, ...]:
        told = (
            words for each in self.clause for words in (each.deed, each.to_them, *each.tail, each.excuse, each.remark)
        )
        return tuple(filter(None, (self.scene, *told)))
