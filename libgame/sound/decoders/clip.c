#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/decoders.h"
#include "sound/decoders/resample.h"
#include "sound/decoders/sound_file.h"

/* In frames. A long clip holds its opening, which is heard while a voice's thread gets going. */
enum { LONGEST_WHOLE = 4 * SOUND_RATE, OPENING = 8192, MIDI_OPENING = SOUND_RATE / 2 };

struct Clip {
    atomic_int owners;
    SoundFile file; /* Closed, if all is held. */
    int64_t length;
    int32_t held;
    Stereo *frames;
};

typedef struct Playing {
    Source source;
    Clip *clip;
    Source *rest; /* What the clip does not hold, if anything. */
} Playing;

static bool hold_frames(Clip *clip, Error *error) {
    SoundFile *file = &clip->file;
    clip->length = resampled_length(&file->facts);
    clip->held = clip->length <= LONGEST_WHOLE ? (int32_t)clip->length : file->midi ? MIDI_OPENING : OPENING;
    clip->frames = malloc((size_t)clip->held * sizeof(Stereo));
    Decoder *decoder = clip->frames || FAIL_MEMORY(error) ? sound_file_decoder(file, error) : NULL;
    Source *slow = decoder ? source_resampled(decoder, &file->facts, error) : NULL;
    if (!slow) return false;
    slow->kind->read(slow, 0, clip->frames, clip->held, true);
    /* A damaged sound plays as well as it can, but a damaged font plays nothing. */
    bool ok = !file->midi || !decoder->damaged || sound_file_blame(file, decoder, 0, error);
    slow->kind->close(slow);
    if (clip->held == clip->length) sound_file_close(file);
    return ok;
}

Clip *clip_load(Stream *stream, const char *font, Error *error) {
    Clip *clip = calloc(1, sizeof *clip);
    if (!clip) return (void)FAIL_MEMORY(error), NULL;
    atomic_init(&clip->owners, 1);
    if (sound_file_open(&clip->file, stream, font, error) && hold_frames(clip, error)) return clip;
    clip_release(clip);
    return NULL;
}

Clip *clip_retain(Clip *clip) {
    clip->owners++;
    return clip;
}

void clip_release(Clip *clip) {
    if (!clip || --clip->owners) return;
    sound_file_close(&clip->file);
    free(clip->frames);
    free(clip);
}

bool clip_is_shared(const Clip *clip) {
    return clip->owners > 1;
}

size_t clip_bytes(const Clip *clip) {
    return sizeof *clip + (size_t)clip->held * sizeof(Stereo) + sound_file_bytes(&clip->file);
}

bool clip_is_whole(const Clip *clip) {
    return clip->held == clip->length;
}

static int32_t read_playing(Source *source, int64_t position, Stereo *frames, int32_t count, bool wait) {
    const Clip *clip = ((Playing *)source)->clip;
    Source *rest = ((Playing *)source)->rest;
    int32_t done = (int32_t)clamp64(clip->held - position, 0, count);
    if (done) memcpy(frames, clip->frames + position, (size_t)done * sizeof *frames);
    if (done < count)
        return done + rest->kind->read(rest, position + done, frames + done, count - done, wait);
    /* Turns the thread to what follows the opening, in case this was a seek. */
    if (rest) rest->kind->read(rest, clip->held, &(Stereo){0}, 1, false);
    return done;
}

static void close_playing(Source *source) {
    Playing *playing = (Playing *)source;
    if (playing->rest) playing->rest->kind->close(playing->rest);
    clip_release(playing->clip);
    free(playing);
}

Source *clip_source(Clip *clip, int64_t first, Error *error) {
    static const SourceKind kind = {.read = read_playing, .close = close_playing};
    Playing *playing = malloc(sizeof *playing);
    if (!playing) return (void)FAIL_MEMORY(error), NULL;
    *playing = (Playing){{.kind = &kind, .length = clip->length}, clip_retain(clip), NULL};
    if (clip->held == clip->length) return &playing->source;
    Decoder *decoder = sound_file_decoder(&clip->file, error);
    Source *slow = decoder ? source_resampled(decoder, &clip->file.facts, error) : NULL;
    if (slow) playing->rest = source_buffered(slow, max64(first, clip->held), error);
    if (playing->rest) return &playing->source;
    close_playing(&playing->source);
    return NULL;
}
