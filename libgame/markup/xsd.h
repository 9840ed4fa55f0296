/* Writes the parts of an XML Schema. The tables of tags and of widgets each describe themselves with these.
 */
#ifndef MARKUP_XSD_H
#define MARKUP_XSD_H

#include "base/buffer.h"

/* An editor offers an attribute's choices. The engine takes them in any letter case, and so does the schema.
 */
enum {
    XSD_REQUIRED = 1,
    XSD_OPEN = 2,  /* The choices are not all that it may be. */
    XSD_BOUND = 4, /* It may be a binding instead. */
    XSD_TRUTH = 8, /* In place of choices. */
};

void xsd_begin(Buffer *out);
void xsd_end(Buffer *out);

/* A type is named PREFIX.NAME. It has its children, then xsd_end_children(), and then its attributes. */
void xsd_begin_type(Buffer *out, const char *prefix, const char *name, bool has_text);
void xsd_end_children(Buffer *out);
void xsd_end_type(Buffer *out);

/* The tag `name`, of the type PREFIX.NAME: a child, or outside any type a root. */
void xsd_element(Buffer *out, const char *prefix, const char *name);

/* `choices` ends with NULL, or is NULL for any text. */
void xsd_attribute(Buffer *out, const char *name, uint32_t flags, const char *const *choices);

#endif
