/* A sound file of any format, from which any number of decoders can be opened, on any thread. */
#ifndef SOUND_DECODERS_SOUND_FILE_H
#define SOUND_DECODERS_SOUND_FILE_H

#include "files/stream.h"
#include "sound/decoders/decoder.h"

typedef struct SoundFile {
    Stream *stream;
    SoundFacts facts;
} SoundFile;

/* It retains the stream, and loads the module that the format needs. It must not move while it is open. */
bool sound_file_open(SoundFile *file, Stream *stream, Error *error);

/* After its decoders. */
void sound_file_close(SoundFile *file);
size_t sound_file_bytes(const SoundFile *file);

/* This is quick: what is slow waits for the first read. */
Decoder *sound_file_decoder(SoundFile *file, Error *error);

#endif
