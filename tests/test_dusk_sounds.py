"""The recordings of examples/dusk, as the engine decodes them."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from recordings import convert

GAME = Path(__file__).parent.parent / "examples/dusk"
RECORDED = {
    s.get("name"): s
    for s in ElementTree.parse(GAME / "sounds.xml").getroot()
    if s.get("file").endswith(".ogg")
}
LOOPS = {"river", "birds", "ticking", "crickets", "fountain", "snore"}


@pytest.mark.parametrize("name", sorted(RECORDED.keys() | LOOPS))
def test_a_sound_is_heard_leaves_room_for_music_and_ends_without_a_click(name, tmp_path):
    rate, samples = convert(GAME / RECORDED[name].get("file"), tmp_path)
    wave = samples[:, 0] * float(RECORDED[name].get("volume"))
    assert 0.03 < np.abs(wave).max() < 0.7
    if name in LOOPS:
        assert len(wave) % rate == 0
        assert abs(wave[0] - wave[-1]) < 3 * np.diff(wave).std()
    else:
        assert np.abs(wave[-rate // 100 :]).max() < 0.001
