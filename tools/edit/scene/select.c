/* The tool that selects, moves and resizes. A drag moves things in the preview, and writes on release. */
#include "tools/edit/scene/scene.h"

/* An area's handles are the places of a grid of three by three, but for its middle. */
enum { GRIPS = 9, MIDDLE = 4 };

static Piece *resizable(const SceneEditor *scene) {
    for (int32_t i = 0; scene->chosen == 1 && i < scene->pieces.count; i++)
        if (scene->pieces.items[i].chosen && !rect_is_empty(scene->pieces.items[i].area))
            return &scene->pieces.items[i];
    return NULL;
}

static StagePoint grip_place(Rect area, int32_t grip) {
    int32_t column = grip % 3, row = grip / 3;
    return (StagePoint){area.x + area.w * column / 2.0, area.y + area.h * row / 2.0};
}

static int32_t grip_at(const SceneEditor *scene, StagePoint point) {
    const Piece *piece = resizable(scene);
    int32_t best = MIDDLE;
    double least = INFINITY;
    for (int32_t grip = 0; piece && grip < GRIPS; grip++) {
        StagePoint place = grip_place(piece->area, grip);
        double distance = hypot(place.x - point.x, place.y - point.y);
        if (distance < least && stage_is_near(scene->stage, place, point)) best = grip, least = distance;
    }
    return best;
}

static void hover(SceneEditor *scene, const StageInput *input) {
    static const char *const cursors[GRIPS] = {"resize_nwse", "resize_ns", "resize_nesw",
                                               "resize_ew",   "arrow",     "resize_ew",
                                               "resize_nesw", "resize_ns", "resize_nwse"};
    scene->grip = grip_at(scene, input->at);
    scene->hovered = scene->grip == MIDDLE ? piece_at(scene, input->at) : -1;
    bool movable = scene->hovered >= 0 && scene->pieces.items[scene->hovered].chosen;
    stage_set_cursor(scene->stage, movable ? "move" : cursors[scene->grip]);
}

static void choose_only(SceneEditor *scene, int32_t index) {
    for (int32_t i = 0; i < scene->pieces.count; i++) scene->pieces.items[i].chosen = i == index;
    pieces_select(scene);
}

static int32_t first_chosen(const SceneEditor *scene) {
    for (int32_t i = 0; i < scene->pieces.count; i++)
        if (scene->pieces.items[i].chosen) return i;
    return -1;
}

static void press(SceneEditor *scene, const StageInput *input) {
    hover(scene, input);
    scene->moved = (StagePoint){0, 0};
    if (scene->grip != MIDDLE && !input->right) {
        scene->gesture = GESTURE_RESIZE;
        scene->band = resizable(scene)->area;
        return;
    }
    int32_t index = input->alt ? piece_below(scene, input->at, first_chosen(scene)) : scene->hovered;
    Piece *piece = index >= 0 ? &scene->pieces.items[index] : NULL;
    if (piece && !piece->node) piece_say_mapped(scene, piece), piece = NULL;
    scene->held = piece ? index : -1;
    scene->gesture = input->right ? GESTURE_NONE : GESTURE_PRESS;
    bool adds = input->shift || input->ctrl;
    if (!adds && !(piece && piece->chosen && !input->alt)) choose_only(scene, scene->held);
}

static void shift_chosen(SceneEditor *scene, StagePoint moved) {
    StagePoint by = {moved.x - scene->moved.x, moved.y - scene->moved.y};
    Point whole = {(int32_t)(lround(moved.x) - lround(scene->moved.x)),
                   (int32_t)(lround(moved.y) - lround(scene->moved.y))};
    if (by.x == 0 && by.y == 0) return;
    scene->moved = moved;
    for (Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++) {
        if (!piece->chosen) continue;
        piece->at = (StagePoint){piece->at.x + by.x, piece->at.y + by.y};
        piece->area = rect_moved(piece->area, whole.x, whole.y);
        piece->frame = rect_moved(piece->frame, whole.x, whole.y);
        if (!rect_is_empty(piece->frame))
            gm_object_move(scene->engine, piece->handle, 0, piece->at.x, piece->at.y);
    }
    stage_repaint(scene->stage);
}

static void drag_chosen(SceneEditor *scene, const StageInput *input) {
    const Piece *held = &scene->pieces.items[scene->held];
    StagePoint now = rect_is_empty(held->area) ? held->at : (StagePoint){held->area.x, held->area.y};
    StagePoint from = {now.x - scene->moved.x, now.y - scene->moved.y};
    StagePoint to = {from.x + input->at.x - input->pressed_at.x, from.y + input->at.y - input->pressed_at.y};
    to = scene_snap_input(scene, input, to);
    StagePoint by = {to.x - from.x, to.y - from.y};
    if (input->shift) by = fabs(by.x) > fabs(by.y) ? (StagePoint){by.x, 0} : (StagePoint){0, by.y};
    shift_chosen(scene, by);
}

static void drag_grip(SceneEditor *scene, const StageInput *input) {
    Piece *piece = resizable(scene);
    Rect was = scene->band;
    StagePoint first = {was.x, was.y}, end = {was.x + was.w, was.y + was.h},
               to = scene_snap_input(scene, input, input->at);
    if (scene->grip % 3 != 1) (scene->grip % 3 ? &end : &first)->x = to.x;
    if (scene->grip / 3 != 1) (scene->grip / 3 ? &end : &first)->y = to.y;
    Rect area = rect_between(first, end);
    if (piece) piece->area = (Rect){area.x, area.y, max32(area.w, 1), max32(area.h, 1)};
}

static void drag(SceneEditor *scene, const StageInput *input) {
    double way = hypot(input->at.x - input->pressed_at.x, input->at.y - input->pressed_at.y);
    if (scene->gesture == GESTURE_PRESS && way >= 3 * stage_point(scene->stage)) {
        /* With Shift, a band can start on top of something. */
        bool moves = scene->held >= 0 && (scene->pieces.items[scene->held].chosen || !input->shift);
        if (moves && !scene->pieces.items[scene->held].chosen) choose_only(scene, scene->held);
        scene->gesture = moves ? GESTURE_MOVE : GESTURE_BAND;
        scene->hovered = -1;
    }
    if (scene->gesture == GESTURE_MOVE) drag_chosen(scene, input);
    if (scene->gesture == GESTURE_RESIZE) drag_grip(scene, input);
    if (scene->gesture == GESTURE_BAND) scene->band = rect_between(input->pressed_at, input->at);
}

static void write_move(SceneEditor *scene, StagePoint by, const char *merge) {
    project_begin(scene->project, "Move", merge);
    for (const Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++)
        if (piece->chosen && !tag_move(scene->project, piece->node, piece->at, by)) break;
    editor_check(scene->editor, project_end(scene->project));
}

/* What is large enough to lie all round the band is scenery to it. */
static void choose_banded(SceneEditor *scene) {
    for (Piece *piece = scene->pieces.items, *end = piece + scene->pieces.count; piece < end; piece++) {
        Rect bounds = piece_bounds(piece);
        bool shown = scene->shows_markers || !rect_is_empty(piece->frame);
        piece->chosen |= piece->node && shown && rect_overlaps(bounds, scene->band) &&
                         !rect_covers(rect_grown(bounds, -1), scene->band) &&
                         (!piece->is_scenery || rect_covers(scene->band, bounds));
    }
    pieces_select(scene);
    if (scene->chosen > 1) editor_say(scene->editor, "%d are selected.", scene->chosen);
}

static void click(SceneEditor *scene, const StageInput *input) {
    if (scene->held < 0) return;
    Piece *piece = &scene->pieces.items[scene->held];
    if (input->shift || input->ctrl) {
        piece->chosen = !piece->chosen;
        pieces_select(scene);
    } else if (input->clicks == 2 && piece->leads_to && !input->alt) {
        scene_go_to(scene, piece->leads_to);
    } else {
        choose_only(scene, scene->held);
    }
}

static void forget_drag(SceneEditor *scene) {
    if (scene->gesture == GESTURE_MOVE) shift_chosen(scene, (StagePoint){0, 0});
    if (scene->gesture == GESTURE_RESIZE && resizable(scene)) resizable(scene)->area = scene->band;
    scene->gesture = GESTURE_NONE;
}

static void release(SceneEditor *scene, const StageInput *input) {
    drag(scene, input);
    Gesture gesture = scene->gesture;
    const Piece *sized = resizable(scene);
    Rect area = sized ? sized->area : scene->band;
    StagePoint moved = scene->moved;
    /* The preview is put back first, since the change may be refused. */
    forget_drag(scene);
    if (gesture == GESTURE_PRESS) click(scene, input);
    if (gesture == GESTURE_BAND) choose_banded(scene);
    if (gesture == GESTURE_MOVE) write_move(scene, moved, NULL);
    if (gesture != GESTURE_RESIZE || !sized || rect_equal(area, scene->band)) return;
    project_begin(scene->project, "Resize", NULL);
    tag_set_area(scene->project, sized->node, area);
    editor_check(scene->editor, project_end(scene->project));
}

static void key(SceneEditor *scene, const StageInput *input) {
    const char *name = input->key;
    double stride = input->shift || scene->snaps ? scene->grid : 1;
    StagePoint by = {stride * (same(name, "right") - same(name, "left")),
                     stride * (same(name, "down") - same(name, "up"))};
    if (same(name, "escape") && !scene->pressed) choose_only(scene, -1);
    if (same(name, "escape")) forget_drag(scene);
    if (scene->pressed) return;
    if (same(name, "delete") || same(name, "backspace")) clipboard_command(scene, "delete");
    if (scene->chosen && (by.x != 0 || by.y != 0)) write_move(scene, by, "scene_nudge");
}

static void input(void *state, const StageInput *input) {
    SceneEditor *scene = state;
    switch (input->act) {
    case STAGE_HOVER: hover(scene, input); break;
    case STAGE_PRESS: project_seal(scene->project), press(scene, input); break;
    case STAGE_DRAG: drag(scene, input); break;
    case STAGE_RELEASE: release(scene, input); break;
    case STAGE_LEAVE: scene->hovered = -1; break;
    case STAGE_KEY: key(scene, input); break;
    }
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    SceneEditor *scene = state;
    const Piece *piece = resizable(scene);
    for (int32_t grip = 0; piece && grip < GRIPS; grip++)
        if (grip != MIDDLE)
            stage_handle(stage, grip_place(piece->area, grip), CHOSEN_COLOR,
                         scene->pointed && grip == scene->grip);
    if (scene->gesture == GESTURE_BAND) stage_box(stage, plain_rect(scene->band), CHOSEN_COLOR, 0x304db2ff);
}

static void put_down(void *state) {
    forget_drag(state);
}

const SceneTool select_tool = {.name = "select",
                               .icon = "select",
                               .title = "Select and move",
                               .key = "v",
                               .hint = "Click, or drag round things, to select them. Shift adds, and Alt "
                                       "reaches what is behind. Drag them, or use the arrows.",
                               .put_down = put_down,
                               .input = input,
                               .draw = draw};
