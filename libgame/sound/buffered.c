#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/lookahead.h"
#include "sound/source.h"

enum { BLOCK_FRAMES = 2048, BLOCKS = 12 }; /* Half a second. */

typedef struct Buffered {
    Source source;
    Source *slow;
    Lookahead *ahead;
} Buffered;

static void read_block(void *context, int64_t at, Piece *piece) {
    Source *slow = context;
    piece->start = at - at % BLOCK_FRAMES;
    piece->end = min64(piece->start + BLOCK_FRAMES, slow->length);
    int32_t count = (int32_t)(piece->end - piece->start);
    int32_t got = slow->kind->read(slow, piece->start, piece->data, count, true);
    memset((Stereo *)piece->data + got, 0, (size_t)(count - got) * sizeof(Stereo));
}

static int32_t read_buffered(Source *source, int64_t position, Stereo *frames, int32_t count, bool wait) {
    int32_t done = 0;
    while (done < count) {
        int64_t at = position + done;
        const Piece *piece = lookahead_get(((Buffered *)source)->ahead, at, wait);
        if (!piece) break;
        int32_t part = (int32_t)min64(count - done, piece->end - at);
        memcpy(frames + done, (const Stereo *)piece->data + (at - piece->start),
               (size_t)part * sizeof *frames);
        done += part;
    }
    return done;
}

static void close_buffered(Source *source) {
    Buffered *buffered = (Buffered *)source;
    lookahead_stop(buffered->ahead);
    buffered->slow->kind->close(buffered->slow);
    free(buffered);
}

Source *source_buffered(Source *slow, int64_t first, Error *error) {
    static const SourceKind kind = {read_buffered, close_buffered};
    LookaheadPlan plan = {.make = read_block,
                          .context = slow,
                          .length = slow->length,
                          .first = clamp64(first, 0, slow->length - 1),
                          .pieces = BLOCKS,
                          .bytes = BLOCK_FRAMES * sizeof(Stereo)};
    Buffered *buffered = malloc(sizeof *buffered);
    Lookahead *ahead = buffered || FAIL_MEMORY(error) ? lookahead_start(&plan, error) : NULL;
    if (ahead) {
        *buffered = (Buffered){{&kind, slow->length}, slow, ahead};
        return &buffered->source;
    }
    free(buffered);
    slow->kind->close(slow);
    return NULL;
}
