#include "resource/cycles.h"

#include <string.h>

#include "picture/kinds/kinds.h"

typedef struct Cycled {
    Picture *picture;
    uint64_t revision;             /* Of the plain picture, when its indices were taken. */
    int64_t from_tick, until_tick; /* For which its colours are right. */
    uint32_t first_colors[PALETTE_COLORS];
} Cycled;

void cycles_free(Cycled *cycled) {
    if (cycled) picture_release(cycled->picture);
    free(cycled);
}

/* Turns the colours, and gives the tick of the next step. */
static int64_t turn(const CycleDef *cycle, int64_t tick, uint32_t *colors) {
    const int64_t unit = TICKS_A_SECOND * NUMBER_ONE, rate = llabs(cycle->fps);
    if (!rate || cycle->count < 2) return NEVER;
    int64_t progress = tick % (unit * cycle->count) * rate;
    int32_t steps = (int32_t)(progress / unit % cycle->count);
    if (cycle->fps < 0) steps = cycle->count - steps;
    uint32_t before[PALETTE_COLORS];
    memcpy(before, colors + cycle->first, (size_t)cycle->count * sizeof *before);
    for (int32_t i = 0; i < cycle->count; i++) colors[cycle->first + (i + steps) % cycle->count] = before[i];
    return tick + (unit - progress % unit + rate - 1) / rate;
}

/* Always from the first colours, since any number of steps may have gone unseen. */
static void bring_to(Cycled *cycled, const ImageDef *def, int64_t tick) {
    uint32_t colors[PALETTE_COLORS];
    memcpy(colors, cycled->first_colors, sizeof colors);
    cycled->from_tick = tick;
    cycled->until_tick = NEVER;
    for (int32_t i = 0; i < def->cycle_count; i++)
        cycled->until_tick = min64(cycled->until_tick, turn(&def->cycles[i], tick, colors));
    paletted_set_colors(cycled->picture, 0, PALETTE_COLORS, colors);
}

static Cycled *share(Picture *plain, Error *error) {
    Picture *picture = paletted_share(plain, error);
    Cycled *cycled = picture ? malloc(sizeof *cycled) : NULL;
    if (!cycled) {
        if (picture) (void)FAIL_MEMORY(error);
        picture_release(picture);
        return NULL;
    }
    *cycled = (Cycled){.picture = picture, .revision = plain->revision};
    memcpy(cycled->first_colors, paletted_colors(picture), sizeof cycled->first_colors);
    return cycled;
}

Picture *cycles_picture(Lease *lease, int32_t image, Picture *plain, Error *error) {
    Library *library = lease->library;
    Cycled *cycled = library->images.items[image].cycled;
    if (!cycled || cycled->revision != plain->revision) {
        if (!picture_prepare(plain, error)) return NULL;
        if (!paletted_colors(plain)) {
            error_set(error, ERROR_DATA, "this image has no palette to cycle; give it at most 256 colours");
            library_warn(library, image, error);
            return plain;
        }
        cycled = share(plain, error);
        if (!cycled) return NULL;
        cycles_free(library->images.items[image].cycled);
        library->images.items[image].cycled = cycled;
    }
    if (lease->tick < cycled->from_tick || lease->tick >= cycled->until_tick)
        bring_to(cycled, &library->game->images.items[image], lease->tick);
    lease->next_change = min64(lease->next_change, cycled->until_tick);
    return cycled->picture;
}
