"""Lays frames out on sheets, and stores them with a palette."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image


def sheet(frames: list[Image.Image], columns: int) -> Image.Image:
    width, height = frames[0].size
    whole = Image.new("RGBA", (width * columns, height * -(-len(frames) // columns)))
    for i, frame in enumerate(frames):
        whole.paste(frame, (i % columns * width, i // columns * height))
    return whole


def bounds(frames: list[Image.Image]) -> tuple[int, int, int, int]:
    """The least box that holds what is drawn in all the frames."""
    boxes = np.array([frame.getchannel("A").getbbox() for frame in frames])
    left, top = boxes.min(0)[:2].tolist()
    right, bottom = boxes.max(0)[2:].tolist()
    if min(left, top) == 0 or right == frames[0].width or bottom == frames[0].height:
        raise ValueError("a figure runs off its canvas")
    return left, top, right, bottom


def sharpened(picture: Image.Image) -> Image.Image:
    """Makes up for the softening that a figure gets when perspective scales it."""
    paint = np.asarray(picture.convert("RGBa"), dtype=np.float32)
    around = sum(np.roll(paint, step, axis) for step in (-1, 1) for axis in (0, 1)) / 4
    paint = (paint + 0.7 * (paint - around)).clip(0, 255)
    paint = np.minimum(paint, paint[..., 3:])
    return Image.frombytes("RGBa", picture.size, paint.astype(np.uint8).tobytes()).convert("RGBA")


def nearest(colours: NDArray[np.float32], palette: NDArray[np.float32]) -> NDArray[np.intp]:
    return np.asarray(((palette**2).sum(1) - 2 * colours @ palette.T).argmin(1))


def save(picture: Image.Image, path: Path) -> None:
    """Chooses the colours by k-means, alpha included: Pillow's own choice bands faces and soft edges."""
    pixels = np.asarray(picture.convert("RGBa")).reshape(-1, 4)
    seen = pixels[:, 3] > 3
    keys, places, counts = np.unique(
        pixels[seen].view(np.uint32)[:, 0], return_inverse=True, return_counts=True
    )
    colours = keys.view(np.uint8).reshape(-1, 4).astype(np.float32)
    stress = np.array([1, 1, 1, 2], np.float32)
    colours *= stress
    odds = np.sqrt(counts) / np.sqrt(counts).sum()
    sample = colours[np.random.default_rng(1).choice(len(colours), 16000, p=odds)]
    palette = sample[:255].copy()
    for _ in range(10):
        owner = nearest(sample, palette)
        members = np.bincount(owner, minlength=255)
        for channel in range(4):
            mean = np.bincount(owner, sample[:, channel], 255) / np.maximum(members, 1)
            palette[:, channel] = np.where(members, mean, palette[:, channel])
    indices = np.zeros(len(pixels), np.uint8)
    indices[seen] = (
        np.concatenate([nearest(part, palette) for part in np.array_split(colours, 16)])[places] + 1
    )
    palette /= stress
    palette[:, :3] *= 255 / palette[:, 3:]
    palette[palette[:, 3] > 250, 3] = 255
    table = np.vstack([np.zeros(4), palette]).round().clip(0, 255).astype(np.uint8)
    result = Image.frombytes("P", picture.size, indices.tobytes())
    result.putpalette(table[:, :3].tobytes())
    result.save(path, optimize=True, transparency=table[:, 3].tobytes())
