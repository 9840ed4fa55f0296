#include "tools/edit/image/cutout.h"

#include <string.h>

static bool shows(const Project *project, Node node, Node image) {
    const char *name = node_inherited(project, node, "image", NULL);
    return name && project_find(project, "image", name, 0) == image;
}

/* With `placed`, only one with a position of its own counts. */
static bool page_shows(const Project *project, Node page, Node image, bool placed) {
    for (Node node = node_first(project, page); node; node = node_next(project, node))
        if (node_is_object(project, node) && shows(project, node, image) &&
            (!placed || node_get(project, node, "at")))
            return true;
    return false;
}

static bool is_placed_by_hand(const Project *project, Node cutout) {
    Nodes pages = {0};
    bool found = false;
    (void)project_list(project, "page", &pages);
    for (int32_t i = 0; !found && i < pages.count; i++)
        found = page_shows(project, pages.items[i], cutout, true);
    ARRAY_FREE(&pages);
    return found;
}

/* Its own file, unless that is no PNG or another tag has it too. */
static File *own_mask(Project *project, Node cutout) {
    static const char *const users[][2] = {{"image", "mask"}, {"image", "file"}, {"walk", "file"}};
    File *file = node_get(project, cutout, "mask") ? node_file(project, cutout, "mask") : NULL;
    const char *ending = file ? strrchr(file_name(file), '.') : NULL;
    Nodes all = {0};
    if (!ending || strcmp(ending, ".png") != 0) return NULL;
    for (int32_t k = 0; k < COUNT_OF(users); k++, all.count = 0) {
        (void)project_list(project, users[k][0], &all);
        for (int32_t i = 0; i < all.count; i++)
            if (all.items[i] != cutout && node_get(project, all.items[i], users[k][1]) &&
                node_file(project, all.items[i], users[k][1]) == file)
                file = NULL;
    }
    ARRAY_FREE(&all);
    return file;
}

static File *new_mask(Project *project, Node source, Node cutout) {
    File *beside = node_get(project, source, "file") ? node_file(project, source, "file") : NULL;
    const char *folder = beside ? file_name(beside) : "pictures/", *slash = strrchr(folder, '/');
    Buffer wish = {0};
    buffer_add_bytes(&wish, folder, slash ? (size_t)(slash + 1 - folder) : 0);
    buffer_format(&wish, "%s_mask.png", node_label(project, cutout));
    File *file = project_file(project, project_fresh_file_name(project, buffer_text(&wish)), true);
    buffer_free(&wish);
    if (file) (void)node_set(project, cutout, "mask", node_path_to(project, cutout, file));
    return file;
}

Node cutout_write(ImageEditor *image, Node source, Node cutout, const Mask *mask) {
    Project *project = image->project;
    Rect area = mask_bounds(mask);
    if (rect_is_empty(area)) {
        if (cutout) editor_say(image->editor, "Nothing would be left of this cut-out. Delete it instead.");
        return 0;
    }
    Point old = image_point(image, cutout, "at");

    /* The usual anchor moves with the mask's edges, and would take such an object's picture along. */
    bool pin = cutout && !node_get(project, cutout, "anchor") && is_placed_by_hand(project, cutout);
    Point anchor =
        pin ? (Point){image_fact(image, cutout, "anchor_x"), image_fact(image, cutout, "anchor_y")} : old;
    gm_handle crop = mask_crop(mask, area);
    project_begin(project, cutout ? "Paint a mask" : "Make a cut-out", NULL);
    if (!cutout) {
        cutout = image_add(image, source, "cutout");
        (void)node_set(project, cutout, "from", node_get(project, source, "name"));
    }
    File *file = own_mask(project, cutout);
    if (!file) file = new_mask(project, source, cutout);
    if (file) (void)file_set_picture(project, file, crop);
    (void)image_set_point(image, cutout, "at", (Point){area.x, area.y});
    if (pin) (void)image_set_point(image, cutout, "anchor", anchor);
    image_shift_shapes(image, cutout, (Point){old.x - area.x, old.y - area.y});
    if (crop) (void)gm_destroy(image->engine, crop);
    return editor_check(image->editor, project_end(project)) ? cutout : 0;
}

Node cutout_wanting(const ImageEditor *image, Node cutout) {
    const Project *project = image->project;
    Node source = image_source(image, cutout), found = 0;
    Nodes all = {0};
    (void)project_list(project, "background", &all);
    for (int32_t i = 0; source && !found && i < all.count; i++)
        if (shows(project, all.items[i], source) &&
            !page_shows(project, node_parent(project, all.items[i]), cutout, false))
            found = all.items[i];
    ARRAY_FREE(&all);
    return found;
}

void cutout_place(ImageEditor *image, Node cutout, Node background) {
    Project *project = image->project;
    Node page = node_parent(project, background);
    Point offset = image_point(image, background, "at"), at = image_point(image, cutout, "at");
    at.x += offset.x + image_fact(image, cutout, "anchor_x");
    at.y += offset.y + image_fact(image, cutout, "anchor_y");
    project_begin(project, "Place a cut-out", NULL);
    Node thing = node_add(project, page, 0, "thing", (const char *[]){NULL});
    (void)node_set(project, thing, "image", node_get(project, cutout, "name"));
    if (offset.x || offset.y) (void)image_set_point(image, thing, "at", at);
    if (editor_check(image->editor, project_end(project)))
        editor_say(image->editor, "It stands on the page \"%s\". Its foundation line says who is behind it.",
                   node_label(project, page));
}
