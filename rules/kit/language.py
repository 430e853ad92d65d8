"""The kit as the shell sees it. The catalog loads this for each game that has a Roster."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from sayroll.interpreter.game import CLAUSES, COMMON, CURRENCIES, FOES, PARTY, Game, Roster, Vocabulary
from sayroll.rules.kit import (
    belongings,
    calendar,
    effects,
    figures,
    gear,
    held,
    notes,
    preparation,
    roster,
    spoils,
    standing,
    things,
    turns,
)
from sayroll.rules.kit.command import ALL, everything, figure_phrases, groups

GRAMMAR = (*CLAUSES, *sorted(Path(__file__).parent.glob("*.lark")))
COMMANDS = (
    roster.Rename, roster.Remove, roster.Show, roster.ShowEveryone, roster.SetSide,
    notes.AddNote, notes.ShowNotes, notes.ClearNotes, notes.RemoveNote, effects.BeginEffect, effects.EndEffect,
    gear.ChangeGear, spoils.SplitMoney, spoils.Loot, belongings.ShowGear, belongings.WhoHas,
    standing.WhoIs, standing.HowIs, standing.WhoRides, figures.ShowFigure, figures.Compare,
    turns.SetOrder, turns.WhoseTurn, turns.NextTurn, turns.GoToTurn, turns.PassRounds, turns.EndFight,
    turns.WhenTurn, turns.WhoIsWaiting, held.HoldModifier, held.ReleaseHeld,
    calendar.SetDay, calendar.ShowDay, calendar.PassDays, preparation.SaveSheets, preparation.BringIn,
    preparation.ShowSaved, preparation.ForgetSaved, preparation.Screen, preparation.Peek,
)  # fmt: skip

_US = ("party", "crew", "group", "posse", "gang")
_STASHES = ("purse", "loot", "stash", "kitty", "treasury", "fund", "funds", "pool", "pot", "hoard", "treasure")
_ALSO_OURS = ("inventory", "gear", "money", "cash", "supplies", "wallet")
_OTHER_NAMES = {
    PARTY: (*_US, "team", "pcs", "players", "player characters", "heroes", "good guys", "side"),
    "enemies": ("foes", "bad guys", "baddies", "hostiles", "opponents", "monsters", "opposition", "other side"),
    "npcs": ("neutrals", "bystanders", "extras"),
    ALL: ("everybody",),
}


@cache
def commands(game: Game[Any]) -> tuple[type, ...]:
    """A game's own command takes the place, and the wordings, of the kit's command of the same name."""
    own = {command.rule(): command for command in game.commands}
    return tuple(own.get(command.rule()) or command.of(game.roster) for command in COMMANDS)


def terms(game_roster: Roster[Any]) -> Vocabulary:
    owners = (*_US, *(f"{us}'s" for us in _US), "our", "common", "shared")
    ours = [f"{owner} {stash}" for owner in owners for stash in (*_STASHES, *_ALSO_OURS)]
    return {
        "MONEY": {currency: currency for currency in CURRENCIES[:2]},
        "MONEY_TYPED": {phrase: money for phrase, money in things.MONEY.items() if phrase not in CURRENCIES[:2]},
        "GOODS_TYPED": {phrase: item for phrase, item in game_roster.goods().items() if phrase not in things.MONEY},
        "US": {PARTY: COMMON},
        "US_TYPED": dict.fromkeys((*_US[1:], "we", "us"), COMMON),
        "ALL_TYPED": dict.fromkeys((ALL, "everybody"), ALL),
        "STASH_TYPED": dict.fromkeys((*_STASHES[:4], *ours), COMMON),
        "CAMPAIGN_TYPED": dict.fromkeys((*_US, "campaign", "session", "self"), COMMON),
        "GROUP": {PARTY: PARTY, "enemies": "enemies", "foes": "enemies"},
        "GROUP_TYPED": {phrase: label for label, others in _OTHER_NAMES.items() for phrase in (label, *others)},
        "CROWDS_TYPED": {"everyone's": PARTY, "everybody's": PARTY, "our": PARTY, "party's": PARTY},
        "STANDING": {**standing.STANDINGS, **game_roster.conditions()},
        "STANDING_TYPED": standing.TYPED_STANDINGS,
        "SIDE_NOUN_TYPED": dict.fromkeys(("enemy", "enemies", "foe", "foes", "hostile"), FOES)
        | dict.fromkeys(("ally", "allies", "friendly", "party member"), PARTY),
        "ROLL_KIND": game_roster.roll_kinds,
        **_figure_terms(game_roster.figures()),
    }


def names(game_roster: Roster[Any], state: Any) -> Vocabulary:
    lasting = sorted({effect for name in game_roster.members(state) for effect in game_roster.effects(state, name)})
    carried = [item for item in everything(game_roster, state) if item not in CURRENCIES]
    goods = game_roster.goods()
    own = {item: item for item in carried if item not in goods}
    items = {form: item for item in own for form in things.forms(item)} | own
    members = groups(game_roster, state)
    kinds = {label: label for label in members if label not in _OTHER_NAMES}
    for label in game_roster.kinds(state):
        kinds[label] = next(first for first in members if members[first] == members[label])
    return {
        "WHO": game_roster.phrases(state),
        "ITEM": items,
        "ITEM_TYPED": {word: word for item in carried for word in things.short_forms(item) if word not in items},
        "EFFECT": {effect: effect for effect in lasting},
        "KIND": kinds,
        "SAVED": {label: label for label in preparation.saved_names(game_roster, state)},
        "SAVED_PLURAL": {things.several(label): label for label in preparation.saved_names(game_roster, state)},
        "FELLOW_TYPED": {phrase.removesuffix("s"): label for phrase, label in kinds.items()} | {"enemy": "enemies"},
        **({} if game_roster.figures() else _figure_terms(figure_phrases(game_roster, state))),
    }


def _figure_terms(known: Mapping[str, str]) -> Vocabulary:
    """Only a figure's own name is listened for."""
    spoken = {phrase: figure for phrase, figure in known.items() if phrase == figure}
    needing = (
        f"what {who} need {verb}" for who in ("do i", "do we", "do you") for verb in ("to hit", "to roll to hit")
    )
    return {
        "FIGURE": spoken,
        "FIGURE_TYPED": {"side": "side", **known},
        "DEFENCE_TYPED": dict.fromkeys(needing, known["ac"]) if "ac" in known else {},
        **figures.qualities(known),
    }
