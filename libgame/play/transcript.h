/* What a player perceives, as lines of text in their own language. */
#ifndef PLAY_TRANSCRIPT_H
#define PLAY_TRANSCRIPT_H

#include "play/language/catalog.h"
#include "world/world.h"

/* Zeroed is empty, and in the author's language. */
typedef struct Transcript {
    Buffer lines; /* Each ends in a newline. */
    Catalog catalog;
    char authors_language[LANGUAGE_BYTES];
} Transcript;

/* What text play itself says. Translations go by this text. */
typedef enum Wording {
    WORDING_SEEN,
    WORDING_PLACES,
    WORDING_WAYS_OUT,
    WORDING_KEYS,
    WORDING_CARRIED,
    WORDING_EMPTY_HANDED,
    WORDING_EQUIPPED,
    WORDINGS
} Wording;

extern const char *const transcript_wordings[WORDINGS];

void transcript_free(Transcript *transcript);

/* The name of a report that a player perceives, such as "speech"; NULL for any other. */
const char *transcript_type_name(ReportType type);

/* Its tag, or "" if that is not known. */
const char *transcript_language(const Transcript *transcript);

const char *transcript_translate(const Transcript *transcript, const char *text);

/* Adds a phrase, in the transcript's language, to `text`. */
void transcript_render(const Transcript *transcript, Value phrase, Buffer *text);

/* Adds text as a line, and frees it. Control characters are made harmless. */
void transcript_add(Transcript *transcript, Buffer *text);
void transcript_report(Transcript *transcript, const World *world, const Report *report);

#endif
