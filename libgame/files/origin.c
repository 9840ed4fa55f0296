/* From what a host names to the layers of a game's files. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for realpath(). */
#include <errno.h>
#include <string.h>

#include "files/layer.h"

static bool keep(Files *files, const char *text, const char **copy, Error *error) {
    return (*copy = arena_text(&files->arena, text)) != NULL || FAIL_MEMORY(error);
}

static bool keep_real(Files *files, const char *path, const char **copy, Error *error) {
    char real[PATH_BYTES];
    return realpath(path, real) ? keep(files, real, copy, error) : system_fail(error, "read", path, errno);
}

static bool allow(Files *files, const char *path, Error *error) {
    const char *real = NULL;
    return keep_real(files, path, &real, error) && (ARRAY_PUSH(&files->allowed, real) || FAIL_MEMORY(error));
}

/* The prefix is the first `length` bytes of `path`. */
static bool add_layer(Files *files, const char *path, size_t length, bool is_pack, Error *error) {
    char prefix[PATH_BYTES + 1];
    memcpy(prefix, path, length);
    if (length && path[length - 1] != '/') prefix[length++] = '/';
    prefix[length] = 0;
    if (!ARRAY_PUSH(&files->layers, (Layer){0})) return FAIL_MEMORY(error);
    Layer *layer = &files->layers.items[files->layers.count - 1];
    if (!keep(files, prefix, &layer->prefix, error)) return false;
    layer->anchored = layer->prefix;
    if (!path_anchor(&files->arena, &layer->anchored)) return FAIL_MEMORY(error);
    return is_pack ? pack_open(&layer->pack, path, files->origin.thorough, error)
                   : keep_real(files, length ? prefix : ".", &layer->real, error);
}

/* Gives the name of the first file. */
static bool add_base(Files *files, const char *path, const char **start, Error *error) {
    *start = "game.xml";
    if (path_is_folder(path)) return add_layer(files, path, strlen(path), false, error);
    if (!pack_is_at(path)) {
        *start = path + path_folder_length(path);
        /* The host has named it, so it may be a link to anywhere. */
        return add_layer(files, path, path_folder_length(path), false, error) && allow(files, path, error);
    }
    return add_layer(files, path, strlen(path), true, error) &&
           ((*start = files->layers.items[0].pack.start) != NULL ||
            FAIL(error, ERROR_DATA,
                 "%.800s: this pack is a patch, and no whole game; lay it over its game with --with", path));
}

static bool add_overlay(Files *files, const char *path, Error *error) {
    return add_layer(files, path, strlen(path), !path_is_folder(path), error);
}

/* Finds each path, uses it, and keeps it in a new list. */
static bool take_each(Files *files, const char *const **paths, int32_t count,
                      bool (*use)(Files *files, const char *path, Error *error), Error *error) {
    const char **kept = (const char **)arena_alloc(&files->arena, (size_t)count, sizeof *kept);
    if (!kept) return FAIL_MEMORY(error);
    for (int32_t i = 0; i < count; i++) {
        kept[i] = path_resolve(&files->arena, NULL, (*paths)[i], error);
        if (!kept[i] || !use(files, kept[i], error)) return false;
        if (!path_anchor(&files->arena, &kept[i])) return FAIL_MEMORY(error);
    }
    *paths = kept;
    return true;
}

static bool open_layers(Files *files, bool (*is_map)(const char *path), Error *error) {
    FileOrigin *origin = &files->origin;
    const char *start;
    char path[PATH_BYTES];
    if (origin->drafts && !drafts_copy(&files->drafts, origin->drafts)) return FAIL_MEMORY(error);
    if (origin->drafts) origin->drafts = &files->drafts;
    origin->path = path_resolve(&files->arena, NULL, origin->path, error);
    if (!origin->path || !add_base(files, origin->path, &start, error) ||
        !take_each(files, &origin->overlays, origin->overlay_count, add_overlay, error) ||
        !take_each(files, &origin->allowed, origin->allowed_count, allow, error))
        return false;
    files->reaches_tilesets = is_map(start);
    return files_find(files, files->layers.count, start, start, path, error) &&
           keep(files, path, &files->start, error) &&
           (path_anchor(&files->arena, &origin->path) || FAIL_MEMORY(error));
}

Files *files_of_origin(const FileOrigin *origin, bool (*is_map)(const char *path), Error *error) {
    Files *files = malloc(sizeof *files);
    if (!files) return (void)FAIL_MEMORY(error), NULL;
    *files = (Files){.owners = 1, .origin = *origin};
    if (open_layers(files, is_map, error)) return files;
    files_release(files);
    return NULL;
}

const FileOrigin *files_origin(const Files *files) {
    return &files->origin;
}

const char *files_start(const Files *files) {
    return files->start;
}

Files *files_retain(Files *files) {
    if (files) files->owners++;
    return files;
}

void files_release(Files *files) {
    if (!files || --files->owners) return;
    for (int32_t i = 0; i < files->layers.count; i++) pack_close(&files->layers.items[i].pack);
    ARRAY_FREE(&files->layers);
    ARRAY_FREE(&files->allowed);
    ARRAY_FREE(&files->jottings);
    drafts_free(&files->drafts);
    arena_free(&files->arena);
    free(files);
}

bool files_are_packed(const Files *files) {
    return files->layers.items[0].pack.archive != NULL;
}
