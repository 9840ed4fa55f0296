#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void error_set(Error *error, ErrorKind kind, const char *format, ...) {
    char message[sizeof error->message] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_make_printable(message);
    error->kind = kind;
    memcpy(error->message, message, sizeof message);
}
