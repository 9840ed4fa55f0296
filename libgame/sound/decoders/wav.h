/* WAV files: RIFF, RIFX and RF64. */
#ifndef SOUND_DECODERS_WAV_H
#define SOUND_DECODERS_WAV_H

#include "sound/decoders/decoder.h"
#include "sound/decoders/reader.h"

enum { WAV_PCM = 1, WAV_FLOAT = 3, WAV_EXTENSIBLE = 0xFFFE };

/* Of MP3 in a WAV file it tells only the coding, and where the bytes are. */
bool wav_facts(Reader *reader, SoundFacts *facts);

/* It borrows the stream. NULL when memory runs out. */
Decoder *wav_open(const Stream *stream, const SoundFacts *facts);

/* How many frames a block of ADPCM holds, which may be a short one. */
int32_t adpcm_frames(const SoundFacts *facts, int32_t bytes);

/* False if the block is damaged. */
bool adpcm_decode(const SoundFacts *facts, const uint8_t *block, int32_t frames, int16_t *samples);

#endif
