/* The frames of MPEG audio, and the Xing and LAME tags that give its exact length. */
#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/headers.h"

enum {
    FARTHEST_START = 65536,
    RUN = 4,             /* This many frames in a row are no accident. */
    DECODER_DELAY = 529, /* In frames of sound, which LAME's tag leaves out of its own delay. */
};

typedef struct Head {
    int32_t rate, channels, frames, bytes;
    int32_t tag; /* Where a Xing tag would be. */
} Head;

static bool read_head(Reader *reader, int64_t at, Head *head) {
    static const int16_t kilobits[][15] = {
        {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448}, /* MPEG-1, by layer. */
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256}, /* Later ones: I; II and III. */
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}};
    static const int32_t rates[] = {44100, 48000, 32000};
    const uint8_t *bytes = reader_peek(reader, at, 4);
    if (!bytes || bytes[0] != 0xFF || bytes[1] >> 5 != 7) return false;
    int32_t version = bytes[1] >> 3 & 3, layer = 4 - (bytes[1] >> 1 & 3);
    int32_t speed = bytes[2] >> 4, rate = bytes[2] >> 2 & 3, slot = layer == 1 ? 4 : 1;
    if (version == 1 || layer == 4 || speed == 0 || speed == 15 || rate == 3) return false;
    bool first = version == 3;
    head->rate = rates[rate] / (first ? 1 : version == 2 ? 2 : 4);
    head->channels = bytes[3] >> 6 == 3 ? 1 : 2;
    head->frames = layer == 1 ? 384 : layer == 2 || first ? 1152 : 576;
    int32_t bits = 1000 * kilobits[first ? layer - 1 : layer == 1 ? 3 : 4][speed];
    head->bytes = (head->frames / 8 / slot * bits / head->rate + (bytes[2] >> 1 & 1)) * slot;
    head->tag = 4 + (head->channels == 2 ? (first ? 32 : 17) : first ? 17 : 9);
    return true;
}

static bool read_like(Reader *reader, int64_t at, const Head *model, Head *head) {
    return read_head(reader, at, head) && head->rate == model->rate && head->frames == model->frames;
}

/* A shorter run will do if the sound ends with it. */
static bool begins_run(Reader *reader, int64_t at, int64_t end, Head *first) {
    if (!read_head(reader, at, first)) return false;
    Head head = *first;
    for (int32_t i = 1; i < RUN; i++) {
        at += head.bytes;
        if (at == end || (at == end - 128 && reader_has(reader, at, "TAG"))) return true;
        if (!read_like(reader, at, first, &head)) return false;
    }
    return true;
}

int64_t id3_skip(Reader *reader, int64_t at) {
    for (const uint8_t *tag; (tag = reader_peek(reader, at, 10)) && memcmp(tag, "ID3", 3) == 0;)
        at += (tag[5] & 0x10 ? 20 : 10) + (tag[6] << 21 | tag[7] << 14 | tag[8] << 7 | tag[9]);
    return at;
}

typedef struct Xing {
    int64_t count, bytes; /* Of the frames; 0 where it does not say. */
    int32_t delay, padding;
    bool exact;
} Xing;

/* True if the frame is a tag, and holds no sound. */
static bool read_xing(Reader *reader, int64_t frame, const Head *head, Xing *xing) {
    int64_t at = frame + head->tag;
    if (!reader_has(reader, at, "Xing") && !reader_has(reader, at, "Info"))
        return reader_has(reader, frame + 36, "VBRI");
    const uint8_t *tag = reader_peek(reader, at, 16);
    if (!tag) return true;
    int32_t has = tag[7];
    if (has & 1) xing->count = big_at(tag + 8, 4);
    if (has & 2) xing->bytes = big_at(tag + (has & 1 ? 12 : 8), 4);
    at += 8 + (has & 1 ? 4 : 0) + (has & 2 ? 4 : 0) + (has & 4 ? 100 : 0) + (has & 8 ? 4 : 0);
    const uint8_t *lame = at + 24 <= frame + head->bytes ? reader_peek(reader, at, 24) : NULL;
    xing->exact = lame && (memcmp(lame, "LAME", 4) == 0 || memcmp(lame, "Lav", 3) == 0);
    if (!xing->exact) return true;
    xing->delay = (int32_t)(big_at(lame + 21, 3) >> 12);
    xing->padding = (int32_t)(big_at(lame + 21, 3) & 0xFFF);
    return true;
}

/* It passes over tags and damage. */
static int64_t count_frames(Reader *reader, int64_t at, int64_t end, const Head *model) {
    int64_t count = 0;
    for (bool lost = false; at < end && !reader->failed;) {
        Head head;
        lost = !read_like(reader, at, model, &head) || (lost && !begins_run(reader, at, end, &head));
        at = lost ? max64(id3_skip(reader, at), at + 1) : at + head.bytes;
        count += !lost && at <= end;
    }
    return count;
}

bool mp3_facts(Reader *reader, SoundFacts *facts) {
    int64_t at = facts->start, end = at + facts->size;
    Head head;
    for (; !begins_run(reader, at, end, &head); at++)
        if (at >= min64(end, facts->start + FARTHEST_START)) return false;
    Xing xing = {0};
    facts->start = at + (read_xing(reader, at, &head, &xing) ? head.bytes : 0);
    facts->size = end - facts->start;
    /* The tag of a file that was cut, or joined to another, no longer tells its length. */
    int64_t spare = end - at - xing.bytes;
    bool told = xing.count && xing.bytes && (spare == 0 || spare == 128);
    int64_t count = told ? xing.count : count_frames(reader, facts->start, end, &head);
    facts->cut |= count + 1 < xing.count; /* Some writers count the tag's own frame. */
    facts->skip = xing.exact ? xing.delay + DECODER_DELAY : 0;
    int32_t padding = facts->cut ? 0 : max32(xing.padding - DECODER_DELAY, 0);
    facts->frames = max64(count * head.frames - facts->skip - padding, 0);
    facts->coding = CODING_MP3;
    facts->rate = head.rate;
    facts->channels = head.channels;
    facts->width = 2;
    facts->real = true;
    return true;
}
