/* What is wrong with an author's files, gathered so that one run reports all of it. Zeroed is empty. */
#ifndef BASE_FAULTS_H
#define BASE_FAULTS_H

#include "base/array.h"
#include "base/error.h"

/* Lines and columns count from 1; columns count characters. What was made in code has no file. */
typedef struct Place {
    const char *file;
    int32_t line, column;
} Place;

enum { MAX_LISTED_FAULTS = 200 };

typedef struct Faults {
    ARRAY(char) text; /* A line a fault, with no last newline; terminated unless empty. */
    int32_t errors, warnings;
    bool out_of_memory;
} Faults;

/* "FILE:LINE:COLUMN: message". An error stops the game from loading; a warning does not. */
void fault_error(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void fault_warning(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void fault_memory(Faults *faults);

/* Records a failure of another layer, such as an unreadable file, at the place that caused it. */
void fault_from(Faults *faults, Place place, const Error *error);

void faults_append(Faults *faults, const Faults *more);
const char *faults_text(const Faults *faults);
void faults_free(Faults *faults);

#endif
