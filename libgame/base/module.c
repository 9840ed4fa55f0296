#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for dladdr(). */
#include "base/module.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Beside the library, wherever that has been put: in its own folder once installed, and bare in a build. */
bool module_find(const char *name, char *path, size_t size) {
    static const char *const folders[] = {"libgame/", ""};
    Dl_info self;
    if (!dladdr(folders, &self) || !self.dli_fname) return false;
    const char *slash = strrchr(self.dli_fname, '/');
    int length = slash ? (int)(slash + 1 - self.dli_fname) : 0;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        (void)snprintf(path, size, "%.*s%slibgame-%s.so", length, self.dli_fname, folders[i], name);
        if (access(path, F_OK) == 0) return true;
    }
    return false;
}

const void *module_load(const char *name, const char *purpose, Error *error) {
    char path[4096];
    if (!module_find(name, path, sizeof path)) {
        error_set(error, ERROR_PLATFORM,
                  "cannot %s: this libgame was built or installed without its %s module", purpose, name);
        return NULL;
    }
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    const ModuleHead *head = module ? dlsym(module, "gm_module") : NULL;
    if (head && strcmp(head->version, PACKAGE_VERSION) == 0) return head;
    const char *cause = head ? NULL : dlerror();
    error_set(error, ERROR_PLATFORM, "cannot %s: %s", purpose,
              cause ? cause : "its module is of another version; install libgame again");
    return NULL;
}
