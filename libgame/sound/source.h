/* Where a voice gets its samples. All sound is 48 kHz stereo, in floats. A frame is a left and a right
 * sample, and positions are counted in frames. */
#ifndef SOUND_SOURCE_H
#define SOUND_SOURCE_H

#include <stdint.h>

#include "base/error.h"

enum { SOUND_RATE = 48000 };

typedef struct Stereo {
    float left, right;
} Stereo;

typedef struct Source Source;

typedef struct SourceKind {
    /* Gives frames that lie within the length, and how many. Unless it may `wait`, it is on the device's
     * thread, and gives only those that it has at hand. */
    int32_t (*read)(Source *source, int64_t position, Stereo *frames, int32_t count, bool wait);
    void (*close)(Source *source);
} SourceKind;

/* Each kind's own struct begins with this. */
struct Source {
    const SourceKind *kind;
    int64_t length; /* Above 0. */
};

static inline int64_t frames_of_microseconds(int64_t time) {
    return (time * (SOUND_RATE / 1000) + 500) / 1000;
}

/* For a source that is slow, such as a decoder: another, which reads it ahead on a thread, from `first` on.
 * It takes the slow one over, even if it fails. */
Source *source_buffered(Source *slow, int64_t first, Error *error);

#endif
