/* The widgets of the frames' half, and keeping them true to the project. */
#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "base/text.h"
#include "tools/edit/animation/animator.h"
#include "tools/edit/event/script_model.h"

#define PREFIX "animation_"

static const char blank_markup[] =
    "<column name='animation_blank' class='blank' grow='1' justify='center'>"
    "  <label text_align='center' text='An animation is made of the frames of an image. Import a picture, "
    "and cut it into "
    "frames.'/>"
    "  <button name='animation_to_images' class='primary' text='Go to the images' align='center'/>"
    "</column>";

static const char upper_markup[] =
    "<row grow='1' gap='0'>"
    "  <column class='side' width='190'>"
    "    <dropdown name='animation_image' tooltip='The image whose actions these are'/>"
    "    <list name='animation_actions' grow='1' lines='2' columns='Action|Facing' placeholder='No actions "
    "yet'/>"
    "    <row gap='2'>"
    "      <tool name='animation_new' icon='plus' tooltip='New action'/>"
    "      <row name='animation_action_tools' gap='2'>"
    "        <tool name='animation_duplicate' icon='duplicate' tooltip='Copy it for another facing'/>"
    "        <tool name='animation_mirror' icon='mirror' tooltip='Mirror it for the other side'/>"
    "        <tool name='animation_rename' icon='pencil' tooltip='Rename it (F2)'/>"
    "        <tool name='animation_delete' icon='delete' tooltip='Delete it'/>"
    "      </row>"
    "    </row>"
    "    <grid name='animation_action_fields' gap='4'>"
    "      <label text='Facing' align='center'/><dropdown name='animation_facing' grow='1'/>"
    "      <label text='Speed' align='center'/>"
    "      <number name='animation_fps' min='0.001' max='1000' value='8' tooltip='Frames a second'/>"
    "    </grid>"
    "  </column>"
    "  <splitter/>"
    "  <column name='animation_preview_place' grow='2' width='80' gap='0'><label class='section' "
    "text='Preview' "
    "padding='4 8'/></column>"
    "  <separator padding='5 3'/>"
    "  <column name='animation_sheet_place' grow='3' width='120' gap='0'>"
    "    <row padding='4 8'>"
    "      <label class='section' text='Sheet: click frames to add them' wrap='false' padding='0' grow='1' "
    "align='center'/>"
    "      <button name='animation_cut' text='Cut into frames' class='primary' visible='false'/>"
    "    </row>"
    "  </column>"
    "</row>";

static const char tools_markup[] =
    "<row name='animation_tools' class='toolbar'>"
    "  <tool name='animation_previous' icon='previous' tooltip='Previous frame (Left)'/>"
    "  <tool name='animation_play' icon='play' tooltip='Play or pause (Enter)'/>"
    "  <tool name='animation_next' icon='next' tooltip='Next frame (Right)'/>"
    "  <tool name='animation_onion' icon='onion' tooltip='Onion skin: earlier frames in red, later in blue "
    "(O)'/>"
    "  <separator padding='5 3'/>"
    "  <tool name='animation_frames_duplicate' icon='duplicate' tooltip='Duplicate the frames (Ctrl+D)'/>"
    "  <tool name='animation_frames_reverse' icon='loop' tooltip='Reverse the order of the frames'/>"
    "  <tool name='animation_frames_delete' icon='delete' tooltip='Delete the frames (Delete)'/>"
    "  <separator padding='5 3'/>"
    "  <icon icon='timer' align='center'/>"
    "  <number name='animation_seconds' min='0.001' max='3600' step='0.025' width='76' tooltip='The seconds "
    "that this frame lasts'/>"
    "  <icon icon='sound' align='center'/>"
    "  <dropdown name='animation_sound' width='70' grow='1' tooltip='A sound that is played as this frame "
    "begins'/>"
    "  <icon icon='message' align='center'/>"
    "  <field name='animation_message' width='60' grow='1' placeholder='No message' tooltip='A message that "
    "the "
    "object gets as this frame begins'/>"
    "  <tool name='animation_handle' icon='script' tooltip='Say what happens on this message'/>"
    "  <label name='animation_time' class='muted' wrap='false' grow='1' min_width='0' text_align='end' "
    "align='center'/>"
    "</row>";

static const char *cue_text(const Animator *animator, CueRow row) {
    return cue_value(animator->project, cue_find(animator->project, animator->action, animator->current, row),
                     row);
}

static void show_step(Animator *animator) {
    Editor *editor = animator->editor;
    const char *sound = cue_text(animator, CUE_SOUND), *message = cue_text(animator, CUE_MESSAGE);
    Node chosen = sound ? project_find(animator->project, "sound", sound, 0) : 0;
    gm_handle seconds = ui_find(editor, "animation_seconds");
    double lasts = round(step_seconds(animator, animator->current) * 1000) / 1000;
    if (ui_number(editor, seconds, "value") != lasts) ui_set_number(editor, seconds, "value", lasts);
    ui_set_number(editor, ui_find(editor, "animation_sound"), "value",
                  nodes_index(&animator->sounds, chosen) + 1);
    ui_set_text(editor, ui_find(editor, "animation_message"), "text", message);
    ui_enable(editor, ui_find(editor, "animation_handle"), message != NULL);
}

void animator_show_time(Animator *animator) {
    Editor *editor = animator->editor;
    gm_handle play = ui_find(editor, "animation_play"), time = ui_find(editor, "animation_time");
    ui_set_text(editor, play, "icon", animator->playing ? "pause" : "play");
    ui_set_flag(editor, play, "value", animator->playing);
    ui_set_flag(editor, ui_find(editor, "animation_onion"), "value", animator->onion);
    ui_set_text(editor, time, "text", "");
    if (animator->steps.count) {
        ui_set_format(editor, time, "text", "%d of %d", player_step(animator) + 1, animator->steps.count);
        if (!animator->playing) show_step(animator);
    }
    stage_redraw(animator->preview);
    int32_t frame = animator->steps.count ? animator->steps.items[player_step(animator)].frame : -1;
    if (frame != animator->sheet.shown || !animator->playing) stage_redraw(animator->sheet.stage);
    animator->sheet.shown = frame;
    gm_widget_repaint(animator->engine, animator->timeline.widget, 0);
}

static void go_to_current(Animator *animator) {
    animator->ticks = (double)gmt_action_due(animator->timing, animator->current, 0);
}

/* What has been typed for a frame is not lost by going on to another. */
static void take_message(Animator *animator) {
    if (!animator->typed) return;
    animator->typed = false;
    char *text = text_copy(ui_text(animator->editor, ui_find(animator->editor, "animation_message"), "text"));
    if (text) edit_set_cue(animator, CUE_MESSAGE, *text ? text : NULL);
    free(text);
}

void animator_select(Animator *animator, int32_t pivot, int32_t current) {
    take_message(animator);
    project_seal(animator->project);
    animator->pivot = pivot, animator->current = current;
    animator->playing = false;
    go_to_current(animator);
    timeline_reveal(animator, current);
    animator_show_time(animator);
}

static Node image_meant(const Animator *animator, Node selected) {
    const Project *project = animator->project;
    const char *name =
        node_is(project, selected, "layer") ? NULL : node_inherited(project, selected, "image", NULL);
    Node image = name ? project_find(project, "image", name, 0) : node_within(project, selected, "image");
    if (!image && node_exists(project, animator->image)) return animator->image;
    for (int32_t i = 0; !image && i < animator->images.count; i++)
        if (node_child(project, animator->images.items[i], "action")) image = animator->images.items[i];
    return image || !animator->images.count ? image : animator->images.items[0];
}

static double image_number(const Animator *animator, const char *name) {
    gm_handle image = preview_handle(animator->project, animator->image);
    gm_value value;
    return image && gm_get(animator->engine, image, name, &value) == GM_OK ? value.number : 0;
}

static void choose_subject(Animator *animator) {
    Project *project = animator->project;
    Node selected = editor_current(animator->editor), before = animator->action;
    animator->images.count = animator->sounds.count = animator->actions.count = 0;
    project_list(project, "image", &animator->images);
    project_list(project, "sound", &animator->sounds);
    animator->image = image_meant(animator, selected);
    for (Node child = node_first(project, animator->image); child; child = node_next(project, child))
        if (node_is(project, child, "action") && !ARRAY_PUSH(&animator->actions, child)) break;
    Node action = node_within(project, selected, "action");
    if (nodes_index(&animator->actions, action) < 0) action = before;
    if (nodes_index(&animator->actions, action) < 0)
        action = animator->actions.count ? animator->actions.items[0] : 0;
    animator->action = action;
    if (action != before) {
        animator->pivot = animator->current = 0;
        animator->ticks = animator->timeline.scroll = 0;
        animator->timeline.zoomed = animator->timeline.held = false;
    }
    if (selected != animator->selected && cue_step(project, selected) >= 0)
        animator->pivot = animator->current = cue_step(project, selected);
    animator->selected = selected;
}

static void read_subject(Animator *animator) {
    const Project *project = animator->project;
    animator->frame_count = (int32_t)image_number(animator, "frames");
    animator->width = (int32_t)image_number(animator, "width");
    animator->height = (int32_t)image_number(animator, "height");
    animator->anchor = (StagePoint){image_number(animator, "anchor_x"), image_number(animator, "anchor_y")};
    if (!animator->width || !animator->height) animator->frame_count = 0;
    gmt_action_free(animator->timing);
    animator->timing = gmt_action_read(node_get(project, animator->action, "frames"),
                                       node_get(project, animator->action, "fps"));
    steps_read(&animator->steps, animator->timing);
    timeline_refresh(animator);
    int32_t last = max32(animator->steps.count - 1, 0);
    animator->pivot = min32(animator->pivot, last), animator->current = min32(animator->current, last);
    animator->playing &= animator->steps.count > 0;
    if (animator->steps.count && !animator->playing) go_to_current(animator);
}

static bool can_be_cut(const Animator *animator) {
    return animator->frame_count == 1 && image_number(animator, "length") == 0 &&
           (node_get(animator->project, animator->image, "file") ||
            node_get(animator->project, animator->image, "rect"));
}

void animator_refresh(Animator *animator) {
    Editor *editor = animator->editor;
    take_message(animator);
    choose_subject(animator);
    read_subject(animator);
    ui_show(editor, ui_find(editor, "animation_blank"), !animator->image);
    ui_show(editor, ui_find(editor, "animation_work"), animator->image);
    ui_show(editor, ui_find(editor, "animation_cut"), can_be_cut(animator));
    ui_enable(editor, ui_find(editor, "animation_action_tools"), animator->action);
    ui_enable(editor, ui_find(editor, "animation_action_fields"), animator->action);
    ui_enable(editor, ui_find(editor, "animation_tools"), animator->steps.count);
    gm_handle images = ui_find(editor, "animation_image");
    ui_set_nodes(animator->editor, images, NULL, &animator->images);
    ui_set_number(editor, images, "value", nodes_index(&animator->images, animator->image));
    ui_set_nodes(animator->editor, ui_find(editor, "animation_sound"), "No sound", &animator->sounds);
    actions_list(animator);
    frame_sheet_refresh(animator);
    player_refresh(animator);
    animator_show_time(animator);
}

/* The first object or prototype that is given the image. */
static Node wearer_in(const Animator *animator, Node holder) {
    const Project *project = animator->project;
    Node found = 0;
    for (Node child = node_first(project, holder); child && !found; child = node_next(project, child)) {
        const char *image = node_takes_scripts(project, child) ? node_get(project, child, "image") : NULL;
        found = image && project_find(project, "image", image, 0) == animator->image
                    ? child
                    : wearer_in(animator, child);
    }
    return found;
}

static void go_to_handler(Animator *animator) {
    Project *project = animator->project;
    Node wearer = wearer_in(animator, project_root(project));
    const char *message = cue_text(animator, CUE_MESSAGE);
    if (!wearer)
        editor_say(animator->editor, "No object shows this image yet. Place one in the scene editor.");
    if (!wearer || !message) return;
    Buffer header = {0};
    Handlers handlers = {0};
    buffer_format(&header, "on %s", message);
    if (!header.failed && handlers_of(project, wearer, &handlers) &&
        (handlers_find(&handlers, buffer_text(&header)) ||
         editor_check(animator->editor, handler_set(project, wearer, buffer_text(&header), ""))))
        event_show_handler(animator->editor, wearer, buffer_text(&header));
    handlers_free(&handlers);
    buffer_free(&header);
}

static void hear_change(Animator *animator, const char *widget, gm_value value) {
    int32_t index = (int32_t)value.number;
    if (strcmp(widget, "image") == 0 && index >= 0 && index < animator->images.count)
        editor_select(animator->editor, &animator->images.items[index], 1);
    if (strcmp(widget, "message") == 0) animator->typed = true;
    if (!animator->steps.count) return;
    if (strcmp(widget, "seconds") == 0)
        edit_set_seconds(
            animator, fabs(value.number - 1 / gmt_action_fps(animator->timing)) < 0.0005 ? 0 : value.number,
            "animation_seconds");
    if (strcmp(widget, "sound") == 0 && index >= 0 && index <= animator->sounds.count) {
        take_message(animator);
        char *name =
            index ? text_copy(node_label(animator->project, animator->sounds.items[index - 1])) : NULL;
        if (name || !index) edit_set_cue(animator, CUE_SOUND, name);
        free(name);
    }
}

static void hear_click(Animator *animator, const char *widget) {
    static const char *const keys[][2] = {
        {"previous", "left"}, {"next", "right"}, {"play", "return"}, {"onion", "o"}};
    take_message(animator);
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(widget, keys[i][0]) == 0) player_key(animator, keys[i][1], false);
    if (strncmp(widget, "frames_", strlen("frames_")) == 0)
        edit_command(animator, widget + strlen("frames_"));
    if (strcmp(widget, "handle") == 0) go_to_handler(animator);
    if (strcmp(widget, "cut") == 0 || strcmp(widget, "to_images") == 0)
        editor_show(animator->editor, animator->image, &image_pane);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Animator *animator = state;
    if (strncmp(widget, PREFIX, strlen(PREFIX)) != 0) return;
    widget += strlen(PREFIX);
    if (actions_hear(animator, widget, event)) return;
    if (strcmp(event->name, "change") == 0) hear_change(animator, widget, event->value);
    if (strcmp(event->name, "click") == 0) hear_click(animator, widget);
    if (strcmp(event->name, "submit") == 0) take_message(animator);
}

double animator_advance(Animator *animator, double seconds) {
    if (animator->typed && !ui_has_focus(animator->editor, ui_find(animator->editor, "animation_message")))
        take_message(animator);
    return player_advance(animator, seconds);
}

bool animator_command(Animator *animator, const char *name) {
    Editor *editor = animator->editor;
    if (ui_has_focus(editor, ui_find(editor, "animation_actions"))) return actions_command(animator, name);
    Stage *const stages[] = {animator->preview, animator->sheet.stage};
    for (int32_t i = 0; i < COUNT_OF(stages); i++)
        if (ui_has_focus(editor, stage_widget(stages[i])) && stage_command(stages[i], name)) return true;
    /* With no frames to take, these must not reach whatever is selected out of sight. */
    return timeline_command(animator, name) || edit_command(animator, name) || strcmp(name, "delete") == 0 ||
           strcmp(name, "cut") == 0;
}

Animator *animator_open(Editor *editor, gm_handle column) {
    Animator *animator = calloc(1, sizeof *animator);
    if (!animator) return NULL;
    animator->editor = editor, animator->project = editor_project(editor),
    animator->engine = editor_engine(editor);
    ui_add(editor, column, "%s", blank_markup);
    gm_handle work = ui_add(editor, column, "<column name='animation_work' grow='1' gap='0'/>");
    ui_add(editor, work, "%s", upper_markup);
    ui_add(editor, work, "%s", tools_markup);
    editor_listen(editor, column, hear, animator);
    timeline_open(animator, work);
    player_open(animator, ui_find(editor, "animation_preview_place"));
    frame_sheet_open(animator, ui_find(editor, "animation_sheet_place"));
    if (animator->preview && animator->sheet.stage) return animator;
    animator_close(animator);
    return NULL;
}

void animator_close(Animator *animator) {
    if (!animator) return;
    player_close(animator);
    stage_close(animator->sheet.stage);
    gmt_action_free(animator->timing);
    ARRAY_FREE(&animator->images);
    ARRAY_FREE(&animator->actions);
    ARRAY_FREE(&animator->sounds);
    ARRAY_FREE(&animator->steps);
    ARRAY_FREE(&animator->copied);
    ARRAY_FREE(&animator->timeline.starts);
    free(animator);
}
