/* Videos, as reels. They are decoded by the module libgame-video, which is loaded when the first is opened.
 */
#ifndef PICTURE_VIDEO_VIDEO_H
#define PICTURE_VIDEO_VIDEO_H

#include "picture/reels/reel.h"

/* A ReelOpen. It tells the format from the content, so it may be tried on whatever no other reader knows. */
Reel *video_reel_open(Stream *stream, Error *error);

#endif
