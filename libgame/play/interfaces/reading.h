/* What writing an interface out, and finding a widget in it, share. */
#ifndef PLAY_INTERFACES_READING_H
#define PLAY_INTERFACES_READING_H

#include <string.h>

#include "model/interface_def.h"
#include "play/text_play.h"

#define LINK_START "[link="
#define LINK_END "[/link]"

/* An interface, in one language. */
typedef struct Reading {
    const Shown *shown;
    Wordsmith smith;
} Reading;

static inline bool widget_def_is(const WidgetDef *def, const char *tag) {
    return strcmp(def->tag, tag) == 0;
}

static inline bool text_begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

Reading reading_of(const TextPlay *play, const Shown *shown, bool translated);
const WidgetDef *reading_def(const Reading *reading, const ShownWidget *widget);
bool widget_def_is_pressed(const WidgetDef *def);
bool widget_def_is_changed(const WidgetDef *def);

/* A link keeps a pair of brackets. */
void reading_strip_tags(Buffer *text, int32_t start);

/* False if there is nothing to add. */
bool reading_add_tagged(const Reading *reading, const ShownWidget *widget, const char *name, Buffer *text);

/* What a player calls a widget: its words, or its name; and then the items that it is repeated for, unless
 * its words have them. */
Buffer reading_label(const Reading *reading, const ShownWidget *widget, bool by_name);

/* Adds one of the things to choose among. False past the last. */
bool reading_add_choice(const Reading *reading, const ShownWidget *widget, int32_t index, Buffer *text);

Value reading_value(const Reading *reading, const ShownWidget *widget);
bool reading_work_out(const TextPlay *play, int32_t index, Shown *shown, Error *error);

/* Those that the player can reach. */
int32_t reading_within_reach(const TextPlay *play, int32_t showing[MAX_INTERFACES], bool *modal);

#endif
