#include "resource/sounds.h"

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

static LibrarySound *use_sound(Library *library, int32_t sound) {
    Error ignored;
    if (!library_reach_sounds(library, &ignored)) return NULL;
    LibrarySound *entry = &library->sounds.items[sound];
    entry->use.touched = library->ledger.sounding = true;
    return entry;
}

Clip *library_clip_at_hand(Library *library, int32_t sound) {
    const LibrarySound *entry = use_sound(library, sound);
    return entry ? entry->clip : NULL;
}

void library_keep_clip(Library *library, int32_t sound, Clip *clip) {
    LibrarySound *entry = use_sound(library, sound);
    if (!entry || entry->clip || entry->use.fetching) return;
    entry->clip = clip_retain(clip);
    library_note_load(library, &entry->use);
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
