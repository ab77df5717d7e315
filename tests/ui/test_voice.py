"""The words that a voice is given, the choice of a voice, and the real way to one."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.ui.access.voice import Lack, SystemSpeaker, Voice, choose
from game.ui.access.voice_words import speakable
from game.words.message import Icon, Message

ROOT = Path(__file__).parents[2]
COIN = Icon("icons/cash", "money")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (Message("Pay {coin}3.", coin=COIN), "Pay money 3."),
        ((COIN, "3 money"), "3 money"),
        ((COIN, " Money buys tiles"), "Money buys tiles"),
        (Message("{name} wins!", name="نور"), "نور wins!"),
        ("Use + and −.", "Use plus and minus."),
        ("×2 · 3/5 · −$4", "times 2, 3 out of 5, minus $4"),
        ("“Zoë 🙂” <b>\x00[[a]]", "Zoë b a"),
        ("Renommer ?", "Renommer ?"),
        ("•••", ""),
    ],
)
def test_icons_and_signs_become_words(text, said):
    assert speakable(text) == said


VOICES = [
    Voice("English (Caribbean)", "en-029"),
    Voice("Zira", "en-US"),
    Voice("Amélie", "fr_CA"),
    Voice("Thomas", "fr_FR"),
    Voice("Joana", "pt-PT"),
    Voice("Luciana", "pt-BR"),
    Voice("Sinji", "zh-HK"),
    Voice("Mandarin", "cmn"),
    Voice("Mandarin (Pinyin)", "cmn-LATN-PINYIN"),
    Voice("Japanese (espeak-ng)", "ja"),
    Voice("Kyoko", "ja-JP"),
    Voice("Estonian", "est"),
]


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en", "Zira"),
        ("fr", "Thomas"),
        ("pt_BR", "Luciana"),
        ("zh_Hans", "Mandarin (Pinyin)"),
        ("ja", "Kyoko"),
        ("es", None),
    ],
)
def test_the_voice_matches_the_language_and_its_region(language, name):
    index = choose(VOICES, language)
    assert (None if index is None else VOICES[index].name) == name


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("source", ["raise ImportError", "import os; os._exit(139)"])
def test_a_library_that_is_missing_or_crashes_is_only_reported(source, tmp_path, monkeypatch):
    (tmp_path / "prism.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "prism", raising=False)
    speaker = SystemSpeaker()
    speaker.tune("en")
    speaker.say("Hello", interrupt=True)
    until(lambda: speaker.ready)
    speaker.close()
    assert speaker.lack is Lack.LIBRARY


@pytest.fixture
def dispatcher():
    """A Speech Dispatcher of our own, whose sound goes nowhere. Yields its folder and settings."""
    if not (shutil.which("speech-dispatcher") and find_spec("prism")):
        assert not os.getenv("CITYBOX_REQUIRE_SPEECH")
        pytest.skip("needs speech-dispatcher, speech-dispatcher-espeak-ng and prismatoid")
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAudioALSADevice "null"\nDisableAutoSpawn\n'
            'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
        )
        environment = os.environ | {
            "HOME": name,
            "XDG_RUNTIME_DIR": name,
            "XDG_CONFIG_HOME": name,
            "XDG_CACHE_HOME": name,
            "SPEECHD_ADDRESS": f"unix_socket:{folder / 'socket'}",
            # Prism would otherwise find the screen reader of whoever runs the tests.
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
        }
        command = ["speech-dispatcher", "-s", "-t", "0", "-l", "5", "-L", name, "-C", name]
        command += ["-c", "unix_socket", "-S", folder / "socket", "-P", folder / "pid"]
        server = subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            until(lambda: (folder / "socket").exists() or server.poll() is not None)
            yield folder, environment
        finally:
            server.terminate()
            server.wait(10)


PLAYER = """
import sys, threading, time
from pathlib import Path
from game.ui.access.voice import SystemSpeaker
from tools.robot import Robot

speaker = SystemSpeaker()
robot = Robot(Path(sys.argv[1]), voice=speaker)
robot.stop_painting()

def listen():
    robot.send()
    while not speaker.ready:
        time.sleep(0.02)
    robot.wait(30, dt=0.5)

robot.click("settings")
robot.wait(1)
assert "prism" not in sys.modules and threading.active_count() == 1
robot.click(("read_aloud", True))
listen()
robot.move_to("done")
listen()
speaker.tune("ru")
speaker.say("Твой ход.", interrupt=True)
speaker.tune("ja")
while not speaker.ready:
    time.sleep(0.02)
print(speaker.lack.name)
speaker.close()
"""


def test_the_screen_is_read_through_a_real_speech_dispatcher(dispatcher, home):
    folder, environment = dispatcher
    command = [sys.executable, "-c", PLAYER, home]
    run = subprocess.run(
        command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert run.stdout.split()[-1:] == ["LANGUAGE"], run.stderr
    log = (folder / "speech-dispatcher.log").read_text("utf-8", errors="replace")
    said = re.findall(r"(?s)DATA:\|speak\s.*?DATA:\|(.*?)\s*\|", log)
    assert said[0].startswith("Point at anything") and said[-2:] == ["Done", "Твой ход."]
    voices = re.findall(r"(?i)DATA:\|SET SELF SYNTHESIS_VOICE (.*?)\s*\|", log)
    assert voices == ["English (America)", "Russian"]
