"""Render each piece, with its ambience, to sounds/, and check the files."""

import argparse
import shutil
import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile

from tools.music import ambience, checks, instruments, score
from tools.music.score import RATE, Piece, ScoreError
from tools.music.signals import Signal, at_loudness

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"

_COMPRESSION = 0.85


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("pieces", nargs="*", metavar="PIECE", help=", ".join(score.names()))
    parser.add_argument("--check", action="store_true", help="measure the files, and render none")
    parser.add_argument("--soundfont", type=Path, default=instruments.SOUNDFONT, metavar="FILE")
    options = parser.parse_args()
    if unknown := set(options.pieces) - set(score.names()):
        parser.error(f"there is no piece called {min(unknown)}")
    if not options.check and not (shutil.which("fluidsynth") and options.soundfont.is_file()):
        parser.error(f"rendering needs fluidsynth and {options.soundfont}: see docs/sound.md")

    faults = []
    for name in options.pieces or score.names():
        file = SOUNDS / f"{name}.ogg"
        try:
            piece = score.read(name)
            list(score.notes(piece))  # A slip in the score is found before any slow work.
            if not options.check:
                _write(file, _mix(piece, options.soundfont))
            figures = checks.measure(file)
        except (ScoreError, soundfile.LibsndfileError) as error:
            faults.append(f"{name}: {error}")
            continue
        print(f"{name}: {figures}, {file.stat().st_size // 1000} KB", flush=True)
        faults += [f"{name}: {fault}" for fault in figures.faults(piece.frames)]
    if faults:
        sys.exit("\n".join(faults))


def _mix(piece: Piece, soundfont: Path) -> Signal:
    """Each part is set to its loudness by measure, since sampled instruments differ widely."""
    mix = np.zeros((piece.frames, 2))
    for name, voice in piece.voices.items():
        mix += at_loudness(instruments.play(piece, name, soundfont), checks.LUFS + voice.level)
    for index, layer in enumerate(piece.ambience):
        sound = ambience.synthesise(layer, piece.frames, zlib.crc32(piece.title.encode()) + index)
        mix += at_loudness(sound, checks.LUFS + layer.level)
    return at_loudness(mix, checks.LUFS)


def _write(file: Path, loop: Signal) -> None:
    with soundfile.SoundFile(file, "w", RATE, 2, "VORBIS", compression_level=_COMPRESSION) as ogg:
        # The encoder overflows its stack if it is given everything at once.
        for start in range(0, len(loop), RATE):
            ogg.write(loop[start : start + RATE])


if __name__ == "__main__":
    main()
