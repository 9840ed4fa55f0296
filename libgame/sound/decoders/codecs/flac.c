/* FLAC, by libFLAC. */
#include <FLAC/stream_decoder.h>
#include <stdio.h>

#include "sound/decoders/codecs/codec.h"

static Input *input_of(void *self) {
    return &((Unpacker *)self)->input;
}

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *flac, FLAC__byte *bytes,
                                                size_t *size, void *self) {
    (void)flac;
    int64_t got = input_read(input_of(self), bytes, *size);
    *size = got < 0 ? 0 : (size_t)got;
    return got > 0    ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
           : got == 0 ? FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM
                      : FLAC__STREAM_DECODER_READ_STATUS_ABORT;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *flac, FLAC__uint64 offset,
                                                void *self) {
    (void)flac;
    return input_seek(input_of(self), (int64_t)offset, SEEK_SET) < 0 ? FLAC__STREAM_DECODER_SEEK_STATUS_ERROR
                                                                     : FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus tell(const FLAC__StreamDecoder *flac, FLAC__uint64 *offset, void *self) {
    (void)flac;
    *offset = (FLAC__uint64)input_of(self)->at;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus measure(const FLAC__StreamDecoder *flac, FLAC__uint64 *size,
                                               void *self) {
    (void)flac;
    *size = (FLAC__uint64)input_of(self)->size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool at_end(const FLAC__StreamDecoder *flac, void *self) {
    (void)flac;
    return input_of(self)->at >= input_of(self)->size;
}

static FLAC__StreamDecoderWriteStatus take_frame(const FLAC__StreamDecoder *flac, const FLAC__Frame *frame,
                                                 const FLAC__int32 *const planes[], void *context) {
    (void)flac;
    Unpacker *self = context;
    const FLAC__FrameHeader *head = &frame->header;
    bool fits = head->channels == (uint32_t)self->facts.channels;
    self->decoder.damaged |= !fits;
    Sample *samples =
        fits ? unpacker_block(self, (int64_t)head->number.sample_number, (int32_t)head->blocksize) : NULL;
    if (!samples) return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    for (uint32_t i = 0; i < head->blocksize; i++)
        for (uint32_t channel = 0; channel < head->channels; channel++)
            samples++->whole = (int64_t)((uint64_t)planes[channel][i] << (64 - head->bits_per_sample));
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void note_damage(const FLAC__StreamDecoder *flac, FLAC__StreamDecoderErrorStatus status, void *self) {
    (void)flac, (void)status;
    ((Unpacker *)self)->decoder.damaged = true;
}

static bool open_flac(Unpacker *self) {
    FLAC__StreamDecoder *flac = self->state = FLAC__stream_decoder_new();
    return flac &&
           FLAC__stream_decoder_init_stream(flac, read_bytes, seek_bytes, tell, measure, at_end, take_frame,
                                            NULL, note_damage, self) == FLAC__STREAM_DECODER_INIT_STATUS_OK &&
           FLAC__stream_decoder_process_until_end_of_metadata(flac);
}

/* Flushing gets it out of the state that an end or a failure left. */
static bool seek_flac(Unpacker *self, int64_t position) {
    return FLAC__stream_decoder_flush(self->state) &&
           FLAC__stream_decoder_seek_absolute(self->state, (FLAC__uint64)position);
}

static bool next_flac(Unpacker *self) {
    return FLAC__stream_decoder_get_state(self->state) < FLAC__STREAM_DECODER_END_OF_STREAM &&
           FLAC__stream_decoder_process_single(self->state);
}

static void close_flac(void *flac) {
    FLAC__stream_decoder_delete(flac);
}

const Codec flac_codec = {open_flac, seek_flac, next_flac, close_flac};
