#include "sound/decoders/wav.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"

enum { READ_BYTES = 65536 }; /* No block is larger. */

typedef struct Wav {
    Decoder decoder;
    const Stream *stream;
    SoundFacts facts;
    int64_t block; /* Of ADPCM: the one that is unpacked. */
    int32_t frames;
    uint8_t bytes[READ_BYTES];
    int16_t unpacked[];
} Wav;

static int64_t of_16_bits(int32_t sample) {
    return sample * ((int64_t)1 << 48);
}

/* These two are ITU-T G.711. */
static int32_t expand_alaw(int32_t code) {
    code ^= 0x55;
    int32_t segment = code >> 4 & 7, step = (code & 15) * 16 + 8;
    int32_t size = segment ? (step + 256) << (segment - 1) : step;
    return code & 0x80 ? size : -size;
}

static int32_t expand_mulaw(int32_t code) {
    code ^= 0xFF;
    int32_t size = (((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    return code & 0x80 ? -size : size;
}

static Sample sample_at(const SoundFacts *facts, const uint8_t *bytes) {
    if (facts->coding == CODING_ALAW) return (Sample){of_16_bits(expand_alaw(*bytes))};
    if (facts->coding == CODING_MULAW) return (Sample){of_16_bits(expand_mulaw(*bytes))};
    uint64_t bits = number_at(bytes, facts->width, facts->wav.big_endian);
    if (facts->real && facts->width == 4) {
        union {
            uint32_t bits;
            float real;
        } single = {(uint32_t)bits};
        return (Sample){.real = single.real};
    }
    if (facts->width == 1) bits ^= 0x80;
    return (Sample){(int64_t)(bits << (facts->wav.low_24 ? 40 : 64 - 8 * facts->width))};
}

/* Gives how many bytes it has. */
static int32_t fetch(Wav *wav, int64_t block, int32_t blocks) {
    const SoundFacts *facts = &wav->facts;
    int64_t at = block * facts->wav.bytes, size = min64((int64_t)blocks * facts->wav.bytes, facts->size - at);
    Error ignored;
    return (int32_t)max64(stream_read(wav->stream, facts->start + at, wav->bytes, (size_t)size, &ignored), 0);
}

static int32_t read_plain(Decoder *decoder, int64_t position, Sample *samples, int32_t count) {
    Wav *wav = (Wav *)decoder;
    const SoundFacts *facts = &wav->facts;
    int32_t bytes = facts->wav.bytes, step = bytes / facts->channels;
    count = fetch(wav, position, min32(count, READ_BYTES / bytes)) / bytes;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count * facts->channels; i++)
        samples[i] = sample_at(facts, wav->bytes + i * step);
    return count;
}

static int32_t read_adpcm(Decoder *decoder, int64_t position, Sample *samples, int32_t count) {
    Wav *wav = (Wav *)decoder;
    const SoundFacts *facts = &wav->facts;
    if (wav->block != position / facts->wav.frames) {
        wav->block = position / facts->wav.frames;
        wav->frames = adpcm_frames(facts, fetch(wav, wav->block, 1));
        if (wav->frames && !adpcm_decode(facts, wav->bytes, wav->frames, wav->unpacked)) {
            memset(wav->unpacked, 0, (size_t)wav->frames * (size_t)facts->channels * sizeof(int16_t));
            decoder->damaged = true;
        }
    }
    int32_t first = (int32_t)(position % facts->wav.frames);
    count = max32(min32(count, wav->frames - first), 0);
    for (int32_t i = 0; i < count * facts->channels; i++)
        samples[i].whole = of_16_bits(wav->unpacked[first * facts->channels + i]);
    return count;
}

static void close_wav(Decoder *decoder) {
    free(decoder);
}

Decoder *wav_open(const Stream *stream, const SoundFacts *facts) {
    bool adpcm = facts->coding == CODING_MS_ADPCM || facts->coding == CODING_IMA_ADPCM;
    Wav *wav = malloc(sizeof *wav + (size_t)facts->wav.frames * (size_t)facts->channels * sizeof(int16_t));
    if (!wav) return NULL;
    wav->decoder = (Decoder){.read = adpcm ? read_adpcm : read_plain, .close = close_wav};
    wav->stream = stream;
    wav->facts = *facts;
    wav->block = -1;
    return &wav->decoder;
}
