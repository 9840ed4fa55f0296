/* The protocol's smallest parts: numbers of any length, text and values. Writing goes to a Buffer. In reading
 * the first fault sticks, and all that follows it reads as zero, so a reader checks once, at the end. */
#ifndef NET_WIRE_BYTES_H
#define NET_WIRE_BYTES_H

#include "base/buffer.h"
#include "base/geometry.h"
#include "model/value.h"

enum { MAX_VARINT_BYTES = 10 };

typedef struct Blob {
    const uint8_t *bytes;
    size_t size;
} Blob;

static inline Blob blob_of(const Buffer *buffer) {
    return (Blob){(const uint8_t *)buffer_text(buffer), (size_t)buffer->bytes.count};
}

/* Gives how many bytes it took. */
int32_t varint_spell(uint64_t number, uint8_t bytes[MAX_VARINT_BYTES]);

void wire_put(Buffer *out, uint64_t number);
void wire_put_signed(Buffer *out, int64_t number);
void wire_put_index(Buffer *out, int32_t index); /* It may be NONE. */
void wire_put_point(Buffer *out, Point point);
void wire_put_vec(Buffer *out, Vec vec);
void wire_put_rect(Buffer *out, Rect rect);
void wire_put_ref(Buffer *out, Ref ref);
void wire_put_text(Buffer *out, const char *text); /* NULL is "", and bad bytes become U+FFFD. */
void wire_put_value(Buffer *out, Value value);
void wire_put_blob(Buffer *out, Blob blob); /* After its size. */

/* Adds just the bytes. A failure of the other buffer is passed on. */
void wire_append(Buffer *out, const Buffer *other);

typedef struct Intake {
    const uint8_t *at, *end;
    const char *fault; /* The first, or NULL. */
    bool starved;      /* That was no fault of the input's. */
} Intake;

static inline Intake intake_over(Blob blob) {
    return (Intake){.at = blob.bytes, .end = blob.size ? blob.bytes + blob.size : blob.bytes};
}

/* Each passes `ok` on, unless there has been a fault. The second is for memory. */
bool intake_need(Intake *in, bool ok, const char *fault);
bool intake_got(Intake *in, bool ok);

/* False if there was a fault, or bytes are left. `what` names the whole, for the error. */
bool intake_finish(Intake *in, const char *what, Error *error);

uint64_t wire_get(Intake *in, uint64_t most);
int64_t wire_get_signed(Intake *in, int64_t least, int64_t most); /* A fault gives the nearest to zero. */
int32_t wire_get_index(Intake *in, int32_t count);                /* Below the count, or NONE. */

/* Of things that each take a byte at least, so that no room is made for more than can follow. */
int32_t wire_get_count(Intake *in, int32_t most);

/* Within the coordinates of a world, give or take a picture. */
Point wire_get_point(Intake *in);
Vec wire_get_vec(Intake *in);
Rect wire_get_rect(Intake *in);
Ref wire_get_ref(Intake *in);

/* These borrow the input. Text is never NULL. */
const char *wire_get_text(Intake *in);
Blob wire_get_blob(Intake *in);
Blob wire_get_rest(Intake *in);

/* These are owned, and none after a fault. The second is text with no tag before it. */
Value wire_get_value(Intake *in);
Value wire_get_kept_text(Intake *in);

#endif
