/* The table of tags as an XML Schema. */
#include <stdio.h>
#include <string.h>

#include "load/schema.h"
#include "markup/xsd.h"

enum { MOST_CHOICES = 64 };

typedef struct Choices {
    const char *words[MOST_CHOICES + 1];
    char text[512];
    uint32_t flags;
} Choices;

static const char *prefix_of(const Tag *tag) {
    return tag->holds & (ANY_ATTRIBUTE | ANY_TAG) ? "ui" : "tag";
}

static void split(Choices *choices, const char *text) {
    (void)snprintf(choices->text, sizeof choices->text, "%s", text);
    char *at = choices->text;
    for (int32_t i = 0; *at && i < MOST_CHOICES; i++) {
        choices->words[i] = at;
        at += strcspn(at, " ");
        if (*at) *at++ = 0;
    }
}

/* An attribute that is no field has a reader of its own, so at most its usual values are known here. */
static void find_choices(const GameDef *game, const Tag *tag, const char *name, Choices *choices) {
    int32_t id = tag->holds & IN_OWNER ? field_named(name) : NONE;
    FieldType type = id == NONE ? TYPE_ANY : fields[id].type;
    if (strcmp(name, "facing") == 0) {
        for (Facing facing = 0; facing < FACING_ANY; facing++) choices->words[facing] = facing_name(facing);
        choices->flags = XSD_OPEN;
    } else if (strcmp(name, "kind") == 0) {
        for (int32_t i = 0; i < MOST_CHOICES && kind_at(game, i); i++)
            choices->words[i] = kind_at(game, i)->name;
        choices->flags = XSD_OPEN;
    } else if (id == FIELD_SEPARATE) {
        split(choices, "all none visible music params");
        choices->flags = XSD_OPEN;
    } else if (type == TYPE_TRUTH) {
        choices->flags = XSD_TRUTH;
    } else if (type == TYPE_CHOICE) {
        split(choices, fields[id].choices);
    }
}

static bool comes_earlier(const Tag *tag, int32_t index) {
    for (int32_t i = 0; i < index; i++)
        if (strcmp(tag->attributes[i], tag->attributes[index]) == 0) return true;
    return false;
}

static void describe_children(const GameDef *game, uint32_t holds, Buffer *out) {
    Tag child;
    bool any = false;
    for (int32_t i = 0; (child = tag_at(game, i)).name; i++) {
        if (!(child.stands & holds)) continue;
        xsd_element(out, prefix_of(&child), child.name);
        any = true;
    }
    if (any) xsd_element(out, "tag", "include");
    xsd_end_children(out);
}

static void describe_tag(const GameDef *game, const Tag *tag, Buffer *out) {
    /* A type with no children would refuse even the blanks between an opening and a closing tag. */
    bool is_leaf = !(tag->holds & (IN_OWNER | IN_IMAGE | IN_SOUND | IN_ACTION));
    xsd_begin_type(out, "tag", tag->name, is_leaf);
    describe_children(game, tag->holds, out);
    for (int32_t i = 0; tag->attributes[i]; i++) {
        if (comes_earlier(tag, i)) continue;
        Choices choices = {0};
        find_choices(game, tag, tag->attributes[i], &choices);
        xsd_attribute(out, tag->attributes[i], choices.flags | (i < tag->required ? XSD_REQUIRED : 0),
                      choices.words);
    }
    /* Its `kind` may be a host's, with fields of its own. */
    if (strcmp(tag->name, "prototype") == 0 && game->kinds.count)
        buffer_add(out, "  <xs:anyAttribute processContents=\"skip\"/>\n");
    xsd_end_type(out);
}

void tags_describe(const GameDef *game, Buffer *out) {
    Tag tag;
    for (int32_t i = 0; (tag = tag_at(game, i)).name; i++)
        if (!(tag.holds & (ANY_ATTRIBUTE | ANY_TAG))) describe_tag(game, &tag, out);

    /* The root of an included file may have any name, but a schema must list it. */
    xsd_begin_type(out, "tag", "library", false);
    describe_children(game, UINT32_MAX, out);
    buffer_add(out, "  <xs:anyAttribute processContents=\"skip\"/>\n");
    xsd_end_type(out);
    xsd_element(out, "tag", "game");
    xsd_element(out, "tag", "library");
    buffer_add(out, "  <xs:element name=\"page\" type=\"tag.library\"/>\n");
}
