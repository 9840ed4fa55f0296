#include "picture/video/ffmpeg/container.h"

#include <libavutil/avstring.h>

enum { READ_BUFFER = 1 << 15, MAX_STREAMS = 64, FALLBACK_FPS = 25 };

/* Only what holds all of its data itself: no playlist, list of files or sequence of pictures. */
static const char formats[] = "avi,mov,matroska,ogg,flv,asf,nut,ivf,mpeg,mpegts,mpegvideo,rm,dv,yuv4mpegpipe,"
                              "smk,bink,roq,ipmovie,wsvqa,wc3movie,film_cpk,4xm,ea,vmd,smush,thp,dxa";

bool refuse(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = kind;
    return false;
}

bool check_video_size(int64_t width, int64_t height, Error *error) {
    if (width >= 0 && height >= 0 && max64(width, height) <= MAX_VIDEO_SIDE &&
        width * height <= MAX_VIDEO_PIXELS)
        return true;
    return refuse(error, ERROR_LIMIT,
                  "a video of %jd by %jd is too large: the limits are %d a side and %d pixels in all",
                  (intmax_t)width, (intmax_t)height, MAX_VIDEO_SIDE, MAX_VIDEO_PIXELS);
}

static int read_bytes(void *opaque, uint8_t *bytes, int size) {
    Container *container = opaque;
    Error error;
    int64_t got =
        container->input.read(container->input.stream, container->offset, bytes, (size_t)size, &error);
    if (got <= 0) return got ? AVERROR(EIO) : AVERROR_EOF;
    container->offset += got;
    return (int)got;
}

/* FFmpeg turns a relative seek into an absolute one, and asks for the size rather than seek from the end. */
static int64_t seek_bytes(void *opaque, int64_t offset, int whence) {
    Container *container = opaque;
    if (whence & AVSEEK_SIZE) return container->input.size;
    if ((whence & ~AVSEEK_FORCE) != SEEK_SET || offset < 0) return AVERROR(EINVAL);
    return container->offset = offset;
}

static int open_nothing(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                        AVDictionary **options) {
    (void)format, (void)io, (void)url, (void)flags, (void)options;
    return AVERROR(EPERM);
}

static bool allocate(Container *container) {
    uint8_t *buffer = av_malloc(READ_BUFFER);
    if (buffer)
        container->io = avio_alloc_context(buffer, READ_BUFFER, 0, container, read_bytes, NULL, seek_bytes);
    if (!container->io) av_free(buffer);
    container->packet = av_packet_alloc();
    AVFormatContext *format = container->format = avformat_alloc_context();
    if (!container->io || !container->packet || !format) return false;
    format->pb = container->io;
    format->flags |= AVFMT_FLAG_CUSTOM_IO;
    format->io_open = open_nothing;
    format->max_streams = MAX_STREAMS;
    format->protocol_whitelist = av_strdup("none");
    return format->protocol_whitelist != NULL;
}

static bool check_sizes(const AVFormatContext *format, Error *error) {
    for (unsigned i = 0; i < format->nb_streams; i++) {
        const AVCodecParameters *codec = format->streams[i]->codecpar;
        if (codec->codec_type == AVMEDIA_TYPE_VIDEO && !check_video_size(codec->width, codec->height, error))
            return false;
    }
    return true;
}

/* This decodes a little, so it is held to the limit too. */
static void study_streams(AVFormatContext *format) {
    AVDictionary *options[MAX_STREAMS] = {0};
    for (unsigned i = 0; i < format->nb_streams; i++)
        av_dict_set_int(&options[i], "max_pixels", MAX_VIDEO_PIXELS, 0);
    (void)avformat_find_stream_info(format, options);
    for (unsigned i = 0; i < MAX_STREAMS; i++) av_dict_free(&options[i]);
}

/* The first that is marked as the default, or else the first. An album's cover is no video. */
static AVStream *choose(const AVFormatContext *format, enum AVMediaType type) {
    AVStream *chosen = NULL;
    for (unsigned i = 0; i < format->nb_streams; i++) {
        AVStream *stream = format->streams[i];
        if (stream->codecpar->codec_type != type || stream->disposition & AV_DISPOSITION_ATTACHED_PIC)
            continue;
        if (stream->disposition & AV_DISPOSITION_DEFAULT) return stream;
        if (!chosen) chosen = stream;
    }
    return chosen;
}

bool container_open(Container *container, Error *error) {
    container_close(container);
    if (!allocate(container)) return refuse(error, ERROR_MEMORY, "out of memory");
    const AVInputFormat *kind = NULL;
    if (av_probe_input_buffer2(container->io, &kind, "", NULL, 0, 0) < 0)
        return refuse(error, ERROR_DATA, "it is no picture, animation or video of a known format");
    if (av_match_list(kind->name, formats, ',') <= 0)
        return refuse(error, ERROR_DATA, "its format (%s) is not one that is read",
                      kind->long_name ? kind->long_name : kind->name);
    if (avformat_open_input(&container->format, "", kind, NULL) < 0)
        return refuse(error, ERROR_DATA, "the video's header is damaged or cut short");
    if (!check_sizes(container->format, error)) return false;
    study_streams(container->format);
    if (!check_sizes(container->format, error)) return false;
    container->video = choose(container->format, AVMEDIA_TYPE_VIDEO);
    container->sound = choose(container->format, AVMEDIA_TYPE_AUDIO);
    return container->video || refuse(error, ERROR_DATA, "it holds no pictures");
}

void container_close(Container *container) {
    avformat_close_input(&container->format);
    if (container->io) av_freep(&container->io->buffer);
    avio_context_free(&container->io);
    av_packet_free(&container->packet);
    *container = (Container){.input = container->input};
}

bool container_is(const Container *container, const char *names) {
    return av_match_list(container->format->iformat->name, names, ',') > 0;
}

bool container_can_jump(const Container *container) {
    return container_is(container, "avi,mov,matroska,ogg,flv,asf,nut");
}

bool container_jump(Container *container, int64_t time) {
    int64_t stamp = av_rescale_q(time, AV_TIME_BASE_Q, container->video->time_base);
    return av_seek_frame(container->format, container->video->index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

bool container_read(Container *container, const AVStream *stream) {
    do {
        av_packet_unref(container->packet);
        if (av_read_frame(container->format, container->packet) < 0) return false;
    } while (!container->packet->size || (stream && container->packet->stream_index != stream->index));
    return true;
}

AVCodecContext *decoder_open(const AVStream *stream, int idct, Error *error) {
    const AVCodec *codec = avcodec_find_decoder(stream->codecpar->codec_id);
    if (!codec) {
        refuse(error, ERROR_DATA, "FFmpeg has no decoder for its codec (%s); convert it to another",
               stream->codecpar->codec_id ? avcodec_get_name(stream->codecpar->codec_id)
                                          : av_fourcc2str(stream->codecpar->codec_tag));
        return NULL;
    }
    AVCodecContext *decoder = avcodec_alloc_context3(codec);
    if (decoder && avcodec_parameters_to_context(decoder, stream->codecpar) >= 0) {
        decoder->pkt_timebase = stream->time_base;
        decoder->thread_count = 1;
        decoder->flags |= AV_CODEC_FLAG_BITEXACT;
        decoder->idct_algo = idct;
        decoder->max_pixels = MAX_VIDEO_PIXELS;
        /* What a decoder makes up to hide damage depends on what it decoded before. */
        if (codec->type == AVMEDIA_TYPE_VIDEO) decoder->err_recognition |= AV_EF_EXPLODE;
        if (avcodec_open2(decoder, codec, NULL) >= 0) return decoder;
    }
    avcodec_free_context(&decoder);
    refuse(error, ERROR_DATA, "the header of its codec (%s) is damaged", codec->name);
    return NULL;
}

int64_t microseconds_of(const AVStream *stream, int64_t stamp) {
    if (stamp == AV_NOPTS_VALUE) return stamp;
    return clamp64(av_rescale_q(stamp, stream->time_base, AV_TIME_BASE_Q), -INT64_MAX / 16, INT64_MAX / 16);
}

int64_t frame_time(const Container *container, int64_t duration) {
    if (duration > 0) return max64(microseconds_of(container->video, duration), 1);
    AVRational rate = av_guess_frame_rate(container->format, container->video, NULL);
    if (rate.num <= 0 || rate.den <= 0) return AV_TIME_BASE / FALLBACK_FPS;
    return max64(av_rescale(AV_TIME_BASE, rate.den, rate.num), 1);
}
