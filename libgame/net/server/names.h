/* Which names a new account may have: none that could pass for another's, for anything in the game, or for
 * the server. Without the module that knows what looks alike in other scripts, names are ASCII. */
#ifndef NET_SERVER_NAMES_H
#define NET_SERVER_NAMES_H

#include "model/game_def.h"
#include "net/link/secrets.h"
#include "net/server/likeness.h"

enum { LONGEST_NAME = 24, NAME_BYTES = 4 * LONGEST_NAME + 1 };

typedef struct AccountNames {
    const NamesModule *module; /* Or NULL. */
    Judge *judge;
    Table taken; /* Likenesses, each with whose it is. */
} AccountNames;

/* Takes the server's names and the game's. It must be freed either way. */
bool account_names_start(AccountNames *names, const GameDef *game, Error *error);
void account_names_free(AccountNames *names);

/* Writes a name as it is kept, and the key that it shares with its other letter cases. It is refused if it
 * is no name. */
bool account_names_read(const AccountNames *names, const char *typed, char name[NAME_BYTES],
                        char key[NAME_BYTES], Error *error);

/* Writes a password in the form that is hashed, which is the same from any keyboard (as in RFC 8265). */
bool account_password_read(const NamesModule *module, const char *typed,
                           char password[MOST_PASSWORD_BYTES + 1], Error *error);

/* Whether a new account may have one that has been read. */
bool account_names_allow(const AccountNames *names, const char *name, Error *error);

/* Notes an account's. False when memory runs out. */
bool account_names_take(AccountNames *names, const char *name);

#endif
