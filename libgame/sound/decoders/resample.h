/* From a file's own rate and channels to the mixer's. */
#ifndef SOUND_DECODERS_RESAMPLE_H
#define SOUND_DECODERS_RESAMPLE_H

#include "sound/decoders/decoder.h"
#include "sound/source.h"

/* At least 1. */
int64_t resampled_length(const SoundFacts *facts);

/* A slow source, which is silent where the decoder has nothing. It takes the decoder over, even if it fails.
 */
Source *source_resampled(Decoder *decoder, const SoundFacts *facts, Error *error);

#endif
