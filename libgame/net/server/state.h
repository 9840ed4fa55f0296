/* What a server holds, and what the files of this folder share.
 *
 * A connection is looked at when it is *stirred*: by input, by something to tell it, and anyway once in
 * TICKS_AN_UPDATE ticks, when its turn comes. Only connections_attend() frees one, so any other code may end
 * a connection while it goes through a list of them. */
#ifndef NET_SERVER_STATE_H
#define NET_SERVER_STATE_H

#include "net/admin/office.h"
#include "net/edition/edition.h"
#include "net/link/secrets.h"
#include "net/server/names.h"
#include "net/server/server.h"
#include "net/server/telnet.h"
#include "net/server/throttle.h"
#include "net/store/store.h"
#include "net/wire/feed.h"
#include "play/guest.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

/* Of bytes that wait for one connection. At the first its input waits too, and past the second it is dropped.
 */
enum { CLOGGED_BYTES = 512 << 10, MOST_OUTPUT_BYTES = 2 << 20 };

typedef enum ConnectionStage {
    CONNECTION_UNGREETED, /* A binary client that has not said hello. */
    CONNECTION_OUTSIDE,
    CONNECTION_HASHING,
    CONNECTION_FETCHING, /* Its character is being read. */
    CONNECTION_PLAYING,
    CONNECTION_CLOSING, /* Its last words wait for a commit. */
    CONNECTION_CLOSED,
} ConnectionStage;

/* The output from `start` on waits until that commit is durable. */
typedef struct OutputHold {
    int32_t start;
    int64_t ticket;
} OutputHold;

typedef struct WaitingLine {
    uint64_t serial;
    char *text;
} WaitingLine;

enum { MOST_WAITING_LINES = 32 };

typedef enum WayIn { WAY_REGISTER, WAY_LOGIN, WAY_RESUME } WayIn;

typedef struct Connection {
    Server *server;
    Peer *peer;
    ConnectionStage stage;
    bool binary, stirred;
    int32_t turn, place;    /* In the server's turns. */
    int64_t opened;         /* By clock_now(). */
    int64_t hung_up;        /* When a text player did, with lines still to be played; or 0. */
    Debt commands, fetches; /* Pings count as fetches. */

    Telnet telnet;
    Inbox inbox;
    ARRAY(WaitingLine) lines; /* From a binary client, whose other packets do not wait for them. */
    Buffer output;
    ARRAY(OutputHold) holds;

    /* The account, from when it is asked for. */
    char name[NAME_BYTES], key[NAME_BYTES];
    char hash[PASSWORD_HASH_BYTES]; /* As it was then. */
    WayIn way;
    bool doubted;      /* It has been asked whether it means a name of two words. */
    bool spaced;       /* The new password, typed after the name, has a space. */
    ResumeToken token; /* That it resumes with. */
    uint64_t job;

    /* While it plays. */
    Guest guest;
    int32_t seat; /* Among the players. */
    int64_t since;
    bool settling, removed;
    int64_t began; /* The tick at which it began to settle. */
    uint64_t line; /* The serial of what settles, or 0. */
    bool watches;
    Feed *feed;
    uint64_t given, done; /* The last command's serial, and that of the last before this tick. */
} Connection;

typedef ARRAY(Connection *) Connections;

typedef enum LoginLimit {
    LIMIT_GUESSES,            /* Wrong passwords for one account from one address, */
    LIMIT_GUESSES_BY_ADDRESS, /* for any from one, */
    LIMIT_GUESSES_BY_ACCOUNT, /* and for one from any. */
    LIMIT_ENTRIES,
    LIMIT_NEW_ACCOUNTS,
    LOGIN_LIMITS
} LoginLimit;

struct Server {
    ServerSettings settings;
    Arena arena;
    ServerHost host;
    LocalSession *local;
    Link *link;
    Listener *listener;
    Store *store;
    Broadcast *broadcast;
    Edition *edition;
    ServerLog log;
    Office *office; /* Until it stops. */
    bool stopped;
    bool halted; /* The players have been told that nothing can be stored. */

    int64_t now;          /* By clock_now(), as of this part of the step. */
    int64_t start, ticks; /* The next tick is due so many after that time. */
    int64_t work;         /* Nanoseconds since the last. */
    Figures figures, at_reset;
    Durations recent_ticks;
    int64_t load; /* A tick's work, smoothed over the last quarter of a second or so. */

    Connections turns[TICKS_AN_UPDATE]; /* Each is in one. */
    Connections stirred, attended;      /* With room for all. */
    bool hurried;                       /* One of those has more to do at once. */
    Connections hashing;
    uint64_t jobs;
    Connections players;
    Table seats; /* From an account's key to its place among those. */

    AccountNames names;
    Throttle logins[LOGIN_LIMITS], chat;
    Table accepted; /* The names of hosts' messages. */
    Table language_files;
    ARRAY(Catalog) languages;
    Packer packer;
    Buffer scratch;
};

static inline World *server_world(const Server *server) {
    return server->local->world;
}

static inline Ref connection_player(const Connection *connection) {
    return connection->guest.local.player;
}

/* connections.c */

void connection_open(Server *server, Peer *peer);
void connection_stir(Connection *connection);

/* Does what there is to do for those that are stirred. */
void connections_attend(Server *server);

/* After a tick: updates and stirs those whose turn it is. */
void connections_take_turn(Server *server, int64_t tick);

/* The player quits, and is told why after all else that waits. */
void connection_end(Connection *connection, Refusal code, const char *why);

/* The same at once, with nothing more sent. */
void connection_drop(Connection *connection, const char *why);

/* After LINK_CLOSED. */
void connection_lose(Connection *connection, const LinkEvent *event);

/* Waits for what the last command, or joining, has set off. */
void connection_settle(Connection *connection, uint64_t serial);

/* Whether it may take another line or packet now. `taken` counts those of this visit. */
bool connection_may_read(Connection *connection, int32_t *taken);

/* Counts a message against its rate. */
void connection_charge(Connection *connection);
Pace connection_fetch_pace(void);

/* output.c: all is sent in order, except that while nothing can be stored the rest overtakes what is held. */

/* All that is told from now on waits until the changes so far are durable. */
void output_hold(Connection *connection);

/* Bytes that tell of no change to the world. */
void output_bytes(Connection *connection, const Buffer *bytes);

/* Sends all that need not wait. */
void output_release(Connection *connection);

/* To a binary client; or as a line, to a text player, if it is of a type that they are told. */
void output_packet(Connection *connection, const Packet *packet);
void output_line(Connection *connection, const char *line);
void output_failure(Connection *connection, uint64_t serial, Error *error);

/* The same, ahead of all that is held. */
void output_at_once(Connection *connection, const Packet *packet);

/* The same for what must never overtake a hold. */
void output_in_order(Connection *connection, const Packet *packet);

/* Each of these holds what it adds, if need be. */
void output_transcript(Connection *connection);
void output_update(Connection *connection);

/* Adds a packet as that sort of connection gets it. */
void output_encode(Server *server, bool binary, const Packet *packet, Buffer *bytes);

/* entry.c */

void entry_start(Server *server);
void entry_by_password(Connection *connection, WayIn way, const char *name, const char *typed);
void entry_by_token(Connection *connection, const char *name, Blob token);
void entry_hashed(Server *server, const LinkEvent *event);

/* Lets one in whose character has been fetched by now. */
void entry_go_on(Connection *connection);
void entry_give_up(Connection *connection);
void entry_forget_tokens(Connection *connection);

/* roster.c */

bool roster_join(Connection *connection, Error *error);
void roster_quit(Connection *connection, const char *why);

/* By a name as it is typed, and by a character. Each may be NULL. */
Connection *roster_named(const Server *server, const char *name);
Connection *roster_connection(const Server *server, Ref player);
Ref roster_page(const Connection *connection);

/* Sends a packet to one player, to those on a page, or for the game to all. With `lasting` it waits for a
 * commit. */
bool roster_send(Server *server, Ref to, const Packet *packet, bool lasting, Error *error);
void roster_tell_who(Connection *connection);

/* lines.c */

void lines_read(Connection *connection);
void lines_greet(Connection *connection);

/* A text command. A binary client gets PACKET_DONE for it. */
void lines_take(Connection *connection, const char *typed, uint64_t serial);

/* binary.c */

void binary_read(Connection *connection);

/* chat.c */

bool chat_say(Connection *connection, ChatScope scope, const char *to, const char *text, Error *error);

/* posts.c */

bool posts_take(Connection *connection, const Packet *post, Error *error);

/* languages.c */

bool languages_choose(Connection *connection, const char *code, Error *error);
void languages_free(Server *server);

/* server.c */

/* Refuses while nothing can be stored. */
bool server_may_change(const Server *server, Error *error);

#endif
