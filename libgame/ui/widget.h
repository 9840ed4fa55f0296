/* Widgets: the tree of all that a window shows. A kind of widget is one file in widgets/, and a row in
 * kinds.c.
 *
 * Nothing here says what to repaint. A change marks the desk; before the next input or painting the whole
 * tree gets its styles and its layout again and is drawn into a list, and the glass finds the cells that
 * differ. A failure sticks to the desk, so kinds need not pass it on. */
#ifndef UI_WIDGET_H
#define UI_WIDGET_H

#include "base/buffer.h"
#include "platform/input.h"
#include "platform/sheet.h"
#include "text/carets.h"
#include "ui/marks.h"
#include "ui/theme.h"

/* Letters that are typed to find a row belong together if they come within this. */
enum { TYPING_NANOSECONDS = 1000000000 };

typedef struct Widget Widget;
typedef struct Desk Desk;

enum { MAX_WIDGET_DEPTH = 64, MAX_WIDGETS = 100000, UNBOUNDED = 1 << 24 };

enum {
    WIDGET_HOLDS = 1,     /* Authors can put others in it. */
    WIDGET_FOCUSES = 2,   /* It can have the keys. */
    WIDGET_STRETCHES = 4, /* Unless told otherwise it fills a stack, and a row's height. */
    WIDGET_CLIPS = 8,     /* Its children are seen and pointed at only inside it. */
    WIDGET_TYPES = 16,    /* It takes text, so a click always gives it the keys. */
    WIDGET_PLAYS = 32,    /* A game: it keeps the keys from the buttons in it, and gets the pointer only where
                             they are not. */
    WIDGET_FLOATS = 128,  /* Unless told otherwise it lies in the middle of a stack. */
    WIDGET_CLEAR = 64,    /* A game's layer: it lets the pointer through, and has its input from the game. */
};

/* Something that the user has done, such as "click", "change", "submit" or "close". All of it is borrowed. */
typedef struct WidgetEvent {
    Widget *widget;
    const char *name;
    Value value;
} WidgetEvent;

/* All the functions may be NULL. Places and sizes are in the window's pixels. */
typedef struct WidgetKind {
    const char *name;
    size_t size; /* Of its struct, which begins with a Widget and starts zeroed. */
    uint32_t traits;
    const Property *properties;

    void (*start)(Widget *widget);
    void (*changed)(Widget *widget, const Property *property); /* One of its own has been set. */
    void (*finish)(Widget *widget); /* Its properties are freed for it afterwards. */

    /* It has its style, and its children are about to get theirs: the time to show or hide them. */
    void (*restyled)(Widget *widget);

    /* The size of its contents, in that width at most. By default that of its children, as a stack's. */
    Size (*measure)(Widget *widget, int32_t room);
    void (*arrange)(Widget *widget, Rect inside);

    /* The part of it in which its children are seen and pointed at, if that is not all. */
    Rect (*port)(const Widget *widget);

    /* After its box, and after its children. */
    void (*paint)(Widget *widget, Easel *easel);
    void (*paint_over)(Widget *widget, Easel *easel);

    /* True if it meant something; if not, the parent is asked. Whoever uses a press has the pointer until it
     * is let go. */
    bool (*input)(Widget *widget, const Input *input);

    /* Wherever it is, and even if it is hidden: a key that nothing used, or a press of the right button. `at`
     * has the focus or the pointer. True if it meant something. */
    bool (*overhear)(Widget *widget, const Input *input, Widget *at);

    /* The cursor for a point of it, or CURSOR_AUTO for its style's. */
    CursorShape (*cursor)(Widget *widget, Point at);

    /* An event of a widget in it, or of a popup that it opened. True if that is the end of it. */
    bool (*hear)(Widget *widget, const WidgetEvent *event);

    /* Before every painting, while it is shown: for one that follows something outside the tree. */
    void (*update)(Widget *widget);

    /* For a game, which has pixels of its own. The sheet's `surround` is already its place. */
    bool (*sheet)(Widget *widget, Sheet *sheet, Error *error);
} WidgetKind;

typedef enum Alignment { ALIGN_AUTO, ALIGN_FILL, ALIGN_BEFORE, ALIGN_MIDDLE, ALIGN_AFTER } Alignment;

/* Where a stack puts a child that the engine places. The last three keep it inside, and go to the other side
 * if they must. */
typedef enum Pin {
    PIN_NONE,
    PIN_AT,     /* In `pinned`. With no width or height it reaches to the stack's edge. */
    PIN_ABOVE,  /* Over the middle of `pinned`. */
    PIN_BELOW,  /* Under it, from its left, and no narrower. */
    PIN_BESIDE, /* To its right, from its top. */
} Pin;

/* What a game adds to the text of the widgets in it. */
typedef struct Lettering {
    const char *language;
    const struct FontDef *fonts;
    int32_t font_count;
    const Themes *themes;
    void (*translate)(void *translator, Value words, Buffer *text); /* The engine's own; or NULL. */
    void *translator;
} Lettering;

struct Widget {
    const WidgetKind *kind;
    Desk *desk;
    Widget *parent, *first, *last, *next, *previous; /* Later children are in front. */
    Widget *opener; /* Of a popup: its looks come from there, its events go there, and it goes with it. */
    bool part;      /* Its parent made it, and hosts do not list it. */
    bool dead;
    uint64_t handle; /* A host's, or 0. */

    /* For whoever made it. It hears the events of this widget and of those in it, after their kinds. */
    bool (*listen)(void *listener, const WidgetEvent *event);
    void *listener;

    /* Properties. */
    char *name, *classes, *title, *tooltip, *theme_name;
    bool visible, enabled, modal, passive, focusable;
    double grow, x, y, zoom;
    int32_t align, place, span;
    Style own;

    /* Whoever sets these calls widget_changed(). */
    uint32_t own_state; /* STATE_ bits that its kind adds. */
    const Theme *own_theme;
    const Lettering *own_lettering;
    Pin pin;
    Rect pinned;

    /* As the desk last settled. */
    const Theme *theme;
    const Lettering *lettering;
    uint32_t state;
    Style style;
    double scale; /* Pixels to a point. */
    Rect area;
    Size natural, fitted; /* With any width, and with `fitted_room`. */
    int32_t fitted_room;
    bool measured;
};

#define EACH_WIDGET(child, parent) for (Widget * (child) = (parent)->first; (child); (child) = (child)->next)
#define EACH_SHOWN(child, parent) EACH_WIDGET(child, parent) if ((child)->visible)

/* widget.c: the tree */

/* It goes in front of its parent's other children. NULL after a failure, which sticks to the desk. Every call
 * in this group takes NULL, and does nothing. */
Widget *widget_add(Widget *parent, const WidgetKind *kind);

/* Over all else in the window, until Escape or a press outside it; those emit "close" and destroy it. */
Widget *widget_add_popup(Widget *opener, const WidgetKind *kind, Pin pin, Rect pinned);

/* Its memory lasts until the desk has finished with the input or painting in hand. */
void widget_destroy(Widget *widget);
void widget_clear(Widget *widget);
void widget_raise(Widget *widget);
void widget_lower(Widget *widget);

/* Its styles, size or place may have changed; or only what it paints. */
void widget_changed(Widget *widget);
void widget_redraw(Widget *widget);

void widget_pin(Widget *widget, Pin pin, Rect pinned);
void widget_set_state(Widget *widget, uint32_t state, bool on);
void widget_emit(Widget *widget, const char *name, Value value);

/* The first of that name in it, or in a popup that it opened; or NULL. */
Widget *widget_find(Widget *widget, const char *name);

/* The parent, or for a popup its opener. */
Widget *widget_owner(const Widget *widget);
bool widget_is_within(const Widget *widget, const Widget *outer);
bool widget_is_shown(const Widget *widget);

/* properties.c */

/* Its kind's, those of all widgets, and the styles. NULL after an error. */
const Property *widget_property(const WidgetKind *kind, const char *name, Error *error);

/* Whether a property is held to limits or items that others give, and so is to be set after them. */
bool widget_sets_late(const char *name);

/* Setting what it already is costs no painting. The value that is got is owned. */
bool widget_set(Widget *widget, const char *name, Value value, Error *error);
bool widget_set_picture(Widget *widget, const char *name, Picture *picture, Error *error);
bool widget_get(Widget *widget, const char *name, Value *value, Error *error);

/* The same for the engine's own widgets: NULL is allowed, and a failure sticks to the desk. */
void widget_put(Widget *widget, const char *name, Value value);
void widget_put_text(Widget *widget, const char *name, const char *text);

void widget_free_properties(Widget *widget);

/* looks.c. These are for a kind's own functions, when the styles are up to date. */

/* Anything above 0 is at least a pixel. */
int32_t widget_pixels(const Widget *widget, double points);

/* A part such as "slider.thumb". The widget's classes can restyle it as "CLASS.thumb". */
Style widget_part(const Widget *widget, const char *part, uint32_t state);

/* An area less a style's padding, and the size that holds some contents with it and the style's limits. */
Rect widget_inset(const Widget *widget, const Style *style, Rect area);
Size widget_padded(const Widget *widget, const Style *style, Size contents);

/* With `room` UNBOUNDED it does not wrap. Text that cannot be laid out is a warning, and takes no room. */
TextStyle widget_text_style(const Widget *widget, const Style *style, int32_t room);
const TextMetrics *widget_lay_out_text(const Widget *widget, const char *text, const TextStyle *style);
Size widget_measure_text(const Widget *widget, const char *text, const Style *style, int32_t room);
TextMap widget_map_text(const Widget *widget, const char *text, const TextStyle *style);
void widget_draw_text(const Widget *widget, Easel *easel, const char *text, const TextStyle *style,
                      Point corner);

/* The same for one that may be far larger than the easel's clip: only the part around that is painted. */
void widget_draw_seen_text(const Widget *widget, Easel *easel, const char *text, TextStyle style,
                           Point corner);

/* One line, halfway down an area, and cut short by an ellipsis if it does not fit. */
void widget_draw_line(const Widget *widget, Easel *easel, const char *text, const Style *style, Rect area,
                      TextAlign align);

/* From `paint` or `update`: has it drawn again when the desk's clock reaches that time. */
void widget_wake(const Widget *widget, int64_t time);

/* layout.c */

/* With its padding, and in that width at most. */
Size widget_measure(Widget *widget, int32_t room);
void widget_arrange(Widget *widget, Rect area);

/* Along one axis: the start and length, in `room`, of what wants `length`. */
void alignment_fit(Alignment alignment, int32_t room, int32_t *start, int32_t *length);
Size stack_measure(Widget *widget, int32_t room);
void stack_arrange(Widget *widget, Rect inside);
extern const char *const widget_places[];

/* focus.c */

/* What a key or a gamepad's button asks of an interface. */
typedef enum Intent {
    INTENT_NONE,
    INTENT_ACCEPT,
    INTENT_CANCEL,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_NEXT,
    INTENT_PREVIOUS,
} Intent;

/* Of a key that goes down, and otherwise none. */
Intent input_intent(const Input *input);

/* It gets INPUT_FOCUS, and the last INPUT_BLUR. Those that hold it hear "reveal", so that they can scroll. */
void widget_focus(Widget *widget);
void widget_reveal(Widget *widget);
bool widget_has_focus(const Widget *widget);

#endif
