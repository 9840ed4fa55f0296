#include "view/menus/slots.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/text.h"
#include "files/files.h"
#include "files/folders.h"
#include "markup/markup.h"
#include "picture/codecs/codecs.h"

#define MARK "# libgame slot "

enum { LONGEST_PICTURE_SIDE = 1024 };

static const char *const autosaves[] = {"autosave_1", "autosave_2"};

const char *slots_path(const Slots *slots, const char *name, const char *ending, Buffer *path, Error *error) {
    buffer_cut(path, 0);
    if (!slots->folder)
        return (void)FAIL(error, ERROR_FILE,
                          "there is no folder for saves and settings; set HOME or XDG_DATA_HOME"),
               NULL;
    buffer_format(path, "%s/%s%s", slots->folder, name, ending);
    return path->failed ? (void)FAIL_MEMORY(error), NULL : buffer_text(path);
}

/* Digits and then a space. */
static bool take_count(const char **text, int64_t *count) {
    size_t digits = strspn(*text, "0123456789");
    if (!digits || digits > 18 || (*text)[digits] != ' ') return false;
    *count = strtoll(*text, NULL, 10);
    *text += digits + 1;
    return true;
}

static SlotState read_heading(const Bytes *bytes, Slot *slot) {
    const char *start = (const char *)bytes->data, *at = start + strlen(MARK);
    int64_t format;
    char *end;
    if (strncmp(start, MARK, strlen(MARK)) != 0 || !take_count(&at, &format)) return SLOT_DAMAGED;
    if (format > SLOT_FORMAT) return SLOT_LATER;
    uint64_t sum = strtoull(at, &end, 16);
    if (strncmp(end, "\n# ", 3) != 0 ||
        sum != hash_bytes(0, end + 1, bytes->size - (size_t)(end + 1 - start)))
        return SLOT_DAMAGED;
    at = end + 3;
    if (!take_count(&at, &slot->serial) || !take_count(&at, &slot->date) || !take_count(&at, &slot->ticks))
        return SLOT_DAMAGED;
    (void)snprintf(slot->page, sizeof slot->page, "%.*s",
                   (int)min64((int64_t)strcspn(at, "\n"), SLOT_TITLE_SIZE), at);
    text_make_printable(slot->page);
    return SLOT_SOUND;
}

static int newer_first(const void *first, const void *second) {
    const Slot *a = first, *b = second;
    return a->serial == b->serial ? strcmp(a->name, b->name) : a->serial > b->serial ? -1 : 1;
}

const Slot *slots_find(const Slots *slots, const char *name) {
    for (int32_t i = 0; i < slots->all.count; i++)
        if (strcmp(slots->all.items[i].name, name) == 0) return &slots->all.items[i];
    return NULL;
}

/* With no `slot`, there is now none of that name. */
static bool note(Slots *slots, const char *name, const Slot *slot, Error *error) {
    const Slot *old = slots_find(slots, name);
    if (old) slots->all.items[old - slots->all.items] = slots->all.items[--slots->all.count];
    bool ok = !slot || ARRAY_PUSH(&slots->all, *slot) || FAIL_MEMORY(error);
    if (slots->all.count) qsort(slots->all.items, (size_t)slots->all.count, sizeof(Slot), newer_first);
    slots->revision++;
    return ok;
}

/* False only when memory runs out, or there is no folder. */
static bool read_one(Slots *slots, const char *name, Error *error) {
    Buffer path = {0};
    Bytes bytes = {0};
    Slot slot = {0};
    bool ok = slots_path(slots, name, ".save", &path, error), there = ok && file_is_there(buffer_text(&path));
    bool read = there && file_read(buffer_text(&path), MAX_TEXT_FILE_BYTES, &bytes, error);
    SlotState state = read ? read_heading(&bytes, &slot) : SLOT_DAMAGED;
    if (state != SLOT_SOUND) slot = (Slot){.state = state};
    (void)snprintf(slot.name, sizeof slot.name, "%s", name);
    if (read) free(bytes.data);
    buffer_free(&path);
    return ok && (read || !there || error->kind != ERROR_MEMORY) &&
           note(slots, name, there ? &slot : NULL, error);
}

bool slots_read(Slots *slots, Error *error) {
    Arena arena = {0};
    Paths names = {0};
    slots->all.count = 0;
    slots->revision++;
    bool ok = !slots->folder || folder_list(slots->folder, ".save", &arena, &names, error);
    for (int32_t i = 0; ok && i < names.count && slots->all.count < 2 * MAX_SLOTS; i++) {
        char *name = (char *)names.items[i]; /* The arena is ours. */
        *strrchr(name, '.') = 0;
        ok = !slot_check_name(name, &(Error){0}) || read_one(slots, name, error);
    }
    ARRAY_FREE(&names);
    arena_free(&arena);
    return ok;
}

bool slots_check(Slots *slots, const char *name, Error *error) {
    if (!read_one(slots, name, error)) return false;
    const Slot *slot = slots_find(slots, name);
    if (!slot) return FAIL(error, ERROR_NOT_FOUND, "nothing is saved in the slot \"%s\"", name);
    return slot->state == SLOT_SOUND ||
           FAIL(error, ERROR_DATA, "%.700s/%s.save:1:1: %s", slots->folder, name,
                slot->state == SLOT_LATER ? "this slot was saved by a later version of libgame"
                                          : "this slot is damaged: it is not as it was saved");
}

/* A slot is as good without its picture, but must not show another's. */
static void write_picture(const Slots *slots, const char *name, const Picture *picture) {
    Buffer path = {0};
    Bitmap bitmap;
    Error ignored;
    bool named = slots_path(slots, name, ".png", &path, &ignored);
    bool made = named && picture && picture_to_bitmap(picture, &bitmap, &ignored);
    if (named && !(made && bitmap_save_png(&bitmap, buffer_text(&path), &ignored)))
        (void)file_remove(buffer_text(&path), &ignored);
    if (made) bitmap_free(&bitmap);
    buffer_free(&path);
}

static bool compose(Buffer *text, const Slot *slot, const char *save, Error *error) {
    enum { SUM_DIGITS = 16 };
    char sum[SUM_DIGITS + 1];
    buffer_format(text, MARK "%d %0*d\n", SLOT_FORMAT, SUM_DIGITS, 0);
    int32_t summed = text->bytes.count;
    buffer_format(text, "# %" PRId64 " %" PRId64 " %" PRId64 " %s\n", slot->serial, slot->date, slot->ticks,
                  slot->page);
    buffer_add(text, save);
    if (text->failed) return FAIL_MEMORY(error);
    (void)snprintf(sum, sizeof sum, "%016" PRIx64,
                   hash_bytes(0, text->bytes.items + summed, (size_t)(text->bytes.count - summed)));
    memcpy(text->bytes.items + summed - 1 - SUM_DIGITS, sum, SUM_DIGITS);
    return text->bytes.count <= MAX_TEXT_FILE_BYTES ||
           FAIL(error, ERROR_LIMIT, "the save would have more than %d MiB", MAX_TEXT_FILE_BYTES >> 20);
}

bool slots_write(Slots *slots, Slot slot, const char *save, const Picture *picture, Error *error) {
    if (slots->all.count >= MAX_SLOTS && !slots_find(slots, slot.name) && !slot_is_autosave(slot.name))
        return FAIL(error, ERROR_LIMIT, "a game keeps at most %d slots; delete one first", MAX_SLOTS);
    Buffer path = {0}, text = {0};
    slot.serial = 1 + (slots->all.count ? slots->all.items[0].serial : 0);
    slot.date = max64(clock_date(), 0);
    text_make_printable(slot.page);
    bool ok = slots_path(slots, slot.name, ".save", &path, error) && compose(&text, &slot, save, error) &&
              folder_make(slots->folder, error) &&
              file_replace(buffer_text(&path), text.bytes.items, (size_t)text.bytes.count, error);
    if (ok) write_picture(slots, slot.name, picture);
    buffer_free(&path);
    buffer_free(&text);
    return ok && note(slots, slot.name, &slot, error);
}

bool slots_delete(Slots *slots, const char *name, Error *error) {
    Buffer path = {0};
    bool ok = slots_path(slots, name, ".save", &path, error) && file_remove(buffer_text(&path), error);
    if (ok) write_picture(slots, name, NULL);
    buffer_free(&path);
    return ok && note(slots, name, NULL, error);
}

Picture *slots_picture(const Slots *slots, const char *name) {
    Buffer path = {0};
    Bitmap bitmap;
    Size size;
    Error ignored;
    bool ok = slots_path(slots, name, ".png", &path, &ignored) &&
              bitmap_measure_file(NULL, buffer_text(&path), &size, &ignored) &&
              max32(size.w, size.h) <= LONGEST_PICTURE_SIDE &&
              bitmap_load(NULL, buffer_text(&path), &bitmap, &ignored);
    buffer_free(&path);
    return ok ? picture_from_bitmap(&bitmap, NO_KEY, &ignored) : NULL;
}

const char *slots_next_autosave(Slots *slots) {
    int64_t serials[2];
    for (int32_t i = 0; i < 2; i++) {
        const Slot *slot =
            read_one(slots, autosaves[i], &(Error){0}) ? slots_find(slots, autosaves[i]) : NULL;
        serials[i] = !slot ? -1 : slot->state == SLOT_LATER ? INT64_MAX : slot->serial;
    }
    return autosaves[serials[1] < serials[0]];
}

bool slot_is_autosave(const char *name) {
    return strcmp(name, autosaves[0]) == 0 || strcmp(name, autosaves[1]) == 0;
}

void slots_free(Slots *slots) {
    free(slots->folder);
    ARRAY_FREE(&slots->all);
}
