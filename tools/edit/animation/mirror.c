/* The engine draws frames as they are, so a mirrored action needs frames of its own. They are added to the
 * sheet, where an artist can touch them up. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "tools/edit/animation/animator.h"

const char *mirror_obstacle(const Animator *animator) {
    double grid[2];
    if (!node_file(animator->project, animator->image, "file") ||
        node_numbers(animator->project, animator->image, "grid", grid, 2) != 2)
        return "Only an image that is a file, cut by a grid, can be given mirrored frames.";
    for (int32_t i = 0; i < animator->steps.count; i++)
        if (animator->steps.items[i].frame >= animator->frame_count)
            return "This action has a frame that the image lacks.";
    return animator->steps.count ? NULL : "This action has no frames to mirror.";
}

/* Whether nothing else would change with the file: no other image shows it. */
static bool is_own_png(const Animator *animator, const File *file) {
    Project *project = animator->project;
    const char *ending = strrchr(file_name(file), '.');
    for (int32_t i = 0; i < animator->images.count; i++) {
        Node other = animator->images.items[i];
        if (other != animator->image && node_file(project, other, "file") == file) return false;
    }
    return ending && text_same_folded(ending, ".png");
}

static bool keep_sheet(Animator *animator, File *file, gm_handle picture) {
    Project *project = animator->project;
    if (is_own_png(animator, file)) return file_set_picture(project, file, picture);
    const char *name = file_name(file), *ending = strrchr(name, '.');
    Buffer wish = {0};
    buffer_format(&wish, "%.*s_mirrored.png",
                  (int)(ending && !strchr(ending, '/') ? (size_t)(ending - name) : strlen(name)), name);
    const char *fresh = wish.failed ? NULL : project_fresh_file_name(project, buffer_text(&wish));
    File *copy = fresh ? project_file(project, fresh, true) : NULL;
    buffer_free(&wish);
    return copy && file_set_picture(project, copy, picture) &&
           node_set(project, animator->image, "file", node_path_to(project, animator->image, copy));
}

/* About the anchor, so that the figure stands where it did. */
static bool draw_mirrored(const Animator *animator, gm_handle to, gm_handle from, int32_t columns,
                          int32_t frame, int32_t place) {
    int32_t width = animator->width, height = animator->height;
    gm_rect source = {frame % columns * width, frame / columns * height, width, height};
    gm_rect cell = {place % columns * width, place / columns * height, width, height};
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    desc.area = &source;
    desc.flip_x = 1, desc.blend = GM_BLEND_COPY;
    double shift = 2 * animator->anchor.x - width;
    desc.x = cell.x + (fabs(shift) > 1 ? shift : 0), desc.y = cell.y;
    return gm_picture_set_clip(animator->engine, to, &cell) == GM_OK &&
           gm_picture_blit(animator->engine, to, from, &desc) == GM_OK;
}

/* Gives each step the number of its new frame, counting on from `next`, and gives the one after the last. */
static int32_t renumber(const Animator *animator, Steps *steps, int32_t next) {
    int32_t *places = calloc((size_t)animator->frame_count, sizeof *places);
    for (int32_t i = 0; places && i < steps->count; i++) {
        int32_t *place = &places[steps->items[i].frame];
        if (!*place) *place = next++;
        steps->items[i].frame = *place;
    }
    if (!places) return 0;
    free(places);
    return next;
}

bool mirror_frames(Animator *animator, Steps *steps) {
    gm_engine *engine = animator->engine;
    File *file = node_file(animator->project, animator->image, "file");
    gm_handle old = file_picture(animator->project, file), sheet = 0;
    gm_picture_info info = {0};
    if (!old) return false;
    gm_picture_get_info(engine, old, &info, sizeof info);
    int32_t columns = info.width / animator->width,
            rows = (info.height + animator->height - 1) / animator->height;
    int32_t end = columns ? renumber(animator, steps, columns * rows) : 0;
    bool ok = end && gm_picture_copy(engine, old, NULL, GM_DEFAULT, &sheet) == GM_OK &&
              gm_picture_resize(engine, sheet, info.width, (end + columns - 1) / columns * animator->height,
                                GM_RESIZE_KEEP) == GM_OK;
    for (int32_t i = 0; ok && i < steps->count; i++)
        ok = draw_mirrored(animator, sheet, old, columns, animator->steps.items[i].frame,
                           steps->items[i].frame);
    ok = ok && gm_picture_set_clip(engine, sheet, NULL) == GM_OK && keep_sheet(animator, file, sheet);
    if (sheet) gm_destroy(engine, sheet);
    gm_destroy(engine, old);
    return ok;
}
