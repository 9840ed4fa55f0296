/* gettext's PO format. */
#ifndef PLAY_LANGUAGE_PO_H
#define PLAY_LANGUAGE_PO_H

#include "files/game_files.h"
#include "play/language/catalog.h"

/* Fills an empty catalogue, which is fit to use if no error is recorded. */
void po_read(Files *files, const char *path, Catalog *catalog, Faults *faults);

/* A file's text, as UTF-8 with \n line ends, whatever its header or its first bytes say that it is in. NULL
 * after recording a fault. */
const char *po_decode(Files *files, Arena *arena, const char *path, Faults *faults);

/* A template that is being gathered. Zeroed is empty. */
typedef struct Template {
    Arena arena;
    ARRAY(struct TemplateEntry) entries;
    Table by_key;
    ARRAY(Place) untranslatable; /* Texts that are put together before they are told. */
    bool failed;
} Template;

/* `note` tells a translator what the text is. Both it and the place's file may be NULL. The text and the file
 * are borrowed. */
void template_add(Template *template, const char *context, const char *text, const char *note, Place place);
void template_write(const Template *template, const char *title, Buffer *out);
void template_free(Template *template);

#endif
