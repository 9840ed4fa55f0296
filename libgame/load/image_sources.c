/* Where an <image>'s pixels come from: a file, another image, layers or a script. Pictures are measured here,
 * and decoded only if frames are to be found in them or their colours cycle. */
#include "model/image_sources.h"
#include "load/attributes.h"

typedef enum Form { WHOLE = 1, CUTOUT = 2, PART = 4, LAYERED = 8, SCRIPTED = 16 } Form;

static const struct {
    const char *name;
    uint32_t forms;
    const char *advice;
} belongings[] = {
    {"from", CUTOUT | PART,
     "makes a cut-out or a part, which has no file, layers or script of its own; remove one or the other"},
    {"mask", CUTOUT, "belongs to a cut-out; give from=\"IMAGE\" in place of the file"},
    {"at", CUTOUT, "belongs to a cut-out; put it on the object, or did you mean \"anchor\"?"},
    {"rect", PART, "belongs to a part, which has from=\"IMAGE\" and no file or mask"},
    {"frame", PART, "belongs to a part, which has from=\"IMAGE\" and no file or mask"},
    {"key", WHOLE, "is only for an image with a file; put it on the image that this is cut from or made of"},
    {"compressed", WHOLE,
     "is only for an image with a file; put it on the image that this is cut from or made of"},
    {"grid", WHOLE | PART,
     "is only for a file or a part: a cut-out or a script is one frame, and layers bring their own; remove "
     "it"},
    {"size", LAYERED | SCRIPTED,
     "is only for layers or a script; to resize a picture, give its object a scale"},
};

static const struct {
    const char *tag;
    uint32_t forms;
    const char *advice;
} children[] = {
    {"layer", LAYERED,
     "an <image> with layers has no file; make that an image of its own, and a layer of this one"},
    {"script", SCRIPTED, "an <image> that a script draws has no file or layers; put reactions in the object"},
    {"cycle", WHOLE, "only an <image> with a file has a palette; put the <cycle> in that one"},
};

static Form form_of(const Element *element) {
    if (element_attribute(element, "file")) return WHOLE;
    if (element_child(element, "layer")) return LAYERED;
    if (element_child(element, "script")) return SCRIPTED;
    bool part = element_attribute(element, "rect") || element_attribute(element, "frame");
    return part && !element_attribute(element, "mask") ? PART : CUTOUT;
}

static void refuse_strays(Loader *loader, const Element *element, Form form) {
    for (int32_t i = 0; i < COUNT_OF(belongings); i++) {
        const Attribute *attribute = element_attribute(element, belongings[i].name);
        if (!attribute || belongings[i].forms & form) continue;
        (void)fault_value(loader, attribute, "%s", belongings[i].advice);
        if (i == 0) return; /* All that goes with `from` follows from that. */
    }
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        const Element *child = element_child(element, children[i].tag);
        if (child && !(children[i].forms & form))
            loader_fault(loader, child->place, "%s", children[i].advice);
    }
}

/* Passes `ok` on, having reported the error if it is false. */
static bool accept(Loader *loader, bool ok, Place place, const Error *error) {
    if (!ok) loader_fault_from(loader, place, error);
    return ok;
}

static bool read_count(Loader *loader, const Attribute *attribute, int32_t most, int32_t *count) {
    Number number;
    if (!read_number(loader, attribute, 0, number_of(most), &number)) return false;
    *count = (int32_t)number_floor(number);
    return number % NUMBER_ONE == 0 || fault_value(loader, attribute, "must be a whole number");
}

static bool find_frames(Loader *loader, const Element *element, const Attribute *grid, ImageDef *image) {
    const Attribute *attribute = element_attribute(element, "gap");
    int32_t gap = 0;
    Error error;
    if (attribute && !read_count(loader, attribute, MAX_GAP, &gap)) return false;
    if (image->source != IMAGE_FILE || image->length)
        return fault_value(loader, grid,
                           "is only for a file that is a still picture; give the size of a frame");
    return accept(loader, loader->loading->pictures->find_frames(image, gap, &loader->game->arena, &error),
                  grid->place, &error) &&
           loader_spend(loader, image->found_count * (int64_t)sizeof *image->found, grid->place);
}

static bool is_auto(const Attribute *grid) {
    return grid && text_same_folded(grid->value, "auto");
}

static bool read_grid(Loader *loader, const Element *element, ImageDef *image, bool size_known) {
    const Attribute *attribute = element_attribute(element, "grid");
    Size grid = {0, 0};
    Error error;
    if (is_auto(attribute)) return size_known && find_frames(loader, element, attribute, image);
    if ((attribute && !read_size(loader, attribute, MAX_PICTURE_SIDE, &grid)) || !size_known) return false;
    return accept(loader, image_def_set_grid(image, grid, &error),
                  attribute ? attribute->place : element->place, &error);
}

static bool read_colors(Loader *loader, const Attribute *attribute, CycleDef *cycle) {
    int32_t ends[2] = {0, 0};
    const char *text = attribute->value;
    bool sound = true;
    for (int32_t i = 0; sound && i < 2; i++) {
        const char *start = text += strspn(text, BLANKS);
        for (; *text >= '0' && *text <= '9' && ends[i] < 1000; text++) ends[i] = ends[i] * 10 + *text - '0';
        sound = text > start;
        text += strspn(text, BLANKS);
        sound = sound && *text++ == (i ? 0 : '-');
    }
    cycle->first = ends[0];
    cycle->count = ends[1] - ends[0] + 1;
    return sound || fault_value(loader, attribute, "must be a range of the palette, such as \"16-31\"");
}

static void read_cycles(Loader *loader, const Element *element, ImageDef *image) {
    CycleDef cycles[MAX_CYCLES + 1]; /* Each has two colours, so one more must overlap. */
    int32_t count = 0;
    Error error;
    EACH_CHILD(child, element, loader) {
        const Attribute *colors = element_attribute(child, "colors"), *fps = element_attribute(child, "fps");
        if (!element_is(child, "cycle") || !colors) continue;
        cycles[count].fps = number_of(DEFAULT_FPS);
        if (read_colors(loader, colors, &cycles[count]) &&
            (!fps || read_number(loader, fps, -number_of(MAX_FPS), number_of(MAX_FPS), &cycles[count].fps)))
            count += accept(loader, cycle_def_check(cycles, count + 1, &error), child->place, &error);
    }
    if (!count || !image->file ||
        !accept(loader, loader->loading->pictures->check_palette(image, &error),
                element_child(element, "cycle")->place, &error))
        return;
    image->cycles = arena_copy(&loader->game->arena, cycles, (size_t)count, sizeof *cycles);
    if (loader_got(loader, image->cycles != NULL)) image->cycle_count = count;
}

static bool inspect(Loader *loader, const Attribute *file, ImageDef *image) {
    const Loading *loading = loader->loading;
    const char *path;
    Error damage, error;
    if (!read_path(loader, file, &loader->game->arena, &path) ||
        !accept(loader, loading->pictures->inspect(loading->files, path, image, &damage, &error), file->place,
                &error))
        return false;
    image->files = loader->loading->files;
    image->file = path;
    /* A strict check goes on to decode every file, and reports it then. */
    if (damage.kind && !loading->strict && loader_blame(loader, file->place))
        fault_warning(loading->faults, file->place, "%s", damage.message);
    return true;
}

static bool read_whole(Loader *loader, const Element *element, ImageDef *image) {
    image->keyed = read_color(loader, element_attribute(element, "key"), &image->key);
    (void)read_truth(loader, element_attribute(element, "compressed"), &image->compressed);
    bool sound =
        read_grid(loader, element, image, inspect(loader, element_attribute(element, "file"), image));
    read_cycles(loader, element, image);
    return sound;
}

static int32_t find_source(Loader *loader, const Attribute *attribute) {
    int32_t index = find_image(loader, attribute);
    Error error;
    bool usable =
        index != NONE && accept(loader, image_def_check_source(&loader->game->images.items[index], &error),
                                attribute->place, &error);
    return usable ? index : NONE;
}

static bool read_cutout(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *mask = element_attribute(element, "mask"), *at = element_attribute(element, "at");
    int32_t from = find_source(loader, element_attribute(element, "from"));
    Point corner = {0, 0};
    bool placed = !at || read_point(loader, at, MAX_PICTURE_SIDE, &corner);
    const char *path;
    Error error;
    if (!read_path(loader, mask, &loader->game->arena, &path) ||
        !accept(loader,
                loader->loading->pictures->measure(loader->loading->files, path, &image->size, &error),
                mask->place, &error))
        return false;
    image->files = loader->loading->files;
    image->file = path;
    return placed && from != NONE &&
           accept(loader,
                  image_def_set_cutout(image, loader->game, from, rect_at(corner, image->size), &error),
                  (at ? at : mask)->place, &error);
}

static bool read_part(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *rect = element_attribute(element, "rect"), *frame = element_attribute(element, "frame");
    int32_t from = find_source(loader, element_attribute(element, "from")), number = 0;
    Rect area;
    Error error;
    bool cut;
    if (rect && frame) return fault_value(loader, frame, "and rect both say which part this is; keep one");
    if (rect)
        cut =
            read_rect(loader, rect, &area) && from != NONE &&
            accept(loader, image_def_set_part(image, loader->game, from, area, &error), rect->place, &error);
    else
        cut = read_count(loader, frame, MAX_PICTURE_PIXELS, &number) && from != NONE &&
              accept(loader, image_def_set_frame_of(image, loader->game, from, number, &error), frame->place,
                     &error);
    return read_grid(loader, element, image, cut);
}

static bool read_layers(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *given = element_attribute(element, "size");
    ARRAY(LayerDef) layers = {0};
    Size size = {0, 0};
    Error error;
    bool sound = !given || read_size(loader, given, MAX_PICTURE_SIDE, &size);
    EACH_CHILD(child, element, loader) {
        if (!element_is(child, "layer")) continue;
        const Attribute *at = element_attribute(child, "at");
        LayerDef layer = {.image = find_source(loader, element_attribute(child, "image"))};
        if ((at && !read_point(loader, at, MAX_PICTURE_SIDE, &layer.at)) || layer.image == NONE ||
            !loader_got(loader, ARRAY_PUSH(&layers, layer)))
            sound = false;
    }
    sound =
        sound && layers.count &&
        accept(loader, image_def_set_layers(image, loader->game, layers.items, layers.count, size, &error),
               element->place, &error);
    ARRAY_FREE(&layers);
    return sound;
}

/* In a game that is only looked at, a script with faults draws a plain patch. */
static bool read_drawing(const Loading *loading, const Element *script, const char *owner, Scripts *scripts) {
    if (!loading->scriptless)
        return load_script(loading, script->text, script->text_place, owner, scripts, 0);
    Faults ignored = {0};
    Loading lenient = *loading;
    lenient.faults = &ignored;
    bool sound = load_script(&lenient, script->text, script->text_place, owner, scripts, 0);
    faults_free(&ignored);
    if (!sound) scripts->count = 0;
    return sound || load_script(loading, "on draw: fill \"#ff00ff\"", script->text_place, owner, scripts, 0);
}

static bool read_scripted(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *given = element_attribute(element, "size");
    const Element *first = element_child(element, "script");
    Scripts scripts = {0};
    Size size;
    Error error;
    EACH_CHILD(child, element, loader)
    if (child != first && element_is(child, "script"))
        loader_fault(loader, child->place, "this image already has the <script> of line %d; join the two",
                     first->place.line);
    if (!loader_has_blamed(loader, first->text_place) &&
        !read_drawing(loader->loading, first, image->name ? image->name : "image", &scripts))
        (void)loader_blame(loader, first->text_place);
    image->script = scripts.count ? scripts.items[0].program : NULL;
    ARRAY_FREE(&scripts);
    if (!given)
        loader_fault(loader, element->place, "an <image> that a script draws needs size=\"WIDTH HEIGHT\"");
    return given && read_size(loader, given, MAX_PICTURE_SIDE, &size) &&
           accept(loader, image_def_set_script(image, image->script, size, &error), given->place, &error);
}

static bool read_form(Loader *loader, const Element *element, Form form, ImageDef *image) {
    switch (form) {
    case WHOLE: return read_whole(loader, element, image);
    case CUTOUT: return read_cutout(loader, element, image);
    case PART: return read_part(loader, element, image);
    case LAYERED: return read_layers(loader, element, image);
    default: return read_scripted(loader, element, image);
    }
}

bool read_image_source(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *gap = element_attribute(element, "gap");
    Form form = form_of(element);
    if ((form & (CUTOUT | PART) && !element_attribute(element, "from")) ||
        (form == CUTOUT && !element_attribute(element, "mask")))
        loader_fault(
            loader, element->place,
            "this <image> needs file=\"...\"; or from=\"...\" and mask=\"...\" for a cut-out, or rect or "
            "frame for a part; or a <layer> or a <script> inside it");
    else
        refuse_strays(loader, element, form);
    if (gap && !is_auto(element_attribute(element, "grid")))
        (void)fault_value(loader, gap, "goes with grid=\"auto\"; remove it");
    bool sound = read_form(loader, element, form, image);
    (void)read_truth(loader, element_attribute(element, "loop"), &image->loops);
    game_def_note_image(loader->game, image);
    return sound;
}
