#include "net/admin/listings.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Takes lines that each end in a zero. */
static void add_sorted(Buffer *lines, Buffer *out) {
    ARRAY(char *) starts = {0};
    out->failed |= lines->failed;
    for (int32_t at = 0; !out->failed && at < lines->bytes.count;
         at += (int32_t)strlen(lines->bytes.items + at) + 1)
        out->failed = !ARRAY_PUSH(&starts, lines->bytes.items + at);
    if (starts.count) qsort((void *)starts.items, (size_t)starts.count, sizeof *starts.items, compare_lines);
    for (int32_t i = 0; i < starts.count; i++) buffer_format(out, "%s\n", starts.items[i]);
    ARRAY_FREE(&starts);
    buffer_free(lines);
}

static void add_date(Buffer *line, int64_t date) {
    char text[32];
    clock_write_utc(date, text, sizeof text);
    buffer_format(line, "\t%s", text);
}

void list_players(const Estate *estate, Buffer *out) {
    Buffer lines = {0};
    Attendee present;
    for (int32_t i = 0; estate->server && server_present(estate->server, i, &present); i++) {
        buffer_format(&lines, "%s\t%s\t%s\t%s", present.name, present.address, present.page,
                      present.by_text ? "text" : "libgame");
        add_date(&lines, present.since);
        buffer_add_bytes(&lines, "", 1);
    }
    add_sorted(&lines, out);
}

void list_accounts(const Estate *estate, Buffer *out) {
    Buffer lines = {0};
    Account account;
    for (int32_t i = 0; i < store_account_count(estate->store); i++) {
        store_account_at(estate->store, i, &account);
        text_make_printable(account.reason);
        buffer_add(&lines, account.name);
        add_date(&lines, account.created);
        add_date(&lines, max64(account.seen, account.created));
        buffer_format(&lines, "\t%s\t%s", account.banned ? "banned" : "", account.reason);
        buffer_add_bytes(&lines, "", 1);
    }
    add_sorted(&lines, out);
}

void list_status(const Estate *estate, Buffer *out) {
    buffer_format(out, "state\t%s\naccounts\t%d\n", estate->server ? "running" : "stopped",
                  store_account_count(estate->store));
    if (!estate->server) return;
    const char *trouble = store_trouble(estate->store);
    buffer_format(out, "players\t%" PRId64 "\naddress\t%s\ncertificate\t%s\nstorage\t%s\nversion\t%s\n",
                  server_figures(estate->server)->players, listener_address(estate->listener),
                  listener_fingerprint(estate->listener), trouble ? trouble : "ok", PACKAGE_VERSION);
    if (estate->metrics) buffer_format(out, "metrics\t%s\n", listener_address(estate->metrics));
}
