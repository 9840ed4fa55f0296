/* A game's own interfaces: as they are written, and as they stand for a player at one moment. The world works
 * out their bindings and runs their scripts; only a view knows what the widgets look like. */
#ifndef MODEL_INTERFACE_DEF_H
#define MODEL_INTERFACE_DEF_H

#include "base/buffer.h"
#include "markup/markup.h"
#include "model/game_def.h"

enum { MAX_INTERFACES = 256, MAX_INTERFACE_DEPTH = 40, MAX_REPEAT_DEPTH = 8, MAX_SHOWN_WIDGETS = 10000 };

/* The act that uses a widget, and the parts of its list. The items that it is repeated for come last. */
#define WIDGET_ACT "widget"
enum { USED_INTERFACE, USED_WIDGET, USED_EVENT, USED_VALUE, USED_ITEMS };

/* An attribute of a widget. */
typedef struct Trait {
    Attribute attribute;
    const struct Routine *binding; /* Returns its value; or NULL if that is as it is written. */
    bool is_phrase;                /* It is text with expressions in it, and not one expression. */
    uint32_t may;                  /* A bit for each type that the binding can give. */

    /* A view finds these out: players read it; it has | between its items; it has [tags]. */
    bool spoken, listed, tagged;
} Trait;

typedef struct WidgetDef {
    const char *tag;
    Place place;
    int32_t size; /* It and all that is in it, which follows it. */
    Trait *traits;
    int32_t trait_count;
    const struct Routine *each; /* Returns the list that it is repeated for, or is NULL. */
    const char *item;           /* What that calls each item. */
    struct Program *script;     /* Or NULL. */
} WidgetDef;

/* All of it lies in the game's arena. Its routines take the items of the repeats that they are in. */
typedef struct InterfaceDef {
    const char *name;
    int32_t page; /* On which alone it is shown, or NONE. */
    bool modal, open, closable;
    WidgetDef *widgets; /* The first is the interface itself. */
    uint64_t hash;      /* Of all in it that bears on the world. */
} InterfaceDef;

int32_t interface_count(const GameDef *game);
const InterfaceDef *interface_at(const GameDef *game, int32_t index);

/* Each gives NONE if there is none. The second says so, and offers a near name. */
int32_t interface_named(const GameDef *game, const char *name);
int32_t interface_needed(const GameDef *game, const char *name, Error *error);

/* The one that replaces the pause screen, or NONE. The world never shows it, but a client may at any time. */
int32_t interface_of_pause(const GameDef *game);

int32_t widget_def_trait(const WidgetDef *widget, const char *name);

/* What a player gives to a widget by changing it. */
typedef enum Taking {
    TAKES_NOTHING,
    TAKES_TRUTH,
    TAKES_NUMBER,
    TAKES_INDEX,
    TAKES_INDEXES,
    TAKES_TEXT,
    TAKES_ANY
} Taking;

enum { USUAL_SLIDER_MOST = 100 };

Taking widget_def_takes(const WidgetDef *widget);

/* The property that such a change sets. */
const char *widget_def_changes(const WidgetDef *widget);

/* A widget, or one copy of one that is repeated. */
typedef struct ShownWidget {
    int32_t def, size;     /* Nothing in a hidden one is listed. */
    int32_t first_value;   /* There is one for each trait: none, unless it is bound. */
    bool hidden, disabled; /* It is disabled too by what it is in. */
    Value items;           /* Owned: a list of those that it is repeated for, from the outermost; or none. */
} ShownWidget;

/* Zeroed is empty, and out of date. */
typedef struct Shown {
    const InterfaceDef *def;
    ARRAY(ShownWidget) widgets;
    ARRAY(Value) values;
    uint64_t revision;
    int64_t next_change; /* The tick at which it may differ although the world has done nothing. */
    Error fault;         /* Of the first binding that had one. Such a binding gives none. */
} Shown;

void shown_clear(Shown *shown);
void shown_free(Shown *shown);

/* Borrowed: what a binding gave, or else the text that is written; none if there is no such attribute. */
Value shown_value(const Shown *shown, const ShownWidget *widget, const char *name);

/* Whether scripts would count it as true. */
bool shown_is_true(Value value);

/* Puts the next item of "one | two" in a buffer, and steps past it. False at the end. */
bool text_next_item(const char **cursor, Buffer *item);

/* How values become words. With no `translate`, they stay as the author wrote them. */
typedef struct Wordsmith {
    const struct Session *session;
    void (*translate)(void *context, Value phrase, Buffer *text);
    void *context;
} Wordsmith;

/* Adds a value as it shows within text: an object as its title, and a list with commas. */
void shown_write(const Wordsmith *smith, Value value, bool is_phrase, Buffer *text);

/* The same for rich text. What a binding puts into that is never read as tags: a player may have typed it. */
void shown_write_untagged(const Wordsmith *smith, Value value, bool is_phrase, Buffer *text);

/* The act's value for an event of a widget. It is owned. */
bool shown_use(const Shown *shown, const ShownWidget *widget, const char *event, Value value, Value *used,
               Error *error);

#endif
