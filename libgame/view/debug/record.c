#include "view/debug/record.h"

#include <string.h>

#include "base/text.h"

void record_trace(DebugRecord *record, int64_t tick, const char *text) {
    Trace trace = {.tick = tick, .repeats = 1}, *traces = record->traces;
    size_t length = strnlen(text, TRACE_BYTES - 1);
    while ((text[length] & 0xc0) == 0x80) length--;
    memcpy(trace.text, text, length);
    text_make_printable(trace.text);

    int64_t at = max64(record->traced - TRACED_MESSAGES, 0);
    while (at < record->traced && strcmp(traces[at % TRACED_MESSAGES].text, trace.text) != 0) at++;
    if (at == record->traced)
        record->traced++;
    else
        trace.repeats += traces[at % TRACED_MESSAGES].repeats;
    for (; at + 1 < record->traced; at++) traces[at % TRACED_MESSAGES] = traces[(at + 1) % TRACED_MESSAGES];
    traces[at % TRACED_MESSAGES] = trace;
}

/* Whole lines go, or of one that is too long its beginning. */
static void drop_oldest(Buffer *lines) {
    const char *start = lines->bytes.items, *kept = start + lines->bytes.count - CONSOLE_BYTES / 2,
               *end = strchr(kept, '\n');
    if (end && end[1]) kept = end + 1;
    while ((*kept & 0xc0) == 0x80) kept++;
    lines->bytes.count -= (int32_t)(kept - start);
    memmove(lines->bytes.items, kept, (size_t)lines->bytes.count + 1);
}

void record_print(DebugRecord *record, const char *mark, const char *text) {
    if (!*text) return;
    buffer_format(&record->console, "%s%s%s", mark, text, text[strlen(text) - 1] == '\n' ? "" : "\n");
    if (record->console.bytes.count > CONSOLE_BYTES) drop_oldest(&record->console);
    record->printed++;
}

void record_clear(DebugRecord *record) {
    buffer_free(&record->console);
    record->printed++;
}

void record_remember(DebugRecord *record, const char *line) {
    int32_t count = record->history.count;
    char **lines = record->history.items;
    if (count && strcmp(lines[count - 1], line) == 0) return;
    if (count == REMEMBERED_COMMANDS) {
        free(lines[0]);
        memmove((void *)lines, (const void *)(lines + 1), (size_t)--record->history.count * sizeof *lines);
    }
    char *copy = text_copy(line);
    if (copy && !ARRAY_PUSH(&record->history, copy)) free(copy);
}

void record_free(DebugRecord *record) {
    buffer_free(&record->console);
    while (record->history.count) free(record->history.items[--record->history.count]);
    ARRAY_FREE(&record->history);
}
