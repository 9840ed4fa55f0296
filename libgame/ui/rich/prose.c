#include "ui/rich/prose.h"

#include <math.h>

#include "base/hash.h"

bool prose_read(Prose *prose, const char *text, Error *error) {
    const Tagged *tagged = &prose->tagged;
    tagged_free(&prose->tagged);
    prose->links.count = prose->gaps.count = 0;
    prose->measured_for = 0;
    bool read = tagged_read(&prose->tagged, text, error), ok = true;
    prose->paragraphs.count = min32(prose->paragraphs.count, tagged->paragraphs.count);
    while (ok && prose->paragraphs.count < tagged->paragraphs.count)
        ok = ARRAY_PUSH(&prose->paragraphs, (Measured){0});
    for (int32_t i = 0; ok && i < tagged->links.count; i++) ok = ARRAY_PUSH(&prose->links, (Link){0});
    for (int32_t i = 0; ok && i < tagged->tags.count; i++)
        ok = tagged->tags.items[i].type != TAG_WIDGET || ARRAY_PUSH(&prose->gaps, (Gap){.tag = i});
    if (!ok) prose->paragraphs.count = prose->links.count = prose->gaps.count = 0;
    return read && (ok || FAIL_MEMORY(error));
}

void prose_free(Prose *prose) {
    tagged_free(&prose->tagged);
    ARRAY_FREE(&prose->paragraphs);
    ARRAY_FREE(&prose->links);
    ARRAY_FREE(&prose->gaps);
    ARRAY_FREE(&prose->spans);
    ARRAY_FREE(&prose->sizings);
}

static int compare_gap(const void *tag, const void *gap) {
    return *(const int32_t *)tag - ((const Gap *)gap)->tag;
}

/* NULL unless the tag is a [widget]. */
static Gap *gap_of(const Prose *prose, int32_t tag) {
    return prose->tagged.tags.items[tag].type == TAG_WIDGET
               ? bsearch(&tag, prose->gaps.items, (size_t)prose->gaps.count, sizeof(Gap), compare_gap)
               : NULL;
}

typedef struct Letters {
    uint32_t flags, color;
    double size; /* In points. */
} Letters;

static void apply_rules(const Widget *widget, const char *names, uint32_t state, Letters *letters) {
    Style style = {.color = {letters->color, SWATCH_NONE}, .font_size = letters->size};
    theme_apply(widget->theme, names, state, &style);
    letters->flags |= (style.bold ? SPAN_BOLD : 0U) | (style.italic ? SPAN_ITALIC : 0U);
    letters->color = theme_color(widget->theme, style.color);
    letters->size = style.font_size;
}

static Letters letters_of(const Prose *prose, const Widget *widget, int32_t index) {
    if (index == NONE) return (Letters){0, widget->style.color.argb, widget->style.font_size};
    const Tag *tag = &prose->tagged.tags.items[index];
    Letters letters = letters_of(prose, widget, tag->outer);
    if (tag->type <= TAG_UNDERLINE) letters.flags |= 1U << tag->type;
    if (tag->type == TAG_COLOR) letters.color = theme_color(widget->theme, tag->ink);
    if (tag->type == TAG_SIZE) letters.size = tag->size;
    if (tag->type == TAG_CLASS) apply_rules(widget, tagged_argument(&prose->tagged, index), 0, &letters);
    if (tag->type == TAG_LINK) {
        letters.flags |= SPAN_UNDERLINE;
        letters.color = widget_part(widget, "richtext.link", prose->links.items[tag->link].state).color.argb;
    }
    return letters;
}

/* A gap's middle is level with that of the capitals. */
static TextSizing sizing_of(const Widget *widget, const Run *run, const Gap *gap, double points) {
    double size = fmax(1, fmin(points * widget->scale, MAX_TEXT_SIZE));
    TextSizing sizing = {run->start, run->end - run->start, gap ? 0 : size, {0}};
    if (gap) sizing.gap = rect_at((Point){0, (int32_t)lround(-0.36 * size - gap->size.h / 2.0)}, gap->size);
    return sizing;
}

static const char *words_of(const Prose *prose, int32_t paragraph) {
    return prose->tagged.words.bytes.items + prose->tagged.paragraphs.items[paragraph].start;
}

/* It lasts until the next is asked for. */
static TextStyle style_of(Prose *prose, const Widget *widget, int32_t index, int32_t room) {
    const Paragraph *paragraph = &prose->tagged.paragraphs.items[index];
    TextStyle style = widget_text_style(widget, &widget->style, prose->wrap ? room : UNBOUNDED);
    bool ok = true;
    prose->spans.count = prose->sizings.count = 0;
    for (int32_t i = 0; ok && i < paragraph->run_count; i++) {
        const Run *run = &prose->tagged.runs.items[paragraph->first_run + i];
        const Gap *gap = gap_of(prose, run->tag);
        Letters letters = letters_of(prose, widget, run->tag);
        uint32_t flags = gap ? 0 : letters.flags | (letters.color == style.color ? 0U : SPAN_COLOR);
        ok = ARRAY_PUSH(&prose->spans, (TextSpan){run->start, run->end - run->start, flags, letters.color}) &&
             ((!gap && letters.size == widget->style.font_size) ||
              ARRAY_PUSH(&prose->sizings, sizing_of(widget, run, gap, letters.size)));
    }
    if (!ok) desk_fail_memory(widget->desk);
    style.align = style.width ? prose->align : ALIGN_START;
    style.spans = prose->spans.items;
    style.span_count = prose->spans.count;
    style.sizings = prose->sizings.items;
    style.sizing_count = prose->sizings.count;
    return style;
}

static Size size_of(Prose *prose, const Widget *widget, int32_t paragraph, int32_t room) {
    TextStyle style = style_of(prose, widget, paragraph, room);
    return widget_lay_out_text(widget, words_of(prose, paragraph), &style)->size;
}

static uint64_t measure_gaps(Prose *prose, Widget *widget) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < prose->gaps.count; i++) {
        Gap *gap = &prose->gaps.items[i];
        Widget *child = widget->first;
        while (child && !(child->visible && child->name &&
                          strcmp(child->name, tagged_argument(&prose->tagged, gap->tag)) == 0))
            child = child->next;
        Size size = child ? widget_measure(child, UNBOUNDED) : (Size){0};
        gap->widget = child;
        gap->size = (Size){min32(size.w, MAX_WIDGET_SIDE), min32(size.h, MAX_WIDGET_SIDE)};
        hash = hash_bytes(hash, &gap->size, sizeof gap->size);
    }
    return hash;
}

static uint64_t key_of(Prose *prose, const Widget *widget, int32_t paragraph, uint64_t hash) {
    TextStyle style = style_of(prose, widget, paragraph, UNBOUNDED);
    hash = hash_bytes(hash, style.spans, (size_t)style.span_count * sizeof *style.spans);
    hash = hash_bytes(hash, style.sizings, (size_t)style.sizing_count * sizeof *style.sizings);
    return hash_text(hash, words_of(prose, paragraph));
}

static void refresh(Prose *prose, Widget *widget) {
    TextStyle style = widget_text_style(widget, &widget->style, UNBOUNDED);
    const double numbers[] = {style.size,       widget->scale, style.bold, style.italic,
                              style.font_count, prose->align,  prose->wrap};
    uint64_t hash = hash_word(measure_gaps(prose, widget), (uintptr_t)widget->theme);
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) hash = hash_word(hash, (uint64_t)(numbers[i] * 65536));
    hash = hash_text(hash_text(hash, style.font), style.language) | 1;
    if (hash == prose->measured_for) return;
    prose->measured_for = hash;
    prose->placed_width = NONE;
    for (int32_t i = 0; i < prose->paragraphs.count; i++) {
        uint64_t key = key_of(prose, widget, i, hash);
        if (key != prose->paragraphs.items[i].key)
            prose->paragraphs.items[i] =
                (Measured){.key = key, .natural = size_of(prose, widget, i, UNBOUNDED)};
    }
}

static Size fit(Prose *prose, const Widget *widget, int32_t paragraph, int32_t room) {
    Measured *measured = &prose->paragraphs.items[paragraph];
    if (!prose->wrap || measured->natural.w <= room) return measured->natural;
    room = max32(room, 1);
    if (room > measured->fitted_room || (room < measured->fitted.w && room != measured->fitted_room)) {
        measured->fitted = size_of(prose, widget, paragraph, room);
        measured->fitted_room = room;
    }
    return measured->fitted;
}

Size prose_measure(Prose *prose, Widget *widget, int32_t room) {
    Size size = {0};
    refresh(prose, widget);
    for (int32_t i = 0; i < prose->paragraphs.count; i++) {
        Size own = fit(prose, widget, i, room);
        size = (Size){max32(size.w, own.w), min32(size.h + own.h, UNBOUNDED)};
    }
    return size;
}

/* Where a paragraph's own box lies. One that does not wrap is aligned as a whole. */
static Point corner_of(const Prose *prose, int32_t paragraph) {
    const Measured *measured = &prose->paragraphs.items[paragraph];
    int32_t spare = prose->wrap ? 0 : max32(prose->placed_width - measured->natural.w, 0);
    return (Point){prose->align == ALIGN_CENTER                               ? spare / 2
                   : prose->align == ALIGN_END || prose->align == ALIGN_RIGHT ? spare
                                                                              : 0,
                   measured->top};
}

static void add_to_link(Link *link, Rect area) {
    Rect *first = &link->pieces[0], *between = &link->pieces[1], *last = &link->pieces[2];
    if (rect_is_empty(area)) return;
    if (rect_is_empty(*first) || first->y == area.y) {
        *first = rect_union(*first, area);
        return;
    }
    if (last->y != area.y) *between = rect_union(*between, *last), *last = (Rect){0};
    *last = rect_union(*last, area);
}

static void place_runs(Prose *prose, const Widget *widget, int32_t index) {
    const Paragraph *paragraph = &prose->tagged.paragraphs.items[index];
    Point corner = corner_of(prose, index);
    TextMap map = {0};
    for (int32_t i = 0; i < paragraph->run_count; i++) {
        const Run *run = &prose->tagged.runs.items[paragraph->first_run + i];
        int32_t link = prose->tagged.tags.items[run->tag].link, start = run->start;
        Gap *gap = gap_of(prose, run->tag);
        if (!map.metrics && (gap || link != NONE)) {
            TextStyle style = style_of(prose, widget, index, prose->placed_width);
            map = widget_map_text(widget, words_of(prose, index), &style);
        }
        for (Rect area; (gap || link != NONE) && text_map_cover(&map, &start, run->end, &area);) {
            if (link != NONE) add_to_link(&prose->links.items[link], rect_moved(area, corner.x, corner.y));
            if (!gap) continue;
            int32_t rise = sizing_of(widget, run, gap, letters_of(prose, widget, run->tag).size).gap.y;
            gap->at = (Point){corner.x + area.x,
                              corner.y + text_map_line(&map, (Caret){run->start, false})->baseline + rise};
        }
    }
}

void prose_place(Prose *prose, Widget *widget, int32_t width) {
    refresh(prose, widget);
    if (width == prose->placed_width) return;
    prose->placed_width = width;
    prose->size = (Size){width, 0};
    for (int32_t i = 0; i < prose->links.count; i++) prose->links.items[i] = (Link){0};
    for (int32_t i = 0; i < prose->paragraphs.count; i++) {
        prose->paragraphs.items[i].top = prose->size.h;
        prose->size.h = min32(prose->size.h + fit(prose, widget, i, width).h, UNBOUNDED);
        place_runs(prose, widget, i);
    }
}

void prose_paint(Prose *prose, Widget *widget, Easel *easel, Point corner) {
    int32_t top = easel->clip.y - corner.y, overhang = widget_pixels(widget, widget->style.font_size);
    for (int32_t i = 0;
         i < prose->paragraphs.count && prose->paragraphs.items[i].top < top + easel->clip.h + overhang;
         i++) {
        if (i + 1 < prose->paragraphs.count && prose->paragraphs.items[i + 1].top < top - overhang) continue;
        TextStyle style = style_of(prose, widget, i, prose->placed_width);
        Point own = corner_of(prose, i);
        widget_draw_seen_text(widget, easel, words_of(prose, i), style,
                              (Point){corner.x + own.x, corner.y + own.y});
    }
}
