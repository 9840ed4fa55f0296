/* A pack notes the largest background of the page on which its game starts. A thread can then decode that
 * while the markup is still being read, so the first frame waits for the longer of the two and not for both.
 */
#ifndef RESOURCE_FIRST_PICTURE_H
#define RESOURCE_FIRST_PICTURE_H

#include "base/thread.h"
#include "resource/library.h"

/* Starts zeroed, and cannot be moved once it has begun. */
typedef struct FirstPicture {
    Thread *thread;
    Arena arena;
    ImageDef image;
    Picture *picture;
} FirstPicture;

/* For a game that is being packed. */
bool first_picture_note(const GameDef *game, Error *error);

/* Does nothing if there is no such note. A fault is passed over, and is found when the picture is needed. */
void first_picture_begin(FirstPicture *first, Files *files);

/* Waits for it, and gives it to the library if an image there is that very picture. The library may be NULL.
 */
void first_picture_end(FirstPicture *first, Library *library);

#endif
