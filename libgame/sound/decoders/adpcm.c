/* The two kinds of four-bit ADPCM that WAV files hold. The tables are those of their specifications. */
#include "base/array.h"
#include "base/geometry.h"
#include "sound/decoders/wav.h"

static int32_t signed_at(const uint8_t *bytes, int32_t index) {
    return (int16_t)little_at(bytes + (ptrdiff_t)2 * index, 2);
}

static int16_t held(int64_t sample) {
    return (int16_t)clamp64(sample, INT16_MIN, INT16_MAX);
}

static bool decode_microsoft(const uint8_t *block, int32_t channel, int32_t channels, int32_t frames,
                             int16_t *samples) {
    static const int32_t weights[][2] = {{256, 0}, {512, -256}, {0, 0},     {192, 64},
                                         {240, 0}, {460, -208}, {392, -232}};
    static const int32_t growth[] = {230, 230, 230, 230, 307, 409, 512, 614,
                                     768, 614, 512, 409, 307, 230, 230, 230};
    if (block[channel] >= COUNT_OF(weights)) return false;
    const int32_t *weight = weights[block[channel]];
    int64_t step = signed_at(block + channels, channel);
    samples[channels + channel] = held(signed_at(block + channels, channels + channel));
    samples[channel] = held(signed_at(block + channels, 2 * channels + channel));
    for (int32_t i = 2 * channels + channel; i < frames * channels; i += channels) {
        int32_t code = block[6 * channels + i / 2] >> (i % 2 ? 0 : 4) & 15;
        int32_t guess = (samples[i - channels] * weight[0] + samples[i - 2 * channels] * weight[1]) / 256;
        samples[i] = held(guess + (code < 8 ? code : code - 16) * step);
        step = clamp64(step * growth[code] / 256, 16, INT32_MAX / 768);
    }
    return true;
}

static bool decode_ima(const uint8_t *block, int32_t channel, int32_t channels, int32_t frames,
                       int16_t *samples) {
    static const int16_t steps[] = {
        7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
        31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
        130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
        544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
        2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
        9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    int32_t index = block[4 * channel + 2];
    if (index >= COUNT_OF(steps)) return false;
    int16_t sample = samples[channel] = held(signed_at(block, 2 * channel));
    for (int32_t i = 0; i < frames - 1; i++) {
        int32_t code = block[4 * ((1 + i / 8) * channels + channel) + i % 8 / 2] >> (i % 2 * 4) & 15;
        int32_t size = code & 7, change = (2 * size + 1) * steps[index] / 8;
        sample = samples[(i + 1) * channels + channel] = held(sample + (code & 8 ? -change : change));
        index = (int32_t)clamp64(index + (size < 4 ? -1 : 2 * size - 6), 0, COUNT_OF(steps) - 1);
    }
    return true;
}

int32_t adpcm_frames(const SoundFacts *facts, int32_t bytes) {
    int32_t channels = facts->channels;
    if (facts->coding == CODING_MS_ADPCM)
        return bytes < 7 * channels ? 0 : 2 + (bytes - 7 * channels) * 2 / channels;
    return bytes < 4 * channels ? 0 : 1 + (bytes / (4 * channels) - 1) * 8;
}

bool adpcm_decode(const SoundFacts *facts, const uint8_t *block, int32_t frames, int16_t *samples) {
    for (int32_t i = 0; i < facts->channels; i++)
        if (!(facts->coding == CODING_MS_ADPCM ? decode_microsoft : decode_ima)(block, i, facts->channels,
                                                                                frames, samples))
            return false;
    return true;
}
