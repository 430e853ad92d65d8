"""`--audio`, through the real command."""

import os
import shutil

import numpy as np
import pytest
import soundfile
import soxr

from benchmarks.voice.rooms import close
from benchmarks.voice.sound import speech
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE
from tests.support.process import replies, sayroll
from tests.support.speech import VOICES, model, recording
from tests.support.table import Table

pytestmark = pytest.mark.audio

PHRASES = {
    "rider and dino roll action with confidence": "rider and dino roll action with confidence",
    "trank dart large fort dee see fifteen": "trank dart large fort dc15",
}


def hear(files, *options, folder=None):
    return sayroll("--json", "--model", folder or model(), *options, *(f"--audio={file}" for file in files))


def test_both_founding_phrases_in_each_synthetic_voice():
    run = hear([recording(text, voice) for voice in VOICES for text in PHRASES], "--mic", "open")
    assert [reply.get("command") for reply in replies(run)] == [Table().ok(t)["command"] for t in PHRASES.values()] * 3
    assert (run.returncode, run.stderr) == (0, "")


def test_formats_rates_and_channels_and_files_that_are_no_speech(tmp_path):
    sound = close(speech("referee, roll three dee six plus two", "john")) / 32768
    formats = {"a.wav": 8000, "b.flac": 44100, "c é.ogg": 48000, "d.wav": 96000}
    for name, rate in formats.items():
        mono = soxr.resample(sound, RATE, rate)
        soundfile.write(tmp_path / name, mono if rate == 8000 else np.stack([0 * mono, mono], axis=1), rate)
    soundfile.write(tmp_path / "silence.wav", np.zeros(RATE), RATE)
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    (tmp_path / "text.wav").write_text("not sound")
    names = ["missing.wav", "text.wav", "silence.wav", "empty.wav", *formats]
    run = hear([tmp_path / name for name in names], "--game", "dino-riders")
    missing, text, *rolls = replies(run)
    assert "No such file" in missing["error"] and "WAV, FLAC or Ogg" in text["error"]
    assert [(r["audio"], r["heard"]) for r in rolls] == [
        (str(tmp_path / name), "referee roll three d six plus two") for name in formats
    ]
    assert all(0 < reply["at"] < len(sound) / RATE for reply in rolls)
    assert (run.returncode, run.stderr.count("No speech was heard")) == (1, 2)


def test_the_vocabulary_follows_the_campaign_within_one_recording(tmp_path):
    lines = [
        "new team Max the rogue and Rex the stegosaurus",
        "computer new team Max the rogue and Rex the stegosaurus",
        "computer Rex rolls action",
        "computer Zorblax rolls bond",
        "computer big volley three",
    ]
    soundfile.write(tmp_path / "play.wav", np.concatenate([close(speech(line, "john")) for line in lines]), RATE)
    setup = ["new team Zorblax the rascal and Bo the iguanodon", "macro big volley $n\nroll $n d6\nend"]
    run = hear([tmp_path / "play.wav"], "--game=dino-riders", "--wake-word=computer", *(f"-c{line}" for line in setup))
    heard = [reply for reply in replies(run) if "heard" in reply]
    assert [reply["kind"] for reply in heard] == ["ignored", "change", "roll", "roll", "macro"]
    assert [reply["command"] for reply in heard[2:]] == ["Rex rolls action", "Zorblax rolls bond", "big volley 3"]
    assert 'lacks "zorblax"' in run.stderr


@pytest.mark.parametrize(
    "name, content, told",
    [
        ("am/final.mdl", None, "no speech model"),
        ("graph/Gr.fst", None, "cannot take a grammar"),
        ("graph/Gr.fst", b"cut short", "damaged"),
        ("am/final.mdl", b"cut short", "damaged"),
    ],
)
def test_a_faulty_model_is_explained(tmp_path, name, content, told):
    folder = shutil.copytree(model(), tmp_path / "modèle", copy_function=os.symlink)
    (folder / name).unlink()
    if content:
        (folder / name).write_bytes(content)
    (reply,) = replies(hear([recording("rider rolls action", "john")], "--game=kaleidoscope", folder=folder))
    assert told in reply["error"]
