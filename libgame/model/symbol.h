/* Text that is shared in place of being copied, and names that compare as one number. */
#ifndef MODEL_SYMBOL_H
#define MODEL_SYMBOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What it takes to keep some text. */
typedef enum Keeping {
    KEEP_BY_COPYING,
    KEEP_BY_COUNTING, /* It is the `bytes` of a SharedText. */
    KEEP_FREELY,      /* It outlives whatever points to it, as a literal does. */
} Keeping;

/* It never changes, and goes with its last owner. */
typedef struct SharedText {
    size_t owners;
    char bytes[];
} SharedText;

static inline SharedText *shared_text_of(const char *bytes) {
    return (SharedText *)(void *)((char *)bytes - offsetof(SharedText, bytes));
}

/* Gives the bytes of a new one, or NULL when memory runs out. */
const char *shared_text_create(const char *text);
void shared_text_destroy(SharedText *text);

static inline void shared_text_release(const char *bytes) {
    if (!--shared_text_of(bytes)->owners) shared_text_destroy(shared_text_of(bytes));
}

typedef struct Symbol {
    const char *text;
    uint64_t prefix; /* Its first eight bytes, from the highest down, so that it sorts as the text does. */
    Keeping keeping;
} Symbol;

static inline Symbol symbol_of(const char *text, Keeping keeping) {
    uint64_t prefix = 0;
    for (int i = 0; i < 8 && text[i]; i++) prefix |= (uint64_t)(unsigned char)text[i] << (56 - 8 * i);
    return (Symbol){text, prefix, keeping};
}

/* As strcmp() of their texts. */
static inline int symbol_order(const Symbol *a, const Symbol *b) {
    if (a->prefix != b->prefix) return a->prefix < b->prefix ? -1 : 1;
    return !(a->prefix & 0xff) || a->text == b->text ? 0 : strcmp(a->text + 8, b->text + 8);
}

/* Makes a symbol that was borrowed an owned one. False, with it still borrowed, when memory runs out. */
static inline bool symbol_keep(Symbol *symbol) {
    if (symbol->keeping == KEEP_BY_COUNTING) shared_text_of(symbol->text)->owners++;
    if (symbol->keeping != KEEP_BY_COPYING) return true;
    const char *shared = shared_text_create(symbol->text);
    if (shared) symbol->text = shared, symbol->keeping = KEEP_BY_COUNTING;
    return shared != NULL;
}

static inline void symbol_release(const Symbol *symbol) {
    if (symbol->keeping == KEEP_BY_COUNTING) shared_text_release(symbol->text);
}

#endif
