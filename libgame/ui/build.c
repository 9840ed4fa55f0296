#include "ui/build.h"

#include <string.h>

#include "picture/reels/animated.h"

static Picture *read_picture(const Attribute *attribute, Error *error) {
    Arena arena = {0};
    const char *path = files_resolve(NULL, &arena, attribute->place.file, attribute->value, error);
    Stream *stream = path ? stream_open(path, 0, -1, error) : NULL;
    Picture *picture = stream ? picture_open(stream, NO_KEY, error) : NULL;
    stream_release(stream);
    arena_free(&arena);
    return picture;
}

Picture *build_picture(Blueprint *blueprint, const Attribute *attribute) {
    Error error;
    if (blueprint->picture) return blueprint->picture(blueprint, attribute);
    Picture *picture = read_picture(attribute, &error);
    if (!picture) fault_from(blueprint->faults, attribute->place, &error);
    return picture;
}

static void set_attribute(Blueprint *blueprint, Widget *widget, const Attribute *attribute) {
    Error error;
    if (blueprint->attribute && blueprint->attribute(blueprint, widget, attribute)) return;
    const Property *property = widget_property(widget->kind, attribute->name, &error);
    bool ok = property != NULL;
    if (property && property->type == PROPERTY_PICTURE) {
        Picture *picture = build_picture(blueprint, attribute);
        ok = widget_set_picture(widget, attribute->name, picture, &error);
        picture_release(picture);
    } else if (property) {
        ok = widget_set(widget, attribute->name, value_text(attribute->value), &error);
    }
    if (!ok) fault_from(blueprint->faults, attribute->place, &error);
}

/* <label>Words</label> is <label text="Words"/>, with each run of blanks as one space. */
static void set_text(Blueprint *blueprint, Widget *widget, const Element *element) {
    const char *from = element->text + strspn(element->text, BLANKS);
    char *text = *from ? text_copy(from) : NULL, *to = text;
    if (*from && !text) fault_memory(blueprint->faults);
    if (!text) return;
    while (*from) {
        size_t blanks = strspn(from, BLANKS);
        if (!blanks || from[blanks]) *to++ = (char)(blanks ? ' ' : *from);
        from += blanks ? blanks : 1;
    }
    *to = 0;
    set_attribute(blueprint, widget, &(Attribute){"text", text, element->text_place});
    free(text);
}

void build_into(Blueprint *blueprint, Widget *widget, const Element *element) {
    /* A value is held to limits, and an index to items, that may be written after it. */
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < element->attribute_count; i++) {
            const Attribute *attribute = &element->attributes[i];
            if (widget_sets_late(attribute->name) == pass) set_attribute(blueprint, widget, attribute);
        }
        for (const Element *child = element->first_child; child && !pass; child = child->next)
            (void)build_widget(blueprint, widget, child);
    }
    set_text(blueprint, widget, element);
}

Widget *build_widget(Blueprint *blueprint, Widget *parent, const Element *element) {
    Error error;
    if (blueprint->element && blueprint->element(blueprint, parent, element)) return NULL;
    if (element_is(element, "theme")) return (void)build_theme(blueprint, element), NULL;
    const WidgetKind *kind = toolkit_kind(blueprint->toolkit, element->tag, &error);
    if (!kind) {
        fault_from(blueprint->faults, element->place, &error);
        return NULL;
    }
    if (!(parent->kind->traits & WIDGET_HOLDS)) {
        fault_error(blueprint->faults, element->place,
                    "<%s> holds no other widgets; put both in a <row> or a <column>", parent->kind->name);
        return NULL;
    }
    Widget *widget = widget_add(parent, kind);
    if (widget) build_into(blueprint, widget, element);
    return widget;
}

Widget *build_from_text(Widget *parent, const char *markup) {
    if (!parent) return NULL;
    Arena arena = {0};
    Faults faults = {0};
    Error error;
    Toolkit *toolkit = parent->desk->toolkit;
    const Element *root = markup_parse(&arena, markup, "libgame", &faults);
    Widget *widget =
        root ? build_widget(&(Blueprint){.toolkit = toolkit, .themes = &toolkit->themes, .faults = &faults},
                            parent, root)
             : NULL;
    if (faults.out_of_memory) desk_fail_memory(parent->desk);
    if (faults.errors)
        error_set(&error, ERROR_DATA, "%s", faults_text(&faults)), desk_fail(parent->desk, &error);
    faults_free(&faults);
    arena_free(&arena);
    return widget;
}
