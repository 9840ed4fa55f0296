#include "resource/strokes.h"

#include "base/limits.h"
#include "model/strokes.h"
#include "picture/pixel.h"
#include "picture/shapes.h"
#include "play/transcript.h"
#include "text/text_art.h"

static Value part_of(Value stroke, int32_t index) {
    return value_item(stroke, STROKE_PARTS + index);
}

static double amount_of(Value value) {
    return number_to_double(value_as_number(value));
}

static int32_t whole_of(Value stroke, int32_t index) {
    return (int32_t)number_floor(value_as_number(part_of(stroke, index)) + NUMBER_ONE / 2);
}

static uint32_t color_in(Value stroke) {
    return (uint32_t)number_floor(value_as_number(value_item(stroke, STROKE_COLOR)));
}

static bool draw_points(Value points, bool closed, const Pen *pen, const Canvas *canvas) {
    Spot spots[MAX_SHAPE_POINTS];
    int32_t count = min32(value_count(points), MAX_SHAPE_POINTS);
    for (int32_t i = 0; i < count; i++)
        spots[i] = (Spot){amount_of(value_item(value_item(points, i), 0)),
                          amount_of(value_item(value_item(points, i), 1))};
    return (closed ? draw_polygon : draw_line)(canvas, spots, count, pen);
}

static bool draw_shape(StrokeType type, Value stroke, const Canvas *canvas) {
    Pen pen = {pixel_premultiply(color_in(stroke)), BLEND_OVER,
               amount_of(value_item(stroke, STROKE_THICKNESS)), true};
    if (type == STROKE_LINE || type == STROKE_POLYGON)
        return draw_points(part_of(stroke, 0), type == STROKE_POLYGON, &pen, canvas);
    Rect area = {whole_of(stroke, 0), whole_of(stroke, 1), whole_of(stroke, 2), whole_of(stroke, 3)};
    if (rect_is_empty(area)) return true;
    if (type == STROKE_ELLIPSE) return draw_ellipse(canvas, area, &pen);
    draw_rectangle(canvas, area, &pen);
    return true;
}

static bool draw_image(Library *library, Value stroke, const Canvas *canvas, Error *error) {
    Cel cel;
    if (!library_cel(library, whole_of(stroke, 2), whole_of(stroke, 3), &cel, error)) return false;
    picture_draw(cel.picture, cel.source, canvas, (Point){whole_of(stroke, 0), whole_of(stroke, 1)});
    return true;
}

static bool draw_words(const Library *library, const char *text, Value stroke, const Canvas *canvas,
                       Error *error) {
    TextStyle style = text_style_plain();
    style.size = amount_of(value_item(stroke, STROKE_THICKNESS));
    style.color = color_in(stroke);
    style.font = part_of(stroke, 3).type ? value_as_text(part_of(stroke, 3)) : NULL;
    style.fonts = library->game->fonts.items;
    style.font_count = library->game->fonts.count;
    Point at = {whole_of(stroke, 0), whole_of(stroke, 1)}, corner;
    if (part_of(stroke, 4).truth) {
        const TextMetrics *metrics = typesetter_measure(library->typesetter, text, &style, error);
        if (!metrics) return false;
        at = (Point){at.x - metrics->size.w / 2, at.y - metrics->size.h / 2};
    }
    Picture *picture = typesetter_render(library->typesetter, text, &style, &corner, error);
    if (!picture) return false;
    picture_draw(picture, rect_of_size(picture->size), canvas, (Point){at.x + corner.x, at.y + corner.y});
    picture_release(picture);
    return true;
}

static bool draw_text(const Library *library, Value stroke, const Canvas *canvas, Error *error) {
    static const Transcript untranslated;
    if (!library->typesetter) return true;
    Buffer text = {0};
    transcript_render(library->transcript ? library->transcript : &untranslated, part_of(stroke, 2), &text);
    bool ok =
        text.failed ? FAIL_MEMORY(error) : draw_words(library, buffer_text(&text), stroke, canvas, error);
    buffer_free(&text);
    return ok;
}

static StrokeType type_of(Value stroke) {
    return (StrokeType)number_floor(value_as_number(value_item(stroke, STROKE_TYPE)));
}

int32_t stroke_image(Value stroke) {
    return type_of(stroke) == STROKE_IMAGE ? whole_of(stroke, 2) : NONE;
}

static bool draw_stroke(Library *library, Value stroke, const Canvas *canvas, Error *error) {
    StrokeType type = type_of(stroke);
    switch (type) {
    case STROKE_IMAGE: return draw_image(library, stroke, canvas, error);
    case STROKE_TEXT: return draw_text(library, stroke, canvas, error);
    case STROKE_FAULT: return FAIL(error, ERROR_DATA, "%s", value_as_text(part_of(stroke, 0)));
    default: return draw_shape(type, stroke, canvas) || FAIL_MEMORY(error);
    }
}

bool strokes_draw(Library *library, Value strokes, const Canvas *canvas, Error *error) {
    for (int32_t i = 0; i < value_count(strokes); i++)
        if (!draw_stroke(library, value_item(strokes, i), canvas, error)) return false;
    return true;
}
