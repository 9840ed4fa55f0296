/* Operating a server: its log, its players, its accounts and its backups. */
#ifndef LIBGAME_ADMIN_H
#define LIBGAME_ADMIN_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How much a line of the log matters. */
enum {
    GM_LOG_INFO = 0,    /* Players come and go, or the operator has done something. */
    GM_LOG_WARNING = 1, /* Something was refused or lost, and play goes on. */
    GM_LOG_ERROR = 2    /* The operator must act, as for a full disk. */
};

/* A line of a server's log. */
typedef struct gm_log_line {
    const char *text; /* One line of printable text, whatever players have typed. NULL if none waits. */
    int64_t date;     /* In seconds since 1970. */
    int32_t level;    /* One of the levels above. */
} gm_log_line;

/* Takes the oldest line of the log, whose text lasts until the next is taken. Up to 4096 wait; past that the
 * oldest are dropped, and a line says how many. `size` is sizeof *line. */
gm_status gm_server_next_log(gm_engine *engine, gm_handle server, gm_log_line *line, size_t size);

/* Gives an operator's order to a server of this engine. `name` and `text` are NULL where an order takes none.
 * It returns once the change is stored or the backup is whole, and the server is stepped meanwhile. `answer`
 * may be NULL; it is lines with tabs between their columns, and lasts until the next call. The orders are:
 *
 * "status" answers with a name and a value on each line. "who" gives the name, address, page, kind of client
 * and date of login of each who is playing. "accounts" gives each one's name, the dates on which it was made
 * and last seen, "banned" or nothing, and the reason. Dates are as 2031-12-25T15:04:05Z.
 *
 * "kick" and "ban" drop the player `name`, who is shown any `text`; after "ban" the account cannot log in
 * until "unban". "password" gives `name` the password `text`, or with none answers with a random one, and
 * ends their session. Hashing it holds the caller up for about a tenth of a second.
 *
 * "announce" says `text` to all. "backup" writes all that is stored to the new file `text`. "renew" reads the
 * certificate and its key again. */
gm_status gm_server_admin(gm_engine *engine, gm_handle server, const char *order, const char *name,
                          const char *text, const char **answer);

/* The same for the server whose data folder is `data`, which another process or thread runs. If none does, it
 * works on the folder itself, and "kick", "announce" and "renew" are refused. With NULL, it is the folder
 * that a server of this user's has made by default, if there is just one. */
gm_status gm_admin(gm_engine *engine, const char *data, const char *order, const char *name, const char *text,
                   const char **answer);

#ifdef __cplusplus
}
#endif

#endif
