"""The setup.exe, on Windows or through Wine."""

import os
import shutil
import sys
from pathlib import Path

from tools.installers import app, icons, notices, product
from tools.installers.commands import require, run


def build_app(python: str | Path = sys.executable, runner: app.Runner = run) -> Path:
    folder = app.freeze("windows", python, runner)
    # The console program goes first, since only it can say what is wrong.
    app.self_test(folder / "citybox-cli.exe", runner)
    app.self_test(folder / "citybox.exe", runner)
    return folder


def build() -> list[Path]:
    # NSIS does not put itself on the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    makensis = shutil.which("makensis") or str(usual)
    require({makensis: "winget install NSIS.NSIS"})
    # NSIS for Windows makes only 32-bit installers. The app inside is 64-bit either way.
    return [setup(build_app(), product.BUILD / "windows", product.DIST, "x86", makensis)]


def setup(folder: Path, work: Path, dist: Path, processor: str, makensis: str = "makensis") -> Path:
    print("Packing the setup.exe", flush=True)
    target = dist / f"Citybox-{product.VERSION}-setup.exe"
    icon, picture, script = work / "setup.ico", work / "setup.bmp", work / "setup.nsi"
    icon.write_bytes(icons.ico())
    picture.write_bytes(icons.side_picture())
    text = product.filled(
        "setup.nsi",
        processor=processor,
        target=target,
        icon=icon,
        picture=picture,
        licences=notices.FILE,
        files=folder / "*",
    )
    script.write_text(text, "utf-8-sig")
    run(makensis, "-V2", "-WX", script)
    return target
