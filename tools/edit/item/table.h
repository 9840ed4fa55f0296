/* A table whose cells are edited in place, with the first column and the headings always in sight. It keeps
 * no rows, and asks only for those that are seen. */
#ifndef EDIT_ITEM_TABLE_H
#define EDIT_ITEM_TABLE_H

#include "base/arena.h"
#include "tools/edit/widgets.h"

typedef struct Cells Cells;

typedef struct Heading {
    const char *title, *help;
    double width; /* In points. The user can drag it. */
    bool numeric;
} Heading;

typedef struct Cell {
    Buffer text;
    Node image;       /* Shown before the text; */
    const char *icon; /* or else this. */
    bool faint;       /* It is inherited or usual, so editing starts from nothing. */
    bool locked;      /* Editing it calls `open`. */
    bool pointless;   /* The row has no such thing. */
    bool listed;      /* It has choices. */
} Cell;

typedef struct Choice {
    const char *text;
    Node node, image;
} Choice;

typedef struct Choices {
    ARRAY(Choice) list;
    Arena arena;
    bool free; /* What is typed need not be one of them. */
} Choices;

void choices_add(Choices *choices, const char *text, Node node, Node image);

/* Whether one text is within another, in any letter case. */
bool text_holds(const char *text, const char *part);

typedef struct CellsUser {
    void *state;
    void (*cell)(void *state, int32_t row, int32_t column, Cell *cell);
    void (*choices)(void *state, int32_t row, int32_t column, Choices *choices);

    /* With "", the cell is emptied. `node` is the choice's. */
    void (*change)(void *state, int32_t row, int32_t column, const char *text, Node node);

    /* These may be NULL. */
    void (*open)(void *state, int32_t row);
    void (*select)(void *state, int32_t row);
    void (*sort)(void *state, int32_t column);
} CellsUser;

/* Its widget has the properties `headings`, `count`, `row` and `column`. The field is NAME_field. */
Cells *cells_open(Editor *editor, gm_handle parent, const char *name, const CellsUser *user);
void cells_close(Cells *cells);

/* The headings are copied. */
void cells_show(Cells *cells, const Heading *headings, int32_t columns, int32_t rows);
void cells_mark_order(Cells *cells, int32_t column, bool descending);
void cells_set_visible(Cells *cells, bool visible);
void cells_focus(Cells *cells);

/* The current row, or -1; and making a cell current, where -1 keeps the column. */
int32_t cells_row(const Cells *cells);
void cells_go(Cells *cells, int32_t row, int32_t column);
void cells_edit(Cells *cells);

/* Keeps what is being typed, if anything is. */
void cells_finish(Cells *cells);

/* Once a turn: an edit that has lost the keys is kept. */
void cells_advance(Cells *cells);

#endif
