/* Paths as people type them. */
#include <dirent.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/edit/shell/shell.h"

bool path_is_folder(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

bool path_holds_game(const char *folder) {
    DIR *listing = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing)) != NULL;)
        found = text_same_folded(entry->d_name, "game.xml");
    if (listing) (void)closedir(listing);
    return found;
}

static void follow(Buffer *whole, const char *path) {
    for (size_t length; *(path += strspn(path, "/")); path += length) {
        length = strcspn(path, "/");
        const char *last = strrchr(buffer_text(whole), '/');
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            if (last) buffer_cut(whole, (int32_t)(last - buffer_text(whole)));
        } else if (length != 1 || *path != '.') {
            buffer_add(whole, "/");
            buffer_add_bytes(whole, path, length);
        }
    }
}

void path_resolve(Buffer *whole, const char *folder, const char *path) {
    char working[PATH_MAX];
    const char *home = getenv("HOME");
    if (home && path[0] == '~' && (!path[1] || path[1] == '/'))
        follow(whole, home), path++;
    else if (*path != '/' && folder)
        follow(whole, folder);
    else if (*path != '/' && getcwd(working, sizeof working))
        follow(whole, working);
    follow(whole, path);
    if (!*buffer_text(whole)) buffer_add(whole, "/");
}
