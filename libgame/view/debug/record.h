/* What is kept of a game for its debug overlays. Only the console's history grows while none is open. */
#ifndef VIEW_DEBUG_RECORD_H
#define VIEW_DEBUG_RECORD_H

#include "base/buffer.h"
#include "model/survey.h"

enum { TRACED_MESSAGES = 12, TRACE_BYTES = 160, REMEMBERED_COMMANDS = 100, CONSOLE_BYTES = 32768 };

typedef struct Trace {
    char text[TRACE_BYTES];
    int64_t tick, repeats;
} Trace;

/* Zeroed is empty. */
typedef struct DebugRecord {
    Trace traces[TRACED_MESSAGES]; /* Each at its number, modulo. */
    int64_t traced;
    int64_t ticking; /* The nanoseconds that its ticks have taken. */

    Buffer console;   /* Lines that each end in a newline. */
    uint64_t printed; /* Changes when that does. */
    ARRAY(char *) history;
} DebugRecord;

/* What an overlay needs of whoever runs the world. The context is the ViewHost's. */
typedef struct DebugHost {
    /* Until each has been closed, the host fills in the record. NULL when memory runs out. */
    DebugRecord *(*open)(void *context);
    void (*close)(void *context);
    bool (*is_released)(void *context);
    void (*survey)(void *context, int32_t page_def, Rect area, PageSurvey *survey);
    const char *(*label)(void *context, Ref ref);     /* What an author calls it, or NULL. */
    void (*perform)(void *context, const char *line); /* It prints what comes of that. */
    const char *(*reload_faults)(void *context);      /* Why the files were not taken up, or "". */
} DebugHost;

/* One that is among those kept is counted, and moves to the end. */
void record_trace(DebugRecord *record, int64_t tick, const char *text);

/* `mark` goes before the text, and a newline after it unless it has one. */
void record_print(DebugRecord *record, const char *mark, const char *text);
void record_clear(DebugRecord *record);
void record_remember(DebugRecord *record, const char *line);
void record_free(DebugRecord *record);

#endif
