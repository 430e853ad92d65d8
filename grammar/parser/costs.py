"""The cheapest reading of a line wins. A known phrase is free, and every other way to account for words has a cost."""

SECOND_CHOICE = 1  # a shared wording yields to a game's own meaning for the same words
FILLER_COST = 2
NEW_NAME_COST = 20  # for each word, as are the next and the last
TEXT_COST = 40
CHAIN_COST = 1000  # `lookup hide and move silently` is one command, however long its free text
PASSED_OVER_COST = 2000
_MOST_DISCOUNT = 8  # a few terminals cost less than nothing

COSTLY_JOINTS = ("_AND_NEXT", "_BUT_NEXT_TYPED", "_SO_NEXT_TYPED", "_PAUSE_NEXT", "_WHILE_TYPED", "_BEFORE_TYPED")
"""Unlike "then", each of these may as well stand inside one command."""

ANSWER_COSTS = {
    "RECOUNT": SECOND_CHOICE,
    **dict.fromkeys(("_PAUSE_FURTHER", "_AND_ALSO_TYPED", "_AIMED_TYPED", "_IT_WAS"), -SECOND_CHOICE),
    "_HEALING_UNIT_TYPED": -SECOND_CHOICE,  # so `14 points` is not damage
}
"""An answer is never second to a command in the same words. `6 fire damage and 4 cold` is one total, and not two."""

_MOVE_LEADS = ("_CALL_THE_MOVE_TYPED", "_ROLL_THE_MOVE_TYPED", "_THAT_WILL_BE_TYPED")  # behind a .dsl game's own words

TERMINAL_COSTS = {
    "SPEAKER": -3 * SECOND_CHOICE,  # `Buck: Mae takes 5 damage` is not about both of them
    **dict.fromkeys(COSTLY_JOINTS, CHAIN_COST),
    "_PAUSE_RESULT": CHAIN_COST + TEXT_COST,  # any other use of the number comes first
    "_NEXT_UP_TYPED": SECOND_CHOICE,
    "_THEN_NEXT": 3 * SECOND_CHOICE,
    "_AND_A_BONUS_TYPED": 3 * SECOND_CHOICE,  # `11 plus 4 is 15` is one total, and not 11 and then 15
    "_RESULT_IS_TYPED": 3 * SECOND_CHOICE,
    "_COMES_TO_TYPED": 2 * SECOND_CHOICE,  # `raptor 1, that's 15 to hit` is no sum
    "REDUCED_TYPED": 2 * SECOND_CHOICE,
    "_OF_WHICH_TYPED": -SECOND_CHOICE,  # `12 total (4 fire)` is one total
    "_WITH_A_PLUS_TYPED": -SECOND_CHOICE,  # `with a +2 longsword` has no mere bonus to hit
    "_TOTAL_IS_TYPED": SECOND_CHOICE,
    "FATE_FACES_TYPED": SECOND_CHOICE,  # or each `-1` would double the readings, as a minus and a 1
    "_WHAT_NOW_TYPED": 4 * SECOND_CHOICE,  # in `that ends your turn, Buck, what do you do?`, it was his
    "_IDLE_TYPED": SECOND_CHOICE,
    "_TRAILING_TYPED": 2 * SECOND_CHOICE,
    "_EACH": SECOND_CHOICE,  # `you all` is not one "you"
    "YOU_ALL_TYPED": 2 * SECOND_CHOICE,  # and is the subject, where it can be
    "POSSESSIVE": SECOND_CHOICE,
    **dict.fromkeys(_MOVE_LEADS, SECOND_CHOICE),
    **dict.fromkeys(("PLAYER", "PRONOUN", "PRONOUN_TYPED", "NUMBERED", "_REVISING", "_SAME_FOR"), SECOND_CHOICE),
    **dict.fromkeys(("_SECOND_THOUGHT_TYPED", "_OPENER", "_LEAD_TYPED", "_ON_THAT_TYPED"), SECOND_CHOICE),
    **dict.fromkeys(("ADDED", "RECOUNT", "TO_HIT", "IN_DAMAGE", "IN_DAMAGE_TYPED", "_CONTINUED"), SECOND_CHOICE),
    **dict.fromkeys(("_DENYING_TYPED", "_SUPPOSING_TYPED", "_PLANNING_TYPED", "_ASKING_TYPED"), 3 * SECOND_CHOICE),
    **dict.fromkeys(("_SOME_TIME_TYPED", "_ONLY_IF_TYPED", "_BACK_THEN_TYPED"), NEW_NAME_COST - SECOND_CHOICE),
}


def is_a_chain(cost: int) -> bool:
    """Or anything as costly."""
    return cost + _MOST_DISCOUNT >= CHAIN_COST


def apart_from_joints(cost: int) -> int:
    return max(0, (cost + _MOST_DISCOUNT) % CHAIN_COST - _MOST_DISCOUNT)
