/* The process's one sound device, which plays the sum of its feeds. It is open while it has any. */
#ifndef PLATFORM_SPEAKER_H
#define PLATFORM_SPEAKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SPEAKER_RATE = 48000 };

typedef struct Feed Feed;
struct Feed {
    /* Adds to the samples, which are left and right by turns. It runs on the device's thread. */
    void (*add)(Feed *feed, float *samples, int32_t frames);
    Feed *next;
};

/* False if there is no device. It prints nothing. */
bool speaker_connect(Feed *feed);

/* Once it returns, the feed is not called again. */
void speaker_disconnect(Feed *feed);

/* Holds them from -1 to 1. What is not a number becomes 0. */
static inline void clip_samples(float *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float sample = samples[i];
        samples[i] = sample > 1 ? 1 : sample >= -1 ? sample : sample < -1 ? -1 : 0;
    }
}

#endif
