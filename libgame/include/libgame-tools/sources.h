/* A game's files while they are edited: finding, decoding, parsing and saving them as the engine does, and
 * loading the game with unsaved ones laid over its folder. Errors are in gm_engine_error(). */
#ifndef LIBGAME_TOOLS_SOURCES_H
#define LIBGAME_TOOLS_SOURCES_H

#include <libgame/libgame.h>
#include <stdbool.h>

/* Folders. A file's name leads from the game's folder. Text that a call gives lasts until the next call. */

typedef struct gmt_folder gmt_folder;

/* `path` is a folder or a game's first file. NULL after an error. */
gmt_folder *gmt_folder_open(gm_engine *engine, const char *path);
void gmt_folder_close(gmt_folder *folder);

/* The first, from the root and with no last slash, is what the paths in faults begin with. Both last. */
const char *gmt_folder_path(const gmt_folder *folder);
const char *gmt_folder_start(const gmt_folder *folder);

/* Gives the name of what `written` means in the file `holder` (or NULL), and its path past any links. The
 * file need not be there, but may not lie outside the folder. */
bool gmt_folder_find(gmt_folder *folder, const char *holder, const char *written, const char **name,
                     const char **real);

/* Has a copy of these bytes stand in for a file; or with NULL, no longer. */
bool gmt_folder_lay(gmt_folder *folder, const char *name, const void *bytes, size_t size);

/* Whether a file that a preview has read, or that a check has missed, has changed on the disk since this was
 * last asked. */
bool gmt_folder_has_stirred(gmt_folder *folder);

/* As gm_game_load() and gm_game_check(). The second does not decode again what it has found sound. */
gm_status gmt_folder_load(gmt_folder *folder, gm_handle *game);
gm_status gmt_folder_check(gmt_folder *folder, const char **warnings);

/* Loads it with no scripts or interfaces. It shares the unchanged pictures of the last preview, if that has
 * not been destroyed. */
gm_status gmt_folder_preview(gmt_folder *folder, gm_handle *game);

/* Tells where each page, spot, object and image of a preview is defined. */
typedef bool gmt_definition(void *context, gm_handle handle, const char *name, int32_t line, int32_t column);
bool gmt_each_definition(gm_engine *engine, gm_handle game, gmt_definition *tell, void *context);

/* Files, by their paths. Bytes that a call gives are to be freed. */

/* It differs once a file has been written, and is 0 if there is none. */
uint64_t gmt_file_stamp(const char *path);
bool gmt_file_read(gm_engine *engine, const char *path, uint8_t **bytes, size_t *size);

typedef struct gmt_writing {
    const char *path;
    const void *bytes;
    size_t size;
    bool done;
} gmt_writing;

/* Writes all beside their places, making any folders, and only then replaces each in one step. */
bool gmt_files_replace(gm_engine *engine, gmt_writing *files, int32_t count);

/* The same for one that only its owner may read. */
bool gmt_file_replace_private(gm_engine *engine, const char *path, const void *bytes, size_t size);

/* Pictures. */

/* A new handle to a frame of an image, as it is at tick 0. */
gm_status gmt_image_frame(gm_engine *engine, gm_handle image, int32_t frame, gm_handle *picture);
bool gmt_picture_encode(gm_engine *engine, gm_handle picture, uint8_t **png, size_t *size);

/* Text. */

typedef struct gmt_encoding {
    char name[48]; /* As iconv knows it; or "" for UTF-8. */
} gmt_encoding;

/* What the text of markup or of a script declares. */
gmt_encoding gmt_text_declared(const char *text);

/* Gives UTF-8 with \n, to be freed; or NULL. `encoding` comes in as that of the markup that names the file,
 * and goes out as the one that was used. */
char *gmt_text_decode(gm_engine *engine, const char *name, const void *bytes, size_t size,
                      gmt_encoding *encoding);

/* Markup. */

/* A tag, with the offsets at which it begins, its start tag ends, its end tag begins, and it ends. */
typedef struct gmt_tag {
    const char *name, *text;
    const char *const *attributes; /* Names and values in turn. */
    int32_t attribute_count, depth;
    int32_t start, inside, inside_end, end;
} gmt_tag;

/* If the text, which is UTF-8 with \n, is well-formed, tells of each tag in order. */
typedef bool gmt_tag_reader(void *context, const gmt_tag *tag);
bool gmt_markup_read(gm_engine *engine, const char *name, const char *text, gmt_tag_reader *tell,
                     void *context);

/* Whether a tag is one of the engine's own kinds of object. */
bool gmt_tag_is_object(const char *tag);

#endif
