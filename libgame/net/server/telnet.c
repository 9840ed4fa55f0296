#include "net/server/telnet.h"

enum { END_OF_OPTION = 240, ERASE_CHARACTER = 247, ERASE_LINE, OPTION = 250, WILL, WONT, DO, DONT, COMMAND };
enum { IN_TEXT, IN_COMMAND, AFTER_VERB, IN_OPTION, IN_OPTION_COMMAND };
enum { DELETE = 0x7f, ECHO_OPTION = 1 };

static void erase_character(Buffer *line) {
    int32_t count = line->bytes.count;
    while (count && (line->bytes.items[--count] & 0xc0) == 0x80) continue;
    buffer_cut(line, count);
}

static void take_command(Telnet *telnet, uint8_t byte) {
    telnet->verb = byte;
    telnet->state = byte == OPTION ? IN_OPTION : byte >= WILL && byte <= DONT ? AFTER_VERB : IN_TEXT;
    if (byte == ERASE_CHARACTER) erase_character(&telnet->line);
    if (byte == ERASE_LINE) buffer_cut(&telnet->line, 0);
}

static void say(Buffer *answers, uint8_t verb, uint8_t option) {
    const uint8_t bytes[] = {COMMAND, verb, option};
    buffer_add_bytes(answers, (const char *)bytes, sizeof bytes);
}

/* Neither a refusal nor an agreement gets an answer, or two sides could go on for ever. */
static void decline(Telnet *telnet, uint8_t option, Buffer *answers) {
    bool offered = telnet->hiding && option == ECHO_OPTION;
    if (telnet->verb == WILL) say(answers, DONT, option);
    if (telnet->verb == DO && !offered) say(answers, WONT, option);
    if (telnet->verb == DONT && offered) telnet->hiding = false;
    telnet->state = IN_TEXT;
}

/* The client leaves the echo to a server that offers it, and this one then echoes only the line's end. */
void telnet_hide_line(Telnet *telnet, Buffer *answers) {
    say(answers, WILL, ECHO_OPTION);
    telnet->hiding = true;
}

static void stop_hiding(Telnet *telnet, Buffer *answers) {
    say(answers, WONT, ECHO_OPTION);
    buffer_add(answers, "\r\n");
    telnet->hiding = false;
}

/* True at the end of a line. */
static bool take_text(Telnet *telnet, uint8_t byte) {
    bool ends = byte == '\r' || (byte == '\n' && !telnet->after_return);
    telnet->after_return = byte == '\r';
    if (byte == COMMAND)
        telnet->state = IN_COMMAND;
    else if (byte == '\b' || byte == DELETE)
        erase_character(&telnet->line);
    else if (byte && byte != '\r' && byte != '\n' && !telnet->overlong)
        buffer_add_bytes(&telnet->line, (const char *)&byte, 1);
    return ends;
}

static bool take(Telnet *telnet, uint8_t byte, Buffer *answers) {
    switch (telnet->state) {
    case IN_TEXT: return take_text(telnet, byte);
    case IN_COMMAND: take_command(telnet, byte); break;
    case AFTER_VERB: decline(telnet, byte, answers); break;
    case IN_OPTION: telnet->state = byte == COMMAND ? IN_OPTION_COMMAND : IN_OPTION; break;
    default: telnet->state = byte == END_OF_OPTION ? IN_TEXT : IN_OPTION;
    }
    return false;
}

static TelnetResult give(Telnet *telnet, TelnetResult result) {
    telnet->taken = 0;
    telnet->whole = result == TELNET_LINE || result == TELNET_TOO_LONG;
    return result;
}

TelnetResult telnet_read(Telnet *telnet, const uint8_t **bytes, const uint8_t *end, int32_t longest,
                         Buffer *answers) {
    if (telnet->whole) buffer_free(&telnet->line);
    telnet->whole = false;
    while (*bytes < end) {
        if (take(telnet, *(*bytes)++, answers)) {
            /* The rest of its ending would look like more input. */
            if (telnet->after_return && *bytes < end && (**bytes == '\n' || !**bytes))
                (void)take_text(telnet, *(*bytes)++);
            if (telnet->hiding) stop_hiding(telnet, answers);
            if (!telnet->overlong) return give(telnet, TELNET_LINE);
            telnet->overlong = false;
        }
        if (telnet->line.bytes.count > longest) {
            telnet->overlong = true;
            return give(telnet, TELNET_TOO_LONG);
        }
        if (++telnet->taken > longest + 1) return give(telnet, TELNET_SKIPPED);
    }
    return TELNET_WAITING;
}
