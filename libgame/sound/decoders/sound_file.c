#include "sound/decoders/sound_file.h"

#include "sound/decoders/decoders.h"
#include "sound/decoders/wav.h"

static bool read_facts(const Stream *stream, SoundFacts *facts, Error *error) {
    Reader reader = {.stream = stream, .error = error};
    *facts = (SoundFacts){0};
    if (!reader_has(&reader, 8, "WAVE")) return reader_refuse(&reader, "this is not a WAV file");
    if (!wav_facts(&reader, facts)) return false;
    if (facts->coding == CODING_MP3 || facts->channels > MOST_CHANNELS || facts->rate < LEAST_RATE ||
        facts->rate > MOST_RATE)
        return reader_refuse(&reader, "its coding, rate or number of channels is not supported");
    return true;
}

bool sound_measure(Stream *stream, int64_t *length, Error *error) {
    SoundFacts facts;
    if (!read_facts(stream, &facts, error)) return false;
    *length = (facts.frames * 1000000 + facts.rate / 2) / facts.rate;
    return true;
}

bool sound_file_open(SoundFile *file, Stream *stream, Error *error) {
    if (!read_facts(stream, &file->facts, error)) return false;
    file->stream = stream_retain(stream);
    return true;
}

void sound_file_close(SoundFile *file) {
    stream_release(file->stream);
    *file = (SoundFile){0};
}

size_t sound_file_bytes(const SoundFile *file) {
    return sizeof *file;
}

Decoder *sound_file_decoder(SoundFile *file, Error *error) {
    Decoder *decoder = wav_open(file->stream, &file->facts);
    return decoder || FAIL_MEMORY(error) ? decoder : NULL;
}
