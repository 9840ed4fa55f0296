#include "picture/video/ffmpeg/samples.h"

#include <libavutil/opt.h>
#include <libswresample/swresample.h>

#include "picture/video/ffmpeg/container.h"

/* In microseconds. */
enum {
    WARM_UP = 200000, /* A decoder needs some packets before its output is right. */
    NEAR = 1000000,   /* Ahead, where it is quicker to decode than to jump. */
    GAP = 40000,      /* Packets' times are rough. Only past this do they overrule the count of samples. */
};

struct Samples {
    Container container;
    int32_t rate;
    AVCodecContext *decoder;
    SwrContext *resampler;
    AVFrame *frame, *block; /* As decoded, and as converted. */
    int64_t origin;         /* Of the first picture, in the file's microseconds. */
    int64_t start;          /* Of the block. */
    int64_t read_to;
    bool placed; /* Whether `start` is known. */
    bool at_end, failed;
};

Samples *samples_open(const VideoInput *input, int32_t rate) {
    Samples *samples = av_malloc(sizeof *samples);
    if (!samples) return NULL;
    *samples = (Samples){.container.input = *input,
                         .rate = rate,
                         .resampler = swr_alloc(),
                         .frame = av_frame_alloc(),
                         .block = av_frame_alloc()};
    if (samples->resampler && samples->frame && samples->block) return samples;
    samples_close(samples);
    return NULL;
}

void samples_close(Samples *samples) {
    av_frame_free(&samples->frame);
    av_frame_free(&samples->block);
    swr_free(&samples->resampler);
    avcodec_free_context(&samples->decoder);
    container_close(&samples->container);
    av_free(samples);
}

static int64_t position_of(const Samples *samples, int64_t time) {
    return av_rescale(time, samples->rate, AV_TIME_BASE);
}

static void forget(Samples *samples) {
    swr_close(samples->resampler);
    av_frame_unref(samples->block);
    samples->start = 0;
    samples->placed = samples->at_end = false;
}

static bool rewind_sound(Samples *samples) {
    Container *container = &samples->container;
    Error error;
    forget(samples);
    avcodec_free_context(&samples->decoder);
    if (!container_open(container, &error) || !container->sound) return false;
    int64_t origin = microseconds_of(container->video, container->video->start_time);
    samples->origin = origin == AV_NOPTS_VALUE ? 0 : origin;
    samples->decoder = decoder_open(container->sound, FF_IDCT_AUTO, &error);
    return samples->decoder != NULL;
}

/* Damaged packets are passed over. */
static bool receive(Samples *samples) {
    Container *container = &samples->container;
    for (bool draining = false;;) {
        int status = avcodec_receive_frame(samples->decoder, samples->frame);
        if (status >= 0) return true;
        if (draining || status == AVERROR_EOF) return false;
        draining = !container_read(container, container->sound);
        (void)avcodec_send_packet(samples->decoder, draining ? NULL : container->packet);
    }
}

/* With no frame, it gives what the resampler holds back. */
static bool convert(Samples *samples, AVFrame *frame) {
    if (frame && frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
        av_channel_layout_default(&frame->ch_layout, frame->ch_layout.nb_channels);
    for (int tries = 0; tries < 2; tries++) {
        AVFrame *block = samples->block;
        av_frame_unref(block);
        block->format = AV_SAMPLE_FMT_FLT;
        block->sample_rate = samples->rate;
        block->ch_layout = (AVChannelLayout)AV_CHANNEL_LAYOUT_STEREO;
        /* Mono comes from both sides at its own level, and many channels are mixed so that they cannot clip.
         */
        bool mono = frame && frame->ch_layout.nb_channels == 1;
        av_opt_set_double(samples->resampler, "rematrix_volume", mono ? M_SQRT2 : 1, 0);
        av_opt_set_double(samples->resampler, "rematrix_maxval", 1, 0);
        if (swr_convert_frame(samples->resampler, block, frame) >= 0) return true;
        swr_close(samples->resampler); /* The format may have changed. */
    }
    av_frame_unref(samples->block);
    return false;
}

static void next_block(Samples *samples) {
    samples->start += samples->block->nb_samples;
    av_frame_unref(samples->block);
    if (!receive(samples)) {
        samples->at_end = true;
        if (swr_is_initialized(samples->resampler)) convert(samples, NULL);
        return;
    }
    int64_t time = microseconds_of(samples->container.sound, samples->frame->pts);
    if (time != AV_NOPTS_VALUE) {
        int64_t start = position_of(samples, time - samples->origin);
        if (swr_is_initialized(samples->resampler)) start -= swr_get_delay(samples->resampler, samples->rate);
        if (!samples->placed || llabs(start - samples->start) > position_of(samples, GAP))
            samples->start = start;
        samples->placed = true;
    }
    convert(samples, samples->frame);
}

static bool go_before(Samples *samples, int64_t position) {
    int64_t time = av_rescale(position, AV_TIME_BASE, samples->rate);
    for (int64_t back = WARM_UP; container_can_jump(&samples->container) && back < time; back *= 4) {
        if (!container_jump(&samples->container, samples->origin + time - back)) break;
        avcodec_flush_buffers(samples->decoder);
        forget(samples);
        next_block(samples);
        if (samples->placed && samples->start <= position - position_of(samples, WARM_UP / 2)) return true;
    }
    return rewind_sound(samples);
}

void samples_read(Samples *samples, int64_t position, float *pairs, int32_t count) {
    memset(pairs, 0, (size_t)count * 2 * sizeof *pairs);
    if (!samples->decoder && !samples->failed) samples->failed = !rewind_sound(samples);
    if (samples->failed) return;
    bool far = position > samples->read_to + position_of(samples, NEAR) && !samples->at_end &&
               container_can_jump(&samples->container);
    if (position < samples->read_to || far) samples->failed = !go_before(samples, position);
    if (samples->failed) return;
    int64_t end = samples->read_to = position + count;
    for (;; next_block(samples)) {
        int64_t block_end = samples->start + samples->block->nb_samples;
        int64_t from = max64(position, samples->start), to = min64(end, block_end);
        if (from < to)
            memcpy(pairs + 2 * (from - position),
                   (const float *)samples->block->data[0] + 2 * (from - samples->start),
                   (size_t)(to - from) * 2 * sizeof *pairs);
        if (block_end >= end || samples->at_end) return;
    }
}
