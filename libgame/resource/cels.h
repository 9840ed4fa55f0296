/* Puts any image together from its sources, as it is at some time. */
#ifndef RESOURCE_CELS_H
#define RESOURCE_CELS_H

#include "picture/kinds/composed.h"
#include "resource/lease.h"

/* What an image is wanted for. */
typedef struct Request {
    Lease *lease;
    Ref object;           /* Nothing for scenery. */
    const Detail *detail; /* The object's, if the image is its own. Without, it plays from tick 0. */
    uint8_t traits;       /* Gathers the HAS_ bits of all that it has been given. */
} Request;

/* A frame, in a cel of the frame's size, which has yet to be prepared. Errors begin with the place that
 * defines the image. */
bool cel_of_frame(Request *request, int32_t image, int32_t frame, Cel *cel, Error *error);

/* All of a surveyed file or host's picture, as it is before anything moves. The library keeps it. */
bool cel_of_file(Library *library, int32_t image, Cel *cel, Error *error);

/* `layers` lie in a picture of that size. */
Derived *cel_of_layers(Request *request, Size size, const Layer *layers, int32_t count, Error *error);

#endif
