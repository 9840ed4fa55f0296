/* Cutting, copying, pasting, duplicating and deleting what is selected on the page. */
#include <stdio.h>

#include "tools/edit/inspector/inspector.h"
#include "tools/edit/scene/scene.h"

enum { NAME_ROOM = 256 };

void clips_free(Clips *clips) {
    ARRAY_FREE(&clips->list);
    arena_free(&clips->arena);
    buffer_free(&clips->text);
    *clips = (Clips){0};
}

static bool take_chosen(SceneEditor *scene, Clips *clips) {
    Project *project = scene->project;
    clips_free(clips);
    clips->page = scene->page;
    for (const Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++) {
        const char *markup = piece->chosen ? node_markup(project, piece->node) : NULL;
        if (!markup) continue;
        const char *name = node_get(project, piece->node, "name");
        Clip clip = {arena_text(&clips->arena, markup), name ? arena_text(&clips->arena, name) : NULL,
                     piece->at, NULL};
        if (node_get(project, piece->node, "script")) clip.script = node_file(project, piece->node, "script");
        if (!clip.markup || (name && !clip.name) || !ARRAY_PUSH(&clips->list, clip)) return false;
        buffer_format(&clips->text, "%s%s", clips->list.count > 1 ? BETWEEN_CLIPS : "", clip.markup);
    }
    return !clips->text.failed;
}

typedef struct Naming {
    SceneEditor *scene;
    gm_handle page;
    Table counts; /* How far each stem has got, so that thousands of copies are named in one pass. */
} Naming;

static const char *copy_name(Naming *naming, const char *name, char fresh[NAME_ROOM]) {
    char stem[NAME_ROOM - 16];
    size_t length = strlen(name), digits = length;
    while (digits && name[digits - 1] >= '0' && name[digits - 1] <= '9') digits--;
    if (digits > 1 && digits < length && name[digits - 1] == '_') length = digits - 1;
    if (length >= sizeof stem) return project_fresh_name(naming->scene->project, NULL, name);
    snprintf(stem, sizeof stem, "%.*s", (int)length, name);
    int32_t number = max32(table_get(&naming->counts, stem), 1);
    do snprintf(fresh, NAME_ROOM, "%s_%d", stem, ++number);
    while (name_is_taken(naming->scene, naming->page, fresh));
    (void)table_set(&naming->counts, stem, number);
    return fresh;
}

/* A copy must not answer to its original's name, or to those that saves know that by. */
static void rename_copy(Naming *naming, Node copy) {
    Project *project = naming->scene->project;
    char fresh[NAME_ROOM];
    const char *name = node_get(project, copy, "name");
    if (name) node_set(project, copy, "name", copy_name(naming, name, fresh));
    node_set(project, copy, "was", NULL);
    for (Node child = node_first(project, copy); child; child = node_next(project, child)) {
        if (!node_is_object(project, child) || !(name = node_get(project, child, "name"))) continue;
        node_set(project, child, "name", copy_name(naming, name, fresh));
        node_set(project, child, "was", NULL);
    }
}

static void put(SceneEditor *scene, const Clips *clips, StagePoint by, const char *label) {
    Project *project = scene->project;
    Nodes made = {0};
    Naming naming = {.scene = scene, .page = preview_handle(project, scene->page)};
    if (!ARRAY_RESERVE(&made, clips->list.count)) return;
    project_begin(project, label, NULL);
    for (const Clip *clip = clips->list.items; made.count < clips->list.count; clip++) {
        bool free_name = clip->name ? !project_find(project, NULL, clip->name, scene->page) : clips->cut;
        Node copy = made.items[made.count++] = node_add_markup(project, scene->page, 0, clip->markup);
        if (!copy) break;
        if (!free_name) rename_copy(&naming, copy);
        if (clip->script && clips->page != scene->page)
            node_set(project, copy, "script", node_path_to(project, copy, clip->script));
        tag_move(project, copy, clip->at, by);
    }
    if (editor_check(scene->editor, project_end(project)))
        editor_select(scene->editor, made.items, made.count);
    table_free(&naming.counts);
    ARRAY_FREE(&made);
}

static StagePoint aside(const SceneEditor *scene) {
    double way = scene->snaps ? scene->grid : ceil(12 * stage_point(scene->stage));
    return (StagePoint){way, way};
}

static bool paste(SceneEditor *scene) {
    Clips *clips = &scene->clips;
    const char *text;
    if (!clips->list.count ||
        gm_window_get_clipboard(scene->engine, editor_window(scene->editor), &text) != GM_OK ||
        !same(text, buffer_text(&clips->text)))
        return false;
    StagePoint first = clips->list.items[0].at, middle = {0, 0}, by = {0, 0};
    for (int32_t i = 0; i < clips->list.count; i++)
        middle.x += clips->list.items[i].at.x / clips->list.count,
            middle.y += clips->list.items[i].at.y / clips->list.count;
    if (scene->pointed || scene->from_menu) {
        StagePoint to = scene_snap(scene, (StagePoint){first.x + scene->pointer.x - middle.x,
                                                       first.y + scene->pointer.y - middle.y});
        by = (StagePoint){to.x - first.x, to.y - first.y};
    } else if (clips->page == scene->page && !clips->cut) {
        by = aside(scene);
    }
    put(scene, clips, by, "Paste");
    clips->cut = false;
    return true;
}

static void remove_chosen(SceneEditor *scene, bool cut) {
    Nodes nodes = {0};
    if (pieces_list_chosen(scene, &nodes) && cut) {
        project_begin(scene->project, "Cut", NULL);
        for (int32_t i = 0; i < nodes.count; i++) node_remove(scene->project, nodes.items[i]);
        scene->clips.cut = editor_check(scene->editor, project_end(scene->project));
    } else if (nodes.count == scene->chosen) {
        editor_delete(scene->editor, nodes.items, nodes.count);
    }
    ARRAY_FREE(&nodes);
}

static void select_all(SceneEditor *scene) {
    for (int32_t i = 0; i < scene->pieces.count; i++)
        scene->pieces.items[i].chosen = scene->pieces.items[i].node != 0;
    pieces_select(scene);
}

bool clipboard_command(SceneEditor *scene, const char *name) {
    if (!scene->page) return false;
    if (same(name, "select_all")) return select_all(scene), true;
    if (same(name, "paste")) return paste(scene);
    /* A click on bare ground selects the page, which a stray key must not then delete. */
    if (!scene->chosen) return scene->from_menu || ui_has_focus(scene->editor, stage_widget(scene->stage));
    if (same(name, "duplicate")) {
        Clips clips = {0};
        if (take_chosen(scene, &clips)) put(scene, &clips, aside(scene), "Duplicate");
        clips_free(&clips);
    } else if (same(name, "copy") || same(name, "cut")) {
        if (take_chosen(scene, &scene->clips) &&
            gm_window_set_clipboard(scene->engine, editor_window(scene->editor),
                                    buffer_text(&scene->clips.text)) == GM_OK &&
            same(name, "cut"))
            remove_chosen(scene, true);
    } else if (same(name, "delete")) {
        remove_chosen(scene, false);
    } else {
        return false;
    }
    return true;
}
