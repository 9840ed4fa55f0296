/* Checks on what a host passes in. `what` is the argument's name, for the error. */
#ifndef API_ARGUMENTS_H
#define API_ARGUMENTS_H

#include <stddef.h>

#include "base/arena.h"
#include "base/error.h"
#include "base/geometry.h"

/* The longest time that a host can pass. In nanoseconds it fits 64 bits. */
enum { MAX_SECONDS = 1000000000 };

/* Writes one of our structs into a host's, which was compiled with other headers if its size differs. */
void struct_write(void *theirs, size_t their_size, const void *ours, size_t our_size);

/* The same for a description, which then says its own size. */
void desc_init(void *desc, size_t size, const void *defaults, size_t our_size);

/* Lays a host's description over the defaults. One from later headers must not use what they add. */
bool desc_read(void *ours, size_t our_size, const void *theirs, Error *error);
#define DESC_READ(ours, theirs, error) desc_read(ours, sizeof *(ours), theirs, error)

/* Checks the room for a struct_write. */
bool need_struct(const void *pointer, size_t size, const char *what, Error *error);

/* Inline, so that analysers see that the pointer is not NULL afterwards. */
static inline bool need_pointer(const void *pointer, const char *what, Error *error) {
    return pointer || FAIL(error, ERROR_ARGUMENT, "%s is missing", what);
}

/* The place for a result, which is cleared so that a failed call leaves nothing stale in it. */
static inline bool need_result(uint64_t *result, Error *error) {
    if (result) *result = 0;
    return need_pointer(result, "the place for the result", error);
}

static inline bool need_list_result(const void *items, int32_t *count, Error *error) {
    if (count) *count = 0;
    return need_pointer(items, "the place for the list", error) &&
           need_pointer(count, "the place for the count", error);
}

bool need_array(const void *items, int32_t count, const char *what, Error *error);

/* The first of these allows NULL. */
bool allow_text(const char *text, const char *what, Error *error);
bool need_text(const char *text, const char *what, Error *error);
bool need_name(const char *name, const char *what, Error *error);

/* Replaces text, unless it is NULL, by a copy in the arena. */
bool keep_text(Arena *arena, const char **text, Error *error);

/* Turns GM_DEFAULT into `fallback`, and holds any other value to a range. */
bool take_whole(int32_t *value, int32_t fallback, int32_t least, int32_t most, const char *what,
                Error *error);

/* 0xRRGGBB, or -1 for none. */
bool take_color(int32_t *color, const char *what, Error *error);

/* A width and a height, which are both given or both left at 0. */
bool take_size(int32_t width, int32_t height, int32_t most, Size *size, Error *error);

/* Each part lies within `most` of zero, and neither side is negative. */
bool take_rect(Rect *rect, Rect fallback, int32_t most, Error *error);

bool need_number(double value, Number least, Number most, const char *what, Number *number, Error *error);

/* The same, but NaN leaves `number` as it is. */
bool take_number(double value, Number least, Number most, const char *what, Number *number, Error *error);

/* A position or a velocity. */
bool need_vec(double x, double y, const char *what, Vec *vec, Error *error);
bool take_vec(double x, double y, const char *what, Vec *vec, Error *error);

#endif
