#include "text/carets.h"

#include <stddef.h>

static Caret edge_of(const Grapheme *grapheme, bool right) {
    bool trailing = right != (bool)(grapheme->flags & GRAPHEME_RIGHT_TO_LEFT);
    return (Caret){trailing ? grapheme->end : grapheme->start, trailing};
}

static int32_t line_and_x(const TextMap *map, Caret caret, int32_t *x) {
    *x = map->metrics->lines[0].area.x;
    if (!map->count) return 0;
    int32_t index = text_map_find(map, caret.offset);
    bool trailing = index == map->count || (caret.trailing && index);
    const Grapheme *by = &map->graphemes[index - trailing];
    *x = trailing != (bool)(by->flags & GRAPHEME_RIGHT_TO_LEFT) ? by->right : by->left;
    return by->line;
}

const TextLine *text_map_line(const TextMap *map, Caret caret) {
    int32_t x;
    return &map->metrics->lines[line_and_x(map, caret, &x)];
}

Rect text_map_place(const TextMap *map, Caret caret) {
    int32_t x;
    Rect line = map->metrics->lines[line_and_x(map, caret, &x)].area;
    return (Rect){x, line.y, 0, line.h};
}

Caret text_map_hit(const TextMap *map, Point point, int32_t *under) {
    const TextLine *lines = map->metrics->lines;
    int32_t line = 0, least = INT32_MAX;
    while (line + 1 < map->metrics->line_count && lines[line + 1].area.y <= point.y) line++;
    const Grapheme *nearest = NULL;
    for (int32_t i = text_map_find(map, lines[line].start); i < map->count && map->graphemes[i].line == line;
         i++) {
        const Grapheme *grapheme = &map->graphemes[i];
        int32_t distance = max32(0, max32(grapheme->left - point.x, point.x + 1 - grapheme->right));
        if (distance < least) least = distance, nearest = grapheme;
    }
    if (under) *under = nearest ? nearest->start : lines[line].start;
    return nearest ? edge_of(nearest, 2 * point.x >= nearest->left + nearest->right)
                   : (Caret){lines[line].start, false};
}

/* From one end of a line into its neighbour. */
static bool step_over(const TextMap *map, Caret *caret, const TextLine *line, bool forward) {
    int32_t index = text_map_find(map, forward ? line->start + line->length : line->start);
    if (forward ? index == map->count : !index) return false;
    const Grapheme *next = &map->graphemes[forward ? index : index - 1];
    *caret = forward && next->start == caret->offset ? (Caret){next->end, true} : (Caret){next->start, false};
    return true;
}

bool text_map_step(const TextMap *map, Caret *caret, bool right) {
    int32_t x, index = line_and_x(map, *caret, &x), least = INT32_MAX;
    const TextLine *line = &map->metrics->lines[index];
    const Grapheme *nearest = NULL;
    for (int32_t i = text_map_find(map, line->start); i < map->count && map->graphemes[i].line == index;
         i++) {
        const Grapheme *grapheme = &map->graphemes[i];
        int32_t distance = right ? grapheme->left - x : x - grapheme->right;
        if (distance >= 0 && distance < least && grapheme->right > grapheme->left)
            least = distance, nearest = grapheme;
    }
    if (nearest) *caret = edge_of(nearest, right);
    return nearest || step_over(map, caret, line, right != (bool)line->right_to_left);
}

static int32_t offset_of(const TextMap *map, int32_t index) {
    return index < map->count ? map->graphemes[index].start : index ? map->graphemes[index - 1].end : 0;
}

static bool is_boundary(const TextMap *map, int32_t index) {
    return !index || index == map->count || map->graphemes[index].flags & GRAPHEME_BOUNDARY;
}

void text_map_word(const TextMap *map, int32_t offset, int32_t *start, int32_t *end) {
    int32_t first = max32(min32(text_map_find(map, offset), map->count - 1), 0),
            after = min32(first + 1, map->count);
    while (!is_boundary(map, first)) first--;
    while (!is_boundary(map, after)) after++;
    *start = offset_of(map, first);
    *end = offset_of(map, after);
}

int32_t text_map_skip_word(const TextMap *map, int32_t offset, bool forward) {
    int32_t index = text_map_find(map, offset);
    for (bool in_word = false; index != (forward ? map->count : 0) && !(in_word && is_boundary(map, index));)
        in_word |= (bool)(map->graphemes[forward ? index++ : --index].flags & GRAPHEME_WORDY);
    return offset_of(map, index);
}

bool text_map_cover(const TextMap *map, int32_t *start, int32_t end, Rect *area) {
    int32_t index = text_map_find(map, *start);
    if (*start >= end || index == map->count) return false;
    Grapheme run = map->graphemes[index];
    while (run.end < end && ++index < map->count) {
        const Grapheme *next = &map->graphemes[index];
        if (next->line != run.line || (next->left != run.right && next->right != run.left)) break;
        run.left = min32(run.left, next->left);
        run.right = max32(run.right, next->right);
        run.end = next->end;
    }
    Rect line = map->metrics->lines[run.line].area;
    *area = (Rect){run.left, line.y, run.right - run.left, line.h};
    *start = run.end;
    return true;
}
