/* What a video's pictures and its sound share. */
#ifndef PICTURE_VIDEO_VIDEO_REEL_H
#define PICTURE_VIDEO_VIDEO_REEL_H

#include "picture/reels/reel.h"
#include "picture/video/decoder.h"

typedef struct VideoFile {
    const VideoModule *module;
    Stream *stream;
    VideoFacts facts;
} VideoFile;

/* NULL if the reel is no video. */
const VideoFile *video_file_of(const Reel *reel);

static inline VideoInput video_input(const Stream *stream) {
    return (VideoInput){stream_read, stream, stream_size(stream)};
}

#endif
