#include "ui/rich/flow.h"

#include <math.h>

#include "base/hash.h"

bool flow_read(Flow *flow, const char *text, Error *error) {
    const Tagged *tagged = &flow->tagged;
    tagged_free(&flow->tagged);
    flow->paragraphs.count = flow->links.count = flow->gaps.count = 0;
    flow->measured_for = 0;
    if (!tagged_read(&flow->tagged, text, error)) return false;
    bool ok = true;
    for (int32_t i = 0; ok && i < tagged->paragraphs.count; i++) ok = ARRAY_PUSH(&flow->paragraphs, (Measured){0});
    for (int32_t i = 0; ok && i < tagged->links.count; i++) ok = ARRAY_PUSH(&flow->links, (Link){0});
    for (int32_t i = 0; ok && i < tagged->tags.count; i++)
        ok = tagged->tags.items[i].type != TAG_WIDGET || ARRAY_PUSH(&flow->gaps, (Gap){.tag = i});
    if (!ok) flow->paragraphs.count = flow->links.count = flow->gaps.count = 0;
    return ok || FAIL_MEMORY(error);
}

void flow_free(Flow *flow) {
    tagged_free(&flow->tagged);
    ARRAY_FREE(&flow->paragraphs);
    ARRAY_FREE(&flow->links);
    ARRAY_FREE(&flow->gaps);
    ARRAY_FREE(&flow->spans);
    ARRAY_FREE(&flow->sizings);
}

static int compare_gap(const void *tag, const void *gap) {
    return *(const int32_t *)tag - ((const Gap *)gap)->tag;
}

/* NULL unless the tag is a [widget]. */
static Gap *gap_of(const Flow *flow, int32_t tag) {
    return flow->tagged.tags.items[tag].type == TAG_WIDGET ? bsearch(&tag, flow->gaps.items, (size_t)flow->gaps.count, sizeof(Gap), compare_gap) : NULL;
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

static Letters letters_of(const Flow *flow, const Widget *widget, int32_t index) {
    if (index == NONE) return (Letters){0, widget->style.color.argb, widget->style.font_size};
    const Tag *tag = &flow->tagged.tags.items[index];
    Letters letters = letters_of(flow, widget, tag->outer);
    if (tag->type <= TAG_UNDERLINE) letters.flags |= 1U << tag->type;
    if (tag->type == TAG_COLOR) letters.color = theme_color(widget->theme, tag->ink);
    if (tag->type == TAG_SIZE) letters.size = tag->size;
    if (tag->type == TAG_CLASS) apply_rules(widget, tagged_argument(&flow->tagged, index), 0, &letters);
    if (tag->type == TAG_LINK) {
        letters.flags |= SPAN_UNDERLINE;
        letters.color = widget_part(widget, "richtext.link", flow->links.items[tag->link].state).color.argb;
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

static const char *words_of(const Flow *flow, int32_t paragraph) {
    return flow->tagged.words.bytes.items + flow->tagged.paragraphs.items[paragraph].start;
}

/* It lasts until the next is asked for. */
static TextStyle style_of(Flow *flow, const Widget *widget, int32_t index, int32_t room) {
    const Paragraph *paragraph = &flow->tagged.paragraphs.items[index];
    TextStyle style = widget_text_style(widget, &widget->style, flow->wrap ? room : UNBOUNDED);
    bool ok = true;
    flow->spans.count = flow->sizings.count = 0;
    for (int32_t i = 0; ok && i < paragraph->run_count; i++) {
        const Run *run = &flow->tagged.runs.items[paragraph->first_run + i];
        const Gap *gap = gap_of(flow, run->tag);
        Letters letters = letters_of(flow, widget, run->tag);
        uint32_t flags = gap ? 0 : letters.flags | (letters.color == style.color ? 0U : SPAN_COLOR);
        ok = ARRAY_PUSH(&flow->spans, (TextSpan){run->start, run->end - run->start, flags, letters.color}) &&
             ((!gap && letters.size == widget->style.font_size) || ARRAY_PUSH(&flow->sizings, sizing_of(widget, run, gap, letters.size)));
    }
    if (!ok) desk_fail_memory(widget->desk);
    style.align = style.width ? flow->align : ALIGN_START;
    style.spans = flow->spans.items;
    style.span_count = flow->spans.count;
    style.sizings = flow->sizings.items;
    style.sizing_count = flow->sizings.count;
    return style;
}

static Size size_of(Flow *flow, const Widget *widget, int32_t paragraph, int32_t room) {
    TextStyle style = style_of(flow, widget, paragraph, room);
    return widget_lay_out_text(widget, words_of(flow, paragraph), &style)->size;
}

static uint64_t measure_gaps(Flow *flow, Widget *widget) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < flow->gaps.count; i++) {
        Gap *gap = &flow->gaps.items[i];
        Widget *child = widget->first;
        while (child && !(child->visible && child->name && strcmp(child->name, tagged_argument(&flow->tagged, gap->tag)) == 0)) child = child->next;
        Size size = child ? widget_measure(child, UNBOUNDED) : (Size){0};
        gap->widget = child;
        gap->size = (Size){min32(size.w, MAX_WIDGET_SIDE), min32(size.h, MAX_WIDGET_SIDE)};
        hash = hash_bytes(hash, &gap->size, sizeof gap->size);
    }
    return hash;
}

static void refresh(Flow *flow, Widget *widget) {
    TextStyle style = widget_text_style(widget, &widget->style, UNBOUNDED);
    const double numbers[] = {style.size, widget->scale, style.bold, style.italic, style.font_count, flow->align, flow->wrap};
    uint64_t hash = hash_bytes(hash_word(measure_gaps(flow, widget), (uintptr_t)widget->theme), numbers, sizeof numbers);
    hash = hash_text(hash_text(hash, style.font), style.language) | 1;
    if (hash == flow->measured_for) return;
    flow->measured_for = hash;
    flow->placed_width = NONE;
    for (int32_t i = 0; i < flow->paragraphs.count; i++)
        flow->paragraphs.items[i] = (Measured){.natural = size_of(flow, widget, i, UNBOUNDED)};
}

static Size fit(Flow *flow, const Widget *widget, int32_t paragraph, int32_t room) {
    Measured *measured = &flow->paragraphs.items[paragraph];
    if (!flow->wrap || measured->natural.w <= room) return measured->natural;
    room = max32(room, 1);
    if (room > measured->fitted_room || (room < measured->fitted.w && room != measured->fitted_room)) {
        measured->fitted = size_of(flow, widget, paragraph, room);
        measured->fitted_room = room;
    }
    return measured->fitted;
}

Size flow_measure(Flow *flow, Widget *widget, int32_t room) {
    Size size = {0};
    refresh(flow, widget);
    for (int32_t i = 0; i < flow->paragraphs.count; i++) {
        Size own = fit(flow, widget, i, room);
        size = (Size){max32(size.w, own.w), min32(size.h + own.h, UNBOUNDED)};
    }
    return size;
}

/* Where a paragraph's own box lies. One that does not wrap is aligned as a whole. */
static Point corner_of(const Flow *flow, int32_t paragraph) {
    const Measured *measured = &flow->paragraphs.items[paragraph];
    int32_t spare = flow->wrap ? 0 : max32(flow->placed_width - measured->natural.w, 0);
    return (Point){flow->align == ALIGN_CENTER ? spare / 2 : flow->align == ALIGN_END || flow->align == ALIGN_RIGHT ? spare : 0, measured->top};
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

static void place_runs(Flow *flow, const Widget *widget, int32_t index) {
    const Paragraph *paragraph = &flow->tagged.paragraphs.items[index];
    Point corner = corner_of(flow, index);
    TextMap map = {0};
    for (int32_t i = 0; i < paragraph->run_count; i++) {
        const Run *run = &flow->tagged.runs.items[paragraph->first_run + i];
        int32_t link = flow->tagged.tags.items[run->tag].link, start = run->start;
        Gap *gap = gap_of(flow, run->tag);
        if (!map.metrics && (gap || link != NONE)) {
            TextStyle style = style_of(flow, widget, index, flow->placed_width);
            map = widget_map_text(widget, words_of(flow, index), &style);
        }
        for (Rect area; (gap || link != NONE) && text_map_cover(&map, &start, run->end, &area);) {
            if (link != NONE) add_to_link(&flow->links.items[link], rect_moved(area, corner.x, corner.y));
            if (!gap) continue;
            int32_t rise = sizing_of(widget, run, gap, letters_of(flow, widget, run->tag).size).gap.y;
            gap->at = (Point){corner.x + area.x, corner.y + text_map_line(&map, (Caret){run->start, false})->baseline + rise};
        }
    }
}

void flow_place(Flow *flow, Widget *widget, int32_t width) {
    refresh(flow, widget);
    if (width == flow->placed_width) return;
    flow->placed_width = width;
    flow->size = (Size){width, 0};
    for (int32_t i = 0; i < flow->links.count; i++) flow->links.items[i] = (Link){0};
    for (int32_t i = 0; i < flow->paragraphs.count; i++) {
        flow->paragraphs.items[i].top = flow->size.h;
        flow->size.h = min32(flow->size.h + fit(flow, widget, i, width).h, UNBOUNDED);
        place_runs(flow, widget, i);
    }
}

void flow_paint(Flow *flow, Widget *widget, Easel *easel, Point corner) {
    int32_t top = easel->clip.y - corner.y, overhang = widget_pixels(widget, widget->style.font_size);
    for (int32_t i = 0; i < flow->paragraphs.count && flow->paragraphs.items[i].top < top + easel->clip.h + overhang; i++) {
        if (i + 1 < flow->paragraphs.count && flow->paragraphs.items[i + 1].top < top - overhang) continue;
        TextStyle style = style_of(flow, widget, i, flow->placed_width);
        Point own = corner_of(flow, i);
        widget_draw_seen_text(widget, easel, words_of(flow, i), style, (Point){corner.x + own.x, corner.y + own.y});
    }
}
