/* The control for a colour: its code, and a swatch that opens sliders for red, green and blue. */
#include <stdio.h>

#include "tools/edit/inspector/row.h"

enum { CODE = 3 }; /* The input after the sliders. */

static void build(Row *row, const char *name) {
    static const char *const channels[][2] = {{"red", "#e5584f"}, {"green", "#55b86f"}, {"blue", "#5a8dee"}};
    Editor *editor = row->form->editor;
    gm_handle line = ui_add(editor, row->cell, "<row gap='3'/>");
    row->tool = ui_add(
        editor, line,
        "<button name='%s_swatch' tooltip='Mix a colour' width='26' min_width='26' padding='0'/>", name);
    row->inputs[CODE] =
        ui_add(editor, line, "<field name='%s' grow='1' width='40' padding='3 6' undoes='false'/>", name);
    row->panel = ui_add(editor, row->cell, "<column visible='false' gap='0'/>");
    for (int32_t i = 0; i < COUNT_OF(channels); i++) {
        line = ui_add(editor, row->panel, "<row gap='4'><label text='%c' color='%s' width='12'/></row>",
                      *channels[i][0] - 'a' + 'A', channels[i][1]);
        row->inputs[i] = ui_add(editor, line, "<slider name='%s_%s' max='255' step='1' grow='1' width='40'/>",
                                name, channels[i][0]);
    }
}

static void show(Row *row, Standing standing) {
    Editor *editor = row->form->editor;
    const char *text = standing.own && !standing.is_mixed ? standing.own : "";
    uint32_t rgb = 0xffffff;
    bool known = !standing.is_mixed && gmt_read_color(standing_value(standing), &rgb);
    if (row_is_stale(row, text)) {
        ui_set_text(editor, row->inputs[CODE], "text", text);
        ui_set_text(editor, row->inputs[CODE], "color", known || !*text ? "text" : "danger");
    }
    ui_set_text(editor, row->inputs[CODE], "placeholder",
                standing.is_mixed     ? "Several"
                : *standing.otherwise ? standing.otherwise
                                      : "None");
    ui_set_format(editor, row->tool, "fill", "#%06x%s", (unsigned)rgb, known ? "" : "00");
    for (int32_t i = 0; i < CODE; i++)
        ui_set_number(editor, row->inputs[i], "value", rgb >> (16 - 8 * i) & 0xff);
}

static void hear_code(Row *row, const char *typed) {
    Editor *editor = row->form->editor;
    bool ok = !*typed || gmt_read_color(typed, &(uint32_t){0});
    if (ok) (void)row_is_stale(row, typed);
    ui_set_text(editor, row->inputs[CODE], "color", ok ? "text" : "danger");
    if (ok) row_write(row, row->shown.bytes.count ? buffer_text(&row->shown) : NULL, true);
    editor_say(editor, "%s", ok ? "" : "A colour is written as #ff8040, or as 255 128 64.");
}

static void hear(Row *row, const gm_event *event) {
    Editor *editor = row->form->editor;
    if (event_is(event, "submit")) {
        project_seal(row->form->project);
    } else if (event->target == row->tool && event_is(event, "click")) {
        ui_show(editor, row->panel, !ui_flag(editor, row->panel, "visible"));
    } else if (event->target == row->inputs[CODE] && event_is(event, "change")) {
        hear_code(row, event->value.text);
    } else if (event_is(event, "change")) {
        char code[16];
        uint32_t rgb = 0;
        for (int32_t i = 0; i < CODE; i++)
            rgb = rgb << 8 | (uint32_t)ui_number(editor, row->inputs[i], "value");
        (void)snprintf(code, sizeof code, "#%06x", (unsigned)rgb);
        row_write(row, code, true);
    }
}

const Control color_control = {build, show, hear};
