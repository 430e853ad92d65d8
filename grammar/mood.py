"""Whether a sentence is meant to act. The core refuses one that is not, if it would roll or change anything."""

from collections.abc import Collection
from enum import Enum
from typing import Any

from sayroll.grammar.tone import Tone


class Mood(Enum):
    """An order, a statement and a report all come to ORDER. A call is an order even with a question mark."""

    ORDER = "an order"
    CALL = "a call"
    QUESTION = "a question"
    DENIAL = "a denial"
    SUPPOSITION = "a supposition"
    PLAN = "a plan"
    WISH = "a wish"
    PREDICTION = "a prediction"
    STORY = "story"
    TALLY = "a running total"
    CHOICE = "a choice"
    TALK = "table talk"


ACTING = (Mood.ORDER, Mood.CALL)

_MOODS = {  # the first that a line has decides
    "_DENYING_TYPED": Mood.DENIAL,
    **dict.fromkeys(("_SUPPOSING_TYPED", "_PROVIDED_TYPED", "_ONLY_IF_TYPED"), Mood.SUPPOSITION),
    **dict.fromkeys(("_PLANNING_TYPED", "_SOME_TIME_TYPED"), Mood.PLAN),
    "_FORETELLING_TYPED": Mood.PREDICTION,
    "_ASKING_TYPED": Mood.QUESTION,
    **dict.fromkeys(("_TELLING_TYPED", "_BACK_THEN_TYPED"), Mood.STORY),
    **dict.fromkeys(("_CALLING", "_CALLING_TYPED", "_NEEDING", "_NEEDING_TYPED", "_GO_AHEAD"), Mood.CALL),
    **dict.fromkeys(("_WANT_TO_TYPED", "_MINDING_TYPED", "_PROMPTING_TYPED", "_WHAT_NOW_TYPED"), Mood.CALL),
    **dict.fromkeys(("_WHETHER_TYPED", "TO_HIT", "_DOES_IT", "HIT_TYPED", "_WONDERING_TYPED", "OPTION"), Mood.CALL),
    **dict.fromkeys(("_ENOUGH_TYPED", "_A_HIT_TYPED", "_HOW_ABOUT_TYPED", "_DOES_THAT_HIT_TYPED"), Mood.CALL),
    **dict.fromkeys(("_FAVOUR_TYPED", "_HAVING_TYPED", "_WHICH_DICE_TYPED"), Mood.CALL),
}


def stated_mood(terminals: Collection[str]) -> Mood | None:
    return next((mood for terminal, mood in _MOODS.items() if terminal in terminals), None)


def implied_mood(stated: Mood | None, tone: Tone, command: Any) -> Mood | None:
    """Some wordings are idle only with a certain kind of command."""
    if stated:
        is_an_offer = stated is Mood.CALL and tone.asks and tone.offers and command.is_a_decision()
        return Mood.QUESTION if is_an_offer else stated
    if tone.qualifier:
        return {"no": Mood.DENIAL, "mind": Mood.DENIAL, "or": Mood.SUPPOSITION}.get(tone.qualifier, Mood.TALK)
    if tone.picks and getattr(command, "no_unit", False):
        return Mood.CHOICE
    if tone.tallies and command.adds_up():
        return Mood.TALLY
    if tone.pleads and command.is_a_report() and not command.game:
        return Mood.WISH
    if tone.hedges and command.may_be_a_jibe():  # `I think he's dead`
        return Mood.SUPPOSITION
    return Mood.TALK if tone.is_talk and not tone.asks else None
