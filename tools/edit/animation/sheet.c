/* All of an image's frames, side by side, to pick from. */
#include <math.h>
#include <stdio.h>

#include "base/geometry.h"
#include "tools/edit/animation/animator.h"

enum { MOST_FRAMES = 4096, MOST_PIXELS = 1 << 25, MOST_SIDE = 16384, LEAST_NUMBERED = 44 };

static int32_t frame_at(const Animator *animator, StagePoint at) {
    const Sheet *sheet = &animator->sheet;
    if (!sheet->count) return -1;
    double column = floor(at.x / animator->width),
           frame = floor(at.y / animator->height) * sheet->columns + column;
    return column >= 0 && column < sheet->columns && frame >= 0 && frame < sheet->count ? (int32_t)frame : -1;
}

static gm_rect cell_of(const Animator *animator, int32_t frame) {
    int32_t columns = animator->sheet.columns;
    return (gm_rect){frame % columns * animator->width, frame / columns * animator->height, animator->width,
                     animator->height};
}

static void take_input(void *state, const StageInput *input) {
    Animator *animator = state;
    Sheet *sheet = &animator->sheet;
    int32_t frame = input->act == STAGE_LEAVE ? -1 : frame_at(animator, input->at), first = sheet->pressed;
    if (input->act == STAGE_KEY) player_key(animator, input->key, input->shift);
    if (frame >= 0 && sheet->hovered < 0)
        editor_say(animator->editor, "Click a frame to add it, or drag over several. The right button puts "
                                     "it in place of the selected one.");
    if (input->act == STAGE_PRESS && !input->right) sheet->pressed = frame;
    if (input->act == STAGE_PRESS && input->right && frame >= 0) edit_replace_frames(animator, frame);
    if (input->act == STAGE_RELEASE) sheet->pressed = -1;
    if (input->act == STAGE_RELEASE && first >= 0 && frame >= 0) edit_add_frames(animator, first, frame);
    if (frame != sheet->hovered || first != sheet->pressed) stage_redraw(sheet->stage);
    sheet->hovered = frame;
}

static void draw_number(const Animator *animator, int32_t frame) {
    gm_rect cell = cell_of(animator, frame);
    char text[16];
    snprintf(text, sizeof text, "%d", frame);
    stage_label(animator->sheet.stage, (StagePoint){cell.x + cell.width / 2.0, cell.y + cell.height}, -16,
                text, 0xffe6e8ec);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    (void)canvas;
    const Animator *animator = state;
    const Sheet *sheet = &animator->sheet;
    if (!sheet->count) return;
    uint32_t accent = ui_color(animator->editor, "accent"), wash = (accent & 0xffffff) | 0x40000000;
    stage_grid(stage, animator->width, animator->height, 0x70000000);
    bool used[MOST_FRAMES] = {false};
    for (int32_t i = 0; i < animator->steps.count && animator->unpicked != animator->action; i++)
        if (animator->steps.items[i].frame < sheet->count) used[animator->steps.items[i].frame] = true;
    bool numbered = min32(animator->width, animator->height) >= LEAST_NUMBERED * stage_point(stage);
    int32_t from = sheet->pressed >= 0 && sheet->hovered >= 0 ? sheet->pressed : sheet->hovered;
    int32_t shown = animator->steps.count ? animator->steps.items[player_step(animator)].frame : -1;
    for (int32_t i = 0; i < sheet->count; i++) {
        bool aimed = i >= min32(from, sheet->hovered) && i <= max32(from, sheet->hovered);
        if (used[i] || aimed)
            stage_box(stage, cell_of(animator, i),
                      aimed || i == shown ? 0xffffffff : (accent & 0xffffff) | 0xc0000000,
                      aimed ? 0x30ffffff : wash);
        if (numbered || i == sheet->hovered) draw_number(animator, i);
    }
}

/* As in its file, where that has rows; a long strip is folded, so that the frames are large. */
static int32_t columns_for(const Animator *animator, int32_t count) {
    File *file = node_file(animator->project, animator->image, "file");
    gm_handle picture = file ? file_picture(animator->project, file) : 0;
    gm_picture_info info = {0};
    if (picture) gm_picture_get_info(animator->engine, picture, &info, sizeof info);
    if (picture) gm_destroy(animator->engine, picture);
    int32_t columns = info.width / animator->width, rows = info.height / animator->height;
    if (rows < 2 || columns * rows != animator->frame_count || info.width > 4 * info.height ||
        info.height > 4 * info.width)
        columns = (int32_t)ceil(sqrt(1.2 * count * animator->height / animator->width));
    return max32(min32(min32(columns, count), MOST_SIDE / animator->width), 1);
}

static gm_handle compose(Animator *animator) {
    Sheet *sheet = &animator->sheet;
    int32_t count = min32(animator->frame_count,
                          min32(MOST_FRAMES, max32(MOST_PIXELS / animator->width / animator->height, 1)));
    sheet->columns = columns_for(animator, count);
    count = min32(count, sheet->columns * max32(MOST_SIDE / animator->height, 1));
    if (count < animator->frame_count)
        editor_say(animator->editor,
                   "The sheet shows the first %d frames. Type the numbers of others in the inspector.",
                   count);
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = sheet->columns * animator->width;
    desc.height = (count + sheet->columns - 1) / sheet->columns * animator->height;
    gm_handle picture = 0;
    if (gm_picture_create(animator->engine, &desc, &picture) != GM_OK) return 0;
    gm_blit_desc blit;
    gm_blit_desc_init(&blit, sizeof blit);
    for (; sheet->count < count; sheet->count++) {
        gm_handle frame = preview_frame(animator->project, animator->image, sheet->count);
        gm_rect cell = cell_of(animator, sheet->count);
        blit.x = cell.x, blit.y = cell.y;
        if (frame) gm_picture_blit(animator->engine, picture, frame, &blit);
    }
    return picture;
}

void frame_sheet_refresh(Animator *animator) {
    Sheet *sheet = &animator->sheet;
    uint64_t revision = preview_revision(animator->project);
    if (sheet->image == animator->image && sheet->revision == revision) return;
    *sheet = (Sheet){sheet->stage, animator->image, revision, .hovered = -1, .pressed = -1};
    gm_handle picture = animator->frame_count ? compose(animator) : 0;
    stage_show_picture(sheet->stage, picture);
    if (picture) gm_destroy(animator->engine, picture);
}

void frame_sheet_open(Animator *animator, gm_handle parent) {
    animator->sheet.stage =
        stage_open(animator->editor, parent, "animation_sheet", &(StageUser){animator, take_input, draw});
}
