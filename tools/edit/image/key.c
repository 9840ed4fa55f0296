/* Picking the colour that is drawn as clear. */
#include <stdio.h>
#include <string.h>

#include "tools/edit/image/image.h"

typedef struct Key {
    gm_handle sheet;
    Node keyed; /* The image with the file, which a part or a cut-out is from. */
} Key;

static void show_color(ImageEditor *image, const char *name, int32_t color) {
    Editor *editor = image->editor;
    gm_handle row = ui_find(editor, name), swatch = ui_find_in(editor, row, "swatch");
    char text[16] = "none";
    if (color >= 0) (void)snprintf(text, sizeof text, "#%06x", (unsigned)color);
    ui_show(editor, swatch, color >= 0);
    if (color >= 0) ui_set_text(editor, swatch, "fill", text);
    ui_set_text(editor, ui_find_in(editor, row, "code"), "text", text);
}

static void close_key(ImageEditor *image, void *state) {
    Key *tool = state;
    if (tool->sheet) (void)gm_destroy(image->engine, tool->sheet);
    tool->sheet = 0;
}

static const char *refresh(ImageEditor *image, void *state) {
    Key *tool = state;
    close_key(image, tool);
    tool->keyed = image->subject;
    for (int32_t depth = 0; depth < 16 && image_source(image, tool->keyed); depth++)
        tool->keyed = image_source(image, tool->keyed);
    tool->sheet = image_sheet(image, image->subject);
    if (!image_show(image, tool->sheet)) return image_unreadable;
    if (!node_get(image->project, tool->keyed, "file")) return "Each layer has its own clear colour.";
    int32_t key = image_key(image, tool->keyed);
    show_color(image, "image_key_now", key);
    ui_enable(image->editor, ui_find(image->editor, "image_key_none"), key >= 0);
    return NULL;
}

static void set_key(ImageEditor *image, const Key *tool, const char *color) {
    project_begin(image->project, "Set the clear colour", NULL);
    (void)node_set(image->project, tool->keyed, "key", color);
    (void)editor_check(image->editor, project_end(image->project));
}

static void input(ImageEditor *image, void *state, const StageInput *input) {
    const Key *tool = state;
    Point at = pixel_under(input->at);
    uint32_t color = 0;
    char text[16];
    if (input->act == STAGE_KEY) return;
    bool seen = input->act != STAGE_LEAVE && rect_contains(rect_of_size(image->size), at) &&
                gm_picture_get_pixel(image->engine, tool->sheet, at.x, at.y, &color) == GM_OK && color >> 24;
    show_color(image, "image_key_under", seen ? (int32_t)(color & 0xFFFFFF) : -1);
    (void)snprintf(text, sizeof text, "#%06x", color & 0xFFFFFF);
    if (input->act == STAGE_PRESS && !input->right && seen) set_key(image, tool, text);
}

static void heard(ImageEditor *image, void *state, const char *widget, const gm_event *event) {
    if (!strcmp(widget, "image_key_none") && !strcmp(event->name, "click")) set_key(image, state, NULL);
}

#define COLOR(name)                                                                                          \
    "<row name='" name "' gap='6' width='96'>"                                                               \
    "<stack name='swatch' width='18' height='18' align='center' radius='3' border='1' visible='false'/>"     \
    "<label name='code' text='none' wrap='false'/></row>"

const ImageTool image_key_tool = {
    .name = "key",
    .title = "Clear colour",
    .icon = "picker",
    .key = "i",
    .hint = "Click the colour that should be drawn as clear.",
    .options =
        COLOR("image_key_now") "<button name='image_key_none' text='No clear colour'/>"
                               "<label text='Under the pointer' class='muted'/>" COLOR("image_key_under"),
    .size = sizeof(Key),
    .refresh = refresh,
    .input = input,
    .heard = heard,
    .close = close_key,
};
