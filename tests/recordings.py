"""Making sound files, and reading what they convert to."""

import os
import struct
import subprocess
import wave

import numpy as np

import libgame as gm


def ffmpeg(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    command = ["ffmpeg", "-nostdin", "-v", "error", "-y", *map(str, arguments)]
    subprocess.run(command, check=True, timeout=120, env=environment)


def tones(seconds, rate, channels):
    """A rising tone, so that no two moments are alike, and another in each channel."""
    time = np.arange(round(seconds * rate))[:, None] / rate
    return 0.4 * np.sin(2 * np.pi * time * (200 + 90 * np.arange(channels) + 40 * time))


def write_wav(path, samples, rate):
    with wave.open(str(path), "wb") as file:
        file.setparams((samples.shape[1], 2, rate, 0, "NONE", ""))
        file.writeframes(np.rint(samples * 32767).astype("<i2").tobytes())
    return path


def encode(path, samples, rate, *options):
    ffmpeg("-i", write_wav(path.with_name("plain.wav"), samples, rate), *options, path)
    return path


def decode(files, folder):
    """Gives FFmpeg's samples of each file, with the channels by turns."""
    inputs = [part for file in files for part in ("-i", file)]
    outputs = [part for i in range(len(files)) for part in ("-map", i, "-f", "f64le", folder / f"{i}.raw")]
    ffmpeg(*inputs, *outputs)
    return [np.fromfile(folder / f"{i}.raw", "<f8") for i in range(len(files))]


def read_wav(path):
    """Gives the rate, and the samples from -1 to 1 as frames by channels. Every size must be right."""
    data = path.read_bytes()
    tag, channels, rate, speed, block, bits = struct.unpack_from("<HHIIHH", data, 20)
    at, width = data.index(b"data") + 8, bits // 8
    [whole], [size] = struct.unpack_from("<I", data, 4), struct.unpack_from("<I", data, at - 4)
    assert (whole + 8, at + size + size % 2) == (len(data), len(data))
    assert (block, speed) == (channels * width, rate * block)
    if (data[44] if tag == 0xFFFE else tag) == 3:
        return rate, np.frombuffer(data, f"<f{width}", size // width, at).astype(float).reshape(-1, channels)
    wide = np.zeros((size // width, 8), np.uint8)
    wide[:, 8 - width :] = np.frombuffer(data, np.uint8, size, at).reshape(-1, width) ^ (128 * (width == 1))
    return rate, wide.view("<i8").reshape(-1, channels) / 2**63


def convert(file, folder, engine=None):
    assert gm.convert(file, folder / "out.wav", engine=engine) == []
    return read_wav(folder / "out.wav")


def refusal(cli, file, **options):
    """Gives the one line with which the command refuses a file. What was in the way must still be there."""
    target = file.with_name("kept.wav")
    target.write_text("kept")
    before = sorted(file.parent.iterdir())
    result = cli("convert", file, target, **options)
    assert (result.returncode, target.read_text(), sorted(file.parent.iterdir())) == (1, "kept", before)
    [line] = result.stderr.splitlines()
    assert file.name in line
    return line


def midi(*tracks, form=1, division=480):
    """A track is its events in hexadecimal, each after its delay. The mark of its end is added."""
    bodies = [bytes.fromhex(track + "FF2F00") for track in tracks]
    header = struct.pack(">4sIHHH", b"MThd", 6, form, len(tracks), division)
    return header + b"".join(b"MTrk" + struct.pack(">I", len(body)) + body for body in bodies)


def pitch(samples, rate=48000):
    """The strongest frequency."""
    mono = samples.sum(axis=1)
    return np.abs(np.fft.rfft(mono * np.hanning(len(mono)), rate)).argmax()
