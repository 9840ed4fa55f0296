/* The chat of a game that is played on a server, which all its views share. Whoever runs the game adds what
 * is heard, and carries off what is said. All of it is shown as plain text. */
#ifndef VIEW_ONLINE_CHAT_H
#define VIEW_ONLINE_CHAT_H

#include "view/layers.h"

enum { MAX_CHAT_LINES = 100 };

typedef enum ChatLineType {
    LINE_HERE,
    LINE_ALL,
    LINE_FROM, /* To the player alone, */
    LINE_TO,   /* and from the player to the one who is named. */
    LINE_SERVER,
    LINE_FAILURE,
} ChatLineType;

typedef struct ChatLine {
    ChatLineType type;
    char *name, *text;
    int64_t time; /* On the clock of the desk that shows it. */
} ChatLine;

/* Zeroed is empty. */
typedef struct Chat {
    ChatLine ring[MAX_CHAT_LINES];
    int64_t end; /* The serial number of the next. */

    /* To the page if `to` is NULL, to all if it is "", and otherwise to that player. */
    void (*say)(void *context, const char *to, const char *text);
    void (*ask_who)(void *context);
    void *context;
} Chat;

/* It copies the texts. False when memory runs out. */
bool chat_add(Chat *chat, ChatLineType type, const char *name, const char *text, int64_t time);
void chat_free(Chat *chat);

/* NULL for one that is forgotten, or yet to come. */
const ChatLine *chat_at(const Chat *chat, int64_t serial);

/* The names over players' heads, with what they have just said; and the log with its field. */
extern const WidgetKind nameplates_layer, chat_layer;

/* Whether any of those names or sayings does, among a view's layers that have been arranged. */
bool nameplates_lie_in(Widget *layers, Rect area);

#endif
