/* Copies of a database. One appears under its name only when it is whole. */
#ifndef NET_STORE_BACKUP_H
#define NET_STORE_BACKUP_H

#include "net/store/backend.h"

/* It waits, and replaces a file that is there. */
bool backup_write(const Backend *backend, const char *place, const char *path, Error *error);

typedef struct Backup Backup;

/* The same on a thread of its own, for a file that is not there. `place` must outlast it. */
Backup *backup_begin(const Backend *backend, const char *place, const char *path, StoreHost host,
                     Error *error);
bool backup_is_done(const Backup *backup);

/* Waits for it, and frees it. */
bool backup_end(Backup *backup, Error *error);

#endif
