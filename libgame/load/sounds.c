/* <sound>, and its <voice> in each other language. */
#include "load/attributes.h"

/* One that cannot be measured has no length. Checking and playing tell what is wrong with it. */
static void read_take(Loader *loader, const Element *element, SoundDef *sound) {
    const Attribute *file = element_attribute(element, "file");
    const Loading *loading = loader->loading;
    Error error;
    sound->place = element->place;
    sound->length = 0;
    if (read_path(loader, file, &loader->game->arena, &sound->file) &&
        !loading->pictures->measure_sound(loading->files, sound->file, &sound->length, &error) &&
        error.kind != ERROR_DATA && error.kind != ERROR_LIMIT)
        loader_fault_from(loader, file->place, &error);
}

static void read_group(Loader *loader, const Attribute *attribute, int32_t *group) {
    if (!attribute) return;
    for (int32_t i = 0; i < SOUND_GROUPS; i++)
        if (text_same_folded(attribute->value, sound_group_name(i))) *group = i;
    if (*group == NONE) (void)fault_value(loader, attribute, "must be effects, music or voice");
}

static void add(Loader *loader, const Element *element, SoundDef sound) {
    Error error;
    if (!game_def_add_sound(loader->game, sound, &error)) loader_fault_from(loader, element->place, &error);
}

void read_sound(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    SoundDef sound = {
        .files = game->root, .name = read_name(loader, element), .volume = NUMBER_ONE, .group = NONE};
    read_take(loader, element, &sound);
    (void)read_number(loader, element_attribute(element, "volume"), 0, number_of(MAX_VOLUME), &sound.volume);
    read_group(loader, element_attribute(element, "group"), &sound.group);
    if (!sound.name) return;
    int32_t rival = table_get(&game->sound_names, sound.name);
    if (rival != NONE) {
        fault_duplicate(loader, element, game->sounds.items[rival].place, "sound");
        return;
    }
    add(loader, element, sound);
    EACH_CHILD(child, element, loader) {
        if (!element_is(child, "voice")) continue;
        read_take(loader, child, &sound);
        if (read_text(loader, element_attribute(child, "language"), &sound.language))
            add(loader, child, sound);
    }
}
