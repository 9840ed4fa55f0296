/* Carries chat between a client and its views. */
#include <string.h>

#include "api/online/online.h"

static void add_remark(Online *online, ChatLineType type, const char *name, const char *text) {
    Desk *desk = &online->window->window.desk;
    online->host->engine->events.lost |= !chat_add(&online->chat, type, name, text, desk->now);
    widget_changed(online->lobby);
}

static void send(Online *online, Packet packet, uint64_t *serial) {
    Error error;
    if (client_send(online->host->client, &packet, &error))
        *serial = packet.serial;
    else
        add_remark(online, LINE_FAILURE, "", error.message);
}

static void say(void *context, const char *to, const char *text) {
    Online *online = context;
    send(online,
         (Packet){.type = PACKET_SAY,
                  .code = !to   ? CHAT_PAGE
                          : *to ? CHAT_ONE
                                : CHAT_ALL,
                  .to = to,
                  .text = text},
         &online->said);
}

static void ask_who(void *context) {
    Online *online = context;
    send(online, (Packet){.type = PACKET_LINE, .text = "who"}, &online->who);
}

void online_start_chat(Online *online) {
    online->chat = (Chat){.say = say, .ask_who = ask_who, .context = online};
}

static void hear_remark(Online *online, const Packet *chat) {
    bool own = strcmp(chat->name, client_status(online->host->client).name) == 0;
    if (chat->code == CHAT_ONE)
        add_remark(online, own ? LINE_TO : LINE_FROM, own ? chat->to : chat->name, chat->text);
    else if (chat->code == CHAT_PAGE || chat->code == CHAT_ALL)
        add_remark(online, chat->code == CHAT_ALL ? LINE_ALL : LINE_HERE, chat->name, chat->text);
    else
        add_remark(online, LINE_SERVER, "", chat->text);
}

/* A client that asks for the transcript is sent other lines too. */
static void hear_who(Online *online, const char *line) {
    static const char start[] = "[who: ";
    size_t length = strlen(line);
    if (strncmp(line, start, strlen(start)) != 0 || line[length - 1] != ']') return;
    Buffer names = {0};
    buffer_add_bytes(&names, line + strlen(start), length - strlen(start) - 1);
    add_remark(online, LINE_SERVER, "", buffer_text(&names));
    buffer_free(&names);
}

void online_hear_chat(Online *online, const Packet *packet) {
    if (packet->type == PACKET_CHAT) hear_remark(online, packet);
    if (packet->type == PACKET_TEXT && online->who) hear_who(online, packet->text);
    if (packet->type != PACKET_DONE) return;
    if (packet->code && (packet->serial == online->who || packet->serial == online->said))
        add_remark(online, LINE_FAILURE, "", packet->text);
    if (packet->serial == online->who) online->who = 0;
}
