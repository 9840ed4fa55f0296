/* FluidSynth tries its loaders in turn, and the last of them, libinstpatch, prints when it fails. So one that
 * gives an empty font for any file stands in the way. */
#include "sound/decoders/midi/font.h"

static const char empty_name[] = "empty";

static const char *name_empty(fluid_sfont_t *font) {
    (void)font;
    return empty_name;
}

static fluid_preset_t *find_nothing(fluid_sfont_t *font, int bank, int program) {
    (void)font, (void)bank, (void)program;
    return NULL;
}

static fluid_sfont_t *load_empty(fluid_sfloader_t *loader, const char *path) {
    (void)loader, (void)path;
    return new_fluid_sfont(name_empty, find_nothing, NULL, NULL, delete_fluid_sfont);
}

/* It is tried before those that were added earlier. */
static bool add_loader(fluid_synth_t *synth, fluid_sfloader_t *loader) {
    if (loader) fluid_synth_add_sfloader(synth, loader);
    return loader != NULL;
}

bool font_load(fluid_synth_t *synth, fluid_settings_t *settings, const char *path) {
    return add_loader(synth, new_fluid_sfloader(load_empty, delete_fluid_sfloader)) &&
           add_loader(synth, new_fluid_defsfloader(settings)) &&
           fluid_synth_sfload(synth, path, 1) != FLUID_FAILED &&
           fluid_sfont_get_name(fluid_synth_get_sfont(synth, 0)) != empty_name;
}
