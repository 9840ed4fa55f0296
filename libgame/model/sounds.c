/* A game's sounds, and their voices in other languages. */
#include <string.h>

#include "base/language.h"
#include "model/game_def.h"

static int32_t find_voice(const GameDef *game, int32_t sound, const char *code, size_t length) {
    for (int32_t i = game->sounds.items[sound].next_voice; i; i = game->sounds.items[i].next_voice)
        if (language_is(game->sounds.items[i].language, code, length)) return i;
    return NONE;
}

int32_t game_def_voice(const GameDef *game, int32_t sound, const char *language) {
    int32_t voice = find_voice(game, sound, language, strlen(language));
    if (voice == NONE) voice = find_voice(game, sound, language, strcspn(language, "_-@."));
    return voice == NONE ? sound : voice;
}

static bool add_voice(GameDef *game, SoundDef voice, Error *error) {
    int32_t index;
    if (!table_need(&game->sound_names, "sound", voice.name, &index, error)) return false;
    if (!*voice.language)
        return FAIL(error, ERROR_ARGUMENT, "a voice's language is a code, such as fr or pt_BR");
    if (find_voice(game, index, voice.language, strlen(voice.language)) != NONE)
        return FAIL(error, ERROR_ARGUMENT, "the sound \"%s\" has a voice in \"%s\" already; remove one",
                    voice.name, voice.language);
    voice.next_voice = game->sounds.items[index].next_voice;
    if (!ARRAY_PUSH(&game->sounds, voice)) return FAIL_MEMORY(error);
    SoundDef *sound = &game->sounds.items[index];
    sound->next_voice = game->sounds.count - 1;
    sound->length = max64(sound->length, voice.length);
    return true;
}

bool game_def_add_sound(GameDef *game, SoundDef sound, Error *error) {
    sound.length = min64(sound.length, MAX_SOUND_SECONDS * INT64_C(1000000));
    sound.font = game->sound_font;
    if (sound.language) return add_voice(game, sound, error);
    if (table_get(&game->sound_names, sound.name) != NONE)
        return FAIL(error, ERROR_ARGUMENT, "there is a sound named \"%s\" already", sound.name);
    return (ARRAY_RESERVE(&game->sounds, game->sounds.count + 1) &&
            table_set(&game->sound_names, sound.name, game->sounds.count) &&
            ARRAY_PUSH(&game->sounds, sound)) ||
           FAIL_MEMORY(error);
}
