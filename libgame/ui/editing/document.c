#include "ui/editing/document.h"

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

void text_clean(char *text, bool one_line) {
    char *to = text;
    for (const char *from = text, *next = text; *from; from = next) {
        int32_t code = text_next(&next);
        if (code == '\r' && *next == '\n') continue;
        if (code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029 || (one_line && code == '\t'))
            *to++ = one_line ? ' ' : '\n';
        else if (code < 0)
            *to++ = '?';
        else
            while (from < next) *to++ = *from++;
    }
    *to = 0;
}

static bool is_continuation(char byte) {
    return (byte & 0xc0) == 0x80;
}

int32_t characters_in(const char *text, int32_t bytes) {
    int32_t count = 0;
    for (int32_t i = 0; i < bytes; i++) count += !is_continuation(text[i]);
    return count;
}

int32_t bytes_of_characters(const char *text, int32_t characters) {
    const char *at = text;
    while (characters-- > 0 && text_next(&at)) continue;
    return (int32_t)(at - text);
}

/* A line that is too long to lay out, or has too many tabs, is cut after a space if one is near. */
static int32_t block_length(const char *text, int32_t left) {
    enum { MOST_TABS = 128, NEAR = 64 };
    const char *end = memchr(text, '\n', (size_t)min32(left, MAX_BLOCK_BYTES + 1));
    int32_t length = end ? (int32_t)(end - text) : min32(left, MAX_BLOCK_BYTES);
    for (int32_t i = 0, tabs = 0; length > MOST_TABS && i < length; i++)
        if (text[i] == '\t' && ++tabs > MOST_TABS) return i;
    if (end || length == left) return length;
    for (int32_t cut = length; cut > length - NEAR; cut--)
        if (text[cut - 1] == ' ') return cut;
    while (is_continuation(text[length])) length--;
    return length;
}

static bool find_blocks(Document *document) {
    const char *text = document_text(document);
    document->blocks.count = 0;
    for (int32_t start = 0;;) {
        int32_t end = start + block_length(text + start, document->length - start);
        if (!ARRAY_PUSH(&document->blocks, (Stretch){start, end})) return false;
        if (end == document->length) return true;
        start = end + (text[end] == '\n');
    }
}

static void keep_edits(Document *document, int32_t first, int32_t end) {
    Edit *edits = document->edits.items;
    for (int32_t i = 0; i < document->edits.count; i++)
        if (i < first || i >= end) free(edits[i].text);
    if (first) memmove(edits, edits + first, (size_t)(end - first) * sizeof *edits);
    document->edits.count = document->done = end - first;
}

int32_t document_count_to(Document *document, int32_t offset) {
    int32_t from = document->counted_bytes;
    int32_t between = characters_in(document_text(document) + min32(from, offset), abs(offset - from));
    document->counted_bytes = offset;
    return document->counted_characters += offset < from ? -between : between;
}

bool document_reset(Document *document) {
    document->counted_bytes = document->counted_characters = 0;
    keep_edits(document, 0, 0);
    document->length = (int32_t)strlen(document_text(document));
    return find_blocks(document);
}

/* Three pieces of text as one, to free(). */
static char *joined(const char *first, int32_t first_length, const char *middle, const char *last) {
    size_t middle_length = strlen(middle), last_length = strlen(last);
    char *text = malloc((size_t)first_length + middle_length + last_length + 1);
    if (!text) return NULL;
    memcpy(text, first, (size_t)first_length);
    memcpy(text + first_length, middle, middle_length + 1);
    memcpy(text + first_length + middle_length, last, last_length + 1);
    return text;
}

/* The blocks are then out of date. */
static bool swap(Document *document, Edit *edit) {
    const char *old = document_text(document);
    Stretch place = edit->place;
    char *taken = joined(old + place.start, place.end - place.start, "", "");
    char *text = taken ? joined(old, place.start, edit->text, old + place.end) : NULL;
    if (!text) return free(taken), false;
    (void)document_count_to(document, place.start);
    edit->place.end = place.start + (int32_t)strlen(edit->text);
    free(edit->text);
    free(document->text);
    edit->text = taken;
    document->text = text;
    document->latest = (Change){place.start, place.end, edit->place.end};
    document->length += edit->place.end - place.end;
    return true;
}

/* Typing is undone a word at a time. */
static bool merge(const Document *document, Edit *last, const Edit *edit) {
    if (!edit->kind || last->kind != edit->kind) return false;
    if (edit->kind == EDIT_TYPING) {
        const char *typed = document->text + edit->place.start;
        if (*edit->text || edit->place.start != last->place.end ||
            (edit->place.start && typed[-1] == ' ' && *typed != ' '))
            return false;
        last->place.end = edit->place.end;
        return true;
    }
    bool forward = edit->place.start == last->place.start;
    if (!forward && edit->place.start + (int32_t)strlen(edit->text) != last->place.start) return false;
    char *text = forward ? joined("", 0, last->text, edit->text) : joined("", 0, edit->text, last->text);
    if (!text) return false;
    free(last->text);
    *last = (Edit){edit->place, text, edit->kind};
    return true;
}

static void forget_oldest(Document *document) {
    int32_t count = document->edits.count, first = count;
    for (size_t bytes = 0; first && count - first < MAX_UNDO_STEPS && bytes < MAX_UNDO_BYTES;)
        bytes += strlen(document->edits.items[--first].text);
    keep_edits(document, first, count);
}

bool document_replace(Document *document, Stretch place, const char *text, EditKind kind) {
    Edit edit = {place, text_copy(text), kind};
    if (!edit.text || !ARRAY_RESERVE(&document->edits, document->done + 1) || !swap(document, &edit))
        return free(edit.text), false;
    keep_edits(document, 0, document->done);
    if (document->done && merge(document, &document->edits.items[document->done - 1], &edit))
        free(edit.text);
    else
        document->edits.items[document->edits.count++] = edit;
    forget_oldest(document);
    return find_blocks(document);
}

bool document_undo(Document *document, bool redo, Stretch *place) {
    Edit *edit = &document->edits.items[redo ? document->done : document->done - 1];
    if (!swap(document, edit)) return false;
    document->done += redo ? 1 : -1;
    document_seal(document);
    *place = edit->place;
    return find_blocks(document);
}

void document_seal(Document *document) {
    if (document->done) document->edits.items[document->done - 1].kind = EDIT_SINGLE;
}

int32_t document_block(const Document *document, int32_t offset) {
    int32_t low = 0, high = document->blocks.count - 1;
    while (low < high) {
        int32_t middle = (low + high + 1) / 2;
        if (document->blocks.items[middle].start <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void document_free(Document *document) {
    keep_edits(document, 0, 0);
    ARRAY_FREE(&document->edits);
    ARRAY_FREE(&document->blocks);
}
