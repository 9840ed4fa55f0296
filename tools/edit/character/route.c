#include "tools/edit/character/route.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"

static bool is_on(Editor *editor, gm_handle object, gm_handle page) {
    gm_value holder;
    return gm_get(editor_engine(editor), object, "page", &holder) == GM_OK && holder.handle == page;
}

void route_read(Route *route, Editor *editor, Node character) {
    Project *project = editor_project(editor);
    gm_handle page = preview_handle(project, node_within(project, character, "page"));
    const char *patrols = node_inherited(project, character, "patrols", NULL);
    arena_free(&route->names);
    route->stops.count = route->outline.points.count = 0;
    route->outline.held = route->outline.hovered = -1;
    char *at = arena_text(&route->names, patrols ? patrols : "");
    while (at && *(at += strspn(at, " ,\t\n"))) {
        Stop stop = {.name = at};
        at += strcspn(at, " ,\t\n");
        if (*at) *at++ = '\0';
        gm_handle found = 0;
        stop.shown = page && gm_find(editor_engine(editor), page, stop.name, &found) == GM_OK &&
                     is_on(editor, found, page) && cast_locate(editor, found, &stop.at) &&
                     ARRAY_PUSH(&route->outline.points, stop.at);
        if (!ARRAY_PUSH(&route->stops, stop)) return;
    }
}

void route_free(Route *route) {
    ARRAY_FREE(&route->stops);
    ARRAY_FREE(&route->outline.points);
    arena_free(&route->names);
}

static bool same_point(StagePoint a, StagePoint b) {
    return a.x == b.x && a.y == b.y;
}

static Node spot_of(const Project *project, Node page, const Stop *stop) {
    Node node = project_find(project, NULL, stop->name, page);
    return node_is(project, node, "spot") && node_parent(project, node) == page ? node : 0;
}

static void add_name(Buffer *names, const char *name) {
    buffer_format(names, "%s%s", names->bytes.count ? " " : "", name);
}

static void add_spot(Project *project, Node character, StagePoint at, Buffer *names) {
    char wish[160];
    const char *name = node_get(project, character, "name");
    int32_t number = 1;
    do
        (void)snprintf(wish, sizeof wish, "%s_stop_%d", name && strlen(name) < 100 ? name : "patrol",
                       number++);
    while (project_find(project, NULL, wish, node_within(project, character, "page")));
    Node spot = node_add(project, node_within(project, character, "page"), 0, "spot",
                         (const char *[]){"name", project_fresh_name(project, NULL, wish), NULL});
    if (node_set_numbers(project, spot, "at", (double[]){at.x, at.y}, 2))
        add_name(names, node_label(project, spot));
}

static void remove_unused(Project *project, Node spot) {
    Uses uses = {0};
    if (node_exists(project, spot) && know_uses_of(project, spot, &uses) && !uses.list.count)
        (void)node_remove(project, spot);
    uses_free(&uses);
}

/* How many points more the outline has than the route had. */
static int32_t points_gained(const Route *route) {
    int32_t gained = route->outline.points.count;
    for (int32_t i = 0; i < route->stops.count; i++) gained -= route->stops.items[i].shown;
    return gained;
}

/* Points are added or taken away where the two first differ. After that, one that differs has been moved. */
void route_write(const Route *route, Project *project, Node character) {
    const StagePoint *point = route->outline.points.items;
    int32_t left = route->outline.points.count, gained = points_gained(route);
    Node page = node_within(project, character, "page");
    Buffer names = {0};
    Nodes dropped = {0};
    for (int32_t i = 0; i < route->stops.count; i++) {
        const Stop *stop = &route->stops.items[i];
        if (!stop->shown) {
            add_name(&names, stop->name);
            continue;
        }
        for (; gained > 0 && !same_point(*point, stop->at); gained--, left--)
            add_spot(project, character, *point++, &names);
        Node spot = spot_of(project, page, stop);
        if (gained < 0 && (!left || !same_point(*point, stop->at))) {
            gained++;
            (void)ARRAY_PUSH(&dropped, spot);
            continue;
        }
        if (spot && !same_point(*point, stop->at))
            (void)node_set_numbers(project, spot, "at", (double[]){point->x, point->y}, 2);
        if (spot || same_point(*point, stop->at))
            add_name(&names, stop->name);
        else
            add_spot(project, character, *point, &names);
        point++, left--;
    }
    while (left--) add_spot(project, character, *point++, &names);
    bool inherits = node_inherited(project, cast_prototype(project, character), "patrols", NULL);
    if (!names.failed)
        (void)node_set(project, character, "patrols",
                       names.bytes.count || inherits ? buffer_text(&names) : NULL);
    for (int32_t i = 0; i < dropped.count; i++) remove_unused(project, dropped.items[i]);
    buffer_free(&names);
    ARRAY_FREE(&dropped);
}
