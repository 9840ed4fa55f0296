/* What the libraries that decode have in common: each gives block after block, and can seek. */
#ifndef SOUND_DECODERS_CODECS_CODEC_H
#define SOUND_DECODERS_CODECS_CODEC_H

#include "sound/decoders/modules.h"

/* The bytes to decode, as a file of their own. */
typedef struct Input {
    ReadStream *read;
    const Stream *stream;
    int64_t start, size, at;
} Input;

/* These take an Input, and give -1 after an error. `whence` is as for fseek(). */
int64_t input_read(void *input, void *bytes, size_t size);
int64_t input_seek(void *input, int64_t offset, int whence);

typedef struct Codec Codec;

typedef struct Unpacker {
    Decoder decoder;
    const Codec *codec;
    void *state; /* The codec's own. */
    bool tried, usable;
    Input input;
    SoundFacts facts;
    int64_t from;    /* From here to the block, frames have been lost. */
    int64_t start;   /* Of the block. */
    int32_t count;   /* Of its frames. */
    Sample *samples; /* With the channels in WAV's order. */
    int32_t room;
} Unpacker;

struct Codec {
    bool (*open)(Unpacker *unpacker);
    bool (*seek)(Unpacker *unpacker, int64_t position);
    bool (*next)(Unpacker *unpacker); /* Makes the next block, which may be empty. False at the end. */
    void (*close)(void *state);       /* Even if opening failed. */
};

/* Begins a block, and gives the place for its samples; or NULL when memory runs out. */
Sample *unpacker_block(Unpacker *unpacker, int64_t start, int32_t count);

extern const Codec vorbis_codec, opus_codec, mp3_codec, flac_codec;

#endif
