/* The control for a number, a point, a size or a rectangle. Changing one part keeps each tag's others. */
#include <stdio.h>

#include "base/limits.h"
#include "tools/edit/inspector/row.h"

static int32_t part_count(const Row *row) {
    gmt_sort sort = row->attribute.sort;
    return sort == GMT_RECT ? 4 : sort == GMT_POINT || sort == GMT_SIZE ? 2 : 1;
}

static bool is_length(const Row *row, int32_t part) {
    return row->attribute.sort == GMT_SIZE || part >= 2;
}

/* Scenery and layers lie at whole pixels. */
static bool has_fractions(const Row *row) {
    const Form *form = row->form;
    if (row->attribute.sort != GMT_POINT) return row->attribute.sort == GMT_NUMBER;
    Node node = form->nodes.items[0];
    return node_is_object(form->project, node) || node_is(form->project, node, "prototype") ||
           node_is(form->project, node, "spot");
}

static double step_of(const gmt_attribute *attribute) {
    const double small_range = 4;
    if (attribute->sort != GMT_NUMBER) return 1;
    bool is_factor = strcmp(attribute->usual, "1") == 0 && attribute->least >= 0;
    bool is_small = attribute->most > attribute->least && attribute->most <= small_range;
    return is_factor || is_small || strchr(attribute->usual, '.') ? 0.1 : 1;
}

static void build(Row *row, const char *name) {
    static const char *const parts[] = {"x", "y", "width", "height"};
    Editor *editor = row->form->editor;
    const gmt_attribute *attribute = &row->attribute;
    int32_t count = part_count(row);
    gm_handle line = 0;
    for (int32_t i = 0; i < count; i++) {
        const char *part = count == 1 ? "" : parts[attribute->sort == GMT_SIZE ? i + 2 : i];
        if (i % 2 == 0) line = ui_add(editor, row->cell, "<row gap='3'/>");
        gm_handle input = row->inputs[i] = ui_add(editor, line,
                                                  "<number name='%s%s%s' tooltip='%s' grow='1' width='30' "
                                                  "min_width='30' undoes='false' padding='3 %d 3 6'/>",
                                                  name, *part ? "_" : "", part, part, count == 1 ? 20 : 4);
        bool has_range = attribute->most > attribute->least;
        ui_set_number(editor, input, "min",
                      has_range           ? attribute->least
                      : is_length(row, i) ? 1
                                          : -MAX_COORDINATE);
        ui_set_number(editor, input, "max", has_range ? attribute->most : MAX_COORDINATE);
        ui_set_number(editor, input, "precision", has_fractions(row) ? 4 : 0);
        ui_set_number(editor, input, "step", step_of(attribute));
    }
}

/* Some defaults follow from pictures, and only the engine knows them. */
static void ask_engine(Row *row, Node node, double *numbers) {
    static const char *const known[][3] = {
        {"size", "width", "height"}, {"anchor", "anchor_x", "anchor_y"}, {"at", "x", "y"}};
    Project *project = row->form->project;
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(known[i][0], row->attribute.name) != 0) continue;
        gm_handle handle =
            node == project_root(project) ? preview_game(project) : preview_handle(project, node);
        gm_value value;
        for (int32_t j = 0; handle && j < 2; j++)
            if (gm_get(editor_engine(row->form->editor), handle, known[i][j + 1], &value) == GM_OK &&
                value.type == GM_VALUE_NUMBER)
                numbers[j] = value.number;
    }
}

static void read_parts(Row *row, Node node, double numbers[MOST_INPUTS]) {
    const char *usual = row->attribute.usual;
    for (int32_t i = 0; i < MOST_INPUTS; i++) {
        Number number = is_length(row, i) ? NUMBER_ONE : 0;
        usual += strspn(usual, " ");
        (void)number_read(&usual, &number);
        numbers[i] = number_to_double(number);
    }
    if (!node_numbers(row->form->project, node, row->attribute.name, numbers, part_count(row)))
        ask_engine(row, node, numbers);
}

static void show(Row *row, Standing standing) {
    Editor *editor = row->form->editor;
    const Nodes *nodes = &row->form->nodes;
    double numbers[MOST_INPUTS], others[MOST_INPUTS];
    bool differs[MOST_INPUTS] = {false};
    read_parts(row, nodes->items[0], numbers);
    for (int32_t i = 1; standing.is_mixed && i < nodes->count; i++) {
        read_parts(row, nodes->items[i], others);
        for (int32_t j = 0; j < part_count(row); j++) differs[j] |= others[j] != numbers[j];
    }
    for (int32_t i = 0; i < part_count(row); i++) {
        if (!row->is_shown || ui_number(editor, row->inputs[i], "value") != numbers[i])
            ui_set_number(editor, row->inputs[i], "value", numbers[i]);
        ui_set_text(editor, row->inputs[i], "color", standing.own && !differs[i] ? "text" : "muted");
        ui_set_flag(editor, row->inputs[i], "italic", differs[i]);
    }
    row->is_shown = true;
}

static void hear(Row *row, const gm_event *event) {
    Form *form = row->form;
    int32_t part = 0, count = form->nodes.count;
    bool submits = event_is(event, "submit");
    double number = event->value.number;
    while (part < part_count(row) && row->inputs[part] != event->target) part++;
    if (part == part_count(row) || (!submits && !event_is(event, "change"))) return;
    /* All are read first, since each change would have the preview made anew. */
    double(*all)[MOST_INPUTS] = calloc((size_t)count + 1, sizeof *all);
    if (!all) return;
    for (int32_t i = 0; i < count; i++) read_parts(row, form->nodes.items[i], all[i]);
    row_begin(row, "Set", true);
    for (int32_t i = 0; i < count; i++) {
        all[i][part] = number;
        if (!node_set_numbers(form->project, form->nodes.items[i], row->attribute.name, all[i],
                              part_count(row)))
            break;
    }
    (void)editor_check(form->editor, project_end(form->project));
    if (submits) project_seal(form->project);
    free(all);
}

const Control numbers_control = {build, show, hear};
