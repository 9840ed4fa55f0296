/* The list of an image's actions, and making, copying and deleting them. */
#include <string.h>

#include "base/text.h"
#include "tools/edit/animation/animator.h"
#include "tools/edit/inspector/inspector.h"

/* In the order in which copies take them. Each but the first three is next to its mirror image. */
static const char *const facings[] = {NULL,        "down",       "up",      "left",    "right",
                                      "down_left", "down_right", "up_left", "up_right"};
static const char *const facing_titles[] = {"any way",   "down",       "up",      "left",    "right",
                                            "down left", "down right", "up left", "up right"};

enum { ANY_WAY, FIRST_SIDEWAYS = 3 };

static int32_t facing_of(const Project *project, Node action) {
    const char *name = gmt_facing_named(node_get(project, action, "facing"));
    for (int32_t i = 1; name && i < COUNT_OF(facings); i++)
        if (strcmp(name, facings[i]) == 0) return i;
    return ANY_WAY;
}

static Node action_named(const Animator *animator, const char *name, int32_t facing) {
    for (int32_t i = 0; i < animator->actions.count; i++) {
        Node action = animator->actions.items[i];
        if (strcmp(node_label(animator->project, action), name) == 0 &&
            (facing < 0 || facing_of(animator->project, action) == facing))
            return action;
    }
    return 0;
}

/* The first from `facing` on for which there is no action of that name, or -1. */
static int32_t free_facing(const Animator *animator, const char *name, int32_t facing) {
    while (facing < COUNT_OF(facings) && action_named(animator, name, facing)) facing++;
    return facing < COUNT_OF(facings) ? facing : -1;
}

void actions_list(Animator *animator) {
    Editor *editor = animator->editor;
    const Project *project = animator->project;
    Items rows = {0}, cells = {0};
    int32_t chosen = -1;
    for (int32_t i = 0; i < animator->actions.count; i++) {
        Node action = animator->actions.items[i];
        items_add_text(&cells, node_label(project, action));
        items_add_text(&cells, facing_titles[facing_of(project, action)]);
        items_add_row(&rows, &cells);
        if (action == animator->action) chosen = i;
    }
    gm_handle list = ui_find(editor, "animation_actions"), facing = ui_find(editor, "animation_facing");
    ui_set_items(editor, list, "items", &rows);
    ui_set_number(editor, list, "value", chosen);
    for (int32_t i = 0; i < COUNT_OF(facings); i++) items_add_text(&rows, facing_titles[i]);
    ui_set_items(editor, facing, "items", &rows);
    ui_set_number(editor, facing, "value", facing_of(project, animator->action));
    gm_handle fps = ui_find(editor, "animation_fps");
    if (animator->timing && ui_number(editor, fps, "value") != gmt_action_fps(animator->timing))
        ui_set_number(editor, fps, "value", gmt_action_fps(animator->timing));
}

static void show(Animator *animator, Node action) {
    editor_select(animator->editor, &action, 1);
}

static void make(void *state, const char *name) {
    Animator *animator = state;
    int32_t facing = free_facing(animator, name, action_named(animator, name, -1) ? ANY_WAY + 1 : ANY_WAY);
    if (!text_is_name(name) || facing < 0) {
        editor_say(animator->editor, facing < 0
                                         ? "It has that action for every facing already."
                                         : "A name has only letters, digits and _, such as open_door.");
        return;
    }
    project_begin(animator->project, "New action", NULL);
    Node action = node_add(
        animator->project, animator->image, 0, "action",
        (const char *const[]){"name", name, "frames", "0", facing ? "facing" : NULL, facings[facing], NULL});
    if (!editor_check(animator->editor, project_end(animator->project))) return;
    show(animator, animator->unpicked = action);
    editor_say(animator->editor, "Now click its frames on the sheet, or drag over them.");
}

static void ask_name(Animator *animator) {
    static const char *const usual[] = {"stand", "walk", "talk", "attack", ""};
    const char *const *name = usual;
    while (**name && action_named(animator, *name, -1)) name++;
    editor_ask_text(animator->editor, "Name the action: stand, walk, talk and attack play by themselves",
                    *name, make, animator);
}

static Node add_copy(Animator *animator, int32_t facing) {
    Project *project = animator->project;
    char *markup = text_copy(node_markup(project, animator->action));
    Node copy = markup ? node_add_markup(project, animator->image, 0, markup) : 0;
    free(markup);
    return copy && node_set(project, copy, "facing", facings[facing]) ? copy : 0;
}

static void duplicate(Animator *animator) {
    Project *project = animator->project;
    int32_t facing = free_facing(animator, node_label(project, animator->action), ANY_WAY + 1);
    if (facing < 0) {
        editor_say(animator->editor, "It has that action for every facing already.");
        return;
    }
    project_begin(project, "Duplicate an action", NULL);
    Node copy = add_copy(animator, facing);
    if (editor_check(animator->editor, project_end(project)) && copy) show(animator, copy);
}

/* -1 if it faces neither left nor right. */
static int32_t mirrored_facing(const Animator *animator) {
    int32_t facing = facing_of(animator->project, animator->action);
    return facing < FIRST_SIDEWAYS ? -1 : FIRST_SIDEWAYS + ((facing - FIRST_SIDEWAYS) ^ 1);
}

static void mirror(void *state, const char *answer) {
    (void)answer;
    Animator *animator = state;
    Project *project = animator->project;
    int32_t facing = mirrored_facing(animator);
    Steps steps = {0};
    if (facing < 0 || mirror_obstacle(animator) || !steps_read(&steps, animator->timing)) return;
    project_begin(project, "Mirror an action", NULL);
    Node copy = mirror_frames(animator, &steps) ? add_copy(animator, facing) : 0;
    bool written = copy && steps_write(&steps, project, copy);
    ARRAY_FREE(&steps);
    if (!editor_check(animator->editor, project_end(project))) return;
    if (written)
        show(animator, copy);
    else
        editor_say(animator->editor, "The frames cannot be mirrored: %s", gm_engine_error(animator->engine));
}

static void ask_to_mirror(Animator *animator) {
    int32_t facing = mirrored_facing(animator);
    const char *obstacle =
        facing < 0 ? "First say whether this action faces left or right." : mirror_obstacle(animator);
    if (!obstacle && action_named(animator, node_label(animator->project, animator->action), facing))
        obstacle = "It has this action for the other side already.";
    if (obstacle)
        editor_say(animator->editor, "%s", obstacle);
    else
        editor_ask_choice(animator->editor,
                          "The mirrored frames will be added at the bottom of the image's picture.", "Mirror",
                          mirror, animator);
}

static void set_facing(Animator *animator, int32_t facing) {
    Project *project = animator->project;
    if (facing < 0 || facing == facing_of(project, animator->action)) return;
    if (action_named(animator, node_label(project, animator->action), facing)) {
        editor_say(animator->editor, "It has this action for that facing already.");
        actions_list(animator);
        return;
    }
    project_begin(project, "Set an action's facing", NULL);
    node_set(project, animator->action, "facing", facings[facing]);
    editor_check(animator->editor, project_end(project));
}

static void set_fps(Animator *animator, double fps) {
    project_begin(animator->project, "Set an action's speed", "animation_fps");
    node_set_numbers(animator->project, animator->action, "fps", &fps, 1);
    editor_check(animator->editor, project_end(animator->project));
}

bool actions_command(Animator *animator, const char *name) {
    if (!animator->action) return false;
    if (strcmp(name, "duplicate") == 0)
        duplicate(animator);
    else if (strcmp(name, "delete") == 0)
        editor_delete(animator->editor, &animator->action, 1);
    else
        return false;
    return true;
}

bool actions_hear(Animator *animator, const char *widget, const gm_event *event) {
    bool changed = strcmp(event->name, "change") == 0, listed = strcmp(widget, "actions") == 0;
    int32_t index = (int32_t)event->value.number;
    if (strcmp(widget, "new") == 0)
        ask_name(animator);
    else if (listed && changed && index >= 0 && index < animator->actions.count)
        show(animator, animator->actions.items[index]);
    else if (!animator->action)
        return false;
    else if (strcmp(widget, "rename") == 0 || (listed && strcmp(event->name, "submit") == 0))
        editor_rename(animator->editor, know_subject(animator->project, animator->action));
    else if (strcmp(widget, "mirror") == 0)
        ask_to_mirror(animator);
    else if (strcmp(widget, "facing") == 0 && changed)
        set_facing(animator, index);
    else if (strcmp(widget, "fps") == 0 && changed)
        set_fps(animator, event->value.number);
    else
        return actions_command(animator, widget);
    return true;
}
