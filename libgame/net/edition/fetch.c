#include "net/edition/fetch.h"

#include <string.h>

#include "files/cache.h"

#define IF_CHANGED "; if the game's files have changed, the server must be started again"

enum {
    MOST_ASKED = 64,                       /* Most files are small, and each round trip should bring many. */
    MOST_BYTES_ASKED = 12 * EDITION_PIECE, /* Less than a server holds for one connection. */
    MOST_ASKED_IN_PLAY = 2,                /* An update may have to wait behind them. */
    PIECES_A_TURN = 32,                    /* That are checked in the cache. */
    UNUSED_DAYS = 60,
};

typedef enum Stage { STAGE_UNWANTED, STAGE_CHECKING, STAGE_COMING, STAGE_THERE } Stage;

/* Of the question which edition the server has. Nothing else is asked until it has been answered. */
typedef enum Label { LABEL_DUE, LABEL_ASKED, LABEL_SAME, LABEL_OTHER } Label;

typedef struct Download {
    const EditionFile *file;
    Stage stage;
    FileId got;
    int64_t asked;
    Stream *cached; /* While it is being checked. */
    Draft *draft;
    Buffer bytes; /* Of one that is read as soon as it has come. */
} Download;

struct Fetch {
    const Link *link;
    const char *cache;
    Arena arena;
    Label label;
    Buffer request;
    EditionFile own_file;
    Download own; /* The description's. */
    Description description;
    Download *downloads;      /* Of its files. */
    int32_t next;             /* Those before it have been wanted, for painting and then again for hearing. */
    ARRAY(Download *) wanted; /* In the order in which they are asked for. */
    Download *asked[MOST_ASKED]; /* Answers come in this order. */
    int32_t asked_count, lacking;
    FetchProgress progress;
    uint8_t piece[EDITION_PIECE];
};

static bool is_kept_in_memory(const Fetch *fetch, const Download *download) {
    return download == &fetch->own || download->file->role == FILE_OF_WORDS;
}

static void begin_again(Fetch *fetch, Download *download) {
    if (download->file->role == FILE_FOR_PAINTING) fetch->progress.done -= download->got.size;
    stream_release(download->cached);
    draft_discard(download->draft);
    buffer_free(&download->bytes);
    *download = (Download){.file = download->file, .stage = STAGE_COMING};
}

/* It goes last, or with `first` ahead of all. There is room for each. */
static void want(Fetch *fetch, Download *download, bool first) {
    if (download->stage == STAGE_THERE || (download->stage != STAGE_UNWANTED && !first)) return;
    if (download->stage == STAGE_UNWANTED) download->stage = STAGE_CHECKING;
    ARRAY_REMOVE(&fetch->wanted, download);
    Download **place = fetch->wanted.items + (first ? 0 : fetch->wanted.count);
    if (first) memmove((void *)(place + 1), (const void *)place, (size_t)fetch->wanted.count * sizeof *place);
    *place = download;
    fetch->wanted.count++;
}

static void want_more(Fetch *fetch) {
    int32_t count = fetch->description.files.count;
    for (; fetch->wanted.count < MOST_ASKED && fetch->next < 2 * count; fetch->next++) {
        int32_t file = fetch->next % count;
        if (fetch->description.files.items[file].role ==
            (fetch->next < count ? FILE_FOR_PAINTING : FILE_FOR_HEARING))
            want(fetch, &fetch->downloads[file], false);
    }
}

static bool take_description(Fetch *fetch, const Buffer *bytes, Error *error) {
    Description *description = &fetch->description;
    if (!description_read(description, (const uint8_t *)bytes->bytes.items, (size_t)bytes->bytes.count,
                          fetch->cache, error))
        return false;
    int32_t count = description->files.count;
    if (!ARRAY_RESERVE(&fetch->wanted, count + 1) ||
        (fetch->downloads = calloc((size_t)count + 1, sizeof(Download))) == NULL)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < count; i++) {
        const EditionFile *file = fetch->downloads[i].file = &description->files.items[i];
        if (file->role == FILE_FOR_PAINTING) fetch->progress.total += file->id.size, fetch->lacking++;
    }
    return true;
}

static bool take_words(Fetch *fetch, int32_t file, const Buffer *bytes, Error *error) {
    Description *description = &fetch->description;
    for (int32_t i = 0; i < description->interfaces.count; i++)
        if (description->interfaces.items[i] == file &&
            !interface_read_words(description->game, i, (const uint8_t *)bytes->bytes.items,
                                  (size_t)bytes->bytes.count, error))
            return false;
    return true;
}

static bool finish(Fetch *fetch, Download *download, Error *error) {
    Draft *draft = download->draft;
    download->draft = NULL;
    stream_release(download->cached);
    download->cached = NULL;
    ARRAY_REMOVE(&fetch->wanted, download);
    bool ok = (!draft || draft_keep(draft, download->file->path, error)) &&
              (!download->bytes.failed || FAIL_MEMORY(error)) &&
              (!is_kept_in_memory(fetch, download) ||
               (download == &fetch->own
                    ? take_description(fetch, &download->bytes, error)
                    : take_words(fetch, (int32_t)(download - fetch->downloads), &download->bytes, error)));
    buffer_free(&download->bytes);
    if (!ok) return false;
    download->stage = STAGE_THERE;
    fetch->lacking -= download->file->role == FILE_FOR_PAINTING;
    fetch->progress.ready = !fetch->lacking;
    want_more(fetch);
    return true;
}

/* True if that was the last. */
static bool add_piece(Fetch *fetch, Download *download, const uint8_t *bytes, size_t size) {
    file_id_add(&download->got, fetch->link, bytes, size);
    if (is_kept_in_memory(fetch, download)) buffer_add_bytes(&download->bytes, (const char *)bytes, size);
    if (download->file->role == FILE_FOR_PAINTING) fetch->progress.done += (int64_t)size;
    return download->got.size == download->file->id.size;
}

static bool matches(const Download *download) {
    return memcmp(download->got.hash, download->file->id.hash, DIGEST_BYTES) == 0;
}

static int64_t next_size(const Download *download, int64_t from) {
    return min64(download->file->id.size - from, EDITION_PIECE);
}

/* Whatever is wrong with a file in the cache, it is fetched again. */
static bool check_piece(Fetch *fetch, Download *download, Error *error) {
    const EditionFile *file = download->file;
    int64_t size = next_size(download, download->got.size);
    Error ignored;
    if (!download->cached) download->cached = stream_open(file->path, 0, -1, &ignored);
    bool sound =
        download->cached && stream_size(download->cached) == file->id.size &&
        stream_read(download->cached, download->got.size, fetch->piece, (size_t)size, &ignored) == size;
    if (sound && !add_piece(fetch, download, fetch->piece, (size_t)size)) return true;
    if (!sound || !matches(download)) return begin_again(fetch, download), true;
    cache_touch(file->path);
    return finish(fetch, download, error);
}

static Download *next_to_check(const Fetch *fetch) {
    for (int32_t i = 0; i < fetch->wanted.count; i++)
        if (fetch->wanted.items[i]->stage == STAGE_CHECKING) return fetch->wanted.items[i];
    return NULL;
}

bool fetch_has_work(const Fetch *fetch) {
    return next_to_check(fetch) != NULL;
}

bool fetch_work(Fetch *fetch, Error *error) {
    for (int32_t i = 0; i < PIECES_A_TURN && fetch_has_work(fetch); i++)
        if (!check_piece(fetch, next_to_check(fetch), error)) return false;
    return true;
}

static void ask_for_piece(Fetch *fetch, Download *download) {
    buffer_cut(&fetch->request, 0);
    wire_put_blob(&fetch->request, (Blob){download->file->id.hash, DIGEST_BYTES});
    wire_put(&fetch->request, (uint64_t)download->asked / EDITION_PIECE);
    download->asked += next_size(download, download->asked);
    fetch->asked[fetch->asked_count++] = download;
}

static int64_t bytes_asked(const Fetch *fetch) {
    int64_t bytes = 0;
    for (int32_t i = 0; i < fetch->wanted.count; i++)
        if (fetch->wanted.items[i]->stage == STAGE_COMING)
            bytes += fetch->wanted.items[i]->asked - fetch->wanted.items[i]->got.size;
    return bytes;
}

bool fetch_next(Fetch *fetch, Packet *request) {
    *request = (Packet){.type = PACKET_FETCH};
    if (fetch->label == LABEL_DUE) return fetch->label = LABEL_ASKED, true;
    if (fetch->label != LABEL_SAME ||
        fetch->asked_count >= (fetch->progress.ready ? MOST_ASKED_IN_PLAY : MOST_ASKED) ||
        bytes_asked(fetch) >= MOST_BYTES_ASKED)
        return false;
    for (int32_t i = 0; i < fetch->wanted.count; i++) {
        Download *download = fetch->wanted.items[i];
        if (download->stage != STAGE_COMING || download->asked == download->file->id.size) continue;
        ask_for_piece(fetch, download);
        return request->data = blob_of(&fetch->request), true;
    }
    return false;
}

/* An interface may have closed while its words were asked for. What else was asked of them is passed over. */
static void give_up(Fetch *fetch, Download *download) {
    begin_again(fetch, download);
    download->stage = STAGE_UNWANTED;
    ARRAY_REMOVE(&fetch->wanted, download);
    for (int32_t i = 0; i < fetch->asked_count; i++)
        if (fetch->asked[i] == download) fetch->asked[i] = NULL;
    want_more(fetch);
}

static bool want_description(Fetch *fetch, const FileId *id, Error *error) {
    Buffer path = {0};
    file_id_add_path(id, fetch->cache, &path);
    fetch->own_file =
        (EditionFile){.id = *id, .path = path.failed ? NULL : arena_text(&fetch->arena, buffer_text(&path))};
    buffer_free(&path);
    if (!fetch->own_file.path) return FAIL_MEMORY(error);
    fetch->progress.total = id->size;
    want(fetch, &fetch->own, false);
    return true;
}

static bool take_label(Fetch *fetch, Blob label, Error *error) {
    if (!label.size)
        return FAIL(error, ERROR_REFUSED, "the server offers no pictures of its game; play it as text");
    Intake in = intake_over(label);
    Blob hash = wire_get_blob(&in);
    FileId id = {.size = (int64_t)wire_get(&in, MAX_DESCRIPTION_BYTES)};
    (void)intake_need(&in, hash.size == DIGEST_BYTES && id.size, "it names no file");
    if (!intake_finish(&in, "the label of the server's edition", error)) return false;
    memcpy(id.hash, hash.bytes, DIGEST_BYTES);
    bool first = fetch->own.stage == STAGE_UNWANTED;
    fetch->label =
        first || memcmp(id.hash, fetch->own_file.id.hash, DIGEST_BYTES) == 0 ? LABEL_SAME : LABEL_OTHER;
    return !first || want_description(fetch, &id, error);
}

bool fetch_take(Fetch *fetch, Blob piece, Error *error) {
    if (fetch->label == LABEL_ASKED) return take_label(fetch, piece, error);
    if (!fetch->asked_count) return FAIL(error, ERROR_DATA, "the server sent a file that was not asked for");
    Download *download = fetch->asked[0];
    memmove((void *)fetch->asked, (const void *)(fetch->asked + 1),
            (size_t)--fetch->asked_count * sizeof *fetch->asked);
    if (!download) return true;
    if (!piece.size && download->file->role == FILE_OF_WORDS) return give_up(fetch, download), true;
    if (piece.size != (size_t)next_size(download, download->got.size))
        return FAIL(error, ERROR_DATA, "the server cannot send one of its game's files" IF_CHANGED);
    if ((!download->draft && (download->draft = draft_create(fetch->cache, error)) == NULL) ||
        !draft_add(download->draft, piece.bytes, piece.size, error))
        return false;
    if (!add_piece(fetch, download, piece.bytes, piece.size)) return true;
    return matches(download)
               ? finish(fetch, download, error)
               : FAIL(error, ERROR_DATA, "a file from the server does not match its hash" IF_CHANGED);
}

void fetch_resume(Fetch *fetch) {
    fetch->label = LABEL_DUE;
    fetch->asked_count = 0;
    for (int32_t i = 0; i < fetch->wanted.count; i++)
        if (fetch->wanted.items[i]->stage == STAGE_COMING)
            fetch->wanted.items[i]->asked = fetch->wanted.items[i]->got.size;
}

Fetch *fetch_create(const char *cache, const Link *link, Error *error) {
    enum { REQUEST_BYTES = 64 }; /* With room for that, asking cannot fail. */
    Fetch *fetch = calloc(1, sizeof *fetch);
    if (!fetch) return (void)FAIL_MEMORY(error), NULL;
    fetch->link = link;
    fetch->own.file = &fetch->own_file;
    fetch->lacking = 1;
    fetch->cache = arena_text(&fetch->arena, cache);
    bool ok = fetch->cache && path_anchor(&fetch->arena, &fetch->cache) && ARRAY_RESERVE(&fetch->wanted, 1) &&
              ARRAY_RESERVE(&fetch->request.bytes, REQUEST_BYTES);
    if (ok ? cache_open(fetch->cache, UNUSED_DAYS, error) : FAIL_MEMORY(error)) return fetch;
    fetch_destroy(fetch);
    return NULL;
}

void fetch_destroy(Fetch *fetch) {
    if (!fetch) return;
    for (int32_t i = 0; i < fetch->wanted.count; i++) begin_again(fetch, fetch->wanted.items[i]);
    ARRAY_FREE(&fetch->wanted);
    free(fetch->downloads);
    buffer_free(&fetch->request);
    description_free(&fetch->description);
    arena_free(&fetch->arena);
    free(fetch);
}

bool fetch_is_outdated(const Fetch *fetch) {
    return fetch->label == LABEL_OTHER;
}

const Description *fetch_description(const Fetch *fetch) {
    return fetch->own.stage == STAGE_THERE ? &fetch->description : NULL;
}

FetchProgress fetch_progress(const Fetch *fetch) {
    return fetch->progress;
}

static bool has_file(Fetch *fetch, int32_t file) {
    if (file == NONE || fetch->downloads[file].stage == STAGE_THERE) return true;
    want(fetch, &fetch->downloads[file], true);
    return false;
}

bool fetch_has_sound(Fetch *fetch, int32_t sound) {
    bool has = true;
    do has &= has_file(fetch, fetch->description.sounds.items[sound]);
    while ((sound = fetch->description.game->sounds.items[sound].next_voice) != 0);
    return has;
}

bool fetch_has_interface(Fetch *fetch, int32_t interface) {
    return has_file(fetch, fetch->description.interfaces.items[interface]);
}
