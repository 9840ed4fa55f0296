/* Saving, and taking in what has changed outside. Neither overwrites what the other side has not seen. */
#include <errno.h>
#include <stdio.h>

#include "tools/edit/project/parts.h"

/* Undo takes a file off the disk only if saving put it there. */
bool file_is_changed(const File *file) {
    return file && (file->original || file->made) && !file_holds((File *)file, file->disk);
}

bool project_is_changed(const Project *project) {
    for (int32_t i = 0; i < project->files.count; i++)
        if (file_is_changed(project->files.items[i])) return true;
    return false;
}

static bool same_bytes(const Original *a, const Original *b) {
    return a && b ? a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0 : a == b;
}

static void set_disk(File *file, Original *disk, uint64_t stamp) {
    original_release(file->disk);
    file->disk = disk;
    file->stamp = stamp;
    file->in_conflict = false;
    file->laid_at = 0;
    file->project->recovery_at = 0;
}

/* Whether the disk has other bytes than were last seen there; `theirs` is then to be released. */
static bool has_news(File *file, Original **theirs, uint64_t *stamp) {
    const char *path = file_path(file);
    if (!path || gmt_file_stamp(path) == file->stamp || !file_read_disk(file, theirs, stamp)) return false;
    if (!same_bytes(*theirs, file->disk)) return true;
    original_release(*theirs);
    file->stamp = *stamp;
    return false;
}

static bool check_unchallenged(File *file) {
    Original *theirs = NULL;
    uint64_t stamp;
    if (!file->in_conflict && has_news(file, &theirs, &stamp)) {
        file->in_conflict = !file_holds(file, theirs);
        original_release(theirs);
    }
    return !file->in_conflict ||
           project_fail(file->project,
                        "%s has been changed outside too; choose which to keep, and save again", file->name);
}

typedef struct Saving {
    ARRAY(gmt_writing) writings;
    ARRAY(File *) files;
    ARRAY(Original *) originals;
} Saving;

static bool add_writing(Saving *saving, File *file) {
    gmt_writing writing = {.path = file_path(file)};
    if (!writing.path || !(writing.bytes = file_bytes(file->project, file, &writing.size))) return false;
    Original *original = writing.bytes == file->original->bytes
                             ? original_retain(file->original)
                             : original_copy(file, writing.bytes, writing.size);
    if (original && ARRAY_PUSH(&saving->files, file) && ARRAY_PUSH(&saving->writings, writing) &&
        ARRAY_PUSH(&saving->originals, original))
        return true;
    original_release(original);
    return project_fail_memory(file->project);
}

static bool unmake(File *file) {
    const char *path = file_path(file);
    if (!path) return false;
    if (remove(path) != 0 && errno != ENOENT)
        return project_fail(file->project, "cannot remove \"%s\": %s", path, strerror(errno));
    set_disk(file, NULL, 0);
    return true;
}

bool project_save(Project *project) {
    Saving saving = {0};
    bool ok = true;
    /* From the last, so that nothing on the disk names a new file before that is there. */
    for (int32_t i = project->files.count - 1; ok && i >= 0; i--) {
        File *file = project->files.items[i];
        if (file_is_changed(file))
            ok = check_unchallenged(file) && (!file->original || add_writing(&saving, file));
    }
    if (gmt_folder_has_stirred(project->folder)) project->revision++;
    ok = ok && (gmt_files_replace(project->engine, saving.writings.items, saving.writings.count) ||
                project_fail_engine(project));
    for (int32_t i = 0; i < saving.originals.count; i++) {
        File *file = saving.files.items[i];
        if (saving.writings.items[i].done) {
            file->made |= !file->disk && !file->was_on_disk;
            /* A stamp that no file has, so that a write just after ours is not missed. */
            set_disk(file, saving.originals.items[i], 1);
        } else {
            original_release(saving.originals.items[i]);
        }
    }
    for (int32_t i = 0; ok && i < project->files.count; i++)
        if (!project->files.items[i]->original && file_is_changed(project->files.items[i]))
            ok = unmake(project->files.items[i]);
    (void)gmt_folder_has_stirred(project->folder); /* By our own hand. */
    ARRAY_FREE(&saving.writings);
    ARRAY_FREE(&saving.files);
    ARRAY_FREE(&saving.originals);
    project_seal(project);
    if (ok) recovery_drop_own(project);
    return ok;
}

static bool take_theirs(File *file, Original *theirs, uint64_t stamp) {
    Project *project = file->project;
    bool ok = history_close(
        project, history_open(project, "Changes from outside") &&
                     (file_holds(file, theirs) || file_take_original(file, original_retain(theirs))));
    if (ok) set_disk(file, original_retain(theirs), stamp);
    return ok;
}

static void notice(File *file) {
    Original *theirs;
    uint64_t stamp;
    if (file->in_conflict || !has_news(file, &theirs, &stamp)) return;
    file->made = false;
    file->was_on_disk = true;
    if (!file->original && !file->has_history) {
        if (file_catch_up(file)) file->project->revision++;
    } else if (file_is_changed(file) && !file_holds(file, theirs)) {
        file->in_conflict = true;
    } else {
        (void)take_theirs(file, theirs, stamp);
    }
    original_release(theirs);
}

File *project_notice(Project *project) {
    if (project->history.depth) return NULL;
    project_begin(project, "Changes from outside", NULL);
    for (int32_t i = 0; i < project->files.count; i++) notice(project->files.items[i]);
    (void)project_end(project);
    /* Pictures and maps that only the preview has read. */
    if (gmt_folder_has_stirred(project->folder)) project->revision++;
    for (int32_t i = 0; i < project->files.count; i++)
        if (project->files.items[i]->in_conflict) return project->files.items[i];
    return NULL;
}

bool project_settle(Project *project, File *file, bool keep_ours) {
    Original *theirs;
    uint64_t stamp;
    if (!file) return project_fail(project, "that file is no longer there");
    if (!file_read_disk(file, &theirs, &stamp)) return false;
    file->made = false;
    file->was_on_disk = true;
    if (keep_ours) set_disk(file, original_retain(theirs), stamp);
    bool ok = keep_ours || take_theirs(file, theirs, stamp);
    original_release(theirs);
    return ok;
}
