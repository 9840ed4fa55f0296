/* The rules and the dialogue: a card for each handler, and a row for each line. A row is a sentence over a
 * canvas, which draws its guides and takes its input. The selected row has a form in place of the sentence.
 */
#include <string.h>

#include "base/geometry.h"
#include "tools/edit/event/events.h"

/* A longer script opens folded, and no more rows than this are ever made. */
enum { MOST_UNFOLDED = 300, MOST_ROWS = 1500, DEEPEST_SHOWN = 12 };

static const char *const speaker_colors[] = {"#f5a97f", "#c792ea", "#7fdbca", "#f38ba8"};

void sheet_open(Events *events) {
    RuleSheet *sheet = &events->sheet;
    sheet->scroll =
        ui_add(events->editor, events->column, "<scroll name='event_sheet' grow='1' height='1'/>");
    sheet->column = ui_add(events->editor, sheet->scroll, "<column padding='12' gap='10'/>");
    editor_listen(events->editor, sheet->scroll, sheet_hear, events);
}

/* Folds go by wording, so that they outlast changes elsewhere. */
static void add_fold_key(const Events *events, int32_t line, Buffer *key) {
    for (; line != NONE; line = events->outline.lines.items[line].parent)
        buffer_add(key, events->outline.lines.items[line].code);
}

bool sheet_is_folded(const Events *events, int32_t line) {
    const Line *own = &events->outline.lines.items[line];
    if (own->next == line + 1) return false;
    Buffer key = {0};
    add_fold_key(events, line, &key);
    int32_t folded = table_get(&events->sheet.folds, buffer_text(&key));
    buffer_free(&key);
    return folded == NONE ? !own->depth && events->outline.lines.count > MOST_UNFOLDED : folded;
}

static void note_fold(Events *events, int32_t line, bool folded) {
    Buffer key = {0};
    add_fold_key(events, line, &key);
    (void)table_set(&events->sheet.folds, buffer_text(&key), folded);
    buffer_free(&key);
}

void sheet_fold(Events *events, int32_t line, bool folded) {
    note_fold(events, line, folded);
    events->line = line;
    sheet_build(events);
    sheet_focus(events, false);
}

int32_t sheet_row_of(const Events *events, int32_t line) {
    for (int32_t i = 0; i < events->sheet.rows.count; i++)
        if (events->sheet.rows.items[i].line == line) return i;
    return NONE;
}

static void add_plain(Buffer *rich, const char *text) {
    for (; *text; text++) buffer_add_bytes(rich, *text == '[' ? "[[" : text, *text == '[' ? 2 : 1);
}

static const char *color_of(const Events *events, const Sentence *sentence, const Slot *slot) {
    const Line *line = &events->outline.lines.items[sentence->line];
    bool dialogue = events->view == VIEW_DIALOGUE;
    if (line_is_comment(line) || strcmp(line->code, "pass") == 0 ||
        (dialogue && line->depth && !sentence->speaks))
        return "muted";
    if (slot->kind == SLOT_PHRASE) return line->colon != NONE ? "warning" : dialogue ? "text" : "success";
    if (slot->kind == SLOT_NAME && dialogue && sentence->word &&
        !span_is(sentence->code, slot->span, "player"))
        return speaker_colors[(strlen(slot->shown) + (uint8_t)*slot->shown) % COUNT_OF(speaker_colors)];
    if (slot->kind == SLOT_NAME || slot->kind == SLOT_VALUE ||
        (slot->role && strcmp(slot->role, "sort") == 0))
        return "accent";
    return line->colon != NONE && line->depth ? "#c792ea" : "text";
}

static void add_sentence(const Events *events, const Sentence *sentence, Buffer *rich) {
    for (int32_t i = 0; i < sentence->slots.count; i++) {
        const Slot *slot = &sentence->slots.items[i];
        const char *shown = slot->shown;
        bool dialogue = events->view == VIEW_DIALOGUE, label = slot->kind == SLOT_LABEL;
        bool quoted = slot->kind == SLOT_PHRASE && !(dialogue && sentence->speaks && *shown);
        if (label && dialogue && strcmp(shown, "says") == 0) shown = ":";
        if (!*shown && !quoted) continue;
        if (i && !(label && (strchr(":,", *shown) || strcmp(shown, "’s") == 0))) buffer_add(rich, " ");
        buffer_format(rich, "[color=%s]%s", color_of(events, sentence, slot), quoted ? "“" : "");
        bool capital = !i && slot->kind == SLOT_NAME && strncmp(shown, "the ", 4) == 0;
        buffer_add(rich, capital ? "T" : "");
        add_plain(rich, shown + capital);
        buffer_format(rich, "%s[/color]", quoted ? "”" : "");
    }
}

static void fill_row(Events *events, Row *row) {
    Editor *editor = events->editor;
    const Line *line = &events->outline.lines.items[row->line];
    bool selected = row->line == events->line;
    ui_clear(editor, row->face);
    ui_set_text(editor, row->canvas, "fill",
                selected                ? "accent 20%"
                : line_is_routine(line) ? "raised"
                                        : "none");
    if (selected) {
        line_form_build(events, row->face);
        row->icon = events->form.sentence.icon;
        return;
    }
    Sentence sentence = {.grammar = &events->grammar, .outline = &events->outline};
    Buffer rich = {0};
    sentence_read(&sentence, row->line);
    add_sentence(events, &sentence, &rich);
    buffer_add(&rich, "[color=muted]");
    if (*line->remark) buffer_add(&rich, "   ");
    add_plain(&rich, line->remark + (*line->remark == '#'));
    if (sheet_is_folded(events, row->line)) buffer_format(&rich, "   (%d more)", line->next - row->line - 1);
    buffer_add(&rich, "[/color]");
    row->icon = sentence.icon;
    gm_handle text =
        ui_add(editor, row->face, "<richtext passive='true' padding='2 0' bold='%s' italic='%s'/>",
               line_is_routine(line) ? "true" : "false", line_is_comment(line) ? "true" : "false");
    ui_set_text(editor, text, "text", buffer_text(&rich));
    buffer_free(&rich);
    sentence_free(&sentence);
}

static int32_t indent_of(const Line *line) {
    return INDENT_POINTS * min32(line->depth, DEEPEST_SHOWN);
}

static void add_row(Events *events, gm_handle card, int32_t index) {
    Editor *editor = events->editor;
    const Line *line = &events->outline.lines.items[index];
    int32_t left = ICON_LEFT_POINTS + indent_of(line) + 24;
    Row row = {.line = index, .all = ui_add(editor, card, "<stack/>")};
    row.canvas = ui_add(editor, row.all,
                        "<canvas name='event_row_%d' place='fill' focusable='true' radius='6' ring='none' "
                        "takes='up|down|left|right|return|home|end|escape'/>",
                        index);
    gm_handle inside = ui_add(editor, row.all, "<column place='fill' gap='0' padding='%d 8 %d %d'/>",
                              line_is_routine(line) ? 5 : 2, line_is_routine(line) ? 5 : 2, left);
    row.face = ui_add(editor, inside, "<column gap='4'/>");
    row.problem =
        ui_add(editor, inside,
               "<label name='event_problem_%d' visible='false' font_size='12' passive='true'/>", index);
    fill_row(events, &row);
    if (!ARRAY_PUSH(&events->sheet.rows, row)) ui_destroy(editor, row.all);
}

void sheet_paint_row(Events *events, int32_t index) {
    Editor *editor = events->editor;
    gm_engine *engine = editor_engine(editor);
    const Row *row = &events->sheet.rows.items[index];
    const Line *line = &events->outline.lines.items[row->line];
    gm_handle picture = 0;
    if (gm_widget_get_picture(engine, row->canvas, &picture) != GM_OK || !picture) return;
    gm_rect area = ui_area(editor, row->canvas);
    double scale = ui_scale(editor), left = (ICON_LEFT_POINTS + indent_of(line)) * scale;
    double middle = ((line_is_routine(line) ? 5 : 2) + (row->line == events->line ? 14 : 11.5)) * scale;
    uint32_t muted = ui_color(editor, "muted"), accent = ui_color(editor, "accent"),
             faint = ui_color(editor, "line");
    (void)gm_picture_fill(engine, picture, NULL, 0);
    for (int32_t depth = 1; depth < min32(line->depth, DEEPEST_SHOWN + 1); depth++)
        (void)gm_picture_fill(engine, picture,
                              &(gm_rect){(int32_t)((ICON_LEFT_POINTS + INDENT_POINTS * depth + 8) * scale), 0,
                                         max32((int32_t)scale, 1), area.height},
                              faint);
    if (line->next > row->line + 1)
        icon_draw(engine, picture, sheet_is_folded(events, row->line) ? "folded" : "unfolded", 6 * scale,
                  middle - 6 * scale, 12 * scale, muted);
    icon_draw(engine, picture, row->icon, left, middle - 8 * scale, 16 * scale,
              line_is_routine(line) ? accent : muted);
    const Landing *landing = &events->sheet.landing;
    if (events->sheet.dragging && landing->row == index) {
        int32_t depth = landing->parent == NONE ? 0 : events->outline.lines.items[landing->parent].depth + 1;
        int32_t thickness = (int32_t)(3 * scale),
                x = (int32_t)((ICON_LEFT_POINTS + INDENT_POINTS * depth) * scale);
        (void)gm_picture_fill(
            engine, picture,
            &(gm_rect){x, landing->below ? area.height - thickness : 0, area.width - x, thickness}, accent);
    }
    (void)gm_destroy(engine, picture);
}

static bool has_speech(const Events *events, int32_t routine) {
    const Line *lines = events->outline.lines.items;
    bool found = code_begins(lines[routine].code, "on talk") ||
                 (events->line >= routine && events->line < lines[routine].next);
    for (int32_t i = routine; !found && i < lines[routine].next; i++)
        found = code_begins(lines[i].code, "say") || code_begins(lines[i].code, "choose") ||
                strstr(lines[i].code, "= ask ");
    return found;
}

static void add_blank(Events *events) {
    Editor *editor = events->editor;
    bool dialogue = events->view == VIEW_DIALOGUE,
         image = node_is(events->project, events->grammar.owner, "image");
    gm_handle blank = ui_add(editor, events->sheet.column, "<column class='blank' padding='60 20 30 20'/>");
    (void)ui_add(editor, blank, "<label class='muted' text_align='center' text='%s'/>",
                 dialogue ? "Nothing is said here yet."
                          : "There are no rules here yet. A rule says what to do when something happens.");
    if (image) return;
    gm_handle button = dialogue ? ui_button(editor, blank, "event_first", "talk", "Start a conversation")
                                : ui_button(editor, blank, "event_first", "plus", "Add a rule");
    ui_set_text(editor, button, "align", "center");
    ui_set_text(editor, button, "class", "primary");
}

/* Those of its other scripts, such as its prototypes', are links. */
static void add_others(Events *events) {
    Handlers handlers = {0};
    Buffer rich = {0};
    if (events->script.owner) (void)handlers_of(events->project, events->grammar.owner, &handlers);
    Node from = 0;
    for (int32_t i = 0, count = 0; i < handlers.all.count && count < 200; i++) {
        const Handler *handler = &handlers.all.items[i];
        if (handler->script.tag == events->script.tag && handler->script.file == events->script.file)
            continue;
        if (handler->script.owner != from) {
            buffer_add(&rich, count ? "[br]More rules, from " : "More rules, from ");
            add_plain(&rich, node_label(events->project, handler->script.owner));
        }
        buffer_format(&rich, "%s [link=%d]", handler->script.owner != from ? ":" : ",", i);
        add_plain(&rich, handler->header);
        buffer_add(&rich, "[/link]");
        from = handler->script.owner;
        count++;
    }
    if (from)
        ui_set_text(events->editor,
                    ui_add(events->editor, events->sheet.column,
                           "<richtext name='event_others' color='muted' padding='4 8'/>"),
                    "text", buffer_text(&rich));
    buffer_free(&rich);
    handlers_free(&handlers);
}

static void show_tools(Events *events) {
    static const char *const tools[] = {"event_up", "event_down",      "event_out",
                                        "event_in", "event_duplicate", "event_delete"};
    for (int32_t i = 0; i < COUNT_OF(tools); i++)
        ui_enable(events->editor, ui_find_in(events->editor, events->column, tools[i]), events->line != NONE);
}

void sheet_build(Events *events) {
    Editor *editor = events->editor;
    RuleSheet *sheet = &events->sheet;
    bool had_keys = false;
    for (int32_t i = 0; i < sheet->rows.count; i++)
        had_keys |= ui_has_focus(editor, sheet->rows.items[i].canvas);
    for (int32_t i = 0; i < events->form.widgets.count; i++)
        had_keys |= ui_has_focus(editor, events->form.widgets.items[i]);
    double scrolled = ui_number(editor, sheet->scroll, "scroll_y");
    ui_clear(editor, sheet->column);
    sheet->rows.count = events->form.widgets.count = 0;
    sheet->pressed = sheet->dragging = events->form.stale = false;
    if (events->view >= VIEW_TEXT) return;
    const Line *lines = events->outline.lines.items;
    for (int32_t at = events->line; at != NONE && lines[at].depth; at = lines[at].parent)
        note_fold(events, lines[at].parent, false);
    gm_handle card = 0;
    /* If there are too many rows, those around the selected one are shown. */
    int32_t i = events->line >= MOST_ROWS && lines[events->line].depth ? events->line - MOST_ROWS / 2 : 0;
    while (i < events->outline.lines.count && sheet->rows.count < MOST_ROWS) {
        bool hidden = !lines[i].depth && events->view == VIEW_DIALOGUE && !has_speech(events, i);
        if (!hidden && (!card || (!lines[i].depth && !line_is_comment(&lines[i - 1]))))
            card = ui_add(
                editor, sheet->column,
                "<column gap='0' padding='3' radius='8' fill='surface' border='1' border_color='line'/>");
        if (!hidden) add_row(events, card, i);
        i = hidden || sheet_is_folded(events, i) ? lines[i].next : i + 1;
    }
    if (i < events->outline.lines.count)
        (void)ui_label(editor, sheet->column, "There is more. Fold what is above, or see the text.", "muted");
    if (!sheet->rows.count) add_blank(events);
    add_others(events);
    sheet_show_marks(events);
    show_tools(events);
    ui_set_number(editor, sheet->scroll, "scroll_y", scrolled);
    if (had_keys) sheet_focus(events, false);
}

/* A folded row tells of a problem that it hides. */
void sheet_show_marks(Events *events) {
    const Line *lines = events->outline.lines.items;
    for (int32_t i = 0; i < events->sheet.rows.count; i++) {
        const Row *row = &events->sheet.rows.items[i];
        const Line *line = &lines[row->line];
        int32_t end = sheet_is_folded(events, row->line) ? lines[line->next - 1].end
                      : line->next > row->line + 1 && line[1].shared
                          ? line[1].begin
                          : line->end + !events_text(events)[line->end];
        const Mark *mark = NULL;
        for (int32_t j = 0; !mark && j < events->marks.count; j++)
            if (events->marks.items[j].offset >= line->start && events->marks.items[j].offset < end)
                mark = &events->marks.items[j];
        ui_show(events->editor, row->problem, mark != NULL);
        if (!mark) continue;
        ui_set_text(events->editor, row->problem, "text", mark->text);
        ui_set_text(events->editor, row->problem, "color", mark->warning ? "warning" : "danger");
    }
}

/* The rows stay, since one may be in the middle of a drag. */
void sheet_select(Events *events, int32_t line) {
    int32_t rows[] = {sheet_row_of(events, events->line), sheet_row_of(events, line)};
    if (line == events->line) return;
    project_seal(events->project);
    events->line = line;
    events->form.widgets.count = 0;
    events->form.stale = false;
    for (int32_t i = 0; i < 2; i++) {
        if (rows[i] == NONE) continue;
        fill_row(events, &events->sheet.rows.items[rows[i]]);
        (void)gm_widget_repaint(editor_engine(events->editor), events->sheet.rows.items[rows[i]].canvas, 0);
    }
    show_tools(events);
    if (rows[1] != NONE)
        editor_say(events->editor, "%s",
                   *events->form.sentence.help
                       ? events->form.sentence.help
                       : "Drag a line to move it. New lines go after the selected one, or into it.");
}

void sheet_focus(Events *events, bool to_form) {
    int32_t row = sheet_row_of(events, events->line);
    if (row == NONE) return;
    if (!to_form || !line_form_focus(events)) ui_focus(events->editor, events->sheet.rows.items[row].canvas);
    (void)gm_widget_reveal(editor_engine(events->editor), events->sheet.rows.items[row].all);
}
