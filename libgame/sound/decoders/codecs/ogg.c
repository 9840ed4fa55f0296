/* Vorbis and Opus, by libvorbisfile and libopusfile. */
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <errno.h>
#include <opusfile.h>
#include <vorbis/vorbisfile.h>

#include "sound/decoders/codecs/codec.h"

enum { PART = 1024, MOST_ORDERED = 8 };

/* Which of Ogg's channels is WAV's. */
static int32_t channel_for(int32_t channel, int32_t channels) {
    static const char *const orders[MOST_ORDERED + 1] = {"",      "0",      "01",      "021",     "0123",
                                                         "02134", "021534", "0216534", "02175634"};
    return channels <= MOST_ORDERED ? orders[channels][channel] - '0' : channel;
}

/* libvorbisfile tells the end from an error by errno. */
static size_t read_items(void *bytes, size_t size, size_t count, void *input) {
    int64_t got = input_read(input, bytes, size * count);
    errno = got < 0 ? EIO : 0;
    return got <= 0 ? 0 : (size_t)got / size;
}

static int read_bytes(void *input, unsigned char *bytes, int size) {
    return (int)input_read(input, bytes, (size_t)size);
}

static int seek_bytes(void *input, int64_t offset, int whence) {
    return input_seek(input, offset, whence) < 0 ? -1 : 0;
}

static int seek_for_opus(void *input, opus_int64 offset, int whence) {
    return seek_bytes(input, offset, whence);
}

static long tell_for_vorbis(void *input) {
    return (long)((Input *)input)->at;
}

static opus_int64 tell_for_opus(void *input) {
    return ((Input *)input)->at;
}

static bool open_vorbis(Unpacker *self) {
    ov_callbacks callbacks = {read_items, seek_bytes, NULL, tell_for_vorbis};
    OggVorbis_File *file = self->state = calloc(1, sizeof *file);
    if (!file || ov_open_callbacks(&self->input, file, NULL, 0, callbacks) != 0) return false;
    self->decoder.length = ov_pcm_total(file, -1);
    /* Left alone, it passes over a first link of one page. */
    return ov_streams(file) == 1 || ov_pcm_seek(file, 0) == 0;
}

static bool seek_vorbis(Unpacker *self, int64_t position) {
    return ov_pcm_seek(self->state, position) == 0;
}

static bool next_vorbis(Unpacker *self) {
    float **planes;
    int32_t count = (int32_t)ov_read_float(self->state, &planes, PART, NULL), channels = self->facts.channels;
    self->decoder.damaged |= count < 0;
    if (count == OV_HOLE) return true;
    if (count <= 0 || ov_info(self->state, -1)->channels != channels) return false;
    /* Its own reckoning can be a packet out, so it is asked only to find the place after a hole. */
    Sample *samples =
        unpacker_block(self, self->decoder.damaged ? ov_pcm_tell(self->state) - count : self->from, count);
    for (int32_t channel = 0; samples && channel < channels; channel++) {
        const float *plane = planes[channel_for(channel, channels)];
        for (int32_t i = 0; i < count; i++) samples[i * channels + channel].real = plane[i];
    }
    return samples != NULL;
}

static void close_vorbis(void *file) {
    ov_clear(file);
    free(file);
}

static bool open_opus(Unpacker *self) {
    static const OpusFileCallbacks callbacks = {read_bytes, seek_for_opus, tell_for_opus, NULL};
    self->state = op_open_callbacks(&self->input, &callbacks, NULL, 0, NULL);
    return self->state != NULL;
}

static bool seek_opus(Unpacker *self, int64_t position) {
    return op_pcm_seek(self->state, position) == 0;
}

static bool next_opus(Unpacker *self) {
    float pcm[PART * 2];
    int32_t count = op_read_float(self->state, pcm, COUNT_OF(pcm), NULL), channels = self->facts.channels;
    self->decoder.damaged |= count < 0;
    if (count == OP_HOLE) return true;
    if (count <= 0 || op_channel_count(self->state, -1) != channels) return false;
    Sample *samples = unpacker_block(self, op_pcm_tell(self->state) - count, count);
    for (int32_t channel = 0; samples && channel < channels; channel++) {
        const float *first = pcm + channel_for(channel, channels);
        for (int32_t i = 0; i < count * channels; i += channels) samples[i + channel].real = first[i];
    }
    return samples != NULL;
}

static void close_opus(void *file) {
    op_free(file);
}

const Codec vorbis_codec = {open_vorbis, seek_vorbis, next_vorbis, close_vorbis};
const Codec opus_codec = {open_opus, seek_opus, next_opus, close_opus};
