/* The engine's own reading of text and markup, for an editor that holds the files. */
#include <libgame-tools/sources.h>
#include <stdio.h>

#include "api/tools/verdict.h"
#include "markup/source.h"
#include "world/kind.h"

static FindEncoding *finder_for(const char *text) {
    return *skip_blanks(text) == '<' ? xml_encoding : comment_encoding;
}

gmt_encoding gmt_text_declared(const char *text) {
    gmt_encoding encoding = {""};
    char name[ENCODING_BYTES];
    if (finder_for(text)(text, name))
        (void)snprintf(encoding.name, sizeof encoding.name, "%s", encoding_as_meant(name));
    return encoding;
}

char *gmt_text_decode(gm_engine *engine, const char *name, const void *bytes, size_t size,
                      gmt_encoding *encoding) {
    Faults faults = {0};
    Source source = {.size = size, .path = name, .faults = &faults};
    source.text = size > MAX_TEXT_FILE_BYTES ? NULL : calloc(size + 1, 1);
    if (!source.text) {
        fault_error(&faults, (Place){0}, "%.800s is too large to be read as text", name);
        return (void)tools_accept(engine, &faults), NULL;
    }
    memcpy(source.text, bytes, size);
    (void)snprintf(source.encoding, sizeof source.encoding, "%.40s", encoding->name);
    if (!source_decode(&source, finder_for(source.text))) {
        (void)tools_accept(engine, &faults);
        free(source.text);
        return NULL;
    }
    (void)snprintf(encoding->name, sizeof encoding->name, "%s", source.encoding);
    return source.text;
}

typedef struct Telling {
    Arena arena;
    gmt_tag_reader *tell;
    void *context;
} Telling;

static bool tell_of(Telling *telling, const Element *element, int32_t depth) {
    int32_t count = element->attribute_count;
    const char **pairs = (const char **)arena_alloc(&telling->arena, 2 * (size_t)count + 1, sizeof *pairs);
    if (!pairs) return false;
    for (size_t i = 0; i < (size_t)count; i++)
        pairs[2 * i] = element->attributes[i].name, pairs[2 * i + 1] = element->attributes[i].value;
    gmt_tag tag = {element->tag,    element->text,       pairs,       count, depth, element->start,
                   element->inside, element->inside_end, element->end};
    bool ok = telling->tell(telling->context, &tag);
    for (const Element *child = element->first_child; ok && child; child = child->next)
        ok = tell_of(telling, child, depth + 1);
    return ok;
}

bool gmt_markup_read(gm_engine *engine, const char *name, const char *text, gmt_tag_reader *tell,
                     void *context) {
    Telling telling = {.tell = tell, .context = context};
    Faults faults = {0};
    const Element *root = markup_parse(&telling.arena, text, name, &faults);
    if (root && tell && !tell_of(&telling, root, 0)) fault_memory(&faults);
    arena_free(&telling.arena);
    return tools_accept(engine, &faults);
}

bool gmt_tag_is_object(const char *tag) {
    static const GameDef plain;
    return kind_find(&plain, tag) != NULL;
}
