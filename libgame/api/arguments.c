#include "api/arguments.h"

#include <libgame/image.h>
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

/* No struct will grow past this, so a larger size is one that was never set. */
enum { MAX_STRUCT_SIZE = 4096 };

static bool is_struct_size(size_t size) {
    return size >= sizeof(size_t) && size <= MAX_STRUCT_SIZE && size % sizeof(size_t) == 0;
}

void struct_write(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
}

void desc_init(void *desc, size_t size, const void *defaults, size_t our_size) {
    if (!desc || !is_struct_size(size)) return;
    struct_write(desc, size, defaults, our_size);
    memcpy(desc, &size, sizeof size);
}

bool desc_read(void *ours, size_t our_size, const void *theirs, Error *error) {
    if (!need_pointer(theirs, "the description", error)) return false;
    size_t size = *(const size_t *)theirs;
    if (!is_struct_size(size))
        return FAIL(error, ERROR_ARGUMENT, "the description's size is %zu; set it up with its init call",
                    size);
    for (size_t i = our_size; i < size; i++)
        if (((const uint8_t *)theirs)[i])
            return FAIL(error, ERROR_ARGUMENT,
                        "the description asks for something that needs a later libgame");
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return true;
}

bool need_struct(const void *pointer, size_t size, const char *what, Error *error) {
    return need_pointer(pointer, what, error) &&
           (is_struct_size(size) || FAIL(error, ERROR_ARGUMENT, "%zu is not the size of %s", size, what));
}

bool need_array(const void *items, int32_t count, const char *what, Error *error) {
    if (count < 0) return FAIL(error, ERROR_ARGUMENT, "the count of %s is negative", what);
    return !count || need_pointer(items, what, error);
}

bool allow_text(const char *text, const char *what, Error *error) {
    return !text || text_is_utf8(text) || FAIL(error, ERROR_ARGUMENT, "%s is not UTF-8", what);
}

bool need_text(const char *text, const char *what, Error *error) {
    return need_pointer(text, what, error) && allow_text(text, what, error);
}

bool need_name(const char *name, const char *what, Error *error) {
    return need_pointer(name, what, error) && text_check_name(name, error);
}

bool keep_text(Arena *arena, const char **text, Error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text);
    return *text || FAIL_MEMORY(error);
}

bool take_whole(int32_t *value, int32_t fallback, int32_t least, int32_t most, const char *what,
                Error *error) {
    if (*value == GM_DEFAULT)
        *value = fallback;
    else if (*value < least || *value > most)
        return FAIL(error, ERROR_ARGUMENT, "%s must be from %d to %d, not %d", what, least, most, *value);
    return true;
}

bool take_color(int32_t *color, const char *what, Error *error) {
    if (*color == GM_DEFAULT) *color = -1;
    return (*color >= -1 && *color <= 0xffffff) || FAIL(error, ERROR_ARGUMENT, "%s must be 0xRRGGBB", what);
}

bool take_size(int32_t width, int32_t height, int32_t most, Size *size, Error *error) {
    *size = (Size){width == GM_DEFAULT ? 0 : width, height == GM_DEFAULT ? 0 : height};
    return (!size->w && !size->h) || (min32(size->w, size->h) >= 1 && max32(size->w, size->h) <= most) ||
           FAIL(error, ERROR_ARGUMENT, "a width and a height must be from 1 to %d, not %d by %d", most,
                size->w, size->h);
}

bool take_rect(Rect *rect, Rect fallback, int32_t most, Error *error) {
    return take_whole(&rect->x, fallback.x, -most, most, "x", error) &&
           take_whole(&rect->y, fallback.y, -most, most, "y", error) &&
           take_whole(&rect->w, fallback.w, 0, most, "the width", error) &&
           take_whole(&rect->h, fallback.h, 0, most, "the height", error);
}

bool need_number(double value, Number least, Number most, const char *what, Number *number, Error *error) {
    return (number_from_double(value, number) && *number >= least && *number <= most) ||
           FAIL(error, ERROR_ARGUMENT, "%s must be from %.10g to %.10g, not %.10g", what,
                number_to_double(least), number_to_double(most), value);
}

bool take_number(double value, Number least, Number most, const char *what, Number *number, Error *error) {
    return isnan(value) || need_number(value, least, most, what, number, error);
}

bool need_vec(double x, double y, const char *what, Vec *vec, Error *error) {
    const Number far = number_of(MAX_COORDINATE);
    return need_number(x, -far, far, what, &vec->x, error) && need_number(y, -far, far, what, &vec->y, error);
}

bool take_vec(double x, double y, const char *what, Vec *vec, Error *error) {
    const Number far = number_of(MAX_COORDINATE);
    return take_number(x, -far, far, what, &vec->x, error) && take_number(y, -far, far, what, &vec->y, error);
}
