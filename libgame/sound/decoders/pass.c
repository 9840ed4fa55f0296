/* Going through all of a sound file, to check it or to convert it. */
#include "base/geometry.h"
#include "sound/decoders/decoders.h"
#include "sound/decoders/sound_file.h"

SoundPass *sound_pass_open(Stream *stream, const char *font, Error *error) {
    SoundPass *pass = calloc(1, sizeof *pass);
    if (!pass) return (void)FAIL_MEMORY(error), NULL;
    if (sound_file_open(&pass->file, stream, font, error))
        pass->decoder = sound_file_decoder(&pass->file, error);
    if (pass->decoder && (!pass->file.facts.cut ||
                          sound_file_blame(&pass->file, pass->decoder, pass->file.facts.frames, error)))
        return pass;
    sound_pass_close(pass);
    return NULL;
}

bool sound_pass_next(SoundPass *pass, Error *error) {
    const SoundFacts *facts = &pass->file.facts;
    Decoder *decoder = pass->decoder;
    pass->position += pass->count;
    pass->count = (int32_t)min64(COUNT_OF(pass->samples) / facts->channels, facts->frames - pass->position);
    if (!pass->count) return true;
    pass->count = decoder->read(decoder, pass->position, pass->samples, pass->count);
    return (pass->count && !decoder->damaged) ||
           sound_file_blame(&pass->file, decoder, pass->position, error);
}

void sound_pass_close(SoundPass *pass) {
    if (!pass) return;
    if (pass->decoder) pass->decoder->close(pass->decoder);
    sound_file_close(&pass->file);
    free(pass);
}

bool sound_check(Stream *stream, const char *font, Error *error) {
    SoundPass *pass = sound_pass_open(stream, font, error);
    bool ok = pass != NULL;
    /* All of a score has been read by now, and playing it would show nothing more. */
    while (ok && !pass->file.midi && (ok = sound_pass_next(pass, error)) && pass->count) continue;
    sound_pass_close(pass);
    return ok;
}
