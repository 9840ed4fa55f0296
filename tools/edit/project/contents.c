/* What a file holds, as text, as bytes or as a picture. */
#include "tools/edit/project/parts.h"

const char *file_text(Project *project, File *file) {
    if (!file || !file->original || !file->original->text) return NULL;
    if (!file->tree) return buffer_text(&file->flat);
    if (file->text_at != file->revision) {
        buffer_free(&file->text);
        element_write(&file->text, file->tree);
        if (file->text.failed) return (void)project_fail_memory(project), NULL;
        file->text_at = file->revision;
    }
    return buffer_text(&file->text);
}

const uint8_t *file_bytes(Project *project, File *file, size_t *size) {
    const Original *original = file ? file->original : NULL;
    *size = 0;
    if (!original) return NULL;
    const char *text = file_text(project, file);
    if (!text && original->text) return NULL;
    if (!text || (file->bytes_at != file->revision && strcmp(text, original->text) == 0))
        return *size = original->size, original->bytes;
    if (file->bytes_at != file->revision) {
        buffer_free(&file->bytes);
        if (!encoding_write(file, text, &file->bytes))
            return (void)project_fail(project, "%s cannot be written in its encoding", file->name), NULL;
        file->bytes_at = file->revision;
    }
    *size = (size_t)file->bytes.bytes.count;
    return (const uint8_t *)buffer_text(&file->bytes);
}

bool file_holds(File *file, const Original *original) {
    if (!file->original || !original) return !file->original && !original;
    size_t size;
    const uint8_t *bytes = file_bytes(file->project, file, &size);
    return bytes && size == original->size &&
           (bytes == original->bytes || memcmp(bytes, original->bytes, size) == 0);
}

/* Tiled's files are XML too, but hold none of the game's tags. */
static bool may_be_markup(const File *file, const char *text) {
    const char *dot = strrchr(file->name, '.');
    return text[strspn(text, BLANKS)] == '<' &&
           !(dot && (text_same_folded(dot, ".tmx") || text_same_folded(dot, ".tsx") ||
                     text_same_folded(dot, ".tx")));
}

static bool take_text(File *file, const char *text) {
    Element *top = may_be_markup(file, text) ? element_parse(file->project, file->name, text) : NULL;
    /* One that is read for the first time is in no index yet. */
    if ((top || file->top) && (!file->project->history.quiet || file->includer))
        file->project->index.fresh = false;
    if (top) return element_graft(file, top) && history_link(file, &file->tree, file->top);
    return history_set_text(file, &file->flat, text) && history_link(file, &file->tree, NULL);
}

bool file_take_original(File *file, Original *original) {
    return history_set_original(file, original) &&
           take_text(file, original && original->text ? original->text : "") && encoding_take_ends(file);
}

static bool need_text(Project *project, File *file, const char **text) {
    *text = file_text(project, file);
    if (*text) return true;
    if (!file || !file->original) return project_fail(project, "that file is no longer there");
    return project_fail(project, "%s cannot be read as text; save it as UTF-8", file->name);
}

static bool is_boundary(const char *text, size_t offset) {
    return (text[offset] & 0xc0) != 0x80;
}

static bool replace(Project *project, File *file, size_t start, size_t end, const char *text) {
    const char *old;
    if (!need_text(project, file, &old)) return false;
    if (start > end || end > strlen(old) || !is_boundary(old, start) || !is_boundary(old, end))
        return project_fail(project, "there is no such place in %s", file->name);
    Buffer built = {0};
    buffer_add_bytes(&built, old, start);
    encoding_add_plain(&built, text ? text : "");
    buffer_add(&built, old + end);
    const char *whole = buffer_text(&built);
    while (strncmp(whole, "\xef\xbb\xbf", 3) == 0) whole += 3;
    bool ok = built.failed
                  ? project_fail_memory(project)
                  : strcmp(whole, old) == 0 || (encoding_check(file, whole, whole) && take_text(file, whole));
    buffer_free(&built);
    return ok;
}

bool file_replace(Project *project, File *file, size_t start, size_t end, const char *text) {
    return history_close(project, history_open(project, "Type") && replace(project, file, start, end, text));
}

bool file_set_text(Project *project, File *file, const char *text) {
    const char *old = file_text(project, file);
    return file_replace(project, file, 0, old ? strlen(old) : 0, text);
}

static bool set_bytes(Project *project, File *file, const void *bytes, size_t size) {
    if (!file) return project_fail(project, "that file is no longer there");
    if (file_holds(file, &(Original){.bytes = (uint8_t *)(size ? bytes : ""), .size = size})) return true;
    Original *original = original_copy(file, bytes, size);
    return original && file_take_original(file, original);
}

bool file_set_bytes(Project *project, File *file, const void *bytes, size_t size) {
    return history_close(project,
                         history_open(project, "Change a file") && set_bytes(project, file, bytes, size));
}

gm_handle file_picture(Project *project, File *file) {
    gm_picture_source source;
    gm_handle picture = 0;
    gm_picture_source_init(&source, sizeof source);
    source.bytes = file_bytes(project, file, &source.byte_count);
    if (!source.bytes)
        (void)project_fail(project, "that file is no longer there");
    else if (gm_picture_open(project->engine, &source, &picture) != GM_OK)
        (void)project_fail(project, "%s: %s", file->name, gm_engine_error(project->engine));
    return picture;
}

bool file_set_picture(Project *project, File *file, gm_handle picture) {
    uint8_t *png = NULL;
    size_t size = 0;
    bool ok = history_open(project, "Paint") &&
              (gmt_picture_encode(project->engine, picture, &png, &size) || project_fail_engine(project)) &&
              set_bytes(project, file, png, size);
    free(png);
    return history_close(project, ok);
}
