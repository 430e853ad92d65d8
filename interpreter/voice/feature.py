from sayroll.grammar.compiled import FOLDER
from sayroll.interpreter.shell.features import Feature
from sayroll.interpreter.voice.commands import (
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
    [FOLDER / "voice.lark"],
    [Mute, Unmute, MicTest, ShowWakeWord, SetWakeWord, Pronounce, RecordName, ListSounds],
    sound_alikes={"unmute": ["on mute", "un mute", "an mute"], "mic": ["mike"]},
    examples=["wake word computer", "pronounce Zyx as zicks"],
)
