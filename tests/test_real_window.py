"""The installed program in a real X window, worked by a real pointer."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.rules.boroughs.moves import Lake
from game.scenes.boards.boroughs.choices import Pick
from game.table.storage import store
from game.table.storage.settings import SettingsFile
from tools.robot import Robot, staged_match

MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("CITYBOX_REQUIRE_XVFB"),
    reason=f"needs {' and '.join(MISSING)}",
)


def eventually(look):
    for _ in range(120):
        if found := look():
            return found
        time.sleep(0.25)
    raise AssertionError(f"gave up waiting for {look.__name__}")


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_a_tile_is_dragged_and_the_computer_replies(display, home, tmp_path):
    # A rehearsal without a window writes the save, and learns where things lie.
    rehearsal = Robot(tmp_path / "rehearsal", (1280, 650))
    match = staged_match("boroughs", 2, moves=2, computers=1)
    rehearsal.open(match)
    rehearsal.press(Pick("lake", 7))
    source, target = rehearsal.place_of(Pick("lake", 7)), rehearsal.place_of(Lake(7, (1, 1)))
    save = rehearsal.services.store.path_of(match.save)
    rehearsal.shell.open_file(save)
    rehearsal.rest()
    play_on = rehearsal.place_of("play on")
    rehearsal.close()

    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    environment |= {"SDL_AUDIODRIVER": "no-such-driver"}

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def saved_steps():
        paths = list((home / "saves").glob("*.citybox"))
        return [played.step for played in store.load(paths[0]).history] if paths else []

    def window():
        return saved_steps() and xdotool("search", "--onlyvisible", "--pid", game.pid).split()

    def dragged():
        for (x, y), button in ((source, "mousedown"), (target, "mouseup")):
            xdotool("mousemove", "--window", handle, round(x), round(y), "sleep", 0.2, button, 1)
        time.sleep(0.5)
        return saved_steps()[2:]

    def replied():
        return saved_steps()[3:]

    with subprocess.Popen([sys.executable, "-m", "game", save], env=environment) as game:
        try:
            handle = eventually(window)[-1]
            xdotool("windowsize", "--sync", handle, 1280, 650, "sleep", 1)
            xdotool("mousemove", "--window", handle, *map(round, play_on), "sleep", 0.2, "click", 1)
            assert eventually(dragged)[0].moves == ("lake 7 1,1",)
            assert eventually(replied)[0].by == "medium"
        finally:
            game.terminate()
    assert game.returncode == 0
    assert (home / "citybox.log").read_text() == ""


@pytest.mark.skipif(
    not shutil.which("openbox") and not os.environ.get("CITYBOX_REQUIRE_XVFB"),
    reason="needs Openbox",
)
def test_the_window_comes_back_where_it_was_and_as_maximised(display, home):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def run(*command):
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.stdout

    def managed():
        return "window id" in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")

    def sitting(*wish):
        """Returns whether the window opened maximised, and the settings once it has closed."""

        def window():
            return run("xdotool", "search", "--onlyvisible", "--pid", str(game.pid)).split()

        with subprocess.Popen([sys.executable, "-m", "game"], env=environment) as game:
            try:
                eventually(window)
                time.sleep(2)
                handle = eventually(window)[-1]
                maximised = "MAXIMIZED" in run("xprop", "-id", handle, "_NET_WM_STATE")
                if wish:
                    run("wmctrl", "-ir", handle, *wish)
                    time.sleep(1.5)
            finally:
                game.terminate()
        stored = SettingsFile(home / "settings.json").values
        return maximised, stored.window, stored.maximised

    place = (200, 150, 1000, 600)
    settings = SettingsFile(home / "settings.json")
    settings.values.window = place
    settings.write()
    with subprocess.Popen(["openbox"], env=environment, stderr=subprocess.DEVNULL) as manager:
        try:
            eventually(managed)
            assert sitting("-b", "add,maximized_vert,maximized_horz") == (False, place, True)
            assert sitting("-b", "remove,maximized_vert,maximized_horz") == (True, place, False)
        finally:
            manager.terminate()
