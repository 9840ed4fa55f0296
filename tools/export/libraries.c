/* The libraries to bundle are found by asking the loader, which has them all in this process by now. */
#define _GNU_SOURCE /* For dlinfo(). */
#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>

#include "export.h"

/* These belong to the player's loader, and cannot be mixed with another's. */
static const char *const of_the_c_library[] = {
    "ld-",    "ld64.",  "libc.",      "libm.",    "libmvec.", "libpthread.",
    "libdl.", "librt.", "libresolv.", "libutil.", "libanl.",  NULL,
};

/* These load the player's drivers, or are loaded by them, and an older copy would break those. So the
 * launcher uses ours only where the system has none. */
static const char *const near_drivers[] = {
    "libasound.", "libpipewire", "libjack",    "libX11",   "libxcb",     "libwayland-", "libxkbcommon",
    "libdecor",   "libdrm",      "libgbm.",    "libGL",    "libEGL",     "libva.",      "libva-",
    "libvdpau.",  "libOpenCL.",  "libvulkan.", "libudev.", "libstdc++.", "libgcc_s.",   NULL,
};

static bool is_among(const char *name, const char *const *starts) {
    for (; *starts; starts++)
        if (strncmp(name, *starts, strlen(*starts)) == 0) return true;
    return false;
}

/* Of what is loaded already; with no name, of the command. */
static const struct link_map *map_of(const char *name) {
    struct link_map *map = NULL;
    void *handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (handle && dlinfo(handle, RTLD_DI_LINKMAP, (void *)&map) != 0) map = NULL;
    if (handle) dlclose(handle);
    if (!map) report_fault("cannot find the library \"%s\"", name ? name : "of this command");
    return map;
}

static const char *names_of(const struct link_map *map) {
    const ElfW(Dyn) *entry = map->l_ld;
    while (entry->d_tag != DT_STRTAB) entry++;
    /* On some processors the loader leaves it as an offset. */
    ElfW(Addr) address =
        entry->d_un.d_ptr < map->l_addr ? map->l_addr + entry->d_un.d_ptr : entry->d_un.d_ptr;
    return (const char *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static bool add_linked(Folder *folder, const struct link_map *map) {
    if (!map) return false;
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED) continue;
        const char *soname = names_of(map) + entry->d_un.d_val;
        char name[PATH_BYTES];
        if (is_among(soname, near_drivers))
            (void)snprintf(name, sizeof name, "runtime/spare/%s/%s", soname, soname);
        else
            (void)snprintf(name, sizeof name, "runtime/lib/%s", base_name(soname));
        if (is_among(soname, of_the_c_library) || folder_has(folder, name)) continue;
        const struct link_map *linked = map_of(soname);
        if (!linked) return false;
        bool own = is_among(soname, (const char *[]){"libgame.", NULL});
        if (!(own ? folder_copy(folder, linked->l_name, name, false)
                  : folder_bundle(folder, linked->l_name, name)) ||
            !add_linked(folder, linked))
            return false;
    }
    return true;
}

bool export_programs(Folder *folder, const Need *needs, int32_t count) {
    const char *command = (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
    bool ok = folder_copy(folder, command, "runtime/bin/libgame", true) && add_linked(folder, map_of(NULL));
    for (const Need *need = needs; ok && need < needs + count; need++) {
        if (strcmp(need->kind, "module") != 0) continue;
        char name[PATH_BYTES];
        (void)snprintf(name, sizeof name, "runtime/lib/libgame/%s", base_name(need->path));
        ok = folder_copy(folder, need->path, name, false) && add_linked(folder, map_of(need->path));
    }
    return ok;
}
