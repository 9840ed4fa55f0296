#include "ui/property.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "markup/markup.h"

const char *const swatch_names[] = {"background", "surface", "raised", "sunken",    "line",
                                    "text",       "muted",   "accent", "on_accent", "danger",
                                    "warning",    "success", "shade",  NULL};

typedef union Member {
    bool flag;
    int32_t whole;
    double number;
    char *text;
    Ink ink;
    Sides sides;
    Value list;
    Picture *picture;
} Member;

size_t property_size(const Property *property) {
    static const size_t sizes[] = {sizeof(bool),   sizeof(int32_t), sizeof(double),
                                   sizeof(char *), sizeof(int32_t), sizeof(Ink),
                                   sizeof(Sides),  sizeof(Value),   sizeof(Picture *)};
    return sizes[property->type];
}

static Member member_of(const Property *property, const void *holder) {
    Member member = {.sides = {0}};
    memcpy(&member, (const char *)holder + property->offset, property_size(property));
    return member;
}

static void release(PropertyType type, Member *member) {
    if (type == PROPERTY_TEXT) free(member->text);
    if (type == PROPERTY_LIST) value_release(&member->list);
    if (type == PROPERTY_PICTURE) picture_release(member->picture);
}

static void replace(const Property *property, void *holder, const Member *member) {
    Member old = member_of(property, holder);
    memcpy((char *)holder + property->offset, member, property_size(property));
    release(property->type, &old);
}

const Property *property_find(const Property *table, const char *name, NearName *near) {
    for (const Property *property = table; property && property->name; property++)
        if (strcmp(property->name, name) == 0) return property;
    for (; near && table && table->name; table++) near_name_offer(near, table->name);
    return NULL;
}

static bool read_number(const Property *property, Value value, double *number, Error *error) {
    if (value.type == VALUE_TEXT) value = value_parse(value.text);
    *number = number_to_double(value_as_number(value));
    bool whole = property->type == PROPERTY_WHOLE;
    if ((value.type == VALUE_NUMBER || value.type == VALUE_NONE) && *number >= property->least &&
        *number <= property->most && (!whole || *number == floor(*number)))
        return true;
    return FAIL(error, ERROR_ARGUMENT, "%s must be a %snumber from %.10g to %.10g", property->name,
                whole ? "whole " : "", property->least, property->most);
}

static bool read_choice(const Property *property, Value value, int32_t *index, Error *error) {
    for (*index = 0; property->choices[*index]; ++*index)
        if (text_same_folded(property->choices[*index], value_as_text(value))) return true;
    Buffer known = {0};
    for (int32_t i = 0; i < *index; i++)
        buffer_format(&known, "%s\"%s\"", i ? ", " : "", property->choices[i]);
    error_set(error, ERROR_ARGUMENT, "%s must be one of %s", property->name, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool parse_hue(char *word, Ink *ink) {
    *ink = (Ink){0xff000000, SWATCH_NONE};
    for (int32_t i = 0; swatch_names[i]; i++)
        if (text_same_folded(swatch_names[i], word)) ink->swatch = (Swatch)(i + 1);
    if (ink->swatch) return true;
    if (text_same_folded(word, "none")) return ink->argb = 0, true;
    if (strlen(word) == 9 && strspn(word + 1, "0123456789abcdefABCDEF") == 8) {
        ink->argb = (uint32_t)strtoul(word + 7, NULL, 16) << 24;
        word[7] = 0;
    }
    uint32_t rgb = 0;
    bool ok = color_parse(word, &rgb);
    ink->argb |= rgb;
    return ok;
}

bool ink_parse(const char *text, Ink *ink) {
    char word[16] = "";
    text += strspn(text, BLANKS);
    size_t length = strcspn(text, BLANKS);
    if (length >= sizeof word || !parse_hue(memcpy(word, text, length), ink)) return false;
    text += length + strspn(text + length, BLANKS);
    Number share = 0;
    if (!*text) return true;
    if (!number_read(&text, &share) || share < 0 || share > number_of(100) || *text++ != '%') return false;
    uint32_t alpha = (uint32_t)(((ink->argb >> 24) * share + number_of(50)) / number_of(100));
    ink->argb = alpha << 24 | (ink->argb & 0xffffff);
    return !text[strspn(text, BLANKS)];
}

static bool read_sides(const Property *property, Value value, Sides *sides, Error *error) {
    Number parts[4] = {value_as_number(value)};
    int32_t count = value.type == VALUE_LIST ? value_count(value) : value.type != VALUE_TEXT;
    bool ok = count <= 4 && value.type != VALUE_TRUTH;
    for (int32_t i = 0; ok && i < value_count(value); i++) {
        ok = value_item(value, i).type == VALUE_NUMBER;
        parts[i] = value_as_number(value_item(value, i));
    }
    for (const char *at = value_as_text(value); ok && *(at += strspn(at, BLANKS ","));)
        ok = count < 4 && number_read(&at, &parts[count++]);
    for (int32_t i = 0; ok && i < count; i++) ok = parts[i] >= 0 && parts[i] <= number_of(MAX_WIDGET_SIDE);
    if (!ok || !count || count == 3)
        return FAIL(error, ERROR_ARGUMENT, "%s must be one, two or four numbers from 0 to %d", property->name,
                    MAX_WIDGET_SIDE);
    *sides = (Sides){number_to_double(parts[0]), number_to_double(parts[1 % count]),
                     number_to_double(parts[2 % count]), number_to_double(parts[3 % count])};
    return true;
}

static bool split(const char *text, Value *list, Error *error) {
    ARRAY(Value) items = {0};
    char *copy = text_copy(text);
    bool ok = copy != NULL;
    for (char *item = ok && *copy ? copy : NULL, *next; ok && item; item = next) {
        char *end = item + strcspn(item, "|");
        next = *end ? end + 1 : NULL;
        while (end > item && strchr(BLANKS, end[-1])) end--;
        *end = 0;
        ok = ARRAY_PUSH(&items, value_text(item + strspn(item, BLANKS)));
    }
    ok = ok ? value_list(items.items, items.count, list, error) : FAIL_MEMORY(error);
    ARRAY_FREE(&items);
    free(copy);
    return ok;
}

static bool read_wholes(const Property *property, Value value, Value *list, Error *error) {
    ARRAY(Value) items = {0};
    bool fits = value.type != VALUE_TRUTH && value.type != VALUE_REF;
    bool ok = value.type != VALUE_NUMBER || ARRAY_PUSH(&items, value);
    for (const char *at = value_as_text(value); ok && fits && *(at += strspn(at, BLANKS ",|"));) {
        Number number = 0;
        fits = number_read(&at, &number);
        ok = ARRAY_PUSH(&items, value_number(number));
    }
    ok = !ok                        ? FAIL_MEMORY(error)
         : value.type == VALUE_LIST ? value_copy(value, list, error)
                                    : value_list(items.items, items.count, list, error);
    ARRAY_FREE(&items);
    for (int32_t i = 0; ok && fits && i < value_count(*list); i++) {
        Value item = value_item(*list, i);
        fits = item.type == VALUE_NUMBER && item.number % NUMBER_ONE == 0 &&
               number_to_double(item.number) >= property->least &&
               number_to_double(item.number) <= property->most;
    }
    if (!ok || fits) return ok;
    value_release(list);
    return FAIL(error, ERROR_ARGUMENT, "%s must be a list of whole numbers from %.10g to %.10g",
                property->name, property->least, property->most);
}

static bool read_text(const Property *property, Value value, char **text, Error *error) {
    if (value.type == VALUE_LIST || value.type == VALUE_REF)
        return FAIL(error, ERROR_ARGUMENT, "%s must be text, not %s", property->name,
                    value_type_name(value.type));
    Digits digits = number_digits(value_as_number(value));
    const char *truth = value.type == VALUE_TRUTH && value.truth ? "true" : "false";
    const char *given = value.type == VALUE_NUMBER  ? digits.text
                        : value.type == VALUE_TRUTH ? truth
                                                    : value_as_text(value);
    *text = *given ? text_copy(given) : NULL;
    return *text || !*given || FAIL_MEMORY(error);
}

static bool read_member(const Property *property, Value value, Member *member, Error *error) {
    double number;
    switch (property->type) {
    case PROPERTY_FLAG:
        if (value.type == VALUE_TEXT) value = value_parse(value.text);
        member->flag = value.type == VALUE_TRUTH && value.truth;
        return value.type <= VALUE_TRUTH ||
               FAIL(error, ERROR_ARGUMENT, "%s must be true or false", property->name);
    case PROPERTY_WHOLE:
        if (!read_number(property, value, &number, error)) return false;
        member->whole = (int32_t)number;
        return true;
    case PROPERTY_NUMBER: return read_number(property, value, &member->number, error);
    case PROPERTY_TEXT: return read_text(property, value, &member->text, error);
    case PROPERTY_CHOICE: return read_choice(property, value, &member->whole, error);
    case PROPERTY_INK:
        return !value.type || ink_parse(value_as_text(value), &member->ink) ||
               FAIL(error, ERROR_ARGUMENT,
                    "%s must be a colour, such as \"#ff8000\", \"accent\" or \"text 40%%\"", property->name);
    case PROPERTY_SIDES: return read_sides(property, value, &member->sides, error);
    case PROPERTY_LIST:
        if (property->flags & PROPERTY_WHOLES) return read_wholes(property, value, &member->list, error);
        if (value.type == VALUE_TEXT || !value.type) return split(value_as_text(value), &member->list, error);
        return value.type == VALUE_LIST ? value_copy(value, &member->list, error)
                                        : FAIL(error, ERROR_ARGUMENT, "%s must be a list", property->name);
    default: return !value.type || FAIL(error, ERROR_ARGUMENT, "%s must be a picture", property->name);
    }
}

static bool same_member(const Property *property, const Member *a, const Member *b) {
    if (property->type == PROPERTY_TEXT) return value_same(value_text(a->text), value_text(b->text));
    if (property->type == PROPERTY_LIST) return value_same(a->list, b->list);
    return memcmp((const char *)a, (const char *)b, property_size(property)) == 0;
}

bool property_set(const Property *property, void *holder, Value value, bool *changed, Error *error) {
    Member member = {.sides = {0}}, old = member_of(property, holder);
    if (property->flags & PROPERTY_READ_ONLY)
        return FAIL(error, ERROR_ARGUMENT, "%s cannot be set", property->name);
    *changed = false;
    /* Layers set their texts at every update, and mostly to what they were. */
    if (property->type == PROPERTY_TEXT && !(property->flags & PROPERTY_AFRESH) && old.text &&
        strcmp(old.text, value_as_text(value)) == 0)
        return true;
    if (!read_member(property, value, &member, error)) return false;
    Value read = property->type == PROPERTY_TEXT ? value_text(member.text) : member.list;
    if (property->check && !property->check(read, error)) return release(property->type, &member), false;
    *changed = property->flags & PROPERTY_AFRESH || !same_member(property, &old, &member);
    if (*changed)
        replace(property, holder, &member);
    else
        release(property->type, &member);
    return true;
}

bool property_set_picture(const Property *property, void *holder, Picture *picture, Error *error) {
    if (property->type != PROPERTY_PICTURE)
        return FAIL(error, ERROR_ARGUMENT, "%s cannot be a picture", property->name);
    replace(property, holder, &(Member){.picture = picture ? picture_retain(picture) : NULL});
    return true;
}

Value value_from_double(double number) {
    Value value = value_number(0);
    (void)number_from_double(number, &value.number);
    return value;
}

static bool get_ink(Ink ink, Value *value, Error *error) {
    char text[32];
    uint32_t alpha = ink.argb >> 24;
    if (ink.swatch)
        (void)snprintf(text, sizeof text, alpha == 255 ? "%s" : "%s %u%%", swatch_names[ink.swatch - 1],
                       (alpha * 100 + 127) / 255);
    else
        (void)snprintf(text, sizeof text, alpha == 255 ? "#%06x" : "#%06x%02x", ink.argb & 0xffffff, alpha);
    return value_copy(value_text(ink.argb ? text : "none"), value, error);
}

bool property_get(const Property *property, const void *holder, Value *value, Error *error) {
    Member member = member_of(property, holder);
    const Sides *sides = &member.sides;
    switch (property->type) {
    case PROPERTY_FLAG: *value = value_truth(member.flag); return true;
    case PROPERTY_WHOLE: *value = value_whole(member.whole); return true;
    case PROPERTY_NUMBER: *value = value_from_double(member.number); return true;
    case PROPERTY_TEXT: return value_copy(value_text(member.text ? member.text : ""), value, error);
    case PROPERTY_CHOICE: return value_copy(value_text(property->choices[member.whole]), value, error);
    case PROPERTY_INK: return get_ink(member.ink, value, error);
    case PROPERTY_SIDES:
        return value_list((Value[]){value_from_double(sides->top), value_from_double(sides->right),
                                    value_from_double(sides->bottom), value_from_double(sides->left)},
                          4, value, error);
    case PROPERTY_LIST:
        return member.list.type ? value_copy(member.list, value, error) : value_list(NULL, 0, value, error);
    default: *value = value_truth(member.picture != NULL); return true;
    }
}

void properties_free(const Property *table, void *holder) {
    for (; table && table->name; table++) replace(table, holder, &(Member){.sides = {0}});
}
