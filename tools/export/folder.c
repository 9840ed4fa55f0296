/* The folder that is being exported. */
#define _GNU_SOURCE /* For nftw() and realpath(). */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "export.h"

static bool cannot_write(const char *target) {
    report_fault("cannot write \"%s\": %s", target, strerror(errno));
    return false;
}

static bool is_free(const char *target) {
    DIR *listing = opendir(target);
    if (!listing) return errno == ENOENT || cannot_write(target);
    const struct dirent *entry;
    while ((entry = readdir(listing)) && (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))) {
    }
    bool empty = !entry;
    closedir(listing);
    if (!empty) report_fault("\"%s\" is not empty; remove it, or name a new folder", target);
    return empty;
}

/* Makes the folders that lead to a path, from its `start`th byte on. */
static bool make_way(char *path, size_t start) {
    for (char *slash = strchr(path + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        bool ok = mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!ok) return false;
    }
    return true;
}

static bool fits(int length) {
    if (length >= PATH_BYTES) errno = ENAMETOOLONG;
    return length < PATH_BYTES;
}

Folder *folder_begin(const char *target) {
    if (!is_free(target)) return NULL;
    Folder *folder = calloc(1, sizeof *folder);
    if (!folder) return report_fault("out of memory"), NULL;
    folder->target = target;
    bool ok = realpath(target, folder->place) || fits(snprintf(folder->place, PATH_BYTES, "%s", target));
    for (size_t length = strlen(folder->place); length > 1 && folder->place[length - 1] == '/';)
        folder->place[--length] = 0;
    if (ok && fits(snprintf(folder->draft, PATH_BYTES, "%s.unfinished-%ld", folder->place, (long)getpid())) &&
        make_way(folder->draft, 1) && mkdir(folder->draft, 0777) == 0)
        return folder;
    cannot_write(target);
    free(folder);
    return NULL;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *walk) {
    (void)facts, (void)type, (void)walk;
    return remove(path);
}

/* A folder that is there already stays the same folder, since it may be a shell's working one. */
static bool move_into_place(const Folder *folder) {
    if (access(folder->place, F_OK) != 0) return rename(folder->draft, folder->place) == 0;
    int place = open(folder->place, O_RDONLY | O_DIRECTORY);
    DIR *listing = place < 0 ? NULL : opendir(folder->draft);
    bool ok = listing != NULL;
    for (const struct dirent *entry; ok && listing && (entry = readdir(listing));)
        ok = *entry->d_name == '.' || renameat(dirfd(listing), entry->d_name, place, entry->d_name) == 0;
    if (listing) closedir(listing);
    if (place >= 0) close(place);
    return ok;
}

bool folder_end(Folder *folder, bool keep) {
    bool ok = keep && (move_into_place(folder) || cannot_write(folder->target));
    (void)nftw(folder->draft, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (Bundled *each = folder->bundled; each < folder->bundled + folder->bundled_count; each++) {
        free(each->source);
        free(each->name);
        free(each->package);
    }
    free(folder);
    return ok;
}

bool folder_path(const Folder *folder, const char *name, char path[PATH_BYTES]) {
    return (fits(snprintf(path, PATH_BYTES, "%s/%s", folder->draft, name)) &&
            make_way(path, strlen(folder->draft) + 1)) ||
           cannot_write(folder->target);
}

bool folder_has(const Folder *folder, const char *name) {
    char path[PATH_BYTES];
    return fits(snprintf(path, PATH_BYTES, "%s/%s", folder->draft, name)) && access(path, F_OK) == 0;
}

FILE *folder_create(const Folder *folder, const char *name, bool runs) {
    char path[PATH_BYTES];
    if (!folder_path(folder, name, path)) return NULL;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, runs ? 0777 : 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file) cannot_write(folder->target);
    if (!file && descriptor >= 0) close(descriptor);
    return file;
}

bool folder_close(const Folder *folder, FILE *file) {
    bool ok = !ferror(file);
    return (fclose(file) == 0 && ok) || cannot_write(folder->target);
}

bool folder_write(const Folder *folder, const char *name, const unsigned char *text, bool runs) {
    FILE *file = folder_create(folder, name, runs);
    if (file) (void)fputs((const char *)text, file);
    return file && folder_close(folder, file);
}

bool folder_copy(const Folder *folder, const char *source, const char *name, bool runs) {
    FILE *from = fopen(source, "rb"), *to = from ? folder_create(folder, name, runs) : NULL;
    char bytes[1 << 16];
    for (size_t count; to && (count = fread(bytes, 1, sizeof bytes, from)) > 0;)
        if (fwrite(bytes, 1, count, to) != count) break;
    bool was_read = from && !ferror(from);
    if (!was_read) report_fault("cannot read \"%s\": %s", source, strerror(errno));
    bool written = to && folder_close(folder, to);
    if (from) (void)fclose(from);
    return was_read && written;
}

bool folder_bundle(Folder *folder, const char *source, const char *name) {
    if (folder->bundled_count == MAX_BUNDLED)
        return report_fault("an export holds at most %d libraries and fonts", MAX_BUNDLED), false;
    if (!folder_copy(folder, source, name, false)) return false;
    Bundled *bundled = &folder->bundled[folder->bundled_count++];
    *bundled = (Bundled){.source = realpath(source, NULL), .name = strdup(name)};
    if (!bundled->source || !bundled->name) return report_fault("out of memory"), false;
    return true;
}
