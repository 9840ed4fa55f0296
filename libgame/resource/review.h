/* Deciding what a library keeps. A review comes between paintings, and goes in this order: review_begin(),
 * review_claim_view() for each view, review_measure(), any preloading, and review_trim(). The
 * library must have room for all that its game defines. */
#ifndef RESOURCE_REVIEW_H
#define RESOURCE_REVIEW_H

#include "model/needs.h"
#include "model/session.h"
#include "resource/holdings.h"

/* Adds the images that a page's backgrounds, foregrounds and props are made of. */
void needs_of_scenery(const GameDef *game, int32_t page, Needs *needs);

void review_begin(Library *library);

/* Claims an image, and all that it is made from. */
void review_claim(Library *library, int32_t image, uint8_t claim);

/* Claims all that a view of a page points to, or would read again at its next painting. */
void review_claim_view(Library *library, int32_t page, const Sight *sight);
void review_drop_claims(Library *library, uint8_t claims);

/* Brings the ledger up to date, so many nanoseconds after the last time. */
void review_measure(Library *library, int64_t elapsed);

/* Releases what is too old, and then the least wanted until all fits, with room for what is on its way. Gives
 * the nanoseconds until more is too old, or NEVER. */
int64_t review_trim(Library *library, const Budget *budget);

#endif
