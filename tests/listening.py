"""Games whose sounds are pure tones, and a host that listens to them."""

import wave

import numpy as np

import libgame as gm
from authoring import load

RATE, TICK, LEVEL = 48000, 800, 0.25

# Each sound's seconds, and the pitch of each equal part of it.
TONES = {
    "beep": (0.5, [1000]),
    "click": (0.005, [2000]),
    "hum": (1, [200]),
    "calm": (2, [400]),
    "tense": (2, [700]),
    "scale": (6, [300, 400, 500, 600, 700, 800]),
    "hello": (3, [900]),
    "bonjour": (4, [1100]),
}


def tone(name):
    seconds, pitches = TONES[name]
    times = np.arange(round(seconds * RATE)) / RATE
    wave = np.cos(2 * np.pi * np.repeat(pitches, len(times) // len(pitches)) * times)
    return np.round(32768 * LEVEL * wave) / 32768


def write_tones(folder):
    for name in TONES:
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((tone(name) * 32768).astype("<i2").tobytes())


def level(samples, pitch):
    """How much of a pitch there is on the left and on the right, where a tone as it was written has 1."""
    turns = np.exp(-2j * np.pi * pitch * np.arange(len(samples)) / RATE)
    return tuple(np.round(2 * np.abs(turns @ samples) / len(samples) / LEVEL, 2))


def pitch(samples):
    return round(np.abs(np.fft.rfft(samples.sum(axis=1))).argmax() * RATE / len(samples))


def markup(yard="", game="", more="", page="", cellar=""):
    sounds = "".join(
        f'<sound name="{name}" file="{name}.wav"/>' for name in TONES if name not in ("hello", "bonjour")
    )
    return f"""<game size="200 100" player="mira" {game}>{sounds}
        <sound name="hello" file="hello.wav"><voice language="fr" file="bonjour.wav"/></sound>
        <page name="yard" size="1000 100" {page}><character name="mira" at="500 50"/>{yard}</page>
        <page name="cellar" size="200 100" {cellar}><spot name="stairs" at="9 9"/></page>{more}</game>"""


class Listener:
    def __init__(self, folder, packed=False, shared=False, **parts):
        self.game = load(folder, markup(**parts))
        if packed:
            gm.pack(folder, folder / "game.pak")
            self.game = gm.load(folder / "game.pak")
        if shared:
            self.game.share()
        self.window = gm.Window(self.game, present="offscreen")
        self.output = gm.SoundOutput(self.game.engine)
        self.game.tick(0)

    def read(self, frames):
        return np.array(self.output.read(frames)).reshape(-1, 2)

    def hear(self, ticks):
        blocks = []
        for _ in range(ticks):
            blocks.append(self.read(TICK))
            self.game.tick()
        return np.concatenate(blocks)

    def settled(self):
        """A tenth of a second, once the levels have stopped moving."""
        return self.hear(7)[TICK:]
