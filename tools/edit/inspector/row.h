/* One attribute of a form: form.c lays the rows out, and each is worked by the control for its sort. */
#ifndef EDIT_INSPECTOR_ROW_H
#define EDIT_INSPECTOR_ROW_H

#include <string.h>

#include "tools/edit/inspector/inspector.h"
#include "tools/edit/widgets.h"

enum { MOST_INPUTS = 4, LABEL_WIDTH = 84, TOOL_WIDTH = 22 };

typedef struct Row Row;

typedef ARRAY(Row *) Rows;

typedef struct Section {
    Form *form;
    const char *title;
    gm_handle heading, arrow, note, body;
} Section;

struct Form {
    Editor *editor;
    Project *project;
    gm_handle column;
    char *name, *wanted;
    Nodes nodes;
    Rows rows;
    ARRAY(Section *) sections;
    ARRAY(const char *) folded; /* The titles of sections that are shut. */
    const char *asking;         /* The attribute for which a file is being chosen. */
};

/* What the form's tags have for an attribute. */
typedef struct Standing {
    const char *own;       /* The first one's, or NULL. */
    const char *otherwise; /* What it would have without that, or "". */
    Node prototype;        /* Which gives that, or 0. */
    bool any_own, is_mixed;
} Standing;

typedef struct Control {
    /* Adds its widgets to the cell. */
    void (*build)(Row *row, const char *name);
    void (*show)(Row *row, Standing standing);
    void (*hear)(Row *row, const gm_event *event);
} Control;

struct Row {
    Form *form;
    gmt_attribute attribute;
    const Control *control;
    Section *section;
    gm_handle line, label, cell, reset;
    gm_handle inputs[MOST_INPUTS], tool, panel;
    Names choices;
    Buffer shown; /* What the inputs stand for, so that typing is not disturbed. */
    bool is_shown;
};

/* controls.c, numbers.c and colors.c */
const Control *control_for(const gmt_attribute *attribute);
extern const Control numbers_control, color_control;

/* form.c */

/* Gives all the tags that value, or with NULL none. `merges` joins it to the last step of undo, if that was
 * the same. */
void row_write(Row *row, const char *value, bool merges);
void row_begin(Row *row, const char *verb, bool merges);

/* Whether the inputs must be set anew to show that. */
bool row_is_stale(Row *row, const char *value);

/* The colour of what is set here, by a prototype, or not at all. */
const char *color_of_standing(Standing standing);

static inline const char *standing_value(Standing standing) {
    return standing.own ? standing.own : standing.otherwise;
}

static inline bool event_is(const gm_event *event, const char *name) {
    return strcmp(event->name, name) == 0;
}

#endif
