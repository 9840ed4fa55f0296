#include <stdarg.h>
#include <stdio.h>

#include "tools/edit/project/parts.h"

/* The first failure of a step is the cause of the rest. */
PRINTF_LIKE(2, 0)
static void set_error(Project *project, const char *format, va_list arguments) {
    char message[2048];
    if (project->history.failed) return;
    (void)vsnprintf(message, sizeof message, format, arguments);
    text_make_printable(message);
    buffer_free(&project->error);
    buffer_add(&project->error, message);
}

bool project_fail(Project *project, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(project, format, arguments);
    va_end(arguments);
    return false;
}

bool project_refuse(Project *project, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(project, format, arguments);
    va_end(arguments);
    project->history.failed = project->history.depth > 0;
    return false;
}

bool project_fail_memory(Project *project) {
    return project_fail(project, "out of memory");
}

bool project_fail_engine(Project *project) {
    if (project->history.failed) return false;
    buffer_free(&project->error);
    buffer_add(&project->error, gm_engine_error(project->engine));
    return false;
}

const char *project_error(const Project *project) {
    return project->error.failed ? "out of memory" : buffer_text(&project->error);
}

const char *project_keep(Project *project, const char *text) {
    int32_t index = table_get(&project->kept_keys, text);
    if (index != NONE) return project->kept.items[index];
    const char *copy = arena_text(&project->arena, text);
    if (copy && ARRAY_PUSH(&project->kept, copy) &&
        table_set(&project->kept_keys, copy, project->kept.count - 1))
        return copy;
    return (void)project_fail_memory(project), NULL;
}

Project *project_open(gm_engine *engine, const char *path, char *why, size_t room) {
    Project *project = calloc(1, sizeof *project);
    if (!project) return (void)snprintf(why, room, "out of memory"), NULL;
    project->engine = engine;
    project->revision = 1;
    project->folder = gmt_folder_open(engine, path);
    if ((project->folder || project_fail_engine(project)) &&
        (ARRAY_PUSH(&project->seats, (Seat){0}) || project_fail_memory(project)) &&
        project_file(project, gmt_folder_start(project->folder), false)) {
        index_refresh(project);
        recovery_find(project);
        return project;
    }
    (void)snprintf(why, room, "%s", project_error(project));
    project_close(project);
    return NULL;
}

void project_close(Project *project) {
    if (!project) return;
    preview_free(project);
    history_free(&project->history);
    index_free(&project->index);
    for (int32_t i = 1; i < project->seats.count; i++)
        if (!project->seats.items[i].via) element_free(project->seats.items[i].element);
    for (int32_t i = 0; i < project->files.count; i++) file_free(project->files.items[i]);
    original_release(project->recovery);
    gmt_folder_close(project->folder);
    ARRAY_FREE(&project->seats);
    ARRAY_FREE(&project->files);
    ARRAY_FREE(&project->listed);
    ARRAY_FREE(&project->kept);
    table_free(&project->paths);
    table_free(&project->aliases);
    table_free(&project->kept_keys);
    arena_free(&project->arena);
    buffer_free(&project->error);
    free(project);
}

gm_engine *project_engine(const Project *project) {
    return project->engine;
}

const char *project_folder(const Project *project) {
    return gmt_folder_path(project->folder);
}

uint64_t project_revision(const Project *project) {
    return project->revision;
}
