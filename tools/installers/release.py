"""What holds for the files that are handed out, whatever their system."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from tools.installers.commands import BuildError

SUMS = "SHA256SUMS.txt"
LARGEST_MB = 45


def megabytes(file: Path) -> float:
    return file.stat().st_size / 1e6


def check_sizes(files: Iterable[Path]) -> None:
    for file in files:
        if (size := megabytes(file)) > LARGEST_MB:
            raise BuildError(f"{file.name} is {size:.1f} MB, and the limit is {LARGEST_MB} MB.")


def write_sums(dist: Path) -> None:
    """For every installer in the folder, in the form that `sha256sum --check` reads."""
    lines = [
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        for file in sorted(dist.iterdir())
        if file.suffix in (".deb", ".dmg", ".exe", ".gz")
    ]
    (dist / SUMS).write_text("".join(lines), "utf-8", newline="\n")
