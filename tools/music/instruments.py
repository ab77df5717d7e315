"""Plays one voice of a piece on sampled instruments, through MIDI and FluidSynth."""

import random
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np
import soundfile
from scipy import signal

from tools.music import score
from tools.music.score import RATE, Piece
from tools.music.signals import Signal, add_round

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")

_TICKS = 480
_TAIL_BEATS = 8
_MELLOW_HERTZ = 3500
"""Treble is rolled off from here, since some samples have a hard pick or hammer."""

_PAN, _REVERB = 10, 91
_SYNTH = (
    "synth.dynamic-sample-loading=1",
    "synth.chorus.active=0",
    "synth.reverb.room-size=0.7",
    "synth.reverb.damp=0.5",
    "synth.reverb.level=0.7",
)


def play(piece: Piece, voice: str, soundfont: Path) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        midi, wav = Path(folder, "voice.mid"), Path(folder, "voice.wav")
        _perform(piece, voice).save(midi)
        options = [word for setting in _SYNTH for word in ("-o", setting)]
        output = ["-r", str(RATE), "-O", "float", "-g", "1", "-F", str(wav)]
        subprocess.run(["fluidsynth", "-niq", *options, *output, soundfont, midi], check=True)
        played, _ = soundfile.read(wav)
    loop = np.zeros((piece.frames, 2))
    mellow = signal.butter(2, _MELLOW_HERTZ, fs=RATE, output="sos")
    add_round(loop, signal.sosfilt(mellow, played, axis=0))
    return loop


def _perform(piece: Piece, name: str) -> mido.MidiFile:
    """The voice's notes, a little uneven in time and touch, and the same at every rendering."""
    voice, rng = piece.voices[name], random.Random(f"{piece.title} {name}")
    events = []
    for note in score.notes(piece):
        if note.voice == name:
            stress = 0 if note.start % piece.beats == 0 else -5
            touch = voice.touch + stress + rng.randint(-3, 3)
            begins = round(note.start * _TICKS) + rng.randint(0, 10)
            # A velocity of 0 ends a note, and sorts before the next one's start.
            ends = round((note.start + note.length) * _TICKS)
            events += [(begins, touch, note.pitch), (ends, 0, note.pitch)]
    track = mido.MidiTrack(
        [
            mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(piece.tempo)),
            mido.Message("program_change", program=voice.program),
            mido.Message("control_change", control=_PAN, value=voice.pan),
            mido.Message("control_change", control=_REVERB, value=80),
        ]
    )
    now = 0
    for tick, touch, pitch in sorted(events):
        track.append(mido.Message("note_on", note=pitch, velocity=touch, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=_TAIL_BEATS * _TICKS))
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=[track])
