#include "resource/cels.h"

#include <string.h>

#include "picture/looks/look.h"
#include "resource/cycles.h"
#include "resource/fetcher.h"
#include "resource/image_file.h"
#include "resource/map_art.h"
#include "resource/scripted.h"
#include "resource/takes.h"

enum { FEW_LAYERS = 16 };

/* The time of the image that was asked for, which all that it is made from follow. */
typedef struct Moment {
    int64_t time;
    int64_t left; /* Until that image ends, or starts again. */
    bool running;
} Moment;

static bool frame_at(Request *request, Moment moment, int32_t image, int32_t frame, Cel *cel, Error *error);

static const ImageDef *def_of(const Request *request, int32_t image) {
    return &request->lease->library->game->images.items[image];
}

static LibraryImage *entry_of(const Request *request, int32_t image) {
    return &request->lease->library->images.items[image];
}

static bool all_of(Picture *picture, Cel *cel) {
    if (picture) *cel = (Cel){picture, rect_of_size(picture->size)};
    return picture != NULL;
}

static bool fail_at(Place place, Error *error) {
    if (place.file && error->kind != ERROR_MEMORY)
        error_set(error, error->kind, "%s:%d:%d: %s", place.file, place.line, place.column, error->message);
    return false;
}

/* A host's picture is keyed as it is drawn, so that the image follows it. */
static Picture *hosts_picture(const HostsPicture *hosts, Picture *picture, Error *error) {
    if (hosts->key == NO_KEY) return picture_retain(picture);
    Look look = look_plain();
    Rect bounds;
    look.key = hosts->key;
    return picture_with_look(picture, rect_of_size(picture->size), &look, (Point){0, 0}, &bounds, error);
}

bool cel_of_file(Library *library, int32_t image, Cel *cel, Error *error) {
    const ImageDef *def = &library->game->images.items[image];
    LibraryImage *entry = &library->images.items[image];
    entry->use.touched = true;
    if (entry->use.fetching) fetcher_hurry(library, (Resource){SHELF_PICTURES, image});
    if (!entry->picture && entry->hosts)
        entry->picture = hosts_picture(entry->hosts, entry->hosts->picture, error);
    if (!entry->picture && !entry->hosts) {
        entry->picture = image_file_open(def, error);
        if (entry->picture) library_note_load(library, &entry->use);
    }
    return all_of(entry->picture, cel) || fail_at(def->place, error);
}

static bool play(Request *request, Moment moment, int32_t image, Cel *cel, Error *error) {
    const ImageDef *def = def_of(request, image);
    int64_t time = def->loops ? moment.time % def->length : min64(moment.time, def->length - 1);
    const Take *take = takes_hold(request->lease, image, time, request->object, error);
    if (!take) return false;
    int64_t due = min64(take->end, def->length) - time;
    if (moment.running && due < moment.left && (def->loops || take->end < def->length))
        lease_due_in(request->lease, due);
    return all_of(take->picture, cel);
}

/* Of a picture that is made from one other, which keeps that alive. */
static Derived *made_from(Request *request, int32_t image, const Picture *from, Error *error) {
    const uint64_t key[] = {(uint64_t)image, (uintptr_t)from};
    Derived *derived = lease_derived(request->lease, (Key){key, sizeof key}, error);
    if (derived) derived->fleeting = true;
    return derived;
}

static bool cycle(Request *request, int32_t image, Cel *cel, Error *error) {
    const HostsPicture *hosts = entry_of(request, image)->hosts;
    if (!hosts)
        return cel_of_file(request->lease->library, image, cel, error) &&
               all_of(cycles_picture(request->lease, image, cel->picture, error), cel);
    Picture *cycled = cycles_picture(request->lease, image, hosts->picture, error);
    Derived *derived = cycled ? made_from(request, image, cycled, error) : NULL;
    if (derived && !derived->picture) derived->picture = hosts_picture(hosts, cycled, error);
    return derived && all_of(derived->picture, cel);
}

/* One that varies is cut again and again, so it keeps its mask. */
static Picture *cut_anew(Request *request, int32_t image, Cel from, Error *error) {
    const ImageDef *def = def_of(request, image);
    LibraryImage *entry = entry_of(request, image);
    if (entry->use.fetching) fetcher_hurry(request->lease->library, (Resource){SHELF_PICTURES, image});
    if (!entry->mask) {
        entry->mask = image_file_new_mask(def, error);
        if (!entry->mask) return NULL;
        library_note_load(request->lease->library, &entry->use);
    }
    Point at = {from.source.x + def->cut_at.x, from.source.y + def->cut_at.y};
    Picture *picture = picture_cut(from.picture, entry->mask, at, error);
    if (!(entry->traits & VARIES)) {
        image_file_free_mask(entry->mask);
        entry->mask = NULL;
    }
    return picture;
}

static bool cut(Request *request, int32_t image, Cel from, Cel *cel, Error *error) {
    LibraryImage *entry = entry_of(request, image);
    Picture **kept = &entry->picture;
    if (entry->traits & VARIES) {
        Derived *derived = made_from(request, image, from.picture, error);
        if (!derived) return false;
        kept = &derived->picture;
    }
    if (!*kept) *kept = cut_anew(request, image, from, error);
    return all_of(*kept, cel) || fail_at(def_of(request, image)->place, error);
}

static bool draw_map_art(Request *request, Moment moment, int32_t image, Cel *cel, Error *error) {
    int64_t due;
    if (!map_art_cel(request, image, moment.time, &due, cel, error)) return false;
    if (moment.running && due < moment.left) lease_due_in(request->lease, due);
    return true;
}

/* All its frames together. A composed image has no sheet, and gives its first. */
static bool sheet_at(Request *request, Moment moment, int32_t image, Cel *cel, Error *error) {
    const ImageDef *def = def_of(request, image);
    Cel from;
    switch (def->source) {
    case IMAGE_COMPOSED: return frame_at(request, moment, image, 0, cel, error);
    case IMAGE_SCRIPT: return all_of(scripted_picture(request, image, error), cel);
    case IMAGE_TILE:
    case IMAGE_LABEL:
    case IMAGE_SHAPE: return draw_map_art(request, moment, image, cel, error);
    case IMAGE_CUTOUT:
        return sheet_at(request, moment, def->from, &from, error) && cut(request, image, from, cel, error);
    case IMAGE_PART:
        if (!sheet_at(request, moment, def->from, &from, error)) return false;
        *cel = (Cel){from.picture, rect_moved(rect_at(def->cut_at, def->size), from.source.x, from.source.y)};
        return true;
    default:
        if (def->length) return play(request, moment, image, cel, error);
        return def->cycle_count ? cycle(request, image, cel, error)
                                : cel_of_file(request->lease->library, image, cel, error);
    }
}

Derived *cel_of_layers(Request *request, Size size, const Layer *layers, int32_t count, Error *error) {
    /* The size goes in as one more layer. Layers have no padding. */
    Layer few[FEW_LAYERS + 1], *key = count <= FEW_LAYERS ? few : calloc((size_t)count + 1, sizeof *key);
    if (!key) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    key[0] = (Layer){.source = rect_of_size(size)};
    if (count) memcpy(key + 1, layers, (size_t)count * sizeof *key);
    Derived *derived = lease_derived(request->lease, (Key){key, ((size_t)count + 1) * sizeof *key}, error);
    if (key != few) free(key);
    if (!derived || derived->picture) return derived;
    derived->fleeting = request->traits & VARIES;
    derived->picture = picture_compose(size, layers, count, error);
    return derived->picture ? derived : NULL;
}

static bool lay(Request *request, int32_t image, const Layer *layers, int32_t count, Cel *cel, Error *error) {
    const ImageDef *def = def_of(request, image);
    const Derived *derived = cel_of_layers(request, def->frame, layers, count, error);
    return derived ? all_of(derived->picture, cel) : fail_at(def->place, error);
}

static bool compose(Request *request, Moment moment, int32_t image, int32_t frame, Cel *cel, Error *error) {
    const ImageDef *def = def_of(request, image);
    Layer few[FEW_LAYERS],
        *layers = def->layer_count <= FEW_LAYERS ? few : calloc((size_t)def->layer_count, sizeof *layers);
    bool ok = layers || FAIL_MEMORY(error);
    for (int32_t i = 0; ok && i < def->layer_count; i++) {
        LayerDef layer = def->layers[i];
        ok = frame_at(request, moment, layer.image,
                      frame % image_def_frame_count(def_of(request, layer.image)), cel, error);
        if (ok) layers[i] = (Layer){cel->picture, cel->source, layer.at};
    }
    ok = ok && lay(request, image, layers, def->layer_count, cel, error);
    if (layers != few) free(layers);
    return ok;
}

static bool make_frame(Request *request, Moment moment, int32_t image, int32_t frame, Cel *cel,
                       Error *error) {
    const ImageDef *def = def_of(request, image);
    if (def->source == IMAGE_COMPOSED) return compose(request, moment, image, frame, cel, error);
    if (!sheet_at(request, moment, image, cel, error)) return false;
    cel->source = rect_moved(image_def_frame_rect(def, frame), cel->source.x, cel->source.y);
    if (cel->source.w == def->frame.w && cel->source.h == def->frame.h) return true;
    Point at = image_def_frame_offset(def, frame);
    return lay(request, image, &(Layer){cel->picture, cel->source, at}, 1, cel, error);
}

static bool keep_frame(Request *request, int32_t image, int32_t frame, Cel cel, Error *error) {
    LibraryImage *entry = entry_of(request, image);
    if (!entry->frames)
        entry->frames =
            (Sprite **)calloc((size_t)image_def_frame_count(def_of(request, image)), sizeof(Sprite *));
    if (!entry->frames) return FAIL_MEMORY(error);
    request->lease->library->ledger.grown = true;
    entry->frame_count = max32(entry->frame_count, frame + 1);
    entry->frames[frame] = sprite_create(cel.picture, cel.source);
    return entry->frames[frame] || FAIL_MEMORY(error);
}

static bool frame_at(Request *request, Moment moment, int32_t image, int32_t frame, Cel *cel, Error *error) {
    const LibraryImage *entry = entry_of(request, image);
    uint8_t traits = entry->traits;
    const Sprite *kept = entry->frames ? entry->frames[frame] : NULL;
    /* Making it again is what turns its palettes. */
    if ((!kept || traits & HAS_CYCLES) && !make_frame(request, moment, image, frame, cel, error))
        return false;
    if (kept) *cel = (Cel){kept->picture, kept->source};
    return kept || traits & VARIES || keep_frame(request, image, frame, *cel, error);
}

static Moment moment_of(const Request *request, const ImageDef *def) {
    const Detail *detail = request->detail;
    bool loops = detail ? detail->loops : def->loops, running = !detail || detail->running;
    int64_t time = detail ? max64(detail->time, 0) : microseconds_of_ticks(request->lease->tick);
    if (time >= def->length) {
        if (!loops || !running) return (Moment){def->length - 1, 1, false};
        time %= def->length;
    }
    if (running && loops) lease_due_in(request->lease, def->length - time);
    return (Moment){time, def->length - time, running};
}

bool cel_of_frame(Request *request, int32_t image, int32_t frame, Cel *cel, Error *error) {
    uint8_t traits = library_survey(request->lease->library, image, error);
    if (!traits) return false;
    request->traits |= traits;
    entry_of(request, image)->use.touched = true;
    const ImageDef *def = def_of(request, image);
    return frame_at(request, def->length ? moment_of(request, def) : (Moment){0}, image, frame, cel, error);
}
