#include "tools/edit/image/import.h"

#include <libgame-tools/audition.h>
#include <string.h>

#include "base/text.h"
#include "tools/edit/widgets.h"

/* Each reads a file as the game will, so that nothing is added that would stop it loading. */
static bool is_picture(gm_engine *engine, const uint8_t *bytes, size_t size) {
    gm_picture_source source;
    gm_handle picture;
    gm_picture_source_init(&source, sizeof source);
    source.bytes = bytes, source.byte_count = size;
    return gm_picture_open(engine, &source, &picture) == GM_OK && gm_destroy(engine, picture) == GM_OK;
}

static bool is_sound(gm_engine *engine, const uint8_t *bytes, size_t size) {
    gmt_audition *audition;
    if (gmt_audition_open(engine, bytes, size, "the file", &audition) != GM_OK) return false;
    gmt_audition_close(audition);
    return true;
}

static bool is_font(gm_engine *engine, const uint8_t *bytes, size_t size) {
    return gm_font_load_memory(engine, bytes, size, NULL, NULL) == GM_OK;
}

typedef struct Sort {
    const char *tag, *folder, *endings;
    bool (*accepts)(gm_engine *engine, const uint8_t *bytes, size_t size);
} Sort;

static const Sort sorts[] = {
    {"sound", "sounds", IMPORT_SOUNDS, is_sound},
    {"font", "fonts", IMPORT_FONTS, is_font},
    {"image", "pictures", IMPORT_PICTURES, is_picture},
};

/* The ending is only the first guess, since the engine goes by the content. */
static const Sort *sort_of(Editor *editor, File *file, Buffer *why) {
    gm_engine *engine = editor_engine(editor);
    size_t size = 0;
    const uint8_t *bytes = file_bytes(editor_project(editor), file, &size);
    if (!bytes || !size) return buffer_add(why, "it is empty."), NULL;
    for (const Sort *sort = sorts; sort < sorts + COUNT_OF(sorts); sort++) {
        if (!path_has_ending(file_name(file), sort->endings)) continue;
        if (sort->accepts(engine, bytes, size)) return sort;
        buffer_add(why, gm_engine_error(engine));
    }
    for (const Sort *sort = sorts; sort < sorts + COUNT_OF(sorts); sort++)
        if (sort->accepts(engine, bytes, size)) return sort;
    if (!why->bytes.count) buffer_add(why, "it is not a picture, a sound or a font that a game can use.");
    return NULL;
}

/* Of the tags of that sort: the one that has the file, or else 0. */
static Node tag_of(Project *project, const char *tag, const File *file) {
    Nodes all = {0};
    Node found = 0;
    (void)project_list(project, tag, &all);
    for (int32_t i = 0; !found && i < all.count; i++)
        if (node_get(project, all.items[i], "file") && node_file(project, all.items[i], "file") == file)
            found = all.items[i];
    ARRAY_FREE(&all);
    return found;
}

static Node add_tag(Project *project, const char *tag, File *file) {
    Buffer name = {0};
    const char *stem = path_base(file_name(file)), *dot = strrchr(stem, '.');
    buffer_add_bytes(&name, stem, dot ? (size_t)(dot - stem) : strlen(stem));
    const char *attributes[] = {"name", project_fresh_name(project, tag, buffer_text(&name)), NULL};
    Node node = node_add(project, project_root(project), 0, tag, attributes);
    (void)node_set(project, node, "file", node_path_to(project, node, file));
    buffer_free(&name);
    return node;
}

Node import_file(Editor *editor, const char *path) {
    Project *project = editor_project(editor);
    const Sort *guess = sorts;
    Buffer label = {0}, why = {0};
    while (guess < sorts + COUNT_OF(sorts) - 1 && !path_has_ending(path, guess->endings)) guess++;
    buffer_format(&label, "Import %s", path_base(path));
    project_begin(project, buffer_text(&label), NULL);
    File *file = project_import(project, path, guess->folder);
    const Sort *sort = file ? sort_of(editor, file, &why) : NULL;
    Node node = sort ? tag_of(project, sort->tag, file) : 0;
    bool known = node != 0;
    if (sort && !node) node = add_tag(project, sort->tag, file);
    if (file && !sort)
        project_refuse(project, "%s cannot be imported: %s", path_base(path), buffer_text(&why));
    if (editor_check(editor, project_end(project)))
        editor_say(editor, known ? "%s is in the game already, as \"%s\"." : "Imported %s as \"%s\".",
                   path_base(path), node_label(project, node));
    else
        node = 0;
    buffer_free(&label);
    buffer_free(&why);
    return node;
}

static void import_chosen(void *editor, const char *path) {
    Node node = import_file(editor, path);
    if (node) editor_show(editor, node, &image_pane);
}

void import_ask(Editor *editor) {
    editor_ask_files(editor, "Import pictures, sounds or fonts",
                     IMPORT_PICTURES "|" IMPORT_SOUNDS "|" IMPORT_FONTS, import_chosen, editor);
}
