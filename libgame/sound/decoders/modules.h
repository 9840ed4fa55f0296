/* The two modules that decode. Each borrows what it is given, and gives NULL when memory runs out. */
#ifndef SOUND_DECODERS_MODULES_H
#define SOUND_DECODERS_MODULES_H

#include "base/module.h"
#include "sound/decoders/decoder.h"
#include "sound/decoders/score.h"

typedef int64_t ReadStream(const Stream *stream, int64_t offset, void *bytes, size_t size, Error *error);

/* Vorbis, Opus, MP3 and FLAC. */
typedef struct CodecsModule {
    ModuleHead head;
    Decoder *(*open)(ReadStream *read, const Stream *stream, const SoundFacts *facts);
} CodecsModule;

typedef struct MidiModule {
    ModuleHead head;
    Decoder *(*open)(const Score *score, const char *font, const SoundFacts *facts);
} MidiModule;

#endif
