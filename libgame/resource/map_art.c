#include "resource/map_art.h"

#include <string.h>

#include "model/label_def.h"
#include "picture/pixel.h"
#include "picture/shapes.h"
#include "resource/tile.h"
#include "text/text_art.h"

enum { MICROSECONDS_A_MILLISECOND = 1000, SIZES_A_STRIKE = 14 };

static bool all_of(const Derived *derived, Cel *cel) {
    if (!derived || !derived->picture) return false;
    *cel = (Cel){derived->picture, rect_of_size(derived->picture->size)};
    return true;
}

static int32_t frame_at(const TileDef *tile, int64_t time, int64_t *due) {
    int64_t milliseconds = time / MICROSECONDS_A_MILLISECOND;
    int32_t low = 0, high = tile->frame_count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tile->frames[middle].end <= milliseconds)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < tile->frame_count - 1) *due = tile->frames[low].end * MICROSECONDS_A_MILLISECOND - time;
    return tile->frames[low].tile;
}

static bool tile_cel(Request *request, const ImageDef *def, int64_t time, int64_t *due, Cel *cel,
                     Error *error) {
    Library *library = request->lease->library;
    const TileDef *tiles = library->game->tiles.items;
    int32_t tile = tiles[def->tile].frames ? frame_at(&tiles[def->tile], time, due) : def->tile;
    const Sprite *sprite = library_tile(library, tile, error);
    if (!sprite) return false;
    *cel = (Cel){sprite->picture, sprite->source};
    Rect bounds = rect_moved(tile_bounds(&tiles[tile]), -def->cut_at.x, -def->cut_at.y);
    if (rect_equal(bounds, rect_of_size(def->size))) return true;
    Layer layer = {cel->picture, cel->source, {bounds.x, bounds.y}};
    return all_of(cel_of_layers(request, def->size, &layer, 1, error), cel);
}

static TextStyle style_of(const GameDef *game, const LabelDef *label) {
    static const TextAlign aligns[] = {ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT};
    TextStyle style = text_style_plain();
    style.font = label->font;
    style.fonts = game->fonts.items;
    style.font_count = game->fonts.count;
    style.size = label->size;
    style.color = label->color;
    style.bold = label->bold;
    style.italic = label->italic;
    style.align = aligns[label->across];
    style.width = label->wraps ? label->box.source.w : 0;
    return style;
}

static void strike_out(const LabelDef *label, const TextMetrics *metrics, Point at, const Canvas *canvas) {
    const Pen pen = {.color = pixel_premultiply(label->color), .blend = BLEND_OVER};
    for (const TextLine *line = metrics->lines; line < metrics->lines + metrics->line_count; line++) {
        Rect stroke = {at.x + line->area.x, at.y + line->baseline - label->size / 3, line->area.w,
                       max32(1, label->size / SIZES_A_STRIKE)};
        if (!rect_is_empty(stroke)) draw_rectangle(canvas, stroke, &pen);
    }
}

static bool write_label(const Library *library, const LabelDef *label, const Canvas *canvas, Error *error) {
    if (!library->typesetter || !*label->text) return true;
    const TextSpan underline = {0, (int32_t)strlen(label->text), SPAN_UNDERLINE, 0};
    TextStyle style = style_of(library->game, label);
    style.spans = &underline;
    style.span_count = label->underline;
    Point corner;
    Picture *picture = typesetter_render(library->typesetter, label->text, &style, &corner, error);
    const TextMetrics *metrics =
        picture ? typesetter_measure(library->typesetter, label->text, &style, error) : NULL;
    if (metrics) {
        Rect box = label->box.source;
        Point at = {label->wraps ? 0 : (box.w - metrics->size.w) * label->across / 2,
                    (box.h - metrics->size.h) * label->down / 2};
        picture_draw(picture, rect_of_size(picture->size), canvas, (Point){at.x + corner.x, at.y + corner.y});
        if (label->strikeout) strike_out(label, metrics, at, canvas);
    }
    picture_release(picture);
    return metrics != NULL;
}

/* Text that cannot be laid out does not end the game. */
static Picture *draw_label(Library *library, int32_t image, Error *error) {
    const LabelDef *label = library->game->images.items[image].label;
    Canvas canvas;
    Picture *plain = picture_blank((Size){label->box.source.w, label->box.source.h}, library_kernels(library),
                                   &canvas, error);
    if (!plain) return NULL;
    if (!write_label(library, label, &canvas, error)) {
        if (error->kind == ERROR_MEMORY) {
            picture_release(plain);
            return NULL;
        }
        library_warn(library, image, error);
    }
    picture_blank_done(plain);
    if (tile_is_plain(&label->box)) return plain;
    Picture *baked = tile_bake(&label->box, plain, error);
    picture_release(plain);
    return baked;
}

bool map_art_cel(Request *request, int32_t image, int64_t time, int64_t *due, Cel *cel, Error *error) {
    Library *library = request->lease->library;
    const ImageDef *def = &library->game->images.items[image];
    *due = NEVER;
    if (def->source == IMAGE_TILE) return tile_cel(request, def, time, due, cel, error);
    if (def->source == IMAGE_SHAPE) return all_of(cel_of_layers(request, def->size, NULL, 0, error), cel);
    const uintptr_t key = (uintptr_t)def->label;
    Derived *derived = lease_derived(request->lease, (Key){&key, sizeof key}, error);
    if (!derived) return false;
    derived->fleeting = true;
    if (!derived->picture) derived->picture = draw_label(library, image, error);
    return all_of(derived, cel);
}
