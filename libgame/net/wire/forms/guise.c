#include "net/wire/forms/guise.h"

#include "base/limits.h"
#include "model/strokes.h"
#include "world/fields.h"

static void put_detail(Buffer *out, const Detail *detail) {
    wire_put(out, (uint64_t)detail->opacity);
    wire_put_signed(out, detail->brightness);
    wire_put(out, detail->tint);
    wire_put(out, (uint64_t)detail->scale);
    wire_put(out, (uint64_t)detail->fade);
    wire_put(out, (uint64_t)detail->flip_x + 2 * (uint64_t)detail->flip_y);
    wire_put(out, (uint64_t)detail->worn_count);
    for (int32_t i = 0; i < detail->worn_count; i++) wire_put_index(out, detail->worn[i]);
}

void guise_put(Buffer *out, const Guise *guise) {
    wire_put_index(out, guise->image);
    wire_put(out, guise->flags);
    if (!(guise->flags & GUISE_GAIT))
        wire_put(out, (uint64_t)(guise->flags & GUISE_ACTION ? guise->action : guise->frame));
    if (guise->flags & (GUISE_GAIT | GUISE_ACTION)) wire_put(out, (uint64_t)guise->start);
    if (guise->flags & GUISE_DETAILED) put_detail(out, &guise->detail);
    if (guise->flags & GUISE_BUTTON) {
        wire_put_index(out, guise->hover);
        wire_put_index(out, guise->pressed);
    }
    if (guise->flags & GUISE_PLAYBACK) {
        wire_put(out, (uint64_t)guise->detail.time);
        wire_put(out, (uint64_t)guise->cued_at);
    }
}

static void get_detail(Intake *in, const GameDef *game, Detail *detail) {
    detail->opacity = (int32_t)wire_get(in, 255);
    detail->brightness = (int32_t)wire_get_signed(in, -255, 255);
    detail->tint = (uint32_t)wire_get(in, 0xffffff);
    detail->scale = wire_get_amount(in, number_of(MAX_SCALE));
    detail->fade = (int32_t)wire_get(in, 255);
    uint64_t flips = wire_get(in, 3);
    detail->flip_x = flips & 1;
    detail->flip_y = flips & 2;
    for (int32_t count = wire_get_count(in, MAX_WORN); count; count--) {
        int32_t image = wire_get_image(in, game);
        if (image != NONE) detail->worn[detail->worn_count++] = image;
    }
}

static bool is_between(Value value, int64_t least, int64_t most) {
    return value.type == VALUE_NUMBER && value.number >= number_of(least) && value.number <= number_of(most);
}

static bool are_coordinates(Value list, int32_t first, int32_t count) {
    for (int32_t i = first; i < first + count; i++)
        if (!is_between(value_item(list, i), -MAX_COORDINATE, MAX_COORDINATE)) return false;
    return true;
}

static bool are_points(Value points) {
    bool ok = value_count(points) >= 2 && value_count(points) <= MAX_SHAPE_POINTS;
    for (int32_t i = 0; ok && i < value_count(points); i++) ok = are_coordinates(value_item(points, i), 0, 2);
    return ok;
}

static bool is_frame(const GameDef *game, Value index, Value frame) {
    if (!is_between(index, 0, game->images.count - 1) || index.number % NUMBER_ONE) return false;
    const ImageDef *image = &game->images.items[number_floor(index.number)];
    return image->source != IMAGE_SCRIPT && is_between(frame, 0, image_def_frame_count(image) - 1);
}

static bool is_stroke(const GameDef *game, Value stroke) {
    Value type = value_item(stroke, STROKE_TYPE), thickness = value_item(stroke, STROKE_THICKNESS);
    if (!is_between(type, 0, STROKE_TEXT)) return false;
    bool pen = is_between(value_item(stroke, STROKE_COLOR), 0, UINT32_MAX) &&
               is_between(thickness, 0, MAX_THICKNESS);
    switch ((StrokeType)number_floor(type.number)) {
    case STROKE_LINE:
    case STROKE_POLYGON: return pen && are_points(value_item(stroke, STROKE_PARTS));
    case STROKE_IMAGE:
        return are_coordinates(stroke, STROKE_PARTS, 2) &&
               is_frame(game, value_item(stroke, STROKE_PARTS + 2), value_item(stroke, STROKE_PARTS + 3));
    case STROKE_TEXT:
        return pen && thickness.number >= NUMBER_ONE / 10 && are_coordinates(stroke, STROKE_PARTS, 2) &&
               value_item(stroke, STROKE_PARTS + 4).type == VALUE_TRUTH;
    default: return pen && are_coordinates(stroke, STROKE_PARTS, 4);
    }
}

static Value get_strokes(Intake *in, const GameDef *game) {
    Value strokes = wire_get_value(in);
    bool ok = value_count(strokes) <= MAX_STROKES;
    for (int32_t i = 0; game && ok && i < value_count(strokes); i++)
        ok = is_stroke(game, value_item(strokes, i));
    if (!intake_need(in, ok, "a stroke cannot be drawn")) value_release(&strokes);
    return strokes;
}

Guise guise_get(Intake *in, const GameDef *game) {
    Guise guise = guise_none();
    guise.image = wire_get_image(in, game);
    const ImageDef *image = guise.image == NONE ? NULL : &game->images.items[guise.image];
    guise.flags = (uint32_t)wire_get(in, ALL_GUISES);
    if (!(guise.flags & (GUISE_GAIT | GUISE_ACTION))) {
        guise.frame = wire_get_frame(in, game, guise.image);
    } else {
        if (!(guise.flags & GUISE_GAIT)) {
            guise.action = (int32_t)wire_get(in, MAX_ACTIONS);
            (void)intake_need(in, !image || guise.action < image->action_count,
                              "an image has no such action");
        }
        guise.start = wire_get_tick(in);
    }
    if (guise.flags & GUISE_DETAILED) get_detail(in, game, &guise.detail);
    if (guise.flags & GUISE_BUTTON) {
        guise.hover = wire_get_image(in, game);
        guise.pressed = wire_get_image(in, game);
    }
    if (guise.flags & GUISE_PLAYBACK) {
        guise.detail.time = (int64_t)wire_get(in, MAX_IMAGE_LENGTH);
        guise.cued_at = wire_get_tick(in);
    }
    if (guise.flags & GUISE_STROKES) guise.detail.strokes = get_strokes(in, game);
    if (image && !in->fault) return guise;
    value_release(&guise.detail.strokes);
    return guise_none();
}
