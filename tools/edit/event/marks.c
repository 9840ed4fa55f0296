/* The game's problems that lie in the text that is shown. */
#include <string.h>

#include "tools/edit/event/events.h"

int32_t line_number_at(const char *text, int32_t offset) {
    int32_t number = 1;
    for (int32_t i = 0; i < offset && text[i]; i++) number += text[i] == '\n';
    return number;
}

static Location location_of(Project *project, Script script, int32_t offset) {
    return use_location(project,
                        &(Use){.node = script.tag, .file = script.file, .start = offset, .end = offset});
}

/* In a tag the text has lost its margin, so both line and column are reckoned from what is known to be code.
 */
int32_t script_offset_at(Project *project, Script script, Location location) {
    const char *text = script_text(project, script);
    if (script.file ? script.file != location.file : !*text) return NONE;
    int32_t first = (int32_t)strspn(text, " \t\n"), number = location.line, column = 1;
    if (!script.file) {
        Location start = location_of(project, script, first);
        if (start.file != location.file || location.line < start.line ||
            (location.line == start.line && location.column < start.column))
            return NONE;
        number += line_number_at(text, first) - start.line;
    }
    const char *at = text;
    for (; number > 1 && strchr(at, '\n'); number--) at = strchr(at, '\n') + 1;
    if (!script.file) {
        if (number > 1 || !*at) return NONE;
        at += strspn(at, " \t");
        column = location_of(project, script, (int32_t)(at - text)).column;
    }
    for (; column < location.column && *at && *at != '\n'; column++) (void)text_next(&at);
    return (int32_t)(at - text);
}

void marks_find(Events *events) {
    int32_t count;
    const Problem *problems = project_problems(events->project, &count);
    events->marks.count = 0;
    arena_free(&events->mark_texts);
    for (int32_t i = 0; i < count; i++) {
        int32_t offset = problems[i].location.file
                             ? script_offset_at(events->project, events->script, problems[i].location)
                             : NONE;
        const char *text = offset == NONE ? NULL : arena_text(&events->mark_texts, problems[i].text);
        if (text && !ARRAY_PUSH(&events->marks, (Mark){line_number_at(events_text(events), offset), offset,
                                                       text, problems[i].warning}))
            return;
    }
}
