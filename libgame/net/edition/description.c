#include "net/edition/description.h"

#include <string.h>
#include <zstd.h>

#include "base/limits.h"
#include "play/language/shelf.h"

enum { PACKING_LEVEL = 9 };

void file_id_add(FileId *id, const Link *link, const void *piece, size_t size) {
    uint8_t both[2 * DIGEST_BYTES];
    memcpy(both, id->hash, DIGEST_BYTES);
    secret_digest(link, piece, size, both + DIGEST_BYTES);
    secret_digest(link, both, sizeof both, id->hash);
    id->size += (int64_t)size;
}

void file_id_add_path(const FileId *id, const char *cache, Buffer *path) {
    buffer_format(path, "%s/", cache);
    for (int32_t i = 0; i < DIGEST_BYTES; i++) buffer_format(path, "%02x", id->hash[i]);
}

static void code_files(Coder *coder, const Description *from, Description *to, const char *cache) {
    Buffer path = {0};
    int64_t total = 0;
    coder->part = "files";
    CODE_ARRAY(coder, &to->files, &from->files, MAX_EDITION_FILES);
    for (int32_t i = 0; i < to->files.count && !coder->failed; i++) {
        EditionFile *file = &to->files.items[i];
        const uint8_t *hash = code_bytes(coder, file->id.hash, DIGEST_BYTES);
        if (hash) memmove(file->id.hash, hash, DIGEST_BYTES);
        file->role = (FileRole)code_whole(coder, (int32_t)file->role, 0, FILE_OF_WORDS);
        total += file->id.size = code_long(
            coder, file->id.size, 1, file->role == FILE_OF_WORDS ? MAX_DESCRIPTION_BYTES : INT64_MAX / 2);
        if (total > MAX_EDITION_BYTES && !coder->failed)
            coder->failed =
                !FAIL(coder->error, ERROR_LIMIT,
                      "the game's pictures and sounds come to more than the 8 GB that a client fetches");
        buffer_cut(&path, 0);
        if (cache) file_id_add_path(&file->id, cache, &path);
        file->path = arena_text(coder->arena, buffer_text(&path));
        (void)coder_got(coder, file->path && !path.failed);
    }
    buffer_free(&path);
}

/* A picture may be a video's sound too, and is then there the sooner. */
static int32_t code_file_index(Coder *coder, const Description *description, int32_t index, FileRole role) {
    index = code_option(coder, index, description->files.count);
    FileRole own = index == NONE ? role : description->files.items[index].role;
    return coder_need(coder, own == role || (own == FILE_FOR_PAINTING && role == FILE_FOR_HEARING)) ? index
                                                                                                    : NONE;
}

const char *code_file(Coder *coder, const Description *description, const FileIndexes *from, FileIndexes *to,
                      FileRole role) {
    int32_t index =
        code_file_index(coder, description,
                        coder->out && !coder->failed && from->items ? from->items[to->count] : NONE, role);
    return coder_got(coder, ARRAY_PUSH(to, index)) && index != NONE ? description->files.items[index].path
                                                                    : NULL;
}

static void code_sounds(Coder *coder, const Description *from, Description *to) {
    GameDef *game = to->game;
    coder->part = "sounds";
    CODE_ARRAY(coder, &game->sounds, &from->game->sounds, MAX_DESCRIBED);
    for (int32_t i = 0; i < game->sounds.count; i++) {
        const SoundDef given = game->sounds.items[i];
        SoundDef *sound = &game->sounds.items[i];
        *sound = (SoundDef){.name = "sound"};
        sound->file = code_file(coder, to, &from->sounds, &to->sounds, FILE_FOR_HEARING);
        sound->length = code_long(coder, given.length, 0, MAX_IMAGE_LENGTH);
        sound->volume = code_long(coder, given.volume, 0, number_of(MAX_VOLUME));
        sound->group = code_option(coder, given.group, SOUND_GROUPS);
        sound->language = code_optional_text(coder, given.language);
        sound->next_voice = code_index(coder, given.next_voice, game->sounds.count);
    }
    /* Each voice leads to an earlier one, so that every chain ends. */
    for (int32_t i = 0; i < game->sounds.count; i++) {
        const SoundDef *sound = &game->sounds.items[i];
        (void)coder_need(coder, !sound->next_voice || (game->sounds.items[sound->next_voice].language &&
                                                       (!sound->language || sound->next_voice < i)));
    }
}

static void code_lettering(Coder *coder, const Description *from, Description *to) {
    GameDef *game = to->game;
    coder->part = "fonts";
    CODE_ARRAY(coder, &game->fonts, &from->game->fonts, MAX_DESCRIBED);
    for (int32_t i = 0; i < game->fonts.count; i++) {
        FontDef *font = &game->fonts.items[i];
        *font = (FontDef){.name = code_text(coder, font->name)};
        font->file = code_file(coder, to, &from->fonts, &to->fonts, FILE_FOR_PAINTING);
        (void)coder_need(coder, font->file != NULL);
    }
    coder->part = "languages";
    CODE_ARRAY(coder, &to->languages, &from->languages, MAX_EDITION_LANGUAGES);
    for (int32_t i = 0; i < to->languages.count; i++) {
        EditionLanguage *language = &to->languages.items[i];
        language->code = code_text(coder, language->code);
        language->file = code_file_index(coder, to, language->file, FILE_FOR_PAINTING);
        (void)coder_need(coder, shelf_is_code(language->code) && language->file != NONE);
    }
}

static bool code_description(Coder *coder, const Description *from, Description *to, const char *cache) {
    GameDef *game = to->game = game_def_create();
    if (!game) return FAIL_MEMORY(coder->error);
    coder->arena = &game->arena;
    coder->part = "title";
    int32_t format = code_whole(coder, DESCRIPTION_FORMAT, 0, INT32_MAX);
    if (!coder->failed && format != DESCRIPTION_FORMAT)
        return FAIL(coder->error, ERROR_DATA,
                    "the server describes its game in format %d, and this libgame reads format %d; use the "
                    "same version as the server",
                    format, DESCRIPTION_FORMAT);
    game->title = code_optional_text(coder, from->game->title);
    game->language = code_optional_text(coder, from->game->language);
    game->view = code_size(coder, game_def_view(from->game), 1, MAX_VIEW_SIDE);
    code_files(coder, from, to, cache);
    code_images(coder, from, to);
    code_sounds(coder, from, to);
    code_lettering(coder, from, to);
    code_pages(coder, from->game, game);
    code_screen(coder, from, to);
    return coder_need(coder, coder->at == coder->end);
}

static bool pack(const Buffer *plain, Buffer *out, Error *error) {
    size_t size = (size_t)plain->bytes.count, room = ZSTD_compressBound(size);
    if (size > MAX_DESCRIPTION_BYTES)
        return FAIL(error, ERROR_LIMIT, "the game's maps and images take more than 256 MB to describe");
    char *packed = malloc(room);
    size = packed ? ZSTD_compress(packed, room, plain->bytes.items, size, PACKING_LEVEL) : 0;
    bool ok = size && !ZSTD_isError(size);
    if (ok) buffer_add_bytes(out, packed, size);
    free(packed);
    return (ok && !out->failed) || FAIL_MEMORY(error);
}

bool description_write(const Description *description, Buffer *out, Error *error) {
    Buffer plain = {0};
    Description copy = {0};
    bool ok = code_description(&(Coder){.out = &plain, .error = error}, description, &copy, NULL) &&
              pack(&plain, out, error);
    description_free(&copy);
    buffer_free(&plain);
    return ok;
}

bool description_read(Description *description, const uint8_t *bytes, size_t size, const char *cache,
                      Error *error) {
    static const char malformed[] = "the server's description of the game cannot be unpacked";
    GameDef nothing = {0};
    unsigned long long length = ZSTD_getFrameContentSize(bytes, size);
    if (!length || length > MAX_DESCRIPTION_BYTES) return FAIL(error, ERROR_DATA, malformed);
    uint8_t *plain = malloc((size_t)length);
    bool ok = (plain || FAIL_MEMORY(error)) &&
              (ZSTD_decompress(plain, (size_t)length, bytes, size) == length ||
               FAIL(error, ERROR_DATA, malformed)) &&
              code_description(&(Coder){.at = plain, .end = plain + length, .error = error},
                               &(Description){.game = &nothing}, description, cache);
    free(plain);
    return ok;
}

void description_free(Description *description) {
    game_def_destroy(description->game);
    description->game = NULL;
    ARRAY_FREE(&description->files);
    ARRAY_FREE(&description->languages);
    ARRAY_FREE(&description->images);
    ARRAY_FREE(&description->sounds);
    ARRAY_FREE(&description->fonts);
    ARRAY_FREE(&description->interfaces);
}
