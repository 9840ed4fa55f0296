/* What a library holds of one image or sound: how much it is, and letting go of it. */
#ifndef RESOURCE_HOLDINGS_H
#define RESOURCE_HOLDINGS_H

#include "resource/library.h"

static inline int32_t library_count(const Library *library, Shelf shelf) {
    return shelf == SHELF_PICTURES ? library->images.count : library->sounds.count;
}

static inline Use *library_use(const Library *library, Resource resource) {
    return resource.shelf == SHELF_PICTURES ? &library->images.items[resource.index].use
                                            : &library->sounds.items[resource.index].use;
}

/* Makes room for all that the game defines. */
bool library_reach_all(Library *library, Error *error);

/* The images that one is directly made from, counted from 0; NONE after the last. */
int32_t holding_source(const Library *library, int32_t image, int32_t index);

/* In memory, and in the temporary file. */
int64_t holding_bytes(const Library *library, Resource resource);
int64_t holding_spilled_bytes(const Library *library, Resource resource);

/* What it takes once it is loaded: as much as it ever did, or else a guess from its definition. */
int64_t holding_expected_bytes(const Library *library, Resource resource);

/* No view may point to it. A host's picture is spilled. After any number, call holdings_drop_tiles(). */
void holding_release(Library *library, Resource resource);
void holdings_drop_tiles(Library *library);

bool holding_can_spill(const HostsPicture *hosts);

/* Frees what can be made again, but for decoders and tiles. */
void holding_empty(LibraryImage *image);

#endif
