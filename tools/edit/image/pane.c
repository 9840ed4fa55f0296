/* The image editor: its subject, its tools, and what it shows for a sound or a font. */
#include <stdio.h>
#include <string.h>

#include "tools/edit/image/image.h"
#include "tools/edit/image/import.h"
#include "tools/edit/image/listening.h"

static const ImageTool *const tools[] = {&image_frames_tool,  &image_parts_tool,      &image_key_tool,
                                         &image_anchor_tool,  &image_foundation_tool, &image_body_tool,
                                         &image_trigger_tool, &image_mask_tool,       &image_layers_tool};

enum { TOOLS = COUNT_OF(tools) };

typedef struct ImagePane {
    ImageEditor image;
    Listening listening;
    struct {
        void *state;
        gm_handle button, options, side;
    } tools[TOOLS];
    int32_t tool;
    bool working; /* Whether the tool can work on the subject. */
    Node source;  /* What the subject was made from, to go back to if that is undone. */
} ImagePane;

static gm_handle find(const ImagePane *pane, const char *name) {
    return ui_find(pane->image.editor, name);
}

/* The image, sound or font that a tag is, or is in. */
static Node subject_of(const Project *project, Node node) {
    static const char *const tags[] = {"image", "voice", "sound", "font"};
    Node found = 0;
    for (int32_t i = 0; !found && i < COUNT_OF(tags); i++) found = node_within(project, node, tags[i]);
    return found;
}

static bool suits(const Project *project, Node node) {
    return subject_of(project, node) && !node_within(project, node, "action") &&
           !node_within(project, node, "script");
}

static Node choose_subject(const ImagePane *pane) {
    static const char *const tags[] = {"image", "sound", "font"};
    const Project *project = pane->image.project;
    Node current = editor_current(pane->image.editor), subject = subject_of(project, current);
    const char *shown = node_inherited(project, current, "image", NULL);
    Nodes all = {0};
    if (!subject && shown) subject = project_find(project, "image", shown, 0);
    if (!subject && node_exists(project, pane->image.subject)) subject = pane->image.subject;
    if (!subject && node_exists(project, pane->source)) subject = pane->source;
    for (int32_t i = 0; !subject && i < COUNT_OF(tags); i++)
        if (project_list(project, tags[i], &all) && all.count) subject = all.items[0];
    ARRAY_FREE(&all);
    return subject;
}

static const char *show_font(ImageEditor *image) {
    static const char sample[] = "The quick brown fox jumps over the lazy dog.\nABCDEFGHIJKLMNOPQRSTUVWXYZ\n"
                                 "abcdefghijklmnopqrstuvwxyz\n0123456789 .,;:!?&()";
    gm_text_desc desc;
    gm_handle picture = 0;
    gm_text_desc_init(&desc, sizeof desc);
    desc.game = preview_game(image->project), desc.font_size = 28, desc.outline = 1;
    desc.font = node_get(image->project, image->subject, "name");
    (void)gm_text_render(image->engine, sample, &desc, &picture);
    return image_show_and_drop(image, picture) ? "A theme or a widget chooses this font by its name."
                                               : "This font cannot be shown. The list of problems says why.";
}

static void describe(const ImagePane *pane) {
    const ImageEditor *image = &pane->image;
    int32_t frames = image_fact(image, image->subject, "frames"),
            width = image_fact(image, image->subject, "width");
    Buffer text = {0};
    if (image->subject) buffer_add(&text, node_label(image->project, image->subject));
    if (width) buffer_format(&text, "   %d × %d", width, image_fact(image, image->subject, "height"));
    if (frames > 1) buffer_format(&text, ", %d frames", frames);
    ui_set_text(image->editor, find(pane, "image_subject"), "text", buffer_text(&text));
    buffer_free(&text);
}

static void show(ImagePane *pane) {
    ImageEditor *image = &pane->image;
    Editor *editor = image->editor;
    bool is_image = node_is(image->project, image->subject, "image");
    bool is_font = node_is(image->project, image->subject, "font");
    const char *note = NULL;
    image->size = (Size){0, 0};
    if (is_font)
        note = show_font(image);
    else if (is_image && node_child(image->project, image->subject, "script"))
        note = "A script draws this image, for each object that shows it. The event editor has the script.";
    else if (is_image)
        note = tools[pane->tool]->refresh(image, pane->tools[pane->tool].state);
    pane->working = is_image && !note;
    listening_show(&pane->listening, is_image || is_font ? 0 : image->subject);
    ui_show(editor, find(pane, "image_blank"), !image->subject);
    ui_show(editor, find(pane, "image_work"), is_image || is_font);
    ui_show(editor, stage_widget(image->stage), image->size.w > 0);
    ui_show(editor, find(pane, "image_note"), note != NULL);
    ui_set_text(editor, find(pane, "image_note"), "text", note);
    ui_set_text(editor, find(pane, "image_tool_title"), "text", is_font ? "Font" : tools[pane->tool]->title);
    for (int32_t i = 0; i < TOOLS; i++) {
        ui_enable(editor, pane->tools[i].button, is_image);
        ui_set_flag(editor, pane->tools[i].button, "value", is_image && i == pane->tool);
        ui_show(editor, pane->tools[i].options, pane->working && i == pane->tool);
        ui_show(editor, pane->tools[i].side, pane->working && i == pane->tool);
    }
    describe(pane);
    stage_redraw(image->stage);
}

/* A new subject brings the tool that it was made with, in place of one that has nothing to do with it. */
static void suit_tool(ImagePane *pane) {
    const Project *project = pane->image.project;
    Node subject = pane->image.subject;
    const ImageTool *wanted = node_get(project, subject, "mask")      ? &image_mask_tool
                              : node_child(project, subject, "layer") ? &image_layers_tool
                                                                      : NULL;
    for (int32_t i = 0; i < TOOLS; i++)
        if (tools[pane->tool] == &image_frames_tool && tools[i] == wanted) pane->tool = i;
}

static void refresh(void *state) {
    ImagePane *pane = state;
    ImageEditor *image = &pane->image;
    Node old = image->subject;
    image->subject = choose_subject(pane);
    Node source = image_source(image, image->subject);
    if (source || old != image->subject) pane->source = source ? source : old;
    if (old != image->subject) suit_tool(pane);
    show(pane);
}

static void choose_tool(ImagePane *pane, int32_t tool) {
    pane->tool = tool;
    stage_set_cursor(pane->image.stage, tools[tool] == &image_layers_tool ? "move" : "crosshair");
    show(pane);
    editor_say(pane->image.editor, "%s", tools[tool]->hint);
    ui_focus(pane->image.editor, stage_widget(pane->image.stage));
}

static void stage_heard(void *state, const StageInput *input) {
    ImagePane *pane = state;
    Point at = pixel_under(input->at);
    char where[32] = "";
    if (input->act == STAGE_KEY) {
        for (int32_t i = 0; i < TOOLS; i++)
            if (!input->ctrl && !input->alt && !strcmp(input->key, tools[i]->key)) choose_tool(pane, i);
    } else {
        if (input->act != STAGE_LEAVE && rect_contains(rect_of_size(pane->image.size), at))
            (void)snprintf(where, sizeof where, "%d, %d", at.x, at.y);
        ui_set_text(pane->image.editor, find(pane, "image_pointer"), "text", where);
    }
    if (pane->working && tools[pane->tool]->input)
        tools[pane->tool]->input(&pane->image, pane->tools[pane->tool].state, input);
}

static void draw(void *state, Stage *stage, gm_handle canvas) {
    ImagePane *pane = state;
    (void)stage;
    if (pane->working && tools[pane->tool]->draw)
        tools[pane->tool]->draw(&pane->image, pane->tools[pane->tool].state, canvas);
}

static bool command(void *state, const char *name) {
    ImagePane *pane = state;
    const ImageTool *tool = tools[pane->tool];
    return stage_command(pane->image.stage, name) ||
           (pane->working && tool->command &&
            tool->command(&pane->image, pane->tools[pane->tool].state, name));
}

static void heard(void *state, const char *widget, const gm_event *event) {
    ImagePane *pane = state;
    if (!strcmp(event->name, "click")) {
        if (!strcmp(widget, "image_import") || !strcmp(widget, "image_blank_import"))
            import_ask(pane->image.editor);
        if (!strncmp(widget, "image_zoom_", strlen("image_zoom_")))
            (void)command(pane, widget + strlen("image_"));
        for (int32_t i = 0; i < TOOLS; i++)
            if (event->target == pane->tools[i].button) choose_tool(pane, i);
    }
    if (pane->working && tools[pane->tool]->heard)
        tools[pane->tool]->heard(&pane->image, pane->tools[pane->tool].state, widget, event);
}

static double advance(void *state, double seconds) {
    (void)seconds;
    return listening_advance(&((ImagePane *)state)->listening);
}

static bool drop(void *state, const char *path, int32_t x, int32_t y) {
    Editor *editor = ((ImagePane *)state)->image.editor;
    Node node = import_file(editor, path);
    (void)x, (void)y;
    if (node) editor_select(editor, &node, 1);
    return true;
}

static void close_pane(void *state) {
    ImagePane *pane = state;
    for (int32_t i = 0; i < TOOLS; i++) {
        if (pane->tools[i].state && tools[i]->close) tools[i]->close(&pane->image, pane->tools[i].state);
        free(pane->tools[i].state);
    }
    if (pane->image.decoded.picture) (void)gm_destroy(pane->image.engine, pane->image.decoded.picture);
    if (pane->image.stage) stage_close(pane->image.stage);
    listening_close(&pane->listening);
    free(pane);
}

static bool add_tool(ImagePane *pane, int32_t index) {
    Editor *editor = pane->image.editor;
    const ImageTool *tool = tools[index];
    pane->tools[index].button =
        ui_add(editor, find(pane, "image_tools"), "<tool name='image_tool_%s' icon='%s' tooltip='%s (%c)'/>",
               tool->name, tool->icon, tool->title, *tool->key - 'a' + 'A');
    pane->tools[index].options =
        ui_add(editor, find(pane, "image_options"), "<row name='image_%s_options' grow='1' gap='6'>%s</row>",
               tool->name, tool->options);
    if (tool->side)
        pane->tools[index].side = ui_add(editor, find(pane, "image_middle"),
                                         "<column class='side' width='170'>%s</column>", tool->side);
    pane->tools[index].state = calloc(1, tool->size);
    return pane->tools[index].state != NULL;
}

static const char markup[] =
    "<column name='image_all' grow='1' gap='0'>"
    "  <row class='toolbar'>"
    "    <button name='image_import' text='Import…' tooltip='Add a picture, a sound or a font'>"
    "      <icon icon='import'/>"
    "    </button>"
    "    <separator padding='5 3'/><row name='image_tools' gap='2'/><separator padding='5 3'/>"
    "    <label name='image_subject' wrap='false' grow='1' min_width='0' padding='0 6'/>"
    "    <label name='image_pointer' class='muted' wrap='false' width='70' text_align='end'/>"
    "    <tool name='image_zoom_fit' icon='zoom_fit' tooltip='Fit (Ctrl+0)'/>"
    "  </row>"
    "  <column name='image_work' grow='1' gap='0'>"
    "    <row name='image_options' class='toolbar' min_height='42' gap='10'>"
    "      <label name='image_tool_title' bold='true' wrap='false' padding='0 4'/>"
    "      <label name='image_note' class='muted' grow='1'/>"
    "    </row>"
    "    <row name='image_middle' grow='1' gap='0'/>"
    "  </column>"
    "  <column name='image_blank' class='blank' grow='1' justify='center'>"
    "    <label text='This game has no pictures yet. Drop some on this window, or choose one.' "
    "align='center'/>"
    "    <button name='image_blank_import' class='primary' text='Import…' align='center'/>"
    "  </column>"
    "</column>";

static void *open_pane(Editor *editor, gm_handle column) {
    ImagePane *pane = calloc(1, sizeof *pane);
    if (!pane) return NULL;
    ImageEditor *image = &pane->image;
    *image =
        (ImageEditor){.editor = editor, .project = editor_project(editor), .engine = editor_engine(editor)};
    gm_handle all = ui_add(editor, column, "%s", markup);
    image->stage =
        stage_open(editor, find(pane, "image_middle"), "image_stage", &(StageUser){pane, stage_heard, draw});
    bool ok = image->stage != NULL;
    for (int32_t i = 0; ok && i < TOOLS; i++) ok = add_tool(pane, i);
    if (!ok) return close_pane(pane), NULL;
    listening_open(&pane->listening, editor, all);
    editor_listen(editor, all, heard, pane);
    return pane;
}

static const char *hint(void *state) {
    const ImagePane *pane = state;
    return pane->working ? tools[pane->tool]->hint : NULL;
}

const Pane image_pane = {
    .name = "image",
    .title = "Image",
    .open = open_pane,
    .close = close_pane,
    .suits = suits,
    .refresh = refresh,
    .advance = advance,
    .hint = hint,
    .command = command,
    .drop = drop,
};
