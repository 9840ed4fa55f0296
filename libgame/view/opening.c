#include "view/opening.h"

#include <stdatomic.h>

#include "base/thread.h"
#include "resource/sounds.h"

struct Opening {
    Thread *thread; /* NULL if it needed none. */
    atomic_bool done;
    SoundDef def;
    int32_t sound;
    int64_t first;
    Clip *clip;
    Source *source;
    Error error;
};

static void open_source(void *context) {
    Opening *opening = context;
    if (!opening->clip) opening->clip = sound_def_load(&opening->def, &opening->error);
    if (opening->clip) opening->source = clip_source(opening->clip, opening->first, &opening->error);
    Source *source = opening->source;
    /* The device's thread takes only what is at hand, and would pass over the start. */
    if (source && opening->first < source->length)
        (void)source->kind->read(source, opening->first, &(Stereo){0}, 1, true);
    opening->done = true;
}

Opening *opening_start(Library *library, int32_t sound, int64_t first, Error *error) {
    Opening *opening = calloc(1, sizeof *opening);
    if (!opening) return (void)FAIL_MEMORY(error), NULL;
    Clip *clip = library_clip_at_hand(library, sound);
    atomic_init(&opening->done, false);
    opening->def = library->game->sounds.items[sound];
    opening->sound = sound;
    opening->first = first;
    opening->clip = clip ? clip_retain(clip) : NULL;
    if (!clip || !clip_is_whole(clip)) opening->thread = thread_start(open_source, opening, error);
    if (!opening->thread) open_source(opening);
    return opening;
}

bool opening_is_done(const Opening *opening) {
    return opening->done;
}

Source *opening_finish(Opening *opening, Library *library, Error *error) {
    if (opening->thread) thread_join(opening->thread);
    Source *source = opening->source;
    if (!source) *error = opening->error;
    if (library && opening->clip) library_keep_clip(library, opening->sound, opening->clip);
    clip_release(opening->clip);
    free(opening);
    return source;
}
