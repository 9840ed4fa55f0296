/* An animation or a video, read from its stream a frame at a time, so that memory does not grow with its
 * length. Times are microseconds from its start. Errors name the stream. */
#ifndef PICTURE_REELS_REEL_H
#define PICTURE_REELS_REEL_H

#include "files/stream.h"
#include "picture/bitmap.h"

enum {
    MICROSECONDS = 1000000,
    INSTANT = 1, /* The length of a lone frame whose file gives it none. */
};

typedef struct ReelInfo {
    Size size;
    int64_t frames,
        length;    /* Both are above 0. They count only the good frames, where that is cheap to tell. */
    int32_t plays; /* How often the file asks to be played; 0 for ever. */
    bool has_sound;
} ReelInfo;

typedef struct Reel Reel;

typedef struct ReelKind {
    /* Shows the frame of that time, which lies within the length. The same time always gives the same pixels.
     * At a damaged frame it fails, and goes on showing the last good one. */
    bool (*seek)(Reel *reel, int64_t time, Error *error);
    /* Another reel of the same stream, which has shown no frame yet. */
    Reel *(*clone)(const Reel *reel, Error *error);
    void (*close)(Reel *reel);
    const char *module; /* That decodes it, or NULL. */
} ReelKind;

/* Each format's own struct begins with this. */
struct Reel {
    const ReelKind *kind;
    ReelInfo info;
    Bitmap frame; /* Direct or indexed. It has no pixels until the first seek, and then stays where it is. */
    int64_t start, end; /* Of the time in which that is shown. */
    Rect changed;       /* Holds all that the last seek changed. */
    Error damage;       /* If it is known to be cut short or damaged, how; otherwise of no kind. */
};

/* What a format provides. It retains the stream, and takes no memory for pixels. */
typedef Reel *ReelOpen(Stream *stream, Error *error);

#endif
