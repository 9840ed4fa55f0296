/* What a host has a client's player do. */
#include <string.h>

#include "api/arguments.h"
#include "api/client.h"

/* Ends the next word in place, and steps past the blanks behind it. */
static char *next_word(char **cursor) {
    char *word = NULL;
    for (bool ended = false; **cursor;) {
        const char *next = *cursor;
        bool blank = text_is_blank(text_next(&next));
        if (!blank && ended) break;
        if (!blank && !word) word = *cursor;
        if (blank && word) **cursor = 0, ended = true;
        *cursor += next - *cursor;
    }
    return word ? word : *cursor;
}

/* The ways in are packets of their own, so that the client knows of them. A password may hold blanks,
 * and if there is none the server says so. */
static bool send_line(HostClient *host, const char *line, Asked *asked) {
    Error *error = &host->engine->error;
    char *copy = text_copy(line), *rest = copy;
    if (!copy) return FAIL_MEMORY(error);
    const char *verb = next_word(&rest), *name = next_word(&rest);
    bool registers = text_same_folded(verb, "register");
    for (size_t end = strlen(rest); end && strchr(" \t", rest[end - 1]);) rest[--end] = 0;
    Packet packet = {.type = PACKET_LINE, .text = line};
    bool ok = *rest && (registers || text_same_folded(verb, "login"))
                  ? client_login(host->client, name, rest, registers, error)
                  : client_send(host->client, &packet, error);
    asked->serial = packet.serial;
    free(copy);
    return ok;
}

static bool command(gm_engine *engine, gm_handle handle, const char *line, int64_t *number) {
    if (number) *number = 0;
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (!host || !need_text(line, "the line", &engine->error)) return false;
    if (!ARRAY_RESERVE(&host->asked, host->asked.count + 1)) return FAIL_MEMORY(&engine->error);
    Asked asked = {.number = host->commands + 1};
    if (!send_line(host, line, &asked)) return false;
    host->asked.items[host->asked.count++] = asked;
    host->commands++;
    if (number) *number = asked.number;
    return true;
}

gm_status gm_client_command(gm_engine *engine, gm_handle client, const char *line, int64_t *number) {
    return API_CALL(engine, command(engine, client, line, number));
}

static bool take_transcript(gm_engine *engine, gm_handle handle, const char **lines) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (!host || !need_pointer((const void *)lines, "the place for the lines", &engine->error)) return false;
    buffer_free(&engine->text);
    engine->text = host->transcript;
    host->transcript = (Buffer){0};
    *lines = buffer_text(&engine->text);
    return !engine->text.failed || FAIL_MEMORY(&engine->error);
}

gm_status gm_client_transcript(gm_engine *engine, gm_handle client, const char **lines) {
    return API_CALL(engine, take_transcript(engine, client, lines));
}

static bool chat(gm_engine *engine, gm_handle handle, const char *to, const char *text) {
    const HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    return host && allow_text(to, "the name", &engine->error) &&
           need_text(text, "the text", &engine->error) && client_chat(host->client, to, text, &engine->error);
}

gm_status gm_client_chat(gm_engine *engine, gm_handle client, const char *to, const char *text) {
    return API_CALL(engine, chat(engine, client, to, text));
}

/* With no target, a click is on the page, a steer is the player's, and an act is on the game. */
static bool submit(HostClient *host, gm_handle target, Command *command) {
    Session *session = remote_ref_of(host, target, &command->target) ? host_client_session(host) : NULL;
    if (!session) return false;
    Viewpoint view = session->kind->viewpoint(session);
    command->other = view.player;
    if (!target)
        command->target = command->type == COMMAND_CLICK   ? view.page
                          : command->type == COMMAND_STEER ? view.player
                                                           : world_root();
    return session->kind->submit(session, command, &host->engine->error);
}

static bool act(gm_engine *engine, gm_handle handle, const char *name, gm_handle target,
                const gm_value *given) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (!host || !need_text(name, "the act", &engine->error)) return false;
    Command order = {.type = COMMAND_ACT, .name = name, .value = {0}};
    Naming naming = remotes_naming(host);
    bool ok = (!given || named_value_from_host(&naming, given, &order.value)) && submit(host, target, &order);
    value_release(&order.value);
    return ok;
}

gm_status gm_client_act(gm_engine *engine, gm_handle client, const char *act_name, gm_handle target,
                        const gm_value *value) {
    return API_CALL(engine, act(engine, client, act_name, target, value));
}

static bool click(gm_engine *engine, gm_handle handle, gm_handle target, double x, double y) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    Command order = {.type = COMMAND_CLICK};
    return host && need_vec(x, y, "the point", &order.point, &engine->error) && submit(host, target, &order);
}

gm_status gm_client_click(gm_engine *engine, gm_handle client, gm_handle target, double x, double y) {
    return API_CALL(engine, click(engine, client, target, x, y));
}

static bool steer(gm_engine *engine, gm_handle handle, double dx, double dy) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    Command order = {.type = COMMAND_STEER};
    return host && need_number(dx, -NUMBER_ONE, NUMBER_ONE, "dx", &order.point.x, &engine->error) &&
           need_number(dy, -NUMBER_ONE, NUMBER_ONE, "dy", &order.point.y, &engine->error) &&
           submit(host, 0, &order);
}

gm_status gm_client_steer(gm_engine *engine, gm_handle client, double dx, double dy) {
    return API_CALL(engine, steer(engine, client, dx, dy));
}

static bool send(gm_engine *engine, gm_handle handle, gm_handle target, const char *name,
                 const gm_param *params, int32_t count) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    if (!host || !need_name(name, "the message's name", &engine->error)) return false;
    Packet packet = {.type = PACKET_POST, .name = name};
    Naming naming = remotes_naming(host);
    bool ok = remote_ref_of(host, target, &packet.target) &&
              named_params_from_host(&naming, params, count, &packet.params) &&
              client_send(host->client, &packet, &engine->error);
    params_free(&packet.params);
    return ok;
}

gm_status gm_client_send(gm_engine *engine, gm_handle client, gm_handle target, const char *name,
                         const gm_param *params, int32_t count) {
    return API_CALL(engine, send(engine, client, target, name, params, count));
}
