/* What a client and a server say to each other, and how a stream is cut into that. docs/protocol.md gives the
 * bytes. Whatever is read has been checked for form alone: its text is UTF-8, and may be anything else. */
#ifndef NET_WIRE_PACKET_H
#define NET_WIRE_PACKET_H

#include "model/command.h"
#include "net/wire/bytes.h"

#define PROTOCOL_ALPN "libgame/1"

enum { PROTOCOL_VERSION = 1 };

/* Of one packet, before and after unpacking. A server takes far less than it may send. */
enum { MAX_PACKET_BYTES = 1 << 24 };

/* Each is followed by the members that it uses. A `serial` is the client's to choose, and rises. */
typedef enum PacketType {
    /* From a client. */
    PACKET_HELLO = 1, /* number: its version. code: WANTS_ bits. text: its language, or "". It comes first. */
    PACKET_REGISTER,  /* name; text: the password */
    PACKET_LOGIN,     /* name; text: the password */
    PACKET_RESUME,    /* name; data: the token */
    PACKET_COMMAND,   /* serial; command: a click, act, steer or order, with no `other` */
    PACKET_LINE,      /* serial; text: a text command */
    PACKET_SAY,       /* serial; code: a ChatScope. to: to whom, or "". text */
    PACKET_POST,      /* serial; name, target, sender, params: a host's own message */
    PACKET_FETCH,     /* data: a request for a part of the edition */
    PACKET_WATCH,     /* Updates are to begin, if the hello did not ask for them. */
    PACKET_PING,      /* number: anything */
    PACKET_QUIT,

    /* From a server. */
    PACKET_GREETING = 32, /* number: its version. text: the title */
    PACKET_WELCOME,       /* name; data: a token to resume with */
    PACKET_REFUSED,       /* code: a Refusal. text: why. It answers a register, a login or a resume. */
    PACKET_UPDATE,        /* data: from feed_write(), for replica_apply() */
    PACKET_DONE,          /* serial; code: 0, or an ErrorKind. text: why. A line has settled, or anything with
                             a serial has failed. */
    PACKET_TEXT,          /* text: a line of the transcript */
    PACKET_CHAT,          /* code: a ChatScope. name: from whom. to: to whom, or "". sender: the speaker's
 character, or nothing. text */
    PACKET_POSTED,        /* name, target, sender, params */
    PACKET_PIECE,         /* data: the answer to a fetch */
    PACKET_PONG,          /* number: the ping's */
    PACKET_BYE,           /* code: a Refusal. text: why. It comes last. */
} PacketType;

enum { WANTS_UPDATES = 1, WANTS_TEXT = 2 };

typedef enum ChatScope { CHAT_PAGE, CHAT_ALL, CHAT_ONE, CHAT_SERVER, CHAT_SCOPES } ChatScope;

typedef enum Refusal {
    REFUSAL_OTHER,
    REFUSAL_VERSION,
    REFUSAL_MALFORMED,
    REFUSAL_CREDENTIALS, /* A wrong name, password or token. */
    REFUSAL_NAME,        /* It is taken, or unfit. */
    REFUSAL_LIMIT,       /* Too fast, too large, too slow or too many. A later try may do. */
    REFUSAL_BANNED,
    REFUSAL_KICKED,
    REFUSAL_ELSEWHERE, /* The account has logged in from another place. */
    REFUSAL_STOPPING,
    REFUSAL_QUIT,
} Refusal;

/* One to write borrows all. NULL text is written as "". */
typedef struct Packet {
    PacketType type;
    uint32_t code;
    uint64_t serial, number;
    const char *name, *to, *text;
    Blob data;
    Ref target, sender;
    Params params;
    Command command;
} Packet;

/* Adds it, framed. The buffer fails if memory runs out or the packet is too large. */
void packet_write(Buffer *out, const Packet *packet);

/* The same, packed with zstd if it is large and gains by it. Only a server packs. One packer serves all the
 * connections of a thread, and holds nothing from one packet to the next. Zeroed is ready. */
typedef struct Packer {
    struct ZSTD_CCtx_s *context;
    Buffer packed;
} Packer;

void packet_write_packed(Packer *packer, Buffer *out, const Packet *packet);
void packer_free(Packer *packer);

/* What has come from a peer. Set the first two members, and zero the rest. When drained it holds no more than
 * a few hundred bytes. */
typedef struct Inbox {
    bool from_server;
    int32_t
        most; /* Bytes in a packet, or 0 for MAX_PACKET_BYTES. More is refused as soon as it is announced. */

    Buffer bytes, unpacked;
    int32_t taken;
    Packet packet;
} Inbox;

/* False when memory runs out. */
bool inbox_add(Inbox *inbox, const void *bytes, size_t size);

/* Gives the next packet, or NULL if it has not all come. It lasts until the next call on the inbox. False for
 * malformed input (ERROR_DATA) or too much (ERROR_LIMIT), after which the connection must be closed. */
bool inbox_next(Inbox *inbox, const Packet **packet, Error *error);

/* It can be used again, for another connection. */
void inbox_free(Inbox *inbox);

#endif
