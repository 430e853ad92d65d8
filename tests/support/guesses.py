"""Stand-ins for what the recogniser reports."""

from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Utterance


def guess(words, score=0, kind=Kind.COMMAND):
    """A comma marks a pause."""
    said = words.removeprefix("referee").split()
    pauses = tuple(at for at, word in enumerate(said, 1) if word.endswith(","))
    return Guess(" ".join(said).replace(",", ""), score, kind, words.startswith("referee"), pauses)


def talk(words, score=0):
    return guess(words, score, Kind.TALK)


def hear(hearing, *guesses, at=1.0, pushed=False, **facts):
    return hearing.reply(Utterance(guesses, at, began=at - 1, **facts), pushed=pushed)
