/* Ogg pages (RFC 3533), as far as the length of the Vorbis or Opus (RFC 7845) in them. */
#include <string.h>

#include "base/geometry.h"
#include "sound/decoders/headers.h"

enum { PAGE_HEAD = 27, LARGEST_PAGE = PAGE_HEAD + 255 + 255 * 255, FIRST = 2, LAST = 4, OPUS_RATE = 48000 };

typedef struct Page {
    int64_t body, end, serial;
    int64_t granule; /* The frames up to its last whole packet; negative if it has none. */
    int32_t flags, segments;
    uint8_t lacing[255];
} Page;

/* One of the sounds that follow each other in a file. */
typedef struct Link {
    Coding coding;
    int32_t rate, channels;
    int32_t skip;    /* The frames that Opus drops at the start. */
    int32_t longest; /* The most frames in a packet of Vorbis. */
    int64_t serial, first, last;
} Link;

static bool read_page(Reader *reader, int64_t at, Page *page) {
    const uint8_t *head = reader_peek(reader, at, PAGE_HEAD);
    if (!head || memcmp(head, "OggS\0", 5) != 0) return false;
    page->flags = head[5];
    page->granule = head[13] ? -1 : little_at(head + 6, 7);
    page->serial = little_at(head + 14, 4);
    page->segments = head[26];
    page->end = page->body = at + PAGE_HEAD + page->segments;
    const uint8_t *lacing = reader_peek(reader, at + PAGE_HEAD, page->segments);
    for (int32_t i = 0; lacing && i < page->segments; i++) page->end += page->lacing[i] = lacing[i];
    return lacing && page->end <= stream_size(reader->stream);
}

static bool begin_link(Reader *reader, const Page *page, Link *link) {
    const uint8_t *id = reader_peek(reader, page->body, 30);
    if (id && memcmp(id, "\1vorbis", 7) == 0)
        *link = (Link){CODING_VORBIS, (int32_t)min64(little_at(id + 12, 4), INT32_MAX), id[11],
                       .longest = (1 << (id[28] >> 4)) / 2};
    else if (id && memcmp(id, "OpusHead", 8) == 0)
        *link = (Link){CODING_OPUS, OPUS_RATE, id[9], .skip = (int32_t)little_at(id + 10, 2)};
    else
        return false;
    link->serial = page->serial;
    return true;
}

/* RFC 6716, section 3.1. */
static int32_t opus_frames(const uint8_t *packet) {
    static const int32_t silk[] = {480, 960, 1920, 2880};
    int32_t config = packet[0] >> 3, code = packet[0] & 3;
    int32_t each = config < 12 ? silk[config % 4] : config < 16 ? silk[config % 2] : 120 << config % 4;
    return each * (code == 0 ? 1 : code < 3 ? 2 : packet[1] & 63);
}

/* What was recorded from a broadcast does not begin at 0. For Vorbis this may be less than a page early. */
static int64_t first_granule(Reader *reader, const Page *page, const Link *link) {
    int64_t frames = 0, at = page->body, start = at;
    for (int32_t i = 0; i < page->segments; i++) {
        at += page->lacing[i];
        if (page->lacing[i] == 255) continue;
        const uint8_t *packet = reader_peek(reader, start, 2);
        frames += link->coding == CODING_OPUS && packet ? opus_frames(packet) : link->longest;
        start = at;
    }
    return max64(page->granule - frames, 0);
}

/* Most files are one link, and then the pages between need not be read. */
static bool find_last(Reader *reader, const Link *link, Page *last) {
    int64_t size = stream_size(reader->stream);
    for (int64_t at = size - PAGE_HEAD; at >= max64(size - LARGEST_PAGE, 0); at--)
        if (read_page(reader, at, last) && last->end == size)
            return last->serial == link->serial && last->flags & LAST && last->granule > 0;
    return false;
}

static bool end_link(Reader *reader, const Link *link, SoundFacts *facts) {
    if (!link->channels) return true;
    if (facts->channels &&
        (link->coding != facts->coding || link->rate != facts->rate || link->channels != facts->channels))
        return reader_refuse(reader, "its parts differ in coding, rate or channels; save it as one");
    facts->coding = link->coding;
    facts->rate = link->rate;
    facts->rough |= link->coding == CODING_VORBIS && link->first;
    facts->channels = link->channels;
    facts->frames = min64(facts->frames + max64(link->last - link->first - link->skip, 0), INT64_MAX / 2);
    return true;
}

bool ogg_facts(Reader *reader, SoundFacts *facts) {
    Link link = {0}, next;
    Page page, last;
    facts->width = 2;
    facts->real = true;
    for (int64_t at = 0; at < facts->size && !reader->failed; at++) {
        if (!read_page(reader, at, &page)) continue;
        if (page.flags & FIRST && (!link.channels || link.last) && begin_link(reader, &page, &next)) {
            if (!end_link(reader, &link, facts)) return false;
            link = next;
        }
        if (link.channels && page.serial == link.serial) {
            if (page.granule > 0 && !link.last) {
                link.first = first_granule(reader, &page, &link);
                if (!facts->channels && find_last(reader, &link, &last) && last.end > page.end) page = last;
            }
            link.last = max64(link.last, page.granule);
            /* Some writers never mark the last page. */
            facts->cut = !(page.flags & LAST) && (page.end < facts->size || !link.last);
        }
        at = page.end - 1;
    }
    if (!end_link(reader, &link, facts)) return false;
    return facts->channels || reader_refuse(reader, "this Ogg file holds neither Vorbis nor Opus");
}
