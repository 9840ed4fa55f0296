/* The stages between a file's bytes and its tree: decode, prepare for expat, and explain what expat refuses.
 */
#ifndef MARKUP_SOURCE_H
#define MARKUP_SOURCE_H

#include <expat.h>
#include <string.h>

#include "markup/markup.h"

enum { ENCODING_BYTES = 41 };

/* A file's text: valid UTF-8 with \n line ends and no zero bytes. */
typedef struct Source {
    char *text;
    size_t size;
    const char *path;
    Faults *faults;
    size_t mark; /* The offset last asked about, which stands at `mark_place`. */
    Place mark_place;
    char encoding[ENCODING_BYTES]; /* That it was decoded from, or "" for UTF-8. */
} Source;

/* Copies the name of the encoding that a file's bytes declare, if that is not UTF-8. */
typedef bool FindEncoding(const char *text, char name[ENCODING_BYTES]);
FindEncoding xml_encoding, comment_encoding;

/* The name by which iconv knows what a declaration means. */
const char *encoding_as_meant(const char *encoding);

/* Decodes bytes that are in the source already. Its `encoding` comes in as the one to fall back on. */
bool source_decode(Source *source, FindEncoding *find);

/* False after recording a fault; otherwise free() the text. `find` is NULL for a file that declares nothing.
 */
bool source_read(Source *source, Files *files, const char *path, FindEncoding *find, Place cited,
                 Faults *faults);

/* The same for UTF-8 text. */
bool source_of_text(Source *source, const char *text, const char *name, Faults *faults);

/* The first of those, into an arena; NULL after a fault. */
const char *source_read_text(Files *files, Arena *arena, const char *path, FindEncoding *find, Place cited,
                             Faults *faults);

/* Asking in order of offset costs one pass over the file in all. */
Place source_place(Source *source, size_t offset);

/* Rewrites a copy of the text as strict XML in which everything keeps its offset: names go to lower case,
 * and what expat must not see becomes spaces. False after recording a fault. */
bool source_prepare(Source *source, char *copy);

/* Given what follows a <script> tag, finds the end tag. NULL if there is none, or if the text is wrapped in
 * CDATA, and so is ordinary XML. */
const char *raw_text_end(const char *text);

/* Records what expat stopped at, in an author's terms. `open` is the innermost open element, if any. */
void source_explain(Source *source, enum XML_Error code, size_t offset, const Element *open);

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

/* Whether the text begins with `start`, which is in lower case, in any letter case. */
static inline bool begins_with(const char *text, const char *start) {
    while (*start && lower_case(*text) == *start) text++, start++;
    return !*start;
}

static inline const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/* How long the tag or attribute name is that `text` begins with. */
static inline size_t name_length(const char *text) {
    return strcspn(text, BLANKS "=/<>\"'");
}

#endif
