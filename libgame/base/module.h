/* Optional parts of the library, which bring large libraries of their own and so are loaded at first use. A
 * module exports one symbol, gm_module: a table of functions that begins with a ModuleHead. It calls nothing
 * in the library but what it is handed, and is never unloaded. */
#ifndef BASE_MODULE_H
#define BASE_MODULE_H

#include <stddef.h>

#include "base/error.h"

typedef struct ModuleHead {
    const char *version; /* PACKAGE_VERSION. A module serves only the library that it was built with. */
} ModuleHead;

/* Gives the table of the module `name`, such as "video", or NULL. `purpose` completes "cannot ...". */
const void *module_load(const char *name, const char *purpose, Error *error);

/* Gives the path of its file. False if there is none. */
bool module_find(const char *name, char *path, size_t size);

#endif
