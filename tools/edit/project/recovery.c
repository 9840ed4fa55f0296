/* Unsaved files, kept in the user's state folder in one file for each game. After its first line, each has a
 * line with a hash of what the disk held and the sizes of its name and its bytes, and then those. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "tools/edit/project/parts.h"

#define FIRST_LINE "libgame recovery 1\n"
#define LAST_LINE "end\n"

/* As the XDG Base Directory Specification has it. NULL if there is no such folder. */
static const char *recovery_path(Project *project, const char *ending) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    bool has_state = state && *state == '/';
    if (!has_state && !(home && *home)) return NULL;
    Buffer path = {0};
    buffer_format(&path, "%s%s/libgame/recovery/%016" PRIx64 "%s", has_state ? state : home,
                  has_state ? "" : "/.local/state",
                  hash_text(hash_text(0, project_folder(project)), project->files.items[0]->name), ending);
    const char *kept = path.failed ? NULL : project_keep(project, buffer_text(&path));
    buffer_free(&path);
    return kept;
}

static uint64_t hash_of(const Original *original) {
    return original ? hash_bytes(1, original->bytes, original->size) : 0;
}

typedef struct Entry {
    uint64_t disk;
    const char *name, *bytes;
    size_t name_size, size;
} Entry;

/* False at the last line, or at what makes no sense. */
static bool read_entry(const char **at, const char *end, Entry *entry) {
    char *next;
    entry->disk = strtoull(*at, &next, 10);
    entry->name_size = strtoull(next, &next, 10);
    entry->size = strtoull(next, &next, 10);
    if (*next++ != '\n' || !entry->name_size || entry->name_size > (size_t)(end - next) ||
        entry->size > (size_t)(end - next) - entry->name_size)
        return false;
    entry->name = next;
    entry->bytes = next + entry->name_size;
    *at = entry->bytes + entry->size;
    return true;
}

static bool is_sound(const char *at, size_t size) {
    const char *end = at + size;
    if (strncmp(at, FIRST_LINE, strlen(FIRST_LINE)) != 0) return false;
    at += strlen(FIRST_LINE);
    for (Entry entry; read_entry(&at, end, &entry);) continue;
    return strcmp(at, LAST_LINE) == 0;
}

void recovery_find(Project *project) {
    const char *path = recovery_path(project, "");
    Original found = {.owners = 1};
    if (path && gmt_file_stamp(path) && gmt_file_read(project->engine, path, &found.bytes, &found.size) &&
        is_sound((const char *)found.bytes, found.size))
        project->recovery = malloc(sizeof found);
    if (project->recovery)
        *project->recovery = found;
    else
        free(found.bytes);
}

bool project_has_recovery(const Project *project) {
    return project->recovery != NULL;
}

static bool recover_file(Project *project, const Entry *entry) {
    Buffer name = {0};
    buffer_add_bytes(&name, entry->name, entry->name_size);
    File *file = file_reach(project, NULL, buffer_text(&name));
    buffer_free(&name);
    if (!file || !file_set_bytes(project, file, entry->bytes, entry->size)) return false;
    file->in_conflict = hash_of(file->disk) != entry->disk && file_is_changed(file);
    return true;
}

bool project_recover(Project *project) {
    if (!project->recovery) return project_fail(project, "there is nothing to recover");
    const char *at = (const char *)project->recovery->bytes, *end = at + project->recovery->size;
    bool ok = history_open(project, "Recover");
    at += strlen(FIRST_LINE);
    for (Entry entry; ok && read_entry(&at, end, &entry);) ok = recover_file(project, &entry);
    if (!history_close(project, ok)) return false;
    original_release(project->recovery);
    project->recovery = NULL;
    project->owns_recovery = true;
    return true;
}

static bool write_entries(Project *project, Buffer *out) {
    buffer_add(out, FIRST_LINE);
    for (int32_t i = 0; i < project->files.count; i++) {
        File *file = project->files.items[i];
        if (!file->original || !file_is_changed(file)) continue;
        size_t size;
        const uint8_t *bytes = file_bytes(project, file, &size);
        if (!bytes) return false;
        buffer_format(out, "%" PRIu64 " %zu %zu\n%s", file->in_conflict ? 1 : hash_of(file->disk),
                      strlen(file->name), size, file->name);
        buffer_add_bytes(out, (const char *)bytes, size);
    }
    buffer_add(out, LAST_LINE);
    return !out->failed || project_fail_memory(project);
}

bool project_keep_recovery(Project *project) {
    if (project->recovery_at == project->revision) return true;
    if (!project_is_changed(project)) return recovery_drop_own(project), true;
    const char *path = recovery_path(project, ""), *older = recovery_path(project, ".older");
    if (!path || !older)
        return project_fail(project, "unsaved changes cannot be kept; set HOME or XDG_STATE_HOME");
    /* What another run left, or a later version, is put aside and not lost. */
    if (!project->owns_recovery) (void)rename(path, older);
    Buffer out = {0};
    bool ok = write_entries(project, &out) &&
              (gmt_file_replace_private(project->engine, path, buffer_text(&out), (size_t)out.bytes.count) ||
               project_fail_engine(project));
    buffer_free(&out);
    if (ok) project->owns_recovery = true, project->recovery_at = project->revision;
    return ok;
}

void recovery_drop_own(Project *project) {
    const char *path = project->owns_recovery ? recovery_path(project, "") : NULL;
    if (path) (void)remove(path);
    project->owns_recovery = false;
    project->recovery_at = 0;
}

void project_forget_recovery(Project *project) {
    project->owns_recovery |= project->recovery != NULL;
    recovery_drop_own(project);
    original_release(project->recovery);
    project->recovery = NULL;
}
