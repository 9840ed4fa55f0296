/* A windowed sinc. Each frame depends on its position alone, so a seek gives what playing would have. */
#include "sound/decoders/resample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/geometry.h"

enum {
    LOBES = 24,   /* On each side. */
    PHASES = 160, /* Between two frames. From 44,100 Hz, every frame falls on one. */
    PART = 256,   /* The frames decoded at once. */
    WINDOW = 2048,
    LANES = 4,
};

#define PASSED 0.92 /* Where the filter is half way down, as a part of the lower Nyquist frequency. */
#define PI 3.14159265358979323846
#define LOUDEST 64.0

typedef struct Resampled {
    Source source;
    Decoder *decoder;
    SoundFacts facts;
    Stereo shares[MOST_CHANNELS];
    int32_t taps;
    bool made[PHASES + 1];
    int64_t start; /* Of the window, in the file's frames. */
    int32_t count;
    float left[WINDOW], right[WINDOW];
    Sample decoded[PART * MOST_CHANNELS];
    float filters[]; /* The taps of each phase. */
} Resampled;

/* As ITU-R BS.775 mixes down, and then no louder than one channel. */
static void share_out(const SoundFacts *facts, Stereo *shares) {
    static const uint32_t usual[] = {0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F};
    static const char sides[] = "LRc-lrLRblrblbrlbr"; /* By the bits of the mask. */
    uint32_t mask = facts->speakers                     ? facts->speakers
                    : facts->channels < COUNT_OF(usual) ? usual[facts->channels]
                                                        : 0x3F;
    if (facts->channels <= 2) mask = usual[facts->channels];
    Stereo sum = {0};
    for (int32_t i = 0, bit = 0; i < facts->channels; i++, bit++) {
        while (bit < COUNT_OF(sides) - 1 && !(mask >> bit & 1)) bit++;
        int side = bit < COUNT_OF(sides) - 1 ? sides[bit] : 'b';
        float share = side == '-' ? 0 : side == 'L' || side == 'R' ? 1 : side == 'b' ? 0.5f : sqrtf(0.5f);
        sum.left += shares[i].left = side == 'R' || side == 'r' ? 0 : share;
        sum.right += shares[i].right = side == 'L' || side == 'l' ? 0 : share;
    }
    float most = fmaxf(sum.left, sum.right);
    for (int32_t i = 0; i < facts->channels; i++)
        shares[i] = (Stereo){shares[i].left / most, shares[i].right / most};
}

/* Adds to the window. */
static void decode_part(Resampled *self) {
    const SoundFacts *facts = &self->facts;
    int64_t at = self->start + self->count;
    int32_t count = (int32_t)min64(PART, at < 0 ? -at : PART), got = 0;
    if (at >= 0 && at < facts->frames)
        got = self->decoder->read(self->decoder, at, self->decoded, (int32_t)min64(PART, facts->frames - at));
    for (int32_t i = 0; i < (got ? got : count); i++, self->count++) {
        Stereo frame = {0};
        for (int32_t channel = 0; got && channel < facts->channels; channel++) {
            double level = sample_level(self->decoded[i * facts->channels + channel], facts->real);
            if (!(fabs(level) <= LOUDEST)) level = isnan(level) ? 0 : copysign(LOUDEST, level);
            frame.left += (float)level * self->shares[channel].left;
            frame.right += (float)level * self->shares[channel].right;
        }
        self->left[self->count] = frame.left;
        self->right[self->count] = frame.right;
    }
}

/* Brings `taps` frames into the window, and gives where they are. */
static int32_t reach(Resampled *self, int64_t first) {
    int64_t offset = first - self->start;
    if (offset >= 0 && offset + self->taps <= self->count) return (int32_t)offset;
    self->count = offset >= 0 && offset < self->count ? self->count - (int32_t)offset : 0;
    if (self->count) {
        memmove(self->left, self->left + offset, (size_t)self->count * sizeof(float));
        memmove(self->right, self->right + offset, (size_t)self->count * sizeof(float));
    }
    self->start = first;
    while (self->count < self->taps) decode_part(self);
    return 0;
}

/* Under Blackman's window. It is made at first use, so that opening a source costs nothing. */
static const float *filter_of(Resampled *self, int32_t phase) {
    float *filter = self->filters + (ptrdiff_t)phase * self->taps;
    if (self->made[phase]) return filter;
    double cutoff = PASSED * fmin(1, (double)SOUND_RATE / self->facts.rate), half = self->taps / 2.0, sum = 0;
    for (int32_t i = 0; i < self->taps; i++) {
        double x = PI * (i + 1 - half - (double)phase / PHASES);
        double window = 0.42 + 0.5 * cos(x / half) + 0.08 * cos(2 * x / half);
        sum += filter[i] = (float)(window * (x == 0 ? cutoff : sin(cutoff * x) / x));
    }
    for (int32_t i = 0; i < self->taps; i++) filter[i] /= (float)sum;
    self->made[phase] = true;
    return filter;
}

/* Separate sums let the compiler use vectors. */
static float weigh(const float *samples, const float *filter, int32_t taps) {
    float sums[LANES] = {0};
    for (int32_t i = 0; i < taps; i += LANES)
        for (int32_t lane = 0; lane < LANES; lane++) sums[lane] += samples[i + lane] * filter[i + lane];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static Stereo filtered(Resampled *self, int32_t at, int32_t phase) {
    const float *filter = filter_of(self, phase);
    float left = weigh(self->left + at, filter, self->taps);
    return (Stereo){left, self->facts.channels == 1 ? left : weigh(self->right + at, filter, self->taps)};
}

static Stereo frame_at(Resampled *self, int64_t position) {
    if (self->taps == 1) {
        int32_t at = reach(self, position);
        return (Stereo){self->left[at], self->right[at]};
    }
    int64_t place = position * self->facts.rate;
    int32_t at = reach(self, place / SOUND_RATE + 1 - self->taps / 2);
    int32_t fine = (int32_t)(place % SOUND_RATE) * PHASES;
    Stereo frame = filtered(self, at, fine / SOUND_RATE);
    if (fine % SOUND_RATE == 0) return frame;
    Stereo next = filtered(self, at, fine / SOUND_RATE + 1);
    float part = (float)(fine % SOUND_RATE) / SOUND_RATE;
    return (Stereo){frame.left + (next.left - frame.left) * part,
                    frame.right + (next.right - frame.right) * part};
}

static int32_t read_resampled(Source *source, int64_t position, Stereo *frames, int32_t count, bool wait) {
    (void)wait;
    for (int32_t i = 0; i < count; i++) frames[i] = frame_at((Resampled *)source, position + i);
    return count;
}

static void close_resampled(Source *source) {
    Decoder *decoder = ((Resampled *)source)->decoder;
    decoder->close(decoder);
    free(source);
}

int64_t resampled_length(const SoundFacts *facts) {
    return max64((facts->frames * SOUND_RATE + facts->rate / 2) / facts->rate, 1);
}

Source *source_resampled(Decoder *decoder, const SoundFacts *facts, Error *error) {
    static const SourceKind kind = {.read = read_resampled, .close = close_resampled};
    _Static_assert(2 * LOBES * (MOST_RATE / SOUND_RATE) + PART <= WINDOW, "the window holds any filter");
    int32_t taps = facts->rate == SOUND_RATE ? 1 : 2 * LOBES * ((facts->rate + SOUND_RATE - 1) / SOUND_RATE);
    Resampled *self = calloc(1, sizeof *self + (size_t)taps * (PHASES + 1) * sizeof(float));
    if (!self) {
        decoder->close(decoder);
        return (void)FAIL_MEMORY(error), NULL;
    }
    self->source = (Source){.kind = &kind, .length = resampled_length(facts)};
    self->decoder = decoder;
    self->facts = *facts;
    self->taps = taps;
    share_out(facts, self->shares);
    return &self->source;
}
