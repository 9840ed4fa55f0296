#include "net/server/names.h"

#include <stdio.h>
#include <string.h>

#include "net/server/chat_text.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

typedef enum Owner { OWNER_ACCOUNT, OWNER_GAME, OWNER_SERVER } Owner;

static const char *const servers[] = {
    "server", "libgame", "system", "admin", "administrator", "operator", "moderator", "narrator", "console",
    "game",   "player",  "self",   "none",  "nobody",        "everyone", "all",       "you",      "me",
};

static bool is_ascii(const char *text) {
    return (size_t)text_length(text) == strlen(text);
}

/* What Unicode's table says of ASCII. */
static bool ascii_likeness(const char *text, bool as_small, char out[LIKENESS_BYTES]) {
    if (strlen(text) >= LIKENESS_BYTES / 2) return false;
    char *end = out;
    for (; *text; text++) {
        if (*text == 'm' || *text == 'M')
            *end++ = 'r', *end++ = 'n';
        else
            *end++ = (char)(*text == '0' ? 'o' : *text == '1' || (*text == 'I' && !as_small) ? 'l' : *text);
    }
    *end = 0;
    text_make_lower(out);
    return true;
}

/* Only letters and digits count, so that Old_Tom is like "Old Tom". */
static bool likeness_of(const AccountNames *names, const char *text, bool as_small,
                        char out[LIKENESS_BYTES]) {
    char bare[LIKENESS_BYTES], *end = bare;
    if (strlen(text) >= sizeof bare) return false;
    while (*text) {
        const char *start = text;
        int32_t code = text_next(&text);
        while (code != '_' && text_is_name_character(code) && start < text) *end++ = *start++;
    }
    *end = 0;
    return names->module ? names->module->likeness(names->judge, bare, as_small, out)
                         : ascii_likeness(bare, as_small, out);
}

/* A text that has no likeness is too long for any name to resemble. */
static bool take_as(AccountNames *names, const char *text, bool as_small, Owner owner) {
    char likeness[LIKENESS_BYTES];
    return !likeness_of(names, text, as_small, likeness) ||
           table_set(&names->taken, likeness, (int32_t)owner);
}

/* It is taken in capitals too, or ADMlN could pass for admin. */
static bool take(AccountNames *names, const char *text, Owner owner) {
    if (!text) return true;
    char capitals[LIKENESS_BYTES];
    (void)snprintf(capitals, sizeof capitals, "%s", text);
    for (char *at = capitals; *at; at++)
        if (*at >= 'a' && *at <= 'z') *at = (char)(*at - 'a' + 'A');
    return take_as(names, text, false, owner) && take_as(names, text, true, owner) &&
           take_as(names, capitals, false, owner);
}

static bool take_object(AccountNames *names, const ObjectDef *object) {
    bool ok = take(names, object->name, OWNER_GAME) && take(names, object->title, OWNER_GAME);
    for (int32_t i = 0; ok && i < object->carried.count; i++)
        ok = take_object(names, &object->carried.items[i]);
    return ok;
}

static bool take_games(AccountNames *names, const GameDef *game) {
    bool ok = true;
    for (int32_t i = 0; ok && i < game->objects.count; i++) ok = take_object(names, &game->objects.items[i]);
    for (int32_t i = 0; ok && i < game->prototypes.count; i++)
        ok = take_object(names, &game->prototypes.items[i]);
    return ok;
}

bool account_names_start(AccountNames *names, const GameDef *game, Error *error) {
    *names = (AccountNames){.module = module_load("names", "judge names", &(Error){0})};
    if (names->module) names->judge = names->module->open();
    bool ok = (!names->module || names->judge) && take_games(names, game);
    for (int32_t i = 0; ok && i < COUNT_OF(servers); i++) ok = take(names, servers[i], OWNER_SERVER);
    return ok || FAIL_MEMORY(error);
}

void account_names_free(AccountNames *names) {
    if (names->judge) names->module->close(names->judge);
    table_free(&names->taken);
}

bool account_names_read(const AccountNames *names, const char *typed, char name[NAME_BYTES],
                        char key[NAME_BYTES], Error *error) {
    char composed[LIKENESS_BYTES];
    if (names->module && names->module->compose(typed, composed)) typed = composed;
    if (!text_is_name(typed) || text_length(typed) > LONGEST_NAME)
        return REFUSE(error, "a name is up to %d letters, digits and _", LONGEST_NAME);
    (void)snprintf(name, NAME_BYTES, "%.*s", NAME_BYTES - 1, typed);
    (void)snprintf(key, NAME_BYTES, "%.*s", NAME_BYTES - 1, typed);
    text_make_lower(key);
    return true;
}

_Static_assert((int)LIKENESS_BYTES <= MOST_PASSWORD_BYTES + 1, "a password is composed in its place");

bool account_password_read(const NamesModule *module, const char *typed,
                           char password[MOST_PASSWORD_BYTES + 1], Error *error) {
    size_t size = strlen(typed);
    if (!size || size > MOST_PASSWORD_BYTES)
        return FAIL(error, ERROR_ARGUMENT, "a password has from 1 to %d bytes", MOST_PASSWORD_BYTES);
    if (!module || is_ascii(typed) || !module->compose(typed, password)) memcpy(password, typed, size + 1);
    text_make_blanks_spaces(password);
    return (*password != ' ' && password[strlen(password) - 1] != ' ') ||
           FAIL(error, ERROR_ARGUMENT,
                "a password cannot begin or end with a space, which a text player could not type");
}

bool account_names_allow(const AccountNames *names, const char *name, Error *error) {
    static const char *const causes[] = {
        [OWNER_ACCOUNT] = "that name is taken, or looks like one that is",
        [OWNER_GAME] = "that name belongs to the game, or looks like one that does",
        [OWNER_SERVER] = "that name is reserved, or looks like one that is",
    };
    if (!name[strspn(name, "0123456789_")]) return REFUSE(error, "a name needs a letter");
    if (!names->module && !is_ascii(name))
        return REFUSE(error, "on this server a name is made of A to Z, digits and _");
    if (names->module && !names->module->is_plain(names->judge, name))
        return REFUSE(error, "a name must keep to the everyday letters of one alphabet");
    char likeness[LIKENESS_BYTES];
    for (int as_small = 0; as_small < 2; as_small++) {
        if (!likeness_of(names, name, as_small, likeness)) return FAIL_MEMORY(error);
        int32_t owner = table_get(&names->taken, likeness);
        if (owner != NONE) return REFUSE(error, "%s", causes[owner]);
    }
    return true;
}

bool account_names_take(AccountNames *names, const char *name) {
    return take(names, name, OWNER_ACCOUNT);
}
