/* MPEG audio, by libmpg123. It is given the frames alone, and the length is the one that was measured. */
#include <mpg123.h>
#include <stdio.h>

#include "sound/decoders/codecs/codec.h"

enum { PART = 1152, FRAMES_BEFORE = 96 }; /* At the lowest bit rates a frame draws on that many before it. */

static ssize_t read_bytes(void *input, void *bytes, size_t size) {
    return (ssize_t)input_read(input, bytes, size);
}

static off_t seek_bytes(void *input, off_t offset, int whence) {
    return (off_t)input_seek(input, offset, whence);
}

static bool open_mp3(Unpacker *self) {
    mpg123_init();
    mpg123_handle *mp3 = self->state = mpg123_new(NULL, NULL);
    return mp3 &&
           mpg123_param(mp3, MPG123_FLAGS,
                        MPG123_QUIET | MPG123_SKIP_ID3V2 | MPG123_IGNORE_INFOFRAME | MPG123_AUTO_RESAMPLE,
                        0) == MPG123_OK &&
           mpg123_param(mp3, MPG123_RESYNC_LIMIT, -1, 0) == MPG123_OK &&
           mpg123_param(mp3, MPG123_PREFRAMES, FRAMES_BEFORE, 0) == MPG123_OK &&
           mpg123_format_none(mp3) == MPG123_OK &&
           mpg123_format(mp3, self->facts.rate, self->facts.channels, MPG123_ENC_FLOAT_32) == MPG123_OK &&
           mpg123_replace_reader_handle(mp3, read_bytes, seek_bytes, NULL) == MPG123_OK &&
           mpg123_open_handle(mp3, &self->input) == MPG123_OK;
}

static bool seek_mp3(Unpacker *self, int64_t position) {
    return mpg123_seek(self->state, position + self->facts.skip, SEEK_SET) >= 0;
}

static bool next_mp3(Unpacker *self) {
    float pcm[PART * 2];
    size_t size = 0;
    int64_t start = mpg123_tell(self->state) - self->facts.skip;
    int status = mpg123_read(self->state, pcm, sizeof pcm, &size);
    int32_t count = (int32_t)(size / sizeof *pcm);
    if (!count && status != MPG123_NEW_FORMAT) return false;
    Sample *samples = unpacker_block(self, start, count / self->facts.channels);
    for (int32_t i = 0; samples && i < count; i++) samples[i].real = pcm[i];
    return samples != NULL;
}

static void close_mp3(void *mp3) {
    mpg123_delete(mp3);
}

const Codec mp3_codec = {open_mp3, seek_mp3, next_mp3, close_mp3};
