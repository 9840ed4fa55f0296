/* Where things lie on the timeline, and what the pointer does there. */
#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "base/limits.h"
#include "tools/edit/animation/animator.h"

enum { EDGE_REACH = 4, DRAG_AFTER = 4, NARROWEST = 34, WIDEST = 72, SPARE = 48, WHEEL_STRIDE = 60 };

static double width_of(const Animator *animator) {
    return ui_area(animator->editor, animator->timeline.widget).width / ui_scale(animator->editor) - GUTTER;
}

static double length_of(const Timeline *timeline) {
    return timeline->starts.count ? timeline->starts.items[timeline->starts.count - 1] : 0;
}

double timeline_x(const Timeline *timeline, double seconds) {
    return GUTTER + seconds * timeline->zoom - timeline->scroll;
}

static double seconds_at(const Timeline *timeline, double x) {
    return (x - GUTTER + timeline->scroll) / timeline->zoom;
}

int32_t timeline_step_at(const Timeline *timeline, double x) {
    int32_t low = 0, high = timeline->starts.count - 2;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (timeline->starts.items[middle + 1] > seconds_at(timeline, x))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

int32_t timeline_gap_at(const Timeline *timeline, double x) {
    int32_t step = timeline_step_at(timeline, x);
    return step +
           (2 * seconds_at(timeline, x) > timeline->starts.items[step] + timeline->starts.items[step + 1]);
}

static void scroll_to(Animator *animator, double scroll) {
    Timeline *timeline = &animator->timeline;
    Editor *editor = animator->editor;
    double most = fmax(length_of(timeline) * timeline->zoom + SPARE - width_of(animator), 0);
    /* What is being stretched stays under the pointer, even as the end comes nearer. */
    timeline->scroll = fmax(timeline->held && timeline->grip == GRIP_EDGE ? scroll : fmin(scroll, most), 0);
    ui_set_number(editor, timeline->widget, "left", timeline_x(timeline, 0));
    ui_set_number(editor, timeline->widget, "second", timeline->zoom);
    ui_set_number(editor, timeline->bar, "max", fmax(most, 1));
    ui_set_number(editor, timeline->bar, "page", fmax(width_of(animator), 1));
    ui_set_number(editor, timeline->bar, "value", timeline->scroll);
    ui_set_number(editor, timeline->bar, "opacity", most >= 1);
}

/* All of it is in sight, unless the usual frame would then be too narrow to tell. */
static void fit(Animator *animator) {
    Timeline *timeline = &animator->timeline;
    double usual = INFINITY;
    for (int32_t i = 0; i < animator->steps.count; i++) usual = fmin(usual, step_seconds(animator, i));
    if (animator->steps.count && !timeline->zoomed && !timeline->held) {
        usual = fmax(usual, length_of(timeline) / animator->steps.count / 4);
        timeline->zoom =
            fmin(fmax((width_of(animator) - SPARE) / length_of(timeline), NARROWEST / usual), WIDEST / usual);
    }
    scroll_to(animator, timeline->scroll);
}

void timeline_refresh(Animator *animator) {
    Timeline *timeline = &animator->timeline;
    timeline->starts.count = 0;
    if (!ARRAY_RESERVE(&timeline->starts, animator->steps.count + 1)) animator->steps.count = 0;
    for (int32_t i = 0; animator->steps.count && i <= animator->steps.count; i++)
        timeline->starts.items[timeline->starts.count++] =
            i ? timeline->starts.items[i - 1] + step_seconds(animator, i - 1) : 0;
    if (timeline->step >= animator->steps.count) timeline->grip = GRIP_NONE, timeline->held = false;
    fit(animator);
    gm_widget_repaint(animator->engine, timeline->widget, 0);
}

void timeline_reveal(Animator *animator, int32_t step) {
    Timeline *timeline = &animator->timeline;
    if (step >= animator->steps.count || timeline->held) return;
    double start = timeline->starts.items[step] * timeline->zoom,
           end = timeline->starts.items[step + 1] * timeline->zoom;
    scroll_to(animator, fmin(fmax(timeline->scroll, end + EDGE_REACH - width_of(animator)), start));
}

static void zoom_about(Animator *animator, double x, double factor) {
    Timeline *timeline = &animator->timeline;
    double seconds = seconds_at(timeline, x);
    timeline->zoom = fmin(fmax(timeline->zoom * factor, 0.01), 100000);
    timeline->zoomed = true;
    scroll_to(animator, seconds * timeline->zoom - (x - GUTTER));
}

bool timeline_command(Animator *animator, const char *name) {
    if (strcmp(name, "zoom_in") == 0 || strcmp(name, "zoom_out") == 0)
        zoom_about(animator, GUTTER, strcmp(name, "zoom_in") == 0 ? 1.5 : 1 / 1.5);
    else if (strcmp(name, "zoom_fit") == 0)
        animator->timeline.zoomed = false, fit(animator);
    else
        return false;
    return true;
}

static void hover(Animator *animator, double x, double y) {
    static const char *const hints[] = {
        [GRIP_RULER] = "Drag to move through the action.",
        [GRIP_STEP] = "Click to select, with Shift a run of frames. Drag to reorder.",
        [GRIP_EDGE] = "Drag to change how long the frame lasts. A double click gives it the usual time.",
        [GRIP_CUE] = "Click to add a sound or a message. Drag one to move it; the right button removes it."};
    Timeline *timeline = &animator->timeline;
    Grip before = timeline->grip;
    int32_t step = timeline_step_at(timeline, x), gap = timeline_gap_at(timeline, x);
    bool within = x >= GUTTER && x < timeline_x(timeline, length_of(timeline));
    bool at_edge =
        x >= GUTTER && gap && fabs(x - timeline_x(timeline, timeline->starts.items[gap])) <= EDGE_REACH;
    timeline->grip = y < RULER_END && x >= GUTTER ? GRIP_RULER
                     : y < FRAMES_END && at_edge  ? GRIP_EDGE
                     : !within                    ? GRIP_NONE
                     : y < FRAMES_END             ? GRIP_STEP
                                                  : GRIP_CUE;
    timeline->step = timeline->grip == GRIP_EDGE ? gap - 1 : step;
    timeline->row = y < FRAMES_END + CUE_HEIGHT ? CUE_SOUND : CUE_MESSAGE;
    if (timeline->grip == before) return;
    ui_set_text(animator->editor, timeline->widget, "cursor",
                timeline->grip == GRIP_EDGE ? "resize_ew" : "arrow");
    if (timeline->grip) editor_say(animator->editor, "%s", hints[timeline->grip]);
}

static void scrub(Animator *animator, double x) {
    double last = (double)gmt_action_ticks(animator->timing) - 1;
    double tick = fmin(fmax(floor(seconds_at(&animator->timeline, x) * GM_TICKS_A_SECOND), 0), last);
    animator->pivot = animator->current = gmt_action_step_at(animator->timing, (int64_t)tick);
    animator->ticks = tick;
    animator->playing = false;
    animator_show_time(animator);
}

static bool is_selected(const Animator *animator, int32_t step) {
    return step >= selection_first(animator) && step < selection_first(animator) + selection_count(animator);
}

static void press(Animator *animator, bool shift, bool right, int32_t clicks) {
    Timeline *timeline = &animator->timeline;
    int32_t step = timeline->step;
    if (!timeline->grip) return;
    timeline->held = !right, timeline->dragged = false;
    timeline->pressed_x = timeline->x;
    if (timeline->grip == GRIP_RULER)
        scrub(animator, timeline->x);
    else if (timeline->grip == GRIP_STEP && shift)
        animator_select(animator, animator->pivot, step), timeline->held = false;
    else if (timeline->grip != GRIP_STEP || !is_selected(animator, step) || animator->playing)
        animator_select(animator, step, step);
    if (timeline->grip == GRIP_CUE && right) edit_set_cue(animator, timeline->row, NULL);
    if (timeline->grip == GRIP_EDGE && clicks == 2 && !right) edit_set_seconds(animator, 0, NULL);
}

/* To a hundredth of a second, or to the usual time if that is near. */
static void stretch(Animator *animator) {
    Timeline *timeline = &animator->timeline;
    double seconds = seconds_at(timeline, timeline->x) - timeline->starts.items[timeline->step];
    bool usual = fabs(seconds - 1 / gmt_action_fps(animator->timing)) * timeline->zoom <= EDGE_REACH;
    animator->steps.items[timeline->step].seconds =
        usual ? 0 : fmin(fmax(round(seconds * 100) / 100, 0.02), MAX_FRAME_SECONDS);
    timeline_refresh(animator);
    animator_show_time(animator);
}

static void drag(Animator *animator) {
    Timeline *timeline = &animator->timeline;
    timeline->dragged |= fabs(timeline->x - timeline->pressed_x) > DRAG_AFTER;
    double past =
        timeline->x < GUTTER ? timeline->x - GUTTER : fmax(timeline->x - GUTTER - width_of(animator), 0);
    if (past != 0) scroll_to(animator, timeline->scroll + past / 2);
    if (timeline->grip == GRIP_RULER) scrub(animator, timeline->x);
    if (timeline->grip == GRIP_EDGE && timeline->dragged) stretch(animator);
}

static void drop_steps(Animator *animator) {
    int32_t first = selection_first(animator), count = selection_count(animator);
    int32_t place = steps_move(&animator->steps, first, count,
                               timeline_gap_at(&animator->timeline, animator->timeline.x));
    if (place != first) edit_commit(animator, "Move frames", NULL, place, count);
}

static void drop_cue(Animator *animator) {
    const Timeline *timeline = &animator->timeline;
    Project *project = animator->project;
    Node cue = cue_find(project, animator->action, timeline->step, timeline->row);
    int32_t step = timeline_step_at(timeline, timeline->x);
    if (!cue) return;
    project_begin(project, timeline->row == CUE_SOUND ? "Move a sound" : "Move a message", NULL);
    bool moved = cue_move(project, cue, timeline->row, step);
    editor_check(animator->editor, project_end(project) && moved);
    animator_select(animator, step, step);
}

static void release(Animator *animator) {
    Timeline *timeline = &animator->timeline;
    Editor *editor = animator->editor;
    timeline->held = false;
    if (timeline->grip == GRIP_STEP && timeline->dragged)
        drop_steps(animator);
    else if (timeline->grip == GRIP_STEP)
        animator_select(animator, timeline->step, timeline->step);
    else if (timeline->grip == GRIP_EDGE && timeline->dragged)
        edit_commit(animator, "Time a frame", NULL, timeline->step, 1);
    else if (timeline->grip == GRIP_CUE && timeline->dragged)
        drop_cue(animator);
    else if (timeline->grip == GRIP_CUE)
        ui_focus(editor,
                 ui_find(editor, timeline->row == CUE_SOUND ? "animation_sound" : "animation_message"));
}

static void hear_pointer(Animator *animator, const char *name, const gm_value *items) {
    Timeline *timeline = &animator->timeline;
    bool shift = strstr(items[2].text, "shift") != NULL, ctrl = strstr(items[2].text, "ctrl") != NULL;
    double scale = ui_scale(animator->editor), y = items[1].number / scale;
    timeline->x = items[0].number / scale;
    if (!timeline->held) hover(animator, timeline->x, y);
    if (strcmp(name, "wheel") == 0 && ctrl)
        zoom_about(animator, timeline->x, pow(1.25, -items[4].number));
    else if (strcmp(name, "wheel") == 0)
        scroll_to(animator, timeline->scroll + (items[3].number + items[4].number) * WHEEL_STRIDE);
    else if (strcmp(name, "press") == 0 && !timeline->held)
        press(animator, shift, strcmp(items[3].text, "right") == 0, (int32_t)items[4].number);
    else if (strcmp(name, "release") == 0 && timeline->held)
        release(animator);
    else if (timeline->held)
        drag(animator);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    (void)widget;
    Animator *animator = state;
    Timeline *timeline = &animator->timeline;
    const gm_value *items = event->value.items;
    bool key = strcmp(event->name, "key") == 0;
    if (strcmp(event->name, "paint") == 0) {
        fit(animator);
        timeline_paint(animator);
        return;
    }
    if (key && timeline->held && strcmp(items[0].text, "escape") == 0)
        timeline->held = false, animator_refresh(animator);
    else if (key && !timeline->held)
        player_key(animator, items[0].text, strstr(items[1].text, "shift") != NULL);
    else if (strcmp(event->name, "leave") == 0 && !timeline->held)
        timeline->grip = GRIP_NONE;
    else if (event->value.count >= 3 && animator->steps.count)
        hear_pointer(animator, event->name, items);
    gm_widget_repaint(animator->engine, timeline->widget, 0);
}

static void hear_bar(void *state, const char *widget, const gm_event *event) {
    (void)widget;
    if (strcmp(event->name, "change") == 0) scroll_to(state, event->value.number);
}

void timeline_open(Animator *animator, gm_handle parent) {
    /* In points: where the action begins, and the length of a second. */
    const gm_param properties[] = {{"left", {.type = GM_VALUE_NUMBER}},
                                   {"second", {.type = GM_VALUE_NUMBER}}};
    gm_widget_kind kind;
    gm_widget_kind_init(&kind, sizeof kind);
    kind.name = "timeline";
    kind.properties = properties;
    kind.property_count = COUNT_OF(properties);
    kind.focusable = 1;
    kind.takes = "wheel|space|left|right|home|end|return|escape|delete|backspace|o|,|.";
    /* It is refused for all but an engine's first, and any other failure shows in making the widget. */
    (void)gm_engine_define_widget(animator->engine, &kind);
    Editor *editor = animator->editor;
    Timeline *timeline = &animator->timeline;
    timeline->zoom = 1;
    timeline->widget =
        ui_add(editor, parent, "<timeline name='animation_timeline' height='%d' ring='#00000000'/>",
               TIMELINE_HEIGHT);
    timeline->bar = ui_add(editor, parent, "<scrollbar name='animation_scroll' focusable='false'/>");
    editor_listen(editor, timeline->widget, hear, animator);
    editor_listen(editor, timeline->bar, hear_bar, animator);
}
