/* Expat says where it stopped and little more. This looks at the text there for the slip behind it. */
#include "base/text.h"
#include "markup/source.h"

enum { LONGEST_QUOTED = 60 };

/* The tag in which expat stopped, as far as it got. */
typedef struct Context {
    const char *tag;   /* Its `<`, or NULL if the stop is not in a tag. */
    const char *quote; /* The quote that opened its last value, or NULL. */
    bool in_value;
} Context;

static Place place_of(Source *source, const char *at) {
    return source_place(source, (size_t)(at - source->text));
}

static void say(Source *source, const char *at, const char *message) {
    fault_error(source->faults, place_of(source, at), "%s", message);
}

static int quoted_length(const char *name) {
    size_t length = strcspn(name, BLANKS "=/<>\"';");
    return length < LONGEST_QUOTED ? (int)length : LONGEST_QUOTED;
}

static Context context_of(const Source *source, const char *stop) {
    const char *at = stop;
    while (at > source->text && at[-1] != '<') at--;
    if (at == source->text) return (Context){0};
    Context context = {.tag = at - 1};
    for (; at < stop; at++) {
        if (context.in_value)
            context.in_value = *at != *context.quote;
        else if (*at == '"' || *at == '\'')
            context.quote = at, context.in_value = true;
        else if (*at == '>')
            return (Context){0};
    }
    return context;
}

static bool is_curly_quote(const char *at) {
    int32_t code = text_next(&at);
    return (code >= 0x2018 && code <= 0x201f) || code == 0xab || code == 0xbb || code == 0xff02;
}

static bool is_entity_character(char c) {
    return (lower_case(c) >= 'a' && lower_case(c) <= 'z') || (c >= '0' && c <= '9') || c == '#' || c == '_' ||
           c == '-' || c == '.' || (c & 0x80);
}

/* The start of what could be an entity's name, which breaks off at `stop`. */
static const char *name_before(const Source *source, const char *stop) {
    while (stop > source->text && is_entity_character(stop[-1])) stop--;
    return stop;
}

/* A curly quote that was meant to close the last value, or NULL. */
static const char *closing_curly(Context context, const char *stop) {
    for (const char *at = context.quote; at && at < stop; at++) {
        const char *next = at;
        if (is_curly_quote(at) && text_next(&next) > 0 && *next && strchr(BLANKS "/>", *next)) return at;
    }
    return NULL;
}

/* Whether a value seems to have run on past its missing quote, over the tag's end or the next attribute. */
static bool value_ran_on(Context context, const char *stop) {
    if (!context.quote) return false;
    if (context.in_value)
        return memchr(context.quote, '>', (size_t)(stop - context.quote)) || stop[-1] == '\n';
    return stop[-1] == *context.quote && stop[-2] == '=';
}

static void explain_in_tag(Source *source, Context context, const char *stop) {
    const char *before = stop - 1;
    while (before > context.tag && strchr(BLANKS, *before)) before--;
    bool ran_on = value_ran_on(context, stop);
    const char *curly = ran_on ? closing_curly(context, stop) : NULL;

    if (curly || is_curly_quote(stop))
        say(source, curly ? curly : stop, "this is a curly quote; put values between straight quotes (\")");
    else if (ran_on)
        say(source, context.quote, "this value has no closing quote; add one");
    else if (context.in_value || stop == context.tag + 1)
        say(source, context.in_value ? stop : context.tag,
            "this < begins no tag; write &lt; for the sign itself");
    else if (*before == '=')
        say(source, stop, "this value has no quotes; write it as name=\"value\"");
    else if (*stop == '<')
        say(source, context.tag, "this tag has no end; close it with > or />");
    else if (context.quote && stop[-1] == *context.quote && is_entity_character(*stop) && !(*stop & 0x80))
        say(source, stop,
            "a space is missing before this attribute, or the value holds a quote, which is written &quot;");
    else if (is_entity_character(*before) && is_entity_character(*stop) == (before + 1 < stop) &&
             !(*stop & 0x80))
        say(source, before + 1, "the attribute that ends here has no value; write it as name=\"value\"");
    else {
        const char *end = stop;
        int32_t code = text_next(&end);
        fault_error(
            source->faults, place_of(source, stop),
            "\"%.*s\" (U+%04X) cannot stand here; a tag is written <tag name=\"value\" name=\"value\"/>",
            (int)(end - stop), stop, (unsigned)code);
    }
}

static void explain_token(Source *source, const char *stop, const Element *open) {
    Context context = context_of(source, stop);
    const char *name = name_before(source, stop), *end = stop;
    int32_t code = text_next(&end);
    if (name > source->text && name[-1] == '&')
        say(source, name - 1, "a bare & is not allowed; write &amp;");
    else if ((code > 0 && code < ' ' && !strchr(BLANKS, code)) || code == 0xfffe || code == 0xffff)
        fault_error(source->faults, place_of(source, stop),
                    "the control character U+%04X is not allowed; delete it", (unsigned)code);
    else if (context.tag)
        explain_in_tag(source, context, stop);
    else if (open)
        say(source, stop, "this cannot stand in text; write &lt; for <, &gt; for > and &amp; for &");
    else
        say(source, stop,
            "this stands outside the root element; a file is one element, such as <game>...</game>");
}

static void explain_entity(Source *source, const char *stop) {
    static const char *const known[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#"};
    /* For an entity in a value, expat points at the tag. */
    const char *entity = stop;
    for (bool is_known = true; is_known && (entity = strchr(entity, '&')) != NULL; entity += is_known) {
        is_known = false;
        for (int32_t i = 0; i < COUNT_OF(known); i++)
            is_known |= strncmp(entity, known[i], strlen(known[i])) == 0;
    }
    if (!entity) entity = stop;
    fault_error(source->faults, place_of(source, entity),
                "\"%.*s;\" is not an entity; write the character itself, or &amp; for an ampersand",
                quoted_length(entity), entity);
}

static void explain_mismatch(Source *source, const char *name, const Element *open) {
    const char *tag = name;
    while (tag > source->text && *tag != '<') tag--;
    fault_error(
        source->faults, place_of(source, tag),
        "</%.*s> does not close the <%.60s> of line %d, which is still open; end that with </%.60s>, or "
        "write it as <%.60s .../>",
        quoted_length(name), name, open->tag, open->place.line, open->tag, open->tag);
}

static const char *plain_words(enum XML_Error code) {
    switch (code) {
    case XML_ERROR_NO_ELEMENTS: return "the file holds no element; it needs one, such as <game>...</game>";
    case XML_ERROR_UNCLOSED_TOKEN: return "the file ends in the middle of this; is a quote or a > missing?";
    case XML_ERROR_UNCLOSED_CDATA_SECTION: return "a <![CDATA[ is never closed; end it with ]]>";
    case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
        return "this comes after the root element has ended; a file has one root, so move this inside it";
    case XML_ERROR_BAD_CHAR_REF: return "this number is not that of a character that XML allows";
    case XML_ERROR_MISPLACED_XML_PI:
        return "<?xml ...?> belongs at the top of the file; move it or delete it";
    case XML_ERROR_NOT_STANDALONE:
        return "an outside DTD is never read; keep only this DOCTYPE's own entities";
    case XML_ERROR_RECURSIVE_ENTITY_REF: return "an entity here is defined by means of itself";
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
        return "entities expand to more than twice the file's size; write the text out, or use <include>";
    default: return XML_ErrorString(code);
    }
}

void source_explain(Source *source, enum XML_Error code, size_t offset, const Element *open) {
    const char *stop = source->text + offset;
    if (code == XML_ERROR_NO_MEMORY)
        fault_memory(source->faults);
    else if (code == XML_ERROR_INVALID_TOKEN || code == XML_ERROR_SYNTAX)
        explain_token(source, stop, open);
    else if (code == XML_ERROR_UNDEFINED_ENTITY)
        explain_entity(source, stop);
    else if (code == XML_ERROR_TAG_MISMATCH && open)
        explain_mismatch(source, stop, open);
    else if (code == XML_ERROR_NO_ELEMENTS && open)
        fault_error(source->faults, open->place, "this <%.60s> is never closed; end it with </%.60s>",
                    open->tag, open->tag);
    else if (code == XML_ERROR_DUPLICATE_ATTRIBUTE)
        fault_error(source->faults, place_of(source, stop), "the attribute \"%.*s\" is given twice; keep one",
                    quoted_length(stop), stop);
    else
        say(source, stop, plain_words(code));
}
