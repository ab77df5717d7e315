"""The .app, in a .dmg."""

import platform
import shutil
from pathlib import Path

from tools.installers import app, notices, product
from tools.installers.commands import emptied, run, run_patiently


def build_app() -> Path:
    bundle = app.freeze("macos").with_name(f"{product.NAME}.app")
    app.self_test(bundle / "Contents" / "MacOS" / "citybox")
    return bundle


def build() -> list[Path]:
    return [dmg(build_app(), product.BUILD / "macos", product.DIST)]


def dmg(bundle: Path, work: Path, dist: Path) -> Path:
    print("Packing the .dmg", flush=True)
    volume = emptied(work / "volume")
    # Unlike a plain copy, ditto keeps all that the app's signature covers.
    run("ditto", bundle, volume / bundle.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(bundle / "Contents" / "Resources" / notices.FILE, volume)
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    target = dist / f"Citybox-{product.VERSION}-mac-{processor}.dmg"
    run_patiently(
        *("hdiutil", "create", "-ov", "-fs", "HFS+", "-format", "ULMO"),
        *("-volname", product.NAME, "-srcfolder", volume, target),
    )
    return target
