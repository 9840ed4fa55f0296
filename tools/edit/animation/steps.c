#include "tools/edit/animation/steps.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

enum { SHORTEST_RANGE = 3 };

static const char *const row_attributes[CUE_ROWS] = {"sound", "message"};

bool steps_read(Steps *steps, const gmt_action *action) {
    int32_t count = action ? gmt_action_count(action) : 0;
    steps->count = 0;
    if (!ARRAY_RESERVE(steps, count)) return false;
    for (int32_t i = 0; i < count; i++)
        steps->items[steps->count++] = (Step){gmt_action_frame(action, i), gmt_action_seconds(action, i), i};
    return true;
}

bool steps_insert(Steps *steps, int32_t place, const Step *more, int32_t count) {
    if (!count || !ARRAY_RESERVE(steps, (int64_t)steps->count + count)) return false;
    Step *at = steps->items + place;
    memmove(at + count, at, (size_t)(steps->count - place) * sizeof *at);
    for (int32_t i = 0; i < count; i++) at[i] = (Step){more[i].frame, more[i].seconds, -1};
    steps->count += count;
    return true;
}

void steps_remove(Steps *steps, int32_t first, int32_t count) {
    steps->count -= count;
    memmove(steps->items + first, steps->items + first + count,
            (size_t)(steps->count - first) * sizeof(Step));
}

void steps_reverse(Steps *steps, int32_t first, int32_t count) {
    for (int32_t last = first + count - 1; first < last; first++, last--) {
        Step kept = steps->items[first];
        steps->items[first] = steps->items[last];
        steps->items[last] = kept;
    }
}

/* Swaps two runs that lie side by side. */
static void swap_runs(Steps *steps, int32_t first, int32_t middle, int32_t end) {
    steps_reverse(steps, first, middle - first);
    steps_reverse(steps, middle, end - middle);
    steps_reverse(steps, first, end - first);
}

int32_t steps_move(Steps *steps, int32_t first, int32_t count, int32_t place) {
    if (place < first) return swap_runs(steps, place, first, first + count), place;
    if (place > first + count) return swap_runs(steps, first, first + count, place), place - count;
    return first;
}

/* How many from `first` on can be written as one range. */
static int32_t range_from(const Steps *steps, int32_t first) {
    const Step *at = &steps->items[first];
    int32_t left = steps->count - first, way = left > 1 && at[1].frame < at->frame ? -1 : 1, count = 1;
    while (count < left && at[count].frame == at->frame + way * count && at[count].seconds == at->seconds)
        count++;
    return count < SHORTEST_RANGE ? 1 : count;
}

static void spell(const Steps *steps, Buffer *text) {
    for (int32_t i = 0, count; i < steps->count; i += count) {
        const Step *step = &steps->items[i];
        count = range_from(steps, i);
        buffer_format(text, "%s%d", i ? " " : "", step->frame);
        if (count > 1) buffer_format(text, "-%d", step[count - 1].frame);
        if (step->seconds <= 0) continue;
        buffer_add(text, ":");
        buffer_add_number(text, llround(step->seconds * NUMBER_ONE));
    }
}

static bool set_step(Project *project, Node cue, int32_t step) {
    return cue_step(project, cue) == step || node_set_numbers(project, cue, "step", &(double){step}, 1);
}

static void carry_cues(const Steps *steps, Project *project, Node action) {
    for (Node cue = node_first(project, action), next; cue; cue = next) {
        next = node_next(project, cue);
        int32_t was = cue_step(project, cue), step = 0;
        if (was < 0) continue;
        while (step < steps->count && steps->items[step].was != was) step++;
        (void)(step < steps->count ? set_step(project, cue, step) : node_remove(project, cue));
    }
}

bool steps_write(const Steps *steps, Project *project, Node action) {
    Buffer text = {0};
    spell(steps, &text);
    bool spelt = !text.failed;
    project_begin(project, "Change the frames", NULL);
    if (spelt && node_set(project, action, "frames", buffer_text(&text))) carry_cues(steps, project, action);
    buffer_free(&text);
    return project_end(project) && spelt;
}

int32_t cue_step(const Project *project, Node cue) {
    double step;
    bool known = node_is(project, cue, "cue") && node_numbers(project, cue, "step", &step, 1);
    return known && step >= 0 && step < INT32_MAX ? (int32_t)step : -1;
}

const char *cue_value(const Project *project, Node cue, CueRow row) {
    return node_get(project, cue, row_attributes[row]);
}

Node cue_find(const Project *project, Node action, int32_t step, CueRow row) {
    Node cue = node_first(project, action);
    while (cue && !(cue_step(project, cue) == step && cue_value(project, cue, row)))
        cue = node_next(project, cue);
    return cue;
}

static bool is_alone(const Project *project, Node cue, CueRow row) {
    return !cue_value(project, cue, row == CUE_SOUND ? CUE_MESSAGE : CUE_SOUND);
}

static bool take_away(Project *project, Node cue, CueRow row) {
    return is_alone(project, cue, row) ? node_remove(project, cue)
                                       : node_set(project, cue, row_attributes[row], NULL);
}

/* It shares the tag of a cue that is there, if that has room. */
static bool add(Project *project, Node action, int32_t step, CueRow row, const char *value) {
    Node cue = node_first(project, action);
    while (cue && cue_step(project, cue) <= step &&
           (cue_step(project, cue) < step || cue_value(project, cue, row)))
        cue = node_next(project, cue);
    if (cue_step(project, cue) == step) return node_set(project, cue, row_attributes[row], value);
    Digits digits = number_digits(number_of(step));
    return node_add(project, action, cue, "cue",
                    (const char *const[]){"step", digits.text, row_attributes[row], value, NULL});
}

bool cue_set(Project *project, Node action, int32_t step, CueRow row, const char *value) {
    Node cue = cue_find(project, action, step, row);
    if (!value) return !cue || take_away(project, cue, row);
    return cue ? node_set(project, cue, row_attributes[row], value) : add(project, action, step, row, value);
}

bool cue_move(Project *project, Node cue, CueRow row, int32_t step) {
    if (is_alone(project, cue, row) || cue_step(project, cue) == step) return set_step(project, cue, step);
    char *value = text_copy(cue_value(project, cue, row));
    bool ok =
        value && take_away(project, cue, row) && add(project, node_parent(project, cue), step, row, value);
    free(value);
    return ok;
}
