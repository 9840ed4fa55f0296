/* Finding a project's files, and naming them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include "tools/edit/project/parts.h"

/* Takes over the bytes. */
static Original *original_make(File *file, uint8_t *bytes, size_t size) {
    Original *original = bytes ? malloc(sizeof *original) : NULL;
    if (!original) {
        free(bytes);
        return (void)project_fail_memory(file->project), NULL;
    }
    *original = (Original){.owners = 1, .encoding = file->inherited, .size = size, .bytes = bytes};
    original->text = gmt_text_decode(file->project->engine, file->name, bytes, size, &original->encoding);
    return original;
}

Original *original_copy(File *file, const void *bytes, size_t size) {
    uint8_t *copy = malloc(size + 1);
    if (copy && size) memcpy(copy, bytes, size);
    return original_make(file, copy, size);
}

Original *original_retain(Original *original) {
    if (original) original->owners++;
    return original;
}

void original_release(Original *original) {
    if (!original || --original->owners) return;
    free(original->text);
    free(original->bytes);
    free(original);
}

/* Each time anew, since a link may have been put in its place. */
const char *file_path(File *file) {
    const char *name, *real;
    if (gmt_folder_find(file->project->folder, NULL, file->name, &name, &real))
        return project_keep(file->project, real);
    return (void)project_fail_engine(file->project), NULL;
}

bool file_read_disk(File *file, Original **original, uint64_t *stamp) {
    const char *path = file_path(file);
    uint8_t *bytes;
    size_t size;
    *original = NULL;
    if (!path) return false;
    *stamp = gmt_file_stamp(path);
    if (!*stamp) return true;
    if (!gmt_file_read(file->project->engine, path, &bytes, &size)) return project_fail_engine(file->project);
    *original = original_make(file, bytes, size);
    return *original != NULL;
}

bool file_catch_up(File *file) {
    Project *project = file->project;
    uint64_t stamp;
    if (file->original || file->has_history) return true;
    if (!file_read_disk(file, &file->disk, &stamp)) return false;
    file->stamp = stamp;
    if (!file->disk) return true;
    file->was_on_disk = project->history.quiet = true;
    bool ok = file_take_original(file, original_retain(file->disk));
    project->history.quiet = false;
    project->listed_at = 0;
    file->revision++;
    return ok;
}

static File *find(const Project *project, const char *name, const char *real) {
    int32_t index = table_get(&project->paths, real);
    if (index != NONE) return project->files.items[index];
    if (gmt_file_stamp(real)) return NULL;
    for (int32_t i = 0; i < project->files.count; i++)
        if (project->files.items[i]->original && text_same_folded(project->files.items[i]->name, name))
            return project->files.items[i];
    return NULL;
}

static File *add(Project *project, const char *name, const char *real) {
    File *file = arena_alloc(&project->arena, 1, sizeof *file);
    if (file) *file = (File){.project = project, .name = project_keep(project, name), .revision = 1};
    if (file && file->name && ARRAY_PUSH(&project->files, file) &&
        table_set(&project->paths, real, project->files.count - 1))
        return file;
    return (void)project_fail_memory(project), NULL;
}

File *file_reach(Project *project, const File *holder, const char *written) {
    const char *name, *real;
    if (!gmt_folder_find(project->folder, holder ? holder->name : NULL, written, &name, &real))
        return (void)project_fail_engine(project), NULL;
    File *file = find(project, name, real);
    if (!file) file = add(project, name, real);
    if (file && !file->original && holder && holder->original && holder->original->text &&
        strcmp(gmt_text_declared(holder->original->text).name, holder->original->encoding.name) == 0)
        file->inherited = holder->original->encoding;
    return file && file_catch_up(file) ? file : NULL;
}

static File *if_there(File *file) {
    if (file && !file->original)
        return (void)project_fail(file->project, "there is no file \"%s\"", file->name), NULL;
    return file;
}

File *project_file(Project *project, const char *name, bool create) {
    if (!create) return if_there(file_reach(project, NULL, name ? name : ""));
    File *file = history_open(project, "New file") ? file_reach(project, NULL, name ? name : "") : NULL;
    bool ok = file && (file->original || file_set_bytes(project, file, "", 0));
    return history_close(project, ok) ? file : NULL;
}

File *node_file(Project *project, Node node, const char *attribute) {
    const char *written = node_inherited(project, node, attribute, &node);
    if (!written) return (void)project_fail(project, "no file is named there"), NULL;
    return if_there(file_reach(project, element_file(node_element(project, node)), written));
}

void file_add_path(Buffer *out, const File *from, const char *name) {
    const char *holder = *name == '/' ? "" : from->name;
    for (size_t length; holder[length = strcspn(holder, "/")] && strncmp(holder, name, length + 1) == 0;)
        holder += length + 1, name += length + 1;
    for (; *holder; holder++)
        if (*holder == '/') buffer_add(out, "../");
    buffer_add(out, name);
}

static const char *keep_built(Project *project, Buffer *built) {
    const char *kept = built->failed ? NULL : project_keep(project, buffer_text(built));
    buffer_free(built);
    return kept;
}

const char *node_path_to(Project *project, Node node, const File *file) {
    const Element *element = node_element(project, node);
    Buffer path = {0};
    if (!element || !file) return NULL;
    file_add_path(&path, element_file(element), file->name);
    return keep_built(project, &path);
}

static void list_files(Project *project) {
    index_refresh(project);
    if (project->listed_at != project->revision && ARRAY_RESERVE(&project->listed, project->files.count)) {
        project->listed.count = 0;
        for (int32_t i = 0; i < project->files.count; i++)
            if (project->files.items[i]->original)
                project->listed.items[project->listed.count++] = project->files.items[i];
        project->listed_at = project->revision;
    }
}

File *project_file_at(const Project *project, int32_t index) {
    list_files((Project *)project);
    return index >= 0 && index < project->listed.count ? project->listed.items[index] : NULL;
}

const char *project_fresh_file_name(Project *project, const char *wish) {
    const char *slash = strrchr(wish, '/'), *dot = strrchr(slash ? slash : wish, '.'), *name, *real;
    Buffer tried = {0};
    if (!dot) dot = wish + strlen(wish);
    buffer_add(&tried, wish);
    for (int32_t number = 2; gmt_folder_find(project->folder, NULL, buffer_text(&tried), &name, &real);) {
        const File *file = find(project, name, real);
        if (!gmt_file_stamp(real) && !(file && file->original)) break;
        buffer_cut(&tried, 0);
        buffer_format(&tried, "%.*s_%d%s", (int)(dot - wish), wish, number++, dot);
    }
    return keep_built(project, &tried);
}

/* One that has been imported before is not copied again. */
static File *copy_in(Project *project, const char *path, const char *folder) {
    Original given = {0};
    if (!gmt_file_read(project->engine, path, &given.bytes, &given.size))
        return (void)project_fail_engine(project), NULL;
    Buffer built = {0};
    buffer_format(&built, "%s%s", folder ? folder : "", folder && *folder ? "/" : "");
    for (const char *at = strrchr(path, '/') ? strrchr(path, '/') + 1 : path; *at; at++)
        buffer_add_bytes(&built, *at == '\\' ? "_" : at, 1);
    const char *name = keep_built(project, &built);
    File *file = name ? file_reach(project, NULL, name) : NULL;
    if (file && !file_holds(file, &given)) {
        name = project_fresh_file_name(project, name);
        file = name ? file_reach(project, NULL, name) : NULL;
        if (file && !file_set_bytes(project, file, given.bytes, given.size)) file = NULL;
    }
    free(given.bytes);
    return file;
}

File *project_import(Project *project, const char *path, const char *folder) {
    char *real = realpath(path, NULL);
    size_t length = strlen(project_folder(project));
    bool inside = real && strncmp(real, project_folder(project), length) == 0 && real[length] == '/';
    File *file = !history_open(project, "Import") ? NULL
                 : inside                         ? project_file(project, real + length + 1, false)
                                                  : copy_in(project, path, folder);
    free(real);
    return history_close(project, file != NULL) ? file : NULL;
}

const char *file_name(const File *file) {
    return file ? file->name : "";
}

uint64_t file_revision(const File *file) {
    return file ? file->revision : 0;
}

void file_free(File *file) {
    original_release(file->original);
    original_release(file->disk);
    buffer_free(&file->flat);
    buffer_free(&file->ends);
    buffer_free(&file->before);
    buffer_free(&file->text);
    buffer_free(&file->bytes);
    ARRAY_FREE(&file->in_order);
}
