#include "picture/kinds/spilled.h"

#include "picture/kinds/paletted.h"

/* It stands in for the picture's kind, so that pictures in memory pay nothing for it. */
typedef struct Spilled {
    PictureKind kind;
    const PictureKind *own_kind;
    Memory *memory;
    Scratch *scratch;
    int64_t offset;
    size_t bytes;
} Spilled;

static void set_pixels(Picture *picture, Memory *memory, void *pixels, size_t bytes) {
    memory->bytes = pixels;
    picture->bytes = bytes;
    if (picture->kind->form == PICTURE_DIRECT)
        direct_moved(picture);
    else
        ((Paletted *)picture)->bitmap.data = pixels;
}

static void become_itself(Picture *picture, void *pixels) {
    Spilled *spilled = (Spilled *)picture->kind;
    picture->kind = spilled->own_kind;
    set_pixels(picture, spilled->memory, pixels, spilled->bytes);
    scratch_release(spilled->scratch);
    free(spilled);
}

static bool prepare(Picture *picture, Error *error) {
    const Spilled *spilled = (const Spilled *)picture->kind;
    void *pixels = malloc(spilled->bytes);
    if (!pixels) return FAIL_MEMORY(error);
    if (!scratch_read(spilled->scratch, spilled->offset, pixels, spilled->bytes, error)) {
        free(pixels);
        return false;
    }
    become_itself(picture, pixels);
    return true;
}

static void finish(Picture *picture) {
    become_itself(picture, NULL);
    picture->kind->finish(picture);
}

static Picture *no_inner(const Picture *picture) {
    (void)picture;
    return NULL;
}

static void draw_nothing(const Picture *picture, const Canvas *canvas) {
    (void)picture, (void)canvas;
}

static Memory *own_memory(Picture *picture) {
    if (picture->kind->prepare) return NULL;
    if (picture->kind->form == PICTURE_DIRECT) return direct_memory(picture);
    const Paletted *paletted = paletted_of(picture);
    return paletted && paletted->indices->sharers == 1 ? paletted->indices->memory : NULL;
}

bool picture_can_spill(Picture *picture) {
    Memory *memory = own_memory(picture);
    return memory && !memory_is_lent(memory);
}

bool picture_spill(Picture *picture, Scratch *scratch, int64_t offset, Error *error) {
    Memory *memory = own_memory(picture);
    if (!scratch_write(scratch, offset, memory->bytes, picture->bytes, error)) return false;
    Spilled *spilled = malloc(sizeof *spilled);
    if (!spilled) return FAIL_MEMORY(error);
    *spilled = (Spilled){.kind = {.form = picture->kind->form,
                                  .draw = draw_nothing,
                                  .finish = finish,
                                  .prepare = prepare,
                                  .inner = no_inner},
                         .own_kind = picture->kind,
                         .memory = memory,
                         .scratch = scratch_retain(scratch),
                         .offset = offset,
                         .bytes = picture->bytes};
    free(memory->bytes);
    set_pixels(picture, memory, NULL, 0);
    picture->kind = &spilled->kind;
    return true;
}

size_t picture_spilled_bytes(const Picture *picture) {
    return picture->kind->prepare == prepare ? ((const Spilled *)picture->kind)->bytes : 0;
}
