#include "world/separate/setting.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define GAPS " \t\r\n,"

/* Moves to the next word, and gives its length; 0 past the last. */
static size_t next_word(const char **text) {
    *text += strspn(*text, GAPS);
    return strcspn(*text, GAPS);
}

bool setting_has(const char *setting, const char *word) {
    for (size_t length; (length = next_word(&setting)) != 0; setting += length)
        if (strncmp(setting, word, length) == 0 && !word[length]) return true;
    return false;
}

bool setting_varies(const char *setting) {
    return next_word(&setting) && !setting_has(setting, "all") && !setting_has(setting, "none");
}

bool setting_has_param(const char *setting, const char *name) {
    return setting_has(setting, "params") || setting_has(setting, name);
}

/* NULL if the word is not one of the engine's, or "" if it suits the kind. */
static const char *objection(const char *word, const Kind *kind) {
    bool blocks_all = kind->traits & KIND_SCENERY;
    const char *const scenery = "a map changes the ground for everybody; make its page separate";
    if (strcmp(word, "all") == 0)
        return blocks_all ? scenery
               : kind == &kind_game
                   ? "the game is one for all; write separate=\"params\", or make its pages separate"
                   : "";
    if (strcmp(word, "visible") == 0)
        return blocks_all ? scenery : kind->traits & KIND_OBJECT ? "" : "only an object is shown and hidden";
    if (strcmp(word, "music") == 0) return kind->traits & KIND_OBJECT ? NULL : "";
    return strcmp(word, "params") == 0 || strcmp(word, "none") == 0 ? "" : NULL;
}

static bool refuse_word(const char *word, const Kind *kind, const Params *params, Error *error) {
    static const char *const known[] = {"all", "none", "visible", "music", "params"};
    NearName near = {.wanted = word};
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)
        return FAIL(error, ERROR_ARGUMENT, "separate is not true or false; write separate=\"%s\"",
                    *word == 't' ? "all" : "none");
    for (int32_t i = 0; i < COUNT_OF(known); i++)
        if (objection(known[i], kind)) near_name_offer(&near, known[i]);
    for (int32_t i = 0; i < params->count; i++) near_name_offer(&near, params->items[i].name);
    return FAIL(error, ERROR_ARGUMENT, "\"%s\" cannot be separate%s%s%s", word, near_name_hint(&near),
                near.best                    ? ""
                : kind == &kind_game         ? "; write music, params"
                : kind->traits & KIND_OBJECT ? "; write all, visible, params"
                                             : "; write all, music, params",
                near.best ? "" : ", or the name of a parameter that it is given");
}

bool setting_check(const char *setting, const Kind *kind, const Params *params, Error *error) {
    int32_t count = 0;
    const char *at = setting;
    for (size_t length; (length = next_word(&at)) != 0; at += length, count++) {
        char word[256];
        (void)snprintf(word, sizeof word, "%.*s", (int)min64((int64_t)length, sizeof word - 1), at);
        const char *why = objection(word, kind);
        if (why && *why) return FAIL(error, ERROR_ARGUMENT, "separate cannot be \"%s\" here: %s", word, why);
        if (!why && !params_get(params, word).type) return refuse_word(word, kind, params, error);
    }
    return count == 1 || setting_varies(setting) ||
           FAIL(error, ERROR_ARGUMENT,
                "separate takes \"all\" or \"none\" alone, or else the values that are separate");
}
