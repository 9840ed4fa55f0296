/* What the parts of libgame export share. Each that gives false has said why. */
#ifndef TOOLS_EXPORT_EXPORT_H
#define TOOLS_EXPORT_EXPORT_H

#include <stdio.h>

#include "../report.h"

enum { PATH_BYTES = 4096, MAX_BUNDLED = 1024 };

/* A file of this machine's that has been copied, and so needs its licence. */
typedef struct Bundled {
    char *source, *name; /* The source has no links in it. The name leads from the top of the folder. */
    char *package;       /* That installed it, or NULL. */
} Bundled;

/* A line of gm_game_needs(). */
typedef struct Need {
    const char *kind, *name, *path, *asked;
} Need;

/* The folder is filled under another name, so that it is there whole or not at all. */
typedef struct Folder {
    const char *target;
    char place[PATH_BYTES], draft[PATH_BYTES];
    Bundled bundled[MAX_BUNDLED];
    int32_t bundled_count;
} Folder;

/* folder.c */

/* NULL unless the target is missing or empty. */
Folder *folder_begin(const char *target);

/* Puts it in its place, or without `keep` takes it away. It frees the folder. */
bool folder_end(Folder *folder, bool keep);

/* Gives the path of a file in it, and makes the folders that lead there. */
bool folder_path(const Folder *folder, const char *name, char path[PATH_BYTES]);
bool folder_has(const Folder *folder, const char *name);
FILE *folder_create(const Folder *folder, const char *name, bool runs);
bool folder_close(const Folder *folder, FILE *file);
bool folder_write(const Folder *folder, const char *name, const unsigned char *text, bool runs);
bool folder_copy(const Folder *folder, const char *source, const char *name, bool runs);

/* Copies what is not libgame's own. */
bool folder_bundle(Folder *folder, const char *source, const char *name);

static inline const char *base_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/') path = at + 1;
    return path;
}

/* libraries.c: the command, the library, the modules, and all that those are linked to but the C library. */
bool export_programs(Folder *folder, const Need *needs, int32_t count);

/* fonts.c */
bool export_fonts(Folder *folder, const Need *needs, int32_t count);

/* licences.c: of all that has been bundled. */
bool export_licences(Folder *folder);

#endif
