/* The pictures of images that a script draws. Objects whose strokes are the same share one. */
#ifndef RESOURCE_SCRIPTED_H
#define RESOURCE_SCRIPTED_H

#include "resource/cels.h"

/* A fault in the strokes is only warned of, and leaves what was drawn before it. */
Picture *scripted_picture(Request *request, int32_t image, Error *error);

#endif
