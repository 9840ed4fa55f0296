/* What images are made from, and the edits that several tools make to them. */
#include <libgame-tools/language.h>

#include "base/text.h"
#include "tools/edit/image/image.h"

enum { LONGEST_CHAIN = 16, MOST_FRAMES_SHOWN = 65536 };

const char *const image_unreadable = "This image cannot be shown. The list of problems says why.";

Node image_source(const ImageEditor *image, Node node) {
    const char *from = node_get(image->project, node, "from");
    return from ? project_find(image->project, "image", from, 0) : 0;
}

bool image_finds_frames(const ImageEditor *image, Node node) {
    const char *grid = node_get(image->project, node, "grid");
    return grid && text_same_folded(grid, "auto");
}

int32_t image_key(const ImageEditor *image, Node node) {
    const char *key = node_get(image->project, node, "key");
    uint32_t color;
    return key && gmt_read_color(key, &color) ? (int32_t)(color & 0xFFFFFF) : -1;
}

Size image_picture_size(const ImageEditor *image, gm_handle picture) {
    gm_picture_info info;
    if (!picture || gm_picture_get_info(image->engine, picture, &info, sizeof info) != GM_OK)
        return (Size){0, 0};
    return (Size){info.width, info.height};
}

static gm_handle decode(ImageEditor *image, File *file, int32_t key) {
    if (!file) return 0;
    if (file == image->decoded.file && file_revision(file) == image->decoded.revision &&
        key == image->decoded.key)
        return image->decoded.picture;
    if (image->decoded.picture) (void)gm_destroy(image->engine, image->decoded.picture);
    gm_picture_source source;
    gm_picture_source_init(&source, sizeof source);
    source.bytes = file_bytes(image->project, file, &source.byte_count);
    source.key = key;
    if (gm_picture_open(image->engine, &source, &image->decoded.picture) != GM_OK) image->decoded.picture = 0;
    image->decoded.file = file, image->decoded.revision = file_revision(file), image->decoded.key = key;
    return image->decoded.picture;
}

static gm_handle part_of(const ImageEditor *image, gm_handle picture, Rect rect) {
    gm_handle part;
    gm_rect area = {rect.x, rect.y, rect.w, rect.h};
    return picture && gm_picture_part(image->engine, picture, &area, &part) == GM_OK ? part : 0;
}

/* A frame of another, with a grid of its own, is a piece of that one's sheet. */
static Rect area_of_part(ImageEditor *image, Node node, Node source, gm_handle sheet) {
    double numbers[4] = {0};
    Rects frames = {0};
    if (node_numbers(image->project, node, "rect", numbers, 4) == 4)
        return (Rect){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2], (int32_t)numbers[3]};
    (void)node_numbers(image->project, node, "frame", numbers, 1);
    image_frames(image, source, sheet, &frames);
    Rect area = numbers[0] >= 0 && numbers[0] < frames.count ? frames.items[(int32_t)numbers[0]] : (Rect){0};
    ARRAY_FREE(&frames);
    return area;
}

static gm_handle sheet_at_depth(ImageEditor *image, Node node, int32_t depth) {
    Project *project = image->project;
    Node source = image_source(image, node);
    if (source && node_get(project, node, "grid") && depth < LONGEST_CHAIN) {
        gm_handle outer = sheet_at_depth(image, source, depth + 1);
        gm_handle part = outer ? part_of(image, outer, area_of_part(image, node, source, outer)) : 0;
        if (outer) (void)gm_destroy(image->engine, outer);
        return part;
    }
    gm_handle whole = node_get(project, node, "file")
                          ? decode(image, node_file(project, node, "file"), image_key(image, node))
                          : preview_frame(project, node, 0);
    return part_of(image, whole, rect_of_size(image_picture_size(image, whole)));
}

gm_handle image_sheet(ImageEditor *image, Node node) {
    return sheet_at_depth(image, node, 0);
}

bool image_show(ImageEditor *image, gm_handle picture) {
    image->size = image_picture_size(image, picture);
    if (picture) stage_show_picture(image->stage, picture);
    return picture != 0;
}

bool image_show_and_drop(ImageEditor *image, gm_handle picture) {
    return image_show(image, picture) && gm_destroy(image->engine, picture) == GM_OK;
}

bool image_figures(ImageEditor *image, Node node, gm_handle sheet, int32_t gap, Rects *figures) {
    const int32_t *found;
    int32_t count, key = image_key(image, node);
    figures->count = 0;
    if (gm_picture_find_figures(image->engine, sheet, key, gap, &found, &count) != GM_OK) return false;
    for (int32_t i = 0; i < count; i++, found += 4)
        if (!ARRAY_PUSH(figures, (Rect){found[0], found[1], found[2], found[3]})) return false;
    return true;
}

void image_frames(ImageEditor *image, Node node, gm_handle sheet, Rects *frames) {
    Size size = image_picture_size(image, sheet);
    Point grid = image_point(image, node, "grid");
    frames->count = 0;
    if (image_finds_frames(image, node)) {
        (void)image_figures(image, node, sheet, image_point(image, node, "gap").x, frames);
        return;
    }
    if (grid.x < 1 || grid.y < 1) grid = (Point){max32(size.w, 1), max32(size.h, 1)};
    for (int32_t y = 0; y + grid.y <= size.h; y += grid.y)
        for (int32_t x = 0; x + grid.x <= size.w; x += grid.x)
            if (frames->count == MOST_FRAMES_SHOWN || !ARRAY_PUSH(frames, (Rect){x, y, grid.x, grid.y}))
                return;
}

void image_offspring(const ImageEditor *image, Node source, const char *attribute, Nodes *nodes) {
    Nodes all = {0};
    (void)project_list(image->project, "image", &all);
    for (int32_t i = 0; i < all.count; i++)
        if (node_get(image->project, all.items[i], attribute) && image_source(image, all.items[i]) == source)
            (void)ARRAY_PUSH(nodes, all.items[i]);
    ARRAY_FREE(&all);
}

Node image_add(ImageEditor *image, Node source, const char *ending) {
    Project *project = image->project;
    Buffer wish = {0};
    Node before = node_next(project, source);
    while (before && image_source(image, before) == source) before = node_next(project, before);
    buffer_format(&wish, "%s_%s", node_label(project, source), ending);
    const char *attributes[] = {"name", project_fresh_name(project, "image", buffer_text(&wish)), NULL};
    buffer_free(&wish);
    return node_add(project, node_parent(project, source), node_is(project, before, "image") ? before : 0,
                    "image", attributes);
}

void image_shift_shapes(ImageEditor *image, Node node, Point by) {
    static const char *const shapes[] = {"anchor", "foundation", "body", "trigger"};
    Outline outline = {.most = INT32_MAX};
    for (int32_t i = 0; (by.x || by.y) && i < COUNT_OF(shapes); i++) {
        if (!outline_read(&outline, image->project, node, shapes[i]) || !outline.points.count) continue;
        for (int32_t k = 0; k < outline.points.count; k++)
            outline.points.items[k].x += by.x, outline.points.items[k].y += by.y;
        (void)outline_write(&outline, image->project, node, shapes[i]);
    }
    ARRAY_FREE(&outline.points);
}

Point image_point(const ImageEditor *image, Node node, const char *attribute) {
    double numbers[2] = {0, 0};
    (void)node_numbers(image->project, node, attribute, numbers, 2);
    return corner_at((StagePoint){numbers[0], numbers[1]});
}

bool image_set_point(ImageEditor *image, Node node, const char *attribute, Point point) {
    return node_set_numbers(image->project, node, attribute, (double[]){point.x, point.y}, 2);
}

int32_t image_fact(const ImageEditor *image, Node node, const char *property) {
    gm_handle handle = preview_handle(image->project, node);
    gm_value value;
    return handle && gm_get(image->engine, handle, property, &value) == GM_OK ? (int32_t)value.number : 0;
}

bool image_is_animated(const ImageEditor *image, Node node) {
    gm_handle handle = preview_handle(image->project, node);
    gm_value length;
    return handle && gm_get(image->engine, handle, "length", &length) == GM_OK &&
           length.type == GM_VALUE_NUMBER && length.number > 0;
}

void image_show_blank(ImageEditor *image) {
    gm_picture_desc desc;
    gm_handle blank;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = image->size.w, desc.height = image->size.h;
    if (gm_picture_create(image->engine, &desc, &blank) == GM_OK) (void)image_show_and_drop(image, blank);
}
