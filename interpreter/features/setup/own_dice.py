"""Who rolls real dice, and who is speaking."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.core.features import Directive, ShellCommand, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import PARTY, Context, Frozen, Outcome, Purpose, Refusal, keys, listed, spell


class OwnDice(WorldCommand):
    player: tuple[str, ...] = ()  # none means everyone
    shell: bool = False
    totals: bool = False
    party: bool = False  # as it is now
    others: bool = False  # all but the party, and any who come later
    speaker: bool = False  # `I roll my own dice`: with nobody known to speak, one person runs them all
    said_by: str = ""

    def words(self) -> str:
        who = " and ".join(map(spell, self.player)) or ("the foes" if self.others else "everyone")
        if self.shell:
            return f"shell rolls for {who}"
        return f"{who} reports totals" if self.totals else f"{who} rolls own dice"

    def resolve(self, view: View, context: Context) -> Self:
        own = [name for said, name in view.players().items() if self.speaker and keys(said) == keys(self.said_by)]
        players = _party(view) if self.party else own or self.player
        return replace(self, player=tuple(sorted(set(players))), party=False, speaker=False, said_by="")

    def play(self, view: View, context: Context) -> Outcome[World]:
        settings = view.world.get(SETTINGS)
        if self.player:
            own_dice = Frozen({**settings.own_dice, **dict.fromkeys(self.player, not self.shell)})
            totals = Frozen({**settings.totals, **dict.fromkeys(self.player, self.totals)})
            settings = replace(settings, own_dice=own_dice, totals=totals)
        elif self.others:
            kept = [Purpose(owner=name) for name in _party(view)]
            own_dice = Frozen((str(each.owner), settings.asks(each)) for each in kept)
            totals = Frozen((str(each.owner), settings.reports_totals(each)) for each in kept)
            settings = replace(settings, own_dice=own_dice, totals=totals, all_own_dice=False, all_totals=False)
        else:
            settings = replace(
                settings, own_dice=Frozen(), totals=Frozen(), all_own_dice=not self.shell, all_totals=self.totals
            )
        who = listed(self.player) or ("all but the party" if self.others else "everyone")
        if not self.shell:
            foes = '"shell rolls for the foes" leaves out all but the party. ' * (not self.player)
            context.hint(f'{foes}"{replace(self, shell=True).words()}" ends that.', "own dice")
        asked = "totals, with the bonuses already in" if self.totals else "dice and cards"
        verdict = f"The shell rolls for {who}." if self.shell else f"The shell will ask {who} for {asked}."
        return Outcome(view.world.put(SETTINGS, settings), verdict)


def _party(view: View) -> list[str]:
    party = [name for game in view.outlines() for name, side in view.sides(game.id).items() if side == PARTY]
    if not party:
        raise Refusal("Nobody is in the party yet. Add its characters first.")
    return party


class SpeakAs(ShellCommand):
    player: str | None = None

    acts = True
    wording = "I am [{player:spell}|the GM]"

    def run(self, view: View, context: Context) -> Directive:
        addressed = None if self.player else view.seat.addressed  # an order with no name is now the speaker's
        verdict = f'"I" now means {self.player}.' if self.player else '"I" now means whoever was last addressed.'
        return Directive(Reply("change", verdict), replace(view.seat, speaker=self.player, addressed=addressed))
