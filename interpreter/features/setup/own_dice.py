"""Who rolls real dice."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context, Frozen, Outcome, listed, spell


@dataclass(frozen=True)
class OwnDice(WorldCommand):
    player: tuple[str, ...] = ()  # none means everyone
    shell: bool = False
    shell_for: bool = False

    def words(self) -> str:
        who = " and ".join(map(spell, self.player)) or "everyone"
        return f"shell rolls for {who}" if self.shell else f"{who} rolls own dice"

    def resolve(self, view: View, context: Context) -> Self:
        return replace(
            self, player=tuple(sorted(set(self.player))), shell=self.shell or self.shell_for, shell_for=False
        )

    def play(self, view: View, context: Context) -> Outcome[World]:
        settings = view.world.get(SETTINGS)
        if self.player:
            settings = replace(
                settings, own_dice=Frozen({**settings.own_dice, **dict.fromkeys(self.player, not self.shell)})
            )
        else:
            settings = replace(settings, own_dice=Frozen(), all_own_dice=not self.shell)
        who = listed(self.player) or "everyone"
        if not self.shell:
            context.tell(f'"{replace(self, shell=True).words()}" ends that.')
        verdict = f"The shell rolls for {who}." if self.shell else f"The shell will ask {who} for dice and cards."
        return Outcome(view.world.put(SETTINGS, settings), verdict)
