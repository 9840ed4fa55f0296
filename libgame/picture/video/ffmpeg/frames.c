#include "picture/video/ffmpeg/frames.h"

#include <libavutil/avstring.h>

#define NO_FRAME INT64_MAX

/* In microseconds: how far ahead it is quicker to decode than to jump, with an index and without. */
enum { NEAR = 100000, NEAR_UNINDEXED = 2000000, FIRST_RETREAT = 250000 };

bool codec_knows_keys(enum AVCodecID codec) {
    return av_match_name(avcodec_get_name(codec), "mpeg1video,mpeg2video,mpeg4,msmpeg4v2,msmpeg4v3,wmv1,wmv2,"
                                                  "h263,flv1,h264,hevc,vp8,vp9,av1,theora");
}

Frames *frames_open(const VideoInput *input, const VideoFacts *facts) {
    Frames *frames = av_malloc(sizeof *frames);
    if (!frames) return NULL;
    *frames = (Frames){.container.input = *input,
                       .facts = *facts,
                       .now.frame = av_frame_alloc(),
                       .next.frame = av_frame_alloc()};
    if (frames->now.frame && frames->next.frame) return frames;
    frames_close(frames);
    return NULL;
}

void frames_close(Frames *frames) {
    av_frame_free(&frames->now.frame);
    av_frame_free(&frames->next.frame);
    avcodec_free_context(&frames->decoder);
    container_close(&frames->container);
    colors_free(&frames->colors);
    av_free(frames);
}

/* Forgets what the decoder holds. It goes on at the next key frame. */
static void break_off(Frames *frames) {
    avcodec_flush_buffers(frames->decoder);
    frames->draining = false;
    frames->wants_key_packet = true;
    frames->wants_key_frame = codec_knows_keys(frames->decoder->codec_id);
}

/* At the end, or at a damaged packet, it has the decoder give up the good frames that it holds back. */
static void feed(Frames *frames) {
    Container *container = &frames->container;
    const AVPacket *packet = container->packet;
    do frames->at_end = !container_read(container, container->video);
    while (!frames->at_end && frames->wants_key_packet && !(packet->flags & AV_PKT_FLAG_KEY));
    frames->wants_key_packet = false;
    if (frames->at_end || packet->flags & AV_PKT_FLAG_CORRUPT ||
        avcodec_send_packet(frames->decoder, packet) < 0) {
        frames->draining = true;
        (void)avcodec_send_packet(frames->decoder, NULL);
    }
}

/* Decodes the next good frame into `next`. False if there is none. */
static bool receive(Frames *frames) {
    AVFrame *frame = frames->next.frame;
    for (;;) {
        int status = avcodec_receive_frame(frames->decoder, frame);
        if (status == AVERROR(EAGAIN) && !frames->draining) {
            feed(frames);
        } else if (status < 0 || frame->decode_error_flags || frame->flags & AV_FRAME_FLAG_CORRUPT) {
            if (frames->at_end) return false;
            frames->next.after_damage = true;
            break_off(frames);
        } else if (frame->key_frame || !frames->wants_key_frame) {
            frames->wants_key_frame = false;
            return true;
        }
    }
}

/* In the file's microseconds, or AV_NOPTS_VALUE. An AVI has only the times of decoding. */
static int64_t stamp_of(const Frames *frames, const AVFrame *frame) {
    bool own = frame->pts != AV_NOPTS_VALUE && !container_is(&frames->container, "avi");
    return microseconds_of(frames->container.video, own ? frame->pts : frame->pkt_dts);
}

static int64_t own_end(const Frames *frames) {
    return frames->now.start + frame_time(&frames->container, frames->now.frame->pkt_duration);
}

/* The frame in `next` becomes the one of that time, and the one after it is decoded. */
static void advance(Frames *frames, int64_t start) {
    AVFrame *spare = frames->now.frame;
    frames->now = (Good){.frame = frames->next.frame, .start = start};
    frames->next = (Good){.frame = spare, .start = NO_FRAME};
    while (receive(frames)) {
        int64_t stamp = stamp_of(frames, frames->next.frame);
        int64_t time = stamp == AV_NOPTS_VALUE ? own_end(frames) : stamp - frames->origin;
        if (time <= start) continue;
        frames->next.start = time;
        return;
    }
}

bool frames_rewind(Frames *frames, Error *error) {
    avcodec_free_context(&frames->decoder);
    if (!container_open(&frames->container, error)) return false;
    frames->decoder = decoder_open(frames->container.video, frames->facts.idct, error);
    if (!frames->decoder) return false;
    frames->wants_key_packet = frames->wants_key_frame = frames->draining = frames->at_end = false;
    frames->next.after_damage = false;
    if (!receive(frames)) {
        avcodec_free_context(&frames->decoder);
        return refuse(error, ERROR_DATA, "the video is damaged or cut short: no frame of it can be decoded");
    }
    /* If its start is damaged, the first good frame stands in for what is lost. */
    const AVStream *video = frames->container.video;
    int64_t stamp = frames->next.after_damage ? microseconds_of(video, video->start_time)
                                              : stamp_of(frames, frames->next.frame);
    frames->origin = stamp == AV_NOPTS_VALUE ? 0 : stamp;
    advance(frames, 0);
    return true;
}

/* Goes to a good key frame at or before a time. Containers seek roughly, so it looks at where it has landed.
 */
static bool go_before(Frames *frames, int64_t time, Error *error) {
    for (int64_t back = 0; frames->facts.can_jump && back < time; back = back ? back * 4 : FIRST_RETREAT) {
        if (!container_jump(&frames->container, frames->origin + time - back)) break;
        break_off(frames);
        frames->at_end = false;
        int64_t stamp = receive(frames) ? stamp_of(frames, frames->next.frame) : AV_NOPTS_VALUE;
        if (stamp == AV_NOPTS_VALUE || stamp - frames->origin > time) continue;
        if (stamp <= frames->origin) break;
        advance(frames, stamp - frames->origin);
        return true;
    }
    return frames_rewind(frames, error);
}

static bool worth_a_jump(const Frames *frames, int64_t time) {
    if (!frames->facts.can_jump || time - frames->next.start < NEAR) return false;
    AVStream *video = frames->container.video;
    int64_t stamp = av_rescale_q(frames->origin + time, AV_TIME_BASE_Q, video->time_base);
    const AVIndexEntry *key = avformat_index_get_entry_from_timestamp(video, stamp, AVSEEK_FLAG_BACKWARD);
    if (key && microseconds_of(video, key->timestamp) - frames->origin > frames->next.start) return true;
    /* Other containers' indexes are read only at the first jump, or grow as they are read. */
    return !container_is(&frames->container, "avi,mov") && time - frames->next.start >= NEAR_UNINDEXED;
}

static VideoSpan span_at(const Frames *frames, int64_t time) {
    int64_t start = frames->now.start, end = min64(frames->next.start, frames->facts.length);
    int64_t good = own_end(frames);
    /* Times are rounded, so less than half a frame is no loss. */
    if (!frames->next.after_damage || end - good < (good - start + 1) / 2)
        return (VideoSpan){start, end, false};
    return time < good ? (VideoSpan){start, good, false} : (VideoSpan){good, end, true};
}

bool frames_read(Frames *frames, int64_t time, uint32_t *pixels, VideoSpan *span, Error *error) {
    /* The first frame always comes first, since it can tell a decoder how to read the rest. */
    if (!frames->decoder && !frames_rewind(frames, error)) return false;
    if ((time < frames->now.start || worth_a_jump(frames, time)) && !go_before(frames, time, error))
        return false;
    while (frames->next.start <= time) advance(frames, frames->next.start);
    *span = span_at(frames, time);
    return colors_convert(&frames->colors, frames->now.frame, frames->facts.size, pixels) ||
           refuse(error, ERROR_DATA, "the video's pixels cannot be converted");
}
