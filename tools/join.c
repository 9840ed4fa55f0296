/* libgame join: playing on a server. */
#include "join.h"

#include "report.h"

const Option known_hosts_option = {
    .name = "--known-hosts",
    .placeholder = "FILE",
    .help = "Pin servers' certificates in FILE.",
    .kind = OPTION_TEXT,
};
const Option fingerprint_option = {
    .name = "--fingerprint",
    .placeholder = "SHA256",
    .help = "Take only the certificate that has this fingerprint.",
    .kind = OPTION_TEXT,
};
static const Option text = {.name = "--text", .help = "Play as text, with no window."};
static const Option trust = {.name = "--trust", .help = "Accept a certificate that has changed, and pin it."};
static const Option language = {
    .name = "--language",
    .placeholder = "CODE",
    .help = "Play in this language (fr), if the game has it.",
    .kind = OPTION_TEXT,
};
static const Option patience = {
    .name = "--patience",
    .placeholder = "SECONDS",
    .help = "Try to resume for this long after a drop. Default: 300.",
    .kind = OPTION_NUMBER,
    .most = 86400,
};

gm_client_desc join_describe(const Arguments *arguments) {
    gm_client_desc desc;
    gm_client_desc_init(&desc, sizeof desc);
    desc.address = arguments->operands[0];
    desc.known_hosts = arguments_text(arguments, &known_hosts_option);
    desc.fingerprint = arguments_text(arguments, &fingerprint_option);
    return desc;
}

gm_client_info join_info(gm_engine *engine, gm_handle client) {
    gm_client_info info = {
        .state = GM_CLIENT_CLOSED, .cause = "", .name = "", .title = "", .fingerprint = ""};
    (void)gm_client_get_info(engine, client, &info, sizeof info);
    return info;
}

Exit join_connect(gm_engine *engine, gm_handle client, const Arguments *arguments, bool asks) {
    bool trusts = arguments_text(arguments, &trust);
    for (gm_status status = GM_OK;;) {
        if (status != GM_OK) return report_status(engine, status);
        gm_client_info info = join_info(engine, client);
        if (info.state == GM_CLIENT_CONNECTED) return EXIT_DONE;
        if (info.state == GM_CLIENT_CONNECTING) {
            status = gm_engine_step(engine, -1);
            for (gm_event event; gm_poll(engine, &event, sizeof event) == GM_OK && event.type;) continue;
        } else if (info.state == GM_CLIENT_UNTRUSTED && trusts) {
            status = gm_client_trust(engine, client);
            trusts = false;
        } else if (info.state == GM_CLIENT_UNTRUSTED && !arguments_text(arguments, &fingerprint_option)) {
            return asks ? EXIT_DONE : report_fault("%s, or join with --trust", info.cause);
        } else {
            return report_fault("%s", info.cause);
        }
    }
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    bool as_text = arguments_text(arguments, &text);
    if (!as_text && arguments->operands[1]) {
        report_usage(&join_command, "a FILE of commands needs --text");
        return EXIT_USAGE;
    }
    gm_client_desc desc = join_describe(arguments);
    desc.language = arguments_text(arguments, &language);
    desc.patience = arguments_number(arguments, &patience, (int32_t)desc.patience);
    desc.transcript = as_text;
    desc.perceives = 0;
    gm_handle client;
    gm_status status = gm_client_create(engine, &desc, &client);
    if (status != GM_OK) return report_status(engine, status);
    return (as_text ? join_as_text : join_in_window)(engine, client, arguments);
}

const Command join_command = {
    .name = "join",
    .summary = "Play on a server.",
    .details = "A window asks for a name and a password, and fetches the game. T opens the chat.\n"
               "With --text, commands come from standard input or from FILE, as for \"play\". The\n"
               "first is \"register NAME PASSWORD\" or \"login NAME PASSWORD\". The server's\n"
               "certificate is pinned at first use. After a drop, play resumes by itself.",
    .operands = {"HOST:PORT", "[FILE]"},
    .options = {&text, &join_fullscreen_option, &cache_option, &language, &patience, &known_hosts_option,
                &fingerprint_option, &trust},
    .perform = perform,
};
