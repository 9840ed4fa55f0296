#include "tools/edit/character/cast.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "tools/edit/knowledge/knowledge.h"

enum { NEW_RADIUS = 4, ELBOW_ROOM = 28 };

bool cast_is_member(const Project *project, Node node) {
    return node_is(project, node, "character") ||
           (node_is(project, node, "prototype") && text_same_folded(know_kind(project, node), "character"));
}

void cast_list(const Project *project, Nodes *cast) {
    cast->count = 0;
    (void)project_list(project, "character", cast);
    (void)project_list(project, "prototype", cast);
    int32_t kept = 0;
    for (int32_t i = 0; i < cast->count; i++)
        if (cast_is_member(project, cast->items[i])) cast->items[kept++] = cast->items[i];
    cast->count = kept;
}

Node cast_player(Project *project) {
    const char *name = node_get(project, project_root(project), "player");
    return name ? know_meaning(project, GMT_CHARACTER, name, project_root(project)) : 0;
}

Node cast_image(const Project *project, Node member) {
    const char *name = node_inherited(project, member, "image", NULL);
    return name ? project_find(project, "image", name, 0) : 0;
}

Node cast_prototype(const Project *project, Node member) {
    const char *name = node_get(project, member, "like");
    return name ? project_find(project, NULL, name, 0) : 0;
}

static bool read_pair(Editor *editor, gm_handle owner, const char *first, const char *second,
                      StagePoint *pair) {
    gm_value x, y;
    if (gm_get(editor_engine(editor), owner, first, &x) != GM_OK ||
        gm_get(editor_engine(editor), owner, second, &y) != GM_OK)
        return false;
    *pair = (StagePoint){x.number, y.number};
    return true;
}

bool cast_locate(Editor *editor, gm_handle object, StagePoint *at) {
    return object && read_pair(editor, object, "x", "y", at);
}

/* Newcomers stand to the right and left in turn, so as not to hide each other. */
static StagePoint free_place(Editor *editor, Node page, double radius, int32_t others) {
    gm_handle handle = preview_handle(editor_project(editor), page);
    StagePoint size = {0, 0};
    if (!read_pair(editor, handle, "width", "height", &size)) return size;
    int32_t places = (others + 1) / 2 * (others % 2 ? 1 : -1);
    gm_path_desc desc;
    gm_path_desc_init(&desc, sizeof desc);
    desc.from_x = desc.to_x = floor(size.x / 2 + fmod(places * ELBOW_ROOM, size.x / 2));
    desc.from_y = desc.to_y = floor(size.y * 2 / 3);
    desc.radius = radius + 1;
    desc.nearest = 1;
    const double *points;
    int32_t count = 0;
    if (gm_page_find_path(editor_engine(editor), handle, &desc, &points, &count) != GM_OK || !count)
        return (StagePoint){desc.to_x, desc.to_y};
    points += 2 * (ptrdiff_t)(count - 1);
    return (StagePoint){round(points[0]), round(points[1])};
}

StagePoint cast_free_place(Editor *editor, Node page, double radius) {
    return free_place(editor, page, radius, 0);
}

static void set_player(Project *project, Node character) {
    if (!node_get(project, character, "name"))
        (void)node_set(project, character, "name", project_fresh_name(project, NULL, "hero"));
    const char *name = node_get(project, character, "name");
    Nodes pages = {0};
    Buffer text = {0};
    bool shared = false;
    (void)project_list(project, "page", &pages);
    for (int32_t i = 0; name && i < pages.count; i++) {
        Node other = project_find(project, NULL, name, pages.items[i]);
        shared |= other && other != character;
    }
    buffer_format(&text, "%s%s%s", name ? name : "", shared ? " of " : "",
                  shared ? node_label(project, node_within(project, character, "page")) : "");
    (void)node_set(project, project_root(project), "player", buffer_text(&text));
    buffer_free(&text);
    ARRAY_FREE(&pages);
}

bool cast_make_player(Editor *editor, Node character) {
    Project *project = editor_project(editor);
    project_begin(project, "Choose the player", NULL);
    set_player(project, character);
    return editor_check(editor, project_end(project));
}

Node cast_add(Editor *editor, Node page, const char *title, Node prototype) {
    Project *project = editor_project(editor);
    int32_t others = 0;
    for (Node child = node_first(project, page); child; child = node_next(project, child))
        others += node_is(project, child, "character");
    StagePoint at = free_place(editor, page, NEW_RADIUS, others);
    char *wish = text_copy(title);
    if (!wish) return 0;
    text_make_lower(wish);
    project_begin(project, "Add a character", NULL);
    Node node = node_add(project, page, 0, "character",
                         (const char *[]){"name", project_fresh_name(project, NULL, wish), NULL});
    free(wish);
    if (prototype)
        (void)node_set(project, node, "like", node_get(project, prototype, "name"));
    else if (node && strcmp(node_get(project, node, "name"), title) != 0)
        (void)node_set(project, node, "title", title);
    (void)node_set_numbers(project, node, "at", (double[]){at.x, at.y}, 2);
    if (!prototype) (void)node_set_numbers(project, node, "radius", (double[]){NEW_RADIUS}, 1);
    if (node && !node_get(project, project_root(project), "player")) set_player(project, node);
    return editor_check(editor, project_end(project)) ? node : 0;
}
