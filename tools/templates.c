#include "templates.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* What stands for the title in each game.xml. */
#define TITLE "My game"

const Template templates[] = {
    {"adventure", "libgame run .", true}, {"direct", "libgame run .", true},
    {"strategy", "libgame run .", true},  {"presentation", "libgame run .", false},
    {"python", "python3 game.py", true},  {"c", "make && ./game", true},
    {"blank", "libgame edit .", false},   {0},
};

/* The files and folders made so far, the newest first. */
typedef struct Made {
    struct Made *earlier;
    char path[];
} Made;

static Made *name_path(const char *folder, const char *within, const char *name, char *why) {
    size_t size = strlen(folder) + strlen(within) + strlen(name) + 1;
    Made *made = malloc(sizeof *made + size);
    if (made)
        (void)snprintf(made->path, size, "%s%s%s", folder, within, name);
    else
        (void)snprintf(why, TEMPLATE_WHY_SIZE, "out of memory");
    return made;
}

static void keep(Made **all, Made *made) {
    made->earlier = *all;
    *all = made;
}

static bool refuse(Made *made, int error, char *why) {
    if (error == EEXIST)
        (void)snprintf(why, TEMPLATE_WHY_SIZE,
                       "%s is there already, and nothing was written; name a new folder", made->path);
    else
        (void)snprintf(why, TEMPLATE_WHY_SIZE, "cannot write %s: %s", made->path, strerror(error));
    free(made);
    return false;
}

/* Makes each folder on the way to a file. */
static bool make_folders(Made **all, const char *path, char *why) {
    for (const char *end = strchr(path + 1, '/'); end; end = strchr(end + 1, '/')) {
        Made *made = name_path(path, "", "", why);
        if (!made) return false;
        made->path[end - path] = '\0';
        struct stat found;
        if (stat(made->path, &found) == 0 && S_ISDIR(found.st_mode))
            free(made);
        else if (mkdir(made->path, S_IRWXU | S_IRWXG | S_IRWXO) == 0)
            keep(all, made);
        else
            return refuse(made, errno, why);
    }
    return true;
}

static void write_escaped(FILE *out, const char *text) {
    for (; *text; text++) {
        const char *entity = *text == '&' ? "&amp;" : *text == '<' ? "&lt;" : *text == '"' ? "&quot;" : NULL;
        (void)(entity ? fputs(entity, out) : fputc(*text, out));
    }
}

/* Closes `out`, and gives whether all of it was written. */
static bool write_bytes(FILE *out, const TemplateFile *file, const char *title) {
    const char *bytes = (const char *)file->bytes, *end = bytes + file->size;
    const char *mark = title && strcmp(file->name, "game.xml") == 0 ? strstr(bytes, TITLE) : NULL;
    if (mark) {
        (void)fwrite(bytes, 1, (size_t)(mark - bytes), out);
        write_escaped(out, title);
        bytes = mark + strlen(TITLE);
    }
    (void)fwrite(bytes, 1, (size_t)(end - bytes), out);
    bool whole = !ferror(out);
    return fclose(out) == 0 && whole;
}

/* `made` is its path, which this takes. */
static bool write_file(Made **all, Made *made, const TemplateFile *file, const char *title, char *why) {
    if (!made || !make_folders(all, made->path, why)) {
        free(made);
        return false;
    }
    FILE *out = fopen(made->path, "wbx");
    if (!out) return refuse(made, errno, why);
    keep(all, made);
    if (write_bytes(out, file, title)) return true;
    (void)snprintf(why, TEMPLATE_WHY_SIZE, "cannot write %s: %s", made->path, strerror(errno));
    return false;
}

/* The folder's own name, within `path`; or NULL if that will not do for a title. A title of its own keeps a
 * game's saves apart from those of the next that is started. */
static const char *title_of(gm_engine *engine, const char *folder, char path[PATH_MAX]) {
    (void)snprintf(path, PATH_MAX, "%s", folder);
    for (size_t length = strlen(path); length && path[length - 1] == '/';) path[--length] = '\0';
    if (strcmp(path, ".") == 0 && !getcwd(path, PATH_MAX)) return NULL;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (!name[strspn(name, ".")]) return NULL;
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c < ' ') return NULL;

    /* The engine refuses what is not UTF-8. */
    gm_game_desc desc;
    gm_game_desc_init(&desc, sizeof desc);
    desc.title = name;
    gm_handle game;
    return gm_game_create(engine, &desc, &game) == GM_OK && gm_destroy(engine, game) == GM_OK ? name : NULL;
}

bool template_write(gm_engine *engine, const Template *template, const char *folder, char *why) {
    char path[PATH_MAX];
    const char *title = title_of(engine, folder, path);
    Made *all = NULL;
    bool written = true;
    bool slashed = folder[strlen(folder) - 1] == '/';
    for (const TemplateFile *file = template_files; written && file->name; file++) {
        bool is_art = strcmp(file->set, "art") == 0;
        if (is_art ? !template->has_art : strcmp(file->set, template->name) != 0) continue;
        const char *within = is_art ? "/art/" : "/";
        written = write_file(&all, name_path(folder, within + slashed, file->name, why), file, title, why);
    }
    while (all) {
        Made *made = all;
        all = made->earlier;
        if (!written) (void)remove(made->path);
        free(made);
    }
    return written;
}
