/* The game's translations. Each is read when a player first asks for it, and shared by all who do. */
#include "net/server/state.h"
#include "play/language/po.h"
#include "play/language/shelf.h"

static bool read_catalog(Server *server, const char *path, Error *error) {
    Catalog catalog = {0};
    Faults faults = {0};
    po_read(server->local->session.game->root, path, &catalog, &faults);
    if (faults.errors) {
        server_log(&server->log, LOG_LEVEL_WARNING, "%s", faults_text(&faults));
        catalog_free(&catalog);
        catalog = (Catalog){0};
    }
    bool ok = !faults.out_of_memory && ARRAY_RESERVE(&server->languages, server->languages.count + 1) &&
              table_set(&server->language_files, path, server->languages.count);
    faults_free(&faults);
    if (ok)
        server->languages.items[server->languages.count++] = catalog;
    else
        catalog_free(&catalog);
    return ok || FAIL_MEMORY(error);
}

static bool find_catalog(Server *server, const char *code, Catalog *catalog, Error *error) {
    Files *files = server->local->session.game->root;
    Arena arena = {0};
    const char *path = files && shelf_is_code(code) ? shelf_find(files, &arena, code, error) : NULL;
    bool ok = path ? table_get(&server->language_files, path) != NONE || read_catalog(server, path, error)
                   : FAIL(error, ERROR_NOT_FOUND, "this game has no translation \"%.20s\"", code);
    if (ok) *catalog = server->languages.items[table_get(&server->language_files, path)];
    arena_free(&arena);
    return ok;
}

bool languages_choose(Connection *connection, const char *code, Error *error) {
    Transcript *transcript = &connection->guest.transcript;
    const char *own = connection->server->local->session.game->language;
    (void)language_take(transcript->authors_language, own ? own : "");
    if (*code && !text_same_folded(code, transcript->authors_language))
        return find_catalog(connection->server, code, &transcript->catalog, error);
    transcript->catalog = (Catalog){0};
    return true;
}

void languages_free(Server *server) {
    for (int32_t i = 0; i < server->languages.count; i++) catalog_free(&server->languages.items[i]);
    ARRAY_FREE(&server->languages);
    table_free(&server->language_files);
}
