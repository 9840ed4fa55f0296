/* Who sends and who handles each message. */
#include <string.h>

#include "tools/edit/event/events.h"
#include "tools/edit/inspector/inspector.h"

static const gmt_message *engines(const char *name, gmt_message *message) {
    for (int32_t i = 0; gmt_message_at(i, message); i++)
        if (strcmp(message->name, name) == 0) return message;
    return NULL;
}

/* The game's own messages come first, and senders before handlers. */
static int compare_uses(const void *a, const void *b) {
    const Use *x = a, *y = b;
    gmt_message message;
    int order = strcmp(x->name, y->name);
    int usual = order ? (engines(x->name, &message) != NULL) - (engines(y->name, &message) != NULL) : 0;
    return usual                  ? usual
           : order                ? order
           : x->role != y->role   ? (int)x->role - (int)y->role
           : x->owner != y->owner ? (x->owner > y->owner) - (x->owner < y->owner)
                                  : x->start - y->start;
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Events *events = state;
    const MessageList *list = &events->messages;
    int32_t row = (int32_t)event->value.number;
    (void)widget;
    if (strcmp(event->name, "submit") != 0 || row < 0 || row >= list->rows.count ||
        list->rows.items[row] == NONE)
        return;
    const Use *use = &list->uses.list.items[list->rows.items[row]];
    bool tag = !use->attribute && !use->file && node_is(events->project, use->node, "script");
    if (!tag && !(use->file && node_get(events->project, use->node, "script"))) {
        editor_reveal(events->editor, use_location(events->project, use));
        return;
    }
    Script script = {use->owner, tag ? use->node : 0, use->file};
    events_go(events, use->owner, script, line_number_at(script_text(events->project, script), use->start),
              use->start);
}

bool messages_rename(Events *events) {
    const MessageList *list = &events->messages;
    int32_t row = ui_index(events->editor, list->tree);
    if (row < 0 || !ui_has_focus(events->editor, list->tree)) return false;
    while (row < list->rows.count && list->rows.items[row] == NONE) row++;
    if (row < list->rows.count)
        editor_rename(events->editor,
                      (Subject){0, GMT_MESSAGE, list->uses.list.items[list->rows.items[row]].name});
    return true;
}

void messages_open(Events *events) {
    events->messages.tree =
        ui_add(events->editor, events->column,
               "<tree name='event_traffic' grow='1' lines='1' visible='false' radius='0' border='0' "
               "columns='Message|Who|Where' widths='190 190 0' placeholder='No rule sends or handles a "
               "message yet.'/>");
    ui_use_icons(events->editor, events->messages.tree);
    editor_listen(events->editor, events->messages.tree, hear, events);
}

typedef struct Listing {
    Items items, levels, icons, open;
} Listing;

static void add_row(Events *events, Listing *listing, int32_t use, const char *icon,
                    const char *const texts[3]) {
    if (!ARRAY_PUSH(&events->messages.rows, use)) return;
    Items cells = {0};
    for (int32_t i = 0; i < 3; i++) items_add_text(&cells, texts[i]);
    items_add_row(&listing->items, &cells);
    items_add_number(&listing->levels, use != NONE);
    items_add_number(&listing->icons, icon_index(icon));
}

static void add_message(Events *events, Listing *listing, int32_t first, int32_t past) {
    const Use *uses = events->messages.uses.list.items;
    int32_t counts[GMT_DEFINES + 1] = {0};
    gmt_message message;
    const gmt_message *usual = engines(uses[first].name, &message);
    Buffer text = {0};
    for (int32_t i = first; i < past; i++) counts[uses[i].role]++;
    bool hosts = counts[GMT_DEFINES], unsent = !usual && !hosts && !counts[GMT_SENDS],
         unheard = !hosts && !counts[GMT_HANDLES];
    if (usual)
        buffer_format(&text, "When %s", usual->when);
    else
        buffer_add(&text, hosts     ? "The host knows it"
                          : unsent  ? "Nobody sends it"
                          : unheard ? "Nobody handles it"
                                    : "");
    if (!usual) items_add_number(&listing->open, events->messages.rows.count);
    Buffer who = {0};
    if (!usual || counts[GMT_SENDS]) buffer_format(&who, "%d sending, ", counts[GMT_SENDS]);
    buffer_format(&who, "%d handling", counts[GMT_HANDLES]);
    add_row(events, listing, NONE,
            unsent || unheard ? "warning"
            : usual           ? "flag"
                              : "message",
            (const char *[]){uses[first].name, buffer_text(&who), buffer_text(&text)});
    for (int32_t i = first; i < past; i++) {
        const Use *use = &uses[i];
        Node page = node_within(events->project, node_parent(events->project, use->owner), "page");
        buffer_cut(&who, 0);
        buffer_add(&who, use->owner == project_root(events->project)
                             ? "the game"
                             : node_label(events->project, use->owner));
        if (page) buffer_format(&who, ", in %s", node_label(events->project, page));
        buffer_cut(&text, 0);
        bool within = use->role != GMT_HANDLES && *use->handler;
        buffer_format(&text, "%s%s%s", within ? use->handler : "", within ? ": " : "",
                      use->line + strspn(use->line, " \t"));
        const char *role = use->role == GMT_SENDS     ? "Sent by"
                           : use->role == GMT_HANDLES ? "Handled by"
                                                      : "Named by";
        add_row(events, listing, i, use->role == GMT_SENDS ? "exit" : "script",
                (const char *[]){role, buffer_text(&who), buffer_text(&text)});
    }
    buffer_free(&who);
    buffer_free(&text);
}

void messages_show(Events *events) {
    MessageList *list = &events->messages;
    Listing listing = {0};
    uses_free(&list->uses);
    list->uses = (Uses){0};
    list->rows.count = 0;
    (void)know_uses(events->project, GMT_MESSAGE, NULL, &list->uses);
    Use *uses = list->uses.list.items;
    int32_t count = list->uses.list.count;
    if (count) qsort(uses, (size_t)count, sizeof *uses, compare_uses);
    for (int32_t first = 0, past = 0; first < count; first = past) {
        while (past < count && strcmp(uses[past].name, uses[first].name) == 0) past++;
        add_message(events, &listing, first, past);
    }
    ui_set_items(events->editor, list->tree, "items", &listing.items);
    ui_set_items(events->editor, list->tree, "levels", &listing.levels);
    ui_set_items(events->editor, list->tree, "icons", &listing.icons);
    ui_set_items(events->editor, list->tree, "open", &listing.open);
    editor_say(events->editor, "Double-click a line to go there. F2 renames its message.");
}
