/* Turns an author's files into definitions. Every fault found is recorded, and reading goes on. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "model/game_def.h"

/* What loading needs to know of pictures, from the layer that can read them. */
typedef struct PictureReader {
    bool (*measure)(const char *path, Size *size, Error *error);
    /* Fills in a page's walk cells from a picture of the page's size, or of a pixel a cell. */
    bool (*read_cells)(const char *path, const GameDef *game, const PageDef *page, uint8_t *cells,
                       Error *error);
} PictureReader;

typedef struct Loading {
    GameDef *game;
    Faults *faults;
    const PictureReader *pictures;
} Loading;

/* Fills an empty game from a folder, a game file or a Tiled map. It is fit to play if no error was recorded.
 */
void load_game(const Loading *loading, const char *path);

/* Each sets the cells of a page. One with no size yet takes its size from them. False after recording a
 * fault. `place` is where the rows begin, or what names the file; `path` opens as it is. */
bool load_walk_rows(const Loading *loading, PageDef *page, const char *rows, Place place);
bool load_walk_picture(const Loading *loading, PageDef *page, const char *path, Place place);

#endif
