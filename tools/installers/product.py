"""What every build says about Citybox, and where builds go."""

import re
import string
import tomllib
from pathlib import Path

from game import __version__
from game.table.save import SUFFIX

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

NAME = "Citybox"
VERSION = __version__
SUMMARY: str = PROJECT["project"]["description"]
AUTHORS = "The Citybox authors"
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)
SAVE_KIND = "Citybox saved game"


def numeric_version(version: str = VERSION) -> tuple[int, ...]:
    """The four numbers that Windows wants, for a version such as 1.2 or 1.2.3rc1."""
    release = re.split(r"\.?[a-z]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def debian_version(version: str = VERSION) -> str:
    """To dpkg, 1.0~rc1 comes before 1.0, while 1.0rc1 comes after it."""
    return re.sub(r"\.?(a|b|rc|dev)", r"~\1", version)


class _Template(string.Template):
    delimiter = "@"  # NSIS has its own uses for $.


def filled(template: str, **more: object) -> str:
    """A file of templates/, with each @name replaced."""
    text = (Path(__file__).with_name("templates") / template).read_text("utf-8")
    return _Template(text).substitute(
        version=VERSION,
        debian_version=debian_version(),
        numeric_version=".".join(map(str, numeric_version())),
        summary=SUMMARY,
        authors=AUTHORS,
        copyright=COPYRIGHT,
        suffix=SUFFIX,
        save_kind=SAVE_KIND,
        **more,
    )
