/* An <action>'s frames as a list that can be changed, and the cues that go with them. It knows no widgets. */
#ifndef EDIT_ANIMATION_STEPS_H
#define EDIT_ANIMATION_STEPS_H

#include <libgame-tools/action.h>

#include "tools/edit/project/project.h"

typedef struct Step {
    int32_t frame;
    double seconds; /* 0 if it goes by the action's rate. */
    int32_t was;    /* Its place in the file, or -1 if it is new. */
} Step;

typedef ARRAY(Step) Steps;

/* Replaces them with those of an action, which may be NULL. */
bool steps_read(Steps *steps, const gmt_action *action);

/* Adds copies, which are new, before `place`. They do not lie in `steps`. */
bool steps_insert(Steps *steps, int32_t place, const Step *more, int32_t count);
void steps_remove(Steps *steps, int32_t first, int32_t count);
void steps_reverse(Steps *steps, int32_t first, int32_t count);

/* Puts some before what is now at `place`, and gives where the first has come to be. */
int32_t steps_move(Steps *steps, int32_t first, int32_t count, int32_t place);

/* Cues follow their steps, and go with them. */
bool steps_write(const Steps *steps, Project *project, Node action);

typedef enum CueRow { CUE_SOUND, CUE_MESSAGE, CUE_ROWS } CueRow;

/* -1 unless it is a <cue> with a step. */
int32_t cue_step(const Project *project, Node cue);

/* NULL if it has nothing in that row. */
const char *cue_value(const Project *project, Node cue, CueRow row);

/* The first of a step that has something in that row, or 0. */
Node cue_find(const Project *project, Node action, int32_t step, CueRow row);

/* NULL takes it away. */
bool cue_set(Project *project, Node action, int32_t step, CueRow row, const char *value);
bool cue_move(Project *project, Node cue, CueRow row, int32_t step);

#endif
