#include "tools/edit/project/copy.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "tools/edit/project/parts.h"

typedef struct CopiedFile {
    const char *name;
    const void *bytes;
    size_t size;
} CopiedFile;

struct ProjectCopy {
    Arena arena;
    Buffer start;
    ARRAY(CopiedFile) files;
};

/* Text is copied even if it is saved, since it may be saved again meanwhile. */
static bool copy_file(Project *project, File *file, ProjectCopy *copy) {
    if (!file->original || !(file->top || file_is_changed(file) || file_text(project, file))) return true;
    CopiedFile copied = {.name = arena_text(&copy->arena, file->name)};
    const uint8_t *bytes = file_bytes(project, file, &copied.size);
    if (!bytes) return false;
    copied.bytes = copied.size ? arena_copy(&copy->arena, bytes, copied.size, 1) : "";
    return (copied.name && copied.bytes && ARRAY_PUSH(&copy->files, copied)) || project_fail_memory(project);
}

ProjectCopy *project_copy(Project *project) {
    ProjectCopy *copy = calloc(1, sizeof *copy);
    if (!copy) return (void)project_fail_memory(project), NULL;
    index_refresh(project);
    buffer_format(&copy->start, "%s/%s", gmt_folder_path(project->folder), gmt_folder_start(project->folder));
    bool ok = !copy->start.failed || project_fail_memory(project);
    for (int32_t i = 0; ok && i < project->files.count; i++)
        ok = copy_file(project, project->files.items[i], copy);
    if (!ok) copy_free(copy);
    return ok ? copy : NULL;
}

void copy_free(ProjectCopy *copy) {
    if (!copy) return;
    arena_free(&copy->arena);
    buffer_free(&copy->start);
    ARRAY_FREE(&copy->files);
    free(copy);
}

gm_status copy_load(const ProjectCopy *copy, gm_engine *engine, gm_handle *game) {
    gmt_folder *folder = gmt_folder_open(engine, buffer_text(&copy->start));
    bool ok = folder != NULL;
    for (int32_t i = 0; ok && i < copy->files.count; i++) {
        const CopiedFile *file = &copy->files.items[i];
        ok = gmt_folder_lay(folder, file->name, file->bytes, file->size);
    }
    gm_status status = ok ? gmt_folder_load(folder, game) : GM_ERROR_FILE;
    gmt_folder_close(folder);
    return status;
}
