"""The installed program on a real accessibility bus, which the test starts for itself."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.test_real_window import display, eventually  # noqa: F401

LAUNCHER, DEBIANS_PYTHON = "/usr/libexec/at-spi-bus-launcher", "/usr/bin/python3"
TOOLS = "Xvfb", "xdotool", "dbus-daemon", "dbus-send", LAUNCHER, DEBIANS_PYTHON
MISSING = [tool for tool in TOOLS if not shutil.which(tool)]
MISSING += ["python3-pyatspi"] * (not Path("/usr/lib/python3/dist-packages/pyatspi").exists())
pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("CITYBOX_REQUIRE_XVFB"),
    reason=f"needs {' and '.join(MISSING)}",
)


@contextlib.contextmanager
def running(command, environment, **streams):
    """It is ended with all that it has started."""
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def private_desktop(screen):
    """Yield an environment whose session bus says that a screen reader is on."""
    # A socket's path must be short, which pytest's folders are not.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        address, quiet = f"unix:path={folder}/bus", {"stderr": subprocess.DEVNULL}
        environment = {k: v for k, v in os.environ.items() if k != "AT_SPI_BUS_ADDRESS"} | {
            "DISPLAY": screen,
            "SDL_VIDEODRIVER": "x11",
            "DBUS_SESSION_BUS_ADDRESS": address,
            "XDG_RUNTIME_DIR": folder,
            "GSETTINGS_BACKEND": "memory",
        }

        def enabled():
            command = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus"]
            command += ["/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
            command += ["string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true"]
            return subprocess.run(command, env=environment, capture_output=True).returncode == 0

        # The bus starts the launcher when it is first asked for.
        bus = ["dbus-daemon", "--session", f"--address={address}"]
        with running(bus, environment, stdout=subprocess.DEVNULL, **quiet):
            eventually(enabled)
            yield environment


def test_a_reader_reads_moves_the_focus_presses_and_is_told(display, home):  # noqa: F811
    with (
        private_desktop(display) as environment,
        running([sys.executable, "-m", "game"], environment) as game,
    ):

        def given_the_keyboard():
            command = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid), "windowfocus"]
            return subprocess.run(command, env=environment, capture_output=True).returncode == 0

        eventually(given_the_keyboard)
        command = [DEBIANS_PYTHON, "-I", Path(__file__).with_name("atspi_reader.py")]
        reader = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert reader.returncode == 0, reader.stderr
    met = json.loads(reader.stdout)
    assert "Plan a town, hex by hex" in met["description"]
    assert met["announced"] == ["Who’s playing?\nBoroughs"]
    assert (met["group"], met["checked before"]) == ("Players", False)
    assert met["field"] == ["", "Type a name"]
    assert "Done" in met["dialog"]
    assert "Let’s play" not in met["dialog"]
    assert met["piece"].startswith("Heavy Factory")
    assert (home / "citybox.log").read_text() == ""
