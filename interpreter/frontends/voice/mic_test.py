"""`mic test`: list the inputs, and show how loud the chosen one is."""

from contextlib import closing

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.features.listening.controls import Controls
from sayroll.interpreter.frontends.voice.meter import NO_PERMISSION, SILENCE, meter

STRETCHES, SECONDS = 6, 0.5
PATIENCE = 20


def mic_test(controls: Controls) -> Reply:
    from sayroll.interpreter.frontends.voice.worker import Worker

    with closing(Worker()) as worker:  # only a new process sees devices that have just been plugged in
        devices = list(worker.call("devices", patience=PATIENCE).values())
        lines = [f"Input: {name}" for name in devices]
        try:
            name = controls.opened or worker.call("open", controls.device, patience=PATIENCE)
            levels = _recent_levels(controls) or worker.call("levels", STRETCHES, SECONDS, patience=PATIENCE)
        except Refusal as refusal:
            return Reply("show", refusal.message, lines, data={"devices": devices})
    peak = max(levels)
    advice = "Speak up or move closer." if peak < -40 else "Turn it down." if peak > -6 else "That is a good level."
    verdict = NO_PERMISSION if peak == SILENCE else f'"{name}" peaked at {peak:.0f} dB. {advice}'
    lines += ["Choose one with --device.", *(f"{meter(level, 30)} {level:.0f} dB" for level in levels)]
    return Reply("show", verdict, lines, data={"devices": devices, "device": name, "level": round(peak)})


def _recent_levels(controls: Controls) -> list[float]:
    """Some devices open only once, so one that is in use gives the peaks of its last few seconds."""
    recent = list(controls.recent) if controls.opened else []
    step = max(1, len(recent) // STRETCHES)
    return [max(recent[at : at + step]) for at in range(0, len(recent), step)]
