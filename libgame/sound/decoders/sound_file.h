/* A sound file of any format, from which any number of decoders can be opened, on any thread. */
#ifndef SOUND_DECODERS_SOUND_FILE_H
#define SOUND_DECODERS_SOUND_FILE_H

#include "sound/decoders/modules.h"

typedef struct SoundFile {
    Stream *stream;
    SoundFacts facts;
    const CodecsModule *codecs;
    const MidiModule *midi;
    Score score;
    char *font;
} SoundFile;

/* It retains the stream, and loads the module that the format needs. It must not move while it is open, and
 * must be closed even if this fails. What the machine lacks, a module or a font, is an ERROR_PLATFORM. */
bool sound_file_open(SoundFile *file, Stream *stream, const char *font, Error *error);

/* After its decoders. */
void sound_file_close(SoundFile *file);
size_t sound_file_bytes(const SoundFile *file);

/* This is quick: what is slow waits for the first read. */
Decoder *sound_file_decoder(SoundFile *file, Error *error);

/* Says why a decoder gave nothing, or passed over something, at a frame. It is always false. */
bool sound_file_blame(const SoundFile *file, const Decoder *decoder, int64_t position, Error *error);

/* Goes through a file once, and stops at any damage. */
typedef struct SoundPass {
    SoundFile file;
    Decoder *decoder;
    int64_t position;
    int32_t count; /* Of the frames in `samples`: 0 at the end. */
    Sample samples[4096];
} SoundPass;

SoundPass *sound_pass_open(Stream *stream, const char *font, Error *error);
bool sound_pass_next(SoundPass *pass, Error *error);
void sound_pass_close(SoundPass *pass);

#endif
