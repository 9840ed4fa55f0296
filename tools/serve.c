/* libgame serve: hosts a game until SIGTERM or Ctrl-C. */
#include <signal.h>
#include <stdio.h>

#include "command.h"
#include "origin.h"
#include "report.h"
#include "server_log.h"

enum { MOST = 1000000 };

#define TEXT_OPTION(word, what, text)                                                                        \
    { .name = (word), .placeholder = (what), .help = (text), .kind = OPTION_TEXT }
#define LIMIT_OPTION(word, low, high, text)                                                                  \
    {                                                                                                        \
        .name = (word), .placeholder = "N", .help = (text), .kind = OPTION_NUMBER, .least = (low),           \
        .most = (high)                                                                                       \
    }

static const Option address = TEXT_OPTION("--listen", "HOST:PORT", "Listen there. Default: 127.0.0.1:4747.");
static const Option data = TEXT_OPTION("--data", "DIR", "Keep accounts and the world in DIR.");
static const Option certificate =
    TEXT_OPTION("--certificate", "FILE", "Use this PEM certificate, and make none.");
static const Option key = TEXT_OPTION("--key", "FILE", "Its private key, if that is not in the same file.");
static const Option metrics = TEXT_OPTION("--metrics", "HOST:PORT", "Serve figures for Prometheus there.");
static const Option closed = {.name = "--closed", .help = "Take no new accounts."};
static const Option max_connections =
    LIMIT_OPTION("--max-connections", 1, MOST, "Connections in all. Default: 4096.");
static const Option max_per_address =
    LIMIT_OPTION("--max-per-address", 1, MOST, "Connections from one address. Default: 16.");
static const Option max_message =
    LIMIT_OPTION("--max-message", 256, 65536, "Bytes in a line or a packet. Default: 4096.");
static const Option max_rate =
    LIMIT_OPTION("--max-rate", 1, MOST, "A player's commands a second. Default: 30.");
static const Option max_chat =
    LIMIT_OPTION("--max-chat", 1, MOST, "A player's lines of chat a minute. Default: 60.");
static const Option max_logins =
    LIMIT_OPTION("--max-logins", 1, MOST, "Wrong passwords a minute. Default: 10.");
static const Option login_seconds =
    LIMIT_OPTION("--login-seconds", 1, MOST, "The time to log in. Default: 60.");
static const Option cheap_passwords = {.name = "--cheap-passwords",
                                       .help = "Hash new passwords weakly, for tests."};

/* A signal cuts a step's sleep short. One that comes just before it is noticed after this many seconds. */
#define LONGEST_SLEEP 0.5

static volatile sig_atomic_t stopping;

static void ask_to_stop(int signal) {
    (void)signal;
    stopping = 1;
}

/* A second Ctrl-C ends it at once, which loses nothing that a player has been told. A log that nobody reads
 * and a limit on the size of files must not end it. */
static void catch_signals(void) {
    (void)sigaction(SIGTERM, &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    (void)sigaction(SIGINT, &(struct sigaction){.sa_handler = ask_to_stop, .sa_flags = (int)SA_RESETHAND},
                    NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* Unless nohup has started it. */
        (void)sigaction(SIGHUP, &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

static gm_server_desc describe(const Arguments *arguments) {
    gm_server_desc desc;
    gm_server_desc_init(&desc, sizeof desc);
    desc.listen = arguments_text(arguments, &address);
    desc.data = arguments_text(arguments, &data);
    desc.certificate = arguments_text(arguments, &certificate);
    desc.key = arguments_text(arguments, &key);
    desc.metrics = arguments_text(arguments, &metrics);
    desc.max_connections = arguments_number(arguments, &max_connections, desc.max_connections);
    desc.max_per_address = arguments_number(arguments, &max_per_address, desc.max_per_address);
    desc.max_message = arguments_number(arguments, &max_message, desc.max_message);
    desc.max_rate = arguments_number(arguments, &max_rate, desc.max_rate);
    desc.max_chat = arguments_number(arguments, &max_chat, desc.max_chat);
    desc.max_logins = arguments_number(arguments, &max_logins, desc.max_logins);
    desc.login_seconds = arguments_number(arguments, &login_seconds, desc.login_seconds);
    desc.closed = arguments_text(arguments, &closed) != NULL;
    desc.cheap_passwords = arguments_text(arguments, &cheap_passwords) != NULL;
    return desc;
}

static Exit serve(gm_engine *engine, gm_handle server) {
    ServerLog log = {.engine = engine, .server = server};
    const char *where = "";
    gm_status status = gm_server_get_address(engine, server, &where);
    server_log_write(&log);
    printf("listening on %s\n", where);
    (void)fflush(stdout);
    while (status == GM_OK && !stopping) {
        status = gm_server_step(engine, server, LONGEST_SLEEP);
        server_log_write(&log);
    }
    Exit served = report_status(engine, status),
         stopped = report_status(engine, gm_server_stop(engine, server));
    server_log_write(&log);
    return served == EXIT_DONE ? stopped : served;
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    gm_server_desc desc = describe(arguments);
    if (desc.key && !desc.certificate) {
        report_usage(&serve_command, "--key goes with --certificate");
        return EXIT_USAGE;
    }
    gm_handle game = 0, server = 0;
    gm_status status = load_and_warn(engine, arguments, false, &game);
    catch_signals();
    if (status == GM_OK) status = gm_server_create(engine, game, &desc, &server);
    return status == GM_OK ? serve(engine, server) : report_status(engine, status);
}

const Command serve_command = {
    .name = "serve",
    .summary = "Host a game for many players.",
    .details = "Players come by \"libgame join\", or by any MUD client with TLS. Only this machine\n"
               "can connect, unless --listen says otherwise, as 0.0.0.0:4747 does. Port 0 picks\n"
               "a free one. Without --data, all is kept beside the game's saves, so a new title\n"
               "can mean an empty world. SIGTERM or Ctrl-C stops it cleanly.",
    .operands = {"GAME"},
    .options = {&address, &data, &certificate, &key, &metrics, &closed, &max_connections, &max_per_address,
                &max_message, &max_rate, &max_chat, &max_logins, &login_seconds, &cheap_passwords,
                &with_option, &allow_option},
    .perform = perform,
};
