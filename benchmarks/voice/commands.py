"""Varied commands for each game, with the reply that typing them gives."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from sayroll.grammar.faces import DECK
from sayroll.interpreter.core.language import game_dialects
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table

HERE = Path(__file__).parent
SCRIPT = tomllib.loads((HERE / "commands.toml").read_text("utf-8"))
GAMES = [game for game in SCRIPT if game != "any"]


class Case(NamedTuple):
    text: str
    typed: Reply


def seated(game: str, *, pinned: bool = True) -> Table:
    """A shell with the game's whole roster. Each starts alike, so the same command gets the same dice."""
    table = Table(game=game, seed=1)
    for line in [*SCRIPT[game]["setup"], *["unpin"] * (not pinned)]:
        reply = table.say(line)
        assert reply.ok and reply.kind != "question", f"{line}: {reply.text}"
    return table


def cases(game: str, count: int, seed: str = "") -> list[Case]:
    """Different commands that the rules accept, from each pattern by turns."""
    found: dict[str, Case] = {}
    for tries, text in enumerate(sentences(game, Random(f"{game} {seed}"))):
        assert tries < 10 * count + 100, f"too few of {game}'s patterns work"
        if text not in found and (reply := typed(game, text)).ok:
            found[text] = Case(text, reply)
        if len(found) == count:
            break
    return list(found.values())


def typed(game: str, text: str) -> Reply:
    table = seated(game)
    return table.guarded(lambda: table.perform(table.understand(text), confirm=True))


def sentences(game: str, random: Random) -> Iterator[str]:
    view = seated(game).view
    dialect = game_dialects(view.catalog.outline(game), view.world)[0]
    lists = {name: options.split("|") for name, options in SCRIPT[game].get("lists", {}).items()} | {"card": DECK}

    def slot(match: re.Match[str]) -> str:
        name = match[1]
        if name[0].isdigit():
            return str(random.randint(*map(int, name.split("-"))))
        if name in lists:
            return random.choice(lists[name])
        by_value = defaultdict(list)
        for phrase, value in dialect.phrases(name):
            by_value[value].append(phrase)
        return random.choice(list(by_value.values()))[0]

    for pattern in cycle([*SCRIPT[game]["patterns"], *SCRIPT["any"]["patterns"]]):
        chosen = re.sub(r"\(([^()]*)\)", lambda match: random.choice(match[1].split("|")), pattern)
        yield re.sub(r"\{([^{}]*)\}", slot, chosen)


def table_talk() -> list[tuple[str, str]]:
    """Each line with the game to try it on: its section's, if that names one, or else each by turns."""
    lines, game = [], None
    for line in filter(None, (HERE / "table_talk.txt").read_text("utf-8").splitlines()):
        if line.startswith("#"):
            game = next((game for game in GAMES if game in line), None)
        else:
            lines.append((line, game or GAMES[len(lines) // 2 % len(GAMES)]))
    return lines
