/* What an author does to the steps of an action. */
#include <string.h>

#include "base/geometry.h"
#include "base/limits.h"
#include "base/text.h"
#include "tools/edit/animation/animator.h"

void edit_commit(Animator *animator, const char *label, const char *merge, int32_t first, int32_t count) {
    Project *project = animator->project;
    project_begin(project, label, merge);
    bool written = steps_write(&animator->steps, project, animator->action);
    editor_check(animator->editor, project_end(project) && written);
    animator->unpicked = 0;
    animator->pivot = first, animator->current = first + count - 1;
    animator_refresh(animator);
    timeline_reveal(animator, animator->current);
}

static void insert(Animator *animator, const char *label, const Steps *more) {
    Steps *steps = &animator->steps;
    if (more->count > MAX_ACTION_FRAMES - steps->count) {
        editor_say(animator->editor, "An action has at most %d frames.", MAX_ACTION_FRAMES);
        return;
    }
    int32_t place = steps->count ? selection_first(animator) + selection_count(animator) : 0;
    if (steps_insert(steps, place, more->items, more->count))
        edit_commit(animator, label, NULL, place, more->count);
}

void edit_add_frames(Animator *animator, int32_t from, int32_t to) {
    if (!animator->action) {
        editor_say(animator->editor, "Make an action first, and then pick its frames.");
        return;
    }
    Steps more = {0};
    for (int32_t i = 0; i <= abs(to - from); i++)
        if (!ARRAY_PUSH(&more, (Step){.frame = to < from ? from - i : from + i})) break;
    if (animator->unpicked == animator->action && animator->steps.count == 1) animator->steps.count = 0;
    insert(animator, "Add frames", &more);
    ARRAY_FREE(&more);
}

void edit_replace_frames(Animator *animator, int32_t frame) {
    int32_t first = selection_first(animator), count = selection_count(animator);
    for (int32_t i = first; i < first + count; i++) animator->steps.items[i].frame = frame;
    if (count) edit_commit(animator, "Replace frames", NULL, first, count);
}

void edit_set_seconds(Animator *animator, double seconds, const char *merge) {
    int32_t first = selection_first(animator), count = selection_count(animator);
    for (int32_t i = first; i < first + count; i++) animator->steps.items[i].seconds = seconds;
    if (count) edit_commit(animator, "Time frames", merge, first, count);
}

void edit_set_cue(Animator *animator, CueRow row, const char *value) {
    if (!animator->steps.count) return;
    if (value && !text_is_name(value)) {
        editor_say(animator->editor, "A message's name has only letters, digits and _, such as footstep.");
        return;
    }
    project_begin(animator->project, row == CUE_SOUND ? "Set a frame's sound" : "Set a frame's message",
                  NULL);
    cue_set(animator->project, animator->action, animator->current, row, value);
    if (editor_check(animator->editor, project_end(animator->project)) && row == CUE_SOUND)
        player_sound(animator, animator->current);
    animator->unpicked = 0;
}

static void copy(const Animator *animator, Steps *copies) {
    copies->count = 0;
    steps_insert(copies, 0, animator->steps.items + selection_first(animator), selection_count(animator));
}

static void remove_selected(Animator *animator) {
    int32_t first = selection_first(animator), count = selection_count(animator);
    if (count == animator->steps.count) {
        editor_say(animator->editor,
                   "An action needs a frame. To be rid of it, delete the action from the list.");
        return;
    }
    steps_remove(&animator->steps, first, count);
    edit_commit(animator, "Delete frames", NULL, min32(first, animator->steps.count - 1), 1);
}

static void duplicate(Animator *animator) {
    Steps copies = {0};
    copy(animator, &copies);
    insert(animator, "Duplicate frames", &copies);
    ARRAY_FREE(&copies);
}

static void paste(Animator *animator) {
    for (int32_t i = 0; i < animator->copied.count; i++) {
        if (animator->copied.items[i].frame < animator->frame_count) continue;
        editor_say(animator->editor, "This image has no frame %d.", animator->copied.items[i].frame);
        return;
    }
    insert(animator, "Paste frames", &animator->copied);
}

/* With one frame selected, it is all of them. */
static void reverse(Animator *animator) {
    bool all = selection_count(animator) == 1;
    int32_t first = all ? 0 : selection_first(animator),
            count = all ? animator->steps.count : selection_count(animator);
    steps_reverse(&animator->steps, first, count);
    edit_commit(animator, "Reverse frames", NULL, first, count);
}

bool edit_command(Animator *animator, const char *name) {
    if (!animator->steps.count) return false;
    bool cuts = strcmp(name, "cut") == 0, copies = cuts || strcmp(name, "copy") == 0;
    if (copies) copy(animator, &animator->copied);
    if (cuts || strcmp(name, "delete") == 0)
        remove_selected(animator);
    else if (strcmp(name, "duplicate") == 0)
        duplicate(animator);
    else if (strcmp(name, "paste") == 0)
        paste(animator);
    else if (strcmp(name, "reverse") == 0)
        reverse(animator);
    else if (strcmp(name, "select_all") == 0)
        animator_select(animator, 0, animator->steps.count - 1);
    else
        return copies;
    return true;
}
