"""The timed jobs of speed.py. Each imports only its own side, since d20 runs in another environment."""

import json
import re
import sys
from functools import partial
from pathlib import Path
from time import process_time

# Beyond each game's own examples, the commands with the most dice.
HEAVY = {
    "broncosaurus": (
        "trank dart small fort dc 20",
        "add a t rex named Rex",
        "Ada is a level 3 soldier",
        "Ada attacks Rex with the screamer",
        "Ada throws a frag grenade at Rex",
        "raptor 3 full attacks Rex",
    ),
}


def timed(work, times=1):
    start = process_time()
    for _ in range(times):
        work()
    return (process_time() - start) / times


def both_ways(work, forget):
    work()
    return {
        "repeated": min(timed(work, 100) for _ in range(5)),
        "first seen": min(timed(lambda: (forget(), work()), 100) for _ in range(5)),
    }


def d20(notation):
    import d20

    roller = d20.Roller()
    return both_ways(lambda: roller.roll(notation).total, roller._parse_cache.clear)


def roll(notation):
    from random import SystemRandom

    from sayroll.interpreter.core.rolling import Rolling
    from sayroll.interpreter.features.dice.roll import Roll, parse

    random = SystemRandom()
    return both_ways(lambda: Roll(notation, Rolling(random)).total, parse.cache_clear)


def icepool(notation):
    from icepool import d

    dice = {
        "4d6kh3": lambda: d(6).highest(4, 3),
        "100d6": lambda: 100 @ d(6),
        "20d10kh5": lambda: d(10).highest(20, 5),
        "10d6!": lambda: 10 @ d(6).explode(depth=20),  # as deep as sayroll goes
    }
    d(4).highest(2, 1).mean()
    return {"time": timed(lambda: dice[notation]().mean())}


def odds(notation):
    """From notation to finished figures: the work that icepool does, and the parsing besides."""
    from sayroll.interpreter.core.table import Table
    from sayroll.interpreter.features.dice.feature import Notation
    from sayroll.interpreter.features.odds.reckoning import solved

    assert Table().say("odds roll 2d4kh1").ok
    time = timed(lambda: solved(Notation(notation)).mean)
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return {"time": time, "megabytes": int(peak[1]) / 1024}


OPEN_GAMES = {
    "blades": ("new character Cross with prowl 3", "Cross rolls prowl"),
    "fate": ("new character Ruth with fight 2", "Ruth rolls fight against 2"),
    "ironsworn": ("new character Kira with iron 2", "Kira rolls iron"),
}


def open_game_odds(game):
    """The main roll's odds: once its line is read, and from text to reply. Other odds have loaded the code."""
    from sayroll.interpreter.core import playing
    from sayroll.interpreter.core.table import Table
    from sayroll.interpreter.features.odds.reckoning import reckon

    (setup, line), table = OPEN_GAMES[game], Table(game=game)
    assert table.say(setup).ok and table.say(f"odds {line} +1").data["exact"]
    (command,) = table.understand(line)
    figures = partial(reckon, command, partial(playing.play, table.view, command), {})
    return {"first": timed(figures), "reply": timed(partial(table.say, f"odds {line}")), "again": timed(figures, 100)}


def open_game_icepool(game):
    """The same outcomes and totals."""
    import icepool
    from icepool import Die, d

    def blades(top):
        return max(top), "critical" if top == (6, 6) else "success" if max(top) == 6 else "partial" if max(
            top
        ) > 3 else "failure"

    def fate(total):
        return total, "failure" if total < 2 else "tie" if total == 2 else "success" if total < 5 else "style"

    def ironsworn(score, first, second):
        return score, ("miss", "weak hit", "strong hit")[(score > first) + (score > second)]

    rolls = {
        "blades": lambda: d(6).pool(3).highest(2).expand().map(blades, star=False),
        "fate": lambda: (4 @ Die([-1, 0, 1]) + 2).map(fate),
        "ironsworn": lambda: icepool.map(ironsworn, (d(6) + 2).clip(None, 10), d(10), d(10)),
    }
    (2 @ d(4)).map(lambda n: (n, "")), d(4).pool(2).highest(1).expand().map(max, star=False)

    def figures():
        return rolls[game]().probabilities()

    return {"first": timed(figures), "again": timed(figures, 100)}


def _game_rolls():
    """Each (table, line) that rolls, with the table as it is just before that line."""
    from sayroll.interpreter.core.catalog import Catalog
    from sayroll.interpreter.core.table import Table

    for game in Catalog().all():
        table = Table(game=game.id, seed=1)
        for line in (*game.examples, *HEAVY.get(game.id, ())):
            reply = table.say(line)
            assert reply.ok, reply.text
            if reply.kind == "roll":
                table.say("undo")
                yield table, line
                table.say(line)


def game_rolls(seen):
    from sayroll.grammar.reader import remembering
    from sayroll.interpreter.core.language import language_of

    def once(table, line):
        if seen == "first seen":
            remembering.cache_clear()
        language_of(table.view)  # after an undo the sheets are decoded afresh, which play never has to do
        time = timed(partial(table.say, line))
        table.say("undo")
        return time

    return {line: sorted(once(table, line) for _ in range(9))[4] for table, line in _game_rolls()}


def game_odds():
    times = {}
    for table, line in _game_rolls():
        time = timed(partial(table.say, f"odds {line}"))
        if table.seat.last_reply.kind == "odds":
            times[f"odds {line}"] = time
    return times


def big_round(how):
    """A round of 6 characters and 24 foes, for each attack in it, beside `roll 1d20` at a table with no sheets."""
    from sayroll.grammar.reader import remembering
    from sayroll.interpreter.core.table import Table

    party, gangs = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo"), ("bandit", "guard", "rustler", "deserter")
    table, bare = Table(game="broncosaurus", seed=1), Table(seed=1)
    setup = [f"{name} is a level 10 soldier with hp 400" for name in party]
    setup += [f"add 6 {gang}s as level 3 soldiers" for gang in gangs]
    lines = [f"{name} shoots bandit {number}" for number, name in enumerate(party, 1)]
    for gang, name in zip(gangs, party, strict=False):
        lines += (
            [f"the {gang}s shoot {name}"] if how == "in groups" else [f"{gang} {n} shoots {name}" for n in range(1, 7)]
        )

    def play(lines):
        for line in lines:
            reply = table.say(line)
            assert reply.ok and reply.kind != "question", reply.text

    def a_round():
        remembering.cache_clear()
        time = timed(partial(play, turns)) / 30
        play([f"undo {len(turns)}"])
        return time

    play([*setup, "roll group initiative" if how == "in groups" else "roll initiative"])
    turns = [each for line in lines for each in (line, "next turn")]
    bare.say("roll 1d20")
    return {"attack": min(a_round() for _ in range(3)), "d20": timed(partial(bare.say, "roll 1d20"), 200)}


def growth():
    """Long lines beside their like: a sum with no die beside one with, and four costly odds beside one."""
    from sayroll.interpreter.core.table import Table

    table, ones = Table(), "+".join("1" * 2000)
    assert table.say("odds 2d6+1").ok
    lines = {
        "sum": ones,
        "sum with a die": f"d6+{ones}",
        "compare": "compare 200d100kh100 or 201d100kh100 or 202d100kh100 or 203d100kh100",
        "odds": "odds 200d100kh100",
    }
    return {name: timed(partial(table.say, line)) for name, line in lines.items()}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
