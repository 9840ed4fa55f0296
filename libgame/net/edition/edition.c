#include "net/edition/edition.h"

#include <string.h>

#include "net/edition/description.h"
#include "net/edition/sealed.h"
#include "picture/codecs/codecs.h"
#include "play/language/po.h"
#include "play/language/shelf.h"
#include "resource/library.h"

/* Opening a file in a pack may unpack all of it, so those that were last asked for stay open. */
enum { MOST_OPEN = 32 };

/* Where the bytes of one of the description's files are. */
typedef struct Supply {
    Files *files;
    const char *path; /* NULL for one that is made here, whose stream is always open. */
    Stream *stream;
} Supply;

struct Edition {
    const Link *link;
    Description description; /* Its game is borrowed. Its last file is the description itself. */
    ARRAY(Supply) supplies;
    Table by_path, by_hash;
    int32_t open[MOST_OPEN], next_open; /* One more than the index of each. */
    Buffer label;                       /* The description's hash and size, as they are sent. */
    Buffer name;
    Arena arena;
    uint8_t piece[EDITION_PIECE];
};

static const char *name_of(Edition *edition, const FileId *id) {
    buffer_cut(&edition->name, 0);
    file_id_add_path(id, "", &edition->name);
    return buffer_text(&edition->name);
}

static bool identify(Edition *edition, const Stream *stream, FileId *id, Error *error) {
    for (int64_t count; (count = stream_read(stream, id->size, edition->piece, EDITION_PIECE, error)) != 0;) {
        if (count < 0) return false;
        file_id_add(id, edition->link, edition->piece, (size_t)count);
    }
    return id->size || FAIL(error, ERROR_DATA, "%s is empty", stream_name(stream));
}

/* Takes over the supply's stream, which is NULL after an error. Files that are alike become one. */
static bool add_supply(Edition *edition, Supply supply, FileRole role, int32_t *index, Error *error) {
    Description *description = &edition->description;
    EditionFile file = {.role = role};
    bool ok = supply.stream && identify(edition, supply.stream, &file.id, error);
    *index = ok ? table_get(&edition->by_hash, name_of(edition, &file.id)) : NONE;
    bool fresh = ok && *index == NONE;
    if (!fresh || supply.path) stream_release(supply.stream), supply.stream = NULL;
    if (!fresh) return ok;
    *index = description->files.count;
    if (!ARRAY_PUSH(&edition->supplies, supply)) return stream_release(supply.stream), FAIL_MEMORY(error);
    return (ARRAY_PUSH(&description->files, file) && !edition->name.failed &&
            table_set(&edition->by_hash, buffer_text(&edition->name), *index)) ||
           FAIL_MEMORY(error);
}

static bool add_made(Edition *edition, const void *bytes, size_t size, FileRole role, int32_t *index,
                     Error *error) {
    return add_supply(edition, (Supply){.stream = stream_of_memory(bytes, size, "the edition", error)}, role,
                      index, error);
}

static bool add_buffer(Edition *edition, const Buffer *made, FileRole role, int32_t *index, Error *error) {
    return add_made(edition, made->bytes.items, (size_t)made->bytes.count, role, index, error);
}

static bool add_file(Edition *edition, Files *files, const char *path, FileRole role, FileIndexes *list,
                     Error *error) {
    int32_t index = path ? table_get(&edition->by_path, path) : NONE;
    if (path && index == NONE) {
        Supply supply = {files, arena_text(&edition->arena, path), NULL};
        if (!supply.path) return FAIL_MEMORY(error);
        supply.stream = files_open(files, path, error);
        if (!add_supply(edition, supply, role, &index, error)) return false;
        if (!table_set(&edition->by_path, path, index)) return FAIL_MEMORY(error);
    }
    return ARRAY_PUSH(list, index) || FAIL_MEMORY(error);
}

/* As it is now. */
static bool add_hosts_picture(Edition *edition, const Picture *picture, Error *error) {
    Bitmap bitmap;
    Bytes png = {0};
    int32_t index;
    if (!picture_to_bitmap(picture, &bitmap, error)) return false;
    bool ok = bitmap_encode_png(&bitmap, &png, error) &&
              add_made(edition, png.data, png.size, FILE_FOR_PAINTING, &index, error) &&
              (ARRAY_PUSH(&edition->description.images, index) || FAIL_MEMORY(error));
    bitmap_free(&bitmap);
    free(png.data);
    return ok;
}

static bool add_language(Edition *edition, Files *files, const char *path, Error *error) {
    Description *description = &edition->description;
    const char *slash = strrchr(path, '/');
    char *code = arena_text(&edition->arena, slash ? slash + 1 : path);
    if (!code) return FAIL_MEMORY(error);
    code[strlen(code) - strlen(".po")] = 0;
    bool fresh =
        shelf_is_code(code) && text_is_utf8(code) && description->languages.count < MAX_EDITION_LANGUAGES;
    for (int32_t i = 0; fresh && i < description->languages.count; i++)
        fresh = strcmp(description->languages.items[i].code, code) != 0;
    if (!fresh) return true;
    Catalog catalog = {0};
    Faults faults = {0};
    Buffer sealed = {0};
    EditionLanguage language = {.code = code};
    po_read(files, path, &catalog, &faults);
    bool ok = (!faults.out_of_memory || FAIL_MEMORY(error)) &&
              (!faults.errors || FAIL(error, ERROR_DATA, "%s", faults_text(&faults))) &&
              sealed_write(&catalog, edition->link, &sealed, error) &&
              add_buffer(edition, &sealed, FILE_FOR_PAINTING, &language.file, error) &&
              (ARRAY_PUSH(&description->languages, language) || FAIL_MEMORY(error));
    buffer_free(&sealed);
    faults_free(&faults);
    catalog_free(&catalog);
    return ok;
}

static bool add_languages(Edition *edition, Files *files, Error *error) {
    Paths paths = {0};
    bool ok = !files || shelf_list(files, &edition->arena, &paths, error);
    for (int32_t i = 0; ok && i < paths.count; i++) ok = add_language(edition, files, paths.items[i], error);
    ARRAY_FREE(&paths);
    return ok;
}

static bool add_words(Edition *edition, const InterfaceDef *interface, Error *error) {
    Buffer words = {0};
    int32_t index = NONE;
    bool ok =
        (!interface_has_words(interface) || (interface_write_words(interface, &words, error) &&
                                             add_buffer(edition, &words, FILE_OF_WORDS, &index, error))) &&
        (ARRAY_PUSH(&edition->description.interfaces, index) || FAIL_MEMORY(error));
    buffer_free(&words);
    return ok;
}

static bool add_all(Edition *edition, const Library *library, Error *error) {
    Description *description = &edition->description;
    const GameDef *game = description->game;
    bool ok = add_languages(edition, game->root, error);
    for (int32_t i = 0; ok && i < game->images.count; i++) {
        const ImageDef *image = &game->images.items[i];
        ok = image->source == IMAGE_HOST
                 ? add_hosts_picture(edition, library->images.items[i].hosts->picture, error)
                 : add_file(edition, image->files, image->file, FILE_FOR_PAINTING, &description->images,
                            error);
    }
    for (int32_t i = 0; ok && i < game->fonts.count; i++)
        ok = add_file(edition, game->fonts.items[i].files, game->fonts.items[i].file, FILE_FOR_PAINTING,
                      &description->fonts, error);
    for (int32_t i = 0; ok && i < game->sounds.count; i++)
        ok = add_file(edition, game->sounds.items[i].files, game->sounds.items[i].file, FILE_FOR_HEARING,
                      &description->sounds, error);
    for (int32_t i = 0; ok && i < interface_count(game); i++)
        ok = add_words(edition, interface_at(game, i), error);
    return ok;
}

static bool add_description(Edition *edition, Error *error) {
    Buffer packed = {0};
    int32_t index;
    bool ok = description_write(&edition->description, &packed, error) &&
              add_buffer(edition, &packed, FILE_FOR_PAINTING, &index, error);
    buffer_free(&packed);
    if (!ok) return false;
    const FileId *id = &edition->description.files.items[index].id;
    wire_put_blob(&edition->label, (Blob){id->hash, DIGEST_BYTES});
    wire_put(&edition->label, (uint64_t)id->size);
    return !edition->label.failed || FAIL_MEMORY(error);
}

Edition *edition_create(const Library *library, const Link *link, Error *error) {
    Edition *edition = calloc(1, sizeof *edition);
    if (!edition) return (void)FAIL_MEMORY(error), NULL;
    edition->link = link;
    edition->description.game = (GameDef *)library->game;
    if (add_all(edition, library, error) && add_description(edition, error)) return edition;
    edition_destroy(edition);
    return NULL;
}

void edition_destroy(Edition *edition) {
    if (!edition) return;
    for (int32_t i = 0; i < edition->supplies.count; i++) stream_release(edition->supplies.items[i].stream);
    edition->description.game = NULL;
    description_free(&edition->description);
    ARRAY_FREE(&edition->supplies);
    table_free(&edition->by_path);
    table_free(&edition->by_hash);
    buffer_free(&edition->label);
    buffer_free(&edition->name);
    arena_free(&edition->arena);
    free(edition);
}

static bool may_know(const Edition *edition, const Session *player, int32_t file) {
    const Description *description = &edition->description;
    if (description->files.items[file].role != FILE_OF_WORDS) return true;
    int32_t showing[MAX_INTERFACES], pause = interface_of_pause(description->game);
    if (pause != NONE && description->interfaces.items[pause] == file) return true;
    for (int32_t i = player ? player->kind->interfaces(player, showing) : 0; i-- > 0;)
        if (showing[i] < description->interfaces.count && description->interfaces.items[showing[i]] == file)
            return true;
    return false;
}

static const Stream *stream_of(Edition *edition, int32_t file, Error *error) {
    Supply *supply = &edition->supplies.items[file];
    if (supply->stream || (supply->stream = files_open(supply->files, supply->path, error)) == NULL)
        return supply->stream;
    int32_t *place = &edition->open[edition->next_open];
    if (*place) {
        stream_release(edition->supplies.items[*place - 1].stream);
        edition->supplies.items[*place - 1].stream = NULL;
    }
    *place = file + 1;
    edition->next_open = (edition->next_open + 1) % MOST_OPEN;
    return supply->stream;
}

/* Gives its size, or 0 if there is no such piece for that player. */
static int64_t read_piece(Edition *edition, const Session *player, Intake *in) {
    FileId wanted = {0};
    Error error;
    Blob hash = wire_get_blob(in);
    int64_t from = (int64_t)wire_get(in, MAX_EDITION_BYTES / EDITION_PIECE) * EDITION_PIECE;
    if (!intake_finish(in, "a fetch", &error) || hash.size != DIGEST_BYTES) return 0;
    memcpy(wanted.hash, hash.bytes, DIGEST_BYTES);
    int32_t file = table_get(&edition->by_hash, name_of(edition, &wanted));
    if (file == NONE || !may_know(edition, player, file)) return 0;
    int64_t size = min64(edition->description.files.items[file].id.size - from, EDITION_PIECE);
    const Stream *stream = size > 0 ? stream_of(edition, file, &error) : NULL;
    return stream && stream_read(stream, from, edition->piece, (size_t)size, &error) == size ? size : 0;
}

Packet edition_answer(Edition *edition, const Session *player, const Packet *fetch) {
    Intake in = intake_over(fetch->data);
    return (Packet){.type = PACKET_PIECE,
                    .data = fetch->data.size
                                ? (Blob){edition->piece, (size_t)read_piece(edition, player, &in)}
                                : blob_of(&edition->label)};
}
