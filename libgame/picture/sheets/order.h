/* From the pieces of a sheet to its figures, in the order in which one reads them. */
#ifndef PICTURE_SHEETS_ORDER_H
#define PICTURE_SHEETS_ORDER_H

#include "picture/sheets/parts.h"

/* Drops each that lies inside another, and sorts the rest by rows. False when memory runs out. */
bool parts_arrange(Rects *parts, Size sheet);

#endif
