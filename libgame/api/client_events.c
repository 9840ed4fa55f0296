/* What a client hears, as its host's events and transcript. */
#include <string.h>

#include "api/client.h"
#include "net/server/chat_text.h"

enum { MAX_TRANSCRIPT_BYTES = 8 << 20 };

void host_client_tell(HostClient *host, gm_event event) {
    event.listener = host->handle;
    events_add(&host->engine->events, &event);
}

/* If nobody takes it, its older half goes. */
static void transcribe(HostClient *host, const char *before, const char *text, const char *after) {
    Buffer *lines = &host->transcript;
    if (!host->transcribes) return;
    if (lines->bytes.count > MAX_TRANSCRIPT_BYTES) {
        const char *kept = strchr(lines->bytes.items + lines->bytes.count / 2, '\n');
        size_t size = kept ? strlen(++kept) : 0;
        if (size) memmove(lines->bytes.items, kept, size);
        buffer_cut(lines, (int32_t)size);
    }
    buffer_format(lines, "%s%s%s\n", before, text, after);
}

/* False if no command of that serial waits. */
static bool answer(HostClient *host, uint64_t serial, bool ok, const char *why) {
    int32_t place = 0;
    while (place < host->asked.count && host->asked.items[place].serial != serial) place++;
    if (place == host->asked.count) return false;
    Asked *asked = &host->asked.items[place];
    host_client_tell(host, (gm_event){.type = GM_EVENT_DONE,
                                      .name = ok ? "done" : "failed",
                                      .number = asked->number,
                                      .text = why});
    memmove(asked, asked + 1, (size_t)(--host->asked.count - place) * sizeof *asked);
    return true;
}

void host_client_changed(void *context) {
    static const char *const names[] = {
        [CLIENT_CONNECTING] = "connecting", [CLIENT_CONNECTED] = "connected",
        [CLIENT_LOGGING_IN] = "logging_in", [CLIENT_PLAYING] = "playing",
        [CLIENT_RESUMING] = "resuming",     [CLIENT_UNTRUSTED] = "untrusted",
        [CLIENT_CLOSED] = "closed",
    };
    HostClient *host = context;
    ClientStatus status = client_status(host->client);
    bool was_entering = host->state == CLIENT_LOGGING_IN, playing = status.state == CLIENT_PLAYING;
    host->state = status.state;
    if (playing) remotes_forget(host);
    host_client_tell(host, (gm_event){.type = GM_EVENT_CONNECTION,
                                      .name = names[status.state],
                                      .number = status.state,
                                      .text = status.cause});
    if (!was_entering) return;
    if (playing || status.state == CLIENT_CONNECTED)
        transcribe(host, playing ? "[welcome: " : "[refused: ", playing ? status.name : status.cause, "]");
    /* A login is done when the game's opening is, which an empty line waits for. */
    Packet opening = {.type = PACKET_LINE};
    Error error;
    for (int32_t i = 0; playing && i < host->asked.count; i++)
        if (!host->asked.items[i].serial && client_send(host->client, &opening, &error))
            host->asked.items[i].serial = opening.serial;
    (void)answer(host, 0, playing, status.cause);
}

static void tell_chat(HostClient *host, const Packet *packet) {
    static const char *const scopes[CHAT_SCOPES] = {
        [CHAT_PAGE] = "page", [CHAT_ALL] = "all", [CHAT_ONE] = "one", [CHAT_SERVER] = "server"};
    gm_event event = {.type = GM_EVENT_CHAT,
                      .name = packet->name,
                      .text = packet->text,
                      .value = {.type = GM_VALUE_TEXT, .text = scopes[packet->code % CHAT_SCOPES]}};
    Buffer line = {0};
    if (host->transcribes) chat_line(&line, packet);
    transcribe(host, "", buffer_text(&line), "");
    buffer_free(&line);
    /* With no room for a handle, the words still arrive. */
    (void)remote_handle_of(host, packet->sender, &event.sender);
    host_client_tell(host, event);
}

static void tell_post(HostClient *host, const Packet *packet) {
    Naming naming = remotes_naming(host);
    gm_event event = {.type = GM_EVENT_NETWORK, .name = packet->name};
    Arena lists = {0};
    ParamList params = {0};
    if (remote_handle_of(host, packet->target, &event.target) &&
        remote_handle_of(host, packet->sender, &event.sender) &&
        named_params_to_host(&naming, &packet->params, &lists, &params)) {
        event.params = params.items;
        event.param_count = params.count;
        host_client_tell(host, event);
    } else {
        host_client_tell(host, (gm_event){.type = GM_EVENT_WARNING, .text = host->engine->error.message});
    }
    ARRAY_FREE(&params);
    arena_free(&lists);
}

void host_client_heard(void *context, const Packet *packet) {
    HostClient *host = context;
    switch (packet->type) {
    case PACKET_TEXT: transcribe(host, "", packet->text, ""); break;
    case PACKET_CHAT: tell_chat(host, packet); break;
    case PACKET_POSTED: tell_post(host, packet); break;
    case PACKET_DONE:
        /* A window passes over what a game does not allow just now, and shows what its chat is refused. */
        if (!(packet->serial && answer(host, packet->serial, !packet->code, packet->text)) && packet->code &&
            !host->online)
            host_client_tell(host, (gm_event){.type = GM_EVENT_WARNING, .text = packet->text});
        break;
    default: break;
    }
}
