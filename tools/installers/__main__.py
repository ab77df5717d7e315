"""Builds the installer for this system into dist/, once the app has passed its self-test."""

import argparse
import platform
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.installers import linux, macos, product, release, windows, wine
from tools.installers.commands import BuildError

_BUILDS: dict[str, tuple[Callable[[], Path], Callable[[], list[Path]]]] = {
    "Linux": (linux.build_app, linux.build),
    "Windows": (windows.build_app, windows.build),
    "Darwin": (macos.build_app, macos.build),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.installers", description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--wine", action="store_true", help="build the Windows installer on Linux")
    kind.add_argument("--app-only", action="store_true", help="stop after the app's self-test")
    asked = parser.parse_args(arguments)
    if platform.system() not in _BUILDS:
        parser.error(f"there is no installer for {platform.system()}")
    build_app, build = _BUILDS[platform.system()]
    try:
        if asked.app_only:
            print(build_app().relative_to(product.ROOT))
            return 0
        product.DIST.mkdir(exist_ok=True)
        installers = wine.build() if asked.wine else build()
        release.write_sums(product.DIST)
        release.check_sizes(installers)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    for file in installers:
        print(f"{file.relative_to(product.ROOT)}: {release.megabytes(file):.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
