#include "model/symbol.h"

#include <stdlib.h>

const char *shared_text_create(const char *text) {
    size_t size = strlen(text) + 1;
    SharedText *shared = malloc(sizeof *shared + size);
    if (!shared) return NULL;
    shared->owners = 1;
    return memcpy(shared->bytes, text, size);
}

void shared_text_destroy(SharedText *text) {
    free(text);
}
