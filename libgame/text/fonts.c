#include "text/fonts.h"

#include <stdio.h>

#include "base/hash.h"
#include "model/game_def.h"

/* To the module an added font has two more families, which no font of the system's can share: one of its own,
 * and one with the other added fonts of its true family. */
typedef struct Font {
    MemoryFile file;
    uint64_t hash;
    char family[FAMILY_BYTES], own[32], shared[32];
} Font;

bool fonts_start(Fonts *fonts, Error *error) {
    if (fonts->map) return true;
    fonts->module = module_load("text", "lay out text", error);
    if (!fonts->module ||
        !memory_file_create(&fonts->last_resort, last_resort_font, last_resort_font_size, error))
        return false;
    fonts->map = fonts->module->map_create(fonts->last_resort.path);
    if (fonts->map) return true;
    memory_file_destroy(&fonts->last_resort);
    return FAIL(error, ERROR_PLATFORM, "cannot lay out text: fontconfig did not start");
}

void fonts_free(Fonts *fonts) {
    if (!fonts->map) return;
    fonts->module->map_destroy(fonts->map);
    memory_file_destroy(&fonts->last_resort);
    for (int32_t i = 0; i < fonts->added.count; i++) {
        memory_file_destroy(&fonts->added.items[i]->file);
        free(fonts->added.items[i]);
    }
    ARRAY_FREE(&fonts->added);
    table_free(&fonts->paths);
    table_free(&fonts->names);
}

const char *fonts_family(const Fonts *fonts, int32_t index) {
    return fonts->added.items[index]->family;
}

static const Font *find_family(const Fonts *fonts, const char *family) {
    for (int32_t i = 0; i < fonts->added.count; i++)
        if (text_same_folded(fonts->added.items[i]->family, family)) return fonts->added.items[i];
    return NULL;
}

/* A big-endian word; past the end, one that is too large for anything. */
static uint64_t word_at(const Bytes *bytes, uint64_t offset) {
    if (offset + 4 > bytes->size) return UINT32_MAX;
    const uint8_t *at = bytes->data + offset;
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* FreeType passes over a table that is cut off, and the font would lose its kerning or joining unnoticed. */
static bool face_is_whole(const Bytes *bytes, uint64_t start) {
    for (uint64_t i = 0, tables = word_at(bytes, start + 4) >> 16; i < tables; i++) {
        uint64_t record = start + 12 + 16 * i;
        if (word_at(bytes, record + 8) + word_at(bytes, record + 12) > bytes->size) return false;
    }
    return true;
}

static bool check_tables(const Bytes *bytes, const char *name, Error *error) {
    enum { MAX_FACES = 64 };
    const char *tag = bytes->size >= 4 ? (const char *)bytes->data : "none";
    bool collection = !memcmp(tag, "ttcf", 4);
    if (!memcmp(tag, "wOF", 3))
        return FAIL(error, ERROR_DATA, "%s: a WOFF font cannot be used; convert it to TTF or OTF", name);
    if (!collection && memcmp(tag, "\0\1\0\0", 4) != 0 && memcmp(tag, "OTTO", 4) != 0 &&
        memcmp(tag, "true", 4) != 0)
        return FAIL(error, ERROR_DATA, "%s: this is not a TrueType or OpenType font", name);
    uint64_t faces = collection ? word_at(bytes, 8) : 1;
    bool whole = faces <= MAX_FACES;
    for (uint64_t i = 0; whole && i < faces; i++)
        whole = face_is_whole(bytes, collection ? word_at(bytes, 12 + 4 * i) : 0);
    return whole || FAIL(error, ERROR_DATA, "%s: the font is cut short or damaged", name);
}

static bool install(Fonts *fonts, Font *font, const Bytes *bytes, const char *name, Error *error) {
    if (fonts->added.count == MAX_FONTS)
        return FAIL(error, ERROR_LIMIT, "%s: an engine can have at most %d fonts", name, MAX_FONTS);
    if (!check_tables(bytes, name, error) || !fonts_start(fonts, error)) return false;
    if (!fonts->module->font_check(bytes->data, bytes->size, font->family))
        return FAIL(error, ERROR_DATA, "%s: the font is damaged", name);
    if (!ARRAY_RESERVE(&fonts->added, fonts->added.count + 1)) return FAIL_MEMORY(error);
    const Font *sibling = find_family(fonts, font->family);
    snprintf(font->own, sizeof font->own, "libgame-font-%d", fonts->added.count);
    snprintf(font->shared, sizeof font->shared, "libgame-family-%d", fonts->added.count);
    if (sibling) memcpy(font->shared, sibling->shared, sizeof font->shared);
    if (!memory_file_create(&font->file, bytes->data, bytes->size, error)) return false;
    if (fonts->module->font_add(fonts->map, font->file.path, font->own, font->shared)) return true;
    memory_file_destroy(&font->file);
    return FAIL(error, ERROR_DATA, "%s: the font is damaged", name);
}

static int32_t add_bytes(Fonts *fonts, const Bytes *bytes, const char *name, Error *error) {
    uint64_t hash = hash_bytes(0, bytes->data, bytes->size);
    for (int32_t i = 0; i < fonts->added.count; i++)
        if (fonts->added.items[i]->hash == hash) return i;
    Font *font = calloc(1, sizeof *font);
    if (!(font ? install(fonts, font, bytes, name, error) : FAIL_MEMORY(error))) {
        free(font);
        return NONE;
    }
    font->hash = hash;
    fonts->added.items[fonts->added.count] = font;
    return fonts->added.count++;
}

static int32_t remember(Table *table, const char *key, int32_t index, Error *error) {
    return index == NONE || !key || table_set(table, key, index) || FAIL_MEMORY(error) ? index : NONE;
}

int32_t fonts_add_stream(Fonts *fonts, const Stream *stream, const char *name, Error *error) {
    Bytes bytes;
    if (stream_size(stream) > MAX_FONT_BYTES) {
        error_set(error, ERROR_LIMIT, "%s: a font can be at most %d MiB", stream_name(stream),
                  MAX_FONT_BYTES >> 20);
        return NONE;
    }
    if (!stream_read_start(stream, MAX_FONT_BYTES, &bytes, error)) return NONE;
    int32_t index = add_bytes(fonts, &bytes, stream_name(stream), error);
    free(bytes.data);
    return remember(&fonts->names, name, index, error);
}

int32_t fonts_add_path(Fonts *fonts, Files *files, const char *path, Error *error) {
    int32_t index = table_get(&fonts->paths, path);
    if (index != NONE) return index;
    Stream *stream = files_open(files, path, error);
    if (!stream) return NONE;
    index = fonts_add_stream(fonts, stream, NULL, error);
    stream_release(stream);
    return remember(&fonts->paths, path, index, error);
}

bool fonts_own(const Fonts *fonts, const char *path) {
    for (int32_t i = 0; i < fonts->added.count; i++)
        if (!strcmp(fonts->added.items[i]->file.path, path)) return true;
    return !strcmp(fonts->last_resort.path, path);
}

/* A game's name comes before a host's. */
static const Font *find_name(const Fonts *fonts, const TextStyle *style, const char *name) {
    int32_t index = table_get(&fonts->names, name);
    for (int32_t i = 0; i < style->font_count; i++)
        if (!strcmp(style->fonts[i].name, name)) index = table_get(&fonts->paths, style->fonts[i].file);
    return index == NONE ? NULL : fonts->added.items[index];
}

bool fonts_resolve(Fonts *fonts, const TextStyle *style, Buffer *plain, Buffer *styled, Error *error) {
    for (int32_t i = 0; i < style->font_count; i++)
        if (fonts_add_path(fonts, style->fonts[i].files, style->fonts[i].file, error) == NONE) return false;
    for (const char *rest = style->font ? style->font : ""; *(rest += strspn(rest, ", "));) {
        char name[MAX_FONT_LIST + 1];
        size_t length = strcspn(rest, ",");
        while (rest[length - 1] == ' ') length--;
        memcpy(name, rest, length);
        name[length] = 0;
        rest += length;
        const Font *named = find_name(fonts, style, name), *font = named ? named : find_family(fonts, name);
        buffer_format(plain, "%s,", named ? named->own : font ? font->shared : name);
        buffer_format(styled, "%s,", font ? font->shared : name);
    }
    buffer_add(plain, "sans-serif");
    buffer_add(styled, "sans-serif");
    return (!plain->failed && !styled->failed) || FAIL_MEMORY(error);
}
