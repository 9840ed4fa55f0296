/* A game's folder, with an editor's unsaved files over it. */
#ifndef API_TOOLS_FOLDER_H
#define API_TOOLS_FOLDER_H

#include <libgame-tools/sources.h>

#include "api/game.h"
#include "files/drafts.h"

struct gmt_folder {
    gm_engine *engine;
    Files *disk;
    Drafts drafts;
    uint64_t laid; /* How many drafts there have been. */
    Memo memo;
    Watch watch;
    gm_handle preview;
    ARRAY(uint64_t) stamps; /* Of the file of each of the preview's images. */
    char path[PATH_BYTES], name[PATH_BYTES], real[PATH_BYTES];
};

/* What to load it by. */
static inline FileOrigin folder_origin(const gmt_folder *folder) {
    return (FileOrigin){.path = files_start(folder->disk), .drafts = &folder->drafts};
}

#endif
