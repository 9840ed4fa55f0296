/* The translations into one language. They go by text alone, and so outlive a game's definitions. */
#ifndef PLAY_LANGUAGE_CATALOG_H
#define PLAY_LANGUAGE_CATALOG_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/faults.h"
#include "base/table.h"

/* The context of what a player may type in answer to a question. */
#define ANSWER_CONTEXT "answer"

typedef struct Translation {
    const char *context; /* "" for none. */
    const char *text;
    const char *form; /* NULL if it is not translated. */
} Translation;

enum { LANGUAGE_BYTES = 32 };

/* Translations that can be looked up, but not listed. */
typedef struct Vault Vault;
struct Vault {
    const char *(*find)(const Vault *vault, const char *context, const char *text);
    const char *(*find_answer)(const Vault *vault, const char *typed);
};

/* Zeroed is empty. */
typedef struct Catalog {
    char language[LANGUAGE_BYTES]; /* A tag such as "pt-BR", or "" if it is not known. */
    Arena arena;
    ARRAY(Translation) entries;
    Table by_key;
    Table by_text;      /* An entry whose form all with that text share, unless they differ. */
    const Vault *vault; /* In place of the entries, or NULL. */
} Catalog;

static inline bool catalog_is_empty(const Catalog *catalog) {
    return !catalog->entries.count && !catalog->vault;
}

/* Copies an entry in. What is wrong with it is a warning at `place`. */
void catalog_add(Catalog *catalog, Translation entry, Place place, Faults *faults);

/* The translation, or NULL. With no entry for the context, the text's only translation in others will do. */
const char *catalog_find(const Catalog *catalog, const char *context, const char *text);
const char *catalog_find_shared(const Catalog *catalog, const char *text);
void catalog_free(Catalog *catalog);

/* Takes a tag, or a locale's name, from the start of `text`. False, with `tag` empty, if there is none. */
bool language_take(char tag[LANGUAGE_BYTES], const char *text);

/* Adds to `key` what tells one entry from another. */
void catalog_key(Buffer *key, const char *context, const char *text);

/* Finds the next {expression} in a text as it was written, and gives its length; 0 at the end. */
size_t placeholder_next(const char **text);

#endif
