/* What the loader is given, so that it need know nothing of pixels or samples. It answers from a pack's notes
 * where it can, and otherwise from the files. */
#ifndef RESOURCE_NOTED_H
#define RESOURCE_NOTED_H

#include "load/load.h"

PictureReader noted_reader(void);

#endif
