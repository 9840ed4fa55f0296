/* Turns an author's files into definitions. Every fault found is recorded, and reading goes on. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "model/game_def.h"

/* What loading needs to know of pictures and sounds, from the layer that can read them. */
typedef struct PictureReader {
    bool (*measure)(Files *files, const char *path, Size *size, Error *error); /* Of a still. */
    /* Gives an image the size, length and sound of any picture, animation or video. `damage` tells what is
     * wrong with one that has good frames all the same, and is otherwise of no kind. */
    bool (*inspect)(Files *files, const char *path, ImageDef *image, Error *damage, Error *error);
    /* Gives an image the figures in its file as its frames. */
    bool (*find_frames)(ImageDef *image, int32_t gap, Arena *arena, Error *error);
    /* Refuses an image whose file has no palette to cycle. */
    bool (*check_palette)(const ImageDef *image, Error *error);
    /* Fills in a page's walk cells from a picture of the page's size, or of a pixel a cell. */
    bool (*read_cells)(Files *files, const char *path, const GameDef *game, const PageDef *page,
                       uint8_t *cells, Error *error);
    /* In microseconds. */
    bool (*measure_sound)(Files *files, const char *path, int64_t *length, Error *error);
} PictureReader;

typedef struct Loading {
    GameDef *game;
    Faults *faults;
    const PictureReader *pictures;
    bool strict; /* Nobody but the game's own scripts is taken to send or handle a message that it does not
                    declare. */
    bool as_picture; /* A map is only to be drawn, so all that it shows is scenery, in Tiled's order. */
    bool scriptless; /* As its origin says. */
    Files *files;    /* Where paths lead. load_game() finds that itself. */

    /* Unless it is NULL, it is told of the files before any is read. */
    void (*opened)(void *context, Files *files);
    void *context;
} Loading;

/* Fills an empty game from a folder, a game file, a pack or a Tiled map. It is fit to play if no error was
 * recorded.
 */
void load_game(const Loading *given, const FileOrigin *origin);

/* Finds the file that `written` means at `place`, and lists it among the game's. NULL after an error, which
 * is not recorded. */
const char *load_resolve(const Loading *loading, Arena *arena, Place place, const char *written,
                         Error *error);

/* Lists a path among the game's files. It is copied. */
void load_note_file(const Loading *loading, const char *path);

/* Adds a word that a host carries out, unless the game has it. This must be done before any script is read.
 */
bool load_word(GameDef *game, const char *usage, Error *error);

/* Reads a script, and adds it to what its owner has, at that level. `owner` is a name for translators. False
 * after recording a fault. */
bool load_script(const Loading *loading, const char *text, Place place, const char *owner, Scripts *scripts,
                 int32_t level);

/* The level for the next scripts to be added. */
int32_t scripts_next_level(const Scripts *scripts);

/* Refuses a page that is too large for its size of cell, and gives it the usual one, so as to say so once. */
bool load_check_cells(const Loading *loading, PageDef *page, Place place);

/* Each sets the cells of a page. One with no size yet takes its size from them. False after recording a
 * fault. `place` is where the rows begin, or what names the file; `path` opens as it is. */
bool load_walk_rows(const Loading *loading, PageDef *page, const char *rows, Place place);
bool load_walk_picture(const Loading *loading, PageDef *page, const char *path, Place place);

#endif
