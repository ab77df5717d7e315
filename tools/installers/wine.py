"""Builds the Windows installer on Linux, with a Windows Python under Wine."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.installers import product, windows
from tools.installers.commands import BuildError, emptied, require, run

_HOME = product.BUILD / "wine"
_PREFIX = _HOME / "prefix"
_PYTHON = _HOME / "python"
_PYTHON_VERSION = "3.11"
"""From 3.12, `platform.platform()` crashes Wine 8."""

_BOOT_TRIES = 3
_RANDOMNESS = """\
LIBRARY bcryptprimitives.dll
EXPORTS
ProcessPrng = advapi32.SystemFunction036
"""


class _Wine:
    def __init__(self, display: str) -> None:
        self.environment = os.environ | {
            "DISPLAY": display,
            "WINEPREFIX": str(_PREFIX),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, no menu entries, and no debugger to hang in.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

    def run(self, *command: str | Path, folder: Path | None = None) -> str:
        environment = self.environment
        if command[0] == _PYTHON / "python.exe":
            # Only Python may see its libraries: the built app must get by on what it holds.
            environment = environment | {"WINEPATH": f"Z:{_PYTHON / 'Library' / 'bin'}"}
        return run("wine", *command, folder=folder, environment=environment)

    def boot(self) -> None:
        # Making a prefix fails now and then, with "could not load kernel32.dll".
        for tries_left in reversed(range(_BOOT_TRIES)):
            try:
                self.run("winecfg", "-v", "win10")
                return
            except BuildError:
                if not tries_left:
                    raise
                self.stop()
                emptied(_PREFIX)

    def lend_randomness(self) -> None:
        """AccessKit needs a library that Windows has and Wine 8 lacks. No build holds this one."""
        library = _PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            (exports := _HOME / "bcryptprimitives.def").write_text(_RANDOMNESS)
            run("ld", "-m", "i386pep", "--dll", "--entry", "0", "-o", library, exports)

    def stop(self) -> None:
        """Ends this prefix's programs, and no others."""
        for flag in ("-k", "-w"):
            subprocess.run(["wineserver", flag], env=self.environment, check=False)


def build() -> list[Path]:
    apt = "apt install wine wine64 nsis xvfb binutils"
    require(
        dict.fromkeys(("wine", "wineserver", "makensis", "Xvfb", "ld"), apt)
        | {"micromamba": "from conda-forge"}
    )
    _install_python()
    with _screen() as display:
        wine = _Wine(display)
        try:
            wine.boot()
            wine.lend_randomness()
            folder = windows.build_app(_PYTHON / "python.exe", wine.run)
        finally:
            wine.stop()
    # A 64-bit installer, since Wine without its 32-bit half could not run the usual kind.
    return [windows.setup(folder, product.BUILD / "windows", product.DIST, "amd64")]


def _install_python() -> None:
    print("Installing a Windows Python and Citybox's packages", flush=True)
    emptied(_HOME)
    run(
        *("micromamba", "create", "--yes", "--prefix", _PYTHON, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={_PYTHON_VERSION}"),
    )
    # micromamba adds Linux's folders too, and Wine would take `lib` for `Lib`.
    for name in ("lib", "bin"):
        shutil.rmtree(_PYTHON / name, ignore_errors=True)
    # pip would judge dependencies' markers by this system, and leave out those for Windows.
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON_VERSION),
        *("--target", _PYTHON / "Lib" / "site-packages"),
        *("--requirements", "pyproject.toml", "--extra", "build"),
        *("--constraints", "constraints.txt"),
        folder=product.ROOT,
    )


@contextlib.contextmanager
def _screen() -> Iterator[str]:
    """A virtual screen, so that the build needs no desktop and disturbs none."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise BuildError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
