/* Makes a decoder that reads at any position out of a codec that reads in order. */
#include <stdio.h>
#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/codecs/codec.h"

int64_t input_read(void *input, void *bytes, size_t size) {
    Input *self = input;
    Error ignored;
    size_t wanted = (size_t)clamp64(self->size - self->at, 0, (int64_t)size);
    int64_t got = self->read(self->stream, self->start + self->at, bytes, wanted, &ignored);
    self->at += max64(got, 0);
    return got;
}

int64_t input_seek(void *input, int64_t offset, int whence) {
    Input *self = input;
    int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self->at : self->size;
    return offset < -base || offset > self->size - base ? -1 : (self->at = base + offset);
}

Sample *unpacker_block(Unpacker *unpacker, int64_t start, int32_t count) {
    int32_t needed = max32(count * unpacker->facts.channels, 1);
    if (needed > unpacker->room) {
        Sample *larger = realloc(unpacker->samples, (size_t)needed * sizeof(Sample));
        if (!larger) return NULL;
        unpacker->samples = larger;
        unpacker->room = needed;
    }
    unpacker->start = start;
    unpacker->count = count;
    return unpacker->samples;
}

static bool reach(Unpacker *self, int64_t position) {
    if (position < self->from || position > self->start + self->count) {
        self->from = self->start = position;
        self->count = 0;
        if (!self->codec->seek(self, position)) return self->from = INT64_MAX, false;
    }
    while (self->start + self->count <= position) {
        self->from = self->start + self->count;
        if (!self->codec->next(self)) return false;
    }
    return true;
}

static int32_t read_unpacked(Decoder *decoder, int64_t position, Sample *samples, int32_t count) {
    Unpacker *self = (Unpacker *)decoder;
    if (!self->tried) decoder->damaged = !(self->usable = self->codec->open(self));
    self->tried = true;
    if (!self->usable || !reach(self, position)) return 0;
    size_t channels = (size_t)self->facts.channels;
    bool lost = position < self->start;
    count = (int32_t)min64(count, self->start + (lost ? 0 : self->count) - position);
    size_t size = (size_t)count * channels * sizeof *samples;
    if (lost)
        memset(samples, 0, size);
    else
        memcpy(samples, self->samples + (size_t)(position - self->start) * channels, size);
    decoder->damaged |= lost;
    return count;
}

static void close_unpacker(Decoder *decoder) {
    Unpacker *self = (Unpacker *)decoder;
    if (self->state) self->codec->close(self->state);
    free(self->samples);
    free(self);
}

static Decoder *open_unpacker(ReadStream *read, const Stream *stream, const SoundFacts *facts) {
    static const Codec *const codecs[] = {[CODING_VORBIS] = &vorbis_codec,
                                          [CODING_OPUS] = &opus_codec,
                                          [CODING_MP3] = &mp3_codec,
                                          [CODING_FLAC] = &flac_codec};
    Unpacker *self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (Unpacker){.decoder = {.read = read_unpacked, .close = close_unpacker},
                       .codec = codecs[facts->coding],
                       .input = {read, stream, facts->start, facts->size, 0},
                       .facts = *facts};
    return &self->decoder;
}

const CodecsModule gm_module = {.head = {PACKAGE_VERSION}, .open = open_unpacker};
