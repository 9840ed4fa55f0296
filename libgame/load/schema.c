/* The one table of which tags there are, what attributes they take and where they may stand. */
#include "load/schema.h"

#include <stdio.h>

#include "load/loader.h"

enum { EXCUSED_DEPTH = 4 };

#define OBJECT_ATTRIBUTES                                                                                    \
    "name", "title", "image", "at", "velocity", "speed", "radius", "facing", "visible", "area", "like",      \
        "script", "was"

/* clang-format off */
static const Tag tags[] = {
    {"game", 0, IN_GAME, "at the root of the game's file", 0,
     {"title", "language", "size", "player", "seed", "format", "script"}},
    {"word", IN_GAME, 0, "in <game>", 1, {"usage"}},
    {"message", IN_GAME, 0, "in <game>", 1, {"name"}},
    {"ending", IN_GAME, 0, "in <game>", 1, {"name", "loss"}},
    {"budget", IN_GAME, 0, "in <game>", 0, {"pictures", "sounds", "release_after", "preload"}},
    {"view", IN_GAME, ANY_ATTRIBUTE, "in <game>", 0, {NULL}},
    {"theme", IN_GAME, ANY_TAG, "in <game>", 0, {"name", "like"}},
    {"menus", IN_GAME, 0, "in <game>", 0,
     {"id", "start", "image", "music", "slots", "autosave", "button",
      "title_screen", "pause_screen", "save_screen", "load_screen", "settings_screen", "ending_screen", "confirm_screen"}},
    {"include", 0, 0, "inside another tag", 1, {"file"}},
    {"image", IN_TOP, IN_IMAGE, "in <game>", 1,
     {"name", "file", "key", "grid", "from", "mask", "at", "anchor", "foundation", "body", "trigger",
      "rect", "frame", "size", "gap", "loop", "compressed"}},
    {"layer", IN_IMAGE, 0, "in an <image>", 1, {"image", "at"}},
    {"cycle", IN_IMAGE, 0, "in an <image>", 1, {"colors", "fps"}},
    {"font", IN_TOP, 0, "in <game>", 2, {"name", "file"}},
    {"action", IN_IMAGE, IN_ACTION, "in an <image>", 2, {"name", "frames", "facing", "fps"}},
    {"cue", IN_ACTION, 0, "in an <action>", 1, {"step", "sound", "message"}},
    {"sound", IN_TOP, IN_SOUND, "in <game>", 2, {"name", "file", "volume", "group"}},
    {"voice", IN_SOUND, 0, "in a <sound>", 2, {"language", "file"}},
    {"ground", IN_GAME, 0, "in <game>", 1, {"name", "symbol", "color", "cost", "speed", "blocks"}},
    {"page", IN_GAME, IN_PAGE, "in <game>", 1,
     {"name", "title", "size", "cell", "color", "map", "script", "was"}},
    {"background", IN_PAGE, 0, "in a <page>", 1, {"image", "at"}},
    {"foreground", IN_PAGE, 0, "in a <page>", 1, {"image", "at"}},
    {"walk", IN_PAGE, TEXT, "in a <page>", 0, {"file"}},
    {"spot", IN_PAGE, 0, "in a <page>", 2, {"name", "at", "title", "was"}},
    {"prototype", IN_TOP, IN_OBJECT | IN_CARRIER, "in <game>", 1, {OBJECT_ATTRIBUTES, "kind"}},
    {"interface", IN_TOP, ANY_ATTRIBUTE | ANY_TAG | TEXT, "in <game> or a <page>", 0, {NULL}},
    {"param", IN_OWNER | IN_IMAGE, 0, "in an object, a page, an image or the game", 2,
     {"name", "value", "was"}},
    {"script", IN_OWNER | IN_IMAGE, TEXT, "in an object, a page, an image or the game", 0, {NULL}},
};
/* clang-format on */

static void add_attribute(Tag *tag, const char *name) {
    const char **end = tag->attributes;
    while (*end) end++;
    if (end < tag->attributes + MOST_ATTRIBUTES - 1) *end = name;
}

/* The kind that a prototype says it is, if it does. */
static const Kind *kind_given(const GameDef *game, const Element *element) {
    const Attribute *kind = element ? element_attribute(element, "kind") : NULL;
    return kind ? kind_find(game, kind->value) : NULL;
}

/* The fields that a definition can give are attributes too. Listing them is slow, and seldom needed. */
static Tag with_fields(const GameDef *game, Tag tag, const Element *element) {
    const Kind *kind = kind_find(game, tag.name);
    uint32_t traits = tag.holds & IN_GAME ? KIND_GAME : tag.holds & IN_PAGE ? KIND_PAGE : 0;
    if (kind) {
        traits = kind->traits;
    } else if (tag.holds & IN_OBJECT) {
        traits = ~(uint32_t)(KIND_GAME | KIND_PAGE);
        kind = kind_given(game, element);
    }
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++)
        if (field->flags & FIELD_ATTRIBUTE && field->owners & traits) add_attribute(&tag, field->name);
    for (int32_t i = 0; kind && i < kind->fields.count; i++) add_attribute(&tag, kind->fields.items[i].name);
    return tag;
}

/* The tags of objects come from the table of kinds. The name is NULL for an unknown tag. */
static Tag tag_named(const GameDef *game, const char *name) {
    const Kind *kind = kind_find(game, name);
    for (int32_t i = 0; !kind && i < COUNT_OF(tags); i++)
        if (*tags[i].name == *name && strcmp(tags[i].name, name) == 0) return tags[i];
    if (!kind) return (Tag){0};
    bool portable = kind->traits & KIND_PORTABLE;
    return (Tag){.name = kind->name,
                 .stands = portable ? IN_GAME | IN_PAGE | IN_CARRIER : IN_PAGE,
                 .holds = kind->traits & KIND_CARRIES ? IN_OBJECT | IN_CARRIER : IN_OBJECT,
                 .home = portable ? "in a <page>, a <character> or the <game>" : "in a <page>",
                 .attributes = {OBJECT_ATTRIBUTES}};
}

Tag tag_at(const GameDef *game, int32_t index) {
    if (index < COUNT_OF(tags)) return with_fields(game, tags[index], NULL);
    const Kind *kind = kind_at(game, index - COUNT_OF(tags));
    return kind ? with_fields(game, tag_named(game, kind->name), NULL) : (Tag){0};
}

Tag tag_find(const GameDef *game, const char *name) {
    Tag tag = tag_named(game, name);
    return tag.name ? with_fields(game, tag, NULL) : tag;
}

typedef struct Listing {
    char text[640];
} Listing;

static void list_add(Listing *list, const char *separator, const char *word) {
    size_t used = strlen(list->text);
    (void)snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? separator : "", word);
}

/* A misspelt attribute is read as the one that was meant, so that it causes no further faults. */
static void adopt(Loader *loader, Element *element, int32_t index, const char *name) {
    Attribute *copy =
        arena_copy(&loader->scratch, element->attributes, (size_t)element->attribute_count, sizeof *copy);
    if (!copy) {
        fault_memory(loader->loading->faults);
        return;
    }
    copy[index].name = name;
    element->attributes = copy;
}

/* Attributes that people expect, on a tag that takes `beside`. */
static const struct {
    const char *name, *beside, *advice;
} expected[] = {
    {"x", "at", "write at=\"X Y\""},
    {"y", "at", "write at=\"X Y\""},
    {"pos", "at", "write at=\"X Y\""},
    {"position", "at", "write at=\"X Y\""},
    {"file", "image", "define an <image name=\"...\" file=\"...\"/>, and give its name as image=\"...\""},
    {"background", "map", "put a <background image=\"...\"/> inside it"},
    {"image", "map", "put a <background image=\"...\"/> inside it"},
    {"walk", "map", "put a <walk file=\"...\"/> inside it"},
};

static const char *advice_on(const Tag *tag, const char *attribute) {
    for (int32_t i = 0; i < COUNT_OF(expected); i++)
        for (const char *const *name = tag->attributes; *name; name++)
            if (strcmp(expected[i].name, attribute) == 0 && strcmp(expected[i].beside, *name) == 0)
                return expected[i].advice;
    return NULL;
}

static void report_attribute(Loader *loader, Element *element, const Tag *tag, int32_t index) {
    const Attribute *attribute = &element->attributes[index];
    NearName near = {.wanted = attribute->name};
    Listing known = {""};
    for (const char *const *name = tag->attributes; *name; name++) {
        near_name_offer(&near, *name);
        list_add(&known, ", ", *name);
    }
    const char *advice = advice_on(tag, attribute->name);
    if (advice) near.best = NULL;
    if (advice)
        loader_fault(loader, attribute->place, "<%s> has no attribute \"%s\"; %s", tag->name, attribute->name,
                     advice);
    else if (near.best)
        loader_fault(loader, attribute->place, "<%s> has no attribute \"%s\"%s", tag->name, attribute->name,
                     near_name_hint(&near));
    else
        loader_fault(loader, attribute->place, "<%s> has no attribute \"%.60s\"; it takes %s%s", tag->name,
                     attribute->name, *known.text ? known.text : "none",
                     tag->holds & IN_OWNER
                         ? "; a value of your own goes in a <param name=\"...\" value=\"...\"/>"
                         : "");
    if (near.best && !element_attribute(element, near.best)) {
        adopt(loader, element, index, near.best);
    } else {
        /* It may stand for any attribute that the tag seems to lack. */
        (void)loader_blame(loader, element->place);
        if (!element_attribute(element, "name")) excuse_name(loader, attribute->value);
    }
}

static bool takes(const Tag *tag, const char *attribute) {
    const char *const *name = tag->attributes;
    while (*name && (**name != *attribute || strcmp(*name, attribute) != 0)) name++;
    return *name != NULL;
}

static void check_attributes(Loader *loader, Element *element, const Tag *tag) {
    for (int32_t i = 0; i < element->attribute_count && !loader_is_done(loader); i++) {
        if (takes(tag, element->attributes[i].name)) continue;
        Tag whole = with_fields(loader->game, *tag, element);
        if (!takes(&whole, element->attributes[i].name)) report_attribute(loader, element, &whole, i);
    }
    Listing missing = {""};
    for (int32_t i = 0; i < tag->required; i++)
        if (!element_attribute(element, tag->attributes[i]))
            list_add(&missing, "=\"...\" and ", tag->attributes[i]);
    if (*missing.text)
        loader_fault(loader, element->place, "this <%s> needs %s=\"...\"", tag->name, missing.text);
}

void check_no_text(Loader *loader, const Element *element) {
    const char *start = element->text + strspn(element->text, BLANKS);
    if (!*start) return;
    size_t length = strcspn(start, "\n");
    loader_fault(loader, place_after(element->text_place, element->text, start),
                 "the text \"%.*s\" means nothing in <%.60s>; delete it, or put it in a <script> or a <!-- "
                 "comment -->",
                 length < 40 ? (int)length : 40, start, element->tag);
}

static void excuse_tree(Loader *loader, const Element *element, int32_t depth) {
    const Attribute *name = element_attribute(element, "name");
    if (name) excuse_name(loader, name->value);
    if (element_attribute(element, "symbol") || element_is(element, "ground"))
        loader->unsure_of_grounds = true;
    if (depth == EXCUSED_DEPTH) return;
    EACH_CHILD(child, element, loader) excuse_tree(loader, child, depth + 1);
}

static void report_unknown(Loader *loader, const Element *element, const Tag *holder) {
    NearName near = {.wanted = element->tag};
    Listing known = {""};
    Tag tag;
    for (int32_t i = 0; (tag = tag_at(loader->game, i)).name; i++) {
        near_name_offer(&near, tag.name);
        if (tag.stands & holder->holds) list_add(&known, ", ", tag.name);
    }
    if (near.best)
        loader_fault(loader, element->place, "there is no tag <%s>%s", element->tag, near_name_hint(&near));
    else
        loader_fault(loader, element->place, "there is no tag <%.60s>; <%s> holds %s", element->tag,
                     holder->name, *known.text ? known.text : "no tags");
    if (element_attribute(element, "file") && !element_attribute(element, "name")) loader->incomplete = true;
}

/* Whether the child is known and in its place. */
static bool check_place(Loader *loader, const Element *parent, const Tag *holder, const Element *child,
                        const Tag *tag) {
    if (tag->stands & holder->holds) return true;
    if (tag->name)
        loader_fault(loader, child->place, "<%s> cannot stand in the <%s> of line %d; put it %s", tag->name,
                     holder->name, parent->place.line, tag->home);
    else
        report_unknown(loader, child, holder);
    excuse_tree(loader, child, 0);
    /* What the holder seems to lack, such as a page or a background, may be this. */
    (void)loader_blame(loader, parent->place);
    return false;
}

/* The table has no tag that may stand within itself, however indirectly, so the recursion is shallow. */
static void check_element(Loader *loader, Element *element, const Tag *tag) {
    if (!(tag->holds & ANY_ATTRIBUTE)) check_attributes(loader, element, tag);
    if (!(tag->holds & TEXT)) check_no_text(loader, element);
    if (tag->holds & ANY_TAG) return;
    for (Element *child = element->first_child; child && !loader_is_done(loader); child = child->next) {
        Tag inner = tag_named(loader->game, child->tag);
        if (!check_place(loader, element, tag, child, &inner)) continue;
        if (tag->holds & IN_CARRIER) inner.holds &= ~(uint32_t)IN_CARRIER;
        check_element(loader, child, &inner);
    }
}

void check_tree(Loader *loader, Element *root) {
    Tag tag = tag_named(loader->game, root->tag);
    check_element(loader, root, &tag);
}
