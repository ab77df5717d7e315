"""Gathers the licence of everything in a build, and refuses a build with a library of no licence.

Python packages carry their own. Python does not, nor do the C libraries and Rust crates inside
the packages, so licences/ holds their texts. docs/releasing.md says where those come from.
"""

import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

from game.ui.draw import assets
from tools.installers import product
from tools.installers.commands import BuildError

FILE = "Licences.txt"

_TEXTS = Path(__file__).with_name("licences")
_ALWAYS = {"pyinstaller"}
"""Its part of a build is no module, but the program that starts Python."""

# The libraries whose files are not named after their licence's file.
_OTHER_NAMES = {
    "_prism": "prism",
    "blkid": "util-linux",
    "ffi": "libffi",
    "gio": "glib",
    "gmodule": "glib",
    "gobject": "glib",
    "lzma": "pillow",
    "mount": "util-linux",
    "mpdec": "mpdecimal",
    "ogg": "ogg-vorbis",
    "openjp2": "pillow",
    "sharpyuv": "webp",
    "vcruntime": "visual-c-runtime",
    "vorbis": "ogg-vorbis",
    "xau": "pillow",
    "xcb": "pillow",
    "zstd": "pillow",
}

_PREFACE = """\
Citybox includes the software and fonts below, each under its own licence. They are unmodified,
except that Noto Sans CJK is cut down to the characters that Citybox shows.

pygame-ce, python-bidi, FluidSynth, libsndfile, libxmp and mpg123 are under the GNU LGPL, as are
GLib, glibmm, libsigc++, libblkid and libmount on Linux. Prism (prismatoid) and parts of tqdm are
under the Mozilla Public License. Their source code is published by their projects, under those
names. You may replace them: the libraries are separate files in the program's folder, and Citybox's
own source, with the scripts that built this copy, is under the MIT licence.

This software is based in part on the work of the Independent JPEG Group and the FreeType Team."""


def compose(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """The licences of a build that holds these Python modules and these shared libraries."""
    if unknown := sorted(file for file in libraries if licence_of(file) is None):
        raise BuildError(f"{_TEXTS} has no licence for {', '.join(unknown)}.")
    sections = [
        (f"{product.NAME} {product.VERSION}", _read(product.ROOT / "LICENSE")),
        ("Other people's work", _PREFACE),
        *(
            (f"Fonts: {file.stem.removeprefix('LICENSE-')}", _read(file))
            for file in sorted(assets.FONTS.glob("LICENSE-*.txt"))
        ),
        *(
            (f"Instrument samples: {file.stem.removeprefix('LICENSE-')}", _read(file))
            for file in sorted(assets.SOUNDS.glob("LICENSE-*.txt"))
        ),
        *_packages(modules),
        # All of them, since a library may also be linked into another's file.
        *((file.stem, _read(file)) for file in sorted(_TEXTS.glob("*.txt"))),
    ]
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def licence_of(library: str) -> str | None:
    """The name of the text in licences/ that covers a shared library's file."""
    name = PurePath(library).name.lower().removeprefix("lib")
    if name.startswith("z."):
        return "zlib"
    known = {file.stem: file.stem for file in _TEXTS.glob("*.txt")} | _OTHER_NAMES
    starts = [start for start in known if name.startswith(start)]
    return known[max(starts, key=len)] if starts else None


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    # A compiled module comes as the path of its file.
    tops = {re.split(r"[./\\]", module)[0] for module in modules} - {"game"}
    names = {name for top in tops for name in owners.get(top, ())} | _ALWAYS
    for name in sorted(names, key=str.lower):
        package = metadata.distribution(name)
        texts = [
            _read(Path(file.locate()))
            for file in package.files or ()
            if re.match(r"(LICEN[CS]E|COPYING|NOTICE|LGPL|AUTHORS)(?!.*\.pyc?$)", file.name)
            or "LICENSES" in file.parts
        ]
        if not texts:
            raise BuildError(f"The package {name} is in the build, and comes with no licence.")
        yield f"{name} {package.version}", "\n\n".join(dict.fromkeys(texts))


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", errors="replace")
