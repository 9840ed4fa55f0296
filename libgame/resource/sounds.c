#include "resource/sounds.h"

#include "resource/fetcher.h"

Clip *sound_def_load(const SoundDef *def, Error *error) {
    Stream *stream = files_open(def->files, def->file, error);
    Clip *clip = stream ? clip_load(stream, def->font, error) : NULL;
    stream_release(stream);
    return clip;
}

bool library_reach_sounds(Library *library, Error *error) {
    while (library->sounds.count < library->game->sounds.count)
        if (!ARRAY_PUSH(&library->sounds, (LibrarySound){0})) return FAIL_MEMORY(error);
    return true;
}

Clip *library_clip(Library *library, int32_t sound, Error *error) {
    if (!library_reach_sounds(library, error)) return NULL;
    LibrarySound *entry = &library->sounds.items[sound];
    entry->use.touched = library->ledger.sounding = true;
    if (entry->use.fetching) fetcher_hurry(library, (Resource){SHELF_SOUNDS, sound});
    if (entry->clip) return entry->clip;
    entry->clip = sound_def_load(&library->game->sounds.items[sound], error);
    if (entry->clip) library_note_load(library, &entry->use);
    return entry->clip;
}

void sounds_check(const GameDef *game, Faults *faults) {
    for (int32_t i = 0; i < game->sounds.count; i++) {
        const SoundDef *def = &game->sounds.items[i];
        if (!def->file) continue;
        Error error;
        Stream *stream = files_open(def->files, def->file, &error);
        bool ok = stream && sound_check(stream, def->font, &error);
        stream_release(stream);
        /* What this machine lacks is no fault of the game's. */
        if (!ok && error.kind == ERROR_PLATFORM)
            fault_warning(faults, def->place, "%s", error.message);
        else if (!ok)
            fault_from(faults, def->place, &error);
    }
}
