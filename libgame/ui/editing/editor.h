/* What <field> and <textarea> share. Only the blocks that are seen are laid out, so the view is held to a
 * block and not to a distance from the top. Offsets are the document's bytes, and places the window's pixels.
 */
#ifndef UI_EDITING_EDITOR_H
#define UI_EDITING_EDITOR_H

#include "base/buffer.h"
#include "ui/desk.h"
#include "ui/editing/document.h"
#include "ui/widgets/popup.h"

/* The top of the view, as so many pixels into a block. */
typedef struct Scroll {
    int32_t block, y;
} Scroll;

typedef enum Drag { DRAG_NONE, DRAG_LETTERS, DRAG_WORDS, DRAG_LINES, DRAG_THUMB } Drag;

/* Typing offers only what goes on from a word, and Ctrl+Space all. */
typedef enum Suggesting { SUGGEST_NONE, SUGGEST_TYPED, SUGGEST_ASKED } Suggesting;

typedef struct Highlight {
    Stretch place;
    uint32_t flags; /* Of a TextSpan. */
    Ink ink;
} Highlight;

typedef struct Editor Editor;
struct Editor {
    Widget widget;
    Document document;
    bool one_line;
    const char *allowed;            /* The only bytes that can be typed, or NULL. */
    void (*edited)(Editor *editor); /* In place of emitting "change", or NULL. */

    /* Properties. */
    char *placeholder;
    char *indent_after;
    bool password, read_only, wrap, line_numbers, undoes;
    int32_t text_align, max_length, rows, indent;
    Value highlights, keyboard, suggestions;
    int32_t caret_index, anchor_index; /* The two below, in characters. */

    Caret caret;
    int32_t anchor; /* The selection's other end. */
    int32_t goal_x; /* What going up and down keeps to, or NONE. */
    char composition[INPUT_TEXT_SIZE];
    int32_t composition_cursor;

    Scroll top;
    int32_t left;
    bool wants_reveal;
    bool active;   /* It has the keys, and so has its window. */
    bool away;     /* It has lost them only to another window, or to a popup of its own. */
    int64_t moved; /* When the caret last did. */

    Drag drag;
    Stretch gripped; /* What the drag began by selecting. */
    int32_t thumb_grip;
    bool over_thumb;

    ARRAY(Highlight) marked; /* `highlights`, as edits have moved them. */
    Suggesting suggesting;
    int32_t suggested, first_suggested; /* The current row of those that fit, and the first in sight. */
    Widget *open_keyboard;
    Popup *menu;
    bool wants_menu;
    Rect menu_place;
    Buffer menu_words;

    Buffer shown;
    ARRAY(TextSpan) spans;
};

/* A block as it is seen, with its bullets and composition. It lasts until other text is laid out. */
typedef struct Shown {
    Stretch block;
    const char *text;
    TextStyle style;
    TextMap map;
    Point shift; /* From where the block's top meets the left of the view. */
} Shown;

/* kind.c: the functions of a kind of widget that is an editor. */

void editor_start(Widget *widget, bool one_line);
void editor_changed(Widget *widget, const Property *property);
void editor_finish(Widget *widget);
void editor_update(Widget *widget);
bool editor_input(Widget *widget, const Input *input);

/* So many rows, of a width in ems. */
Size editor_measure(Widget *widget, int32_t room, double ems);

/* For when the document's text has been set from outside. */
void editor_take_text(Editor *editor);

/* editor.c */

Stretch editor_selection(const Editor *editor);
void editor_select(Editor *editor, int32_t anchor, Caret caret);

/* These are the user's doing, so they emit "change", and leave a read-only text alone. */
void editor_replace(Editor *editor, Stretch place, const char *text, EditKind kind);
void editor_type(Editor *editor, const char *text, EditKind kind);
void editor_undo(Editor *editor, bool redo);
void editor_paste(Editor *editor);
void editor_copy(Editor *editor, bool cut);
void editor_compose(Editor *editor, const char *text, int32_t cursor);

/* Keeps what was being composed, as if it had been typed. */
void editor_end_composition(Editor *editor);

/* places.c */

Rect editor_inside(const Editor *editor);
int32_t editor_caret_block(const Editor *editor);
Shown editor_show(Editor *editor, int32_t block);
int32_t editor_to_shown(const Editor *editor, const Shown *shown, int32_t offset);
int32_t editor_from_shown(const Editor *editor, const Shown *shown, int32_t offset);

/* For one line, it is not among others. Its block must be in or near the view. */
Rect editor_caret_place(Editor *editor);

/* `under` is as for text_map_hit(). Above all the text it is the start, and below it the end. */
Caret editor_hit(Editor *editor, Point point, int32_t *under);

/* Holds the view within the text, and shows the caret if that is wanted. */
void editor_settle(Editor *editor);

/* False if it is at that end already. */
bool editor_scroll(Editor *editor, int32_t dx, int32_t dy);

/* Empty if all is seen. */
Rect editor_thumb(Editor *editor);
void editor_move_thumb(Editor *editor, int32_t y);

/* highlights.c */

bool highlights_check(Value list, Error *error);
void highlights_read(Editor *editor);
void highlights_follow(Editor *editor, Change change);

/* Fills in `spans` for a block, with the composition at `split` unless that is NONE. */
void highlights_make_spans(Editor *editor, Stretch block, int32_t split);

/* indent.c */

void editor_break_line(Editor *editor);
void editor_indent(Editor *editor, bool less);

/* gutter.c: the numbers of the lines. */

int32_t editor_gutter_width(const Editor *editor);
void editor_paint_gutter(Editor *editor, Easel *easel);

/* suggestions.c. The first is true if the input was for them. */

bool suggestions_input(Editor *editor, const Input *input);
void suggestions_paint(Editor *editor, Easel *easel);

/* menu.c. The first is true if the input asks for one. */

bool editor_ask_for_menu(Editor *editor, const Input *input);
void editor_open_wanted_menu(Editor *editor);

/* keyboard.c */

void keyboard_open(Editor *editor);
bool keyboard_check(Value pages, Error *error);

/* keys.c, pointer.c and paint.c */

bool editor_key(Editor *editor, const Input *input);
bool editor_pointer(Editor *editor, const Input *input);

/* Scrolls on while a selection is dragged outside. */
void editor_follow_drag(Editor *editor);
void editor_paint(Widget *widget, Easel *easel);

#endif
