"""MIDI files: their timing, their sound, and the sound font."""

import os
import random
import struct
from pathlib import Path

import numpy as np
import pytest

import libgame as gm
from recordings import convert, midi, pitch, refusal

FONT = Path("/usr/share/sounds/sf2/TimGM6mb.sf2")
pytestmark = pytest.mark.skipif(not FONT.exists(), reason="timgm6mb-soundfont is not installed")

# A delay of 8360 is 480 ticks: half a second at the usual tempo. Program 4F is the ocarina, nearly a sine.
NOTE = "00 C04F 00 90457F 8360 804500 00"


@pytest.fixture
def play(tmp_path):
    def play(data):
        (tmp_path / "a.mid").write_bytes(data)
        rate, samples = convert(tmp_path / "a.mid", tmp_path, gm.Engine(sound_font=FONT))
        assert (rate, samples.shape[1]) == (48000, 2)
        return samples

    return play


@pytest.mark.parametrize(
    ("data", "seconds"),
    [
        (midi(NOTE), 0.5),
        (midi(NOTE, "8740"), 1),
        (midi(NOTE, NOTE, form=2), 1),
        (midi("8360 FF5103 03D090 00", "00 90457F 8740 4500 00"), 0.75),
        (midi("00 90457F 00 FF0101 41 8360 4500 00"), 0.5),
        (midi("00 FF5103 03D090" + NOTE, division=0xE728), 0.48),
        (midi(NOTE, division=0xE364), 0.16016),
        (midi(NOTE)[:14] + b"XFIH\0\0\0\2ab" + midi(NOTE)[14:] + b"\x1a" * 30, 0.5),
        (b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + midi(NOTE), 0.5),
    ],
    ids=["one", "longest", "sequence", "tempo", "running", "smpte", "drop-frame", "foreign", "rmid"],
)
def test_length(play, data, seconds):
    samples = play(data)
    assert len(samples) == round(seconds * 48000)
    assert np.abs(samples).max() > 0.02
    assert np.abs(samples[-1]).max() < 0.002, "it ends with a click"


def test_notes_have_their_time_pitch_and_side(play):
    samples = play(midi("00 C04F 00 B00A00 8360 90457F 8360 E07F7F 8360"))
    assert np.abs(samples[:23900]).max() == 0
    assert np.abs(samples[24000:25000]).max() > 0.002
    assert pitch(samples[30000:46000]) == pytest.approx(440, abs=4)
    assert pitch(samples[54000:70000]) == pytest.approx(493.9, abs=4)
    assert samples[:, 0].std() > 5 * samples[:, 1].std()


def test_every_public_file_has_midos_length(test_data, tmp_path):
    mido = pytest.importorskip("mido")
    files = sorted((test_data / "midi").glob("*.mid"))
    assert len(files) >= 13
    for file in files:
        _, samples = convert(file, tmp_path)
        assert len(samples) == pytest.approx(mido.MidiFile(file).length * 48000, abs=1), file
        assert 0.02 < np.abs(samples).max() < 0.999, file


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (midi(NOTE)[:10], "MIDI header"),
        (midi(NOTE, division=0), "MIDI header"),
        (midi(NOTE)[:24], "before any sound"),
        (midi(NOTE, NOTE)[:-9], "a track"),
        (midi(NOTE, "00 457F 00"), "a track"),
        (midi("00 FF5103 FFFFFF" + "FFFFFF7F 90457F" * 5000 + "00", division=1), "24 hours"),
        (midi("FFFF7F", division=20), "4 GiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(cli, tmp_path, data, words):
    (tmp_path / "a.mid").write_bytes(data)
    assert words in refusal(cli, tmp_path / "a.mid")


def test_spoilt_files_play_or_are_refused_in_silence(play, capfd):
    chance, refused = random.Random(2), 0
    for _ in range(15):
        data = bytearray(
            midi("00 F005 7E7F0901F7 00 B00740 00 C010 00 90457F 10 D040 00 E00040 10 4500 00", division=9600)
        )
        data[chance.randrange(14, len(data))] = chance.randrange(256)
        try:
            play(bytes(data))
        except gm.DataError:
            refused += 1
    assert 0 < refused < 15
    assert capfd.readouterr() == ("", "")


def spoilt_font():
    lists = b"".join(b"LIST\4\0\0\0" + name for name in (b"INFO", b"sdta", b"pdta"))
    return b"RIFF" + struct.pack("<I", 4 + len(lists)) + b"sfbk" + lists


@pytest.mark.parametrize(
    ("font", "words"),
    [
        (None, "cannot"),
        (b"text", "not an SF2"),
        (spoilt_font()[:-1], "cut short"),
        (spoilt_font(), "cannot load"),
    ],
    ids=["missing", "text", "cut", "hollow"],
)
def test_a_bad_sound_font_is_named(cli, tmp_path, font, words):
    (tmp_path / "a.mid").write_bytes(midi(NOTE))
    if font:
        (tmp_path / "organ.sf2").write_bytes(font)
    line = refusal(
        cli, tmp_path / "a.mid", env={**os.environ, "LIBGAME_SOUND_FONT": str(tmp_path / "organ.sf2")}
    )
    assert "sound font" in line and "organ.sf2" in line and words in line


def test_each_engine_has_its_own_font(tmp_path, monkeypatch):
    (tmp_path / "a.mid").write_bytes(midi(NOTE))
    monkeypatch.setenv("LIBGAME_SOUND_FONT", "gone.sf2")
    monkeypatch.chdir(FONT.parent)
    named, plain = gm.Engine(sound_font=FONT.name), gm.Engine()
    monkeypatch.chdir(tmp_path)
    assert convert("a.mid", tmp_path, named)[1].any()
    with pytest.raises(gm.PlatformError, match=r"gone\.sf2"):
        convert("a.mid", tmp_path, plain)


def test_check_only_warns_of_a_missing_font(cli, tmp_path, monkeypatch):
    (tmp_path / "a.mid").write_bytes(midi(NOTE))
    (tmp_path / "game.xml").write_text(
        '<game><sound name="s" file="a.mid"/><page name="a" size="8 8"/></game>'
    )
    monkeypatch.setenv("LIBGAME_SOUND_FONT", "gone.sf2")
    result = cli("check", tmp_path)
    assert result.returncode == 0
    assert "warning" in result.stderr and "gone.sf2" in result.stderr
