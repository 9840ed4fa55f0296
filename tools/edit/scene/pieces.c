/* What stands on the page: where each is, which are selected, and which a click means. */
#include "tools/edit/scene/scene.h"

static Rect rect_from(gm_rect rect) {
    return (Rect){rect.x, rect.y, rect.width, rect.height};
}

static void add_piece(SceneEditor *scene, gm_handle handle) {
    gmt_whereabouts it;
    if (gmt_object_locate(scene->engine, handle, &it) != GM_OK) return;
    Node node = preview_node(scene->project, handle);
    bool is_spot = same(it.kind, "spot"), tagged = node_parent(scene->project, node) == scene->page;
    /* A background that a script draws is an object to the engine, and scenery to its author. */
    if (node && !(tagged && (is_spot || node_is_object(scene->project, node)))) node = 0;
    Piece piece = {handle,
                   node,
                   {it.x, it.y},
                   rect_from(it.frame),
                   rect_from(it.area),
                   it.shapes,
                   is_spot,
                   .is_scenery = it.scenery,
                   .leads_to = node ? exit_destination(scene->project, node) : 0};
    (void)ARRAY_PUSH(&scene->pieces, piece);
}

static void list_pieces(SceneEditor *scene, gm_handle page) {
    const gm_handle *lent;
    int32_t count = 0;
    scene->pieces.count = 0;
    scene->hovered = scene->held = -1;
    scene->gesture = GESTURE_NONE;
    if (!page || gm_contents(scene->engine, page, &lent, &count) != GM_OK || !count) return;
    gm_handle *handles = malloc((size_t)count * sizeof *handles);
    if (!handles) return;
    memcpy(handles, lent, (size_t)count * sizeof *handles);
    for (int32_t i = 0; i < count; i++) add_piece(scene, handles[i]);
    free(handles);
}

static void mark_chosen(SceneEditor *scene, const Node *nodes, int32_t count) {
    Nodes *marked = &scene->marked;
    if (!ARRAY_RESERVE(marked, count + 1)) return;
    Nodes sorted = nodes_sorted(nodes, count);
    for (int32_t i = 0; i < count; i++) marked->items[i] = nodes[i];
    marked->count = count;
    scene->chosen = 0;
    for (Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++) {
        piece->chosen = piece->node && nodes_hold(&sorted, piece->node);
        scene->chosen += piece->chosen;
        if (piece->chosen && count == 1 && !scene->pointed) stage_reveal(scene->stage, piece->at);
    }
    ARRAY_FREE(&sorted);
}

void pieces_survey(SceneEditor *scene) {
    gm_handle page = preview_handle(scene->project, scene->page);
    bool afresh = scene->surveyed != preview_revision(scene->project) || scene->surveyed_page != scene->page;
    scene->surveyed = preview_revision(scene->project);
    scene->surveyed_page = scene->page;
    if (afresh) list_pieces(scene, page);
    int32_t count;
    const Node *nodes = editor_selection(scene->editor, &count);
    if (afresh || count != scene->marked.count ||
        (count && memcmp(nodes, scene->marked.items, (size_t)count * sizeof *nodes) != 0))
        mark_chosen(scene, nodes, count);
}

Rect piece_bounds(const Piece *piece) {
    if (!rect_is_empty(piece->area)) return piece->area;
    return rect_is_empty(piece->frame) ? rect_at(pixel_at(piece->at), (Size){1, 1}) : piece->frame;
}

static bool is_point(const Piece *piece) {
    return rect_is_empty(piece->area) && rect_is_empty(piece->frame);
}

static bool is_under(const SceneEditor *scene, const Piece *piece, StagePoint point) {
    if (rect_is_empty(piece->frame) && !scene->shows_markers && !piece->chosen) return false;
    return is_point(piece) ? stage_is_near(scene->stage, piece->at, point)
                           : rect_contains(piece_bounds(piece), pixel_at(point));
}

/* Lower is better. Pictures that are clear there do not count. */
static int32_t rank_of(const SceneEditor *scene, const Piece *piece, StagePoint point, gm_handle drawn) {
    if (is_point(piece)) return 0;
    if (rect_is_empty(piece->area))
        return piece->handle == drawn ? 3 : piece->is_scenery && piece->node ? 5 : NONE;
    if (piece->chosen) return 1;
    int32_t rim = (int32_t)ceil(3 * stage_point(scene->stage));
    if (!rect_contains(rect_grown(piece->area, -rim), pixel_at(point))) return 2;
    return piece->handle == drawn ? 3 : 4;
}

int32_t piece_at(SceneEditor *scene, StagePoint point) {
    gm_handle drawn = 0;
    Point pixel = pixel_at(point);
    gmt_page_pick(scene->engine, preview_handle(scene->project, scene->page), pixel.x, pixel.y, &drawn);
    int32_t best = -1, best_rank = INT32_MAX;
    int64_t least = 0;
    for (int32_t i = 0; i < scene->pieces.count; i++) {
        const Piece *piece = &scene->pieces.items[i];
        int32_t rank = is_under(scene, piece, point) ? rank_of(scene, piece, point, drawn) : NONE;
        if (rank == NONE) continue;
        int64_t size = (int64_t)piece_bounds(piece).w * piece_bounds(piece).h;
        if (rank < best_rank || (rank == best_rank && size <= least))
            best = i, best_rank = rank, least = size;
    }
    return best;
}

int32_t piece_below(SceneEditor *scene, StagePoint point, int32_t above) {
    int32_t count = scene->pieces.count;
    for (int32_t step = 1; step <= count; step++) {
        int32_t index = (max32(above, 0) + count - step) % count;
        if (scene->pieces.items[index].node && is_under(scene, &scene->pieces.items[index], point))
            return index;
    }
    return -1;
}

const char *piece_label(SceneEditor *scene, const Piece *piece) {
    static const char *const properties[] = {"name", "title", "kind"};
    if (piece->node) return node_label(scene->project, piece->node);
    gm_value value;
    for (int32_t i = 0; i < COUNT_OF(properties); i++)
        if (gm_get(scene->engine, piece->handle, properties[i], &value) == GM_OK &&
            value.type == GM_VALUE_TEXT && *value.text)
            return value.text;
    return "";
}

void piece_say_mapped(SceneEditor *scene, const Piece *piece) {
    const char *map = node_get(scene->project, scene->page, "map");
    char *label = text_copy(piece_label(scene, piece));
    if (map && label)
        editor_say(scene->editor, "\"%s\" comes from the Tiled map %s. Move or change it in Tiled.", label,
                   map);
    free(label);
}

bool pieces_list_chosen(const SceneEditor *scene, Nodes *nodes) {
    for (int32_t i = 0; i < scene->pieces.count; i++)
        if (scene->pieces.items[i].chosen && !ARRAY_PUSH(nodes, scene->pieces.items[i].node)) return false;
    return true;
}

void pieces_select(SceneEditor *scene) {
    Nodes nodes = {0};
    if (pieces_list_chosen(scene, &nodes) && (nodes.count || ARRAY_PUSH(&nodes, scene->page)))
        editor_select(scene->editor, nodes.items, nodes.count);
    ARRAY_FREE(&nodes);
    pieces_survey(scene);
}

bool tag_set_area(Project *project, Node node, Rect area) {
    return node_set_numbers(project, node, "area", (double[]){area.x, area.y, area.w, area.h}, 4);
}

bool tag_move(Project *project, Node node, StagePoint at, StagePoint by) {
    double area[4];
    if (by.x == 0 && by.y == 0) return true;
    if (node_get(project, node, "area") && node_numbers(project, node, "area", area, 4) == 4) {
        /* With no place of its own it stands in the middle of its area, and so follows that. */
        bool follows = !node_inherited(project, node, "at", NULL);
        area[0] += round(by.x), area[1] += round(by.y);
        if (!node_set_numbers(project, node, "area", area, 4)) return false;
        if (follows) return true;
    }
    /* The preview lags while the game has faults, so what is written counts for more. */
    double own[2];
    if (node_get(project, node, "at") && node_numbers(project, node, "at", own, 2) == 2)
        at = (StagePoint){own[0], own[1]};
    return node_set_numbers(project, node, "at", (double[]){at.x + by.x, at.y + by.y}, 2);
}
