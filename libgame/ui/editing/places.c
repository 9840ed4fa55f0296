/* Where the text lies: its blocks as they are seen, the caret, and scrolling. */
#include <string.h>

#include "ui/editing/editor.h"

static const char bullet[] = "\xe2\x80\xa2";
enum { BULLET_BYTES = sizeof bullet - 1 };

Rect editor_inside(const Editor *editor) {
    Rect inside = widget_inset(&editor->widget, &editor->widget.style, editor->widget.area);
    int32_t gutter = min32(editor_gutter_width(editor), inside.w);
    return (Rect){inside.x + gutter, inside.y, inside.w - gutter, inside.h};
}

int32_t editor_caret_block(const Editor *editor) {
    int32_t block = document_block(&editor->document, editor->caret.offset);
    bool cut_here = block && editor->document.blocks.items[block - 1].end == editor->caret.offset;
    return block - (cut_here && editor->caret.trailing);
}

static void add_shown(Editor *editor, int32_t start, int32_t end) {
    const char *text = document_text(&editor->document) + start;
    if (!editor->password) buffer_add_bytes(&editor->shown, text, (size_t)(end - start));
    for (int32_t i = editor->password ? characters_in(text, end - start) : 0; i > 0; i--)
        buffer_add(&editor->shown, bullet);
}

/* One line stands where it would with any other letters, though their fonts differ in height. */
static int32_t baseline_of(const Editor *editor, const TextStyle *style) {
    const TextMetrics *empty = widget_lay_out_text(&editor->widget, "", style);
    return (editor_inside(editor).h - empty->size.h) / 2 + empty->lines[0].baseline;
}

static int32_t indent_of(const Shown *shown, int32_t room) {
    int32_t spare = max32(room - shown->map.metrics->size.w, 0);
    TextAlign align = shown->style.align,
              far = shown->map.metrics->lines[0].right_to_left ? ALIGN_START : ALIGN_END;
    return align == ALIGN_CENTER ? spare / 2 : align == ALIGN_RIGHT || align == far ? spare : 0;
}

Shown editor_show(Editor *editor, int32_t block) {
    Widget *widget = &editor->widget;
    int32_t room = editor_inside(editor).w;
    Shown shown = {.block = editor->document.blocks.items[block],
                   .style = widget_text_style(widget, &widget->style, editor->wrap ? room : UNBOUNDED)};
    int32_t baseline = editor->one_line ? baseline_of(editor, &shown.style) : 0;
    bool composing = *editor->composition && block == editor_caret_block(editor);
    int32_t split = composing ? editor->caret.offset : shown.block.end;
    buffer_cut(&editor->shown, 0);
    add_shown(editor, shown.block.start, split);
    if (composing) {

        buffer_add(&editor->shown, editor->composition);
        add_shown(editor, split, shown.block.end);
    }
    if (editor->shown.failed) {
        desk_fail_memory(widget->desk);
        buffer_free(&editor->shown);
        editor->shown = (Buffer){0};
    }
    highlights_make_spans(editor, shown.block, composing ? split : NONE);
    shown.style.spans = editor->spans.items;
    shown.style.span_count = editor->spans.count;
    shown.text = buffer_text(&editor->shown);
    shown.style.align = (TextAlign)editor->text_align;
    shown.map = widget_map_text(widget, shown.text, &shown.style);
    shown.shift = (Point){editor->wrap ? 0 : indent_of(&shown, room) - editor->left,
                          editor->one_line ? baseline - shown.map.metrics->lines[0].baseline : 0};
    return shown;
}

int32_t editor_to_shown(const Editor *editor, const Shown *shown, int32_t offset) {
    int32_t bytes = clamp32(offset, shown->block.start, shown->block.end) - shown->block.start;
    if (!editor->password) return bytes;
    return BULLET_BYTES * characters_in(document_text(&editor->document) + shown->block.start, bytes);
}

int32_t editor_from_shown(const Editor *editor, const Shown *shown, int32_t offset) {
    const char *text = document_text(&editor->document) + shown->block.start;
    if (editor->password) offset = bytes_of_characters(text, offset / BULLET_BYTES);
    return min32(shown->block.start + offset, shown->block.end);
}

static int32_t height_of(Editor *editor, int32_t block) {
    return max32(editor_show(editor, block).map.metrics->size.h, 1);
}

/* From the top left of its block. */
static Rect caret_in_block(Editor *editor) {
    Shown shown = editor_show(editor, editor_caret_block(editor));
    Caret caret = {editor_to_shown(editor, &shown, editor->caret.offset), editor->caret.trailing};
    if (*editor->composition) caret = (Caret){caret.offset + editor->composition_cursor, true};
    return rect_moved(text_map_place(&shown.map, caret), shown.shift.x, shown.shift.y);
}

Rect editor_caret_place(Editor *editor) {
    Rect inside = editor_inside(editor);
    int32_t y = inside.y - editor->top.y, block = editor_caret_block(editor);
    for (int32_t i = editor->top.block; !editor->one_line && i != block; i += i < block ? 1 : -1)
        y += i < block ? height_of(editor, i) : -height_of(editor, i - 1);
    return rect_moved(caret_in_block(editor), inside.x, y);
}

/* Its `y` comes to lie within its block, unless that is the first or the last. */
static Scroll normal(Editor *editor, Scroll at) {
    while (at.y < 0 && at.block) at.y += height_of(editor, --at.block);
    for (int32_t height;
         at.block + 1 < editor->document.blocks.count && at.y >= (height = height_of(editor, at.block));)
        at = (Scroll){at.block + 1, at.y - height};
    return at;
}

Caret editor_hit(Editor *editor, Point point, int32_t *under) {
    Rect inside = editor_inside(editor);
    Scroll at = editor->one_line
                    ? editor->top
                    : normal(editor, (Scroll){editor->top.block, editor->top.y + point.y - inside.y});
    Shown shown = editor_show(editor, at.block);
    int32_t by;
    Caret caret = text_map_hit(&shown.map, (Point){point.x - inside.x - shown.shift.x, at.y}, &by);
    if (under) *under = editor_from_shown(editor, &shown, by);
    if (at.y < 0) return (Caret){0, false};
    if (at.y && at.y >= shown.map.metrics->size.h) return (Caret){editor->document.length, true};
    return (Caret){editor_from_shown(editor, &shown, caret.offset), caret.trailing};
}

static bool is_above(Scroll a, Scroll b) {
    return a.block < b.block || (a.block == b.block && a.y < b.y);
}

/* The top of a view whose bottom is so far into a block. */
static Scroll ending_at(Editor *editor, int32_t block, int32_t y) {
    Scroll top = normal(editor, (Scroll){block, y - editor_inside(editor).h});
    return (Scroll){top.block, max32(top.y, 0)};
}

static Scroll lowest(Editor *editor) {
    int32_t last = editor->document.blocks.count - 1;
    return ending_at(editor, last, height_of(editor, last));
}

static void reveal(Editor *editor) {
    Rect caret = caret_in_block(editor);
    int32_t block = editor_caret_block(editor), room = editor_inside(editor).w;
    editor->left += caret.x < 0 ? caret.x - room / 4 : max32(caret.x - room, 0);
    Scroll least = editor->one_line ? (Scroll){block, 0} : ending_at(editor, block, caret.y + caret.h);
    Scroll most = {block, editor->one_line ? 0 : caret.y};
    if (is_above(editor->top, least)) editor->top = least;
    if (is_above(most, editor->top)) editor->top = most;
}

/* Of the blocks in view. */
static int32_t widest(Editor *editor) {
    int32_t width = 0, end = editor->one_line ? 1 : editor_inside(editor).h;
    for (int32_t i = editor->top.block, y = -editor->top.y; i < editor->document.blocks.count && y < end;
         i++) {
        Size size = editor_show(editor, i).map.metrics->size;
        width = max32(width, size.w);
        y += max32(size.h, 1);
    }
    return width;
}

void editor_settle(Editor *editor) {
    editor->top.block = min32(editor->top.block, editor->document.blocks.count - 1);
    if (rect_is_empty(editor_inside(editor))) return;
    if (editor->wants_reveal) reveal(editor);
    editor->wants_reveal = false;
    if (!editor->one_line) {
        Scroll top = normal(editor, editor->top), end = lowest(editor);
        editor->top = is_above(end, top) ? end : (Scroll){top.block, max32(top.y, 0)};
    }
    editor->left = editor->wrap ? 0 : clamp32(editor->left, 0, widest(editor) - editor_inside(editor).w);
}

bool editor_scroll(Editor *editor, int32_t dx, int32_t dy) {
    Scroll top = editor->top;
    int32_t left = editor->left;
    editor->left += dx;
    if (!editor->one_line) editor->top.y += dy;
    editor_settle(editor);
    widget_redraw(&editor->widget);
    return left != editor->left || is_above(top, editor->top) || is_above(editor->top, top);
}

/* The scroll bar cannot know the heights of blocks that were never laid out, and goes by their weights. */
static int64_t weight_before(const Editor *editor, int32_t block) {
    enum { BLOCK_WEIGHT = 200, FINENESS = 64 };
    const Document *document = &editor->document;
    int64_t bytes = block < document->blocks.count ? document->blocks.items[block].start : document->length;
    return FINENESS * ((editor->wrap ? bytes : 0) + (int64_t)BLOCK_WEIGHT * block);
}

static int64_t weight_above(Editor *editor, Scroll at) {
    int64_t start = weight_before(editor, at.block);
    return start + (weight_before(editor, at.block + 1) - start) * at.y / height_of(editor, at.block);
}

/* The thumb at the top of its track. Gives how far it can go, and `range` the weight that this stands for. */
static int32_t thumb_travel(Editor *editor, Rect *thumb, int64_t *range) {
    const Widget *widget = &editor->widget;
    Style style = widget_part(widget, "textarea.thumb", 0);
    Rect track = widget_inset(widget, &style, widget->area);
    int64_t all = weight_before(editor, editor->document.blocks.count);
    *range = weight_above(editor, lowest(editor));
    int32_t width = widget_pixels(widget, style.width), least = widget_pixels(widget, style.min_height);
    int32_t length = max32((int32_t)(track.h * (all - *range) / all), min32(least, track.h / 2));
    *thumb = (Rect){track.x + track.w - width, track.y, width, length};
    return track.h - length;
}

Rect editor_thumb(Editor *editor) {
    Rect thumb;
    int64_t range = 0;
    int32_t travel = editor->one_line ? 0 : thumb_travel(editor, &thumb, &range);
    return range ? rect_moved(thumb, 0, (int32_t)(travel * weight_above(editor, editor->top) / range))
                 : (Rect){0};
}

void editor_move_thumb(Editor *editor, int32_t y) {
    Rect thumb;
    int64_t range;
    int32_t travel = max32(thumb_travel(editor, &thumb, &range), 1), block = 0;
    int64_t weight = range * clamp32(y - thumb.y, 0, travel) / travel;
    while (block + 1 < editor->document.blocks.count && weight_before(editor, block + 1) <= weight) block++;
    int64_t start = weight_before(editor, block), own = weight_before(editor, block + 1) - start;
    editor->top = (Scroll){block, (int32_t)(((weight - start) * height_of(editor, block) + own - 1) / own)};
    (void)editor_scroll(editor, 0, 0);
}
