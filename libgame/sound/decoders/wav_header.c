#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/wav.h"

enum { MS_ADPCM = 2, ALAW = 6, MULAW = 7, IMA_ADPCM = 0x11, MPEG = 0x50, MP3 = 0x55 };
enum { PROBES = 256 };

static int32_t field(const uint8_t *bytes, int32_t count, const SoundFacts *facts) {
    return (int32_t)min64((int64_t)number_at(bytes, count, facts->wav.big_endian), INT32_MAX);
}

static bool take_pcm(Reader *reader, SoundFacts *facts, int32_t bits, int32_t valid) {
    int32_t least = (bits + 7) / 8, room = facts->wav.bytes / facts->channels;
    if (facts->real ? bits != 32 && bits != 64 : bits < 1 || bits > 64)
        return reader_refuse(reader, "samples of %d bits are not supported", bits);
    /* Writers get the block's size wrong more often than the bits. Only 24 in 32 are wider. */
    facts->wav.low_24 = (valid ? valid : bits) == 24 && room == 4 && !facts->real;
    facts->width = bits == 24 && room == 4 ? 4 : least;
    facts->wav.bytes = facts->width * facts->channels;
    return true;
}

static bool read_format(Reader *reader, int64_t at, int64_t size, SoundFacts *facts) {
    const uint8_t *bytes = size >= 14 ? reader_peek(reader, at, (int32_t)min64(size, 40)) : NULL;
    if (!bytes) return reader_refuse(reader, "its WAV header is cut short");
    int32_t tag = field(bytes, 2, facts), bits = size >= 16 ? field(bytes + 14, 2, facts) : 8;
    bool extensible = tag == WAV_EXTENSIBLE && size >= 40;
    if (extensible) {
        facts->speakers = (uint32_t)number_at(bytes + 20, 4, facts->wav.big_endian);
        tag = field(bytes + 24, 4, facts);
    }
    facts->channels = field(bytes + 2, 2, facts);
    facts->rate = field(bytes + 4, 4, facts);
    facts->wav.bytes = field(bytes + 12, 2, facts);
    facts->wav.frames = 1;
    facts->width = 2;
    facts->real = tag == WAV_FLOAT;
    if (!facts->channels) return reader_refuse(reader, "it has no channels");
    switch (tag) {
    case WAV_PCM:
    case WAV_FLOAT: return take_pcm(reader, facts, bits, extensible ? field(bytes + 18, 2, facts) : 0);
    case ALAW:
    case MULAW:
        facts->coding = tag == ALAW ? CODING_ALAW : CODING_MULAW;
        facts->wav.bytes = facts->channels;
        return true;
    case MS_ADPCM:
    case IMA_ADPCM:
        facts->coding = tag == MS_ADPCM ? CODING_MS_ADPCM : CODING_IMA_ADPCM;
        facts->wav.frames = adpcm_frames(facts, facts->wav.bytes);
        if (bits != 4) return reader_refuse(reader, "ADPCM of %d bits is not supported", bits);
        return facts->wav.frames > 0 || reader_refuse(reader, "its blocks of ADPCM are too small");
    case MPEG:
    case MP3: facts->coding = CODING_MP3; return true;
    default:
        return reader_refuse(reader, "WAV coding 0x%04X is not supported; save it as PCM", (unsigned)tag);
    }
}

/* A recorder that was stopped, or that wrote to a pipe, leaves a size of nothing or of everything. */
static void take_data(Reader *reader, int64_t at, int64_t size, int64_t whole, SoundFacts *facts) {
    int64_t left = stream_size(reader->stream) - at;
    bool unknown = size == UINT32_MAX || (size == 0 && (whole <= at || whole >= UINT32_MAX));
    facts->start = at;
    facts->size = unknown ? left : min64(size, left);
    facts->cut = !unknown && size > left;
}

/* 24 bits belong at the top of their 32, but some writers put them at the bottom. The spare byte tells. */
static bool lies_low(Reader *reader, const SoundFacts *facts) {
    bool low = false;
    int64_t count = facts->size / 4, step = count / PROBES + 1;
    for (int64_t i = 0; i < count; i += step) {
        const uint8_t *bytes = reader_peek(reader, facts->start + 4 * i, 4);
        uint64_t sample = bytes ? number_at(bytes, 4, facts->wav.big_endian) : 0;
        if (sample >> 24 != 0 && sample >> 24 != 0xFF) return false;
        low |= (sample & 0xFF) != 0;
    }
    return low;
}

bool wav_facts(Reader *reader, SoundFacts *facts) {
    bool big = facts->wav.big_endian = reader_has(reader, 0, "RIFX");
    const uint8_t *bytes = reader_peek(reader, 4, 4);
    int64_t whole = bytes ? 8 + (int64_t)number_at(bytes, 4, big) : 0, long_size = 0;
    for (int64_t at = 12; !(facts->channels && facts->start) && (bytes = reader_peek(reader, at, 8));) {
        int64_t size = (int64_t)number_at(bytes + 4, 4, big);
        at += 8;
        if (memcmp(bytes, "fmt ", 4) == 0) {
            if (!read_format(reader, at, size, facts)) return false;
        } else if (memcmp(bytes, "data", 4) == 0) {
            take_data(reader, at, size == UINT32_MAX && long_size ? long_size : size, whole, facts);
        } else if (memcmp(bytes, "ds64", 4) == 0 && (bytes = reader_peek(reader, at + 8, 8))) {
            long_size = little_at(bytes, 7);
        }
        at += size;
        /* Some writers leave out the zero that pads an odd chunk. */
        if (size % 2 && !reader_has(reader, at, "data") && !reader_has(reader, at, "fmt ")) at++;
    }
    if (!facts->channels || !facts->start)
        return reader_refuse(reader, "this WAV file has no \"%s\" chunk", facts->channels ? "data" : "fmt ");
    if (facts->coding == CODING_MP3) return true;
    facts->wav.low_24 = facts->wav.low_24 && lies_low(reader, facts);
    facts->frames = facts->size / facts->wav.bytes * facts->wav.frames;
    if (facts->coding == CODING_MS_ADPCM || facts->coding == CODING_IMA_ADPCM)
        facts->frames += adpcm_frames(facts, (int32_t)(facts->size % facts->wav.bytes));
    return true;
}
