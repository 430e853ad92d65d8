"""Any figure of anyone, who has the best or the lowest, and how two compare."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import PARTY, Context, Figure, Outcome, Refusal, Sheet, Vocabulary, listed
from sayroll.rules.kit.belongings import AboutThing
from sayroll.rules.kit.command import ALL, Question, figure_phrases
from sayroll.rules.kit.things import ANY_MONEY

MOST_NAMED, MOST_COLUMNS = 8, 8

# What a figure may be called, then words for having more of it and for having less: plain, comparative, superlative.
_QUALITIES = (
    (("brawn", "strength"), "strong stronger strongest", "weak weaker weakest"),
    (("speed", "agility"), "fast faster fastest quick quicker quickest", "slow slower slowest"),
    (("dexterity", "agility"), "agile - - nimble nimbler nimblest", "clumsy clumsier clumsiest"),
    (("constitution", "brawn"), "tough tougher toughest hardy hardier hardiest", "frail frailer frailest"),
    (("intelligence",), "smart smarter smartest clever cleverer cleverest intelligent - -", "dumb dumber dumbest"),
    (("wisdom",), "wise wiser wisest", ""),
    (("charisma",), "charismatic - - charming - -", ""),
    (("stealth", "move silently", "subtle"), "sneaky sneakier sneakiest stealthy stealthier stealthiest", ""),
    (("perception", "spot"), "perceptive - - observant - -", ""),
    (("confidence",), "confident - -", ""),
    (("focus",), "focused - -", ""),
    (("hit points",), "- healthier healthiest", ""),
    ((ANY_MONEY,), "- richer richest - wealthier wealthiest", "- poorer poorest"),
)


def qualities(known: Mapping[str, str]) -> Vocabulary:
    """The words that name one of these figures by a quality."""
    found: dict[str, dict[str, str]] = {f"{name}_TYPED": {} for name in ("QUALITY", "MORE", "MOST", "LESS", "LEAST")}
    known = {phrase.lower(): figure for phrase, figure in known.items()}
    for names, high, low in _QUALITIES:
        if not (figure := next((known[name] for name in names if name in known), ANY_MONEY * (ANY_MONEY in names))):
            continue
        for words, ours, theirs in ((high, ("MORE", "MOST"), ("LESS", "LEAST")), (low, ("LESS", "LEAST"), ())):
            for plain, *degrees in zip(*[iter(words.split())] * 3, strict=True):
                found["QUALITY_TYPED"][plain] = figure
                for terminal, word in zip(ours, degrees, strict=True):
                    found[f"{terminal}_TYPED"][f"{terminal.lower()} {plain}" if word == "-" else word] = figure
                for terminal in theirs:
                    found[f"{terminal}_TYPED"][f"{terminal.lower()} {plain}"] = figure
    return {name: {word: each for word, each in words.items() if "-" not in word} for name, words in found.items()}


class ShowFigure(Question):
    figure: str
    who: tuple[str, ...] = ()
    among: str = ""

    wording = "tell us the {phrase} of [{who}|{among}]"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        """Money is also a thing that is carried, and a group is `among`."""
        return Question.reluctance + 1 + any(map(self.roster.is_group, self.who))

    @property
    def phrase(self) -> str:
        return self.figure.replace("_", " ")

    def resolve(self, state: Any, context: Context) -> Any:
        self.group(state, self.among)
        who = self.everyone(state, context, self.who)
        own = self.roster.own_question(who[0], self.figure) if len(who) == 1 else None
        return own.resolve(state, context) if own else replace(self, who=who)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        asked = self.who or self.group(state, self.among)
        if not (names := asked if len(self.who) == 1 else self.roster.holders(state, self.figure, asked)):
            raise Refusal("Nobody like that is in play.", suggestions=["show everyone"])
        found = {name: self.roster.figure(state, name, self.figure) for name in names}
        values = {name: each.text if each.value is None else each.value for name, each in found.items()}
        first = found[names[0]]
        if len(names) == 1:
            verdict = self.title(f"{names[0]}'s {first.label}: {first.text}.")
            return Outcome(state, verdict, data={self.figure: values[names[0]]})
        told = "; ".join(f"{name} {each.text}" for name, each in found.items())
        data = {name: {self.figure: value} for name, value in values.items()}
        return Outcome(state, f"{first.label[0].upper()}{first.label[1:]}: {told}.", data=data)


class Compare(AboutThing):
    """By a figure or by a thing that they carry. With neither, their main figures are set side by side."""

    figure: str = ""
    inverse: str = ""  # a figure, of which the least is asked for
    lowest: bool = False
    who: tuple[str, ...] = ()
    among: str = PARTY

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return super().reluctance + bool(self.item)  # a game may have a figure called "coin"

    def words(self) -> str:
        measure, names = self.figure.replace("_", " ") or self.thing, list(map(self.say, self.who))
        if not measure:
            return f"compare {' and '.join(names)}"
        among = f"between {' and '.join(names)}" if names else f"among {self.among}"
        return f"who has the {'lowest' if self.lowest else 'highest'} {measure} {among}"

    def resolve(self, state: Any, context: Context) -> Self:
        figure, settled = self.figure or self.inverse, super().resolve(state, context)
        if figure == ANY_MONEY and ANY_MONEY not in figure_phrases(self.roster, state).values():
            figure, settled = "", replace(settled, item=ANY_MONEY)
        elif own := figure_phrases(self.roster, state).get(settled.item):
            figure, settled = own, replace(settled, item="")
        among = self.among if self.group(state, self.among) or self.among != PARTY else ALL
        who, lowest = self.everyone(state, context, self.who), self.lowest or bool(self.inverse)
        if len(who) == 1:
            raise Refusal("It takes two to compare.")
        return replace(settled, figure=figure, inverse="", lowest=lowest, who=who, among=PARTY if who else among)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        if not (self.figure or self.item):
            return self._side_by_side(state)
        names = self.who or [name for name in self.group(state, self.among) if not self.turns.is_out(state, name)]
        found = {name: self._measured(state, name) for name in names}
        values = {name: each.value for name, each in found.items() if each.value is not None}
        if not values:
            raise Refusal("Nobody like that has a number for it on their sheet.", suggestions=["show everyone"])
        ranked = sorted(values, key=values.__getitem__, reverse=not self.lowest)
        best = [name for name in ranked if values[name] == values[ranked[0]]]
        top, degree = found[best[0]], ("low" if self.lowest else "high") + ("er" if len(values) == 2 else "est")
        if not self.figure or top.label.endswith(("points", "cash", "shots")):
            degree = "least" if self.lowest else "most"
        claim = "are level on" if best[1:] and best == ranked else f"{'have' if best[1:] else 'has'} the {degree}"
        others = listed(f"{name} has {found[name].text}" for name in ranked[len(best) : MOST_NAMED])
        verdict = f"{listed(best)} {claim} {top.label}: {top.text}.{others and f' {others}.'}"
        return Outcome(state, verdict, data={"names": best, "values": values})

    def _measured(self, state: Any, name: str) -> Figure:
        if self.figure:
            return self.roster.figure(state, name, self.figure)
        return Figure(self.item, sum(self.holding(state, name).values()), self.amounts(state, name) or "none")

    def _side_by_side(self, state: Any) -> Outcome[Any]:
        main = list(dict.fromkeys(figure_phrases(self.roster, state).values()))[:MOST_COLUMNS]
        rows: dict[str, Sequence[Figure]] = {n: [self.roster.figure(state, n, each) for each in main] for n in self.who}
        headers = ("Name", *(each.label for each in rows[self.who[0]]))
        table = Sheet("", headers, [(name, *(each.text for each in row)) for name, row in rows.items()])
        return Outcome(state, f"{listed(self.who)}, side by side.", data={"names": list(self.who)}, sheets=[table])
