#include "resource/review.h"

#include "base/heap.h"
#include "model/props.h"
#include "picture/kinds/kinds.h"
#include "resource/strokes.h"

#define OLDEST (NEVER / 4)

typedef struct Candidate {
    int32_t index, depth;
    int32_t claims;
    int64_t idle;
} Candidate;

typedef void ImageVisitor(void *context, int32_t image);

static void visit_layers(const GameDef *game, const SceneryDefs *layers, ImageVisitor *visit, void *context) {
    for (int32_t i = 0; i < layers->count; i++) {
        const TileGrid *grid = layers->items[i].grid;
        if (!grid) visit(context, layers->items[i].image);
        for (int32_t tile = 0; grid && tile < grid->used_count; tile++)
            visit(context, game->tiles.items[grid->used[tile]].image);
    }
}

/* A view borrows the tiles of these, so none may be left out. */
static void visit_scenery(const GameDef *game, int32_t page, ImageVisitor *visit, void *context) {
    visit_layers(game, &game->pages.items[page].backgrounds, visit, context);
    visit_layers(game, &game->pages.items[page].foregrounds, visit, context);
}

static void add_need(void *images, int32_t image) {
    needs_add(images, image);
}

void needs_of_scenery(const GameDef *game, int32_t page, Needs *needs) {
    visit_scenery(game, page, add_need, &needs->images);
    const Props *props = game->pages.items[page].props;
    for (int32_t i = 0; props && i < props->count; i++) needs_add(&needs->images, props->items[i].image);
}

static void claim_in_use(void *library, int32_t image) {
    review_claim(library, image, CLAIM_IN_USE);
}

static void claim_detail(Library *library, const Detail *detail) {
    for (int32_t i = 0; i < detail->worn_count; i++) claim_in_use(library, detail->worn[i]);
    for (int32_t i = 0; i < value_count(detail->strokes); i++)
        claim_in_use(library, stroke_image(value_item(detail->strokes, i)));
}

void review_claim_view(Library *library, int32_t page, const Sight *sight) {
    visit_scenery(library->game, page, claim_in_use, library);
    for (int32_t i = 0; i < sight->figures.count; i++) claim_in_use(library, sight->figures.items[i].image);
    for (int32_t i = 0; i < sight->details.count; i++) claim_detail(library, &sight->details.items[i]);
    for (int32_t i = 0; i < sight->buttons.count; i++) {
        claim_in_use(library, sight->buttons.items[i].hover);
        claim_in_use(library, sight->buttons.items[i].pressed);
    }
}

void review_drop_claims(Library *library, uint8_t claims) {
    for (Shelf shelf = 0; shelf < SHELVES; shelf++) {
        for (int32_t i = 0; i < library_count(library, shelf); i++) {
            Use *use = library_use(library, (Resource){shelf, i});
            /* A view that stands still touches nothing, and yet shows it all along. */
            use->touched |= (use->claims & claims & CLAIM_IN_USE) != 0;
            use->claims &= (uint8_t)~claims;
        }
    }
}

void review_begin(Library *library) {
    review_drop_claims(library, CLAIM_IN_USE | CLAIM_COMING);
    library->ledger.sounding = false;
    for (int32_t i = 0; i < library->sounds.count; i++) {
        LibrarySound *sound = &library->sounds.items[i];
        if (!sound->clip || !clip_is_shared(sound->clip)) continue;
        sound->use.claims |= CLAIM_IN_USE;
        library->ledger.sounding = true;
    }
}

void review_claim(Library *library, int32_t image, uint8_t claim) {
    if (image == NONE || library->images.items[image].use.claims & claim) return;
    library->images.items[image].use.claims |= claim;
    for (int32_t i = 0, source; (source = holding_source(library, image, i)) != NONE; i++)
        review_claim(library, source, claim);
}

/* A host uses its picture by drawing on it, or by having it read back. */
static bool host_has_used(LibraryImage *image) {
    HostsPicture *hosts = image->hosts;
    bool used = hosts && (hosts->revision != hosts->picture->revision ||
                          (image->use.spent && (int64_t)hosts->picture->bytes > image->use.bytes));
    if (hosts) hosts->revision = hosts->picture->revision;
    return used;
}

void review_measure(Library *library, int64_t elapsed) {
    Ledger *ledger = &library->ledger;
    ledger->grown = false;
    for (int32_t i = 0; i < library->images.count; i++) {
        LibraryImage *image = &library->images.items[i];
        if (host_has_used(image) || image->use.touched) review_claim(library, i, CLAIM_TOUCHED);
        /* What held on to it may have let go. A full disk is not tried over and over. */
        if (image->hosts && !library->warned_of_scratch && holding_can_spill(image->hosts))
            image->use.spent = false;
    }
    for (Shelf shelf = 0; shelf < SHELVES; shelf++) {
        int64_t total = shelf == SHELF_PICTURES ? (int64_t)library->derived.idle_bytes : 0, fetching = 0;
        for (int32_t i = 0; i < library_count(library, shelf); i++) {
            Resource resource = {shelf, i};
            Use *use = library_use(library, resource);
            bool used = use->touched || use->claims & (CLAIM_TOUCHED | CLAIM_IN_USE);
            use->idle = used ? 0 : min64(use->idle + min64(elapsed, OLDEST), OLDEST);
            use->spent &= !used;
            use->touched = false;
            use->claims &= (uint8_t)~CLAIM_TOUCHED;
            total += use->bytes = holding_bytes(library, resource);
            use->largest = max64(use->largest, use->bytes);
            if (use->fetching) fetching += holding_expected_bytes(library, resource);
        }
        ledger->bytes[shelf] = total;
        ledger->peak[shelf] = max64(ledger->peak[shelf], total + fetching);
    }
}

static bool can_go(const Use *use) {
    return use->bytes && !use->spent && use->claims < CLAIM_COMING;
}

static int32_t depth_of(const ImageDef *image) {
    return image->source == IMAGE_TILE ? 1 : image->depth;
}

/* An image comes before what it is made from, since that is not freed while it holds on. */
static int least_wanted_first(const void *a, const void *b) {
    const Candidate *first = a, *second = b;
    if (first->claims != second->claims) return first->claims - second->claims;
    if (first->idle != second->idle) return first->idle > second->idle ? -1 : 1;
    return first->depth != second->depth ? second->depth - first->depth : first->index - second->index;
}

static void settle(Library *library, Resource resource) {
    Use *use = library_use(library, resource);
    int64_t left = holding_bytes(library, resource);
    library->ledger.bytes[resource.shelf] -= use->bytes - left;
    use->bytes = left;
}

/* What was made from pictures keeps them alive, so it goes first. */
static void drop_derived(Library *library) {
    library->ledger.bytes[SHELF_PICTURES] -= (int64_t)library->derived.idle_bytes;
    derived_drop_idle(&library->derived);
}

static void release(Library *library, Resource resource) {
    Use *use = library_use(library, resource);
    int64_t before = use->bytes;
    if (resource.shelf == SHELF_PICTURES) drop_derived(library);
    holding_release(library, resource);
    settle(library, resource);
    use->spent = true;
    use->claims = 0;
    library->ledger.releases += use->bytes < before;
}

/* An image that asks to be compressed is unpacked only while it is in use. */
static void pack_idle(Library *library) {
    for (int32_t i = 0; i < library->images.count; i++) {
        LibraryImage *image = &library->images.items[i];
        if (image->picture && !image->hosts && can_go(&image->use) && picture_unload(image->picture))
            settle(library, (Resource){SHELF_PICTURES, i});
    }
}

static int64_t bytes_on_the_way(const Library *library, Shelf shelf) {
    int64_t bytes = 0;
    for (int32_t i = 0; i < library_count(library, shelf); i++) {
        const Use *use = library_use(library, (Resource){shelf, i});
        if (use->fetching || use->claims & CLAIM_COMING)
            bytes += holding_expected_bytes(library, (Resource){shelf, i}) - use->bytes;
    }
    return bytes;
}

/* The time until it is too old: none or less if it is, or NEVER. */
static int64_t life_left(const Use *use, const Budget *budget) {
    return use->claims & CLAIM_NEAR || budget->release_after == NEVER ? NEVER
                                                                      : budget->release_after - use->idle;
}

static int64_t least_life_left(const Library *library, Shelf shelf, const Budget *budget) {
    int64_t least = NEVER;
    for (int32_t i = 0; i < library_count(library, shelf); i++) {
        const Use *use = library_use(library, (Resource){shelf, i});
        if (can_go(use)) least = min64(least, life_left(use, budget));
    }
    return least;
}

/* Gives the time until more is too old, and adds up what has gone for its age. */
static int64_t trim_shelf(Library *library, Shelf shelf, const Budget *budget, int64_t *aged) {
    const int64_t *held = &library->ledger.bytes[shelf];
    int64_t room = budget->bytes[shelf] - bytes_on_the_way(library, shelf);
    int64_t due = least_life_left(library, shelf, budget);
    if (due > 0 && *held <= room) return due;

    ARRAY(Candidate) candidates = {0};
    for (int32_t i = 0; i < library_count(library, shelf); i++) {
        const Use *use = library_use(library, (Resource){shelf, i});
        int32_t depth = shelf == SHELF_PICTURES ? depth_of(&library->game->images.items[i]) : 0;
        if (can_go(use) && !ARRAY_PUSH(&candidates, (Candidate){i, depth, use->claims, use->idle})) break;
    }
    if (candidates.count)
        qsort(candidates.items, (size_t)candidates.count, sizeof(Candidate), least_wanted_first);

    due = NEVER;
    if (shelf == SHELF_PICTURES && *held > room) drop_derived(library);
    for (int32_t i = 0; i < candidates.count; i++) {
        Candidate candidate = candidates.items[i];
        int64_t left = life_left(library_use(library, (Resource){shelf, candidate.index}), budget),
                before = *held;
        bool old = left <= 0;
        if (old || *held > room)
            release(library, (Resource){shelf, candidate.index});
        else
            due = min64(due, left);
        if (old) *aged += before - *held;
    }
    ARRAY_FREE(&candidates);
    return due;
}

int64_t review_trim(Library *library, const Budget *budget) {
    int64_t due = NEVER, aged = 0, releases = library->ledger.releases;
    pack_idle(library);
    for (Shelf shelf = 0; shelf < SHELVES; shelf++)
        due = min64(due, trim_shelf(library, shelf, budget, &aged));
    if (library->ledger.releases != releases) holdings_drop_tiles(library);
    /* What goes to make room is about to be used again, but this is not. */
    if (aged >= MEGABYTE) heap_give_back();
    return due;
}
