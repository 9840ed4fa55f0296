/* What the formats have in common, on both sides of a module's edge. Here a frame is a sample for each of the
 * file's own channels, at the file's own rate. */
#ifndef SOUND_DECODERS_DECODER_H
#define SOUND_DECODERS_DECODER_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { MOST_CHANNELS = 32, LEAST_RATE = 100, MOST_RATE = 768000, MOST_HOURS = 24 };

typedef enum Coding {
    CODING_PCM,
    CODING_ALAW,
    CODING_MULAW,
    CODING_MS_ADPCM,
    CODING_IMA_ADPCM,
    CODING_VORBIS, /* From here on they need a module. */
    CODING_OPUS,
    CODING_MP3,
    CODING_FLAC,
    CODING_MIDI,
} Coding;

/* What a file's headers tell. */
typedef struct SoundFacts {
    Coding coding;
    int32_t rate, channels;
    uint32_t speakers; /* WAV's mask of what the channels are for, or 0 for the usual ones. */
    int32_t width;     /* The bytes that hold a decoded sample. */
    bool real;         /* Whether samples are floating point. */
    bool cut;          /* Whether the file ends early, or is damaged from some point on. */
    bool rough;        /* Whether `frames` may be a little too many. */
    int64_t frames;
    int32_t skip;        /* The frames that an MP3 encoder put before the sound. */
    int64_t start, size; /* Of the bytes to decode. */
    struct {
        int32_t bytes, frames; /* Of a block. */
        bool big_endian;
        bool low_24; /* The sample is the low three bytes of four. */
    } wav;
} SoundFacts;

typedef union Sample {
    int64_t whole; /* Of any width, in the top bits. */
    double real;
} Sample;

static inline double sample_level(Sample sample, bool real) {
    return real ? sample.real : (double)sample.whole * 0x1p-63;
}

typedef struct Decoder Decoder;

/* Each kind's own struct begins with this. */
struct Decoder {
    /* Gives some of the frames from a position on, which lie within the length, and how many; or 0 if it has
     * none there. It is quickest when each read begins where the last ended. */
    int32_t (*read)(Decoder *decoder, int64_t position, Sample *samples, int32_t count);
    void (*close)(Decoder *decoder);
    int64_t length; /* After a read, where the facts are rough: the true one. */
    bool damaged;   /* Whether it has passed over something. */
};

#endif
