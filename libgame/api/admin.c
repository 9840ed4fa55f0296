/* Operators' orders, and a server's log. */
#include "api/arguments.h"
#include "api/server.h"
#include "net/admin/operator.h"

_Static_assert((int)GM_LOG_INFO == (int)LOG_LEVEL_INFO && (int)GM_LOG_WARNING == (int)LOG_LEVEL_WARNING &&
                   (int)GM_LOG_ERROR == (int)LOG_LEVEL_ERROR,
               "levels are passed as they are");

static bool next_log(gm_engine *engine, gm_handle handle, gm_log_line *result, size_t size) {
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    if (!host || !need_struct(result, size, "the line", &engine->error)) return false;
    const LogLine *next = server_next_log(host->server);
    gm_log_line line = next ? (gm_log_line){next->text, next->date, (int32_t)next->level} : (gm_log_line){0};
    struct_write(result, size, &line, sizeof line);
    return true;
}

gm_status gm_server_next_log(gm_engine *engine, gm_handle server, gm_log_line *line, size_t size) {
    return API_CALL(engine, next_log(engine, server, line, size));
}

static bool take_order(Order *order, const char **answer, Error *error) {
    if (answer) *answer = "";
    if (!order->name) order->name = "";
    if (!order->text) order->text = "";
    return need_text(order->verb, "the order", error) && allow_text(order->name, "the name", error);
}

/* The engine's text is replaced last, since the host may have passed it in. */
static bool give_answer(gm_engine *engine, bool ok, Buffer *text, const char **answer) {
    buffer_free(&engine->text);
    engine->text = *text;
    if (ok && answer) *answer = buffer_text(&engine->text);
    return ok;
}

static bool order_own(gm_engine *engine, gm_handle handle, Order order, const char **answer) {
    Error *error = &engine->error;
    const HostServer *host = engine_need(engine, handle, GM_HANDLE_SERVER);
    if (!host || !take_order(&order, answer, error)) return false;
    const Estate *estate = server_estate(host->server);
    if (!estate)
        return FAIL(error, ERROR_REFUSED,
                    "the server has stopped; close it, and give the order to its data folder");
    Buffer text = {0};
    return give_answer(engine, operator_order_own(estate, &order, &text, error), &text, answer);
}

gm_status gm_server_admin(gm_engine *engine, gm_handle server, const char *order, const char *name,
                          const char *text, const char **answer) {
    return API_CALL(engine, order_own(engine, server, (Order){order, name, text}, answer));
}

static bool order_other(gm_engine *engine, const char *data, Order order, const char **answer) {
    Error *error = &engine->error;
    if (!take_order(&order, answer, error)) return false;
    if (data && !*data) return FAIL(error, ERROR_ARGUMENT, "the data folder's path is empty");
    Buffer text = {0};
    return give_answer(engine, operator_order(data, &order, &text, error), &text, answer);
}

gm_status gm_admin(gm_engine *engine, const char *data, const char *order, const char *name, const char *text,
                   const char **answer) {
    return API_CALL(engine, order_other(engine, data, (Order){order, name, text}, answer));
}
