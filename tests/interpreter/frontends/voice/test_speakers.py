"""Whom "I" means, by the voice that says it."""

import numpy as np
import pytest

from benchmarks.voice.commands import seated
from benchmarks.voice.listeners import listen
from benchmarks.voice.rooms import close
from benchmarks.voice.sound import speech
from sayroll.interpreter.frontends.voice.hearing import Hearing
from tests.support.guesses import guess, hear, talk

JESSE, MAE, STRANGER = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def teach(hearing, name, voice):
    hear(hearing, guess(f"referee this is {name}"), voice=voice)
    return [hear(hearing, talk("lovely weather"), voice=voice, at=20).verdict for _ in range(3)][-1]


def taught():
    table = seated("broncosaurus")
    hearing = Hearing(table, "wake")
    assert "I know your voice" in teach(hearing, "jesse", JESSE) and "Mae" in teach(hearing, "mae", MAE)
    return table, hearing


def test_a_voice_is_known_in_later_runs_and_is_no_part_of_the_campaign():
    table, _ = taught()
    assert table.campaign.journal.head == seated("broncosaurus").campaign.journal.head
    hearing = Hearing(seated("broncosaurus"), "wake")
    assert hear(hearing, guess("referee i roll spot"), voice=MAE).command == "Mae rolls spot check"
    assert hear(hearing, guess("referee i roll spot"), voice=JESSE).command == "Jesse rolls spot check"


@pytest.mark.parametrize("voice", [STRANGER, (0.75, 0.66, 0), ()])
def test_i_in_a_doubtful_voice_is_asked_about(voice):
    table, hearing = taught()
    assert hear(hearing, guess("referee mae rolls spot"), voice=voice).kind == "roll"
    assert hear(hearing, guess("referee i roll listen"), voice=voice).kind == "question"
    assert table.say("Duke").command == "Duke rolls listen check"


def test_someone_elses_talk_is_not_learnt():
    hearing = Hearing(seated("broncosaurus"), "wake")
    hear(hearing, guess("referee this is mae"), voice=MAE)
    assert hear(hearing, talk("lovely weather"), voice=STRANGER, at=20).kind == "ignored"


def test_voices_can_be_erased(home):
    table, _ = taught()
    assert table.say("forget Mae's voice").ok and table.say("voices").data == {"voices": ["Jesse"]}
    assert not table.say("forget Mae's voice").ok
    assert table.say("forget all voices").ok and not list(home.iterdir())


@pytest.mark.parametrize("content", ["", "[1]", '{"Mae": 3}', '{"Mae": ["x"]}'])
def test_a_damaged_file_knows_no_voice(home, content):
    (home / "voices.json").write_text(content)
    assert seated("broncosaurus").say("voices").data == {"voices": []}


def test_with_no_microphone_it_names_the_speaker():
    table = seated("broncosaurus")
    table.say("this is Mae")
    assert table.say("I roll spot").command == "Mae rolls spot check"


@pytest.mark.audio
def test_through_vosk(ours):
    phrases = ["the weather has been lovely", "my bus leaves at half past", "is there any more of that pizza"]
    lines = [
        *((line, "john") for line in ("referee, this is Jesse", *phrases)),
        *((line, "kristin") for line in ("referee, this is Duke", *phrases)),
        *(("referee, I make a spot check", voice) for voice in ("john", "kristin", "ljspeech")),
    ]
    sound = np.concatenate([close(speech(*line)) for line in lines])
    *_, jesse, duke, stranger = listen(ours, seated("broncosaurus"), "wake", sound).replies
    assert (jesse.command, duke.command) == ("Jesse rolls spot check", "Duke rolls spot check")
    assert stranger.kind == "question"


def test_a_known_voices_talk_is_no_answer():
    table, hearing = taught()
    for line in ("Mae rolls own dice", "Mae rolls spot"):
        table.say(line)
    assert hear(hearing, talk("i have two"), voice=MAE, at=60).kind == "ignored"
