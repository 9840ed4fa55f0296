/* Lines of text from a player. The server's own commands are the rows of one table, and the game takes the
 * rest. */
#include <stdio.h>

#include "net/server/chat_text.h"
#include "net/server/state.h"

#define BLANKS " "

enum { LONGEST_WAIT = 60 };

typedef struct Typed {
    Connection *connection;
    char *rest; /* As it was typed, but for the blanks at its ends. */
    Error *error;
} Typed;

/* Ends the first word, and gives what follows. */
static char *split(char *text) {
    char *end = text + strcspn(text, BLANKS), *rest = end + strspn(end, BLANKS);
    *end = 0;
    return rest;
}

static bool is_capitalised(const char *word) {
    return *word >= 'A' && *word <= 'Z';
}

/* As in "register Mary Jane secret". An account cannot be renamed, so it is asked once. */
static bool doubts_name(Connection *connection, const char *name, const char *password) {
    if (connection->doubted || !connection->spaced || !is_capitalised(name) || !is_capitalised(password))
        return false;
    return connection->doubted = true;
}

static bool enter(const Typed *typed, WayIn way) {
    Connection *connection = typed->connection;
    const char *password = split(typed->rest);
    if (!*password)
        return REFUSE(typed->error, "write %s NAME PASSWORD", way == WAY_REGISTER ? "register" : "login");
    connection->spaced = way == WAY_REGISTER && strchr(password, ' ');
    if (doubts_name(connection, typed->rest, password))
        return REFUSE(typed->error,
                      "a name is one word, with _ for a space; if all after the first word is your "
                      "password, send the line again");
    entry_by_password(connection, way, typed->rest, password);
    return true;
}

static bool do_register(const Typed *typed) {
    return enter(typed, WAY_REGISTER);
}

static bool do_login(const Typed *typed) {
    return enter(typed, WAY_LOGIN);
}

/* No other client is sent a byte of telnet, since none can be told from a program that reads plain lines. */
static bool do_hide(const Typed *typed) {
    Connection *connection = typed->connection;
    if (!connection->binary) telnet_hide_line(&connection->telnet, &connection->output);
    output_line(connection, "Your next line will not be shown.");
    return true;
}

static bool do_say(const Typed *typed) {
    return chat_say(typed->connection, CHAT_PAGE, "", typed->rest, typed->error);
}

static bool do_shout(const Typed *typed) {
    return chat_say(typed->connection, CHAT_ALL, "", typed->rest, typed->error);
}

static bool do_tell(const Typed *typed) {
    const char *text = split(typed->rest);
    return chat_say(typed->connection, CHAT_ONE, typed->rest, text, typed->error);
}

static bool do_who(const Typed *typed) {
    roster_tell_who(typed->connection);
    return true;
}

static bool do_language(const Typed *typed) {
    return languages_choose(typed->connection, typed->rest, typed->error);
}

static bool do_ping(const Typed *typed) {
    char line[128];
    (void)snprintf(line, sizeof line, "[pong%s%.100s]", *typed->rest ? ": " : "", typed->rest);
    text_make_plain(line);
    output_in_order(typed->connection, &(Packet){.type = PACKET_TEXT, .text = line});
    return true;
}

static bool do_quit(const Typed *typed) {
    connection_end(typed->connection, REFUSAL_QUIT, "you have quit");
    return true;
}

static bool do_help(const Typed *typed);

typedef enum When { WHEN_OUTSIDE = 1, WHEN_PLAYING = 2, WHENEVER = 3 } When;

typedef struct LineCommand {
    const char *verb;
    const char *takes; /* In brackets if it may be left out. */
    When when;
    bool (*perform)(const Typed *typed);
} LineCommand;

static const LineCommand commands[] = {
    {"register", "NAME PASSWORD", WHEN_OUTSIDE, do_register},
    {"login", "NAME PASSWORD", WHEN_OUTSIDE, do_login},
    {"hide", "", WHEN_OUTSIDE, do_hide},
    {"say", "TEXT", WHEN_PLAYING, do_say},
    {"shout", "TEXT", WHEN_PLAYING, do_shout},
    {"tell", "NAME TEXT", WHEN_PLAYING, do_tell},
    {"who", "", WHEN_PLAYING, do_who},
    {"language", "[CODE]", WHENEVER, do_language},
    {"ping", "[WORD]", WHENEVER, do_ping},
    {"help", "", WHENEVER, do_help},
    {"quit", "", WHENEVER, do_quit},
};

/* In play, the game's own list follows, and has the last two. */
static bool do_help(const Typed *typed) {
    Connection *connection = typed->connection;
    bool playing = connection->stage == CONNECTION_PLAYING;
    for (const LineCommand *command = commands; command < commands + COUNT_OF(commands) - (playing ? 2 : 0);
         command++) {
        char line[64];
        (void)snprintf(line, sizeof line, "%s%s%s", command->verb, *command->takes ? " " : "",
                       command->takes);
        if (command->when & (playing ? WHEN_PLAYING : WHEN_OUTSIDE)) output_line(connection, line);
    }
    if (playing) connection_settle(connection, 0);
    return !playing || guest_command(&connection->guest, "help", typed->error);
}

static const LineCommand *command_of(char *line) {
    char *end = line + strcspn(line, BLANKS), after = *end;
    const LineCommand *found = NULL;
    *end = 0;
    for (const LineCommand *command = commands; command < commands + COUNT_OF(commands); command++)
        if (text_same_folded(command->verb, line)) found = command;
    *end = after;
    return found;
}

/* A player can type nothing more until a command has settled, so one that names a long time is taken back. */
static bool play(Connection *connection, char *line, Error *error) {
    Guest *guest = &connection->guest;
    text_make_plain(line);
    if (!server_may_change(connection->server, error) || !guest_command(guest, line, error)) return false;
    if (guest->play.settling && guest->play.until - world_ticks(server_world(connection->server)) >
                                    (int64_t)LONGEST_WAIT * TICKS_A_SECOND) {
        (void)guest_command(guest, "#", error);
        return FAIL(error, ERROR_LIMIT, "on a server, give at most %d seconds", LONGEST_WAIT);
    }
    connection_settle(connection, 0);
    return true;
}

/* What is typed before logging in may hold a password, so none of it is repeated. */
static bool perform(Connection *connection, char *line, Error *error) {
    const LineCommand *command = command_of(line);
    if (connection->stage != CONNECTION_PLAYING && !(command && command->when & WHEN_OUTSIDE))
        return REFUSE(error, "first write login NAME PASSWORD, or register NAME PASSWORD");
    connection->server->figures.commands++;
    if (!command) return play(connection, line, error);
    if (connection->stage == CONNECTION_PLAYING && !(command->when & WHEN_PLAYING))
        return REFUSE(error, "you are %s already", connection->name);
    char *rest = split(line);
    bool fits = *rest ? *command->takes || *rest == '#' : !*command->takes || *command->takes == '[';
    return fits ? command->perform(&(Typed){connection, rest, error})
                : REFUSE(error, "write %s %s", command->verb, *command->takes ? command->takes : "alone");
}

static char *trimmed(char *line) {
    text_make_blanks_spaces(line);
    size_t length = strlen(line);
    while (length && strchr(BLANKS, line[length - 1])) line[--length] = 0;
    return line + strspn(line, BLANKS);
}

void lines_take(Connection *connection, const char *typed, uint64_t serial) {
    Error error;
    char *copy = text_copy(typed), *line = copy ? trimmed(copy) : NULL;
    bool ok = line ? !*line || *line == '#' || perform(connection, line, &error) : FAIL_MEMORY(&error);
    if (copy) secret_wipe(connection->server->link, copy, strlen(typed));
    free(copy);
    if (!ok)
        output_failure(connection, serial, &error);
    else if (connection->settling)
        connection->line = serial;
    else if (connection->binary && connection->stage < CONNECTION_CLOSING)
        output_packet(connection, &(Packet){.type = PACKET_DONE, .serial = serial});
}

void lines_greet(Connection *connection) {
    const Server *server = connection->server;
    const char *title = server->local->session.game->title;
    char line[256];
    (void)snprintf(line, sizeof line, "%s", title ? title : "");
    text_make_plain(line);
    if (*line) output_line(connection, line);
    (void)snprintf(line, sizeof line,
                   "Write login NAME PASSWORD%s. To keep that off the screen, first write hide.",
                   server->settings.closed ? "" : ", or if you are new, register NAME PASSWORD");
    output_line(connection, line);
}

static void take_result(Connection *connection, TelnetResult result) {
    Buffer *line = &connection->telnet.line;
    Error error;
    if (result != TELNET_WAITING) connection_charge(connection);
    connection->output.failed |= line->failed;
    if (result == TELNET_LINE && !line->failed) {
        lines_take(connection, buffer_text(line), 0);
        if (line->bytes.count)
            secret_wipe(connection->server->link, line->bytes.items, (size_t)line->bytes.count);
    } else if (result == TELNET_TOO_LONG) {
        (void)FAIL(&error, ERROR_LIMIT, "a line may have at most %d bytes",
                   connection->server->settings.max_message);
        output_failure(connection, 0, &error);
    }
}

void lines_read(Connection *connection) {
    Server *server = connection->server;
    for (int32_t taken = 0;;) {
        size_t size;
        const uint8_t *start = peer_input(connection->peer, &size), *at = start;
        if (!size || !connection_may_read(connection, &taken)) return;
        TelnetResult result = telnet_read(&connection->telnet, &at, start + size,
                                          server->settings.max_message, &connection->output);
        peer_consume(connection->peer, (size_t)(at - start));
        server->figures.bytes_received += at - start;
        take_result(connection, result);
    }
}
