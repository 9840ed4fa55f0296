/* The pass that lets a strict XML parser read HTML's habits. It never moves a byte, so expat's offsets are
 * the file's. At anything malformed it stops, and leaves expat to find the fault. */
#include "markup/source.h"

typedef struct Pass {
    Source *source;
    char *text;
    bool in_prolog, failed;
} Pass;

/* Each step takes the `<` that opens its construct, and gives what follows it, or NULL to stop. */

static char *fail(Pass *pass, const char *at, const char *message) {
    fault_error(pass->source->faults, source_place(pass->source, (size_t)(at - pass->text)), "%s", message);
    pass->failed = true;
    return NULL;
}

static void blank(char *from, const char *to) {
    memset(from, ' ', (size_t)(to - from));
}

/* strstr() measures its whole haystack under some sanitizers and C libraries, once for every call. */
static char *find(char *text, const char *wanted) {
    while ((text = strchr(text, wanted[0])) != NULL && !begins_with(text, wanted)) text++;
    return text;
}

/* XML forbids `--` inside a comment, but people rule lines with it. */
static char *pass_comment(Pass *pass, char *start) {
    char *inside = start + strlen("<!--"), *end = find(inside, "-->");
    if (!end) return fail(pass, start, "this comment is never closed; end it with -->");
    blank(inside, end);
    return end;
}

/* The XML declaration has done its work, and expat would refuse it after a blank line. */
static char *pass_instruction(const Pass *pass, char *start) {
    char *end = find(start, "?>");
    if (end && pass->in_prolog && begins_with(start, "<?xml")) blank(start, end + 2);
    return end;
}

/* Finds the first of `stops` that is outside quotes, and lowers the case of what is outside them if asked. */
static char *find_unquoted(char *at, const char *stops, bool lower) {
    for (char quote = 0; *at; at++) {
        if (quote) {
            if (*at == quote) quote = 0;
            if (*at == '<' && lower) return NULL;
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at == stops[0] || *at == stops[1]) {
            return at;
        } else if (lower) {
            *at = lower_case(*at);
        }
    }
    return NULL;
}

/* A DOCTYPE that only points to a DTD, as in old Tiled maps, would make expat skip unknown entities. */
static char *pass_declaration(char *start) {
    char *end = find_unquoted(start, ">[", false);
    if (end && *end == '>' && begins_with(start, "<!doctype")) blank(start, end + 1);
    return end;
}

static bool is_script_tag(const char *name) {
    return begins_with(name, "script") && name_length(name) == strlen("script");
}

static bool is_wrapped(const char *text) {
    return begins_with(skip_blanks(text), "<![cdata[");
}

/* Whether only blanks precede `at` on its line, which begins after `text`. */
static bool starts_line(const char *text, const char *at) {
    while (at > text && (at[-1] == ' ' || at[-1] == '\t')) at--;
    return at > text && at[-1] == '\n';
}

const char *raw_text_end(const char *text) {
    if (is_wrapped(text)) return NULL;
    for (const char *at = strchr(text, '<'); at; at = strchr(at + 1, '<')) {
        if (begins_with(at, "</script") && *skip_blanks(at + strlen("</script")) == '>') return at;
        /* The next script's end tag must not close this one and swallow all that lies between. */
        if (begins_with(at, "<script>") && starts_line(text, at)) break;
    }
    return NULL;
}

static char *pass_tag(Pass *pass, char *start) {
    pass->in_prolog = false;
    char *end = find_unquoted(start + 1, "><", true);
    if (!end || *end == '<') return NULL;
    char *text = end + 1;
    if (!is_script_tag(start + 1) || end[-1] == '/' || is_wrapped(text)) return text;
    const char *text_end = raw_text_end(text);
    if (!text_end) return fail(pass, start, "this <script> is never closed; end it with </script>");
    blank(text, text_end);
    return text;
}

static char *pass_construct(Pass *pass, char *start) {
    if (begins_with(start, "<!--")) return pass_comment(pass, start);
    if (begins_with(start, "<![cdata[")) return find(start, "]]>");
    if (start[1] == '!') return pass_declaration(start);
    if (start[1] == '?') return pass_instruction(pass, start);
    return pass_tag(pass, start);
}

bool source_prepare(Source *source, char *copy) {
    Pass pass = {.source = source, .text = copy, .in_prolog = true};
    memcpy(copy, source->text, source->size + 1);
    for (char *at = copy; at && (at = strchr(at, '<')) != NULL;) at = pass_construct(&pass, at);
    return !pass.failed;
}
