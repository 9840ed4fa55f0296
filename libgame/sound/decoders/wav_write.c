/* Writing a sound as a WAV file of its own rate and channels. */
#include <math.h>

#include "sound/decoders/decoders.h"
#include "sound/decoders/sound_file.h"
#include "sound/decoders/wav.h"

enum { LONGEST_HEADER = 80 };

typedef struct Writer {
    SoundPass *pass;
    int32_t width;
    bool real, begun, padded;
    int64_t size; /* Of the samples. */
    size_t count;
    uint8_t bytes[sizeof((SoundPass *)NULL)->samples];
} Writer;

static void put(Writer *writer, uint64_t number, int32_t count) {
    for (int32_t i = 0; i < count; i++) writer->bytes[writer->count++] = (uint8_t)(number >> 8 * i);
}

static void put_chunk(Writer *writer, const char *name, int64_t size) {
    put(writer, number_at((const uint8_t *)name, 4, false), 4);
    if (size >= 0) put(writer, (uint64_t)size, 4);
}

/* The plain form is the one that every program reads. Only speakers that are named need the other. */
static void put_header(Writer *writer) {
    const SoundFacts *facts = &writer->pass->file.facts;
    bool extensible = facts->speakers && facts->channels > 2;
    uint64_t tag = writer->real ? WAV_FLOAT : WAV_PCM, width = (uint64_t)writer->width;
    uint64_t channels = (uint64_t)facts->channels, rate = (uint64_t)facts->rate;
    int32_t format = extensible ? 40 : writer->real ? 18 : 16;
    put_chunk(writer, "RIFF", 20 + format + (writer->real ? 12 : 0) + writer->size + writer->size % 2);
    put_chunk(writer, "WAVE", -1);
    put_chunk(writer, "fmt ", format);
    put(writer, extensible ? WAV_EXTENSIBLE : tag, 2);
    put(writer, channels, 2);
    put(writer, rate, 4);
    put(writer, rate * channels * width, 4);
    put(writer, channels * width, 2);
    put(writer, 8 * width, 2);
    if (format > 16) put(writer, (uint64_t)format - 18, 2);
    if (extensible) {
        put(writer, 8 * width, 2);
        put(writer, facts->speakers, 4);
        put(writer, 0x0010000000000000 | tag, 8); /* The tag as a GUID. */
        put(writer, 0x719B3800AA000080, 8);
    }
    if (writer->real) {
        put_chunk(writer, "fact", 4);
        put(writer, (uint64_t)facts->frames, 4);
    }
    put_chunk(writer, "data", writer->size);
}

static uint64_t bits_of(const Writer *writer, Sample sample) {
    if (writer->real && writer->width == 4) {
        union {
            float real;
            uint32_t bits;
        } single = {(float)sample.real};
        return single.bits;
    }
    if (!writer->real && writer->pass->file.facts.real)
        return (uint64_t)lrint(fmin(fmax(sample.real * 32768, INT16_MIN), INT16_MAX));
    uint64_t bits = (uint64_t)sample.whole >> (64 - 8 * writer->width);
    return writer->width == 1 ? bits ^ 0x80 : bits;
}

static bool next_bytes(void *context, const void **data, size_t *size, Error *error) {
    Writer *writer = context;
    SoundPass *pass = writer->pass;
    writer->count = 0;
    if (!writer->begun)
        put_header(writer);
    else if (!sound_pass_next(pass, error))
        return false;
    writer->begun = true;
    for (int32_t i = 0; i < pass->count * pass->file.facts.channels; i++)
        put(writer, bits_of(writer, pass->samples[i]), writer->width);
    if (!writer->count && !writer->padded) {
        put(writer, 0, (int32_t)(writer->size % 2));
        writer->padded = true;
    }
    *data = writer->bytes;
    *size = writer->count;
    return true;
}

static bool write_pass(SoundPass *pass, const char *path, Error *error) {
    const SoundFacts *facts = &pass->file.facts;
    /* Five to seven bytes are widths that few programs read. */
    Writer writer = {pass, facts->width > 4 ? 8 : facts->width, .real = facts->real && facts->width >= 4};
    writer.size = facts->frames * facts->channels * writer.width;
    if (writer.size > UINT32_MAX - LONGEST_HEADER)
        return FAIL(error, ERROR_LIMIT, "%.800s: it would not fit the 4 GiB of a WAV file",
                    stream_name(pass->file.stream));
    return file_replace_by(path, next_bytes, &writer, error);
}

bool sound_convert(Stream *stream, const char *font, const char *path, Error *error) {
    SoundPass *pass = sound_pass_open(stream, font, error);
    bool ok = pass && write_pass(pass, path, error);
    sound_pass_close(pass);
    return ok;
}
