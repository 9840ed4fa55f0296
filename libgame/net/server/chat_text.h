/* What players type, as others read it. */
#ifndef NET_SERVER_CHAT_TEXT_H
#define NET_SERVER_CHAT_TEXT_H

#include "net/wire/packet.h"

/* Leaves one line that can drive no terminal and reorder no text around it, in place. Control characters and
 * bad bytes become `?`, and each run of blanks one space, with none at the ends. */
void text_make_plain(char *text);

/* Turns each tab, and each no-break or wide blank, into a space. */
void text_make_blanks_spaces(char *text);

/* Whether it has no character that the above would take out or turn into `?`, and no line's end. */
bool text_is_plain(const char *text);

/* Adds a PACKET_CHAT as a line of a transcript, with no newline. */
void chat_line(Buffer *line, const Packet *chat);

#endif
