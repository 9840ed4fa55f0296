/* FLAC's STREAMINFO block, and its last frame where that does not give the length (RFC 9639). */
#include "base/geometry.h"
#include "sound/decoders/headers.h"

enum { INFO_BYTES = 34, LONGEST_HEAD = 16, LARGEST_FRAME = 1 << 21 };

static bool checks_out(const uint8_t *bytes, int32_t count) {
    uint8_t crc = 0;
    for (int32_t i = 0; i < count; i++) {
        crc ^= bytes[i];
        for (int32_t bit = 0; bit < 8; bit++) crc = (uint8_t)(crc << 1 ^ (crc & 0x80 ? 7 : 0));
    }
    return crc == 0;
}

/* Gives the frames of the sound up to the end of a FLAC frame, or 0 if this is not the head of one. */
static int64_t frames_through(const uint8_t *head, int64_t usual_block) {
    int32_t block = head[2] >> 4, rate = head[2] & 15, ones = 0, at = 5;
    if (head[0] != 0xFF || head[1] >> 1 != 0x7C || !block || rate == 15 || head[3] & 1) return 0;
    while (head[4] << ones & 0x80) ones++; /* The number is coded as UTF-8 is. */
    if (ones == 1 || ones == 8) return 0;
    int64_t number = head[4] & 0x7F >> ones;
    for (; at < 4 + ones; at++) {
        if (head[at] >> 6 != 2) return 0;
        number = number << 6 | (head[at] & 63);
    }
    int32_t extra = block == 6 || block == 7 ? block - 5 : 0;
    int64_t frames = extra        ? big_at(head + at, extra) + 1
                     : block == 1 ? 192
                     : block < 6  ? 144 << block
                                  : 1 << block;
    at += extra + (rate < 12 ? 0 : rate == 12 ? 1 : 2);
    return checks_out(head, at + 1) ? (head[1] & 1 ? number : number * usual_block) + frames : 0;
}

/* An encoder that wrote to a pipe could not go back to fill in the length. */
static int64_t find_length(Reader *reader, const SoundFacts *facts, int64_t usual_block) {
    int64_t end = facts->start + facts->size;
    for (int64_t at = end - 1; at > max64(end - LARGEST_FRAME, facts->start + 8 + INFO_BYTES - 1); at--) {
        uint8_t head[LONGEST_HEAD] = {0};
        int32_t count = (int32_t)min64(end - at, LONGEST_HEAD);
        const uint8_t *bytes = reader_peek(reader, at, count);
        if (!bytes || *bytes != 0xFF) continue;
        for (int32_t i = 0; i < count; i++) head[i] = bytes[i];
        int32_t layout = head[3] >> 4, channels = layout < 8 ? layout + 1 : layout < 11 ? 2 : 0;
        int64_t frames = channels == facts->channels ? frames_through(head, usual_block) : 0;
        if (frames) return frames;
    }
    return 0;
}

bool flac_facts(Reader *reader, SoundFacts *facts) {
    const uint8_t *block = reader_peek(reader, facts->start + 4, 4 + INFO_BYTES);
    if (!block || block[0] & 0x7F) return reader_refuse(reader, "its FLAC header is damaged");
    const uint8_t *info = block + 4;
    uint64_t packed = number_at(info + 10, 8, true);
    facts->coding = CODING_FLAC;
    facts->rate = (int32_t)(packed >> 44);
    facts->channels = (int32_t)(packed >> 41 & 7) + 1;
    facts->width = (int32_t)(packed >> 36 & 31) / 8 + 1;
    facts->frames = (int64_t)(packed & 0xFFFFFFFFF);
    if (!facts->frames) facts->frames = find_length(reader, facts, big_at(info + 2, 2));
    return true;
}
