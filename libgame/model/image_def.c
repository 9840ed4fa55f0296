#include "model/image_def.h"

#include <string.h>

#include "base/limits.h"
#include "base/table.h"
#include "model/action_time.h"

bool image_def_set_grid(ImageDef *image, Size grid, Error *error) {
    if (!grid.w && !grid.h) grid = image->size;
    if (grid.w < 1 || grid.h < 1 || grid.w > image->size.w || grid.h > image->size.h)
        return FAIL(
            error, ERROR_ARGUMENT,
            "a grid of %d by %d does not fit the picture, which is %d by %d; give the size of one frame",
            grid.w, grid.h, image->size.w, image->size.h);
    image->frame = grid;
    image->anchor = (Point){grid.w / 2, grid.h};
    return true;
}

static Vec *copy_points(Arena *arena, Shape shape, int32_t fewest, Error *error) {
    if (shape.count < fewest || shape.count > MAX_SHAPE_POINTS) {
        error_set(error, ERROR_ARGUMENT, "this shape needs from %d to %d points, and has %d", fewest,
                  MAX_SHAPE_POINTS, shape.count);
        return NULL;
    }
    for (int32_t i = 0; i < shape.count; i++) {
        if (max64(llabs(shape.points[i].x), llabs(shape.points[i].y)) <= number_of(MAX_PICTURE_SIDE))
            continue;
        error_set(error, ERROR_LIMIT, "point %d lies more than %d pixels from the frame's corner", i + 1,
                  MAX_PICTURE_SIDE);
        return NULL;
    }
    Vec *copy = arena_copy(arena, shape.points, (size_t)shape.count, sizeof *copy);
    if (!copy) (void)FAIL_MEMORY(error);
    return copy;
}

bool image_def_set_foundation(ImageDef *image, Arena *arena, Shape line, Error *error) {
    Vec *points = copy_points(arena, line, 1, error);
    if (!points) return false;
    if (points[0].x > points[line.count - 1].x)
        for (int32_t i = 0; i < line.count; i++) points[i] = line.points[line.count - 1 - i];
    for (int32_t i = 1; i < line.count; i++)
        if (points[i].x < points[i - 1].x)
            return FAIL(error, ERROR_ARGUMENT,
                        "the foundation turns back on itself; list its points from one side to the other");
    image->foundation = (Shape){points, line.count};
    return true;
}

bool image_def_set_polygon(Shape *polygon, Arena *arena, Shape points, Error *error) {
    const Vec *copy = copy_points(arena, points, 3, error);
    if (copy) *polygon = (Shape){copy, points.count};
    return copy != NULL;
}

static bool read_frame(const char **cursor, int32_t frame_count, int32_t *frame, Error *error) {
    Number number;
    if (**cursor < '0' || **cursor > '9' || !number_read(cursor, &number) || number % NUMBER_ONE)
        return FAIL(error, ERROR_ARGUMENT,
                    "frames are whole numbers or ranges, such as \"0-3\" or \"0 1 2 1\"");
    if (number >= number_of(frame_count))
        return FAIL(error, ERROR_ARGUMENT, "there is no frame %lld: the image's frames are 0 to %d",
                    (long long)number_floor(number), frame_count - 1);
    *frame = (int32_t)number_floor(number);
    return true;
}

static bool read_seconds(const char **cursor, Number *seconds, Error *error) {
    return (number_read(cursor, seconds) && *seconds >= NUMBER_ONE / MAX_FPS &&
            *seconds <= number_of(MAX_FRAME_SECONDS)) ||
           FAIL(error, ERROR_ARGUMENT,
                "after a colon come the frame's seconds, from 0.001 to %d, as in \"0:1.5 1-3\"",
                MAX_FRAME_SECONDS);
}

bool frame_list_read(FrameList *list, const char *text, int32_t frame_count, Error *error) {
    const char *const blanks = " \t\r\n", *const separators = ", \t\r\n";
    text += strspn(text, separators);
    do {
        int32_t first, last;
        if (!read_frame(&text, frame_count, &first, error)) return false;
        last = first;
        text += strspn(text, blanks);
        if (*text == '-') {
            text += 1 + strspn(text + 1, blanks);
            if (!read_frame(&text, frame_count, &last, error)) return false;
        }
        Number seconds = 0;
        text += strspn(text, blanks);
        if (*text == ':') {
            text += 1 + strspn(text + 1, blanks);
            if (!read_seconds(&text, &seconds, error)) return false;
        }
        if (abs(last - first) >= MAX_ACTION_FRAMES - list->count)
            return FAIL(error, ERROR_LIMIT, "an action has at most %d frames", MAX_ACTION_FRAMES);
        for (int32_t step = last < first ? -1 : 1, frame = first; frame != last + step; frame += step)
            if (!ARRAY_PUSH(list, (WrittenFrame){frame, seconds})) return FAIL_MEMORY(error);
        text += strspn(text, separators);
    } while (*text);
    return true;
}

static bool keep_frames(ActionDef *action, Arena *arena, const FrameList *list) {
    bool timed = false;
    for (int32_t i = 0; i < list->count; i++) timed |= list->items[i].seconds != 0;
    int32_t *frames = arena_alloc(arena, (size_t)list->count, sizeof *frames);
    int64_t *ends = timed ? arena_alloc(arena, (size_t)list->count, sizeof *ends) : NULL;
    if (!frames || (timed && !ends)) return false;
    for (int32_t i = 0; i < list->count; i++) {
        frames[i] = list->items[i].frame;
        if (timed) ends[i] = (i ? ends[i - 1] : 0) + action_frame_span(list->items[i].seconds, action->fps);
    }
    action->frames = frames;
    action->ends = ends;
    action->frame_count = list->count;
    return true;
}

bool action_def_set_frames(ActionDef *action, const ImageDef *image, Arena *arena, const char *text,
                           Error *error) {
    FrameList list = {0};
    bool ok = frame_list_read(&list, text, image_def_frame_count(image), error) &&
              (keep_frames(action, arena, &list) || FAIL_MEMORY(error));
    ARRAY_FREE(&list);
    return ok;
}

bool cue_def_check(const CueDef *cue, const ActionDef *action, Error *error) {
    if (cue->sound == NONE && !cue->message)
        return FAIL(error, ERROR_ARGUMENT, "a cue needs a sound, a message or both");
    return (cue->step >= 0 && cue->step < action->frame_count) ||
           FAIL(error, ERROR_ARGUMENT,
                "there is no step %d: the steps of this action are 0 to %d, one for each of its frames",
                cue->step, action->frame_count - 1);
}

int32_t image_def_frame_count(const ImageDef *image) {
    if (image->found_count) return image->found_count;
    if (image->layered_frames) return image->layered_frames;
    return (image->size.w / image->frame.w) * (image->size.h / image->frame.h);
}

Rect image_def_frame_rect(const ImageDef *image, int32_t frame) {
    if (image->found_count) return image->found[frame];
    if (image->layered_frames) return rect_of_size(image->size);
    int32_t columns = image->size.w / image->frame.w;
    return rect_at((Point){frame % columns * image->frame.w, frame / columns * image->frame.h}, image->frame);
}

Point image_def_frame_offset(const ImageDef *image, int32_t frame) {
    if (!image->found_count) return (Point){0, 0};
    return (Point){image->frame.w / 2 - image->found[frame].w / 2, image->frame.h - image->found[frame].h};
}

/* Lower is better: the facing itself, its neighbours (side views first), an action for any, then the rest. */
static int32_t mismatch(Facing drawn, Facing wanted) {
    if (drawn == FACING_ANY) return 4;
    int32_t turns = abs((int32_t)drawn - (int32_t)wanted);
    turns = min32(turns, FACING_ANY - turns);
    return turns * 2 + (drawn != FACING_LEFT && drawn != FACING_RIGHT) + (turns > 1);
}

const ActionDef *image_def_action(const ImageDef *image, const char *name, Facing facing) {
    const ActionDef *best = NULL;
    for (int32_t i = 0; i < image->action_count; i++) {
        const ActionDef *action = &image->actions[i];
        if (strcmp(action->name, name) != 0) continue;
        if (!best || mismatch(action->facing, facing) < mismatch(best->facing, facing)) best = action;
    }
    return best;
}

bool image_def_has_diagonals(const ImageDef *image) {
    for (int32_t i = 0; i < image->action_count; i++)
        if (facing_is_diagonal(image->actions[i].facing)) return true;
    return false;
}
