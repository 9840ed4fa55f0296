/* The fonts of one typesetter, and the names that they go by. */
#ifndef TEXT_FONTS_H
#define TEXT_FONTS_H

#include "base/buffer.h"
#include "base/table.h"
#include "files/game_files.h"
#include "files/memory_file.h"
#include "text/text_module.h"

/* Zeroed, it is empty and has loaded nothing. */
typedef struct Fonts {
    const TextModule *module;
    FontMap *map;
    MemoryFile last_resort;
    ARRAY(struct Font *) added;
    Table paths, names;
} Fonts;

/* The bytes of last_resort.ttf. */
extern const unsigned char last_resort_font[];
extern const size_t last_resort_font_size;

/* Loads the module and finds the system's fonts, unless that has been done. */
bool fonts_start(Fonts *fonts, Error *error);
void fonts_free(Fonts *fonts);

/* These give the font's index, or NONE after an error. `name` may be NULL. */
int32_t fonts_add_path(Fonts *fonts, Files *files, const char *path, Error *error);
int32_t fonts_add_stream(Fonts *fonts, const Stream *stream, const char *name, Error *error);

const char *fonts_family(const Fonts *fonts, int32_t index);

/* Whether a path that the module gives is that of an added font, or of the last resort. */
bool fonts_own(const Fonts *fonts, const char *path);

/* Adds the style's fonts, and writes its list of names as the two lists of a Families. */
bool fonts_resolve(Fonts *fonts, const TextStyle *style, Buffer *plain, Buffer *styled, Error *error);

#endif
