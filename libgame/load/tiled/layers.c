/* Flattens the tree of layers and groups into a list, in which each layer has what it inherits. */
#include <string.h>

#include "load/tiled/map.h"

static const char *const layer_tags[] = {[LAYER_TILES] = "layer",
                                         [LAYER_IMAGE] = "imagelayer",
                                         [LAYER_OBJECT_GROUP] = "objectgroup",
                                         [LAYER_GROUP] = "group"};

static int32_t layer_kind(const Element *element) {
    for (int32_t kind = 0; kind < COUNT_OF(layer_tags); kind++)
        if (element_is(element, layer_tags[kind])) return kind;
    return NONE;
}

static bool begins_with_above(const char *name) {
    char start[sizeof "above"] = "";
    strncpy(start, name, sizeof start - 1);
    return text_same_folded(start, "above");
}

static void add_offset(Map *map, Layer *layer) {
    const Element *element = layer->element;
    /* Before Tiled 0.15, an image layer's offset was its x and y. */
    bool old = layer->kind == LAYER_IMAGE && !element_attribute(element, "offsetx") &&
               !element_attribute(element, "offsety");
    layer->offset.x += tiled_number(map, element, old ? "x" : "offsetx", 0);
    layer->offset.y += tiled_number(map, element, old ? "y" : "offsety", 0);
}

static uint32_t tints_multiplied(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

static Number parallax_along(Map *map, const Element *element, const char *name, Number inherited) {
    const Number most = number_of(MAX_PARALLAX);
    return clamp64(inherited * tiled_number(map, element, name, NUMBER_ONE) / NUMBER_ONE, -most, most);
}

static void add_tint(Map *map, Layer *layer) {
    uint32_t tint;
    if (!tiled_color(map, layer->element, "tintcolor", &tint)) return;
    const Attribute *written = element_attribute(layer->element, "tintcolor");
    if (strchr(written->value, '#'))
        layer->tint = tints_multiplied(layer->tint, tint);
    else
        fault_warning(map->faults, written->place, "as in Tiled, a tint with no # is ignored; write #%.60s",
                      written->value);
}

static void add_effects(Map *map, Layer *layer) {
    const Element *element = layer->element;
    add_tint(map, layer);
    layer->parallax.x = parallax_along(map, element, "parallaxx", layer->parallax.x);
    layer->parallax.y = parallax_along(map, element, "parallaxy", layer->parallax.y);
    if (strcmp(tiled_text(element, "mode", "normal"), "normal") != 0)
        layer->blending = element_attribute(element, "mode");
}

/* `layer` comes as a copy of its group. */
static void read_layer(Map *map, Layer *layer) {
    const Element *element = layer->element;
    const char *name = tiled_text(element, "name", "");
    Number opacity = clamp64(tiled_number(map, element, "opacity", NUMBER_ONE), 0, NUMBER_ONE);
    layer->opacity = layer->opacity * opacity / NUMBER_ONE;
    layer->visible &= tiled_flag(map, element, "visible", true);
    layer->collision |= tiled_means_collision(name) || tiled_is_marked_collision(element);
    map->reached_foreground |= begins_with_above(name) || tiled_property_is_true(element, "foreground");
    layer->sorts = tiled_says_sort(element, layer->sorts);
    layer->foreground = map->reached_foreground;
    add_offset(map, layer);
    add_effects(map, layer);
}

/* A later Tiled may have more kinds of layer. */
static void warn_if_unknown(Map *map, const Element *element) {
    if (!element_is(element, "tileset") && !element_is(element, "properties") &&
        !element_is(element, "editorsettings"))
        fault_warning(map->faults, element->place, "<%.60s> is not a known kind of layer, and is left out",
                      element->tag);
}

static void read_group(Map *map, const Layer *group, int32_t depth) {
    if (depth > MAX_GROUP_DEPTH) {
        fault_error(map->faults, group->element->place, "groups lie more than %d deep; flatten them",
                    MAX_GROUP_DEPTH);
        return;
    }
    for (const Element *child = group->element->first_child; child; child = child->next) {
        int32_t kind = layer_kind(child);
        if (kind == NONE) {
            warn_if_unknown(map, child);
            continue;
        }
        Layer layer = *group;
        layer.element = child;
        layer.kind = (LayerKind)kind;
        read_layer(map, &layer);
        if (kind == LAYER_GROUP)
            read_group(map, &layer, depth + 1);
        else if (map_allocated(map, ARRAY_PUSH(&map->layers, layer)) && kind == LAYER_TILES)
            tiled_read_cells(map, &map->layers.items[map->layers.count - 1]);
    }
}

void tiled_read_layers(Map *map) {
    read_group(map,
               &(Layer){.element = map->root,
                        .opacity = NUMBER_ONE,
                        .visible = true,
                        .sorts = NONE,
                        .tint = UINT32_MAX,
                        .parallax = {NUMBER_ONE, NUMBER_ONE}},
               0);
}
