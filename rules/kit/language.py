"""The kit as the shell sees it. The catalog loads this for each game that has a Roster."""

from functools import cache
from pathlib import Path
from typing import Any

from sayroll.interpreter.game import CLAUSES, Game, Roster, Vocabulary
from sayroll.rules.kit import effects, gear, held, notes, roster, turns

GRAMMAR = (*CLAUSES, *sorted(Path(__file__).parent.glob("*.lark")))
COMMANDS = (
    roster.Rename, roster.Remove, roster.Show, roster.ShowEveryone, roster.SetSide,
    notes.AddNote, notes.ClearNotes, gear.ChangeGear, gear.ShowGear, effects.BeginEffect, effects.EndEffect,
    turns.SetOrder, turns.WhoseTurn, turns.NextTurn, turns.GoToTurn, turns.PassRounds, turns.EndFight,
    held.HoldModifier, held.ReleaseHeld,
)  # fmt: skip


@cache
def commands(game: Game[Any]) -> tuple[type, ...]:
    """A game's own command takes the place, and the wordings, of the kit's command of the same name."""
    own = {command.rule(): command for command in game.commands}
    return tuple(own.get(command.rule()) or command.of(game.roster) for command in COMMANDS)


def names(game_roster: Roster[Any], state: Any) -> Vocabulary:
    lasting = {effect for name in game_roster.members(state) for effect in game_roster.effects(state, name)}
    return {
        "WHO": game_roster.phrases(state),
        "ITEM": gear.items(state),
        "ROLL_KIND": game_roster.roll_kinds,
        "EFFECT": {effect: effect for effect in sorted(lasting)},
    }
