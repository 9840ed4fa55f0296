#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "tools/edit/stage/stage.h"

static int32_t point_at(const Outline *outline, const Stage *stage, StagePoint at) {
    int32_t best = -1;
    double least = INFINITY;
    for (int32_t i = 0; i < outline->points.count; i++) {
        StagePoint point = outline->points.items[i];
        double distance = hypot(point.x - at.x, point.y - at.y);
        if (distance < least && stage_is_near(stage, point, at)) best = i, least = distance;
    }
    return best;
}

/* Where among the points one that is added there belongs. */
static int32_t place_for(const Outline *outline, const Stage *stage, StagePoint at) {
    int32_t count = outline->points.count;
    for (int32_t i = 0; i < count - !(outline->closed && count > 2); i++) {
        StagePoint a = outline->points.items[i], b = outline->points.items[(i + 1) % count];
        double dx = b.x - a.x, dy = b.y - a.y, length = dx * dx + dy * dy;
        double along = length > 0 ? fmin(fmax(((at.x - a.x) * dx + (at.y - a.y) * dy) / length, 0), 1) : 0;
        if (stage_is_near(stage, (StagePoint){a.x + along * dx, a.y + along * dy}, at)) return i + 1;
    }
    return count;
}

static StagePoint whole(StagePoint point) {
    return (StagePoint){round(point.x), round(point.y)};
}

static bool move_held(Outline *outline, StagePoint to) {
    StagePoint *point = &outline->points.items[outline->held];
    bool moved = point->x != to.x || point->y != to.y;
    *point = to;
    return moved;
}

static bool remove_hovered(Outline *outline) {
    int32_t index = outline->hovered;
    if (index < 0 || outline->held >= 0 || outline->points.count <= outline->least) return false;
    StagePoint *point = &outline->points.items[index];
    memmove(point, point + 1, (size_t)(--outline->points.count - index) * sizeof *point);
    outline->hovered = -1;
    return true;
}

static bool press(Outline *outline, const Stage *stage, StagePoint at) {
    outline->held = outline->hovered;
    if (outline->held >= 0) return false;
    if (outline->most > 0 && outline->points.count >= outline->most) {
        /* A lone point, such as an anchor, comes to the pointer. */
        if (outline->most != 1) return false;
        outline->held = outline->hovered = 0;
        return move_held(outline, whole(at));
    }
    int32_t index = place_for(outline, stage, at);
    if (!ARRAY_PUSH(&outline->points, at)) return false;
    StagePoint *point = &outline->points.items[index];
    memmove(point + 1, point, (size_t)(outline->points.count - 1 - index) * sizeof *point);
    *point = whole(at);
    outline->held = outline->hovered = index;
    return true;
}

bool outline_input(Outline *outline, const Stage *stage, const StageInput *input) {
    if (outline->held >= outline->points.count || input->act == STAGE_HOVER || input->act == STAGE_PRESS)
        outline->held = -1;
    if (outline->held < 0)
        outline->hovered = input->act == STAGE_LEAVE ? -1 : point_at(outline, stage, input->at);
    switch (input->act) {
    case STAGE_PRESS: return input->right ? remove_hovered(outline) : press(outline, stage, input->at);
    case STAGE_DRAG: return outline->held >= 0 && move_held(outline, whole(input->at));
    case STAGE_RELEASE: outline->held = -1; return false;
    case STAGE_KEY:
        return (strcmp(input->key, "delete") == 0 || strcmp(input->key, "backspace") == 0) &&
               remove_hovered(outline);
    default: return false;
    }
}

void outline_draw(const Outline *outline, const Stage *stage, gm_handle canvas, bool with_handles) {
    (void)canvas;
    const StagePoint *points = outline->points.items;
    uint32_t fill =
        outline->closed ? (outline->color & 0xffffff) | (with_handles ? 0x48000000 : 0x28000000) : 0;
    stage_polygon(stage, points, outline->points.count, outline->closed, outline->color, fill);
    if (outline->points.count == 1 && !with_handles) stage_cross(stage, points[0], outline->color);
    for (int32_t i = 0; with_handles && i < outline->points.count; i++)
        stage_handle(stage, points[i], outline->color, i == outline->held || i == outline->hovered);
}

bool outline_read(Outline *outline, const Project *project, Node node, const char *attribute) {
    const char *text = node_inherited(project, node, attribute, NULL);
    int32_t most = text ? (int32_t)(strlen(text) / 2 + 1) : 1;
    double *numbers = malloc((size_t)most * sizeof *numbers);
    int32_t count = numbers ? node_numbers(project, node, attribute, numbers, most) : 0;
    bool ok = numbers != NULL;
    outline->points.count = 0;
    outline->held = outline->hovered = -1;
    for (int32_t i = 0; ok && i + 1 < count; i += 2)
        ok = ARRAY_PUSH(&outline->points, (StagePoint){numbers[i], numbers[i + 1]});
    free(numbers);
    return ok;
}

bool outline_write(const Outline *outline, Project *project, Node node, const char *attribute) {
    Buffer text = {0};
    for (int32_t i = 0; i < outline->points.count; i++) {
        buffer_add(&text, i ? ", " : "");
        buffer_add_number(&text, llround(outline->points.items[i].x * NUMBER_ONE));
        buffer_add(&text, " ");
        buffer_add_number(&text, llround(outline->points.items[i].y * NUMBER_ONE));
    }
    bool ok =
        !text.failed && node_set(project, node, attribute, outline->points.count ? buffer_text(&text) : NULL);
    buffer_free(&text);
    return ok;
}
