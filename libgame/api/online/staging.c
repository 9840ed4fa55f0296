/* The game that is made of an edition. */
#include <stdio.h>
#include <string.h>

#include "api/language.h"
#include "api/menus/runner.h"
#include "api/online/online.h"
#include "base/language.h"
#include "net/edition/sealed.h"

static const Sieve *sieve_of(const Session *session) {
    return (const Sieve *)session->kind;
}

static bool listen_to_fetched(const Session *session, HeardTracks *tracks) {
    const Sieve *sieve = sieve_of(session);
    if (!sieve->behind->listen(session, tracks)) return false;
    int32_t kept = 0;
    for (int32_t i = 0; i < tracks->count; i++)
        if (fetch_has_sound(sieve->fetch, tracks->items[i].sound)) tracks->items[kept++] = tracks->items[i];
    tracks->count = kept;
    return true;
}

static int32_t list_fetched(const Session *session, int32_t *showing) {
    const Sieve *sieve = sieve_of(session);
    int32_t kept = 0;
    for (int32_t i = 0, count = sieve->behind->interfaces(session, showing); i < count; i++)
        if (fetch_has_interface(sieve->fetch, showing[i])) showing[kept++] = showing[i];
    return kept;
}

static bool begin_session(Online *online, const GameDef *def) {
    Session *session = online->session =
        client_session(online->host->client, def, &online->host->engine->error);
    if (!session) return false;
    online->sieve = (Sieve){*session->kind, session->kind, online->fetch};
    online->sieve.kind.listen = listen_to_fetched;
    online->sieve.kind.interfaces = list_fetched;
    session->kind = &online->sieve.kind;
    return true;
}

void online_forget_game(Online *online) {
    if (online->session) {
        online->session->kind = online->sieve.behind;
        client_end_session(online->host->client);
    }
    online->session = NULL;
    online->game = NULL;
}

bool online_show_game(Online *online) {
    GameDef *def = fetch_description(online->fetch)->game;
    const char *language = client_status(online->host->client).language;
    def->sound_font = online->host->engine->sound_font;
    for (int32_t i = 0; i < def->sounds.count; i++) def->sounds.items[i].font = def->sound_font;
    if (!begin_session(online, def)) return false;
    Game *game = online->game = game_start_online(online->host->engine, def, online, online->session);
    if (!game) return false;
    game->menus.online = true;
    Widget *view = (!*language || game_set_language(game, language, NULL)) && host_menus_start(game, NULL)
                       ? host_view_add(online->window, game)
                       : NULL;
    widget_lower(view);
    return view != NULL;
}

bool online_read_language(const Online *online, const char *code, Catalog *catalog, Error *error) {
    const Description *description = fetch_description(online->fetch);
    const size_t lengths[] = {strlen(code), strcspn(code, "-_")};
    for (int32_t pass = 0; pass < COUNT_OF(lengths); pass++) {
        for (int32_t i = 0; i < description->languages.count; i++) {
            const EditionLanguage *language = &description->languages.items[i];
            if (language_is(language->code, code, lengths[pass]))
                return sealed_read(catalog, description->files.items[language->file].path,
                                   client_link(online->host->client), error);
        }
    }
    (void)language_take(catalog->language, code);
    return true;
}

bool online_list_languages(const Online *online, Menus *menus) {
    const Description *description = fetch_description(online->fetch);
    if (!ARRAY_RESERVE(&menus->languages, description->languages.count)) return false;
    for (int32_t i = 0; i < description->languages.count && menus->languages.count < MAX_LANGUAGES; i++)
        menus->languages.count += snprintf(menus->languages.items[menus->languages.count].code, KEY_NAME_SIZE,
                                           "%s", description->languages.items[i].code) < KEY_NAME_SIZE;
    return true;
}
