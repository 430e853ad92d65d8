"""Echo, noise and running talk, in synthetic voices."""

import numpy as np
import pytest

from benchmarks.voice import rooms
from benchmarks.voice.commands import seated, typed
from benchmarks.voice.listeners import listen
from benchmarks.voice.sound import paused, speech
from sayroll.interpreter.frontends.voice.recogniser.clicks import without_clicks
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE

pytestmark = pytest.mark.audio

GAME, COMMAND = "dystopian-sky", "Nova rolls stealth dc 15 with advantage"
TALK = "the delivery driver could not find the house so we all went and stood outside in the rain"


def acted(ours, sound):
    return [reply for reply in listen(ours, seated(GAME), "wake", sound).replies if reply.ok]


def commands(ours, sound):
    return [reply.command for reply in acted(ours, sound)]


def called(voice="john"):
    return speech(f"referee, {COMMAND}", voice)


@pytest.mark.parametrize("room", rooms.ROOMS)
def test_a_command_in_each_room(ours, room):
    pytest.importorskip("pyroomacoustics")
    assert commands(ours, rooms.ROOMS[room](called("kristin"))) == [typed(GAME, COMMAND).command]


@pytest.mark.parametrize("peak", [-1, -45])
def test_any_level(ours, peak):
    assert commands(ours, rooms.close(called(), peak)) == [typed(GAME, COMMAND).command]


@pytest.mark.parametrize("lead_in", ["okay so", "hold on, let me try this"])
def test_after_a_lead_in(ours, lead_in):
    sound = rooms.close(speech(f"{lead_in}, referee, {COMMAND}", "john"))
    assert commands(ours, sound) == [typed(GAME, COMMAND).command]


def test_in_the_middle_of_a_long_stretch_of_talk_and_without_waiting_for_its_end(ours):
    talk = speech(TALK, "ljspeech")
    before = paused(paused(np.tile(talk, 5), 0.1, called()), 0.1, talk[:1600])
    (reply,) = acted(ours, rooms.close(paused(before[:-1600], 0, talk)))
    assert reply.command == typed(GAME, COMMAND).command
    assert reply.extra["at"] < rooms.BEFORE + len(before) / RATE + 2


def test_two_commands_in_one_breath(ours):
    sound = rooms.close(paused(speech("referee, show Atlas", "john"), 0.15, called()))
    assert commands(ours, sound) == [typed(GAME, line).command for line in ("show Atlas", COMMAND)]


@pytest.mark.parametrize(
    "mention", ["can the referee undo that", "did that referee roll 2d6", "you just say referee roll a d20"]
)
def test_a_mention_does_nothing(ours, mention):
    assert commands(ours, rooms.close(speech(mention, "john"))) == []


@pytest.mark.parametrize("line", ["note that the captain owes us a favor", "who is the best at hacking"])
def test_a_keyboard_wording(ours, line):
    assert commands(ours, rooms.close(speech(f"referee, {line}", "kristin"))) == [typed(GAME, line).command]


def test_a_click_goes_and_a_steady_sound_stays():
    tone = 3000 * np.sin(np.arange(RATE // 4) * 2 * np.pi * 2000 / RATE)
    click = np.zeros(len(tone))
    click[2000:2064] = 15000 * np.sin(np.arange(64) * 2 * np.pi * 5000 / RATE)
    assert np.std(without_clicks(tone + click) - tone) < np.std(click) / 5
    assert np.allclose(without_clicks(tone), tone, atol=1)


def test_talk_just_after_a_command_is_not_made_into_more_of_it(ours):
    sound = paused(speech("referee, roll a d12", "john"), 0.1, speech("I'll bring dessert next time", "kristin"))
    assert commands(ours, rooms.close(sound)) == ["roll 1d12"]


def test_a_pause_after_a_name_does_not_end_the_command(ours):
    sound = paused(speech("referee, Atlas", "john"), 0.8, speech("make a stealth check", "john"))
    replies = listen(ours, seated(GAME), "wake", rooms.close(sound)).replies
    assert [reply.command for reply in replies] == ["Atlas rolls stealth"]
