/* A file opened by FFmpeg, which sees it only through a VideoInput. */
#ifndef PICTURE_VIDEO_FFMPEG_CONTAINER_H
#define PICTURE_VIDEO_FFMPEG_CONTAINER_H

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

#include "picture/video/decoder.h"

/* It stays where it is while it is open. */
typedef struct Container {
    VideoInput input;
    int64_t offset;
    AVIOContext *io;
    AVFormatContext *format;
    AVStream *video, *sound; /* There may be no sound. */
    AVPacket *packet;
} Container;

/* Set `input` first. If it is open, it starts afresh. Close it even if this fails. */
bool container_open(Container *container, Error *error);
void container_close(Container *container);

/* `names` are FFmpeg's, with commas between. */
bool container_is(const Container *container, const char *names);

/* Whether its packets have the same times after a jump as they have when it is read from its start. */
bool container_can_jump(const Container *container);

/* Goes to a key frame of the video that lies at about that time, in the file's microseconds, or before. */
bool container_jump(Container *container, int64_t time);

/* Reads the next packet of a stream, or of any if that is NULL. False at the end, or where reading fails. */
bool container_read(Container *container, const AVStream *stream);

/* With an `idct` that is named, the same packets give the same pixels on any machine. NULL after an error. */
AVCodecContext *decoder_open(const AVStream *stream, int idct, Error *error);

bool check_video_size(int64_t width, int64_t height, Error *error);

/* Keeps AV_NOPTS_VALUE, and holds the rest where a few can be added up. */
int64_t microseconds_of(const AVStream *stream, int64_t stamp);

/* How long a frame with that duration, which may be unknown, is shown; in microseconds. */
int64_t frame_time(const Container *container, int64_t duration);

/* The module cannot call error_set(). It is false. */
bool refuse(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
