/* Keeping a painted mask as a cut-out, and standing that on its pages. */
#ifndef EDIT_IMAGE_CUTOUT_H
#define EDIT_IMAGE_CUTOUT_H

#include "tools/edit/image/mask.h"

/* Writes the mask, cropped, as one step of undo. With a `cutout` of 0 it makes one. It gives the cut-out, or
 * 0 after telling the author why not. */
Node cutout_write(ImageEditor *image, Node source, Node cutout, const Mask *mask);

/* The first page's <background> that shows its source, where no object shows the cut-out yet; or 0. */
Node cutout_wanting(const ImageEditor *image, Node cutout);

/* Adds an object that shows it, exactly over that background. */
void cutout_place(ImageEditor *image, Node cutout, Node background);

#endif
