/* Where lines may stand, and the commands that move, copy and delete them. */
#include <string.h>

#include "tools/edit/event/events.h"

typedef enum LineSort { SORT_STATEMENT, SORT_ROUTINE, SORT_OPTION, SORT_BRANCH, SORT_COMMENT } LineSort;

static LineSort sort_of(const Line *line) {
    return line_is_comment(line)                                                            ? SORT_COMMENT
           : line_is_routine(line)                                                          ? SORT_ROUTINE
           : line_is_branch(line)                                                           ? SORT_BRANCH
           : line->colon != NONE && (*line->code == '"' || code_begins(line->code, "once")) ? SORT_OPTION
                                                                                            : SORT_STATEMENT;
}

static bool suits_place(const Outline *outline, LineSort sort, int32_t parent, int32_t before) {
    const Line *lines = outline->lines.items;
    if (parent == NONE) return sort == SORT_ROUTINE || sort == SORT_COMMENT;
    if (lines[parent].colon == NONE || sort == SORT_ROUTINE || sort == SORT_BRANCH) return false;
    if (sort == SORT_COMMENT) return true;
    while (before < lines[parent].next && line_is_comment(&lines[before])) before++;
    return (sort == SORT_OPTION) == (strcmp(lines[parent].code, "choose") == 0) &&
           (before == lines[parent].next || !line_is_branch(&lines[before]));
}

bool can_land(const Outline *outline, int32_t line, int32_t parent, int32_t before) {
    int32_t past = outline_group_end(outline, line);
    const Line *own = &outline->lines.items[line];
    bool stays = parent == own->parent && before >= line && before <= past;
    return !stays && (parent < line || parent >= past) && suits_place(outline, sort_of(own), parent, before);
}

static void finish(Events *events, int32_t line, const char *label, bool to_form) {
    events->line = line;
    events->marks.count = 0;
    (void)events_commit(events, label, NULL);
    sheet_build(events);
    sheet_focus(events, to_form);
}

void arrange_move(Events *events, int32_t parent, int32_t before) {
    finish(events, outline_move(&events->outline, events->line, parent, before), "Move a rule", false);
}

/* The line that an `else` or `elif` goes on from, or else the line itself. */
static int32_t head_of(const Outline *outline, int32_t line) {
    const Line *lines = outline->lines.items;
    int32_t head = line;
    for (int32_t i = lines[line].parent + 1; line_is_branch(&lines[line]) && i < line; i = lines[i].next)
        if (!line_is_branch(&lines[i]) && !line_is_comment(&lines[i])) head = i;
    return head;
}

static bool can_fail(const Events *events, int32_t line) {
    Sentence sentence = {.grammar = &events->grammar, .outline = &events->outline};
    sentence_read(&sentence, line);
    bool fails = sentence.word && sentence.word->fails && !events->outline.lines.items[line].shared;
    sentence_free(&sentence);
    return fails;
}

/* A branch goes with the nearest `if`, or word that can fail, and before any `else`. */
static bool place_branch(const Events *events, bool last, int32_t *parent, int32_t *before) {
    const Outline *outline = &events->outline;
    const Line *lines = outline->lines.items;
    for (int32_t line = events->line; line != NONE; line = lines[line].parent) {
        int32_t head = head_of(outline, line), past = outline_group_end(outline, head), i = head;
        if (!code_begins(lines[head].code, "if") && !(last && can_fail(events, head))) continue;
        while (i < past && strcmp(lines[i].code, "else") != 0) i = lines[i].next;
        *parent = lines[head].parent;
        *before = i;
        return !last || i == past;
    }
    return false;
}

static bool find_place(const Events *events, const Line *first, bool into, int32_t *parent, int32_t *before) {
    const Outline *outline = &events->outline;
    LineSort sort = sort_of(first);
    int32_t line = events->line;
    if (sort == SORT_BRANCH) return place_branch(events, strcmp(first->code, "else") == 0, parent, before);
    *parent = line;
    *before = outline_end(outline, line);
    if ((into || line == NONE) && suits_place(outline, sort, *parent, *before)) return true;
    for (; line != NONE; line = *parent) {
        *parent = outline->lines.items[line].parent;
        *before = outline_group_end(outline, head_of(outline, line));
        if (suits_place(outline, sort, *parent, *before)) return true;
    }
    return false;
}

static void insert(Events *events, const char *lines, const char *label, bool into, bool to_form) {
    static const char *const refusals[] = {
        [SORT_STATEMENT] = "Select a line of a rule first, or add a rule from When.",
        [SORT_OPTION] = "An option belongs to a choice. Select one first.",
        [SORT_BRANCH] = "Select an If, or a step that can fail, with no Otherwise yet.",
        [SORT_ROUTINE] = "There is no place for it here.",
        [SORT_COMMENT] = "There is no place for it here.",
    };
    Outline draft = {0};
    int32_t parent = NONE, before = 0, first = 0;
    outline_parse(&draft, lines);
    while (first + 1 < draft.lines.count && line_is_comment(&draft.lines.items[first])) first++;
    if (!draft.lines.count)
        editor_say(events->editor, "There are no lines to add.");
    else if (find_place(events, &draft.lines.items[first], into, &parent, &before))
        finish(events, outline_insert(&events->outline, parent, before, lines), label, to_form);
    else
        editor_say(events->editor, "%s", refusals[sort_of(&draft.lines.items[first])]);
    outline_free(&draft);
}

void arrange_insert(Events *events, const char *lines, const char *label) {
    insert(events, lines, label, true, true);
}

/* Gives the nearest place in that direction among its siblings; or at their end, beside their parent. */
static bool find_way(const Outline *outline, int32_t line, const char *way, int32_t *parent,
                     int32_t *before) {
    const Line *lines = outline->lines.items;
    bool up = strcmp(way, "up") == 0, down = strcmp(way, "down") == 0, found = false;
    int32_t holder = lines[line].parent, end = outline_end(outline, holder);
    for (int32_t i = holder + 1; strcmp(way, "out") != 0; i = lines[i].next) {
        if ((up ? i < line : down && i > line && !found) && can_land(outline, line, holder, i))
            found = true, *parent = holder, *before = i;
        if (i == end) break;
        if (!up && !down && lines[i].next == line && can_land(outline, line, i, line))
            found = true, *parent = i, *before = line;
    }
    if (found || holder == NONE || strcmp(way, "in") == 0) return found;
    *parent = lines[holder].parent;
    *before = up ? head_of(outline, holder) : outline_group_end(outline, head_of(outline, holder));
    return can_land(outline, line, *parent, *before);
}

static void remove_line(Events *events) {
    Outline *outline = &events->outline;
    int32_t line = events->line, parent = outline->lines.items[line].parent;
    outline_remove(outline, line);
    bool followed = line < outline->lines.count && outline->lines.items[line].parent == parent;
    finish(events, followed ? line : line - 1, "Delete a rule", false);
}

bool arrange_command(Events *events, const char *name) {
    gm_engine *engine = editor_engine(events->editor);
    gm_handle window = editor_window(events->editor);
    bool cut = strcmp(name, "cut") == 0, known = true;
    Buffer text = {0};
    const char *pasted = "";
    int32_t parent = NONE, before = 0;
    if (events->view >= VIEW_TEXT || (events->line == NONE && strcmp(name, "paste") != 0)) return false;
    if (events->line != NONE)
        outline_copy(&events->outline, events->line, outline_group_end(&events->outline, events->line),
                     &text);
    if (strcmp(name, "paste") == 0) {
        buffer_cut(&text, 0);
        if (gm_window_get_clipboard(engine, window, &pasted) == GM_OK) buffer_add(&text, pasted);
        insert(events, buffer_text(&text), "Paste rules", true, false);
    } else if (strcmp(name, "duplicate") == 0) {
        insert(events, buffer_text(&text), "Duplicate a rule", false, false);
    } else if (cut || strcmp(name, "copy") == 0) {
        if (!text.failed && gm_window_set_clipboard(engine, window, buffer_text(&text)) == GM_OK && cut)
            remove_line(events);
    } else if (strcmp(name, "delete") == 0) {
        remove_line(events);
    } else if (strcmp(name, "up") != 0 && strcmp(name, "down") != 0 && strcmp(name, "in") != 0 &&
               strcmp(name, "out") != 0) {
        known = false;
    } else if (find_way(&events->outline, events->line, name, &parent, &before)) {
        arrange_move(events, parent, before);
    } else {
        editor_say(events->editor, "It cannot go there.");
    }
    buffer_free(&text);
    return known;
}
