/* What the headers of compressed files tell, read without the libraries that decode them. Each function
 * begins at `facts->start`, and looks no further than `facts->size` bytes. */
#ifndef SOUND_DECODERS_HEADERS_H
#define SOUND_DECODERS_HEADERS_H

#include "sound/decoders/decoder.h"
#include "sound/decoders/reader.h"

bool ogg_facts(Reader *reader, SoundFacts *facts);
bool flac_facts(Reader *reader, SoundFacts *facts);

/* MP3 has no signature. This is false, and sets no error, if it finds no frames near the start. */
bool mp3_facts(Reader *reader, SoundFacts *facts);

/* Gives where the ID3v2 tags that begin at a place end. */
int64_t id3_skip(Reader *reader, int64_t at);

#endif
