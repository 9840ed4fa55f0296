/* No label holds anything that a player or an author wrote, so the number of series is fixed. */
#include <inttypes.h>
#include <string.h>

#include "net/admin/listings.h"
#include "net/link/secrets.h"

enum { MICROSECOND = 1000, BILLION = 1000000000 };

static void add_head(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_format(out, "# HELP libgame_%s %s\n# TYPE libgame_%s %s\n", name, help, name, type);
}

/* Prometheus's names for counters end in _total. */
static void add_count(Buffer *out, const char *name, int64_t value, const char *help) {
    add_head(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_format(out, "libgame_%s %" PRId64 "\n", name, value);
}

/* Not by %f, which would follow the host's locale. */
static void add_seconds(Buffer *out, const char *name, int64_t nanoseconds) {
    buffer_format(out, "libgame_%s %" PRId64 ".%09" PRId64 "\n", name, nanoseconds / BILLION,
                  nanoseconds % BILLION);
}

static void add_ticks(Buffer *out, const Durations *ticks) {
    static const struct {
        const char *label;
        int64_t microseconds;
    } bounds[] = {{"0.00025", 250}, {"0.0005", 500},  {"0.001", 1000},  {"0.002", 2000},
                  {"0.004", 4000},  {"0.008", 8000},  {"0.012", 12000}, {"0.016", 16000},
                  {"0.032", 32000}, {"0.064", 64000}, {"0.25", 250000}, {"1", 1000000}};
    add_head(out, "tick_seconds", "histogram", "All the work from one tick to the next.");
    for (int32_t i = 0; i < COUNT_OF(bounds); i++)
        buffer_format(out, "libgame_tick_seconds_bucket{le=\"%s\"} %" PRId64 "\n", bounds[i].label,
                      durations_within(ticks, bounds[i].microseconds * MICROSECOND));
    buffer_format(out, "libgame_tick_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", ticks->count);
    add_seconds(out, "tick_seconds_sum", ticks->total);
    buffer_format(out, "libgame_tick_seconds_count %" PRId64 "\n", ticks->count);
}

static void add_connections(Buffer *out, const Estate *estate, const Figures *figures) {
    ListenerCounts door = listener_counts(estate->listener);
    add_count(out, "connections", door.peers, "Open connections, logged in or not.");
    add_count(out, "connections_total", door.accepted, "Connections accepted.");
    add_count(out, "connections_turned_away_total", door.turned_away, "Callers past a limit on connections.");
    add_count(out, "connections_cut_off_total", figures->cut_off, "Connections closed for passing a limit.");
    add_count(out, "connections_too_slow_total", door.too_slow, "Connections dropped for not reading.");
    add_count(out, "handshakes_failed_total", door.failed_handshakes,
              "TLS handshakes that failed or timed out.");
    add_count(out, "received_bytes_total", door.bytes_in, "Bytes from players, with those of TLS.");
    add_count(out, "sent_bytes_total", door.bytes_out, "Bytes to players, with those of TLS.");
}

static void add_play(Buffer *out, const Estate *estate, const Figures *figures) {
    add_count(out, "players", figures->players, "Players in the world.");
    add_count(out, "accounts", store_account_count(estate->store), "Accounts.");
    add_count(out, "registrations_total", figures->registrations, "Accounts made.");
    add_count(out, "logins_total", figures->logins, "Logins that succeeded.");
    add_count(out, "logins_refused_total", figures->refused_logins,
              "Logins and registrations that were refused.");
    add_count(out, "passwords_waiting", password_jobs(estate->link), "Passwords that wait to be hashed.");
    add_count(out, "commands_total", figures->commands, "Commands from players.");
    add_count(out, "commands_refused_total", figures->refused_commands, "Commands that were refused.");
    add_count(out, "chat_lines_total", figures->chat_lines, "Lines of chat.");
    add_count(out, "ticks_dropped_total", figures->dropped_ticks, "Ticks that there was no time for.");
    add_count(out, "ticks_strained_total", figures->strained_ticks,
              "Ticks that left out half of the updates.");
    add_ticks(out, &figures->ticks);
}

static void add_storage(Buffer *out, Store *store) {
    StoreFigures figures = store_figures(store);
    add_count(out, "store_failing", store_trouble(store) != NULL,
              "1 while nothing can be stored, and play waits.");
    add_count(out, "store_failures_total", figures.failures, "Commits that failed.");
    add_count(out, "store_characters", figures.characters, "Characters that are loaded, playing or not.");
    add_count(out, "store_records_total", figures.records, "Records written.");
    add_count(out, "store_bytes_total", figures.bytes, "Bytes of the records written.");
    add_head(out, "store_commit_seconds", "summary", "The time to make a commit durable.");
    add_seconds(out, "store_commit_seconds_sum", figures.commit_nanoseconds);
    buffer_format(out, "libgame_store_commit_seconds_count %" PRId64 "\n", figures.commits);
}

void list_metrics(const Estate *estate, Buffer *out) {
    const Figures *figures = server_figures(estate->server);
    add_head(out, "build_info", "gauge", "The version of libgame.");
    buffer_add(out, "libgame_build_info{version=\"" PACKAGE_VERSION "\"} 1\n");
    add_connections(out, estate, figures);
    add_play(out, estate, figures);
    add_storage(out, estate->store);
}
