#include "resource/scripted.h"

#include <string.h>

#include "base/buffer.h"
#include "resource/strokes.h"

static void spell(Buffer *key, Value value) {
    int64_t words[] = {value.type, 0};
    switch (value.type) {
    case VALUE_TRUTH: words[1] = value.truth; break;
    case VALUE_NUMBER: words[1] = value.number; break;
    case VALUE_TEXT: words[1] = (int64_t)strlen(value.text); break;
    case VALUE_REF: words[1] = (int64_t)((uint64_t)value.ref.slot << 32 | value.ref.generation); break;
    default: words[1] = value_count(value);
    }
    buffer_add_bytes(key, (const char *)words, sizeof words);
    if (value.type == VALUE_TEXT) buffer_add(key, value.text);
    for (int32_t i = 0; i < value_count(value); i++) spell(key, value.list->items[i]);
}

static Derived *find(Lease *lease, int32_t image, Value strokes, Error *error) {
    Buffer key = {0};
    buffer_add(&key, "strokes:");
    spell(&key, value_whole(image));
    spell(&key, strokes);
    if (key.failed) (void)FAIL_MEMORY(error);
    Derived *derived =
        key.failed ? NULL : lease_derived(lease, (Key){buffer_text(&key), (size_t)key.bytes.count}, error);
    buffer_free(&key);
    return derived;
}

/* Strokes can draw images that move, or that a host changes. */
static bool is_current(const Derived *derived, const Lease *lease) {
    return derived->picture && derived->from_tick <= lease->tick && lease->tick < derived->until_tick &&
           (!derived->live || derived->revision == library_revision(lease->library));
}

static bool draw(Derived *derived, Lease *lease, int32_t image, Value strokes, Error *error) {
    Library *library = lease->library;
    Size size = library->game->images.items[image].size;
    Canvas canvas;
    Picture *picture = picture_blank(size, library_kernels(library), &canvas, error);
    if (!picture) return false;
    int64_t due_before = lease->next_change;
    lease->next_change = NEVER;
    Request request = {.lease = lease};
    library->stroking = &request;
    bool ok = strokes_draw(library, strokes, &canvas, error);
    library->stroking = NULL;
    derived->from_tick = lease->tick;
    derived->until_tick = lease->next_change;
    derived->live = request.traits & HAS_HOSTS;
    derived->revision = library_revision(library);
    lease->next_change = due_before;
    if (!ok && error->kind == ERROR_MEMORY) {
        derived->until_tick = 0;
        picture_release(picture);
        return false;
    }
    if (!ok) library_warn(library, image, error);
    picture_blank_done(picture);
    picture_release(derived->picture);
    derived->picture = picture;
    derived->fleeting = true;
    return true;
}

Picture *scripted_picture(Request *request, int32_t image, Error *error) {
    Lease *lease = request->lease;
    Value strokes = request->detail ? request->detail->strokes : (Value){0};
    if (strokes.type != VALUE_LIST) {
        const Derived *nothing =
            cel_of_layers(request, lease->library->game->images.items[image].size, NULL, 0, error);
        return nothing ? nothing->picture : NULL;
    }
    Derived *derived = find(lease, image, strokes, error);
    if (!derived || (!is_current(derived, lease) && !draw(derived, lease, image, strokes, error)))
        return NULL;
    lease->next_change = min64(lease->next_change, derived->until_tick);
    return derived->picture;
}

bool library_cel(Library *library, int32_t image, int32_t frame, Cel *cel, Error *error) {
    return cel_of_frame(library->stroking, image, frame, cel, error) && picture_prepare(cel->picture, error);
}
