/* A text that is being edited: its blocks, and the steps that can be undone. Offsets are in bytes. */
#ifndef UI_EDITING_DOCUMENT_H
#define UI_EDITING_DOCUMENT_H

#include "base/array.h"

enum { MAX_EDITED_BYTES = 4 << 20, MAX_BLOCK_BYTES = 4096, MAX_UNDO_STEPS = 1000, MAX_UNDO_BYTES = 16 << 20 };

typedef struct Stretch {
    int32_t start, end;
} Stretch;

/* Steps of one kind that follow on from each other are undone together, unless they are of the first. */
typedef enum EditKind { EDIT_SINGLE, EDIT_TYPING, EDIT_ERASING } EditKind;

/* Doing or undoing it swaps `text` with what stands at `place`. */
typedef struct Edit {
    Stretch place;
    char *text;
    EditKind kind;
} Edit;

/* What stood from `start` to `old_end` has given way to what reaches to `end`. */
typedef struct Change {
    int32_t start, old_end, end;
} Change;

/* Zeroed it is empty, but needs document_reset(). */
typedef struct Document {
    char *text; /* Its widget owns it, as a property. It may be NULL. */
    int32_t length;
    ARRAY(Stretch) blocks; /* What is laid out at once: a line without its end, or a piece of a long one. */
    ARRAY(Edit) edits;
    int32_t done; /* The rest have been undone. */
    Change latest;
    int32_t counted_bytes, counted_characters; /* Of a part at its start, from which to count on. */
} Document;

static inline const char *document_text(const Document *document) {
    return document->text ? document->text : "";
}

/* In place: makes all line ends \n, or for one line makes them and tabs spaces; and a bad byte `?`. */
void text_clean(char *text, bool one_line);

int32_t characters_in(const char *text, int32_t bytes);

/* How many bytes so many characters take, or else all that there are. */
int32_t bytes_of_characters(const char *text, int32_t characters);

/* These are false when memory runs out. After the first there is a block even so, if there was one before. */

/* For when `text` has been set from outside. */
bool document_reset(Document *document);
bool document_replace(Document *document, Stretch place, const char *text, EditKind kind);

/* There must be such a step. `place` gets where the text that it put in stands. */
bool document_undo(Document *document, bool redo, Stretch *place);

/* What is done next starts a new step. */
void document_seal(Document *document);

/* How many characters come before an offset. It costs the way from the last that was asked about. */
int32_t document_count_to(Document *document, int32_t offset);

/* The index of the last block that starts at an offset or before it. */
int32_t document_block(const Document *document, int32_t offset);

void document_free(Document *document);

#endif
