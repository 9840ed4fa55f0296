/* The preview: it plays the action by the engine's own clock, with its sounds and an onion skin. */
#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "tools/edit/animation/animator.h"

enum { SKINS = 2 };

int32_t player_step(const Animator *animator) {
    if (!animator->steps.count) return 0;
    /* One that is selected may be too short for any tick to show it. */
    return animator->playing ? gmt_action_step_at(animator->timing, (int64_t)animator->ticks)
                             : animator->current;
}

static void draw_frame(const Animator *animator, gm_handle canvas, int32_t frame, int32_t tint,
                       double opacity) {
    gm_handle picture =
        frame < animator->frame_count ? preview_frame(animator->project, animator->image, frame) : 0;
    StagePoint corner = stage_to_canvas(animator->preview, (StagePoint){0, 0});
    gm_blit_desc desc;
    gm_blit_desc_init(&desc, sizeof desc);
    desc.x = corner.x, desc.y = corner.y;
    desc.scale_x = desc.scale_y = stage_zoom(animator->preview);
    desc.smooth = desc.scale_x < 1;
    desc.tint = tint, desc.opacity = opacity;
    if (picture) gm_picture_blit(animator->engine, canvas, picture, &desc);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    const Animator *animator = state;
    const Step *steps = animator->steps.items;
    int32_t count = animator->steps.count, step = player_step(animator);
    for (int32_t away = animator->onion ? min32(SKINS, count / 2) : 0; away > 0; away--) {
        draw_frame(animator, canvas, steps[(step + away) % count].frame, 0x50a0ff, 0.55 / away);
        draw_frame(animator, canvas, steps[(step + count - away) % count].frame, 0xff5050, 0.55 / away);
    }
    draw_frame(animator, canvas, count ? steps[step].frame : 0, 0xffffff, 1);
    if (!animator->playing) stage_cross(stage, animator->anchor, 0xffffd166);
}

static void take_input(void *state, const StageInput *input) {
    if (input->act == STAGE_KEY) player_key(state, input->key, input->shift);
}

static void fall_silent(Animator *animator) {
    for (int32_t i = 0; i < VOICES; i++) gmt_audition_close(animator->voices[i]), animator->voices[i] = NULL;
}

static void play_sound(Animator *animator, const char *name) {
    Project *project = animator->project;
    Node sound = project_find(project, "sound", name, 0);
    File *file = node_file(project, sound, "file");
    size_t size = 0;
    double volume = 1;
    const uint8_t *bytes = file ? file_bytes(project, file, &size) : NULL;
    if (!bytes) return;
    node_numbers(project, sound, "volume", &volume, 1);
    animator->voice = (animator->voice + 1) % VOICES;
    gmt_audition **voice = &animator->voices[animator->voice];
    gmt_audition_close(*voice);
    *voice = NULL;
    if (gmt_audition_open(animator->engine, bytes, size, file_name(file), voice) != GM_OK ||
        gmt_audition_play(animator->engine, *voice, 0, volume) != GM_OK)
        editor_say(animator->editor, "The sound cannot be played: %s", gm_engine_error(animator->engine));
}

void player_sound(Animator *animator, int32_t step) {
    Node cue = cue_find(animator->project, animator->action, step, CUE_SOUND);
    if (cue) play_sound(animator, cue_value(animator->project, cue, CUE_SOUND));
}

/* Both ticks are included. */
static void sound_between(Animator *animator, int64_t first, int64_t last) {
    const Project *project = animator->project;
    for (Node cue = node_first(project, animator->action); cue; cue = node_next(project, cue)) {
        int32_t step = cue_step(project, cue);
        const char *sound = cue_value(project, cue, CUE_SOUND);
        if (sound && step >= 0 && step < animator->steps.count &&
            gmt_action_due(animator->timing, step, first) <= last)
            play_sound(animator, sound);
    }
}

void player_set_playing(Animator *animator, bool playing) {
    if (!animator->steps.count) return;
    if (!playing) {
        int32_t step = player_step(animator);
        animator_select(animator, step, step);
        fall_silent(animator);
        return;
    }
    animator->playing = true, animator->running = false;
    sound_between(animator, (int64_t)animator->ticks, (int64_t)animator->ticks);
    animator_show_time(animator);
}

double player_advance(Animator *animator, double seconds) {
    if (!animator->playing) return -1;
    int64_t before = (int64_t)animator->ticks;
    /* The first turn tells of the time before it was set going. */
    animator->ticks += animator->running ? fmin(seconds * GM_TICKS_A_SECOND, GM_MAX_CATCH_UP) + 1e-9 : 0;
    animator->running = true;
    if ((int64_t)animator->ticks > before) {
        sound_between(animator, before + 1, (int64_t)animator->ticks);
        timeline_reveal(animator, player_step(animator));
        animator_show_time(animator);
    }
    return 1.0 / GM_TICKS_A_SECOND;
}

static bool is_among(const char *key, const char *one, const char *other) {
    return strcmp(key, one) == 0 || strcmp(key, other) == 0;
}

void player_key(Animator *animator, const char *key, bool shift) {
    int32_t count = animator->steps.count, step = player_step(animator), to = -1;
    if (!count) return;
    if (is_among(key, "left", ",")) to = shift ? max32(step - 1, 0) : (step + count - 1) % count;
    if (is_among(key, "right", ".")) to = shift ? min32(step + 1, count - 1) : (step + 1) % count;
    if (is_among(key, "home", "end")) to = *key == 'h' ? 0 : count - 1;
    if (to >= 0) animator_select(animator, shift ? animator->pivot : to, to);
    if (is_among(key, "space", "return")) player_set_playing(animator, !animator->playing);
    if (is_among(key, "delete", "backspace")) edit_command(animator, "delete");
    if (is_among(key, "o", "O")) animator->onion = !animator->onion, animator_show_time(animator);
}

void player_refresh(Animator *animator) {
    gm_rect shown = stage_subject(animator->preview);
    if (shown.width == animator->width && shown.height == animator->height) return;
    gm_picture_desc desc;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = animator->width, desc.height = animator->height;
    gm_handle clear = 0;
    if (desc.width) gm_picture_create(animator->engine, &desc, &clear);
    stage_show_picture(animator->preview, clear);
    if (clear) gm_destroy(animator->engine, clear);
}

void player_open(Animator *animator, gm_handle parent) {
    animator->preview =
        stage_open(animator->editor, parent, "animation_preview", &(StageUser){animator, take_input, draw});
}

void player_close(Animator *animator) {
    fall_silent(animator);
    stage_close(animator->preview);
}
