#include "tools/edit/event/outline.h"

#include <libgame-tools/lines.h>
#include <string.h>

#include "base/geometry.h"

/* What follows so many in one line is taken as one statement. */
enum { MOST_COLONS = 16 };

bool code_begins(const char *code, const char *word) {
    size_t length = strlen(word);
    return strncmp(code, word, length) == 0 &&
           (!code[length] || text_is_blank(text_next(&(const char *){code + length})));
}

bool line_is_comment(const Line *line) {
    return *line->code == '#';
}

bool line_is_routine(const Line *line) {
    return line->colon != NONE && !line->shared &&
           (code_begins(line->code, "on") || code_begins(line->code, "every") ||
            code_begins(line->code, "function"));
}

bool line_is_branch(const Line *line) {
    return line->colon != NONE && (code_begins(line->code, "else") || code_begins(line->code, "elif"));
}

static const char *piece(Outline *outline, int32_t start, int32_t end) {
    char *copy = arena_alloc(&outline->arena, (size_t)(end - start) + 1, 1);
    outline->text.failed |= !copy;
    return copy ? memcpy(copy, buffer_text(&outline->text) + start, (size_t)(end - start)) : "";
}

/* Reads a line with the statements that follow its colons, and gives where the next starts. */
static int32_t read_line(Outline *outline, int32_t start, int32_t number) {
    const char *text = buffer_text(&outline->text);
    for (int32_t colons = 0;; colons++) {
        bool shared = colons > 0;
        gmt_line read = gmt_line_read(text + start);
        if (colons == MOST_COLONS) read = (gmt_line){read.begin, read.end, NONE, read.end};
        int32_t begin = start + read.begin, end = start + read.end, past = end + (text[end] == '\n');
        if (begin == end) return past;
        bool comment = text[begin] == '#';
        if (comment && shared) {
            outline->lines.items[outline->lines.count - 1].remark = piece(outline, begin, end);
            return past;
        }
        Line line = {.remark = "",
                     .start = shared ? begin : start,
                     .begin = begin,
                     .end = past,
                     .number = number,
                     .code_end = comment ? end : start + read.code_end,
                     .shared = shared,
                     .colon = read.colon == NONE ? NONE : start + read.colon};
        line.code = piece(outline, begin, line.code_end);
        const char *remark = memchr(text + line.code_end, '#', (size_t)(end - line.code_end));
        if (remark && line.colon == NONE) line.remark = piece(outline, (int32_t)(remark - text), end);
        outline->text.failed |= !ARRAY_PUSH(&outline->lines, line);
        if (line.colon == NONE || outline->text.failed) return past;
        start = line.colon + 1;
    }
}

static int32_t width_of(const Outline *outline, const Line *line) {
    int32_t width = 0;
    for (int32_t i = line->start; i < line->begin; i++)
        width += (outline->text.bytes.items[i] & 0xc0) != 0x80;
    return width;
}

/* A comment may stand further left than its block, so it lies at least as deep as the code after it. */
static void find_parents(Outline *outline) {
    Line *lines = outline->lines.items;
    int32_t count = outline->lines.count;
    for (int32_t i = 0, last = NONE, code = 0; i < count; i++) {
        Line *line = &lines[i];
        for (code = max32(code, i); code < count && line_is_comment(&lines[code]);) code++;
        int32_t width = width_of(outline, line), parent = line_is_routine(line) ? NONE : last;
        if (code < count && !line_is_routine(&lines[code]))
            width = max32(width, width_of(outline, &lines[code]));
        while (!line->shared && parent != NONE &&
               (lines[parent].shared || width <= width_of(outline, &lines[parent]) ||
                (code > i && lines[parent].colon == NONE)))
            parent = lines[parent].parent;
        line->parent = parent;
        line->depth = parent == NONE ? 0 : lines[parent].depth + 1;
        line->next = i + 1;
        last = code == i ? i : parent;
    }
    for (int32_t i = count - 1; i >= 0; i--)
        if (lines[i].parent != NONE)
            lines[lines[i].parent].next = max32(lines[lines[i].parent].next, lines[i].next);
}

static void take_text(Outline *outline, Buffer text) {
    text.failed |= outline->text.failed;
    outline_free(outline);
    outline->text = text;
    const char *all = buffer_text(&text);
    for (int32_t at = 0, number = 1; all[at] && !outline->text.failed;)
        for (int32_t past = read_line(outline, at, number); at < past; at++) number += all[at] == '\n';
    if (outline->text.failed) outline->lines.count = 0;
    find_parents(outline);
}

void outline_parse(Outline *outline, const char *text) {
    Buffer copy = {0};
    buffer_add(&copy, text);
    outline->text.failed = false;
    take_text(outline, copy);
}

void outline_free(Outline *outline) {
    buffer_free(&outline->text);
    ARRAY_FREE(&outline->lines);
    arena_free(&outline->arena);
    *outline = (Outline){0};
}

int32_t outline_end(const Outline *outline, int32_t index) {
    return index == NONE ? outline->lines.count : outline->lines.items[index].next;
}

int32_t outline_group_end(const Outline *outline, int32_t index) {
    const Line *lines = outline->lines.items;
    int32_t past = lines[index].next, end = outline_end(outline, lines[index].parent);
    if (line_is_branch(&lines[index]) || line_is_comment(&lines[index])) return past;
    for (int32_t i = past; i < end && (line_is_comment(&lines[i]) || line_is_branch(&lines[i]));
         i = lines[i].next)
        if (line_is_branch(&lines[i])) past = lines[i].next;
    return past;
}

int32_t outline_at(const Outline *outline, int32_t number) {
    int32_t index = NONE;
    while (index + 1 < outline->lines.count && outline->lines.items[index + 1].number <= number) index++;
    while (index > 0 && outline->lines.items[index].shared) index--;
    return index;
}

void outline_copy(const Outline *outline, int32_t first, int32_t past, Buffer *text) {
    if (first >= past) return;
    const Line *line = &outline->lines.items[first];
    const char *all = buffer_text(&outline->text), *end = all + outline->lines.items[past - 1].end;
    const char *at = all + line->start;
    while (line_is_comment(line) && line < &outline->lines.items[past - 1]) line++;
    while (at < end) {
        for (int32_t i = line->start; i < line->begin && *at == all[i]; i++) at++;
        size_t length = strcspn(at, "\n");
        buffer_add_bytes(text, at, length);
        buffer_add(text, "\n");
        at += length + 1;
    }
}

static void splice(Outline *outline, int32_t start, int32_t end, const Buffer *with) {
    Buffer text = {.failed = with->failed};
    buffer_add_bytes(&text, buffer_text(&outline->text), (size_t)start);
    buffer_add(&text, buffer_text(with));
    buffer_add(&text, buffer_text(&outline->text) + end);
    take_text(outline, text);
}

static void splice_text(Outline *outline, int32_t start, int32_t end, const char *with) {
    Buffer text = {0};
    buffer_add(&text, with);
    splice(outline, start, end, &text);
    buffer_free(&text);
}

void outline_set_code(Outline *outline, int32_t index, const char *code) {
    if (index >= outline->lines.count) return;
    splice_text(outline, outline->lines.items[index].begin, outline->lines.items[index].code_end, code);
}

/* What this script indents a block by. */
static void add_step(const Outline *outline, Buffer *text) {
    for (int32_t i = 0; i < outline->lines.count; i++) {
        const Line *line = &outline->lines.items[i];
        if (line->depth != 1 || line->shared || line_is_comment(line)) continue;
        const Line *header = &outline->lines.items[line->parent];
        int32_t start = line->start + header->begin - header->start;
        if (start >= line->begin) continue;
        buffer_add_bytes(text, buffer_text(&outline->text) + start, (size_t)(line->begin - start));
        return;
    }
    buffer_add(text, "    ");
}

/* That of the lines under `parent`. */
static void add_indent(const Outline *outline, int32_t parent, Buffer *text) {
    const Line *lines = outline->lines.items;
    for (int32_t i = parent + 1; i < outline_end(outline, parent); i = lines[i].next) {
        if (lines[i].shared || line_is_comment(&lines[i])) continue;
        buffer_add_bytes(text, buffer_text(&outline->text) + lines[i].start,
                         (size_t)(lines[i].begin - lines[i].start));
        return;
    }
    if (parent == NONE) return;
    add_indent(outline, lines[parent].parent, text);
    add_step(outline, text);
}

static void add_lines(const Outline *outline, int32_t parent, const char *lines, Buffer *text) {
    bool by_fours = true;
    for (const char *at = lines; *at; at += strcspn(at, "\n"), at += *at == '\n')
        by_fours &= strspn(at, " ") % 4 == 0;
    for (const char *at = lines; *at; at += *at == '\n') {
        if (*at != '\n') add_indent(outline, parent, text);
        for (; by_fours && *at == ' '; at += 4) add_step(outline, text);
        size_t length = strcspn(at, "\n");
        buffer_add_bytes(text, at, length);
        buffer_add(text, "\n");
        at += length;
    }
}

/* Gives a statement that follows a colon a line of its own. No index changes. */
static void unshare(Outline *outline, int32_t index) {
    if (index >= outline->lines.count || !outline->lines.items[index].shared) return;
    unshare(outline, index - 1);
    if (outline->text.failed) return;
    Buffer text = {0};
    buffer_add(&text, "\n");
    add_indent(outline, index - 1, &text);
    splice(outline, outline->lines.items[index - 1].colon + 1, outline->lines.items[index].begin, &text);
    buffer_free(&text);
}

/* Puts whole lines between two offsets. A text that has no end to its last line stays so. */
static void put_lines(Outline *outline, int32_t start, int32_t end, const Buffer *lines) {
    const char *all = buffer_text(&outline->text);
    bool open = end && !all[end] && all[end - 1] != '\n';
    Buffer text = {.failed = lines->failed};
    if (open && start == end) buffer_add(&text, "\n");
    buffer_add(&text, buffer_text(lines));
    if (open && text.bytes.count) buffer_cut(&text, text.bytes.count - 1);
    splice(outline, start - (open && start && !text.bytes.count), end, &text);
    buffer_free(&text);
}

int32_t outline_insert(Outline *outline, int32_t parent, int32_t before, const char *lines) {
    unshare(outline, max32(parent, 0));
    unshare(outline, parent + 1);
    if (outline->text.failed) return NONE;
    const Line *all = outline->lines.items;
    bool last = before == outline->lines.count;
    int32_t start = parent != NONE ? all[before - 1].end
                    : last         ? outline->text.bytes.count
                                   : all[before].start;
    int32_t end = start;
    if (parent != NONE && all[parent].next == parent + 2 && strcmp(all[parent + 1].code, "pass") == 0 &&
        !*all[parent + 1].remark && *lines != '#') {
        before = parent + 1;
        start = all[before].start;
        end = all[before].end;
    }
    Buffer text = {0};
    if (parent == NONE && last && before && all[before - 1].end == start) buffer_add(&text, "\n");
    add_lines(outline, parent, lines, &text);
    if (parent == NONE && !last) buffer_add(&text, "\n");
    put_lines(outline, start, end, &text);
    buffer_free(&text);
    return outline->text.failed ? NONE : before;
}

void outline_remove(Outline *outline, int32_t index) {
    if (index >= outline->lines.count) return;
    const Line *lines = outline->lines.items, *line = &lines[index];
    int32_t past = outline_group_end(outline, index), start = line->start, end = lines[past - 1].end;
    bool others = line->parent == NONE || line_is_comment(line);
    for (int32_t i = line->parent + 1; !others && i < lines[line->parent].next; i = lines[i].next)
        others = (i < index || i >= past) && !line_is_comment(&lines[i]);
    /* A handler takes along the blank lines that set it apart. */
    if (line->parent == NONE && !line_is_comment(line)) {
        if (past < outline->lines.count)
            end = lines[past].start;
        else if (index)
            start = lines[index - 1].end;
    }
    Buffer text = {0};
    if (!others) buffer_add(&text, "pass\n");
    put_lines(outline, others ? start : line->begin, end, &text);
    buffer_free(&text);
}

int32_t outline_move(Outline *outline, int32_t index, int32_t parent, int32_t before) {
    Buffer text = {0};
    outline_copy(outline, index, outline_group_end(outline, index), &text);
    outline->text.failed |= text.failed;
    int32_t count = outline->lines.count, place = outline_insert(outline, parent, before, buffer_text(&text));
    buffer_free(&text);
    if (place == NONE) return NONE;
    if (index >= place) index += outline->lines.count - count;
    count = outline->lines.count;
    outline_remove(outline, index);
    return outline->text.failed ? NONE : index < place ? place + outline->lines.count - count : place;
}

void outline_set_body(Outline *outline, int32_t index, const char *lines) {
    unshare(outline, index + 1);
    if (index >= outline->lines.count) return;
    const Line *line = &outline->lines.items[index];
    Buffer text = {0};
    add_lines(outline, index, *lines ? lines : "pass", &text);
    put_lines(outline, line->end, outline->lines.items[line->next - 1].end, &text);
    buffer_free(&text);
}
