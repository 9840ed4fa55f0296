#include "text/text_art.h"

#include <string.h>

#include "text/cache.h"
#include "text/fonts.h"

struct Typesetter {
    Fonts fonts;
    TextCache cache;
    int32_t fonts_seen; /* How many there were when the cache was last emptied. */
    Buffer plain, styled, key;
};

/* What Pango keeps for a layout, for each byte of its text and for each line or span, roughly. */
enum { LAYOUT_COST = 1024, BYTE_COST = 48, RUN_COST = 400 };

enum { MAX_LANGUAGE = 35, MAX_TABS = 256 };

Typesetter *typesetter_create(void) {
    return calloc(1, sizeof(Typesetter));
}

static void free_buffers(Typesetter *typesetter) {
    buffer_free(&typesetter->plain);
    buffer_free(&typesetter->styled);
    buffer_free(&typesetter->key);
    typesetter->plain = typesetter->styled = typesetter->key = (Buffer){0};
}

void typesetter_destroy(Typesetter *typesetter) {
    if (!typesetter) return;
    text_cache_clear(&typesetter->cache);
    fonts_free(&typesetter->fonts);
    free_buffers(typesetter);
    free(typesetter);
}

static bool give_family(const Typesetter *typesetter, int32_t index, const char **family) {
    if (index != NONE && family) *family = fonts_family(&typesetter->fonts, index);
    return index != NONE;
}

bool typesetter_add_font(Typesetter *typesetter, const char *path, const char **family, Error *error) {
    return give_family(typesetter, fonts_add_path(&typesetter->fonts, NULL, path, error), family);
}

bool typesetter_read_font(Typesetter *typesetter, const Stream *stream, const char *name, const char **family,
                          Error *error) {
    return give_family(typesetter, fonts_add_stream(&typesetter->fonts, stream, name, error), family);
}

static bool check_range(double value, double least, double most, const char *what, Error *error) {
    return (value >= least && value <= most) ||
           FAIL(error, ERROR_ARGUMENT, "the text's %s must be from %.10g to %.10g, not %.10g", what, least,
                most, value);
}

static bool check_text(const char *text, size_t most, const char *what, Error *error) {
    if (strnlen(text, most + 1) > most)
        return FAIL(error, ERROR_LIMIT, "%s can be at most %zu bytes long", what, most);
    for (const char *at = text, *next = text; *at; at = next)
        if (text_next(&next) < 0)
            return FAIL(error, ERROR_ARGUMENT, "%s is not UTF-8 at byte %td", what, at - text);
    return true;
}

/* For each tab, Pango adds up the line so far. */
static bool check_tabs(const char *text, Error *error) {
    for (int32_t tabs = 0; *text; text++) {
        tabs = *text == '\n' ? 0 : tabs + (*text == '\t');
        if (tabs > MAX_TABS)
            return FAIL(error, ERROR_LIMIT, "a line of text can have at most %d tabs", MAX_TABS);
    }
    return true;
}

static bool check_language(const char *language, Error *error) {
    size_t length = strspn(language, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
    return (length <= MAX_LANGUAGE && !language[length]) ||
           FAIL(error, ERROR_ARGUMENT, "the text's language must be a tag such as \"ja\" or \"zh-TW\"");
}

static bool check_spans(const char *text, const TextStyle *style, Error *error) {
    if (style->span_count > MAX_TEXT_SPANS)
        return FAIL(error, ERROR_LIMIT, "a text can have at most %d spans", MAX_TEXT_SPANS);
    int64_t end = 0, length = (int64_t)strlen(text);
    for (int32_t i = 0; i < style->span_count; i++) {
        const TextSpan *span = &style->spans[i];
        if (span->start < 0 || span->length < 0 || (int64_t)span->start + span->length > length)
            return FAIL(error, ERROR_ARGUMENT, "span %d lies outside the text", i);
        if (span->start < end) return FAIL(error, ERROR_ARGUMENT, "span %d starts before the last ends", i);
        end = span->start + span->length;
        if ((text[span->start] & 0xc0) == 0x80 || (text[end] & 0xc0) == 0x80)
            return FAIL(error, ERROR_ARGUMENT, "span %d starts or ends inside a character", i);
        if (span->flags > SPAN_ALL) return FAIL(error, ERROR_ARGUMENT, "span %d has unknown flags", i);
    }
    return true;
}

static bool check(const char *text, const TextStyle *style, Error *error) {
    return check_text(text, MAX_LAID_OUT_BYTES, "the text", error) && check_tabs(text, error) &&
           (!style->font || check_text(style->font, MAX_FONT_LIST, "the list of fonts", error)) &&
           (!style->language || check_language(style->language, error)) &&
           check_range(style->size, 1, MAX_TEXT_SIZE, "size", error) &&
           check_range(style->outline, 0, MAX_TEXT_OUTLINE, "outline", error) &&
           check_range(style->spacing, 0.25, MAX_TEXT_SPACING, "spacing", error) &&
           check_range(style->width, 0, MAX_TEXT_SIDE, "width", error) &&
           check_range((int32_t)style->align, ALIGN_START, ALIGN_RIGHT, "alignment", error) &&
           check_spans(text, style, error);
}

static void add_terminated(Buffer *key, const char *text) {
    buffer_add_bytes(key, text, strlen(text) + 1);
}

/* All that decides the pixels. The styled families follow from the plain ones. */
static bool write_key(Typesetter *typesetter, const char *text, const TextStyle *style) {
    Buffer *key = &typesetter->key;
    const double numbers[] = {style->size,  style->color, style->outline_color, style->outline, style->width,
                              style->align, style->bold,  style->italic,        style->spacing};
    buffer_add_bytes(key, (const char *)numbers, sizeof numbers);
    buffer_add_bytes(key, (const char *)&style->part, sizeof style->part);
    add_terminated(key, buffer_text(&typesetter->plain));
    add_terminated(key, style->language ? style->language : "");
    add_terminated(key, text);
    buffer_add_bytes(key, (const char *)&style->sizing_count, sizeof style->sizing_count);
    if (style->sizing_count)
        buffer_add_bytes(key, (const char *)style->sizings,
                         (size_t)style->sizing_count * sizeof *style->sizings);
    if (style->span_count)
        buffer_add_bytes(key, (const char *)style->spans, (size_t)style->span_count * sizeof *style->spans);
    return !key->failed;
}

/* The most that it could take, in one line. */
static double extent_of(const char *text, const TextStyle *style) {
    double extent = text_length(text) * style->size;
    for (int32_t i = 0; i < style->sizing_count; i++)
        extent += style->sizings[i].length * style->sizings[i].size + style->sizings[i].gap.w;
    return extent;
}

static CachedText *lay_out(Typesetter *typesetter, const char *text, const TextStyle *style, Error *error) {
    const TextModule *module = typesetter->cache.module = typesetter->fonts.module;
    Families families = {buffer_text(&typesetter->plain), buffer_text(&typesetter->styled)};
    TextLayout *layout = extent_of(text, style) <= MAX_TEXT_EXTENT
                             ? module->lay_out(typesetter->fonts.map, text, style, &families)
                             : NULL;
    if (!layout) {
        error_set(error, ERROR_LIMIT, "the text is too long for its size: it reaches past %d pixels",
                  MAX_TEXT_EXTENT);
        return NULL;
    }
    size_t runs = (size_t)module->metrics(layout)->line_count + (size_t)style->span_count;
    CachedText *cached = text_cache_add(&typesetter->cache, &typesetter->key, layout,
                                        LAYOUT_COST + BYTE_COST * strlen(text) + RUN_COST * runs);
    if (!cached) (void)FAIL_MEMORY(error);
    return cached;
}

static CachedText *find(Typesetter *typesetter, const char *text, const TextStyle *style, Error *error) {
    Fonts *fonts = &typesetter->fonts;
    if (!check(text, style, error) || !fonts_start(fonts, error)) return NULL;
    buffer_cut(&typesetter->plain, 0);
    buffer_cut(&typesetter->styled, 0);
    buffer_cut(&typesetter->key, 0);
    if (!fonts_resolve(fonts, style, &typesetter->plain, &typesetter->styled, error) ||
        !(write_key(typesetter, text, style) || FAIL_MEMORY(error))) {
        free_buffers(typesetter);
        return NULL;
    }
    /* A new font may have glyphs that were missing. */
    if (typesetter->fonts_seen != fonts->added.count) text_cache_clear(&typesetter->cache);
    typesetter->fonts_seen = fonts->added.count;
    CachedText *cached = text_cache_find(&typesetter->cache, &typesetter->key);
    return cached ? cached : lay_out(typesetter, text, style, error);
}

const TextMetrics *typesetter_measure(Typesetter *typesetter, const char *text, const TextStyle *style,
                                      Error *error) {
    const CachedText *cached = find(typesetter, text, style, error);
    return cached ? typesetter->fonts.module->metrics(cached->layout) : NULL;
}

bool typesetter_map(Typesetter *typesetter, const char *text, const TextStyle *style, TextMap *map,
                    Error *error) {
    const CachedText *cached = find(typesetter, text, style, error);
    if (cached) *map = typesetter->fonts.module->map(cached->layout);
    return cached != NULL;
}

typedef struct FontFilter {
    const Fonts *fonts;
    FontVisitor *visit;
    void *context;
} FontFilter;

static void pass_on_font(void *context, const char *family, const char *path) {
    const FontFilter *filter = context;
    if (!fonts_own(filter->fonts, path)) filter->visit(filter->context, family, path);
}

bool typesetter_system_fonts(Typesetter *typesetter, const char *text, const TextStyle *style,
                             FontVisitor *visit, void *context, Error *error) {
    const CachedText *cached = find(typesetter, text, style, error);
    if (cached)
        typesetter->fonts.module->fonts_used(cached->layout, pass_on_font,
                                             &(FontFilter){&typesetter->fonts, visit, context});
    return cached != NULL;
}

static Picture *paint(const TextModule *module, const TextLayout *layout, Error *error) {
    Rect area = module->metrics(layout)->picture;
    if (area.w > MAX_TEXT_SIDE || area.h > MAX_TEXT_SIDE || (int64_t)area.w * area.h > MAX_TEXT_PIXELS) {
        error_set(error, ERROR_LIMIT,
                  "the text would be %d by %d pixels; the limit is %d a side and %d in all", area.w, area.h,
                  MAX_TEXT_SIDE, MAX_TEXT_PIXELS);
        return NULL;
    }
    Canvas canvas;
    Picture *picture = picture_blank((Size){area.w, area.h}, &kernels_scalar, &canvas, error);
    if (!picture) return NULL;
    if (!module->paint(layout, canvas.pixels)) {
        picture_release(picture);
        error_set(error, ERROR_DATA, "cannot paint the text: a font is damaged, or memory ran out");
        return NULL;
    }
    picture_blank_done(picture);
    return picture;
}

Picture *typesetter_render(Typesetter *typesetter, const char *text, const TextStyle *style, Point *corner,
                           Error *error) {
    const CachedText *cached = find(typesetter, text, style, error);
    if (!cached) return NULL;
    const TextModule *module = typesetter->fonts.module;
    Rect area = module->metrics(cached->layout)->picture;
    if (corner) *corner = (Point){area.x, area.y};
    if (cached->picture) return picture_retain(cached->picture);
    Picture *picture = paint(module, cached->layout, error);
    if (picture) text_cache_keep_picture(&typesetter->cache, picture);
    return picture;
}
