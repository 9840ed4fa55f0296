/* The half of the animation editor that deals with frames: what its parts share. */
#ifndef EDIT_ANIMATION_ANIMATOR_H
#define EDIT_ANIMATION_ANIMATOR_H

#include <libgame-tools/audition.h>

#include "tools/edit/animation/steps.h"
#include "tools/edit/stage/stage.h"
#include "tools/edit/widgets.h"

typedef enum Grip { GRIP_NONE, GRIP_RULER, GRIP_STEP, GRIP_EDGE, GRIP_CUE } Grip;

/* Its lengths are in points. */
typedef struct Timeline {
    gm_handle widget, bar;
    ARRAY(double) starts; /* Of each step and of the end, in seconds. */
    double zoom, scroll;  /* Points a second; and how far it is moved to the left. */
    bool zoomed;          /* By the author, so it is not fitted. */

    Grip grip; /* What is under the pointer, or held. */
    int32_t step;
    CueRow row;
    bool held, dragged;
    double pressed_x, x;
} Timeline;

enum {
    GUTTER = 76,
    RULER_END = 20,
    FRAMES_END = 92,
    CUE_HEIGHT = 22,
    TIMELINE_HEIGHT = FRAMES_END + 2 * CUE_HEIGHT
};

typedef struct Sheet {
    Stage *stage;
    Node image;
    uint64_t revision;
    int32_t columns, count;
    int32_t hovered, pressed, shown; /* Frames, or -1. */
} Sheet;

enum { VOICES = 4 };

typedef struct Animator {
    Editor *editor;
    Project *project;
    gm_engine *engine;

    Node image, action;
    Node selected; /* The application's, at the last refresh. */
    Node unpicked; /* A new action, whose one frame only holds the place of the first that is picked. */
    Nodes images, actions, sounds; /* As they are listed. */
    int32_t frame_count, width, height;
    StagePoint anchor;

    gmt_action *timing; /* NULL with no action, and then there are no steps. */
    Steps steps, copied;
    int32_t pivot, current; /* The two ends of the steps that are selected. */
    bool typed;             /* A message for the current one has yet to be written. */

    double ticks; /* Since the action began. */
    bool playing, onion;
    bool running; /* It has had a turn since it began to play. */
    gmt_audition *voices[VOICES];
    int32_t voice; /* The last to be used. */

    Stage *preview;
    Sheet sheet;
    Timeline timeline;
} Animator;

static inline int32_t selection_first(const Animator *animator) {
    return animator->pivot < animator->current ? animator->pivot : animator->current;
}

static inline int32_t selection_count(const Animator *animator) {
    return animator->steps.count ? abs(animator->pivot - animator->current) + 1 : 0;
}

static inline double step_seconds(const Animator *animator, int32_t step) {
    double own = animator->steps.items[step].seconds;
    return own > 0 ? own : 1 / gmt_action_fps(animator->timing);
}

/* animator.c */

Animator *animator_open(Editor *editor, gm_handle column);
void animator_close(Animator *animator);
void animator_refresh(Animator *animator);
double animator_advance(Animator *animator, double seconds);
bool animator_command(Animator *animator, const char *name);

/* Selects steps, stops playing and shows the second. */
void animator_select(Animator *animator, int32_t pivot, int32_t current);

/* Brings up to date all that depends on the time and on which steps are selected. */
void animator_show_time(Animator *animator);

/* edits.c. Each is one step of undo. */

/* Writes `steps` as they now are, and selects some. */
void edit_commit(Animator *animator, const char *label, const char *merge, int32_t first, int32_t count);

/* Adds a run of the image's frames after those that are selected. */
void edit_add_frames(Animator *animator, int32_t from, int32_t to);
void edit_replace_frames(Animator *animator, int32_t frame);

/* Of those that are selected. With 0 they go by the action's rate. */
void edit_set_seconds(Animator *animator, double seconds, const char *merge);
void edit_set_cue(Animator *animator, CueRow row, const char *value);

/* Takes a Pane's commands, and "reverse". */
bool edit_command(Animator *animator, const char *name);

/* actions.c */

/* Fills the list, and the fields under it. */
void actions_list(Animator *animator);

/* Takes the events of its widgets, whose names are without the pane's. */
bool actions_hear(Animator *animator, const char *widget, const gm_event *event);

/* Takes "duplicate" and "delete". */
bool actions_command(Animator *animator, const char *name);

/* mirror.c: gives the image the mirror images of `steps`' frames, and changes those to them. */
const char *mirror_obstacle(const Animator *animator);
bool mirror_frames(Animator *animator, Steps *steps);

/* player.c */

void player_open(Animator *animator, gm_handle parent);
void player_close(Animator *animator);
void player_refresh(Animator *animator);
void player_set_playing(Animator *animator, bool playing);
double player_advance(Animator *animator, double seconds);
void player_sound(Animator *animator, int32_t step);

/* The step that is shown. */
int32_t player_step(const Animator *animator);

/* Takes the keys that work in the timeline, the preview and the sheet alike. */
void player_key(Animator *animator, const char *key, bool shift);

/* sheet.c */

void frame_sheet_open(Animator *animator, gm_handle parent);
void frame_sheet_refresh(Animator *animator);

/* timeline.c and timeline_paint.c */

void timeline_open(Animator *animator, gm_handle parent);
void timeline_refresh(Animator *animator);
void timeline_reveal(Animator *animator, int32_t step);
bool timeline_command(Animator *animator, const char *name);
void timeline_paint(Animator *animator);

double timeline_x(const Timeline *timeline, double seconds);

/* The step at an x, or else the nearest; and the nearest gap between two. */
int32_t timeline_step_at(const Timeline *timeline, double x);
int32_t timeline_gap_at(const Timeline *timeline, double x);

#endif
