/* What GIF and FLC share: each frame is drawn over the one before. A format says how to draw the next frame,
 * and this makes a reel of that, which seeks, finds what has changed and survives damage. */
#ifndef PICTURE_REELS_FLIPBOOK_H
#define PICTURE_REELS_FLIPBOOK_H

#include "picture/codecs/reader.h"
#include "picture/reels/reel.h"

enum { MAX_BOOKMARKS = 32 };

/* Where a frame begins. */
typedef struct Place {
    int64_t offset, time, frame;
} Place;

/* A place, and the sheet as it is before that frame is drawn. */
typedef struct Bookmark {
    Place place;
    Bitmap sheet;
} Bookmark;

typedef struct Flipbook Flipbook;

typedef struct FlipbookKind {
    size_t size; /* Of the format's struct, which begins with a Flipbook. A clone starts as a copy of it. */
    /* Makes the sheet what it is before the first frame. */
    void (*wipe)(Flipbook *book);
    /* Draws the frame at which the reader stands, and reads to its end. Errors give only the cause. */
    bool (*draw)(Flipbook *book, int64_t *duration, Error *error);
    /* Optional: does what the frame asks for once it has been shown. */
    void (*leave)(Flipbook *book);
    /* Optional: a copy forgets what the original owns, and `finish` frees it. */
    void (*disown)(Flipbook *book);
    void (*finish)(Flipbook *book);
} FlipbookKind;

struct Flipbook {
    Reel reel;
    const FlipbookKind *kind;
    Stream *stream;
    Reader reader;
    BitmapFormat format;
    int64_t first_offset;
    Bitmap sheet; /* Frames are drawn here, so that a damaged one is never seen. */
    Rect touched; /* Holds all in which that differs from the reel's frame. The format adds to it. */
    Place next;
    int64_t good_length; /* Less than the length, once a frame has proved to be damaged, */
    Error fault;         /* in this way. */
    int32_t bookmark_count;
    Bookmark *bookmarks; /* One for each equal part of the length; none until it is wound back. */
};

/* Gives the format's struct, otherwise zeroed. */
Flipbook *flipbook_create(const FlipbookKind *kind, Stream *stream, Error *error);

/* Refuses a size that the file is too short to fill, if each of its bytes gave `pixels_a_byte`. */
bool flipbook_set_size(Flipbook *book, Size size, int64_t pixels_a_byte, Error *error);

/* Ends opening, when the good frames have been counted. Unless all was `whole`, `error` has the cause: it
 * becomes the reel's damage, or if there is no frame the book is closed. */
Reel *flipbook_opened(Flipbook *book, bool whole, Error *error);

/* Gives as the cause that the file has ended, if it has, or else `what`. */
void flipbook_blame(const Flipbook *book, const char *what, Error *error);
#define FAIL_DAMAGED(book, what, error) (flipbook_blame(book, what, error), false)

ReelOpen gif_reel_open, flic_reel_open;

#endif
