"""Makes the music, ambience and effects, and writes sounds.xml. It takes no arguments, and needs ffmpeg."""

import math
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sound import ambience, effects, music
from sound.synth import RATE, Chance, Wave, level

GAME = Path(__file__).resolve().parent.parent
PEAK = 0.7  # Of every file, which leaves room for the coding's overshoot.

# With these volumes, the pieces are about as loud as each other in TimGM6mb.
MUSIC = {music.town: 1.8, music.hill: 2.0, music.tower: 1.8, music.ending: 1.8}

# How loud each is heard, in decibels from full scale, over its loudest 0.3 seconds.
LOOPS = {
    ambience.river: -28,
    ambience.birds: -29,
    ambience.ticking: -29,
    ambience.crickets: -36,
    ambience.fountain: -30,
    ambience.snore: -23,
}
EFFECTS = {
    effects.ship_bell: -18,
    effects.great_bell: -15,
    effects.door: -25,
    effects.pickup: -23,
    effects.splash: -22,
    effects.magpie: -24,
    effects.clank: -20,
    effects.purr: -23,
    effects.paper: -28,
    effects.unlock: -25,
}


def record(make: Callable[[Chance], Wave], decibels: float) -> str:
    name = make.__name__
    wave = make(np.random.default_rng(list(name.encode())))
    if make in EFFECTS:
        wave *= np.interp(np.arange(len(wave)), [0, 16, len(wave) * 0.9, len(wave) - 1], [0, 1, 1, 0])
    wave *= PEAK / np.abs(wave).max()
    source = ["-f", "f64le", "-ar", str(RATE), "-ac", "1", "-i", "-"]
    coding = ["-c:a", "libvorbis", "-q:a", "0", "-fflags", "+bitexact", "-flags:a", "+bitexact"]
    command = ["ffmpeg", "-v", "error", "-y", *source, *coding, str(GAME / f"sounds/{name}.ogg")]
    subprocess.run(command, input=wave.astype("<f8").tobytes(), check=True)
    window = round(0.3 * RATE)
    loudest = max(level(wave[i : i + window]) for i in range(0, len(wave) - window, window // 6))
    volume = math.pow(10, decibels / 20) / loudest
    return f'  <sound name="{name}" file="sounds/{name}.ogg" volume="{volume:.2f}"/>'


def main() -> None:
    (GAME / "sounds").mkdir(exist_ok=True)
    lines = ["<!-- Written by art/make_sounds.py. -->", "<library>"]
    for compose, volume in MUSIC.items():
        name = compose.__name__
        (GAME / f"sounds/{name}.mid").write_bytes(compose())
        lines.append(f'  <sound name="{name}" file="sounds/{name}.mid" volume="{volume:g}"/>')
    for group in (LOOPS, EFFECTS):
        lines += ["", *(record(make, decibels) for make, decibels in group.items())]
    (GAME / "sounds.xml").write_text("\n".join([*lines, "</library>", ""]))


if __name__ == "__main__":
    main()
