"""Sound files of each format: their samples, their lengths and their damage. FFmpeg is the oracle."""

import os
import random
import shutil
import struct
import subprocess
import wave

import numpy as np
import pytest

import libgame as gm
from recordings import convert, decode, encode, ffmpeg, read_wav, refusal, tones, write_wav

pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")

STEP = 2**-15

# A file's name, rate and channels, how FFmpeg makes it, and how far the samples may be from FFmpeg's.
FORMS = [
    ("u8.wav", 8000, 1, "-c:a pcm_u8", 0),
    ("s24.wav", 96000, 6, "-c:a pcm_s24le", 0),
    ("f32.wav", 44100, 2, "-c:a pcm_f32le", 0),
    ("alaw.wav", 8000, 2, "-c:a pcm_alaw", 0),
    ("ms.wav", 22050, 2, "-c:a adpcm_ms", 0),
    ("ima.wav", 22050, 2, "-c:a adpcm_ima_wav", 0),
    ("mp3.wav", 22050, 1, "-c:a libmp3lame", STEP),
    ("16.flac", 44100, 2, "", 0),
    ("24.flac", 96000, 6, "-sample_fmt s32", 0),
    ("piped.flac", 11025, 1, "-seekable 0", 0),
    ("mono.ogg", 22050, 1, "-c:a libvorbis", STEP),
    ("stereo.ogg", 44100, 2, "-c:a libvorbis", STEP),
    ("six.ogg", 48000, 6, "-c:a libvorbis", STEP),
    ("stereo.opus", 48000, 2, "-c:a libopus", 8 * STEP),
    ("constant.mp3", 44100, 2, "", STEP),
    ("varying.mp3", 48000, 1, "-q:a 5", STEP),
    ("bare.mp3", 8000, 1, "-write_xing 0 -id3v2_version 0", STEP),
    ("tagged.mp3", 22050, 2, "-write_id3v1 1 -metadata title=Tide", STEP),
    ("layer2.mp2", 32000, 2, "", 4 * STEP),
]


@pytest.fixture(scope="module")
def sounds(tmp_path_factory):
    """A folder with a second and a half in each form."""
    folder = tmp_path_factory.mktemp("sounds")
    source = write_wav(folder / "source.wav", tones(1.5, 48000, 6), 48000)
    outputs = []
    for name, rate, channels, options, _ in FORMS:
        outputs += ["-ar", rate, "-ac", channels, *options.split(), folder / name]
    ffmpeg("-i", source, *outputs)
    return folder


@pytest.mark.parametrize(("name", "rate", "channels", "options", "tolerance"), FORMS)
def test_each_form_gives_ffmpegs_samples(sounds, tmp_path, name, rate, channels, options, tolerance):
    [expected] = decode([sounds / name], tmp_path)
    got_rate, got = convert(sounds / name, tmp_path)
    assert (got_rate, got.shape[1]) == (rate, channels)
    assert got.size == expected.size
    assert np.abs(got.ravel() - expected.clip(-1, 1)).max() <= tolerance


def plain_samples(path):
    """Reads what FFmpeg does not: big-endian files, and widths of five to seven bytes."""
    data = path.read_bytes()
    order, sign = ("big", ">") if data[:4] == b"RIFX" else ("little", "<")
    tag, channels, _, _, block = struct.unpack_from(sign + "HHIIH", data, data.index(b"fmt ") + 8)
    width, at = block // channels, data.index(b"data") + 8
    body = data[at : at + int.from_bytes(data[at - 4 : at], order)]
    if tag == 3:
        return np.frombuffer(body, f"{sign}f{width}").astype(float)
    numbers = [int.from_bytes(body[i : i + width], order, signed=True) for i in range(0, len(body), width)]
    return np.array(numbers) / 2 ** (8 * width - 1)


def test_every_public_wav_file(test_data, tmp_path):
    files = sorted((test_data / "wav").rglob("*.wav"))
    odd = [f for f in files if any(part in f.name for part in ("-be", "36bit", "45bit", "53bit"))]
    # FFmpeg takes these 24 bits in 32 for floats, and so for silence. The numbers are the file's bytes.
    padded = [f for f in files if "24bit-4byte" in f.name]
    for file in padded:
        assert (convert(file, tmp_path)[1] * 2**23).tolist() == [[-96, 23052], [8388607, -8360672]]
    usual = [f for f in files if f not in odd + padded]
    assert len(files) >= 40
    for file, expected in zip(
        usual + odd, decode(usual, tmp_path) + [plain_samples(f) for f in odd], strict=True
    ):
        assert np.array_equal(convert(file, tmp_path)[1].ravel(), expected), file


def test_every_public_ogg_file(test_data, tmp_path):
    files = sorted((test_data / "art").rglob("*.ogg"))
    assert files
    for file, expected in zip(files, decode(files, tmp_path), strict=True):
        got, data = convert(file, tmp_path)[1], file.read_bytes()
        # FFmpeg may drop the last 128 frames. The last page has the length.
        assert len(got) == struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)[0], file
        assert np.abs(got.ravel()[: expected.size] - expected.clip(-1, 1)).max() <= STEP, file


def test_the_command_writes_what_pythons_wave_reads(cli, sounds, tmp_path):
    result = cli(
        "convert", shutil.copy(sounds / "stereo.ogg", tmp_path / "misnamed.mp3"), tmp_path / "海.WAV"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    with wave.open(str(tmp_path / "海.WAV")) as file:
        assert file.getparams()[:4] == (2, 2, 44100, 66150)


def test_a_file_converts_onto_itself(sounds, tmp_path):
    file = shutil.copy(sounds / "u8.wav", tmp_path / "a.wav")
    gm.convert(file, file)
    assert np.array_equal(read_wav(file)[1], read_wav(sounds / "u8.wav")[1])


@pytest.mark.parametrize("codec", ["libvorbis", "libopus"])
def test_chained_ogg_is_one_sound(tmp_path, codec):
    parts = [encode(tmp_path / f"{n}.ogg", tones(n / 4, 48000, 1), 48000, "-c:a", codec) for n in (1, 2)]
    (tmp_path / "both.ogg").write_bytes(b"".join(part.read_bytes() for part in parts))
    expected = np.concatenate([convert(part, tmp_path)[1] for part in parts])
    assert len(expected) == 36000
    assert np.array_equal(convert(tmp_path / "both.ogg", tmp_path)[1], expected)


@pytest.mark.parametrize("codec", ["libvorbis", "libopus"])
def test_ogg_that_begins_late_is_no_longer(tmp_path, codec):
    file = encode(tmp_path / "a.ogg", tones(2.5, 48000, 1), 48000, "-c:a", codec, "-output_ts_offset", 3600)
    assert len(convert(file, tmp_path)[1]) == pytest.approx(120000, abs=1024)


def test_joined_mp3_is_not_cut_to_its_first_tag(sounds, tmp_path):
    (tmp_path / "twice.mp3").write_bytes((sounds / "constant.mp3").read_bytes() * 2)
    assert len(convert(tmp_path / "twice.mp3", tmp_path)[1]) / 44100 == pytest.approx(3.05, abs=0.05)


@pytest.mark.parametrize("name", ["constant.mp3", "16.flac", "stereo.ogg"])
def test_tags_change_nothing(sounds, tmp_path, name):
    cover = b"ID3\4\0\0\0\x08\0\0" + b"\xff\xfb\x90\0" * 32768
    tagged = (b"" if name.endswith("ogg") else cover) + (sounds / name).read_bytes()
    (tmp_path / name).write_bytes(tagged + b"APETAGEX" + bytes(24) + b"TAG" + bytes(125))
    assert np.array_equal(convert(tmp_path / name, tmp_path)[1], convert(sounds / name, tmp_path)[1])


PACKED = ["16.flac", "stereo.ogg", "stereo.opus", "constant.mp3"]


@pytest.mark.parametrize("name", ["f32.wav", "ms.wav", *PACKED])
def test_a_file_that_is_cut_short_is_refused(cli, sounds, tmp_path, name):
    data = (sounds / name).read_bytes()
    (tmp_path / name).write_bytes(data[: len(data) * 9 // 10])
    assert "cut short after" in refusal(cli, tmp_path / name)


@pytest.mark.parametrize("name", PACKED)
def test_a_hole_is_refused(cli, sounds, tmp_path, name):
    data = bytearray((sounds / name).read_bytes())
    at = len(data) * 2 // 3
    data[at : at + 1000] = bytes(1000)
    (tmp_path / name).write_bytes(data)
    assert "damaged" in refusal(cli, tmp_path / name)


@pytest.mark.parametrize("shift", [0, 8])
def test_24_bits_at_either_end_of_32(tmp_path, shift):
    samples = np.rint(tones(0.1, 8000, 1) * 2**23).astype("<i4")
    header = struct.pack("<4sIHHIIHH4sI", b"fmt ", 16, 1, 1, 8000, 32000, 4, 24, b"data", 3200)
    (tmp_path / "a.wav").write_bytes(b"RIFF\0\0\0\0WAVE" + header + (samples << shift).tobytes())
    assert np.array_equal(convert(tmp_path / "a.wav", tmp_path)[1] * 2**23, samples)


def wav_with(tag=1, channels=1, rate=8000, bits=16):
    header = struct.pack("<4sIHHIIHH", b"fmt ", 16, tag, channels, rate, 0, 2, bits)
    return b"RIFF\0\0\0\0WAVE" + header + b"data\0\1\0\0" + bytes(256)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "not a WAV, MIDI, OGG, MP3 or FLAC"),
        (random.Random(1).randbytes(100_000), "not a WAV"),
        (wav_with()[:30], "cut short"),
        (wav_with()[:36], 'no "data" chunk'),
        (wav_with(channels=0), "no channels"),
        (wav_with(channels=33), "33 channels"),
        (wav_with(rate=0), "0 Hz"),
        (wav_with(tag=0x31), "0x0031"),
        (b"OggS" + bytes(100), "neither Vorbis nor Opus"),
        (b"fLaC\0", "FLAC header"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_sound_is_refused(cli, tmp_path, data, words):
    (tmp_path / "a.bin").write_bytes(data)
    assert words in refusal(cli, tmp_path / "a.bin")


def test_spoilt_files_convert_or_are_refused_in_silence(sounds, tmp_path, capfd):
    chance, refused = random.Random(5), []
    for name in ["ima.wav", "mp3.wav", "piped.flac", "mono.ogg", "stereo.opus", "tagged.mp3"] * 15:
        data = bytearray((sounds / name).read_bytes())
        for _ in range(3):
            data[chance.randrange(chance.choice([60, 300, len(data)]))] = chance.randrange(256)
        (tmp_path / name).write_bytes(data)
        try:
            convert(tmp_path / name, tmp_path)
        except gm.DataError as error:
            refused.append(name in str(error))
    assert 20 < len(refused) < 90 and all(refused)
    assert capfd.readouterr() == ("", "")


def test_check_decodes_every_sound(cli, sounds, tmp_path):
    shutil.copy(sounds / "mono.ogg", tmp_path)
    (tmp_path / "cut.flac").write_bytes((sounds / "16.flac").read_bytes()[:-100])
    (tmp_path / "notes.wav").write_text("To be recorded.")
    tags = [f'<sound name="s{i}" file="{f}"/>\n' for i, f in enumerate(["mono.ogg", "cut.flac", "notes.wav"])]
    (tmp_path / "game.xml").write_text(f'<game>\n{"".join(tags)}<page name="a" size="8 8"/></game>')
    result = cli("check", tmp_path)
    cut, notes = result.stderr.splitlines()
    assert result.returncode == 1
    assert "game.xml:3:1: " in cut and "cut.flac: it is damaged or cut short" in cut
    assert "game.xml:4:1: " in notes and "notes.wav: this is not a WAV" in notes


def test_the_library_does_not_link_the_modules_libraries(build_dir):
    needed = subprocess.check_output(["objdump", "-p", build_dir / ".libs/libgame.so"], text=True)
    assert "libSDL2-" in needed
    assert not [name for name in ("SDL2_mixer", "fluidsynth", "vorbis", "mpg123", "FLAC") if name in needed]


def test_without_modules_wav_is_read_and_the_rest_is_named(cli, build_dir, sounds, tmp_path):
    for library in (build_dir / ".libs").glob("libgame.so*"):
        shutil.copy(library, tmp_path, follow_symlinks=False)
    moved = type(cli)(build_dir / "tools" / ".libs" / "libgame")
    environment = {**os.environ, "LD_LIBRARY_PATH": str(tmp_path)}
    assert moved("convert", sounds / "ms.wav", tmp_path / "a.wav", env=environment).returncode == 0
    shutil.copy(sounds / "mono.ogg", tmp_path)
    assert "without its codecs module" in refusal(moved, tmp_path / "mono.ogg", env=environment)
