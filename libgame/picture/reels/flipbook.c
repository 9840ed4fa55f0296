#include "picture/reels/flipbook.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

enum {
    FREE_PIXELS = 1 << 24, /* A frame may be mostly blank, so this many are believed of any file. */
    BOOKMARK_BYTES = 16 << 20,
};

static size_t pixel_bytes(const Flipbook *book) {
    return book->format == BITMAP_DIRECT ? sizeof(uint32_t) : 1;
}

static size_t sheet_bytes(const Flipbook *book) {
    return (size_t)book->reel.info.size.w * (size_t)book->reel.info.size.h * pixel_bytes(book);
}

/* A side may be longer than a picture's can, since converting it needs no picture. */
static bool make_sheet(const Flipbook *book, Bitmap *sheet) {
    Size size = book->reel.info.size;
    *sheet = (Bitmap){.size = size, .format = book->format, .stride = (size_t)size.w * pixel_bytes(book)};
    sheet->data = calloc(1, sheet_bytes(book));
    return sheet->data;
}

static void copy_sheet(const Flipbook *book, Bitmap *to, const Bitmap *from) {
    memcpy(to->data, from->data, sheet_bytes(book));
    memcpy(to->palette, from->palette, sizeof to->palette);
}

void flipbook_blame(const Flipbook *book, const char *what, Error *error) {
    if (book->reader.fault.kind)
        *error = book->reader.fault;
    else if (book->reader.ran_out)
        error_set(error, ERROR_DATA, "the file is cut short");
    else
        error_set(error, ERROR_DATA, "the file is damaged (%s)", what);
}

static void explain(const Flipbook *book, int64_t good_frames, Error *error) {
    const char *name = stream_name(book->stream);
    if (error->kind == ERROR_FILE) return;
    if (error->kind != ERROR_DATA)
        error_set(error, error->kind, "%s: %s", name, error->message);
    else if (!good_frames)
        error_set(error, ERROR_DATA, "%s: %s; copy or save it again", name, error->message);
    else
        error_set(error, ERROR_DATA, "%s: %s after %jd good frame%s; copy or save it again", name,
                  error->message, (intmax_t)good_frames, good_frames == 1 ? "" : "s");
}

static int32_t part_of(const Flipbook *book, int64_t time) {
    return (int32_t)(time / (book->reel.info.length / book->bookmark_count + 1));
}

/* Bookmarks only save time, so it does without them when memory is short. */
static void begin_bookmarks(Flipbook *book) {
    int64_t count = clamp64(BOOKMARK_BYTES / (int64_t)sheet_bytes(book), 2, MAX_BOOKMARKS);
    book->bookmark_count = (int32_t)min64(count, book->reel.info.frames);
    book->bookmarks = calloc((size_t)book->bookmark_count, sizeof *book->bookmarks);
}

static void keep_bookmark(Flipbook *book) {
    int32_t part = book->bookmarks ? part_of(book, book->next.time) : 0;
    if (!part) return;
    Bookmark *mark = &book->bookmarks[part];
    if (mark->sheet.data || !make_sheet(book, &mark->sheet)) return;
    mark->place = book->next;
    copy_sheet(book, &mark->sheet, &book->sheet);
}

static const Bookmark *find_bookmark(const Flipbook *book, int64_t time) {
    for (int32_t part = book->bookmarks ? part_of(book, time) : 0; part > 0; part--)
        if (book->bookmarks[part].sheet.data && book->bookmarks[part].place.time <= time)
            return &book->bookmarks[part];
    return NULL;
}

static void go_to(Flipbook *book, const Bookmark *mark) {
    book->next = mark ? mark->place : (Place){.offset = book->first_offset};
    if (mark)
        copy_sheet(book, &book->sheet, &mark->sheet);
    else
        book->kind->wipe(book);
    book->touched = rect_of_size(book->sheet.size);
}

/* Goes to the nearest place from which that time can be reached. Looping lands near the start, and so takes
 * no memory for bookmarks. */
static void wind(Flipbook *book, int64_t time) {
    bool back = time < book->next.time;
    if (back && !book->bookmarks && time > max64(book->reel.info.length / MAX_BOOKMARKS, MICROSECONDS))
        begin_bookmarks(book);
    const Bookmark *mark = find_bookmark(book, time);
    if (back || (mark && mark->place.time > book->next.time)) go_to(book, mark);
}

/* The pixels of a row whose colour differs, though the palettes do too. */
static Rect recolored_span(const Bitmap *old, const Bitmap *new, int32_t y) {
    const uint8_t *a = old->data + (size_t)y * old->stride, *b = new->data + (size_t)y *new->stride;
    int32_t left = 0, right = new->size.w;
    while (left < right && old->palette[a[left]] == new->palette[b[left]]) left++;
    while (left < right && old->palette[a[right - 1]] == new->palette[b[right - 1]]) right--;
    return (Rect){left, y, right - left, 1};
}

static Rect changed_span(const uint8_t *a, const uint8_t *b, size_t bytes, size_t unit) {
    if (memcmp(a, b, bytes) == 0) return (Rect){0};
    size_t left = 0, last = bytes - 1;
    while (a[left] == b[left]) left++;
    while (a[last] == b[last]) last--;
    return (Rect){(int32_t)(left / unit), 0, (int32_t)(last / unit - left / unit + 1), 1};
}

/* Copies the sheet to the reel's frame, and notes what that changes. */
static void publish(Flipbook *book) {
    Bitmap *frame = &book->reel.frame;
    const Bitmap *sheet = &book->sheet;
    bool recolored = memcmp(frame->palette, sheet->palette, sizeof sheet->palette) != 0;
    Rect area = recolored ? rect_of_size(sheet->size) : book->touched;
    Rect changed = book->reel.end ? book->reel.changed : rect_of_size(sheet->size);
    size_t unit = pixel_bytes(book), bytes = (size_t)area.w * unit;
    for (int32_t y = area.y; !rect_is_empty(area) && y < area.y + area.h; y++) {
        size_t at = (size_t)y * sheet->stride + (size_t)area.x * unit;
        Rect span =
            recolored ? recolored_span(frame, sheet, y)
                      : rect_moved(changed_span(frame->data + at, sheet->data + at, bytes, unit), area.x, y);
        if (!rect_is_empty(span)) changed = rect_union(changed, span);
        memcpy(frame->data + at, sheet->data + at, bytes);
    }
    memcpy(frame->palette, sheet->palette, sizeof sheet->palette);
    book->reel.changed = changed;
    book->touched = (Rect){0};
}

static bool show(Flipbook *book, int64_t time, Error *error) {
    Reel *reel = &book->reel;
    if (time >= reel->start && time < reel->end) return true;
    wind(book, time);
    while (book->next.time <= time) {
        Place place = book->next;
        int64_t duration;
        keep_bookmark(book);
        reader_restart(&book->reader, place.offset);
        if (!book->kind->draw(book, &duration, error)) {
            explain(book, place.frame, error);
            if (error->kind == ERROR_DATA) {
                book->good_length = place.time;
                book->fault = *error;
            }
            go_to(book, NULL);
            return false;
        }
        book->next = (Place){book->reader.at, place.time + duration, place.frame + 1};
        if (book->next.time > time) {
            publish(book);
            reel->start = place.time;
            reel->end = book->next.time;
        }
        if (book->kind->leave) book->kind->leave(book);
    }
    return true;
}

static bool begin(Flipbook *book, Error *error) {
    if (make_sheet(book, &book->sheet) && make_sheet(book, &book->reel.frame)) {
        go_to(book, NULL);
        return true;
    }
    bitmap_free(&book->sheet);
    return FAIL(error, ERROR_MEMORY, "%s: out of memory", stream_name(book->stream));
}

static bool seek(Reel *reel, int64_t time, Error *error) {
    Flipbook *book = (Flipbook *)reel;
    reel->changed = (Rect){0};
    time = clamp64(time, 0, reel->info.length - 1);
    if (!book->sheet.data && !begin(book, error)) return false;
    if (time < book->good_length) {
        if (show(book, time, error)) return true;
        if (time < book->good_length) return false;
    }
    if (book->good_length) (void)show(book, book->good_length - 1, error);
    *error = book->fault;
    return false;
}

static Reel *clone_reel(const Reel *reel, Error *error) {
    const Flipbook *original = (const Flipbook *)reel;
    Flipbook *book = malloc(original->kind->size);
    if (!book) return (void)FAIL_MEMORY(error), NULL;
    memcpy(book, original, original->kind->size);
    book->reel = (Reel){.kind = reel->kind, .info = reel->info, .damage = reel->damage};
    book->sheet.data = NULL;
    book->bookmarks = NULL;
    stream_retain(book->stream);
    if (book->kind->disown) book->kind->disown(book);
    return &book->reel;
}

static void close_reel(Reel *reel) {
    Flipbook *book = (Flipbook *)reel;
    if (book->kind->finish) book->kind->finish(book);
    for (int32_t i = 0; book->bookmarks && i < book->bookmark_count; i++)
        bitmap_free(&book->bookmarks[i].sheet);
    free(book->bookmarks);
    bitmap_free(&book->sheet);
    bitmap_free(&reel->frame);
    stream_release(book->stream);
    free(book);
}

Flipbook *flipbook_create(const FlipbookKind *kind, Stream *stream, Error *error) {
    static const ReelKind reel_kind = {.seek = seek, .clone = clone_reel, .close = close_reel};
    Flipbook *book = calloc(1, kind->size);
    if (!book) return (void)FAIL_MEMORY(error), NULL;
    book->reel.kind = &reel_kind;
    book->kind = kind;
    book->reader.stream = book->stream = stream_retain(stream);
    book->format = BITMAP_INDEXED;
    return book;
}

bool flipbook_set_size(Flipbook *book, Size size, int64_t pixels_a_byte, Error *error) {
    int64_t pixels = (int64_t)size.w * size.h, bytes = stream_size(book->stream);
    if (!pixels || pixels > MAX_PICTURE_PIXELS) return bitmap_check_size(size.w, size.h, error);
    if ((pixels - FREE_PIXELS) / pixels_a_byte > bytes)
        return FAIL(error, ERROR_DATA,
                    "the file is cut short or damaged: %jd bytes cannot hold %d by %d pixels",
                    (intmax_t)bytes, size.w, size.h);
    book->reel.info.size = size;
    return true;
}

Reel *flipbook_opened(Flipbook *book, bool whole, Error *error) {
    Reel *reel = &book->reel;
    if (whole && !reel->info.frames) whole = FAIL(error, ERROR_DATA, "the file has no picture in it");
    if (!whole) {
        explain(book, reel->info.frames, error);
        reel->damage = *error;
    }
    book->good_length = reel->info.length;
    if (reel->info.frames && (whole || error->kind == ERROR_DATA)) return reel;
    close_reel(reel);
    return NULL;
}
