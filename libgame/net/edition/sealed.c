#include "net/edition/sealed.h"

#include <string.h>

#include "base/little_endian.h"
#include "net/edition/description.h"
#include "play/text_play.h"

/* What an entry is found by: a context and a text; a text alone; or an answer, to the author's own. */
typedef enum Way { BY_KEY = 'k', BY_TEXT = 't', BY_ANSWER = 'a' } Way;

enum { TAG_BYTES = 16 };

typedef struct Seal {
    uint8_t tag[TAG_BYTES];
    uint8_t *bytes; /* A zero follows them. */
    int32_t size;
    bool open;
} Seal;

/* It lies in its catalogue's arena. */
typedef struct Sealed {
    Vault vault;
    const Link *link;
    Seal *seals; /* By their tags. */
    int32_t count;
} Sealed;

typedef struct Key {
    uint8_t bytes[DIGEST_BYTES + sizeof(uint32_t)];
} Key;

static bool make_key(const Link *link, Way way, const char *context, const char *text, Key *key) {
    Buffer source = {0};
    buffer_format(&source, "%c", (char)way);
    if (way == BY_ANSWER)
        play_add_folded(&source, text);
    else
        catalog_key(&source, context, text);
    secret_digest(link, buffer_text(&source), (size_t)source.bytes.count, key->bytes);
    bool ok = !source.failed;
    buffer_free(&source);
    return ok;
}

/* Block 0 gives the tag, and the rest hide the text. */
static void make_block(const Link *link, Key key, int32_t number, uint8_t block[DIGEST_BYTES]) {
    little_endian_write(key.bytes + DIGEST_BYTES, (uint64_t)number, sizeof(uint32_t));
    secret_digest(link, key.bytes, sizeof key.bytes, block);
}

/* It both locks and opens. */
static void turn(const Link *link, Key key, Seal *seal) {
    uint8_t block[DIGEST_BYTES];
    for (int32_t i = 0; i < seal->size; i++) {
        if (i % DIGEST_BYTES == 0) make_block(link, key, 1 + i / DIGEST_BYTES, block);
        seal->bytes[i] ^= block[i % DIGEST_BYTES];
    }
}

static int by_tag(const void *a, const void *b) {
    return memcmp(a, b, TAG_BYTES);
}

static const char *open_seal(const Sealed *sealed, Way way, const char *context, const char *text) {
    Key key;
    uint8_t block[DIGEST_BYTES];
    if (!sealed->count || !make_key(sealed->link, way, context, text, &key)) return NULL;
    make_block(sealed->link, key, 0, block);
    Seal *seal = bsearch(block, sealed->seals, (size_t)sealed->count, sizeof *seal, by_tag);
    if (!seal) return NULL;
    if (!seal->open) turn(sealed->link, key, seal);
    seal->open = true;
    return text_is_utf8((const char *)seal->bytes) ? (const char *)seal->bytes : NULL;
}

static const char *find(const Vault *vault, const char *context, const char *text) {
    const char *form = open_seal((const Sealed *)vault, BY_KEY, context, text);
    if (form) return *form ? form : NULL;
    return open_seal((const Sealed *)vault, BY_TEXT, "", text);
}

static const char *find_answer(const Vault *vault, const char *typed) {
    const char *original = open_seal((const Sealed *)vault, BY_ANSWER, "", typed);
    return original && *original ? original : typed;
}

static void code_seals(Coder *coder, char language[LANGUAGE_BYTES], Sealed *sealed) {
    coder->part = "translations";
    (void)language_take(language, code_text(coder, language));
    sealed->seals = CODE_LIST(coder, sealed->seals, &sealed->count, MAX_DESCRIBED);
    for (int32_t i = 0; i < sealed->count && !coder->failed; i++) {
        Seal *seal = &sealed->seals[i];
        const uint8_t *tag = code_bytes(coder, seal->tag, TAG_BYTES);
        seal->size = code_whole(coder, seal->size, 0, MAX_DESCRIPTION_BYTES);
        const uint8_t *bytes = code_bytes(coder, seal->bytes, (size_t)seal->size);
        if (!tag || !bytes || coder->out) continue;
        memcpy(seal->tag, tag, TAG_BYTES);
        seal->bytes = arena_alloc(coder->arena, (size_t)seal->size + 1, 1);
        if (coder_got(coder, seal->bytes != NULL)) memcpy(seal->bytes, bytes, (size_t)seal->size);
    }
    (void)coder_need(coder, coder->at == coder->end);
}

typedef struct Sealing {
    const Link *link;
    Arena arena;
    ARRAY(Seal) seals;
    Table taken;
} Sealing;

/* The first for each key holds: two texts under one key would give each other away. */
static bool add_seal(Sealing *sealing, Way way, const char *context, const char *text, const char *secret) {
    Key key;
    FileId id = {0};
    Buffer name = {0};
    Seal seal = {.bytes = (uint8_t *)arena_text(&sealing->arena, secret), .size = (int32_t)strlen(secret)};
    if (!seal.bytes || !make_key(sealing->link, way, context, text, &key)) return false;
    make_block(sealing->link, key, 0, id.hash);
    memcpy(seal.tag, id.hash, TAG_BYTES);
    turn(sealing->link, key, &seal);
    file_id_add_path(&id, "", &name);
    bool ok = !name.failed &&
              (table_get(&sealing->taken, buffer_text(&name)) != NONE ||
               (table_set(&sealing->taken, buffer_text(&name), 0) && ARRAY_PUSH(&sealing->seals, seal)));
    buffer_free(&name);
    return ok;
}

/* They are sealed so as to be found just as catalog_find() and play_find_answer() find them. */
static bool seal_all(Sealing *sealing, const Catalog *catalog) {
    const Translation *entries = catalog->entries.items;
    bool ok = true;
    for (int32_t i = 0; ok && i < catalog->entries.count; i++) {
        const char *context = entries[i].context, *text = entries[i].text,
                   *form = catalog_find(catalog, context, text), *shared = catalog_find_shared(catalog, text);
        if (strcmp(context, ANSWER_CONTEXT) == 0)
            ok = add_seal(sealing, BY_ANSWER, "", text, "");
        else if (form != shared && !(form && shared && strcmp(form, shared) == 0))
            ok = add_seal(sealing, BY_KEY, context, text, form ? form : "");
        ok = ok && (!shared || add_seal(sealing, BY_TEXT, "", text, shared));
    }
    for (int32_t i = 0; ok && i < catalog->entries.count; i++)
        if (entries[i].form && strcmp(entries[i].context, ANSWER_CONTEXT) == 0)
            ok = add_seal(sealing, BY_ANSWER, "", entries[i].form, entries[i].text);
    return ok;
}

bool sealed_write(const Catalog *catalog, const Link *link, Buffer *out, Error *error) {
    Sealing sealing = {.link = link};
    Coder coder = {.out = out, .arena = &sealing.arena, .error = error};
    char language[LANGUAGE_BYTES];
    memcpy(language, catalog->language, sizeof language);
    if (coder_got(&coder, seal_all(&sealing, catalog))) {
        if (sealing.seals.count)
            qsort(sealing.seals.items, (size_t)sealing.seals.count, sizeof(Seal), by_tag);
        code_seals(&coder, language, &(Sealed){.seals = sealing.seals.items, .count = sealing.seals.count});
    }
    arena_free(&sealing.arena);
    ARRAY_FREE(&sealing.seals);
    table_free(&sealing.taken);
    return !coder.failed;
}

bool sealed_read(Catalog *catalog, const char *path, const Link *link, Error *error) {
    Bytes bytes;
    Sealed *sealed =
        arena_copy(&catalog->arena, &(Sealed){{find, find_answer}, link, NULL, 0}, 1, sizeof *sealed);
    if (!sealed) return FAIL_MEMORY(error);
    if (!file_read(path, MAX_DESCRIPTION_BYTES, &bytes, error)) return false;
    Coder coder = {
        .at = bytes.data, .end = bytes.data + bytes.size, .arena = &catalog->arena, .error = error};
    code_seals(&coder, catalog->language, sealed);
    free(bytes.data);
    if (!coder.failed) catalog->vault = &sealed->vault;
    return !coder.failed;
}
