#include "net/server/chat_text.h"

#include <string.h>

static bool is_control(int32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

static bool ends_line(int32_t code) {
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

/* Those that set the direction of text, and those that mark it up unseen. Joiners stay: words need them. */
static bool steers_text(int32_t code) {
    return code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x206f) || (code >= 0xfff9 && code <= 0xfffb);
}

/* Enough of any of these would push what follows to the start of a screen's next line. */
static bool looks_blank(int32_t code) {
    return text_is_blank(code) || ends_line(code) || code == 0x115f || code == 0x1160 || code == 0x1680 ||
           code == 0x205f || code == 0x2800 || code == 0x3164 || code == 0xffa0;
}

void text_make_plain(char *text) {
    char *out = text;
    bool gap = false;
    for (const char *in = text; *in;) {
        const char *start = in;
        int32_t code = text_next(&in);
        gap |= looks_blank(code);
        if (looks_blank(code) || steers_text(code)) continue;
        if (gap && out > text) *out++ = ' ';
        gap = false;
        if (is_control(code)) *out++ = '?';
        while (!is_control(code) && start < in) *out++ = *start++;
    }
    *out = 0;
}

void text_make_blanks_spaces(char *text) {
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        bool blank = text_is_blank(text_next(&in));
        if (blank) *out++ = ' ';
        while (!blank && start < in) *out++ = *start++;
    }
    *out = 0;
}

bool text_is_plain(const char *text) {
    while (*text) {
        int32_t code = text_next(&text);
        if (is_control(code) || ends_line(code) || steers_text(code)) return false;
    }
    return true;
}

void chat_line(Buffer *line, const Packet *chat) {
    switch (chat->code) {
    case CHAT_PAGE: buffer_format(line, "<%s> %s", chat->name, chat->text); break;
    case CHAT_ALL: buffer_format(line, "<%s shouts> %s", chat->name, chat->text); break;
    case CHAT_ONE: buffer_format(line, "<%s tells %s> %s", chat->name, chat->to, chat->text); break;
    default: buffer_format(line, "[server: %s]", chat->text);
    }
}
