/* Text as pictures. Pango does the work, in a module that is loaded when text is first laid out. */
#ifndef TEXT_TEXT_ART_H
#define TEXT_TEXT_ART_H

#include "files/stream.h"
#include "picture/picture.h"
#include "text/carets.h"

/* An engine's fonts, and the texts that it has laid out lately. */
typedef struct Typesetter Typesetter;

/* Loads nothing yet. NULL when memory runs out. */
Typesetter *typesetter_create(void);
void typesetter_destroy(Typesetter *typesetter);

/* Adds a font file, unless it has been added. `family` gets its name, which lasts as long as the typesetter.
 */
bool typesetter_add_font(Typesetter *typesetter, const char *path, const char **family, Error *error);

/* The same for any bytes. From then on `name`, unless it is NULL, means this font. */
bool typesetter_read_font(Typesetter *typesetter, const Stream *stream, const char *name, const char **family,
                          Error *error);

/* What it gives lasts until the typesetter is next used. */
const TextMetrics *typesetter_measure(Typesetter *typesetter, const char *text, const TextStyle *style,
                                      Error *error);

/* The same, with its graphemes. */
bool typesetter_map(Typesetter *typesetter, const char *text, const TextStyle *style, TextMap *map,
                    Error *error);

/* The text is never read as markup. The caller owns the picture, and must not draw on it. `corner` gets where
 * its top left lies, from that of the text's box. */
Picture *typesetter_render(Typesetter *typesetter, const char *text, const TextStyle *style, Point *corner,
                           Error *error);

/* Tells of the system's fonts that the text is drawn with, perhaps several times each. */
bool typesetter_system_fonts(Typesetter *typesetter, const char *text, const TextStyle *style,
                             void (*visit)(void *context, const char *family, const char *path),
                             void *context, Error *error);

#endif
