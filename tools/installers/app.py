"""Freezes Citybox into a folder that needs no Python, and proves that the result works."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from tools import catalogues
from tools.installers import notices, product
from tools.installers.commands import run

_CODE = ".py", ".so", ".pyd"

Runner = Callable[..., str]
"""Runs a program of the system that is being built for: `commands.run`, or Wine's."""


def data_files() -> list[tuple[str, str]]:
    """What the wheel holds besides code: each file, and the folder that it goes to."""
    catalogues.compile_all(only_stale=True)
    root = product.ROOT
    beside_code = [
        (str(file), file.parent.relative_to(root).as_posix())
        for file in sorted((root / "game").rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc", ".po")
    ]
    wheel = product.PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    return beside_code + [(str(root / name), to) for name, to in wheel["force-include"].items()]


def hidden_imports() -> list[str]:
    """openskill is compiled by mypyc, so PyInstaller cannot read what its modules import.

    Nor can it see that Prism's compiled module needs cffi's.
    """
    files = (file for file in metadata.files("openskill") or () if file.suffix in _CODE)
    own = {".".join([*file.parent.parts, file.name.partition(".")[0]]) for file in files}
    return [
        *sorted(name.removesuffix(".__init__") for name in own),
        "copy",
        "statistics",
        "uuid",
        "_cffi_backend",
    ]


def freeze(system: str, python: str | Path = sys.executable, runner: Runner = run) -> Path:
    """Returns the folder, build/SYSTEM/app/citybox."""
    print(f"Freezing the app for {system}", flush=True)
    # Relative paths mean the same to Windows programs under Wine.
    work = product.BUILD.relative_to(product.ROOT) / system
    runner(
        *(python, "-m", "PyInstaller", "--noconfirm", "--clean", "build.spec"),
        *("--workpath", work / "work", "--distpath", work / "app"),
        folder=product.ROOT,
    )
    folder = product.ROOT / work / "app" / "citybox"
    shutil.copy(folder / "_internal" / notices.FILE, folder)
    return folder


def self_test(program: Path, runner: Runner = run) -> None:
    print(f"Running {program.name} self-test", flush=True)
    # Away from the checkout, so that nothing missing from the build can be found there.
    with tempfile.TemporaryDirectory() as elsewhere:
        report = runner(program, "self-test", folder=Path(elsewhere))
    for line in report.splitlines():
        print(f"  {line}")
