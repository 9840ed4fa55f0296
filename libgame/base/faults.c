#include "base/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void add_line(Faults *faults, const char *line) {
    int32_t length = (int32_t)strlen(line);
    if (!ARRAY_RESERVE(&faults->text, (int64_t)faults->text.count + length + 2)) {
        fault_memory(faults);
        return;
    }
    if (faults->text.count) faults->text.items[faults->text.count++] = '\n';
    memcpy(faults->text.items + faults->text.count, line, (size_t)length + 1);
    faults->text.count += length;
}

PRINTF_LIKE(4, 0)
static void add(Faults *faults, bool warning, Place place, const char *format, va_list arguments) {
    int32_t count = warning ? ++faults->warnings : ++faults->errors;
    if (count == MAX_LISTED_FAULTS + 1)
        add_line(faults, warning ? "(further warnings are not listed)" : "(further faults are not listed)");
    if (count > MAX_LISTED_FAULTS) return;

    char message[1536] = "", line[6144] = "";
    const char *label = warning ? "warning: " : "";
    (void)vsnprintf(message, sizeof message, format, arguments);
    if (place.file)
        (void)snprintf(line, sizeof line, "%s:%d:%d: %s%s", place.file, place.line, place.column, label,
                       message);
    else
        (void)snprintf(line, sizeof line, "%s%s", label, message);
    text_make_printable(line);
    add_line(faults, line);
}

void fault_error(Faults *faults, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(faults, false, place, format, arguments);
    va_end(arguments);
}

void fault_warning(Faults *faults, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(faults, true, place, format, arguments);
    va_end(arguments);
}

void fault_memory(Faults *faults) {
    faults->out_of_memory = true;
    faults->errors++;
}

void fault_from(Faults *faults, Place place, const Error *error) {
    if (error->kind == ERROR_MEMORY)
        fault_memory(faults);
    else
        fault_error(faults, place, "%s", error->message);
}

void faults_append(Faults *faults, const Faults *more) {
    if (more->text.count) add_line(faults, more->text.items);
    faults->errors += more->errors;
    faults->warnings += more->warnings;
    faults->out_of_memory |= more->out_of_memory;
}

const char *faults_text(const Faults *faults) {
    return faults->text.count ? faults->text.items : "";
}

void faults_free(Faults *faults) {
    ARRAY_FREE(&faults->text);
    *faults = (Faults){0};
}
