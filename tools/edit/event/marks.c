/* The game's problems that lie in the text that is shown. */
#include <string.h>

#include "tools/edit/event/events.h"

int32_t line_number_at(const char *text, int32_t offset) {
    int32_t number = 1;
    for (int32_t i = 0; i < offset && text[i]; i++) number += text[i] == '\n';
    return number;
}

int32_t script_offset_at(Project *project, Script script, Location location) {
    Location start = script.file ? (Location){script.file, 1, 1} : node_text_location(project, script.tag);
    const char *text = script_text(project, script), *at = text;
    if (start.file != location.file || location.line < start.line ||
        (script.tag && location.line == start.line && location.column < start.column))
        return NONE;
    int32_t line = start.line;
    for (; line < location.line && strchr(at, '\n'); line++) at = strchr(at, '\n') + 1;
    if (script.tag && (line < location.line || !*at)) return NONE;
    for (int32_t column = start.column; column < location.column && *at && *at != '\n'; column++)
        (void)text_next(&at);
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
