from pathlib import Path

from sayroll.interpreter.core.features import Feature
from sayroll.interpreter.features.listening.commands import (
    ListSounds,
    MicTest,
    Mute,
    Pronounce,
    RecordName,
    SetWakeWord,
    ShowWakeWord,
    Unmute,
)

FEATURE = Feature(
    [Path(__file__).with_name("listening.lark")],
    [Mute, Unmute, MicTest, ShowWakeWord, SetWakeWord, Pronounce, RecordName, ListSounds],
    sound_alikes={"unmute": ["on mute", "un mute", "an mute"], "mic": ["mike"]},
    examples=["wake word computer", "pronounce Zyx as zicks"],
)
