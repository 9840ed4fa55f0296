#include "tools/edit/image/listening.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/geometry.h"

static void show_time(const Listening *listening) {
    Editor *editor = listening->editor;
    const gmt_audition *audition = listening->audition;
    ui_set_format(editor, ui_find(editor, "image_sound_time"), "text", "%.2f of %.2f seconds",
                  audition ? fmax(gmt_audition_time(audition), 0) : 0,
                  audition ? gmt_audition_wave(audition)->length : 0);
    ui_enable(editor, ui_find(editor, "image_sound_play"), audition != NULL);
    ui_enable(editor, ui_find(editor, "image_sound_stop"), listening->playing);
    (void)gm_widget_repaint(editor_engine(editor), listening->canvas, 0);
}

static bool check(const Listening *listening, gm_status status) {
    if (status != GM_OK)
        editor_say(listening->editor, "This sound cannot be played: %s",
                   gm_engine_error(editor_engine(listening->editor)));
    return status == GM_OK;
}

static void play(Listening *listening, double share) {
    double volume = 1;
    (void)node_numbers(editor_project(listening->editor), listening->sound, "volume", &volume, 1);
    double start = fmin(fmax(share, 0), 0.999) * gmt_audition_wave(listening->audition)->length;
    listening->playing = check(listening, gmt_audition_play(editor_engine(listening->editor),
                                                            listening->audition, start, fmin(volume, 4)));
    show_time(listening);
}

static void stop(Listening *listening) {
    if (listening->audition) gmt_audition_stop(listening->audition);
    listening->playing = false;
    show_time(listening);
}

/* Marks are 1, 2 or 5 times a power of ten seconds apart. */
static void draw_ruler(const Listening *listening, gm_handle picture, Size size, double length) {
    gm_engine *engine = editor_engine(listening->editor);
    double scale = ui_scale(listening->editor), least = length * 70 * scale / size.w;
    double step = pow(10, floor(log10(least)));
    step *= step * 2 >= least ? 2 : step * 5 >= least ? 5 : 10;
    gm_text_desc desc;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font_size = 11 * scale, desc.color = ui_color(listening->editor, "muted");
    desc.font = ui_font(listening->editor);
    uint32_t line = ui_color(listening->editor, "line");
    for (int32_t i = 0; i * step < length; i++) {
        char text[32];
        int32_t x = (int32_t)(i * step / length * size.w);
        (void)snprintf(text, sizeof text, "%g s", i * step);
        (void)gm_picture_fill(engine, picture, &(gm_rect){x, 0, 1, size.h}, line);
        (void)gm_text_draw(engine, picture, x + 4, 2, text, &desc);
    }
}

static void draw_wave(const Listening *listening, gm_handle picture, Size size) {
    gm_engine *engine = editor_engine(listening->editor);
    const gmt_wave *wave = gmt_audition_wave(listening->audition);
    uint32_t color = ui_color(listening->editor, "accent");
    double time = gmt_audition_time(listening->audition), middle = size.h / 2.0, reach = size.h * 0.42;
    if (wave->length <= 0) return;
    draw_ruler(listening, picture, size, wave->length);
    for (int32_t x = 0; x < size.w; x++) {
        int32_t first = x * GMT_WAVE_COLUMNS / size.w, last = (x + 1) * GMT_WAVE_COLUMNS / size.w;
        float low = 0, high = 0;
        if (first >= wave->known) break;
        for (int32_t i = first; i < max32(last, first + 1); i++)
            low = fminf(low, wave->low[i]), high = fmaxf(high, wave->high[i]);
        gm_rect bar = {x, (int32_t)(middle - high * reach), 1, (int32_t)((high - low) * reach) + 1};
        (void)gm_picture_fill(engine, picture, &bar, color);
    }
    if (time >= 0)
        (void)gm_picture_fill(engine, picture,
                              &(gm_rect){(int32_t)(time / wave->length * size.w), 0, 2, size.h}, 0xFFFFC83CU);
}

static void paint(const Listening *listening) {
    gm_engine *engine = editor_engine(listening->editor);
    gm_handle picture;
    gm_picture_info info;
    if (gm_widget_get_picture(engine, listening->canvas, &picture) != GM_OK || !picture) return;
    (void)gm_picture_fill(engine, picture, NULL, 0x50000000U);
    if (listening->audition && gm_picture_get_info(engine, picture, &info, sizeof info) == GM_OK)
        draw_wave(listening, picture, (Size){info.width, info.height});
    (void)gm_destroy(engine, picture);
}

static void heard(void *state, const char *widget, const gm_event *event) {
    Listening *listening = state;
    bool click = !strcmp(event->name, "click"), space = !strcmp(event->name, "key");
    if (!strcmp(event->name, "paint")) paint(listening);
    if (!listening->audition) return;
    if (!strcmp(event->name, "press")) {
        double x = event->value.items[0].number;
        play(listening, x / max32(ui_area(listening->editor, listening->canvas).width, 1));
    } else if ((click && !strcmp(widget, "image_sound_stop")) || (space && listening->playing)) {
        stop(listening);
    } else if (click || space) {
        play(listening, 0);
    }
}

void listening_open(Listening *listening, Editor *editor, gm_handle parent) {
    *listening = (Listening){.editor = editor};
    listening->column = ui_add(editor, parent,
                               "<column grow='1' gap='0' visible='false'>"
                               "  <row class='toolbar'>"
                               "    <tool name='image_sound_play' icon='play' tooltip='Play (Space)'/>"
                               "    <tool name='image_sound_stop' icon='stop' tooltip='Stop (Space)'/>"
                               "    <label name='image_sound_time' class='muted' wrap='false'/>"
                               "  </row>"
                               "  <canvas name='image_sound_wave' grow='1' focusable='true' takes='space'/>"
                               "</column>");
    listening->canvas = ui_find(editor, "image_sound_wave");
    editor_listen(editor, listening->column, heard, listening);
}

void listening_close(Listening *listening) {
    gmt_audition_close(listening->audition);
    listening->audition = NULL, listening->playing = false;
}

void listening_show(Listening *listening, Node sound) {
    Editor *editor = listening->editor;
    Project *project = editor_project(editor);
    File *file = sound ? node_file(project, sound, "file") : NULL;
    listening->sound = sound;
    ui_show(editor, listening->column, sound != 0);
    if (file != listening->file || (file && file_revision(file) != listening->revision)) {
        size_t size = 0;
        const uint8_t *bytes = file ? file_bytes(project, file, &size) : NULL;
        listening_close(listening);
        listening->file = file, listening->revision = file ? file_revision(file) : 0;
        if (bytes && check(listening, gmt_audition_open(editor_engine(editor), bytes, size, file_name(file),
                                                        &listening->audition)))
            editor_say(editor, "Click the waveform to listen from there.");
    }
    show_time(listening);
}

double listening_advance(Listening *listening) {
    gmt_audition *audition = listening->audition;
    if (!audition) return -1;
    bool scanning = gmt_audition_wave(audition)->known < GMT_WAVE_COLUMNS;
    if (scanning) (void)check(listening, gmt_audition_scan(editor_engine(listening->editor), audition));
    if (listening->playing && gmt_audition_time(audition) < 0) stop(listening);
    if (scanning || listening->playing) show_time(listening);
    return scanning ? 0 : listening->playing ? 1.0 / 30 : -1;
}
