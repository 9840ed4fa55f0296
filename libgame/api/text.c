#include "api/text.h"

#include <string.h>

#include "api/arguments.h"
#include "api/game.h"
#include "api/picture.h"
#include "base/limits.h"
#include "picture/edit.h"

_Static_assert((int)GM_ALIGN_START == ALIGN_START && (int)GM_ALIGN_CENTER == ALIGN_CENTER &&
                   (int)GM_ALIGN_END == ALIGN_END && (int)GM_ALIGN_LEFT == ALIGN_LEFT &&
                   (int)GM_ALIGN_RIGHT == ALIGN_RIGHT && (int)GM_SPAN_BOLD == SPAN_BOLD &&
                   (int)GM_SPAN_ITALIC == SPAN_ITALIC && (int)GM_SPAN_UNDERLINE == SPAN_UNDERLINE &&
                   (int)GM_SPAN_COLOR == SPAN_COLOR,
               "as the header says");
_Static_assert(sizeof(gm_text_span) == sizeof(TextSpan) && sizeof(gm_text_line) == sizeof(TextLine) &&
                   offsetof(gm_text_line, baseline) == offsetof(TextLine, baseline),
               "each is passed as the other");

static const gm_text_desc defaults = {
    .font_size = 16, .color = 0xffffffff, .outline_color = 0xff000000, .spacing = 1};

Typesetter *engine_typesetter(gm_engine *engine) {
    if (!engine->typesetter) engine->typesetter = typesetter_create();
    if (!engine->typesetter) (void)FAIL_MEMORY(&engine->error);
    return engine->typesetter;
}

/* It must be usable in a list of fonts. */
static bool check_font_name(const char *name, Error *error) {
    if (!allow_text(name, "the font's name", error)) return false;
    return !name || (*name && *name != ' ' && name[strlen(name) - 1] != ' ' && !strchr(name, ',')) ||
           FAIL(error, ERROR_ARGUMENT,
                "a font's name cannot be empty, hold a comma, or have a space at an end");
}

/* Takes over the stream. NULL passes on the error that it came of. */
static bool add_font(gm_engine *engine, Stream *stream, const char *name, const char **family) {
    if (family) *family = "";
    if (!stream) return false;
    bool ok = check_font_name(name, &engine->error) && engine_typesetter(engine) &&
              typesetter_read_font(engine->typesetter, stream, name, family, &engine->error);
    stream_release(stream);
    return ok;
}

static Stream *open_file(const char *written, Error *error) {
    Arena arena = {0};
    const char *path =
        need_pointer(written, "the path", error) ? path_resolve(&arena, NULL, written, error) : NULL;
    Stream *stream = path ? stream_open(path, 0, -1, error) : NULL;
    arena_free(&arena);
    return stream;
}

gm_status gm_font_load(gm_engine *engine, const char *path, const char *name, const char **family) {
    return API_CALL(engine, add_font(engine, open_file(path, &engine->error), name, family));
}

static Stream *open_memory(const uint8_t *bytes, size_t size, Error *error) {
    bool ok = need_pointer(bytes, "the font", error) &&
              (size <= MAX_FONT_BYTES ||
               FAIL(error, ERROR_LIMIT, "a font can be at most %d MiB", MAX_FONT_BYTES >> 20));
    return ok ? stream_of_memory(bytes, size, "the font in memory", error) : NULL;
}

gm_status gm_font_load_memory(gm_engine *engine, const uint8_t *bytes, size_t size, const char *name,
                              const char **family) {
    return API_CALL(engine, add_font(engine, open_memory(bytes, size, &engine->error), name, family));
}

void gm_text_desc_init(gm_text_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

/* The typesetter, which this makes, checks the rest. */
static bool read_style(gm_engine *engine, const char *text, const gm_text_desc *given, TextStyle *style) {
    Error *error = &engine->error;
    gm_text_desc desc = defaults;
    if (!need_pointer(text, "the text", error) || (given && !DESC_READ(&desc, given, error)) ||
        !need_array(desc.spans, desc.span_count, "the spans", error))
        return false;
    const Game *game = desc.game ? engine_need(engine, desc.game, GM_HANDLE_GAME) : NULL;
    if (desc.game && !game) return false;
    *style = (TextStyle){.font = desc.font,
                         .size = desc.font_size,
                         .color = desc.color,
                         .outline_color = desc.outline_color,
                         .outline = desc.outline,
                         .width = desc.width,
                         .align = (TextAlign)desc.align,
                         .bold = desc.bold,
                         .italic = desc.italic,
                         .spacing = desc.spacing,
                         .language = desc.language,
                         .spans = (const TextSpan *)desc.spans,
                         .span_count = desc.span_count,
                         .fonts = game ? game->def->fonts.items : NULL,
                         .font_count = game ? game->def->fonts.count : 0};
    return engine_typesetter(engine) != NULL;
}

static bool measure(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_text_info *result,
                    size_t size) {
    TextStyle style;
    if (!need_struct(result, size, "the info", &engine->error) || !read_style(engine, text, desc, &style))
        return false;
    const TextMetrics *metrics = typesetter_measure(engine->typesetter, text, &style, &engine->error);
    if (!metrics) return false;
    gm_text_info info = {.width = metrics->size.w,
                         .height = metrics->size.h,
                         .baseline = metrics->lines[0].baseline,
                         .picture_x = metrics->picture.x,
                         .picture_y = metrics->picture.y,
                         .picture_width = metrics->picture.w,
                         .picture_height = metrics->picture.h,
                         .line_count = metrics->line_count,
                         .lines = (const gm_text_line *)metrics->lines};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_text_measure(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_text_info *info,
                          size_t size) {
    return API_CALL(engine, measure(engine, text, desc, info, size));
}

static Picture *art_of(gm_engine *engine, const char *text, const gm_text_desc *desc, Point *corner) {
    TextStyle style;
    if (!read_style(engine, text, desc, &style)) return NULL;
    return typesetter_render(engine->typesetter, text, &style, corner, &engine->error);
}

/* The host gets a copy, since it may draw on it. */
static bool render(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_handle *result) {
    Picture *art = need_result(result, &engine->error) ? art_of(engine, text, desc, NULL) : NULL;
    if (!art) return false;
    Canvas canvas;
    Picture *copy = picture_blank(art->size, engine->painter.kernels, &canvas, &engine->error);
    if (copy) {
        picture_draw(art, rect_of_size(art->size), &canvas, (Point){0, 0});
        picture_blank_done(copy);
    }
    picture_release(art);
    return picture_hand_over(engine, copy, result);
}

gm_status gm_text_render(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_handle *picture) {
    return API_CALL(engine, render(engine, text, desc, picture));
}

typedef struct Stamp {
    Picture *art;
    Point at;
} Stamp;

static bool paint_stamp(const Canvas *canvas, const void *context) {
    const Stamp *stamp = context;
    picture_draw(stamp->art, rect_of_size(stamp->art->size), canvas, stamp->at);
    return true;
}

static bool draw(gm_engine *engine, gm_handle handle, Point at, const char *text, const gm_text_desc *desc) {
    Error *error = &engine->error;
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !take_whole(&at.x, 0, -MAX_COORDINATE, MAX_COORDINATE, "x", error) ||
        !take_whole(&at.y, 0, -MAX_COORDINATE, MAX_COORDINATE, "y", error))
        return false;
    Point corner;
    Picture *art = art_of(engine, text, desc, &corner);
    if (!art) return false;
    Stamp stamp = {art, {at.x + corner.x, at.y + corner.y}};
    Edit edit = {.area = rect_at(stamp.at, art->size),
                 .paint = paint_stamp,
                 .context = &stamp,
                 .kernels = engine->painter.kernels};
    bool ok = picture_edit(picture, edit, error);
    picture_release(art);
    return ok;
}

gm_status gm_text_draw(gm_engine *engine, gm_handle picture, int32_t x, int32_t y, const char *text,
                       const gm_text_desc *desc) {
    return API_CALL(engine, draw(engine, picture, (Point){x, y}, text, desc));
}
