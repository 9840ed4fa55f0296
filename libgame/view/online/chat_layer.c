/* Chat in a corner of the view. Closed, it shows the last few lines for a while, and lets the pointer
 * through. Open, it has all of them, and a field. */
#include <stdio.h>
#include <string.h>

#include "view/menus/parts.h"
#include "view/online/chat.h"
#include "view/talk/talk.h"

#define LINE_TIME (12 * NANOSECONDS)

enum { MOST_WHILE_CLOSED = 5, LETTERS_WHILE_CLOSED = 300, NAME_BYTES = 128 };
enum { SCOPE_HERE, SCOPE_ALL, SCOPE_ONE };

typedef struct ChatLayer {
    Widget widget;
    Widget *lines, *scope, *field; /* In the only child. The last two are NULL while it is closed. */
    bool wants_open;
    char opener;              /* The letter of the key that opened it, which may yet come as text; or 0. */
    int64_t first, end;       /* The remarks that have lines. */
    int32_t chosen;           /* The scope, which is kept while it is closed. */
    char partner[NAME_BYTES]; /* Who was last told something, or has told; or "". */
} ChatLayer;

static const char closed_markup[] =
    "<column name='chat.panel' class='chat_closed'><column name='chat.lines' class='chat_lines' "
    "passive='true'/>"
    "<button name='chat.open' class='chat_button' align='start' text='Chat'/></column>";

static const char open_markup[] = "<column name='chat.panel' class='chat'><scroll name='chat.scroll' "
                                  "class='chat_scroll' follow='true' grow='1'>"
                                  "<column name='chat.lines' class='chat_lines'/></scroll>"
                                  "<row class='chat_entry'><dropdown name='chat.scope'/><field "
                                  "name='chat.field' grow='1' max_length='400'/></row>"
                                  "</column>";

static Chat *chat_of(const ChatLayer *layer) {
    return view_of(&layer->widget)->host.chat;
}

/* A name has a label of its own, so nothing that is typed can pass for the start of another line. */
static void add_line(ChatLayer *layer, const ChatLine *remark) {
    static const struct {
        const char *classes, *speaker;
    } forms[] = {
        [LINE_HERE] = {"chat_here", NULL},
        [LINE_ALL] = {"chat_all", "{name} to all"},
        [LINE_FROM] = {"chat_private", "{name} to you"},
        [LINE_TO] = {"chat_private", "To {name}"},
        [LINE_SERVER] = {"chat_server", NULL},
        [LINE_FAILURE] = {"chat_failure", NULL},
    };
    GameView *view = view_of(&layer->widget);
    Widget *row =
        talk_add(layer->lines, &row_kind, "chat.line", layer->field ? "chat_line" : "chat_line chat_afloat");
    if (!layer->field) widget_put_text(row, "align", "start");
    if (*remark->name) {
        Widget *name = talk_add(row, &label_kind, "chat.name", forms[remark->type].classes);
        widget_put_text(name, "align", "start");
        widget_put(name, "wrap", value_truth(false));
        if (forms[remark->type].speaker)
            view_put_words(view, name, "text", forms[remark->type].speaker, remark->name);
        else
            widget_put_text(name, "text", remark->name);
    }
    Widget *text =
        talk_add(row, &label_kind, "chat.text", *remark->name ? NULL : forms[remark->type].classes);
    widget_put_text(text, "align", "start");
    widget_put_text(text, "text", remark->text);
}

static void list_scopes(ChatLayer *layer) {
    GameView *view = view_of(&layer->widget);
    Buffer here = {0}, all = {0};
    Value list;
    Error error;
    view->host.translate(view->host.context, value_text("Here"), &here);
    view->host.translate(view->host.context, value_text("Everyone"), &all);
    const Value scopes[] = {value_text(buffer_text(&here)), value_text(buffer_text(&all)),
                            value_text(layer->partner)};
    if (value_list(scopes, SCOPE_ONE + (*layer->partner != 0), &list, &error))
        widget_put(layer->scope, "items", list), value_release(&list);
    else
        desk_fail(layer->widget.desk, &error);
    widget_put(layer->scope, "value", value_whole(layer->chosen));
    buffer_free(&here);
    buffer_free(&all);
}

static void build(ChatLayer *layer, bool open) {
    GameView *view = view_of(&layer->widget);
    bool had_keys = layer->field && widget_is_within(view->widget.desk->focus, &layer->widget);
    widget_clear(&layer->widget);
    Widget *panel = menus_build(view, &layer->widget, open ? open_markup : closed_markup);
    layer->lines = widget_find(panel, "chat.lines");
    layer->scope = widget_find(panel, "chat.scope");
    layer->field = widget_find(panel, "chat.field");
    layer->first = layer->end = 0;
    layer->wants_open = open;
    if (had_keys) widget_focus(&view->widget);
    if (!layer->field) return;
    list_scopes(layer);
    view_put_text(view, layer->field, "placeholder", value_text("Say something, or /help"));
    widget_focus(layer->field);
}

/* One who is being written to stays the partner, whoever else has told something since. */
static void note_partner(ChatLayer *layer, const ChatLine *remark) {
    if ((remark->type != LINE_FROM && remark->type != LINE_TO) || layer->chosen == SCOPE_ONE ||
        strlen(remark->name) >= sizeof layer->partner)
        return;
    memcpy(layer->partner, remark->name, strlen(remark->name) + 1);
    if (layer->scope) list_scopes(layer);
}

/* Long lines push the older ones out sooner, so that nobody can cover the game with them. */
static int64_t first_afloat(const Chat *chat) {
    int64_t first = chat->end, letters = 0;
    for (; first > max64(chat->end - MOST_WHILE_CLOSED, 0); first--) {
        letters += text_length(chat_at(chat, first - 1)->text);
        if (letters > LETTERS_WHILE_CLOSED && first < chat->end) break;
    }
    return first;
}

static void update(Widget *widget) {
    ChatLayer *layer = (ChatLayer *)widget;
    const Chat *chat = chat_of(layer);
    if (!widget->first || layer->wants_open != (layer->field != NULL)) build(layer, layer->wants_open);
    if (!layer->lines) return;
    layer->opener = 0;
    int64_t first = layer->field ? max64(chat->end - MAX_CHAT_LINES, 0) : first_afloat(chat);
    while (!layer->field && first < chat->end && widget->desk->now >= chat_at(chat, first)->time + LINE_TIME)
        first++;
    if (!layer->field && first < chat->end) widget_wake(widget, chat_at(chat, first)->time + LINE_TIME);
    for (; layer->first < min64(first, layer->end); layer->first++) widget_destroy(layer->lines->first);
    layer->first = max64(layer->first, first);
    for (layer->end = max64(layer->end, first); layer->end < chat->end; layer->end++) {
        add_line(layer, chat_at(chat, layer->end));
        note_partner(layer, chat_at(chat, layer->end));
    }
}

static void tell_player(ChatLayer *layer, ChatLineType type, const char *words) {
    GameView *view = view_of(&layer->widget);
    Buffer *text = view_emptied(&view->words);
    view->host.translate(view->host.context, value_text(words), text);
    if (text->failed || !chat_add(chat_of(layer), type, "", buffer_text(text), view->widget.desk->now))
        desk_fail_memory(view->widget.desk);
}

/* Cuts off the first word, and gives what follows it. */
static char *split(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest) *rest++ = 0;
    return rest + strspn(rest, " ");
}

static bool is_either(const char *word, const char *one, const char *other) {
    return text_same_folded(word, one) || text_same_folded(word, other);
}

/* False if it is none that is known. */
static bool obey(ChatLayer *layer, char *command) {
    const Chat *chat = chat_of(layer);
    char *rest = split(command);
    const char *to = NULL;
    if (text_same_folded(command, "who")) return chat->ask_who(chat->context), true;
    if (is_either(command, "tell", "t"))
        to = rest, rest = split(rest);
    else if (is_either(command, "reply", "r") && *layer->partner)
        to = layer->partner;
    else if (is_either(command, "shout", "all"))
        to = "";
    else if (!is_either(command, "say", "s"))
        return false;
    if (*rest) chat->say(chat->context, to, rest);
    return *rest;
}

static void submit(ChatLayer *layer, const char *typed) {
    const Chat *chat = chat_of(layer);
    char *line = text_copy(typed + strspn(typed, " "));
    if (!line)
        desk_fail_memory(layer->widget.desk);
    else if (*line == '/' && !obey(layer, line + 1))
        tell_player(layer, LINE_SERVER, "/say TEXT, /shout TEXT, /tell NAME TEXT, /reply TEXT or /who");
    else if (*line && *line != '/')
        chat->say(chat->context,
                  layer->chosen == SCOPE_ONE   ? layer->partner
                  : layer->chosen == SCOPE_ALL ? ""
                                               : NULL,
                  line);
    free(line);
    build(layer, false);
}

/* None of it is the host's business. */
static bool hear(Widget *widget, const WidgetEvent *event) {
    ChatLayer *layer = (ChatLayer *)widget;
    bool changes = strcmp(event->name, "change") == 0;
    const char *text = value_as_text(event->value);
    if (strcmp(event->name, "click") == 0 && !layer->field) build(layer, true);
    if (changes && event->widget == layer->scope) {
        layer->chosen = (int32_t)number_floor(value_as_number(event->value));
        widget_focus(layer->field);
    }
    if (changes && event->widget == layer->field) {
        if (layer->opener == 't' && text_same_folded(text, "t")) widget_put_text(layer->field, "text", "");
        if (layer->opener == '/' && strcmp(text, "//") == 0) widget_put_text(layer->field, "text", "/");
        layer->opener = 0;
    }
    if (strcmp(event->name, "submit") == 0 && event->widget == layer->field) submit(layer, text);
    return true;
}

/* A key that the player has bound, or that the game handles, keeps that meaning. */
static bool opens(const GameView *view, const Input *input) {
    if (input->type != INPUT_KEY_DOWN || input->repeat || !is_either(input->key, "t", "/")) return false;
    for (Deed deed = 0; deed < DEEDS; deed++)
        if (settings_means(view->settings, input, deed)) return false;
    return talk_is_free(view, input);
}

static bool input(Widget *widget, const Input *input) {
    ChatLayer *layer = (ChatLayer *)widget;
    GameView *view = view_of(widget);
    if (layer->field) {
        Intent intent = input_intent(input);
        bool has_keys = widget_is_within(widget->desk->focus, widget);
        if (intent == INTENT_CANCEL) return build(layer, false), true;
        if (has_keys && input->type == INPUT_KEY_DOWN) return intent < INTENT_NEXT;
    }
    if (!opens(view, input)) return false;
    if (layer->field)
        widget_focus(layer->field);
    else
        build(layer, true);
    layer->opener = *input->key;
    if (layer->opener == '/') {
        widget_put_text(layer->field, "text", "/");
        widget_put(layer->field, "caret", value_whole(1));
    }
    return true;
}

/* At the bottom left, over whatever the other layers have put there. */
static void arrange(Widget *widget, Rect inside) {
    if (!widget->first) return;
    const Attention *attention = &view_of(widget)->attention;
    Size size = widget_measure(widget->first, inside.w);
    int32_t room = max32(inside.h - attention->ceiling - attention->floor, inside.h / 3);
    size.h = min32(size.h, room);
    widget_arrange(
        widget->first,
        rect_at((Point){inside.x, inside.y + min32(attention->ceiling + room, inside.h) - size.h}, size));
}

const WidgetKind chat_layer = {.name = "chat_layer",
                               .size = sizeof(ChatLayer),
                               .traits = LAYER_TRAITS,
                               .arrange = arrange,
                               .input = input,
                               .hear = hear,
                               .update = update};
