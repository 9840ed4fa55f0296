#include "net/store/backup.h"

#include <stdatomic.h>
#include <string.h>

#include "base/thread.h"
#include "files/folders.h"
#include "files/private.h"

struct Backup {
    const Backend *backend;
    const char *place, *path;
    StoreHost host;
    Arena arena;
    struct Thread *thread;
    atomic_bool done;
    bool ok;
    Error error;
};

bool backup_write(const Backend *backend, const char *place, const char *path, Error *error) {
    Buffer name = {0};
    buffer_format(&name, "%s.part", path);
    const char *draft = buffer_text(&name);
    bool made =
        (!name.failed || FAIL_MEMORY(error)) && file_remove(draft, error) && file_make_private(draft, error);
    bool ok = made && backend->copy(place, draft, error) && file_publish(draft, path, error);
    if (made && !ok) (void)file_remove(draft, &(Error){0});
    char *named = ok || name.failed ? NULL : strstr(error->message, draft);
    /* The operator knows only the name that they gave. */
    if (named) memmove(named + strlen(path), named + strlen(draft), strlen(named + strlen(draft)) + 1);
    buffer_free(&name);
    return ok;
}

static void work(void *context) {
    Backup *backup = context;
    backup->ok = backup_write(backup->backend, backup->place, backup->path, &backup->error);
    backup->done = true;
    if (backup->host.wake) backup->host.wake(backup->host.context);
}

Backup *backup_begin(const Backend *backend, const char *place, const char *path, StoreHost host,
                     Error *error) {
    if (file_is_there(path)) {
        error_set(error, ERROR_FILE, "cannot write \"%s\": it is there already; name a new file", path);
        return NULL;
    }
    Backup *backup = calloc(1, sizeof *backup);
    if (backup) *backup = (Backup){.backend = backend, .place = place, .host = host};
    if (backup && (backup->path = arena_text(&backup->arena, path)) != NULL &&
        path_anchor(&backup->arena, &backup->path))
        backup->thread = thread_start(work, backup, error);
    else
        (void)FAIL_MEMORY(error);
    if (backup && backup->thread) return backup;
    if (backup) arena_free(&backup->arena);
    free(backup);
    return NULL;
}

bool backup_is_done(const Backup *backup) {
    return backup->done;
}

bool backup_end(Backup *backup, Error *error) {
    thread_join(backup->thread);
    bool ok = backup->ok;
    if (!ok) *error = backup->error;
    arena_free(&backup->arena);
    free(backup);
    return ok;
}
