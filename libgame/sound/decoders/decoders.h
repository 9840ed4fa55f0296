/* Sound files: WAV, MIDI, OGG, MP3 and FLAC. The format is told from the content, and errors name the stream.
 */
#ifndef SOUND_DECODERS_DECODERS_H
#define SOUND_DECODERS_DECODERS_H

#include "files/stream.h"
#include "sound/source.h"

/* Its length in microseconds, from its headers alone where they tell. It is the same on every machine, since
 * the world goes by it, and needs no module. */
bool sound_measure(Stream *stream, int64_t *length, Error *error);

/* These two decode all of it, and refuse any damage. `font` is as for clip_load(). What the machine lacks, a
 * module or a sound font, is an ERROR_PLATFORM. */
bool sound_check(Stream *stream, const char *font, Error *error);
bool sound_convert(Stream *stream, const char *font, const char *wav_path, Error *error);

/* A sound, ready to be played any number of times at once. A short one is decoded whole; a long one
 * as it plays. It is counted, and goes with its last owner. */
typedef struct Clip Clip;

/* It may be called on any thread, with a stream that is that thread's alone, which it retains. `font` is
 * the path of the sound font for MIDI, or NULL for the system's. */
Clip *clip_load(Stream *stream, const char *font, Error *error);
Clip *clip_retain(Clip *clip);
void clip_release(Clip *clip);
size_t clip_bytes(const Clip *clip);

/* Whether it has another owner, such as a source. */
bool clip_is_shared(const Clip *clip);

/* Whether it is all decoded, so that a source of it is made at once. */
bool clip_is_whole(const Clip *clip);

/* For one voice, which will begin at the frame `first`. It keeps the clip alive, and is fit for the device's
 * thread. */
Source *clip_source(Clip *clip, int64_t first, Error *error);

#endif
