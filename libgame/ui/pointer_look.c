#include "ui/pointer_look.h"

#include <math.h>

#include "picture/pixel.h"

static bool has_cursor(const Widget *widget) {
    return widget->visible && !(widget->state & STATE_DISABLED) &&
           (widget->style.cursor || widget->style.cursor_image);
}

/* The pointer passes through a game's layers, but they have the first say. */
static const Widget *front_layer(const Widget *widget) {
    for (const Widget *layer = widget->last; layer; layer = layer->previous) {
        if (!layer->visible || !(layer->kind->traits & WIDGET_CLEAR)) continue;
        const Widget *found = has_cursor(layer) ? layer : front_layer(layer);
        if (found) return found;
    }
    return NULL;
}

static const Widget *chooser(const Desk *desk) {
    const Widget *widget = desk->captor ? desk->captor : desk->hovered;
    const Widget *layer = widget && widget->kind->traits & WIDGET_PLAYS ? front_layer(widget) : NULL;
    if (layer) return layer;
    /* What a field has opened is not text. */
    while (widget && (!has_cursor(widget) || widget->kind->traits & WIDGET_CLEAR))
        widget = widget->opener && widget->opener->kind->traits & WIDGET_TYPES ? widget->opener->parent
                                                                               : widget_owner(widget);
    return widget ? widget : desk->root;
}

static PointerLook look_of(const Widget *widget, double density) {
    const Style *style = &widget->style;
    PointerLook look = {.shape = (CursorShape)style->cursor, .source = style->cursor_image};
    if (!look.source) return look;
    Size size = look.source->size;
    double scale = (style->cursor_scale > 0 ? style->cursor_scale : fmax(1, round(widget->scale))) / density;
    scale = fmin(scale, (double)MAX_CURSOR_SIDE / max32(size.w, size.h));
    look.size = (Size){max32((int32_t)lround(size.w * scale), 1), max32((int32_t)lround(size.h * scale), 1)};
    look.hot = (Point){min32((int32_t)((style->cursor_x + 0.5) * scale), look.size.w - 1),
                       min32((int32_t)((style->cursor_y + 0.5) * scale), look.size.h - 1)};
    look.revision = look.source->revision;
    return look;
}

static PointerLook look_at_pointer(const Desk *desk, double density) {
    Widget *under = desk->captor ? desk->captor : desk->hovered;
    bool has_own = under && under->kind->cursor && !(under->state & STATE_DISABLED);
    CursorShape shape = has_own ? under->kind->cursor(under, desk->pointer) : CURSOR_AUTO;
    return shape ? (PointerLook){.shape = shape} : look_of(chooser(desk), density);
}

Picture *pointer_look_draw(const PointerLook *look, const Kernels *kernels, Canvas *canvas, Error *error) {
    Picture *source = look->source;
    Picture *picture =
        picture_prepare(source, error) ? picture_blank(look->size, kernels, canvas, error) : NULL;
    if (!picture) return NULL;
    Mark mark = {.type = MARK_PICTURE,
                 .area = canvas->area,
                 .seen = canvas->area,
                 .picture = source,
                 .source = rect_of_size(source->size),
                 .opacity = 255,
                 .smooth = look->size.w % source->size.w != 0};
    (void)mark_paint(&mark, canvas);
    picture_blank_done(picture);
    return picture;
}

static bool show(const PointerLook *look, Screen *screen, const Kernels *kernels, Error *error) {
    CursorLook cursor = {look->shape, NULL, look->size, look->hot};
    if (look->source) {
        Canvas canvas;
        Picture *picture = pointer_look_draw(look, kernels, &canvas, error);
        if (!picture) return false;
        cursor.pixels = malloc((size_t)look->size.w * (size_t)look->size.h * sizeof *cursor.pixels);
        for (int32_t i = 0; cursor.pixels && i < look->size.w * look->size.h; i++)
            cursor.pixels[i] = pixel_unpremultiply(*canvas_at(&canvas, i % look->size.w, i / look->size.w));
        picture_release(picture);
        if (!cursor.pixels) return FAIL_MEMORY(error);
    }
    screen_set_cursor(screen, &cursor);
    free(cursor.pixels);
    return true;
}

bool pointer_look_update(PointerLook *look, const Desk *desk, Screen *screen, double density, Error *error) {
    PointerLook now = look_at_pointer(desk, density);
    if (now.shape == look->shape && now.source == look->source && now.revision == look->revision &&
        size_equal(now.size, look->size) && now.hot.x == look->hot.x && now.hot.y == look->hot.y)
        return true;
    now.changes = look->changes + 1;
    if (now.source) picture_retain(now.source);
    pointer_look_free(look);
    *look = now;
    return !screen || show(look, screen, desk->toolkit->kernels, error);
}

void pointer_look_free(PointerLook *look) {
    picture_release(look->source);
    *look = (PointerLook){0};
}
