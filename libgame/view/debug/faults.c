/* A banner that tells an author why the file that they saved has not been taken up. */
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/debug/parts.h"
#include "view/layers.h"

enum { MOST_LINES = 3 };

/* Each file is named without its folder. */
static void summarise(const char *faults, Buffer *text) {
    for (int32_t i = 0; i < MOST_LINES && *faults; i++) {
        const char *end = faults + strcspn(faults, "\n"), *name = faults;
        for (const char *at = faults; *faults == '/' && at < end && *at != ':'; at++)
            if (*at == '/') name = at + 1;
        buffer_format(text, "%s%.*s", i ? "\n" : "", (int)(end - name), name);
        faults = end + (*end != 0);
    }
    if (*faults) buffer_add(text, "\n…");
}

static void update(Widget *widget) {
    if (widget->first) return;
    const ViewHost *host = &view_of(widget)->host;
    Buffer text = {0};
    summarise(host->debug->reload_faults(host->context), &text);
    Widget *banner = debug_add(widget, &label_kind, "reload_faults", "reload_faults");
    widget_put_text(banner, "place", "top");
    widget_put_text(banner, "align", "fill");
    widget_put(banner, "passive", value_truth(true));
    widget_put_text(banner, "text", buffer_text(&text));
    if (text.failed) desk_fail_memory(widget->desk);
    buffer_free(&text);
}

const WidgetKind faults_layer = {
    .name = "faults_layer", .size = sizeof(Widget), .traits = LAYER_TRAITS, .update = update};
