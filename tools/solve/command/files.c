/* The files of a search. Each begins with a mark, by which a later search knows what it may remove. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include <dirent.h>
#include <errno.h>
#include <libgame-tools/sources.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../chart/chart.h"
#include "output.h"

#define MARK "Written by libgame solve."

enum { MOST_NAME_BYTES = 120 };

void add_line(Buffer *out, const char *before, const char *text) {
    char *plain = text_copy(text);
    out->failed |= !plain;
    for (char *at = plain; at && (at = strpbrk(at, "\t\r\n")) != NULL;) *at = ' ';
    if (plain) text_make_printable(plain);
    if (plain) buffer_format(out, "%s%s\n", before, plain);
    free(plain);
}

bool output_check(const Output *output, Error *error) {
    char *path = text_copy(output->folder), *slash;
    if (!path) return FAIL_MEMORY(error);
    struct stat found;
    const char *nearest = path;
    int failure = 0;
    while ((failure = stat(nearest, &found) == 0 ? 0 : errno) == ENOENT && nearest == path) {
        if ((slash = strrchr(path, '/')) != NULL && slash > path)
            *slash = 0;
        else
            nearest = slash ? "/" : ".";
    }
    if (!failure) failure = !S_ISDIR(found.st_mode) ? ENOTDIR : access(nearest, W_OK | X_OK) == 0 ? 0 : errno;
    free(path);
    return !failure || FAIL(error, ERROR_FILE, "cannot write in %s: %s", output->folder, strerror(failure));
}

static const char *path_of(Output *output, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s%s%s", output->folder,
                  output->folder[strlen(output->folder) - 1] == '/' ? "" : "/", name);
    const char *kept = path.failed ? NULL : arena_text(&output->arena, buffer_text(&path));
    buffer_free(&path);
    return kept;
}

/* Gives the file a name that no other has, even where letter case does not count. */
static bool name_file(Output *output, int32_t index, const char *stem, const char *ending) {
    char name[MOST_NAME_BYTES + 32], small[sizeof name];
    for (int32_t count = 1;; count++) {
        if (count == 1)
            (void)snprintf(name, sizeof name, "%s%s", stem, ending);
        else
            (void)snprintf(name, sizeof name, "%s-%d%s", stem, count, ending);
        memcpy(small, name, strlen(name) + 1);
        text_make_lower(small);
        if (table_get(&output->names, small) == NONE) break;
    }
    output->files.items[index].path = path_of(output, name);
    return output->files.items[index].path && table_set(&output->names, small, index);
}

/* What some system refuses in a file's name becomes `_`. True if nothing had to change. */
static bool stem_of_ending(const char *name, char stem[MOST_NAME_BYTES]) {
    size_t length = (size_t)snprintf(stem, MOST_NAME_BYTES, "end-");
    for (const char *at = name, *start = at; *at && length + 5 < MOST_NAME_BYTES; start = at) {
        int32_t code = text_next(&at);
        if (code < ' ' || (code >= 0x7f && code < 0xa0) || (code < 0x7f && strchr("/\\:*?\"<>|", code)))
            stem[length++] = '_';
        else
            while (start < at) stem[length++] = *start++;
    }
    stem[length] = 0;
    return strcmp(stem + strlen("end-"), name) == 0;
}

/* Endings whose names will do as they are have the first pick. */
static bool name_files(Output *output, const Findings *findings) {
    char stem[MOST_NAME_BYTES];
    bool ok = true;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0; ok && i < findings->endings.count; i++)
            if (stem_of_ending(findings->endings.items[i].name, stem) == !pass)
                ok = name_file(output, i, stem, ".walk");
    int32_t index = findings->endings.count, stuck = findings->dead_ends.count;
    for (int32_t i = 0; ok && i < stuck + findings->faults.count; i++) {
        (void)snprintf(stem, sizeof stem, "%s-%d", i < stuck ? "stuck" : "fault",
                       1 + (i < stuck ? i : i - stuck));
        ok = name_file(output, index++, stem, ".walk");
    }
    return ok && name_file(output, index, "chart", ".svg") && name_file(output, index + 1, "chart", ".dot");
}

/* The line by which pytest finds a walkthrough's game. It is left out if either path cannot be followed. */
static void name_game(const char *folder, const char *game, Buffer *head) {
    char *from = realpath(folder, NULL), *to = game ? realpath(game, NULL) : NULL;
    if (from && to && text_is_printable(to)) {
        size_t shared = 0; /* The length of the last folder that both lie in. */
        while (from[shared] && from[shared] == to[shared]) shared++;
        while ((from[shared] && from[shared] != '/') || (to[shared] && to[shared] != '/')) shared--;
        buffer_add(head, "# game: ");
        for (const char *at = from + shared; *at; at++)
            if (*at == '/' && at[1]) buffer_add(head, "../");
        buffer_format(head, "%s\n", to[shared] ? to + shared + 1 : ".");
    }
    free(from);
    free(to);
}

static void add_walk(Buffer *text, const char *head, const char *label, const char *remark,
                     Walkthrough walk) {
    buffer_add(text, head);
    add_line(text, label, remark);
    for (int32_t i = 0; i < walk.count; i++) buffer_format(text, "%s\n", walk.commands[i]);
}

/* Makes the folder, and those above it. */
static bool make_folder(Output *output, Error *error) {
    char *path = text_copy(output->folder);
    if (!path) return FAIL_MEMORY(error);
    int failure = 0;
    for (size_t i = 1, length = strlen(path); i <= length && !failure; i++) {
        if (path[i] && path[i] != '/') continue;
        path[i] = 0;
        if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) failure = errno;
        path[i] = output->folder[i];
    }
    free(path);
    return !failure || FAIL(error, ERROR_FILE, "cannot write in %s: %s", output->folder, strerror(failure));
}

bool output_compose(Output *output, const Findings *findings, const char *game, Error *error) {
    if (!make_folder(output, error)) return false;
    for (int32_t i = findings->endings.count + findings->dead_ends.count + findings->faults.count + 2; i > 0;
         i--)
        if (!ARRAY_PUSH(&output->files, (OutputFile){0})) return FAIL_MEMORY(error);
    if (!name_files(output, findings)) return FAIL_MEMORY(error);

    Buffer head = {0};
    buffer_add(&head, "# " MARK "\n");
    name_game(output->folder, game, &head);
    OutputFile *file = output->files.items;
    for (int32_t i = 0; i < findings->endings.count; i++) {
        const SolvedEnding *ending = &findings->endings.items[i];
        add_walk(&file++->text, buffer_text(&head),
                 ending->loss ? "# Ending, a loss: " : "# Ending: ", ending->name, ending->walk);
    }
    for (int32_t i = 0; i < findings->dead_ends.count; i++) {
        const DeadEnd *dead = &findings->dead_ends.items[i];
        add_walk(&file++->text, buffer_text(&head),
                 dead->walk.count ? "# The last step does the harm. " : "# ", dead->harm, dead->walk);
    }
    for (int32_t i = 0; i < findings->faults.count; i++)
        add_walk(&file++->text, buffer_text(&head), "# Fault: ", findings->faults.items[i].text,
                 findings->faults.items[i].walk);

    Chart chart;
    bool ok = chart_lay_out(findings, &chart) && !head.failed;
    buffer_add(&file[0].text, "<!-- " MARK " -->\n");
    buffer_add(&file[1].text, "// " MARK "\n");
    if (ok) chart_write_svg(&chart, &file[0].text);
    if (ok) chart_write_dot(&chart, findings, &file[1].text);
    chart_free(&chart);
    buffer_free(&head);
    for (int32_t i = 0; i < output->files.count; i++) ok &= !output->files.items[i].text.failed;
    return ok || FAIL_MEMORY(error);
}

static bool is_named_like_ours(const char *name) {
    const char *dot = strrchr(name, '.'), *dash = strchr(name, '-');
    if (!dot || !dash || strcmp(dot, ".walk") != 0) return false;
    if (strncmp(name, "end-", 4) == 0) return true;
    return (strncmp(name, "stuck-", 6) == 0 || strncmp(name, "fault-", 6) == 0) && dash + 1 < dot &&
           dash + 1 + strspn(dash + 1, "0123456789") == dot;
}

static bool has_mark(const char *path) {
    char start[sizeof "# " MARK] = "";
    struct stat found;
    FILE *file = lstat(path, &found) == 0 && S_ISREG(found.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    size_t count = fread(start, 1, sizeof start - 1, file);
    (void)fclose(file);
    return count && strcmp(start, "# " MARK) == 0;
}

/* A name that differs from one of ours only in letter case is that very file, on some systems. */
static bool is_just_written(const Output *output, const char *name, const char *path) {
    char small[sizeof((struct dirent *)NULL)->d_name];
    (void)snprintf(small, sizeof small, "%s", name);
    text_make_lower(small);
    int32_t index = table_get(&output->names, small);
    struct stat a, b;
    return index != NONE && lstat(path, &a) == 0 && lstat(output->files.items[index].path, &b) == 0 &&
           a.st_ino == b.st_ino;
}

static bool remove_stale(Output *output, Error *error) {
    struct dirent **entries;
    int count = scandir(output->folder, &entries, NULL, alphasort);
    if (count < 0) return FAIL(error, ERROR_FILE, "cannot read %s: %s", output->folder, strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; free(entries[i++])) {
        const char *name = entries[i]->d_name;
        if (!ok || !is_named_like_ours(name)) continue;
        const char *path = path_of(output, name);
        if (path && is_just_written(output, name, path)) continue;
        if (path && has_mark(path))
            ok = remove(path) == 0 || FAIL(error, ERROR_FILE, "cannot remove %s: %s", path, strerror(errno));
        else
            ok = (path && ARRAY_PUSH(&output->strangers, path)) || FAIL_MEMORY(error);
    }
    free((void *)entries);
    return ok;
}

bool output_write(Output *output, gm_engine *engine, Error *error) {
    gmt_writing *writings = arena_alloc(&output->arena, (size_t)output->files.count, sizeof *writings);
    if (!writings) return FAIL_MEMORY(error);
    for (int32_t i = 0; i < output->files.count; i++) {
        const OutputFile *file = &output->files.items[i];
        writings[i] =
            (gmt_writing){file->path, buffer_text(&file->text), (size_t)file->text.bytes.count, false};
    }
    if (!gmt_files_replace(engine, writings, output->files.count))
        return FAIL(error, ERROR_FILE, "%s", gm_engine_error(engine));
    return remove_stale(output, error);
}

void output_free(Output *output) {
    for (int32_t i = 0; i < output->files.count; i++) buffer_free(&output->files.items[i].text);
    ARRAY_FREE(&output->files);
    ARRAY_FREE(&output->strangers);
    table_free(&output->names);
    arena_free(&output->arena);
}
