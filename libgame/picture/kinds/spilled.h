/* A direct or paletted picture whose pixels wait in a file. It is the same Picture all along, and preparing
 * it reads them back, as it unpacks a compressed one. */
#ifndef PICTURE_KINDS_SPILLED_H
#define PICTURE_KINDS_SPILLED_H

#include "files/scratch.h"
#include "picture/picture.h"

/* Whether it is of such a kind, and nobody else can reach its pixels. */
bool picture_can_spill(Picture *picture);

/* Writes its `bytes` at that offset, and frees them. After a failure it is as it was. */
bool picture_spill(Picture *picture, Scratch *scratch, int64_t offset, Error *error);

/* 0 unless it is spilled. */
size_t picture_spilled_bytes(const Picture *picture);

#endif
