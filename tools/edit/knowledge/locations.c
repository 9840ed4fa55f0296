/* From a use to its line and column. */
#include <string.h>

#include "tools/edit/knowledge/knowledge.h"

static Location advance(Location location, const char *from, const char *to) {
    for (; from < to && *from; from++)
        if (*from == '\n')
            location.line++, location.column = 1;
        else
            location.column += (*from & 0xc0) != 0x80;
    return location;
}

static const char *text_at(const char *text, Location location) {
    for (int32_t line = 1; *text && line < location.line; text++) line += *text == '\n';
    for (int32_t column = 1; *text && column < location.column; column++)
        for (text++; (*text & 0xc0) == 0x80;) text++;
    return text;
}

static const char *find(const char *text, const char *piece, size_t length) {
    while (*text && strncmp(text, piece, length) != 0) text++;
    return *text ? text : NULL;
}

/* The file has the same lines as `value`, indented otherwise. NULL if escapes make them differ. */
static const char *follow_lines(const char *at, const char *value, const char *goal) {
    while (at) {
        value += strspn(value, " \t\n");
        size_t length = strcspn(value, "\n");
        at = length ? find(at, value, length) : NULL;
        if (at && goal < value + length) return at + (goal - value);
        if (at) at += length;
        value += length;
    }
    return NULL;
}

static const char *value_of(const char *tag, const char *attribute) {
    size_t length = strlen(attribute);
    for (const char *at = tag + 1; (at = strstr(at, attribute)) != NULL; at += length)
        if (strchr(" \t\n", at[-1]) && at[length + strspn(at + length, " \t")] == '=') return at + length;
    return NULL;
}

Location use_location(Project *project, const Use *use) {
    Location location = use->file ? (Location){use->file, 1, 1} : node_location(project, use->node);
    const char *text = location.file ? file_text(project, location.file) : NULL;
    if (!text) return location;
    if (use->file) return advance(location, text, text + use->start);
    const char *tag = text_at(text, location),
               *value = use->attribute ? node_get(project, use->node, use->attribute)
                                       : node_text(project, use->node),
               *start = use->attribute ? value_of(tag, use->attribute) : strchr(tag, '>'),
               *at = value && strlen(value) > (size_t)use->start
                         ? follow_lines(start, value, value + use->start)
                         : NULL;
    return at ? advance(location, tag, at) : location;
}
