#include "ui/describe.h"

#include "markup/xsd.h"

static void describe_property(const Property *property, uint32_t flags, Buffer *out) {
    if (property->flags & PROPERTY_READ_ONLY) return;
    if (property->type == PROPERTY_INK)
        xsd_attribute(out, property->name, XSD_OPEN, swatch_names);
    else
        xsd_attribute(out, property->name, flags | (property->type == PROPERTY_FLAG ? XSD_TRUTH : 0),
                      property->type == PROPERTY_CHOICE ? property->choices : NULL);
}

/* Whether any kind has one of its own by that name. The rest are written once, as a group. */
static bool is_overridden(const Toolkit *toolkit, const WidgetKind *const *others, const char *name) {
    const WidgetKind *kind;
    for (int32_t i = 0; (kind = toolkit_kind_at(toolkit, i)) != NULL; i++)
        if (property_find(kind->properties, name, NULL)) return true;
    for (; *others; others++)
        if (property_find((*others)->properties, name, NULL)) return true;
    return false;
}

/* With no kind, those of the group; with one, those that it has beside the group. */
static void describe_properties(const Toolkit *toolkit, const WidgetKind *const *others,
                                const WidgetKind *kind, Buffer *out) {
    const Property *const shared[] = {common_properties, style_properties},
                          *own = kind ? kind->properties : NULL;
    for (const Property *property = own; property && property->name; property++)
        describe_property(property, XSD_BOUND, out);
    for (int32_t i = 0; i < COUNT_OF(shared); i++)
        for (const Property *property = shared[i]; property->name; property++)
            if (is_overridden(toolkit, others, property->name) == (kind != NULL) &&
                !property_find(own, property->name, NULL))
                describe_property(property, XSD_BOUND, out);
    if (kind) buffer_add(out, "  <xs:attributeGroup ref=\"widget\"/>\n");
}

static void describe_children(bool holds, Buffer *out) {
    xsd_element(out, "tag", "script");
    xsd_element(out, "tag", "include");
    if (holds) buffer_add(out, "  <xs:group ref=\"widgets\"/>\n");
    xsd_end_children(out);
}

static void describe_theme(Buffer *out) {
    xsd_begin_type(out, "theme", "color", true);
    xsd_end_children(out);
    xsd_attribute(out, "name", XSD_REQUIRED, swatch_names);
    xsd_attribute(out, "value", XSD_REQUIRED, NULL);
    xsd_end_type(out);

    xsd_begin_type(out, "theme", "style", true);
    xsd_end_children(out);
    xsd_attribute(out, "for", XSD_REQUIRED, NULL);
    xsd_attribute(out, "when", XSD_OPEN, state_names);
    for (const Property *property = style_properties; property->name; property++)
        describe_property(property, 0, out);
    xsd_end_type(out);

    xsd_begin_type(out, "ui", "theme", false);
    xsd_element(out, "theme", "color");
    xsd_element(out, "theme", "style");
    xsd_element(out, "tag", "include");
    xsd_end_children(out);
    xsd_attribute(out, "name", 0, NULL);
    xsd_attribute(out, "like", 0, NULL);
    xsd_end_type(out);
    xsd_element(out, "ui", "theme");
}

void widgets_describe(const Toolkit *toolkit, const WidgetKind *view, const WidgetKind *interface,
                      Buffer *out) {
    const WidgetKind *const others[] = {view, interface, NULL}, *kind;
    buffer_add(out, "\n<xs:attributeGroup name=\"widget\">\n");
    describe_properties(toolkit, others, NULL, out);
    buffer_add(out, "</xs:attributeGroup>\n\n<xs:group name=\"widgets\"><xs:choice>\n");
    for (int32_t i = 0; (kind = toolkit_kind_at(toolkit, i)) != NULL; i++)
        xsd_element(out, "widget", kind->name);
    xsd_element(out, "ui", "theme"); /* In a host's markup. */
    buffer_add(out, "</xs:choice></xs:group>\n");

    for (int32_t i = 0; (kind = toolkit_kind_at(toolkit, i)) != NULL; i++) {
        xsd_begin_type(out, "widget", kind->name, true);
        describe_children(kind->traits & WIDGET_HOLDS, out);
        describe_properties(toolkit, others, kind, out);
        xsd_attribute(out, "each", 0, NULL);
        xsd_end_type(out);
        if (kind->traits & WIDGET_HOLDS) xsd_element(out, "widget", kind->name);
    }

    xsd_begin_type(out, "ui", "view", true);
    xsd_end_children(out);
    describe_properties(toolkit, others, view, out);
    xsd_end_type(out);

    xsd_begin_type(out, "ui", "interface", false);
    describe_children(true, out);
    describe_properties(toolkit, others, interface, out);
    xsd_attribute(out, "open", XSD_TRUTH, NULL);
    xsd_attribute(out, "closable", XSD_TRUTH, NULL);
    xsd_end_type(out);
    xsd_element(out, "ui", "interface");
    describe_theme(out);
}
