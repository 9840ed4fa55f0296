/* What a video is: found from its packets, since headers are often wrong. */
#include <libavutil/intreadwrite.h>
#include <libavutil/pixdesc.h>

#include "picture/video/ffmpeg/frames.h"

/* In microseconds. */
enum { TAIL = 1000000, SLACK = 200000 };

/* Times are the file's microseconds. */
typedef struct Tally {
    int64_t packets, keys;
    int64_t shown_end, decoded_start, decoded_end, total, any_end;
    bool lacks_times, ends_broken;
} Tally;

static void count_frame(const Container *container, Tally *tally) {
    const AVPacket *packet = container->packet;
    tally->ends_broken = packet->flags & AV_PKT_FLAG_CORRUPT;
    if (packet->flags & (AV_PKT_FLAG_CORRUPT | AV_PKT_FLAG_DISCARD)) return;
    int64_t shown = microseconds_of(container->video, packet->pts);
    int64_t decoded = microseconds_of(container->video, packet->dts);
    int64_t lasts = frame_time(container, packet->duration);
    tally->packets++;
    tally->keys += packet->flags & AV_PKT_FLAG_KEY;
    tally->total = min64(tally->total + lasts, INT64_MAX / 2);
    tally->lacks_times |= shown == AV_NOPTS_VALUE;
    if (shown != AV_NOPTS_VALUE) tally->shown_end = max64(tally->shown_end, shown + lasts);
    if (decoded == AV_NOPTS_VALUE) return;
    tally->decoded_start = min64(tally->decoded_start, decoded);
    tally->decoded_end = max64(tally->decoded_end, decoded + lasts);
}

static Tally count_to_end(Container *container) {
    const int64_t far = INT64_MAX / 4;
    Tally tally = {.shown_end = -far, .decoded_start = far, .decoded_end = -far, .any_end = -far};
    while (container_read(container, NULL)) {
        const AVPacket *packet = container->packet;
        const AVStream *stream = container->format->streams[packet->stream_index];
        if (stream == container->video) count_frame(container, &tally);
        if (packet->pts != AV_NOPTS_VALUE)
            tally.any_end = max64(tally.any_end, microseconds_of(stream, packet->pts) +
                                                     microseconds_of(stream, max64(packet->duration, 0)));
    }
    return tally;
}

/* Whether the file is shorter than its outermost chunks say. A large AVI has several. */
static bool riff_is_cut(const VideoInput *input) {
    uint8_t head[8];
    Error error;
    int64_t at = 0;
    while (input->read(input->stream, at, head, sizeof head, &error) == sizeof head &&
           !memcmp(head, "RIFF", 4)) {
        uint32_t size = AV_RL32(head + 4);
        if (size == UINT32_MAX) return false; /* It was written to a pipe. */
        if (at + 8 + size > input->size) return true;
        at += INT64_C(8) + size + size % 2;
    }
    return false;
}

static bool index_passes_end(const Container *container) {
    const AVIndexEntry *last =
        avformat_index_get_entry(container->video, avformat_index_get_entries_count(container->video) - 1);
    return last && last->pos > container->input.size - last->size;
}

/* Where the index lists every frame, only the end of the file need be read. */
static bool count_by_index(Container *container, Tally *tally) {
    AVStream *video = container->video;
    int count = avformat_index_get_entries_count(video);
    if (!container_is(container, "avi,mov") || count < 1 || count != video->nb_frames) return false;
    if (index_passes_end(container) || riff_is_cut(&container->input)) return false;
    int64_t first = microseconds_of(video, avformat_index_get_entry(video, 0)->timestamp);
    int64_t last = microseconds_of(video, avformat_index_get_entry(video, count - 1)->timestamp);
    if (first == AV_NOPTS_VALUE || last <= first + TAIL || !container_jump(container, last - TAIL))
        return false;
    *tally = count_to_end(container);
    if (!tally->packets) return false;
    tally->decoded_start = first;
    tally->packets = tally->keys = 0;
    for (int i = 0; i < count; i++) {
        int flags = avformat_index_get_entry(video, i)->flags;
        tally->packets += !(flags & AVINDEX_DISCARD_FRAME);
        tally->keys += (flags & AVINDEX_KEYFRAME) && !(flags & AVINDEX_DISCARD_FRAME);
    }
    return true;
}

static bool is_cut_short(const Container *container, const Tally *tally) {
    if (container_is(container, "avi")) return riff_is_cut(&container->input);
    if (tally->ends_broken) return true;
    if (container_is(container, "mov")) return index_passes_end(container);
    const AVFormatContext *format = container->format;
    return container_is(container, "matroska,flv") && format->duration != AV_NOPTS_VALUE &&
           format->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
           format->duration > max64(tally->any_end, tally->shown_end) + SLACK;
}

static int64_t length_of(const Frames *frames, const Tally *tally, bool cut_short) {
    const Container *container = &frames->container;
    int64_t decoded = tally->decoded_end - tally->decoded_start;
    if (container_is(container, "avi")) {
        /* A frame that is the same as the last is stored empty, and gives no packet. Each takes 8 bytes. */
        int64_t claimed = container->video->nb_frames;
        bool believed = !cut_short && claimed <= container->input.size / 8;
        return max64(decoded, believed ? microseconds_of(container->video, claimed) : 0);
    }
    int64_t length = max64(tally->shown_end - frames->origin, tally->lacks_times ? decoded : 0);
    return length > 0 ? length : tally->total;
}

static bool can_jump(const Frames *frames, const Tally *tally, bool indexed) {
    const Container *container = &frames->container;
    enum AVCodecID codec = frames->decoder->codec_id;
    const AVPixFmtDescriptor *pixels = av_pix_fmt_desc_get(frames->now.frame->format);
    /* A palette can change at any frame, and outlasts key frames. */
    if (!container_can_jump(container) || !pixels || pixels->flags & AV_PIX_FMT_FLAG_PAL) return false;
    /* With no index an AVI has every frame pass for a key frame, and loses count of them in a jump. */
    if (container_is(container, "avi") && !indexed) return false;
    const AVCodecDescriptor *about = avcodec_descriptor_get(codec);
    return codec_knows_keys(codec) || (about && about->props & AV_CODEC_PROP_INTRA_ONLY) ||
           tally->keys < tally->packets;
}

static bool find_facts(Frames *frames, VideoFacts *facts, Error *error) {
    Container *container = &frames->container;
    if (!frames_rewind(frames, error)) return false;
    const AVFrame *first = frames->now.frame;
    if (!check_video_size(first->width, first->height, error)) return false;
    Tally tally;
    bool indexed = count_by_index(container, &tally);
    if (!indexed) {
        if (!container_open(container, error)) return false;
        tally = count_to_end(container);
    }
    *facts = (VideoFacts){.size = {first->width, first->height}, .frames = max64(tally.packets, 1)};
    /* Left to choose, as it was here, the decoder takes Xvid's for what Xvid made. */
    facts->idct = frames->decoder->idct_algo == FF_IDCT_XVID ? FF_IDCT_XVID : FF_IDCT_SIMPLE;
    facts->has_sound = container->sound && avcodec_find_decoder(container->sound->codecpar->codec_id);
    facts->cut_short = is_cut_short(container, &tally);
    facts->length = max64(length_of(frames, &tally, facts->cut_short), 1);
    facts->can_jump = can_jump(frames, &tally, indexed || (!facts->cut_short && tally.keys < tally.packets));
    return facts->length <= INT64_C(3600) * AV_TIME_BASE * MAX_VIDEO_HOURS ||
           refuse(error, ERROR_LIMIT, "the video is too long: the limit is %d hours", MAX_VIDEO_HOURS);
}

bool measure(const VideoInput *input, VideoFacts *facts, Error *error) {
    Frames *frames = frames_open(input, &(VideoFacts){.idct = FF_IDCT_AUTO});
    if (!frames) return refuse(error, ERROR_MEMORY, "out of memory");
    bool ok = find_facts(frames, facts, error);
    frames_close(frames);
    return ok;
}
