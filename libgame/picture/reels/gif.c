/* GIF. giflib reads its blocks and unpacks its rows; the images are put together into frames here. */
#include <gif_lib.h>
#include <string.h>

#include "base/array.h"
#include "picture/codecs/codec.h"
#include "picture/pixel.h"
#include "picture/reels/flipbook.h"
#include "picture/reels/wide_codes.h"

enum {
    COLORS = 256,
    PIXELS_A_BYTE = 2731, /* A code of 12 bits stands for at most 4096. */
    CENTISECOND = MICROSECONDS / 100,
    USUAL_DELAY = 10 * CENTISECOND, /* What browsers give a frame that states none. */
    FEWEST_SLIDES = 3,
};

/* What stands before an image's pixels. */
typedef struct Image {
    Rect area;
    GraphicsControlBlock control;
    int32_t wide_bits; /* Of its plain codes, if giflib cannot unpack them; or 0. */
    bool controlled;   /* Whether the file has that block for it. */
} Image;

/* What opening learns of the images. */
typedef struct Survey {
    int64_t images, timed_frames, timed_length;
    int64_t slides; /* Those that hide all before them. */
    bool delays, controls, local_colors, mixed_keys, clears;
    bool open_frame; /* Whether the last image waits for another to end its frame. */
    Image first;
} Survey;

typedef struct Gif {
    Flipbook book;
    Survey survey;
    bool looped;       /* Whether the file says how often to play. */
    bool each_a_frame; /* For a file with no delays. */
    int64_t end;       /* Of the last good image. */
    uint32_t palette[COLORS];
    uint32_t clear, background; /* As the sheet holds them: colours or indices. */

    GifFileType *file;
    int64_t wide_bits_at; /* Where giflib is told of 8 instead, so that it reads the header; or 0. */
    Image last;           /* The one that was drawn last, */
    ARRAY(uint8_t) under; /* and what it hid, if that is to come back. */
    ARRAY(uint8_t) row;
} Gif;

static int read_bytes(GifFileType *file, GifByteType *bytes, int count) {
    Gif *gif = file->UserData;
    bool wide = gif->wide_bits_at && gif->book.reader.at == gif->wide_bits_at;
    int got = (int)reader_take(&gif->book.reader, bytes, (size_t)count);
    if (wide && got) bytes[0] = 8;
    return got;
}

static bool fail(const Gif *gif, int code, Error *error) {
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) return FAIL_MEMORY(error);
    const char *what = code == D_GIF_ERR_WRONG_RECORD   ? "a block is of no known kind"
                       : code == D_GIF_ERR_READ_FAILED  ? "its codes are too wide"
                       : code == D_GIF_ERR_EOF_TOO_SOON ? "an image has too few pixels"
                                                        : "an image cannot be unpacked";
    return FAIL_DAMAGED(&gif->book, what, error);
}

static bool check(const Gif *gif, int status, Error *error) {
    return status != GIF_ERROR || fail(gif, gif->file->Error, error);
}

static bool open_file(Gif *gif, Error *error) {
    int code = 0;
    gif->book.reader.at = 0;
    gif->file = DGifOpen(gif, read_bytes, &code);
    return gif->file || fail(gif, code, error);
}

/* A block begins with its length. */
static bool read_extension(Gif *gif, Image *image, Error *error) {
    int code;
    GifByteType *block;
    if (!check(gif, DGifGetExtension(gif->file, &code, &block), error)) return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(block[0], block + 1, &image->control))
        image->controlled = true;
    bool loops = block && code == APPLICATION_EXT_FUNC_CODE && block[0] == 11 &&
                 (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
    while (block) {
        if (!check(gif, DGifGetExtensionNext(gif->file, &block), error)) return false;
        if (!loops || gif->looped || !block || block[0] < 3 || block[1] != 1) continue;
        int32_t repeats = block[2] | block[3] << 8;
        gif->book.reel.info.plays = repeats ? repeats + 1 : 0;
        gif->looped = true;
    }
    return true;
}

/* Looks past an image's place and colours, for the width of its codes. */
static void peek_at_codes(Gif *gif, Image *image) {
    enum { FLAGS_AT = 8, HAS_COLORS = 0x80 };
    Reader *reader = &gif->book.reader;
    int64_t start = reader->at;
    reader->at += FLAGS_AT;
    uint32_t flags = reader_number(reader, 1);
    if (flags & HAS_COLORS) reader->at += 6 << (flags & 7);
    int32_t bits = (int32_t)reader_number(reader, 1);
    image->wide_bits = bits > 8 && bits < WIDEST_CODE ? bits : 0;
    gif->wide_bits_at = image->wide_bits ? reader->at - 1 : 0;
    reader->at = start;
}

/* Reads up to the next image's pixels, or to the file's end mark. */
static bool find_image(Gif *gif, Image *image, bool *found, Error *error) {
    Reader *reader = &gif->book.reader;
    *image = (Image){.control.TransparentColor = NO_TRANSPARENT_COLOR};
    *found = false;
    for (;;) {
        GifRecordType type;
        /* Some writers leave a zero between blocks. */
        while (!reader_number(reader, 1))
            if (reader->ran_out) return fail(gif, 0, error);
        reader->at--;
        if (!check(gif, DGifGetRecordType(gif->file, &type), error)) return false;
        *found = type == IMAGE_DESC_RECORD_TYPE;
        if (type != EXTENSION_RECORD_TYPE) break;
        if (!read_extension(gif, image, error)) return false;
    }
    if (!*found) return true;
    peek_at_codes(gif, image);
    /* Unlike DGifGetImageDesc, this keeps no list of the images. */
    if (!check(gif, DGifGetImageHeader(gif->file), error)) return false;
    const GifImageDesc *desc = &gif->file->Image;
    image->area = (Rect){desc->Left, desc->Top, desc->Width, desc->Height};
    return true;
}

static bool skip_pixels(Gif *gif, Error *error) {
    Reader *reader = &gif->book.reader;
    for (uint32_t length; (length = reader_number(reader, 1));) reader->at += length;
    return !reader->ran_out || fail(gif, 0, error);
}

/* An image with no delay is a part of the next frame, except that an animation may open with one. */
static bool ends_frame(const Image *image, bool first) {
    return image->control.DelayTime || (first && image->controlled);
}

static int64_t delay_of(const Image *image) {
    return image->control.DelayTime ? (int64_t)image->control.DelayTime * CENTISECOND : USUAL_DELAY;
}

static bool has_key(const Image *image) {
    return image->control.TransparentColor != NO_TRANSPARENT_COLOR;
}

static bool covers_all(const Gif *gif, const Image *image) {
    return rect_covers(image->area, rect_of_size(gif->book.reel.info.size));
}

/* The background's colour belongs to a picture that fills its frame. A sprite leaves nothing behind. */
static bool leaves_background(const Gif *gif, const Image *image) {
    return !has_key(image) && covers_all(gif, &gif->survey.first) && gif->file->SColorMap;
}

static void read_colors(const ColorMapObject *map, uint32_t *colors) {
    for (int32_t i = 0; i < COLORS; i++)
        colors[i] = map && i < map->ColorCount
                        ? color_of(map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue, 255)
                        : OPAQUE_BLACK;
}

static const ColorMapObject *colors_in_use(const Gif *gif) {
    return gif->file->Image.ColorMap ? gif->file->Image.ColorMap : gif->file->SColorMap;
}

static void count_image(Gif *gif, const Image *image) {
    Survey *survey = &gif->survey;
    bool first = !survey->images++, slide = covers_all(gif, image) && !has_key(image);
    int disposal = image->control.DisposalMode;
    if (first) {
        survey->first = *image;
        read_colors(colors_in_use(gif), gif->palette);
    }
    survey->slides += slide;
    survey->delays |= image->control.DelayTime != 0;
    survey->controls |= image->controlled;
    survey->local_colors |= gif->file->Image.ColorMap != NULL;
    survey->mixed_keys |= image->control.TransparentColor != survey->first.control.TransparentColor;
    survey->clears |= (first && (!slide || disposal == DISPOSE_PREVIOUS)) ||
                      (disposal == DISPOSE_BACKGROUND && !leaves_background(gif, image));
    survey->open_frame = !ends_frame(image, first);
    if (survey->open_frame) return;
    survey->timed_frames++;
    survey->timed_length += delay_of(image);
}

/* A screen of no size is the first image's. */
static bool take_size(Gif *gif, Rect first, Error *error) {
    Size size = {gif->file->SWidth, gif->file->SHeight};
    if (!size.w || !size.h) size = (Size){first.x + first.w, first.y + first.h};
    return flipbook_set_size(&gif->book, size, PIXELS_A_BYTE, error);
}

static bool survey_images(Gif *gif, Error *error) {
    if (!open_file(gif, error)) return false;
    gif->book.first_offset = gif->book.reader.at;
    gif->book.reel.info.plays = 1;
    for (;;) {
        Image image;
        bool found;
        if (!find_image(gif, &image, &found, error)) return false;
        if (!found) return true;
        if ((!gif->survey.images && !take_size(gif, image.area, error)) || !skip_pixels(gif, error))
            return false;
        count_image(gif, &image);
        gif->end = gif->book.reader.at;
    }
}

/* With no delays, images are the parts of one still, unless something shows that they are meant to move. */
static void count_frames(Gif *gif) {
    const Survey *survey = &gif->survey;
    ReelInfo *info = &gif->book.reel.info;
    gif->each_a_frame =
        !survey->delays && (gif->looped || survey->controls || survey->slides >= FEWEST_SLIDES);
    info->frames = gif->each_a_frame ? survey->images : survey->timed_frames + survey->open_frame;
    info->length = gif->each_a_frame ? survey->images * USUAL_DELAY
                                     : survey->timed_length + (survey->open_frame ? USUAL_DELAY : 0);
    if (info->frames == 1 && !survey->delays) info->length = INSTANT;
}

/* The sheet is indexed if all images share their colours, and an index can be spared for what is clear. */
static void choose_format(Gif *gif) {
    const Survey *survey = &gif->survey;
    const ColorMapObject *map = survey->images == 1 ? colors_in_use(gif) : gif->file->SColorMap;
    int32_t spare = has_key(&survey->first) && !survey->mixed_keys ? survey->first.control.TransparentColor
                    : survey->clears && map && map->ColorCount < COLORS ? COLORS - 1
                                                                        : -1;
    if ((survey->local_colors && survey->images > 1) || (survey->clears && spare < 0)) {
        gif->book.format = BITMAP_DIRECT;
    } else if (spare >= 0) {
        gif->clear = (uint32_t)spare;
        gif->palette[spare] = 0;
    }
}

static size_t unit_of(const Gif *gif) {
    return gif->book.format == BITMAP_DIRECT ? sizeof(uint32_t) : 1;
}

static uint8_t *sheet_at(const Gif *gif, int32_t x, int32_t y) {
    return gif->book.sheet.data + (size_t)y * gif->book.sheet.stride + (size_t)x * unit_of(gif);
}

static Rect seen_part(const Gif *gif, Rect area) {
    area = rect_intersect(area, rect_of_size(gif->book.sheet.size));
    return rect_is_empty(area) ? (Rect){0} : area;
}

static void fill(Gif *gif, Rect area, uint32_t value) {
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        void *row = sheet_at(gif, area.x, y);
        if (gif->book.format == BITMAP_INDEXED)
            memset(row, (int)value, (size_t)area.w);
        else
            for (int32_t x = 0; x < area.w; x++) ((uint32_t *)row)[x] = value;
    }
}

static void wipe(Flipbook *book) {
    Gif *gif = (Gif *)book;
    memcpy(book->sheet.palette, gif->palette, sizeof gif->palette);
    fill(gif, rect_of_size(book->sheet.size), gif->clear);
}

static bool keep_under(Gif *gif, Rect area, Error *error) {
    size_t bytes = (size_t)area.w * unit_of(gif);
    if (!ARRAY_RESERVE(&gif->under, (int64_t)bytes * area.h)) return FAIL_MEMORY(error);
    for (int32_t y = 0; y < area.h; y++)
        memcpy(gif->under.items + (size_t)y * bytes, sheet_at(gif, area.x, area.y + y), bytes);
    return true;
}

static void dispose(Flipbook *book) {
    Gif *gif = (Gif *)book;
    Rect area = seen_part(gif, gif->last.area);
    size_t bytes = (size_t)area.w * unit_of(gif);
    if (gif->last.control.DisposalMode == DISPOSE_BACKGROUND)
        fill(gif, area, leaves_background(gif, &gif->last) ? gif->background : gif->clear);
    else if (gif->last.control.DisposalMode == DISPOSE_PREVIOUS)
        for (int32_t y = 0; y < area.h; y++)
            memcpy(sheet_at(gif, area.x, area.y + y), gif->under.items + (size_t)y * bytes, bytes);
    else
        return;
    book->touched = rect_union(book->touched, area);
}

static void put_row(Gif *gif, Rect seen, int32_t y, const uint32_t *colors) {
    const uint8_t *from = gif->row.items;
    int key = gif->last.control.TransparentColor;
    void *to = sheet_at(gif, seen.x, y);
    if (gif->book.format == BITMAP_DIRECT) {
        for (int32_t x = 0; x < seen.w; x++)
            if (from[x] != key) ((uint32_t *)to)[x] = colors[from[x]];
    } else {
        /* An index past the colours is black, even the one that was taken for what is clear. */
        int taken = gif->palette[COLORS - 1] ? -1 : COLORS - 1;
        for (int32_t x = 0; x < seen.w; x++)
            if (from[x] != key) ((uint8_t *)to)[x] = from[x] == taken ? COLORS - 2 : from[x];
    }
}

static bool read_row(Gif *gif, WideCodes *wide, Error *error) {
    int32_t width = gif->last.area.w;
    if (wide) return wide_codes_read(wide, gif->row.items, width) || fail(gif, D_GIF_ERR_IMAGE_DEFECT, error);
    return check(gif, DGifGetLine(gif->file, gif->row.items, width), error);
}

static bool draw_rows(Gif *gif, Rect seen, WideCodes *wide, Error *error) {
    static const struct { int32_t first, step; } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    uint32_t colors[COLORS];
    read_colors(colors_in_use(gif), colors);
    /* Readers differ on whose colour the background's index names. This is Pillow's choice. */
    uint32_t index = (uint32_t)gif->file->SBackGroundColor % COLORS;
    gif->background = gif->book.format == BITMAP_DIRECT ? colors[index] : index;
    bool interlaced = gif->file->Image.Interlace;
    for (int32_t pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++) {
        for (int32_t y = passes[pass].first; y < gif->last.area.h; y += passes[pass].step) {
            if (!read_row(gif, wide, error)) return false;
            if (y < seen.h) put_row(gif, seen, seen.y + y, colors);
        }
    }
    return true;
}

static bool draw_image(Gif *gif, Error *error) {
    const Image *image = &gif->last;
    Rect seen = seen_part(gif, image->area);
    int64_t start = gif->book.reader.at;
    if (image->control.DisposalMode == DISPOSE_PREVIOUS && !keep_under(gif, seen, error)) return false;
    if (!ARRAY_RESERVE(&gif->row, image->area.w)) return FAIL_MEMORY(error);
    WideCodes *wide = image->wide_bits ? malloc(sizeof *wide) : NULL;
    if (image->wide_bits && !wide) return FAIL_MEMORY(error);
    if (wide) wide_codes_begin(wide, &gif->book.reader, image->wide_bits);
    gif->book.touched = rect_union(gif->book.touched, seen);
    bool ok = !seen.w || draw_rows(gif, seen, wide, error);
    free(wide);
    gif->book.reader.at = start;
    return ok && skip_pixels(gif, error);
}

static bool draw(Flipbook *book, int64_t *duration, Error *error) {
    Gif *gif = (Gif *)book;
    if (!gif->file && !open_file(gif, error)) return false;
    book->reader.at = book->next.offset;
    for (;; dispose(book)) {
        bool first = book->reader.at == book->first_offset, found;
        if (!find_image(gif, &gif->last, &found, error)) return false;
        if (!found) return FAIL_DAMAGED(book, "it has changed since it was opened", error);
        if (!draw_image(gif, error)) return false;
        if (gif->each_a_frame || ends_frame(&gif->last, first) || book->reader.at >= gif->end) break;
    }
    *duration = min64(delay_of(&gif->last), book->reel.info.length - book->next.time);
    return true;
}

static void disown(Flipbook *book) {
    Gif *gif = (Gif *)book;
    gif->file = NULL;
    memset(&gif->under, 0, sizeof gif->under);
    memset(&gif->row, 0, sizeof gif->row);
}

static void finish(Flipbook *book) {
    Gif *gif = (Gif *)book;
    if (gif->file) (void)DGifCloseFile(gif->file, NULL);
    ARRAY_FREE(&gif->under);
    ARRAY_FREE(&gif->row);
}

Reel *gif_reel_open(Stream *stream, Error *error) {
    static const FlipbookKind kind = {.size = sizeof(Gif),
                                      .wipe = wipe,
                                      .draw = draw,
                                      .leave = dispose,
                                      .disown = disown,
                                      .finish = finish};
    Gif *gif = (Gif *)flipbook_create(&kind, stream, error);
    if (!gif) return NULL;
    bool whole = survey_images(gif, error);
    if (gif->survey.images) {
        count_frames(gif);
        choose_format(gif);
    }
    return flipbook_opened(&gif->book, whole, error);
}
