#include "view/online/lobby.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "model/budget.h"
#include "ui/build.h"

/* It shrinks in a window of fewer points than this. */
#define LEAST_WIDTH 460.0
#define LEAST_HEIGHT 560.0

typedef struct Lobby {
    Widget widget;
    LobbyHost host;
    LobbyScreen screen;
    bool registers, waited;
    bool tried;            /* A password has been sent to log in with, and not yet refused. */
    const char *complaint; /* Of the form itself, or NULL. */
    bool cause_is_stale;   /* It is about the other form. */
} Lobby;

/* clang-format off */
#define CARD(body) \
    "<stack class='lobby' place='fill' modal='true'><column name='lobby.card' class='lobby_card' place='center'>" \
    "<column class='lobby_head'><label name='lobby.title' class='lobby_title' text_align='center'/>" \
    "<label name='lobby.address' class='muted' text_align='center'/></column>" body "</column></stack>"
#define ENTRY(name, words, more) \
    "<column name='lobby." name "_entry' class='lobby_entry'><label class='lobby_label' text='" words "'/>" \
    "<field name='lobby." name "' class='lobby_field' " more "/></column>"

static const char *const markups[] = {
    [LOBBY_LOGIN] = CARD(
        ENTRY("name", "Name", "max_length='64'")
        ENTRY("password", "Password", "password='true' max_length='256'")
        ENTRY("again", "Password again", "password='true' max_length='256'")
        "<label name='lobby.cause' class='lobby_cause'/>"
        "<column class='lobby_buttons'><button name='lobby.enter' class='primary lobby_button'/>"
        "<button name='lobby.switch' class='flat lobby_link'/></column>"),
    [LOBBY_UNTRUSTED] = CARD(
        "<label class='lobby_alarm' text='This server has a new certificate'/>"
        "<label text='Its operator may have replaced it, or someone may be passing as the server to steal your password. "
        "Go on only if the operator gives you this fingerprint:'/>"
        "<label name='lobby.fingerprint' class='lobby_fingerprint' text_align='center'/>"
        "<label name='lobby.cause' class='lobby_cause'/>"
        "<row><button name='lobby.leave' class='primary lobby_button' grow='1' text='Leave'/>"
        "<button name='lobby.trust' class='lobby_button' grow='1' text='Trust it'/></row>"),
    [LOBBY_FETCHING] = CARD(
        "<column class='lobby_entry'><progress name='lobby.progress' max='1000'/>"
        "<row><label class='muted' grow='1' text='Fetching the game…'/><label name='lobby.amount' class='muted' wrap='false'/></row></column>"),
    [LOBBY_RESUMING] =
        "<row name='lobby.resuming' class='lobby_notice' place='top' y='14' passive='true'>"
        "<label wrap='false' text='Reconnecting…'/><progress class='lobby_wait' busy='true' align='center'/></row>",
};
/* clang-format on */

static void put_words(const Lobby *lobby, Widget *widget, const char *words) {
    widget_put_text(widget, "text", lobby->host.translate(lobby->host.context, words));
}

static void translate(const Lobby *lobby, Widget *widget) {
    Value text = {0};
    if (widget_get(widget, "text", &text, &(Error){0}) && *value_as_text(text))
        put_words(lobby, widget, text.text);
    value_release(&text);
    EACH_WIDGET(child, widget) translate(lobby, child);
}

static Widget *part(Lobby *lobby, const char *name) {
    return widget_find(&lobby->widget, name);
}

static void build(Lobby *lobby, const LobbyState *state) {
    widget_clear(&lobby->widget);
    *lobby = (Lobby){.widget = lobby->widget, .host = lobby->host, .screen = state->screen};
    widget_put(&lobby->widget, "passive",
               value_truth(state->screen == LOBBY_NOTHING || state->screen == LOBBY_RESUMING));
    Widget *built = state->screen ? build_from_text(&lobby->widget, markups[state->screen]) : NULL;
    if (!built) return;
    translate(lobby, built);
    widget_put_text(part(lobby, "lobby.name"), "text", state->name);
    Widget *first = part(lobby, state->screen == LOBBY_UNTRUSTED ? "lobby.leave"
                                : *state->name                   ? "lobby.password"
                                                                 : "lobby.name");
    if (first) widget_focus(first);
}

/* The causes that the library words begin in lower case, and have no full stop. */
static void show_cause(Lobby *lobby, const char *cause) {
    Buffer text = {0};
    buffer_add(&text, lobby->host.translate(lobby->host.context, cause));
    if (text.failed) desk_fail_memory(lobby->widget.desk);
    if (text.bytes.count && *text.bytes.items >= 'a' && *text.bytes.items <= 'z')
        *text.bytes.items += 'A' - 'a';
    widget_put_text(part(lobby, "lobby.cause"), "text", buffer_text(&text));
    widget_put(part(lobby, "lobby.cause"), "visible", value_truth(*cause));
    buffer_free(&text);
}

static void show_login(Lobby *lobby, const LobbyState *state) {
    Widget *enter = part(lobby, "lobby.enter");
    widget_put(part(lobby, "lobby.again_entry"), "visible", value_truth(lobby->registers));
    put_words(lobby, enter, state->waits ? "One moment…" : lobby->registers ? "Make the account" : "Log in");
    widget_put(enter, "enabled", value_truth(!state->waits));
    put_words(lobby, part(lobby, "lobby.switch"), lobby->registers ? "I have an account" : "Make an account");
    show_cause(lobby, lobby->complaint                        ? lobby->complaint
                      : state->waits || lobby->cause_is_stale ? ""
                                                              : state->cause);
    /* A password that was refused cannot be read, so it is typed afresh. */
    if (lobby->waited && !state->waits && !lobby->registers && *state->cause)
        widget_put_text(part(lobby, "lobby.password"), "text", "");
    lobby->waited = state->waits;
    if (!lobby->tried || state->waits || !*state->cause) return;
    /* Nobody can correct what they cannot read, and the next try would be typed after it. */
    widget_put_text(part(lobby, "lobby.password"), "text", "");
    lobby->tried = false;
}

/* In lines that are short enough to compare by eye. */
static void show_fingerprint(Lobby *lobby, const char *fingerprint) {
    enum { GROUP = 8, LINE = 32 };
    const char *digits = strchr(fingerprint, ':') ? strchr(fingerprint, ':') + 1 : fingerprint;
    Buffer text = {0};
    for (int32_t i = 0; digits[i]; i++)
        buffer_format(&text, "%s%c", !i || i % GROUP ? "" : i % LINE ? " " : "\n", digits[i]);
    if (text.failed) desk_fail_memory(lobby->widget.desk);
    widget_put_text(part(lobby, "lobby.fingerprint"), "text", buffer_text(&text));
    buffer_free(&text);
}

static void show_progress(Lobby *lobby, const LobbyState *state) {
    enum { KILOBYTE = 1024, TENTH = MEGABYTE / 10 };
    char amount[96] = "";
    long long done = state->done / TENTH, total = (state->total + TENTH - 1) / TENTH;
    if (total && state->total < MEGABYTE)
        (void)snprintf(amount, sizeof amount, "%lld / %lld KB", (long long)state->done / KILOBYTE,
                       ((long long)state->total + KILOBYTE - 1) / KILOBYTE);
    else if (total)
        (void)snprintf(amount, sizeof amount, "%lld.%lld / %lld.%lld MB", done / 10, done % 10, total / 10,
                       total % 10);
    widget_put_text(part(lobby, "lobby.amount"), "text", amount);
    widget_put(part(lobby, "lobby.progress"), "busy", value_truth(!total));
    widget_put(part(lobby, "lobby.progress"), "value",
               value_whole(total ? 1000 * state->done / state->total : 0));
}

static void update(Widget *widget) {
    Lobby *lobby = (Lobby *)widget;
    LobbyState state = lobby->host.state(lobby->host.context);
    Size size = widget->desk->size;
    double room = fmin(size.w / LEAST_WIDTH, size.h / LEAST_HEIGHT) / widget->desk->scale;
    widget_put(widget, "zoom", value_number(number_of((int64_t)fmax(fmin(room * 20, 20), 5)) / 20));
    if (state.screen != lobby->screen) build(lobby, &state);
    widget_put_text(part(lobby, "lobby.title"), "text", *state.title ? state.title : state.address);
    widget_put_text(part(lobby, "lobby.address"), "text", state.address);
    widget_put(part(lobby, "lobby.address"), "visible", value_truth(*state.title));
    if (state.screen == LOBBY_LOGIN) show_login(lobby, &state);
    if (state.screen == LOBBY_UNTRUSTED)
        show_fingerprint(lobby, state.fingerprint), show_cause(lobby, state.cause);
    if (state.screen == LOBBY_FETCHING) show_progress(lobby, &state);
}

/* Goes on to the field after `from`, or to the first that is empty; and with none such, logs in. */
static void enter(Lobby *lobby, const Widget *from) {
    enum { NAME, PASSWORD, AGAIN, FIELDS };
    static const char *const names[FIELDS] = {"lobby.name", "lobby.password", "lobby.again"};
    Value typed[FIELDS] = {0};
    int32_t filled = 0, needed = lobby->registers ? FIELDS : AGAIN;
    Error error;
    for (; filled < needed; filled++) {
        if (!widget_get(part(lobby, names[filled]), "text", &typed[filled], &error))
            desk_fail(lobby->widget.desk, &error);
        if (!*value_as_text(typed[filled]) || (filled && from == part(lobby, names[filled - 1]))) break;
    }
    bool differ = filled == FIELDS && strcmp(typed[PASSWORD].text, typed[AGAIN].text) != 0;
    lobby->complaint = differ ? "The two passwords differ." : NULL;
    if (differ) widget_put_text(part(lobby, names[--filled]), "text", "");
    widget_focus(part(lobby, names[filled < needed ? filled : PASSWORD]));
    if (filled == needed) {
        lobby->cause_is_stale = false;
        lobby->tried = !lobby->registers;
        lobby->host.login(lobby->host.context, typed[NAME].text, typed[PASSWORD].text, lobby->registers);
    }
    for (int32_t i = 0; i < FIELDS; i++) value_release(&typed[i]);
}

static bool is_click_on(const WidgetEvent *event, const char *name) {
    return strcmp(event->name, "click") == 0 && event->widget->name && strcmp(event->widget->name, name) == 0;
}

/* None of it is the host's business, least of all a password. */
static bool hear(Widget *widget, const WidgetEvent *event) {
    Lobby *lobby = (Lobby *)widget;
    bool enters = strcmp(event->name, "submit") == 0 || is_click_on(event, "lobby.enter");
    if (enters && lobby->screen == LOBBY_LOGIN && !lobby->waited) enter(lobby, event->widget);
    if (is_click_on(event, "lobby.switch")) {
        lobby->registers = !lobby->registers;
        lobby->complaint = NULL;
        lobby->cause_is_stale = true;
        widget_focus(part(lobby, "lobby.name"));
    }
    if (is_click_on(event, "lobby.trust")) lobby->host.trust(lobby->host.context);
    if (is_click_on(event, "lobby.leave")) lobby->host.leave(lobby->host.context);
    widget_changed(widget);
    return true;
}

Widget *lobby_add(Widget *parent, LobbyHost host) {
    static const WidgetKind kind = {.name = "lobby_layer",
                                    .size = sizeof(Lobby),
                                    .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                                    .hear = hear,
                                    .update = update};
    Lobby *lobby = (Lobby *)widget_add(parent, &kind);
    if (!lobby) return NULL;
    lobby->host = host;
    lobby->widget.part = lobby->widget.passive = true;
    return &lobby->widget;
}
