#include "world/snippets.h"

#include <string.h>

enum { MOST_KEPT = 256 };

void snippets_free(World *world) {
    for (int32_t i = 0; i < world->snippets.count; i++) program_release(world->snippets.items[i]);
    ARRAY_FREE(&world->snippets);
    table_free(&world->snippet_sources);
}

Program *snippets_accept(Program *program, Faults *faults, Error *error) {
    if (!program)
        (void)FAIL_MEMORY(error);
    else if (program->broken)
        error_set(error, ERROR_DATA, "%s", faults_text(faults));
    faults_free(faults);
    if (program && !program->broken) return program;
    program_release(program);
    return NULL;
}

/* The header is line 0, so that the host's first line is 1. */
static void wrap(const char *source, const Params *locals, Buffer *text) {
    buffer_add(text, "function host(");
    for (int32_t i = 0; locals && i < locals->count; i++)
        buffer_format(text, "%s%s", i ? ", " : "", locals->items[i].name);
    buffer_add(text, "):");
    while (*source) {
        size_t length = strcspn(source, "\r\n");
        buffer_add(text, "\n ");
        buffer_add_bytes(text, source, length);
        source += length + (source[length] != 0) + (source[length] == '\r' && source[length + 1] == '\n');
    }
}

static Program *read_new(World *world, const char *text, Error *error) {
    Vocabulary vocabulary = world_vocabulary(world->game);
    Faults faults = {0};
    Program *program = snippets_accept(program_read(text, (Place){"<host>", 0, 1}, "", &vocabulary, &faults),
                                       &faults, error);
    if (!program) return NULL;
    if (world->snippets.count == MOST_KEPT) snippets_free(world);
    if (ARRAY_RESERVE(&world->snippets, world->snippets.count + 1) &&
        table_set(&world->snippet_sources, text, world->snippets.count))
        return world->snippets.items[world->snippets.count++] = program;
    program_release(program);
    (void)FAIL_MEMORY(error);
    return NULL;
}

const Routine *snippets_get(World *world, const char *source, const Params *locals, Error *error) {
    Buffer text = {0};
    wrap(source, locals, &text);
    int32_t index = table_get(&world->snippet_sources, buffer_text(&text));
    const Program *program = NULL;
    if (!text.failed || FAIL_MEMORY(error))
        program = index == NONE ? read_new(world, buffer_text(&text), error) : world->snippets.items[index];
    buffer_free(&text);
    return program ? program->routines : NULL;
}
