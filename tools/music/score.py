"""Reads a piece from its file, and spells it out as notes. docs/sound.md gives the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Annotated

import msgspec

PIECES = Path(__file__).with_name("pieces")
RATE = 44_100

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}

_Midi = Annotated[int, msgspec.Meta(ge=0, le=127)]
_Count = Annotated[int, msgspec.Meta(ge=1)]


class ScoreError(Exception):
    """What is wrong with a piece, and where."""


class Voice(msgspec.Struct, forbid_unknown_fields=True):
    program: _Midi
    """Its General MIDI instrument, counted from 0."""
    level: float
    """Its loudness while it plays, in dB. The tune's is 0."""
    touch: _Midi = 56
    """Its velocity, which sets how bright it is."""
    pan: _Midi = 64
    rings: bool = False
    """Whether each note sounds to the end of its bar, as under a pedal."""


class _Layer(msgspec.Struct, tag_field="kind", forbid_unknown_fields=True):
    level: float
    """In dB, as a voice's."""


class Air(_Layer, tag="air"):
    """A band of noise that swells and sinks: wind, leaves, water or far traffic."""

    hertz: tuple[float, float]
    swells: _Count
    depth: Annotated[float, msgspec.Meta(ge=0, le=1)]


class Bird(_Layer, tag="bird"):
    song: list[tuple[float, float, float, float]]
    """For each syllable: from and to in hertz, its seconds, and the seconds of rest after it."""
    calls: _Count


class Cricket(_Layer, tag="cricket"):
    hertz: float
    chirps: _Count


class Piece(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    tempo: _Count
    beats: _Count
    form: list[str]
    voices: dict[str, Voice]
    chords: dict[str, str]
    sections: dict[str, dict[str, str]]
    """In each, a line of `chords`, one to a bar, and a line for each voice that plays."""
    ambience: list[Air | Bird | Cricket]

    @property
    def frames(self) -> int:
        bars = sum(len(_bars(self.sections[name]["chords"])) for name in self.form)
        return round(bars * self.beats * 60 / self.tempo * RATE)


@dataclass(frozen=True, slots=True)
class Note:
    voice: str
    pitch: int
    start: float
    """In beats, as is its length."""
    length: float


def names() -> list[str]:
    return sorted(file.stem for file in PIECES.glob("*.toml"))


def read(name: str) -> Piece:
    try:
        return msgspec.toml.decode((PIECES / f"{name}.toml").read_bytes(), type=Piece)
    except msgspec.DecodeError as error:
        raise ScoreError(str(error)) from error


def notes(piece: Piece) -> Iterator[Note]:
    """Every note of the piece. A line that is shorter than its section is repeated."""
    first_bar = 0
    for name in piece.form:
        try:
            lines = dict(piece.sections[name])
            chords = [piece.chords[chord].split() for chord in _bars(lines.pop("chords"))]
            for voice, line in lines.items():
                bars = _bars(line)
                if len(chords) % len(bars):
                    raise ValueError(f"{voice} has {len(bars)} bars to {len(chords)} chords")
                for number, (chord, bar) in enumerate(zip(chords, cycle(bars)), first_bar):
                    yield from _spell(piece, voice, bar, chord, number * piece.beats)
        except KeyError as error:
            raise ScoreError(f"in {name}: {error} is not defined") from error
        except ValueError as error:
            raise ScoreError(f"in {name}: {error}") from error
        first_bar += len(chords)


def _bars(line: str) -> list[str]:
    return [bar.strip() for bar in line.split("|")]


def _spell(piece: Piece, voice: str, bar: str, chord: list[str], start: float) -> Iterator[Note]:
    places = {str(place): name for place, name in enumerate(chord, 1)}
    end = start + piece.beats
    for word in bar.split():
        sounding, _, written = word.partition(":")
        beats = float(written or 1)
        length = end - start if piece.voices[voice].rings else beats
        if sounding != "-":
            for name in sounding.split("+"):
                yield Note(voice, _pitch(places.get(name, name)), start, length)
        start += beats
    if start != end:
        raise ValueError(f"the bar {bar!r} does not have {piece.beats} beats")


def _pitch(name: str) -> int:
    if not (found := re.fullmatch(r"([A-G])([#b]?)([0-7])", name)):
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]
