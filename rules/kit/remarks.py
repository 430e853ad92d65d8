"""Telling a remark about someone from what they do, or from what they are doing now."""

from sayroll.interpreter.game import keys

NOT_NOW = (
    "will", "plans", "planning", "hopes", "intends", "thinks", "thinking", "considers", "considering", "wishes",
    "should", "can", "may", "later", "tomorrow", "tonight", "soon", "someday", "eventually", "yesterday", "earlier",
    "ago", "last", "once", "usually", "always", "often", "when", "failed", "fails", "passed", "succeeded", "refuses",
    "noon", "midnight", "dawn", "dusk", "episode", "session", "week", "month", "year",
)  # fmt: skip
"""Narration before a roll that has one of these words is a plan, a habit or a memory."""

_FORMERLY = frozenset(("ex", "former", "retired", "disgraced"))
_ENDINGS = ("ist", "ician", "arian", "smith", "keeper", "worker", "driver", "naut", "tender", "hand")
_WORDS = """
    accountant actor actress admiral agent ambassador analyst architect artist assassin athlete baker banker barber
    bodyguard botanist bouncer broker builder burglar butler cadet captain carpenter chaplain chef cleaner clerk colonel
    comedian commander commando cook cop courier dancer dealer dentist deserter detective diplomat doctor driver
    engineer explorer farmer fixer gambler gangster gardener general guard guide gunner hacker hunter inspector inventor
    investigator janitor judge lawyer lieutenant manager marine mechanic medic mercenary merchant miner monk navigator
    nun nurse officer operative operator orphan painter paramedic passenger pilot pirate plumber poet preacher priest
    professor programmer ranger rebel refugee reporter researcher runner sailor salesman scavenger scholar scout
    sergeant singer smuggler sniper soldier steward stewardess stowaway student surgeon teacher thief trader trucker
    veteran waiter waitress welder writer
"""
_OCCUPATIONS = frozenset(_WORDS.split())
_OPINIONS = frozenset(("good", "great", "fine", "real", "bad", "terrible", "awful", "lousy", "useless", "rubbish"))
_INSULTS = frozenset(("racist", "sexist", "sadist", "narcissist", "pessimist", "optimist", "barbarian"))


def is_occupation(description: str) -> bool:
    """`grumpy old plumber`, `smuggler from the rim` and `ex-anything` are, but not `liar` or `terrible pilot`."""
    words = [word for word in keys(description) if word not in _INSULTS]
    if not _OPINIONS.isdisjoint(words):
        return False
    return any(word in _FORMERLY or word in _OCCUPATIONS or (word[5:] and word.endswith(_ENDINGS)) for word in words)
