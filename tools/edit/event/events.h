/* What the parts of the event editor share. Its views all show one text, which the project keeps. */
#ifndef EDIT_EVENT_EVENTS_H
#define EDIT_EVENT_EVENTS_H

#include "tools/edit/event/script_model.h"
#include "tools/edit/event/sentence.h"
#include "tools/edit/widgets.h"

typedef enum ScriptView { VIEW_RULES, VIEW_DIALOGUE, VIEW_TEXT, VIEW_MESSAGES, VIEW_COUNT } ScriptView;

/* A problem that lies in the text. */
typedef struct Mark {
    int32_t number, offset; /* Its line, from 1, and its byte in the text. */
    const char *text;
    bool warning;
} Mark;

/* A line of the outline, as it is shown. */
typedef struct Row {
    int32_t line;
    gm_handle all, canvas, face, problem;
    const char *icon;
} Row;

/* Where a dragged line would go. It is marked at the top of `row`, or if `below` at its bottom. */
typedef struct Landing {
    int32_t parent, before, row;
    bool below;
} Landing;

/* The rules, or the dialogue. */
typedef struct RuleSheet {
    gm_handle scroll, column;
    ARRAY(Row) rows;
    Table folds; /* 1 for what the author has folded, and 0 for unfolded. */
    bool pressed, dragging;
    double pressed_x, pressed_y;
    Landing landing;
} RuleSheet;

/* The selected line, with a widget for each slot. */
typedef struct LineForm {
    Sentence sentence;
    ARRAY(gm_handle) widgets;
    int32_t typing, asking; /* The slot that was last typed in, and the one that a dialog is about. */
    Span typed;             /* Where the first lies now. */
    bool stale;             /* Typing has made it another sentence, so only that slot can be trusted. */
} LineForm;

typedef struct MessageList {
    gm_handle tree;
    Uses uses;
    ARRAY(int32_t) rows; /* Indices of those, or NONE for a heading. */
} MessageList;

typedef struct Events {
    Editor *editor;
    Project *project;
    gm_handle column, area;
    Grammar grammar; /* Its `owner` is whose scripts these are. */
    Node followed;   /* The selection, when it was last looked at. */
    Scripts scripts;
    Script script; /* With no tag or file, the owner has none yet. With no owner, it is any file. */
    ScriptView view;
    Outline outline;
    int32_t line;      /* The selected one, or NONE. */
    uint64_t revision; /* Of the project, as it is shown. */
    double until_check;
    ARRAY(Mark) marks;
    Arena mark_texts;
    RuleSheet sheet;
    LineForm form;
    MessageList messages;
} Events;

/* event_pane.c */

const char *events_text(const Events *events);
bool events_show_script(const Events *events);

/* Writes the outline's text to the project, and reads back what that now has. */
bool events_commit(Events *events, const char *label, const char *merge);

/* Makes the view afresh. */
void events_redraw(Events *events);

/* Shows a line of a script, counting from 1. `offset` is for the caret. */
void events_go(Events *events, Node owner, Script script, int32_t number, int32_t offset);

/* marks.c */

void marks_find(Events *events);

/* The byte of a script's text that is at that place of its file, or NONE if it lies elsewhere. */
int32_t script_offset_at(Project *project, Script script, Location location);
int32_t line_number_at(const char *text, int32_t offset);

/* sheet.c and sheet_input.c */

void sheet_open(Events *events);
void sheet_build(Events *events);
void sheet_show_marks(Events *events);
void sheet_select(Events *events, int32_t line);

/* Gives the keys to the selected row, or with `to_form` to its first blank text. */
void sheet_focus(Events *events, bool to_form);
int32_t sheet_row_of(const Events *events, int32_t line);
bool sheet_is_folded(const Events *events, int32_t line);
void sheet_fold(Events *events, int32_t line, bool folded);
void sheet_paint_row(Events *events, int32_t index);
void sheet_hear(void *state, const char *widget, const gm_event *event);

enum { INDENT_POINTS = 22, ICON_LEFT_POINTS = 24 };

/* line_form.c */

void line_form_build(Events *events, gm_handle parent);
bool line_form_focus(Events *events);
bool line_form_hear(Events *events, const gm_event *event);

/* Makes it afresh if it is stale, and is no longer typed in. */
void line_form_settle(Events *events);

/* steps.c: the menus that add lines. */

void steps_build_menus(Events *events);

/* Adds the step of that name, such as "say" or "if"; or "when_" and a message. */
void steps_add(Events *events, const char *name);

/* arrange.c */

bool can_land(const Outline *outline, int32_t line, int32_t parent, int32_t before);
void arrange_move(Events *events, int32_t parent, int32_t before);

/* Puts lines at the selection, or in the nearest place that suits them. */
void arrange_insert(Events *events, const char *lines, const char *label);

/* "up", "down", "in", "out", "delete", "duplicate", "cut", "copy" or "paste". False for any other. */
bool arrange_command(Events *events, const char *name);

/* typed.c, highlight.c and completion.c */

void typed_open(Events *events);
void typed_show(Events *events);
void typed_show_marks(Events *events);
int32_t typed_caret(Events *events, const char *text); /* In bytes of that. */
void typed_place_caret(Events *events, int32_t offset);
Span typed_selection(Events *events);
void typed_select(Events *events, Span span);
void typed_highlight(Events *events);
void typed_suggest(Events *events, int32_t offset);

/* Reads the text with the words that the game declares. Free the reading. */
void events_read(const Events *events, gmt_reading *reading);

/* finder.c */

void finder_open(Events *events, gm_handle parent);
void finder_count(Events *events);

/* "find", "find_next", "find_previous" or "replace". */
void finder_command(Events *events, const char *name);

/* messages.c */

void messages_open(Events *events);
void messages_show(Events *events);

/* Renames the current row's message. False unless the list has the keys. */
bool messages_rename(Events *events);

#endif
