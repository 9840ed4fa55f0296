/* Builds the tree from expat's events. Expat reads the prepared copy; places and scripts come from the
 * source, at the same offsets. Nothing outside the file is ever fetched. */
#define XML_DTD 1 /* Without it, expat.h hides the limits on entities. */

#include "markup/source.h"

enum { FREE_EXPANSION_BYTES = 1 << 20, MOST_EXPANSION = 2 };

/* An element that is open. Its buffer is kept for the next one at that depth. */
typedef struct Level {
    Element *element, *last_child;
    ARRAY(char) text;
    bool has_words; /* The text is more than blanks. */
    bool raw;
} Level;

typedef struct Builder {
    XML_Parser parser;
    Source *source;
    Arena *arena;
    Level levels[MAX_MARKUP_DEPTH + 1]; /* The first stands for the file, whose child is the root. */
    int32_t depth, entities;
    bool stopped; /* A fault is recorded. Expat may still send an event or two. */
} Builder;

static size_t current_offset(const Builder *builder) {
    XML_Index index = XML_GetCurrentByteIndex(builder->parser);
    return index < 0 || (size_t)index > builder->source->size ? builder->source->size : (size_t)index;
}

static Place current_place(const Builder *builder) {
    return source_place(builder->source, current_offset(builder));
}

static void stop(Builder *builder) {
    builder->stopped = true;
    (void)XML_StopParser(builder->parser, XML_FALSE);
}

static void stop_for_memory(Builder *builder) {
    fault_memory(builder->source->faults);
    stop(builder);
}

static const char *copy_span(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

/* Expat gives no places for attributes, so this walks the tag, which it has found to be well formed. */
static bool read_attributes(Builder *builder, Element *element, const XML_Char **pairs) {
    int32_t count = XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    Attribute *attributes = arena_alloc(builder->arena, (size_t)count, sizeof *attributes);
    if (!attributes) return false;
    const char *text = builder->source->text, *at = text + current_offset(builder) + 1 + strlen(element->tag);
    for (Attribute *attribute = attributes; attribute < attributes + count; attribute++, pairs += 2) {
        at = skip_blanks(at);
        *attribute = (Attribute){arena_text(builder->arena, pairs[0]), arena_text(builder->arena, pairs[1]),
                                 source_place(builder->source, (size_t)(at - text))};
        if (!attribute->name || !attribute->value) return false;
        while (*at != '"' && *at != '\'') at++;
        for (char quote = *at++; *at++ != quote;) continue;
    }
    element->attributes = attributes;
    element->attribute_count = count;
    return true;
}

static bool read_raw_text(Builder *builder, Level *level) {
    size_t offset = current_offset(builder) + (size_t)XML_GetCurrentByteCount(builder->parser);
    const char *text = builder->source->text + offset, *end = text[-2] == '/' ? NULL : raw_text_end(text);
    if (!end) return true;
    level->raw = true;
    level->element->text_place = source_place(builder->source, offset);
    level->element->text = copy_span(builder->arena, text, (size_t)(end - text));
    return level->element->text != NULL;
}

static void drop_blanks(Level *level) {
    if (!level->has_words) level->text.count = 0;
}

static bool open_element(Builder *builder, const char *tag, const XML_Char **pairs) {
    Element *element = arena_alloc(builder->arena, 1, sizeof *element);
    if (!element) return false;
    Place place = current_place(builder);
    *element =
        (Element){.tag = arena_text(builder->arena, tag), .place = place, .text = "", .text_place = place};
    element->start = (int32_t)current_offset(builder);
    element->inside = element->start + XML_GetCurrentByteCount(builder->parser);
    if (!element->tag || !read_attributes(builder, element, pairs)) return false;

    Level *parent = &builder->levels[builder->depth++], *level = parent + 1;
    *(parent->last_child ? &parent->last_child->next : &parent->element->first_child) = element;
    parent->last_child = element;
    drop_blanks(parent);
    level->element = element;
    level->last_child = NULL;
    level->text.count = 0;
    level->has_words = level->raw = false;
    return !element_is(element, "script") || read_raw_text(builder, level);
}

static void XMLCALL on_start(void *data, const XML_Char *tag, const XML_Char **pairs) {
    Builder *builder = data;
    if (builder->stopped) return;
    if (builder->depth == MAX_MARKUP_DEPTH) {
        fault_error(builder->source->faults, current_place(builder),
                    "tags are nested more than %d deep; end each one that holds nothing with />",
                    MAX_MARKUP_DEPTH);
        stop(builder);
    } else if (!open_element(builder, tag, pairs)) {
        stop_for_memory(builder);
    }
}

static void XMLCALL on_end(void *data, const XML_Char *tag) {
    Builder *builder = data;
    (void)tag;
    if (builder->stopped) return;
    Level *level = &builder->levels[builder->depth--];
    Element *element = level->element;
    bool empty = builder->source->text[element->inside - 2] == '/';
    element->inside_end = empty ? element->inside : (int32_t)current_offset(builder);
    element->end = element->inside_end + (empty ? 0 : XML_GetCurrentByteCount(builder->parser));
    if (level->last_child) drop_blanks(level);
    if (!level->text.count) return;
    level->element->text = copy_span(builder->arena, level->text.items, (size_t)level->text.count);
    if (!level->element->text) stop_for_memory(builder);
}

static void XMLCALL on_text(void *data, const XML_Char *text, int length) {
    Builder *builder = data;
    Level *level = &builder->levels[builder->depth];
    if (builder->stopped || level->raw || length <= 0) return;
    if (!ARRAY_RESERVE(&level->text, (int64_t)level->text.count + length)) {
        stop_for_memory(builder);
        return;
    }
    if (!level->text.count) level->element->text_place = current_place(builder);
    memcpy(level->text.items + level->text.count, text, (size_t)length);
    level->text.count += length;
    for (int i = 0; i < length && !level->has_words; i++) level->has_words = (unsigned char)text[i] > ' ';
}

/* So that the text's place is that of what the CDATA wraps. */
static void XMLCALL on_cdata(void *data) {
    Builder *builder = data;
    drop_blanks(&builder->levels[builder->depth]);
}

/* An entity may hold only text: the tags in one would have no place in the file. */
static void XMLCALL on_entity(void *data, const XML_Char *name, int is_parameter, const XML_Char *value,
                              int length, const XML_Char *base, const XML_Char *system_id,
                              const XML_Char *public_id, const XML_Char *notation) {
    Builder *builder = data;
    (void)base, (void)system_id, (void)public_id, (void)notation;
    if (builder->stopped) return;
    if (is_parameter || !value || memchr(value, '<', (size_t)length))
        fault_error(builder->source->faults, current_place(builder),
                    "the entity \"%.60s\" is not plain text; use <include> for tags and for other files",
                    name);
    else if (++builder->entities > MAX_ENTITIES)
        fault_error(builder->source->faults, current_place(builder), "a file defines at most %d entities",
                    MAX_ENTITIES);
    else
        return;
    stop(builder);
}

static void XMLCALL on_attribute_list(void *data, const XML_Char *tag, const XML_Char *name,
                                      const XML_Char *type, const XML_Char *fallback, int is_required) {
    Builder *builder = data;
    (void)tag, (void)name, (void)type, (void)fallback, (void)is_required;
    if (builder->stopped) return;
    fault_error(builder->source->faults, current_place(builder),
                "<!ATTLIST> is not read; write each attribute on its tag");
    stop(builder);
}

static int XMLCALL on_outside_dtd(void *data) {
    (void)data;
    return XML_STATUS_ERROR;
}

static bool parse(Builder *builder) {
    XML_Parser parser = builder->parser;
    Source *source = builder->source;
    char *copy = parser ? XML_GetBuffer(parser, (int)source->size + 1) : NULL;
    if (!copy) {
        fault_memory(source->faults);
        return false;
    }
    if (!source_prepare(source, copy)) return false;

    XML_SetUserData(parser, builder);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartCdataSectionHandler(parser, on_cdata);
    XML_SetEntityDeclHandler(parser, on_entity);
    XML_SetAttlistDeclHandler(parser, on_attribute_list);
    XML_SetNotStandaloneHandler(parser, on_outside_dtd);
    (void)XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, FREE_EXPANSION_BYTES);
    (void)XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, MOST_EXPANSION);
    if (XML_ParseBuffer(parser, (int)source->size, XML_TRUE) == XML_STATUS_OK) return !builder->stopped;
    if (!builder->stopped)
        source_explain(source, XML_GetErrorCode(parser), current_offset(builder),
                       builder->depth ? builder->levels[builder->depth].element : NULL);
    return false;
}

/* It frees the source's text. */
static Element *tree_of(Source *source, Arena *arena) {
    Element file = {0};
    Builder builder = {.parser = XML_ParserCreate("UTF-8"), .source = source, .arena = arena};
    builder.levels[0].element = &file;
    bool ok = parse(&builder);
    for (int32_t i = 0; i < COUNT_OF(builder.levels); i++) ARRAY_FREE(&builder.levels[i].text);
    XML_ParserFree(builder.parser);
    free(source->text);
    return ok ? file.first_child : NULL;
}

Element *markup_read(Files *files, Arena *arena, const char *path, Place cited, Faults *faults) {
    Source source;
    return source_read(&source, files, path, xml_encoding, cited, faults) ? tree_of(&source, arena) : NULL;
}

Element *markup_parse(Arena *arena, const char *text, const char *name, Faults *faults) {
    Source source;
    return source_of_text(&source, text, name, faults) ? tree_of(&source, arena) : NULL;
}

/* Most that differ do so at once. */
static bool same_name(const char *a, const char *b) {
    return *a == *b && strcmp(a, b) == 0;
}

const Attribute *element_attribute(const Element *element, const char *name) {
    for (int32_t i = 0; i < element->attribute_count; i++)
        if (same_name(element->attributes[i].name, name)) return &element->attributes[i];
    return NULL;
}

const Element *element_child(const Element *element, const char *tag) {
    const Element *child = element->first_child;
    while (child && !element_is(child, tag)) child = child->next;
    return child;
}

bool element_is(const Element *element, const char *tag) {
    return same_name(element->tag, tag);
}
